"""`spacy-affect score` on the files in inputs/, each of which stands for one way to misread a table."""

import csv
import io
import subprocess
import sys
from pathlib import Path

import pandas
import pytest
from pyarrow import parquet

from spacy_affect.cli import main

INPUTS = Path(__file__).parent / "inputs"
REVIEWS = ["A lovely room", "Rude staff", "The lift was broken"]


@pytest.fixture
def run_command(capsys):
    def run_command(command, name, *arguments):
        try:
            main([command, str(INPUTS / name), *map(str, arguments)])
        except SystemExit as exit:
            if exit.code:
                raise
        return capsys.readouterr().out

    return run_command


@pytest.fixture
def score_file(run_command):
    return lambda *arguments: list(csv.DictReader(io.StringIO(run_command("score", *arguments), newline="")))


@pytest.mark.parametrize(
    "name, arguments, column, expected",
    [
        ("reviews.csv.gz", [], "text", [*REVIEWS[:2], "We left on Monday"]),
        ("three_sheets.xlsx", [], "text", REVIEWS),
        ("three_sheets.xlsx", [], "sheet", ["Jan", "Feb", "Mar"]),
        ("prose_with_column_name.txt", [], "text", ["I hate it when they call, text, or email", *REVIEWS[:2]]),
        ("qualtrics.csv", ["--text-column", "Q2"], "Q2", ["Rude staff", "Nothing. A lovely room"]),
        ("surveymonkey.csv", ["--text-column", "What did you love?"], "Respondent ID", ["101", "102"]),
        ("unquoted.tsv", ["--input-format", "unquoted-tsv"], "id", list("12345")),
        ("mac_roman.csv", ["--encoding", "mac_roman"], "label", ["negative", "negative"]),
        ("cp1251.csv", ["--encoding", "cp1251"], "name", ["Иван"]),
    ],
)
def test_score_reads_every_row(score_file, name, arguments, column, expected):
    assert [row[column] for row in score_file(name, *arguments)] == expected


@pytest.mark.parametrize(
    "name, message",
    [
        ("pandas_columns.json", "one JSON object with nested columns.*Accepted shapes"),
        ("wrapped.json", "one JSON object with nested columns.*Accepted shapes"),
        ("value_equals_column_name.csv", "'name', 'channel', 'comment'"),
        ("unquoted.tsv", "line 3: a quote"),
        ("mac_roman.csv", "line 2.*--encoding"),
        ("cp1251.csv", "line 2.*--encoding"),
    ],
)
def test_score_refuses_ambiguous_input(score_file, name, message):
    with pytest.raises(SystemExit, match=message):
        score_file(name)


def test_report_and_aspects_read_compressed_and_survey_input(run_command):
    assert "staff" in run_command("aspects", "reviews.csv.gz")
    assert "Mar 2026" in run_command("report", "qualtrics.csv", "--text-column", "Q2", "--date", "StartDate", "-o", "-")


def test_score_keeps_parquet_columns_and_metadata(run_command, tmp_path):
    run_command("score", "pandas_types.parquet", "-o", tmp_path / "out.parquet")
    expected = parquet.read_table(INPUTS / "pandas_types.parquet")
    assert parquet.read_table(tmp_path / "out.parquet").select([0, 1, 2]).equals(expected, check_metadata=True)
    assert pandas.read_parquet(tmp_path / "out.parquet")["id"][0] == 2**60 + 1


def test_score_reads_nanoseconds_without_pandas(tmp_path):
    (tmp_path / "pandas.py").write_text("raise ImportError")
    command = [sys.executable, "-m", "spacy_affect", "score", INPUTS / "pandas_types.parquet"]
    output = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True).stdout
    assert "1152921504606846977,2023-11-14 22:13:20.123456789,A lovely room" in output


def test_score_escapes_formula_after_semicolon(run_command):
    _, cells = csv.reader(io.StringIO(run_command("score", "semicolon_formula.csv")), delimiter=";")
    assert cells[1] == "'=1+1"


def test_evaluate_escapes_control_characters_in_error(run_command):
    with pytest.raises(SystemExit, match=r"\\x1b\[31mcomment"):
        run_command("evaluate", "escape_header.csv")
