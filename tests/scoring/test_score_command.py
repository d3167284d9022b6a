import csv
import gzip
import io
import json
from datetime import UTC, date, datetime
from decimal import Decimal
from pathlib import Path

import openpyxl
import pyarrow
import pytest
import spacy
from pyarrow import parquet
from spacy.tokens import DocBin
from spacy.training import Corpus

from spacy_affect import score_texts

ROWS = [["id", "text"], ["007", 'Good, "café"'], ["008", " "], ["1e5", "Fine.\r\nBut awful."]]


def parse_csv(text, **dialect):
    return list(csv.DictReader(io.StringIO(text, newline=""), **dialect))


def parse_json_lines(text):
    return list(map(json.loads, text.splitlines()))


def format_rows(rows):
    return [{name: "" if cell is None else str(cell) for name, cell in row.items()} for row in rows]


@pytest.fixture
def scored(nlp):
    scores = score_texts([text for _, text in ROWS[1:]], nlp)
    return [{"id": id, "text": text, **row} for (id, text), row in zip(ROWS[1:], scores, strict=True)]


def test_score_writes_input_and_scores_in_each_format(score, write, scored):
    for name in ("out.csv", "out.TSV", "out.jsonl", "out.parquet", "new/out.csv.gz"):
        assert score(write(ROWS), "--text-column", "Text", "--output", name) == ("", "")
    assert (
        parse_json_lines(Path("out.jsonl").read_text("utf-8"))
        == parquet.read_table("out.parquet").to_pylist()
        == scored
    )
    printed = score("in.csv").out
    assert printed.startswith(
        "id,text,valence,label,emotion,anger,disgust,fear,joy,sadness,surprise,confidence,language\r\n"
    )
    assert parse_csv(printed) == parse_csv(Path("out.TSV").read_bytes().decode(), delimiter="\t") == format_rows(scored)
    assert printed.encode() == Path("out.csv").read_bytes() == gzip.decompress(Path("new/out.csv.gz").read_bytes())
    assert score("in.csv", "--bom").out == "\ufeff" + printed


def test_score_writes_doc_bin(score, write, reviews):
    score(write(reviews[:1100]), "-o", "out.spacy")
    docs = list(DocBin().from_disk("out.spacy").get_docs(spacy.blank("en").vocab))
    assert [[doc.user_data["row"]["id"], doc.text] for doc in docs] == reviews[1:1100]
    assert [doc._.affect_label for doc in docs[-3:]] == ["positive", "negative", "neutral"]


def test_score_writes_doc_bin_directory(score, write, reviews):
    score(write(reviews[:1100]), "-o", "docs", "--output-format", "docbin")
    paths = sorted(Path("docs").iterdir())
    docs = list(Corpus("docs").read_docbin(spacy.blank("en").vocab, paths))
    assert len(paths) == 2 and [doc.text for doc in docs] == [text for _, text in reviews[1:1100] if text]
    with pytest.raises(SystemExit, match="docs exists already"):
        score("in.csv", "-o", "docs", "--output-format", "docbin")


@pytest.mark.parametrize("suffix", ["csv", "jsonl", "parquet", "spacy"])
def test_score_accepts_header_without_rows(score, write, suffix):
    score(write(ROWS[:1]), "-o", f"out.{suffix}")
    count = {"parquet": lambda path: len(parquet.read_table(path)), "spacy": lambda path: len(DocBin().from_disk(path))}
    assert count.get(suffix, lambda path: len(parse_csv(Path(path).read_text())))(f"out.{suffix}") == 0


def test_score_reads_standard_input_and_example(score, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(b"good\n\nawful\n")))
    assert [row["label"] for row in parse_json_lines(score("--output-format", "jsonl").out)] == [
        "positive",
        None,
        "negative",
    ]
    assert parse_csv(score("--example").out)[0]["id"] == "001"


def test_score_brief_output_has_one_printable_line_per_row(score, write):
    lines = score(write([["text"], ["good\n\x1b[2J" + "x" * 500], [""]]), "--output-format", "brief").out.splitlines()
    assert len(lines) == 3 and lines[1].split()[1:4] == ["positive", "joy", "good"]
    assert lines[1].isprintable() and lines[1].endswith("…")


def test_score_reports_skipped_title(score, write):
    titled = score(write([["Survey"], [], *ROWS]))
    assert titled.out == score(write(ROWS)).out and "skipped 1 line" in titled.err


