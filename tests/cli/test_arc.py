import csv
import json
from pathlib import Path

import pytest
from pyarrow import parquet

from spacy_affect import compute_arc
from spacy_affect.cli import main

BOOK = "Chapter 1\n\nA wonderful day.\n\nChapter 2\n\nA terrible night.\n"


@pytest.fixture(autouse=True)
def book_directory(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("book.txt").write_text(BOOK, newline="")


def run_arc(arguments):
    """Return the command's error message, or 0."""
    with pytest.raises(SystemExit) as exit_info:
        main(["arc", *arguments.split()])
    return exit_info.value.code


def test_arc_writes_table_formats_and_plot():
    expected = compute_arc(BOOK, by="chapter")
    assert run_arc("book.txt --by chapter -o arc.parquet --plot arc.png") == 0
    assert parquet.read_table("arc.parquet").to_pylist() == expected
    assert Path("arc.png").read_bytes().startswith(b"\x89PNG")
    run_arc("book.txt --by chapter -o arc.jsonl")
    assert list(map(json.loads, Path("arc.jsonl").read_text().splitlines())) == expected


def test_arc_reads_turns_from_table_and_escapes_formulas(capsys):
    Path("chat.csv").write_text("Who,text\n=Ann,Terrible!\nBo,Wonderful.\n")
    run_arc("chat.csv --speaker-column who")
    rows = csv.DictReader(capsys.readouterr().out.splitlines())
    assert [(row["title"], row["label"]) for row in rows] == [("'=Ann", "negative"), ("Bo", "positive")]


def test_arc_prints_bars_on_terminal(capsys, monkeypatch):
    monkeypatch.setattr("sys.stdout.isatty", lambda: True)
    run_arc("book.txt --by chapter")
    first, second = capsys.readouterr().out.splitlines()[2:]
    assert "·│█" in first
    assert "█│·" in second


@pytest.mark.parametrize(
    "arguments, message",
    [
        ("book.txt -o arc.spacy", "An arc is a table"),
        ("book.txt -o arc.csv --plot arc.gif", "ends in .png"),
        ("book.txt --by turn --window 5", "window applies only"),
        ("chat.csv -o chat.csv", "also an input"),
        ("chat.csv", "has no text"),
        ("chat.csv --speaker-column who", "no column 'who'"),
        ("missing.txt", "missing.txt"),
    ],
)
def test_arc_rejects_invalid_input_without_output(arguments, message):
    Path("chat.csv").write_text("text\n")
    assert message in run_arc(arguments)
    assert sorted(path.name for path in Path().iterdir()) == ["book.txt", "chat.csv"]
