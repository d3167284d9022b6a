import csv
import json

import pytest
from pyarrow import parquet

from spacy_affect import score_texts
from spacy_affect.opinions import read_doc_opinions

TEXTS = ["  The café was not very good,\nbut the view isn't awful!", None, "A chair.", "Awful. #good 😀 awful"]


@pytest.mark.parametrize("pipeline_name", ["default_nlp", "parsing_nlp"])
def test_evidence_rows_equal_doc_evidence(pipeline_name, request):
    nlp = request.getfixturevalue(pipeline_name)
    rows = score_texts(TEXTS, nlp, by="evidence")
    expected = [(index, item) for index, text in enumerate(TEXTS) for item in nlp(text or "")._.affect_evidence]
    assert len(rows) >= 4
    for row, (index, item) in zip(rows, expected, strict=True):
        assert (row["row"], row["match"]) == (index, item.span.text)
        assert (row["start"], row["end"]) == (item.span.start_char, item.span.end_char)
        for name in ("term", "source", "prior", "value", "weight", "contribution"):
            assert row[name] == getattr(item, name)
        assert {name: row[name] for name in item.emotions} == item.emotions
        for step, expected_step in zip(row["steps"], item.steps, strict=True):
            assert step["cue"] == TEXTS[index][step["start"] : step["end"]] == expected_step.cue.text
            assert (step["name"], step["effect"]) == (expected_step.name, pytest.approx(expected_step.effect))


@pytest.mark.parametrize("pipeline_name", ["default_nlp", "parsing_nlp"])
def test_opinion_rows_equal_doc_opinions(pipeline_name, request):
    nlp = request.getfixturevalue(pipeline_name)
    rows = score_texts(TEXTS, nlp, by="opinion")
    opinions = (read_doc_opinions(nlp(text)).list_opinions() if text else [] for text in TEXTS)
    expected = [(index, opinion) for index, items in enumerate(opinions) for opinion in items]
    assert len(rows) >= 2
    for row, (index, opinion) in zip(rows, expected, strict=True):
        assert (row["row"], row["valence"], row["label"]) == (index, opinion.valence, opinion.label)
        for name, offsets in (("target", opinion.target), ("holder", opinion.holder)):
            assert (row[f"{name}_start"], row[f"{name}_end"]) == (offsets or (None, None))
            assert row[name] == (offsets and TEXTS[index][offsets.start : offsets.end])
        assert tuple((item["start"], item["end"]) for item in row["evidence"]) == opinion.matches


def test_score_command_writes_each_mention_of_listed_aspects(score, write):
    source = write([["text"], ["The rooms were awful."], ["A chair."], ["We booked a room."]])
    rows = csv.DictReader(score(source, "--by", "mention", "--aspects", "room").out.splitlines())
    expected = [("0", "rooms", "room", "negative"), ("2", "room", "room", "neutral")]
    assert [(row["row"], row["mention"], row["aspect"], row["label"]) for row in rows] == expected
    with pytest.raises(SystemExit, match="--aspects needs"):
        score(source, "--aspects", "room")


def read_rows(path):
    if path.suffix == ".parquet":
        return parquet.read_table(path).to_pylist()
    with path.open(encoding="utf-8", newline="") as file:
        if path.suffix == ".jsonl":
            return list(map(json.loads, file))
        return list(csv.DictReader(file, delimiter="\t" if path.suffix == ".tsv" else ","))


@pytest.mark.parametrize("suffix", [".csv", ".tsv", ".jsonl", ".parquet"])
def test_score_command_writes_evidence_beside_input_columns(score, write, tmp_path, suffix):
    source = write([["row", "text"], ["a", "A chair."], ["b", ""], ["c", "Not good, and awful."]])
    score(source, "--by", "evidence", "-o", f"out{suffix}")
    first, second = read_rows(tmp_path / f"out{suffix}")
    assert (first["row"], int(first["affect_row"]), first["match"], int(first["start"])) == ("c", 2, "good", 4)
    assert second["match"] == "awful"
    steps = first["steps"] if suffix == ".jsonl" else json.loads(first["steps"])
    assert [step["cue"] for step in steps] == ["Not"]


def test_score_command_writes_schema_without_evidence(score, write, tmp_path):
    score(write([["text"], ["A chair."]]), "-o", "in.parquet")
    score("in.parquet", "--by", "evidence", "-o", "out.parquet")
    table = parquet.read_table(tmp_path / "out.parquet")
    assert (table.num_rows, table.schema.field("start").type) == (0, "int64")


def test_score_command_shows_brief_evidence_and_rejects_docbin(score, write):
    source = write([["text"], ["A chair."], ["Good."]])
    assert score(source, "--by", "evidence", "--output-format", "brief").out.split()[-8::2] == [
        "1",
        "+0.54",
        "good",
        "Good",
    ]
    with pytest.raises(SystemExit, match="rows, not Docs"):
        score(source, "--by", "evidence", "-o", "out.spacy")
