"""`read_table`: format selection, and directories of tables."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from ..errors import AffectError
from ..files import STANDARD_INPUT, get_read_fraction, get_table_suffix, open_bytes, open_text
from .delimited import open_delimited
from .excel import open_excel
from .joining import join_tables
from .records import open_json, open_parquet
from .table import TEXT_COLUMN, ReadOptions, Record, Table, normalize_column_name

FORMATS = ("csv", "tsv", "quoted-tsv", "unquoted-tsv", "excel", "jsonl", "parquet", "text")

_OPENERS = {"excel": open_excel, "jsonl": open_json, "parquet": open_parquet}
_SUFFIX_FORMATS = {
    **dict.fromkeys((".csv", ".tsv", ".tab"), "csv"),
    **dict.fromkeys((".xlsx", ".xlsm", ".xlsb", ".xls", ".ods"), "excel"),
    **dict.fromkeys((".jsonl", ".ndjson", ".json"), "jsonl"),
    **dict.fromkeys((".parquet", ".pq"), "parquet"),
}
_DOCUMENT_SUFFIXES = (".txt", ".text", ".md")
_DASK_PARTITION_SUFFIX = ".part"
_SIGNATURE_FORMATS = {b"PK\x03\x04": "excel", b"\xd0\xcf\x11\xe0": "excel", b"PAR1": "parquet"}
_JSON_START = re.compile(rb'(?:\xef\xbb\xbf)?\s*(?:\[\s*)?\{\s*"')


def read_table(
    path: str | Path,
    *,
    required: Sequence[str] = (),
    optional: Sequence[str] = (),
    format: str | None = None,
    sheet: str | None = None,
    encoding: str | None = None,
    comments: bool = False,
    skip_rows: int | None = None,
) -> Table:
    """Stream a file, a directory or standard input ("-") as rows, with every cell unchanged.

    required: columns that must exist, in any case. With `optional` ones, they identify a header below a title.
    format: one of `FORMATS`. By default the suffix and content decide. Plain text has the one column "text".
    sheet: the only sheet to read. By default, every sheet that has the columns.
    encoding: of a text format. By default, UTF-8.
    comments: skip rows that start with "# ".
    skip_rows: the number of rows above the header.
    """
    if format is not None and format not in FORMATS:
        raise AffectError(f"Unknown table format {format!r}. The formats are {', '.join(FORMATS)}.")
    if not all(map(normalize_column_name, required)):
        raise AffectError("A column's name cannot be blank.")
    is_standard_input = str(path) == STANDARD_INPUT
    source = "standard input" if is_standard_input else str(path)
    options = ReadOptions(source, required, optional, format, sheet, encoding, comments, skip_rows)
    table = (_read_directory if not is_standard_input and Path(path).is_dir() else _read_file)(Path(path), options)
    for name in required:
        table.get_column(name)
    return table


def list_table_files(directory: Path) -> list[Path]:
    """List the visible tables and documents under `directory` in natural order: part-2 before part-10."""
    paths = (
        path
        for path in directory.rglob("*")
        if get_table_suffix(path) in (*_SUFFIX_FORMATS, *_DOCUMENT_SUFFIXES, _DASK_PARTITION_SUFFIX)
        and path.is_file()
        and not any(part.startswith((".", "__", "~$", "_temporary")) for part in path.relative_to(directory).parts)
    )
    return sorted(paths, key=lambda path: (re.sub("[0-9]+", lambda digits: digits[0].zfill(20), str(path)), path))


def _detect_format(path: Path, prefix: bytes, options: ReadOptions) -> str | None:
    """Return a format, "txt" for lines or Excel's tab-separated text, or None for lines or any delimited text."""
    suffix = get_table_suffix(path)
    if format := _SIGNATURE_FORMATS.get(prefix[:4]) or _SUFFIX_FORMATS.get(suffix):
        return format
    if _JSON_START.match(prefix):
        return "jsonl"
    return "txt" if suffix in _DOCUMENT_SUFFIXES and options.count_expected_names([TEXT_COLUMN]) else None


def _read_file(path: Path, options: ReadOptions) -> Table:
    def generate_table_and_records() -> Iterator[Any]:
        """This generator owns the file, which closes when the records are exhausted or dropped."""
        with open_bytes(path) as stream:
            format = options.format or _detect_format(path, stream.peek(64), options)
            with _OPENERS.get(format or "", open_delimited)(stream, replace(options, format=format)) as table:
                yield replace(table, get_progress=partial(get_read_fraction, stream))
                yield from table.records

    items = generate_table_and_records()
    return replace(next(items), records=items)


def _read_directory(directory: Path, options: ReadOptions) -> Table:
    def read_document(path: Path) -> Iterator[Record]:
        with open_text(path, options.encoding) as text:
            yield Record(str(path), 1, [path.relative_to(directory).as_posix(), text.read()])

    def read_part(path: Path) -> Table:
        if options.format in (None, "text") and get_table_suffix(path) in _DOCUMENT_SUFFIXES:
            return Table(str(path), ["file", TEXT_COLUMN], read_document(path))
        table = _read_file(path, replace(options, source=str(path)))
        # Partitioned data stores some columns only in directory names, such as year=2024.
        partitions = (unquote(name).partition("=") for name in path.relative_to(directory).parent.parts)
        constants = {
            column: None if value == "__HIVE_DEFAULT_PARTITION__" else value
            for column, equals, value in partitions
            if equals and column not in table.columns
        }
        table = table.add_columns(constants)
        for name in options.required:
            table.get_column(name)
        return table

    paths = list_table_files(directory)
    paths = [path for path in paths if path.stat().st_size or get_table_suffix(path) in _DOCUMENT_SUFFIXES]
    if not paths:
        raise AffectError(f"The directory {directory} has no tables or .txt files.")
    return join_tables(str(directory), [partial(read_part, path) for path in paths])