def test_score_writes_progress_to_standard_error(score, write):
    assert "3/3" in score(write(ROWS), "--progress").err


def test_score_prefixes_conflicting_column_names(score, write):
    result = score(write([["Label", "text", "joy", "affect_joy", "n", "n"], ["mine", "good", "1", "2", "3", "4"]]))
    header, cells = csv.reader(io.StringIO(result.out))
    assert header[:8] == ["Label", "text", "joy", "affect_joy", "n", "n", "valence", "affect_label"]
    assert cells[:6] == ["mine", "good", "1", "2", "3", "4"] and cells[7] == "positive"
    assert "affect_affect_joy" in header and "'affect_label'" in result.err


def test_score_escapes_formulas(score, write):
    risky = ["=1+1", " =A1", "+cmd|' /C x'!A0", "-2+3", "@SUM(A1)", "- good"]
    harmless = ["-5", "+1.5e-3", "-", "a=b", "@ann awful :(", "-12,5%"]
    write([["=name", "text"], *([text, text] for text in risky + harmless)])
    rows = parse_csv(score("in.csv").out)
    assert [row["'=name"] for row in rows] == [f"'{text}" for text in risky] + harmless
    assert float(rows[-2]["valence"]) < 0
    assert [row["text"] for row in parse_csv(score("in.csv", "--no-guard-formulas").out)] == risky + harmless
    assert [
        row["text"] for row in parse_json_lines(score("in.csv", "--output-format", "jsonl").out)
    ] == risky + harmless


def test_score_by_sentence_repeats_cells_except_long_text(score, write):
    short, long = "It is good. It is awful.", "It is good. " * 1000
    rows = parse_csv(score(write([["id", "text"], ["1", short], ["2", ""], ["3", long]]), "--by", "sentence").out)
    assert [[row[name] for name in ("id", "text", "sentence_number", "sentence", "label")] for row in rows[:3]] == [
        ["1", short, "1", "It is good.", "positive"],
        ["1", short, "2", "It is awful.", "negative"],
        ["2", "", "", "", ""],
    ]
    assert [(row["id"], row["text"]) for row in rows[3:]] == [("3", long)] + [("3", "")] * 999


def test_score_skips_only_oversized_text(score, write):
    result = score(write([["text"], ["good " * 10], ["good"]]), "--max-length", 20)
    assert [(row["text"], row["label"]) for row in parse_csv(result.out)] == [("good " * 10, ""), ("good", "positive")]
    assert "in.csv, line 2: not scored" in result.err


def test_score_preserves_parquet_types(score):
    table = pyarrow.table(
        {
            "text": pyarrow.array(["good", None], pyarrow.large_string()),
            "small": pyarrow.array([1, None], pyarrow.int8()),
            "when": pyarrow.array([datetime(2024, 1, 2, tzinfo=UTC), None], pyarrow.timestamp("ns", "UTC")),
            "price": [Decimal("1.10"), None],
            "kind": pyarrow.array(["a", "a"]).dictionary_encode(),
            "nested": [{"tags": ["a"]}, None],
            "raw": [b"\xff", b""],
        }
    )
    parquet.write_table(table, "in.parquet")
    score("in.parquet", "-o", "out.parquet")
    assert parquet.read_table("out.parquet").select(table.column_names) == parquet.read_table("in.parquet")
    row = parse_json_lines(score("in.parquet", "--output-format", "jsonl").out)[0]
    assert (row["when"], row["price"], row["nested"]) == ("2024-01-02T00:00:00+00:00", "1.10", {"tags": ["a"]})


def test_score_by_sentence_repeats_parquet_rows(score):
    long_text = "It is good. " * 1000
    texts = pyarrow.array(["Good. Awful.", long_text], pyarrow.string_view())
    parquet.write_table(pyarrow.table({"id": [1, 2], "text": texts}), "in.parquet")
    score("in.parquet", "--by", "sentence", "-o", "out.parquet")
    columns = parquet.read_table("out.parquet").to_pydict()
    assert columns["id"] == [1] * 2 + [2] * 1000
    assert columns["text"] == ["Good. Awful."] * 2 + [long_text] + [None] * 999


