"""`spacy-affect aspects`, `spacy-affect themes` and `spacy-affect report`."""

import csv
import json
import re
from pathlib import Path

import pandas
import pytest

from spacy_affect.cli import build_app
from spacy_affect.reporting import breakdowns

ROWS = [
    ("Text", "Shop", "Day"),
    ("The staff were rude.", "North", "30/03/2024"),
    ("Awful staff! Rude waiter.", " north ", "01/04/2024"),
    ("The room was not clean.", "South", "01/04/2024"),
    ("We loved the superb room.", "South", "02/04/2024"),
    ("We stayed for a night.", "", ""),
    ("", "South", "02/04/2024"),
]
BREAKDOWNS = ("--group-column", "shop", "--date-column", "day")


def test_report_has_every_section(run_command, write_table, read_section):
    run_command("report", write_table(*ROWS), *BREAKDOWNS, "--aspects", "staff, room")
    page = Path("report.html").read_text(encoding="utf-8")
    assert "1 blank, left out" in page
    assert "Negative 60% 3 of 5 Neutral 20% 1 of 5 Positive 20% 1 of 5" in read_section(page, "summary")
    assert "0.0, 1 neutral" in read_section(page, "valence")
    assert "Anger 40% 2 Joy 20% 1" in read_section(page, "emotions")
    assert re.search(
        r"rude staff 2 texts · 40% 30 Mar 2024: 100% of 1 .*staff were rude", read_section(page, "complaints")
    )
    assert "staff 2 of 2 mentions" in read_section(page, "aspect-complaints")
    assert "room 1 of 2 mentions We loved the superb room." in read_section(page, "aspect-praise")
    assert re.search(r"North 2 100% 34–100% 0% −0.\d+ anger .*South 2 50% 9–91% 50%", read_section(page, "group"))
    assert "(blank) 1" in read_section(page, "group")
    assert re.search(
        r"By day .*no date: 1\..* 30 Mar 2024 1 .* 1 Apr 2024 2 .* 2 Apr 2024 1", read_section(page, "dates")
    )
    assert "North 100% 21–100% of 1 none 100% 21–100% of 1 none South none" in read_section(page, "crossed")
    assert re.search(r"rude −\d\.\d+ 2 .*not clean", read_section(page, "negative-words"))
    assert re.search(
        r"adds up. −0.\d+ Awful staff! Rude waiter. reviews.csv, line 3", read_section(page, "most-negative")
    )
    assert not re.search(r"<script|<link|src=|href=|url\(|@import", page)


def test_report_shows_no_rule_name_or_zero_value(run_command, write_table, read_section):
    page = run_command("report", write_table(["text"], ["Very rude, and not clean. If only it were good."]), "-o", "-")
    text = read_section(page, "most-negative")
    assert re.search(r"rude Very −0.\d+ not clean −0.\d+", text)
    assert not re.search(r"negator|booster|scope|0\.00", text)


def test_report_notes_distant_negator(run_command, write_table, read_section):
    page = run_command("report", write_table(["text"], ["I do not think that the room was clean."]), "-o", "-")
    assert "clean (reversed by context)" in read_section(page, "negative-words")


def test_report_lists_small_outlier_group(run_command, write_table, read_section):
    rows = [("Good.", f"shop {n}") for n in range(30) for _ in range(12)] + [("Rude.", "kiosk")] * 10
    page = run_command("report", write_table(("text", "shop"), *rows), "--group", "shop", "-o", "-")
    assert "“kiosk” stands out" in read_section(page, "headlines")
    assert "kiosk 10 100%" in read_section(page, "group")


def test_report_flags_duplicates(run_command, write_table, read_section):
    page = run_command(
        "report", write_table(["text"], ["A table."], ["Rude staff."], ["rude  STAFF."], ["Rude staff."]), "-o", "-"
    )
    assert "2 duplicates, counted" in page
    assert read_section(page, "duplicates").endswith("Times Rude staff. reviews.csv, line 3 3")
    assert read_section(page, "most-negative").count("occurs 3 times") == 1


def test_report_counts_texts_in_unscored_language(write_table, capsys):
    source = write_table(
        ["text"], ["Rude staff."], ["Il treno era molto in ritardo e non abbiamo ricevuto nessuna risposta."]
    )
    build_app()(["report", str(source), "-o", "-"], standalone_mode=False)
    assert "1 in another language, left out" in capsys.readouterr().out


def test_report_has_only_custom_themes_with_max_themes_0(run_command, write_table, read_section):
    assert "Top complaints" not in run_command("report", write_table(*ROWS), "--max-themes", 0, "-o", "-")
    page = run_command("report", "reviews.csv", "--max-themes", 0, "--themes", "Housekeeping: clean", "-o", "-")
    assert "Housekeeping 1 text" in read_section(page, "complaints")
    assert "rude staff" not in read_section(page, "complaints")


def test_themes_command_writes_each_format(run_command, write_table):
    source = write_table(["text"], ["=1+1 rude staff \x1b[2J"], [""], ["The waiter was rude."])
    assert re.search(r"rude staff +\| negative +\| +2", run_command("themes", source))
    run_command("themes", source, "-o", "themes.jsonl")
    assert json.loads(Path("themes.jsonl").read_text())["rows"] == [0, 2]
    run_command("themes", source, "--by", "text", "-o", "themes.csv")
    rows = list(csv.DictReader(Path("themes.csv").read_text().splitlines()))
    assert [(row["theme"], row["row"], row["text"][:5]) for row in rows] == [
        ("rude staff", "0", "'=1+1"),
        ("rude staff", "2", "The w"),
    ]
    assert "also an input" in run_command("themes", source, "-o", source)
    assert "--output" in run_command("themes", source, "--by", "text")


