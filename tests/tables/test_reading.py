import csv
import io
import json
import pickle
import re
from compression import bz2, gzip, lzma, zstd
from zipfile import ZipFile

import openpyxl
import pyarrow
import pyarrow.parquet
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spacy_affect.errors import AffectError
from spacy_affect.tables import atomic_output, parse_number, read_table

CLEAN = 'id,text\n007,"Good, café; “fine”"\nnull,TRUE\n3,"two\nlines"\n4,\n'
CELLS = [["007", "Good, café; “fine”"], ["null", "TRUE"], ["3", "two\nlines"], ["4", ""]]


@pytest.fixture
def read(tmp_path):
    def read(content, name="table.csv", required=("text",), **options):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_table(path, required=required, **options)

    return read


def get_cells(table):
    return [list(row.values()) for row in table]


def format_delimited(rows, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


def build_workbook(**sheets):
    book = openpyxl.Workbook()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(file := io.BytesIO())
    return file.getvalue()


VARIANTS = {
    "clean": CLEAN,
    "byte-order mark": CLEAN.encode("utf-8-sig"),
    **{f"separator {s!r}": format_delimited([["id", "text"], *CELLS], delimiter=s) for s in ";\t|"},
    "bare CR": format_delimited([["id", "text"], *CELLS], lineterminator="\r", quoting=csv.QUOTE_ALL),
    "sep line": "sep=;\n" + format_delimited([["id", "text"], *CELLS], delimiter=";"),
    "title": "Survey of May\n\n" + CLEAN,
    "header case": CLEAN.replace("id,text", "ID,Text "),
    "empty rows": CLEAN.replace("null", "\n,\n  \nnull") + "\n\n",
    "trailing separator": format_delimited([[*row, ""] for row in [["id", "text"], *CELLS]]),
    "spaces": CLEAN.replace("id,", "id, ").replace(',"', ', "').replace(",TRUE", ", TRUE"),
    "Markdown fence": f"```csv\n{CLEAN}```\n",
    "short row": CLEAN.replace("4,", "4"),
    "workbook": build_workbook(data=[["Survey"], [], ["id", "Text"], *CELLS]),
}


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize("name", ["table.csv", "table.DAT"])
def test_read_table_accepts_variants(read, variant, name):
    assert [[row["id"], row["text"]] for row in read(VARIANTS[variant], name)] == CELLS


def test_row_keeps_line_number_through_pickle(read):
    rows = pickle.loads(pickle.dumps(list(read("Title\n" + CLEAN))))
    assert [row.line for row in rows] == [3, 4, 5, 7]
    assert rows[0].location.endswith("table.csv, line 3")


def test_read_table_decodes_given_encoding_and_large_cell(read):
    rows = get_cells(
        read(("id,text\n" + "1,ok\n" * 9000 + f"2,{'x' * 300_000}\n3,naïve €\n").encode("cp1252"), encoding="cp1252")
    )
    assert (len(rows[-2][1]), rows[-1][1]) == (300_000, "naïve €")


def test_read_table_keeps_commas_in_single_column(read):
    assert get_cells(read('text\nGood, but slow\n""\n\n"a, b"\nx; y\n')) == [
        ["Good, but slow"],
        [""],
        ["a, b"],
        ["x; y"],
    ]


def test_read_table_keeps_quotes_in_unquoted_tsv(read):
    assert get_cells(read('id\ttext\n1\t"Open\n2\t"Great" food\n')) == [["1", '"Open'], ["2", '"Great" food']]


def test_read_table_keeps_duplicate_and_unnamed_columns(read):
    table = read(",a,a,a.1,text\n0,1,2,3,ok\n")
    assert table.header == ["", "a", "a", "a.1", "text"]
    assert list(table) == [{"": "0", "a": "1", "a.2": "2", "a.1": "3", "text": "ok"}]


def test_read_table_finds_header_after_empty_rows_and_columns(read):
    table = read(build_workbook(data=[[], [], [None, "id", "text"], [None, 1, "ok"]]))
    assert [(row.line, row["id"], row["text"]) for row in table] == [(4, 1, "ok")]


@pytest.mark.parametrize("format", ["csv", "xlsx"])
def test_read_table_skip_rows_selects_header(read, format):
    rows = [[], ["Exported", "today"], [], ["id", "text"], ["a", "ok"]]
    content = format_delimited(rows) if format == "csv" else build_workbook(data=rows)
    with pytest.raises(AffectError, match="--skip-rows"):
        read(content)
    assert get_cells(read(content, skip_rows=3)) == [["a", "ok"]]


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_read_table_names_line_of_decoding_error(read, ending):
    lines = ["id,text", *["1,ok"] * 9000, "2,naïve", *["3,ok"] * 50]
    with pytest.raises(AffectError, match="line 9002: not valid UTF-8.*--encoding.*cp1252"):
        list(read(ending.join(lines).encode("cp1252")))


def test_read_table_reads_excel_unicode_text(read):
    content = format_delimited([["id", "text"], *CELLS], delimiter="\t").encode("utf-16")
    assert get_cells(read(content, "a.txt", encoding="utf-16")) == CELLS


@pytest.mark.parametrize("name", ["a.txt", "no_suffix"])
def test_read_table_does_not_take_prose_for_header(read, name):
    lines = ["They call, text, or email", "A lovely room"]
    assert get_cells(read("\n".join(lines), name)) == [[line] for line in lines]


def test_read_table_warns_when_quotes_join_csv_rows(read):
    with pytest.warns(UserWarning, match="line 2: a quote"):
        assert len(get_cells(read('id,text\n1,"Smart\n2,Rude\n3,Only 40"\n'))) == 1


def test_read_table_warns_of_skipped_sheet(read):
    content = build_workbook(notes=[["Read me"]], a=[["text"], ["x"]], b=[["id", "Text"], [1, "y"]])
    with pytest.warns(UserWarning, match="skipped the sheets \\['notes'\\]"):
        assert list(read(content)) == [{"text": "x", "sheet": "a", "id": None}, {"text": "y", "sheet": "b", "id": 1}]
    assert get_cells(read(content, sheet="B")) == [[1, "y"]]


def test_read_table_reads_plain_text_by_line(read):
    assert get_cells(read('Good, really\n\ntext\n"Bad\n\n', "a.txt")) == [
        ["Good, really"],
        [""],
        ["text"],
        ['"Bad'],
    ]


def test_read_table_collects_all_json_keys(read):
    items = [{"id": 1, "Text": None}, {"Text": "ok", "tags": ["a"]}]
    for content in ("\n\n".join(map(json.dumps, items)), json.dumps(items, indent=1)):
        table = read(content, "a.jsonl")
        assert (table.columns, get_cells(table)) == (["id", "Text", "tags"], [[1, None, None], [None, "ok", ["a"]]])


def test_read_table_reads_parquet(read):
    pyarrow.parquet.write_table(pyarrow.table({"id": [7], "text": ["ok"]}), file := io.BytesIO())
    assert get_cells(read(file.getvalue(), "a.parquet")) == [[7, "ok"]]


@pytest.mark.parametrize("suffix, module", {"gz": gzip, "xz": lzma, "bz2": bz2, "zst": zstd}.items())
def test_read_table_decompresses(read, suffix, module):
    assert get_cells(read(module.compress(CLEAN.encode()), f"a.csv.{suffix}")) == CELLS
    assert get_cells(read(module.compress(b'{"text": "ok"}'), f"a.jsonl.{suffix}")) == [["ok"]]


@pytest.mark.parametrize(
    "rows",
    [
        [["id", "text"], [1, "ok"], [2, "=) good"], [3, ""]],
        [["text"], ["=( bad"], ["ok"], ["=) good & <b>"]],
        [["text", "reply"], ["=1+1", "=D"]],
    ],
)
def test_read_table_keeps_text_saved_as_formula_without_result(read, rows):
    assert get_cells(read(build_workbook(data=rows))) == rows[1:]


def test_read_table_prefers_saved_result_to_formula(read):
    content = build_workbook(data=[["id", "text"], ["=1+1", '=""'], [3, "=) good"]])
    with ZipFile(io.BytesIO(content)) as source, ZipFile(file := io.BytesIO(), "w") as target:
        for name in source.namelist():
            xml = re.sub(rb"<f>1\+1</f>.*?</c>", b"<f>1+1</f><v>2</v></c>", source.read(name))
            target.writestr(name, re.sub(rb'><f>""</f>.*?</c>', b' t="str"><f>""</f><v></v></c>', xml))
    assert get_cells(read(file.getvalue())) == [[2, ""], [3, "=) good"]]


@pytest.mark.parametrize(("row_offset", "column_offset"), [(0, 0), (2, 3)])
def test_read_table_keeps_zero_padding_of_excel_number(read, row_offset, column_offset):
    book = openpyxl.Workbook()
    rows = [["id", "text"], [7, "a"], [1234, "b"], [7.5, "c"], [8, "d"]]
    for cells in [*[[]] * row_offset, *rows]:
        book.active.append([None] * column_offset + cells)
    for row_number in 2, 3, 4:
        book.active.cell(row_number + row_offset, 1 + column_offset).number_format = "000"
    book.save(file := io.BytesIO())
    cells = [(row["id"], row["text"]) for row in read(file.getvalue())]
    assert cells == [("007", "a"), ("1234", "b"), (7.5, "c"), (8, "d")]


def test_read_table_keeps_excel_booleans_and_errors(read):
    table = read(build_workbook(data=[["id", "text"], ["007", True], [8, "#N/A"]]))
    assert [(row["id"], row.get_text("text")) for row in table] == [("007", "TRUE"), (8, "#N/A")]


@pytest.mark.parametrize(
    "content", [b"Good\n", b"id,text\n1,Good\n", b'{"text": "Good"}', build_workbook(a=[["text"], ["Good"]])]
)
def test_read_table_reads_standard_input(monkeypatch, content):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(content)))
    assert [row["text"] for row in read_table("-", required=["text"])] == ["Good"]


