"""CSV, TSV and plain text."""

import csv
import re
import warnings
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from io import BufferedReader
from itertools import chain, islice

from ..errors import AffectError
from ..files import ENCODING_HINT, decode_stream
from .grid import SAMPLE_SIZE, build_table, drop_empty_records, find_header
from .table import TEXT_COLUMN, ReadOptions, Record, Table

MAX_CELL_LENGTH = 50_000_000
SEPARATORS = "\t,;|"
NO_SEPARATOR = "\uffff"  # a noncharacter, so each line of a one-column file is one cell

_SEPARATOR_LINE = re.compile(r'"?sep=([^\r\n])"?[\s,;]*', re.IGNORECASE)


@dataclass(frozen=True, order=True)
class _Layout:
    """The first lines of a file, split at one separator. The best layout compares greatest."""

    name_count: int = 0
    has_columns: bool = False
    regularity: float = 0.0  # the fraction of rows that are as long as the header
    width: int = 0
    separator: str = field(default=NO_SEPARATOR, compare=False)
    is_spaced: bool = False  # a space follows each separator of the header, as in prose


@contextmanager
def open_delimited(stream: BufferedReader, options: ReadOptions) -> Iterator[Table]:
    """Read delimited text or, if `options.format` allows and the file has no header, a text on each line."""
    csv.field_size_limit(max(csv.field_size_limit(), MAX_CELL_LENGTH))
    with decode_stream(stream, options.source, options.encoding) as text:
        sample = list(islice(text, SAMPLE_SIZE + (options.skip_rows or 0)))
        if any("\0" in line for line in sample[: 1 if options.format else None]):
            raise AffectError(f"{options.source}, line 1: not a table or text. {ENCODING_HINT}")
        separators = "\t" if options.format in ("txt", "quoted-tsv", "unquoted-tsv") else SEPARATORS
        if declaration := sample and options.format != "text" and _SEPARATOR_LINE.fullmatch(sample[0]):
            separators, sample[0] = declaration[1], "\n"
            if separators == '"':
                raise AffectError(f"{options.source}, line 1: a quote cannot be the separator.")
        layout = max(_measure_layout(sample, separator, options) for separator in separators)
        lines = chain(sample, text)
        if _is_plain_text(layout, options):
            yield Table(options.source, [TEXT_COLUMN], _read_lines(lines, options))
        else:
            yield build_table(_parse_records(lines, layout, options), options)


def _measure_layout(lines: list[str], separator: str, options: ReadOptions) -> _Layout:
    records: list[Record] = []
    with suppress(csv.Error):
        reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
        records.extend(Record(options.source, reader.line_num, cells) for cells in reader)
    sample = list(drop_empty_records(records[options.skip_rows :], options))
    if not sample:
        return _Layout()
    sample = sample[find_header(sample, options) :]
    header, *rows = (record.cells for record in sample)
    has_columns = len(header) > 1
    return _Layout(
        name_count=options.count_expected_names(header),
        has_columns=has_columns,
        regularity=sum(len(cells) == len(header) for cells in rows) / max(len(rows), 1),
        width=len(header),
        separator=separator if has_columns else NO_SEPARATOR,
        is_spaced=has_columns and all(part.startswith(" ") for part in lines[sample[0].line - 1].split(separator)[1:]),
    )


def _is_plain_text(layout: _Layout, options: ReadOptions) -> bool:
    if options.format == "txt":
        return not (layout.has_columns and layout.name_count)
    if options.format is not None:
        return options.format == "text"
    is_regular = layout.has_columns and layout.regularity == 1
    if layout.is_spaced:
        return not (layout.name_count and layout.regularity > 0.5)
    return not (layout.name_count or is_regular)


def _read_lines(lines: Iterable[str], options: ReadOptions) -> Iterator[Record]:
    previous = options.skip_rows or 0
    for number, line in islice(enumerate(lines, 1), previous, None):
        if line.strip():  # blank lines are rows too, except at the end
            yield from (Record(options.source, blank, [""]) for blank in range(previous + 1, number))
            yield Record(options.source, number, [line.rstrip("\r\n")])
            previous = number


def _parse_records(lines: Iterator[str], layout: _Layout, options: ReadOptions) -> Iterator[Record]:
    source, separator, number, has_multiline_cell = options.source, layout.separator, 1, False
    pending: list[str] = []  # the lines of the current record

    def track_lines() -> Iterator[str]:
        for line in lines:
            pending.append(line)
            yield line

    if options.format != "unquoted-tsv":
        try:
            for cells in csv.reader(track_lines(), delimiter=separator, skipinitialspace=layout.is_spaced, strict=True):
                if len(pending) > 1 and options.format != "quoted-tsv":
                    has_multiline_cell = True
                    _check_merged_rows(pending, layout, f"{source}, line {number}")
                yield Record(source, number, cells)
                number += len(pending)
                pending.clear()
        except csv.Error as error:
            if "limit" in str(error):
                raise AffectError(f"{source}, line {number}: a cell exceeds {MAX_CELL_LENGTH:,} characters.") from error
            # TSV and one-column files are often written without quoting, which a stray quote proves.
            if separator not in ("\t", NO_SEPARATOR) or has_multiline_cell or options.format == "quoted-tsv":
                raise AffectError(
                    f'{source}, line {number}: a quoted cell has no closing quote. Write a quote inside a cell as "".'
                ) from error
    for index, line in enumerate(chain(pending, lines), number):
        yield Record(source, index, line.rstrip("\r\n").split(separator) if line.strip() else [])


def _check_merged_rows(lines: list[str], layout: _Layout, location: str) -> None:
    """Report a quoted cell whose `lines` look like separate rows."""
    message = f'{location}: a quote (") joins {len(lines)} lines that look like separate rows.'
    is_full_row = [line.count(layout.separator) >= layout.width - 1 for line in lines]
    if layout.separator == "\t" and is_full_row[0] and any(is_full_row[1:]):
        raise AffectError(f"{message} Use --input-format unquoted-tsv if they are, or quoted-tsv if they are one.")
    if layout.has_columns and all(is_full_row) and all(line[:1].isdigit() for line in lines):
        warnings.warn(f"{message} They are read as one row.", stacklevel=2)