def test_report_is_independent_of_input_format_and_n_process(run_command, write_table):
    frame = pandas.DataFrame(ROWS[1:], columns=ROWS[0])
    frame["Day"] = pandas.to_datetime(frame["Day"], dayfirst=True)
    frame.to_excel("reviews.xlsx", index=False)
    frame.to_parquet("reviews.parquet")
    frame.to_json("reviews.jsonl", orient="records", lines=True, date_format="iso")
    Path("saved.csv").write_text("Export\n\n" + frame.to_csv(sep=";", index=False), encoding="utf-16")

    def build_page(*args):
        return re.sub(r"\w+\.\w+, line \d+", "", run_command("report", *args, *BREAKDOWNS, "--title", "T", "-o", "-"))

    expected = build_page(write_table(*ROWS))
    assert expected.startswith("<!doctype html>")
    for args in (
        ["reviews.xlsx"],
        ["reviews.parquet"],
        ["reviews.jsonl"],
        ["saved.csv", "--encoding", "utf-16", "--n-process", 2],
    ):
        assert build_page(*args) == expected


def test_report_size_is_bounded(run_command, write_table, read_section):
    rows = [(f"Good staff {n}.", f"shop {n}") for n in range(300)] + [("A table. " * 99 + "Awful, rude! " * 99, "x")]
    page = run_command("report", write_table(("text", "shop"), *rows), "--group", "shop", "-o", "-")
    assert len(page) < 80_000
    assert "(276 smaller groups) 276" in read_section(page, "group")
    assert "190 more" in read_section(page, "most-negative")


def test_report_accepts_only_neutral_texts(run_command, write_table):
    page = run_command("report", write_table(("text", "day"), ("A table.", "2024-03-04")), "--date", "day", "-o", "-")
    assert page.count("None found.") == 6


def test_report_with_parser_has_derivations_and_aspects(run_command, write_table, read_section, model):
    page = run_command("report", write_table(*ROWS), "--model", model, "-o", "-")
    assert "CCG derivation" in read_section(page, "most-negative")
    assert "staff 2 of 2 mentions" in read_section(page, "aspect-complaints")


@pytest.mark.parametrize(
    ("rows", "args", "cause"),
    [
        (ROWS, ["--group", "town"], "Its columns are 'Text', 'Shop', 'Day'"),
        (ROWS, ["--date", "shop"], "line 2, column 'Shop': 'North' is not a date"),
        ([ROWS[0], ROWS[2]], ["--date", "day"], "--date-order dmy or mdy"),
        ([ROWS[0], ROWS[5]], ["--date", "day"], "has no dates"),
        (ROWS, ["--date", "day", "--period", "decade"], "Unknown period"),
        (ROWS, ["--date-order", "dmy"], "--date-column"),
        ([ROWS[0], ROWS[6]], [], "no text to report on"),
        (ROWS, ["--group", "text"], "over 3 groups"),
        (ROWS, ["-o", "reviews.csv"], "End reviews.csv in .html"),
        (ROWS, ["--aspects", " , "], "names no terms"),
        (ROWS, ["--aspects", "a: b, c: d"], "a line of its own"),
    ],
)
def test_report_error_names_cause_and_writes_no_file(run_command, write_table, monkeypatch, rows, args, cause):
    monkeypatch.setattr(breakdowns, "MAX_GROUPS", 3)
    assert cause in run_command("report", write_table(*rows), *args)
    assert [path.name for path in Path().iterdir()] == ["reviews.csv"]


def test_report_overwrites_only_explicit_output(run_command, write_table):
    Path("report.html").write_text("mine")
    assert "report.html exists" in run_command("report", write_table(*ROWS))
    assert Path("report.html").read_text() == "mine"
    run_command("report", "reviews.csv", "-o", "report.html")
    assert Path("report.html").read_text(encoding="utf-8").startswith("<!doctype")


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("terms.txt", "\ufeff# Hotels\r\n\r\nstaff: waiter, chef\r\nroom, pool\r\n"),
        ("terms.csv", "Aspect;Term\nstaff;waiter\nstaff;chef\nroom;\n"),
    ],
)
def test_aspects_command_reads_terms_file(run_command, write_table, name, content):
    Path(name).write_text(content, encoding="utf-8")
    lines = [
        line.replace("|", " ").split()
        for line in run_command("aspects", write_table(*ROWS), "--aspects", name).splitlines()
    ]
    assert [line[:4] for line in lines[2:]] == [["staff", "3", "0", "3"], ["room", "2", "1", "1"]]


def test_aspects_command_escapes_output(run_command, write_table):
    source = write_table(["text"], ["=1+1 rude staff \x1b[2J"])
    assert r"\x1b[2J" in run_command("aspects", source)
    run_command("aspects", source, "--aspects", "staff", "-o", "out.csv")
    run_command("aspects", source, "--aspects", "staff", "-o", "out.jsonl")
    (row,) = csv.DictReader(Path("out.csv").read_text().splitlines())
    assert (row["complaints"], row["complaint_examples"][:5]) == ("1", "'=1+1")
    assert json.loads(Path("out.jsonl").read_text())["complaint_examples"] == ["=1+1 rude staff \x1b[2J"]
    assert "also an input" in run_command("aspects", source, "-o", source)