def test_read_table_joins_directory(tmp_path):
    files = {"a.csv": "id,text\n1,x\n", "b.jsonl": '{"Text": "y"}', "c.txt": "z\nz", ".hidden.csv": "no"}
    for name, content in files.items():
        (tmp_path / name).write_bytes(content.encode())
    table = read_table(tmp_path, required=["text"])
    assert table.columns == ["id", "text", "file"]
    assert get_cells(table) == [["1", "x", None], [None, "y", None], [None, "z\nz", "c.txt"]]


def test_read_table_sorts_partitions_and_skips_empty_ones(tmp_path):
    for name, content in {"10.part": '{"text": "c"}', "2.part": "text\nb\n", "3.part": "", "_SUCCESS": ""}.items():
        (tmp_path / name).write_text(content)
    assert get_cells(read_table(tmp_path, required=["text"])) == [["b"], ["c"]]


@pytest.mark.parametrize(
    "content, name, message",
    [
        ("Title\nid;review\n1;ok\n", "a.csv", "no column 'text'. Its columns are 'id', 'review'"),
        ("id,review\n1,ok\n", "a.dat", "Its columns are 'id', 'review'"),
        ("id,channel\n1,email\n2,text\n3,post\n", "a.csv", "Its columns are 'id', 'channel'"),
        (b"%PDF-1.4\nstream\0\1", "a.pdf", "not a table"),
        ("", "a.csv", "is empty"),
        (build_workbook(), "a.xlsx", "is empty"),
        ('sep="\nid,text\n1,ok\n', "a.csv", "cannot be the separator"),
        ("name,comment\nA,call, text, or email\nB,fine\n", "a.csv", "Its columns are 'name', 'comment'"),
        ("comment\ngood\ntext\nbad\n", "a.csv", "Its columns are 'comment'"),
        ('{\n "data": []\n}', "a.json", "Accepted shapes"),
        *(("junk" * 20, f"a.csv.{suffix}", "Cannot read") for suffix in ("gz", "xz", "bz2", "zst")),
        ("text,text\na,b\n", "a.csv", "2 columns named 'text'"),
        ("id,text\n1,ok\n2,good, bad\n", "a.csv", "line 3: 3 cells"),
        ('id,text\n1,"open\n2,ok\n', "a.csv", "line 2: a quoted cell"),
        ("id,text\n".encode("utf-16-le"), "a.csv", "encoding"),
        ('{"text": "a"}\n{"text": \n', "a.jsonl", "line 2: not valid JSON"),
        ('{"text": "a"}\n3\n', "a.jsonl", "line 2: expected a JSON object"),
        pytest.param("[" * 100_000, "a.json", "nested too deeply", id="nesting"),
        ("PK\x03\x04junk", "a.xlsx", "cannot be read as an Excel workbook"),
        ("junk", "a.parquet", "cannot be read as Parquet"),
    ],
)
def test_read_table_error_names_cause(read, content, name, message):
    with pytest.raises(AffectError, match=message):
        list(read(content, name))