def test_score_converts_mixed_json_types(score):
    first = {"text": "good", "id": 2**62, "n": 1, "mixed": 1}
    last = {"text": "awful \ud83d\u2028", "id": 1, "n": float("nan"), "mixed": ["a"], "huge": 10**30}
    Path("in.jsonl").write_text("\n".join(map(json.dumps, [first] * 1001 + [last])))
    assert (
        parse_json_lines(score("in.jsonl", "--output-format", "jsonl").out)[-1].items() >= (last | {"n": None}).items()
    )
    assert parse_csv(score("in.jsonl").out)[-1]["mixed"] == '["a"]'
    score("in.jsonl", "-o", "out.spacy")
    score("in.jsonl", "-o", "out.parquet")
    table = parquet.read_table("out.parquet", columns=[*last])
    assert list(map(str, table.schema.types)) == ["string", "int64", "double", "string", "string"]
    assert (table["id"][0].as_py(), table["huge"][-1].as_py()) == (2**62, str(10**30))


def test_score_preserves_workbook_dates_and_integers(score):
    book = openpyxl.Workbook()
    for row in (["day", "stars", "text"], [date(2024, 3, 1), 5, "good"], [None, None, "awful"]):
        book.active.append(row)
    book.save("in.xlsx")
    assert parse_csv(score("in.xlsx").out)[0]["day"] == "2024-03-01"
    score("in.xlsx", "-o", "out.parquet")
    columns = parquet.read_table("out.parquet").to_pydict()
    assert (columns["day"], columns["stars"]) == ([date(2024, 3, 1), None], [5, None])


def test_score_adds_parquet_partition_columns(score):
    table = pyarrow.table({"text": ["good", "awful", "good"], "shop": ["a/b", "c", None]})
    parquet.write_to_dataset(table, "parts", ["shop"])
    score("parts", "-o", "out.parquet")
    assert parquet.read_table("out.parquet", columns=["text", "shop"]).sort_by("shop").to_pydict() == table.to_pydict()


@pytest.mark.parametrize(
    "args, message",
    [
        (["in.csv", "--text-column", "review"], "Its columns are 'id', 'text'"),
        (["in.csv", "--text-column", ""], "cannot be blank"),
        (["missing.csv"], "Cannot read missing.csv"),
        (["in.csv", "-o", "out.xlsx"], "End out.xlsx in one of .csv"),
        (["missing.csv", "-o", "in.csv/out.csv"], "not a writable directory"),
        (["in.csv", "--encoding", "rot13"], "Unknown encoding"),
        (["in.csv", "--output-format", "xml"], "Unknown output format"),
        (["in.csv", "--by", "word"], "document or sentence"),
        (["in.csv", "--example"], "not both"),
        (["in.csv", "--bom", "-o", "out.jsonl"], "only for CSV"),
        (["in.csv", "--n-process", "2", "--scheduler", "tcp://127.0.0.1:1"], "not both"),
        (["in.csv", "-o", "./in.csv"], "is also an input"),
        (["in.csv", "-o", "link.csv"], "is also an input"),
        (["in.csv", "--lexicon", "table:words.csv", "-o", "words.csv"], "is also an input"),
        ([".", "-o", "out.csv"], "inside the input directory"),
    ],
)
def test_score_error_modifies_no_file(score, write, tmp_path, args, message):
    Path("link.csv").symlink_to(write(ROWS))
    write([["term", "valence"], ["good", "1"]], "words.csv")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    with pytest.raises(SystemExit, match=message):
        score(*args)
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_score_rejects_redirect_to_input(score, write, monkeypatch):
    with write(ROWS).open() as file, pytest.raises(SystemExit, match="in.csv is also an input"):
        monkeypatch.setattr("sys.stdin", file)
        score("-o", "in.csv")
    with open("in.csv", "a") as file, monkeypatch.context() as patch, pytest.raises(SystemExit, match="also an input"):
        patch.setattr("sys.stdout", file)
        score("in.csv")


@pytest.mark.parametrize("n_process", [1, 2])
def test_score_keeps_previous_output_on_failure(score, write, reviews, tmp_path, n_process):
    Path("out.csv").write_text("old")
    with pytest.raises(SystemExit, match="line 3502: 3 cells"):
        score(write([*reviews, ["a", "b", "c"]]), "-o", "out.csv", "--n-process", n_process)
    assert Path("out.csv").read_text() == "old"
    assert sorted(path.name for path in tmp_path.iterdir()) == ["in.csv", "out.csv"]
