import csv
import pickle
import subprocess
import sys

import pytest
import spacy
from spacy.tokens import DocBin
from typer.testing import CliRunner

from spacy_affect import AffectError, aspect_table, load_pipeline, score_texts
from spacy_affect.cli import build_app
from spacy_affect.scoring.arguments import resolve_pipeline
from spacy_affect.scoring.scorer import Scorer

TEXTS = {
    "en": "The room was lovely.",
    "de": "Das Zimmer war schrecklich. Wir sind sehr enttäuscht.",
    "es": "La comida estaba deliciosa.",
    "fr": "Le personnel est très désagréable.",
}
LABELS = ["positive", "negative", "positive", "negative"]
ITALIAN = "La camera era molto sporca e non ci torneremo."


@pytest.mark.parametrize("by", ["document", "sentence", "evidence"])
def test_score_texts_scores_each_text_in_its_language(by):
    for language, text in TEXTS.items():
        assert score_texts([text], by=by) == score_texts([text], by=by, language=language) != []


def test_score_texts_routes_in_worker_processes():
    rows = score_texts([*TEXTS.values()] * 300, n_process=2)
    assert [(row["language"], row["label"]) for row in rows] == [*zip(TEXTS, LABELS, strict=True)] * 300


def test_score_texts_warns_once_of_unsupported_texts():
    with pytest.warns(UserWarning, match="1,500 texts have no scores") as warnings:
        rows = score_texts([ITALIAN, " "] * 1500)
    assert len(warnings) == 1
    assert {value for row in rows for value in row.values()} == {None}


def test_aspect_table_reads_each_text_in_its_language():
    with pytest.warns(UserWarning, match="1 text has no scores"):
        rows = aspect_table([TEXTS["en"], TEXTS["de"], ITALIAN], aspects={"room": ["room", "Zimmer", "camera"]})
    assert [(row["aspect"], row["praise"], row["complaints"]) for row in rows] == [("room", 1, 1)]


def test_aspects_command_counts_rows_in_other_languages(write):
    source = write([["text"], [TEXTS["en"]], [TEXTS["de"]], [ITALIAN]])
    result = CliRunner().invoke(build_app(), ["aspects", str(source), "--language", "de"])
    assert "2 texts have no scores, as the language is not de" in result.stderr


def test_ambiguous_text_takes_default_language():
    assert score_texts(["super"])[0]["language"] == "en"
    rows = score_texts(["super", *TEXTS.values()], default_language="de")
    assert [row["language"] for row in rows] == ["de", *TEXTS]


@pytest.mark.parametrize("options", [{"language": "en"}, {"preset": "socal"}])
def test_score_texts_does_not_route_with_fixed_language(options):
    with pytest.warns(UserWarning, match="1 text has no scores, as the language is not en"):
        assert score_texts([TEXTS["de"]], **options)[0]["label"] is None


def test_score_texts_without_language_check_scores_every_text():
    assert [row["language"] for row in score_texts([ITALIAN, TEXTS["de"]], check_language=False)] == ["en", "en"]


@pytest.mark.parametrize("has_text_engine", [True, False])
def test_analyze_texts_returns_language_tokens_and_scores(has_text_engine):
    scorer = Scorer(pickle.loads(pickle.dumps(resolve_pipeline(None))))
    if not has_text_engine:
        scorer.nlp.add_pipe("sentencizer", first=True)
    blank, italian, *results = scorer.analyze_texts(["", ITALIAN, *TEXTS.values()])
    assert blank is None
    assert italian.scores.analysis.foreign_language == "it"
    assert [(result.language, result.scores.label) for result in results] == [*zip(TEXTS, LABELS, strict=True)]
    assert [result.tokens.forms[1].text for result in results] == ["room", "Zimmer", "comida", "personnel"]


def test_score_texts_loads_only_languages_that_occur():
    code = f"""
import sys, spacy_affect
spacy_affect.score_texts({[TEXTS["en"], TEXTS["es"]]!a})
print(*[code for code in ("de", "es", "fr") if "spacy.lang." + code in sys.modules])
"""
    assert subprocess.check_output([sys.executable, "-c", code], text=True).split() == ["es"]


def test_score_command_writes_languages_and_counts_unsupported_rows(write, tmp_path):
    source = write([["text", "language"], *([text, "?"] for text in [*TEXTS.values(), ITALIAN])])
    for name in ("out.csv", "out.spacy"):
        result = CliRunner().invoke(build_app(), ["score", str(source), "-o", str(tmp_path / name)])
        assert result.stderr.count("1 text has no scores") == 1
    rows = list(csv.DictReader((tmp_path / "out.csv").read_text("utf-8").splitlines()))
    assert [(row["affect_language"], row["label"]) for row in rows] == [*zip(TEXTS, LABELS, strict=True), ("", "")]
    docs = list(DocBin().from_disk(tmp_path / "out.spacy").get_docs(spacy.blank("xx").vocab))
    assert [doc.user_data["language"] for doc in docs] == [*TEXTS, None]
    assert [doc._.affect_label for doc in docs] == [*LABELS, "neutral"]


@pytest.mark.parametrize(
    "options, message",
    [
        ({"language": "klingon"}, "no language with the code"),
        ({"language": "it"}, "no bundled lexicon"),
        ({"language": 1}, "language must be a code"),
        ({"default_language": "it"}, "default_language must be one of"),
    ],
)
def test_score_texts_refuses_invalid_language(options, message):
    with pytest.raises(AffectError, match=message):
        score_texts(["good"], **options)


def test_score_texts_refuses_language_that_conflicts_with_pipeline(nlp):
    with pytest.raises(AffectError, match="nlp scores the language 'en'"):
        score_texts(["good"], nlp, language="de")


def test_load_pipeline_refuses_auto():
    with pytest.raises(AffectError, match="A pipeline has one language"):
        load_pipeline(language="auto")


@pytest.mark.parametrize(
    ("command", "expected"),
    [
        ("score in.csv --by mention", ",Zimmer,4,10,Zimmer,"),
        ("score in.csv --by opinion", ",,,,Zimmer,"),
        ("report in.csv --max-themes 0 -o -", "1 of 1 mention"),
        ("explain Das Zimmer war schrecklich.", 'about "Zimmer"'),
    ],
)
def test_command_matches_aspect_terms_in_language_of_text(write, monkeypatch, command, expected):
    monkeypatch.chdir(write([["text"], ["Das Zimmer war schrecklich."]]).parent)
    assert expected in CliRunner().invoke(build_app(), [*command.split(), "--aspects", "Zimmer"]).stdout