@pytest.mark.parametrize("cell, number", [("-0,5", -0.5), (" −2.5 ", -2.5), ("0,125", 0.125), (3, 3), ("1E-2", 0.01)])
def test_parse_number_accepts_number(cell, number):
    assert parse_number(cell) == number


@pytest.mark.parametrize("cell", ["1,234", "nan", "1e999", "1_0", "", True, "n/a"])
def test_parse_number_rejects_invalid_or_ambiguous_text(cell):
    with pytest.raises(AffectError):
        parse_number(cell)


def test_atomic_output_keeps_previous_file_on_interrupt(tmp_path):
    path = tmp_path / "out.csv"
    with atomic_output(path) as partial:
        partial.write_text("old")
    with pytest.raises(KeyboardInterrupt), atomic_output(path) as partial:
        partial.write_text("new")
        raise KeyboardInterrupt
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]


@settings(derandomize=True, deadline=None, database=None)
@given(st.lists(st.text('ab ,;\t|"\r\né'), max_size=5), st.sampled_from(",;\t|"))
def test_read_table_round_trips_any_cell(tmp_path_factory, texts, separator):
    rows = [[str(i), text] for i, text in enumerate(texts)]
    path = tmp_path_factory.getbasetemp() / "property.csv"
    path.write_bytes(format_delimited([["id", "text"], *rows], delimiter=separator).encode())
    format = "quoted-tsv" if separator == "\t" else None
    assert get_cells(read_table(path, required=["text"], format=format)) == rows
