"""Spreadsheets: .xlsx, .xlsb, .xls and .ods."""

import re
import warnings
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from io import BufferedReader, BytesIO
from itertools import zip_longest
lazy from zipfile import ZipFile

lazy import openpyxl
lazy import python_calamine
lazy from openpyxl.cell.read_only import ReadOnlyCell

from ..errors import AffectError, require_extra
from ..files import wrap_parser_errors
from .grid import build_table
from .joining import join_tables
from .table import Cell, ReadOptions, Record, Table, normalize_column_name

_ZERO_PADDED_FORMAT = re.compile("00+")
# The XML of what calamine cannot read: a formula without a result, or a zero-padded number format.
_UNSUPPORTED_XML = re.compile(rb'</f>(?:<v ?/>|<v></v>)?</c>|formatCode="00+"')


@contextmanager
def open_excel(stream: BufferedReader, options: ReadOptions) -> Iterator[Table]:
    """Read `options.sheet`, or else every sheet that has the expected columns."""
    require_extra("tables", "python_calamine", "openpyxl")
    content = stream.read()
    with wrap_parser_errors(options.source, "an Excel workbook"):
        workbook = python_calamine.load_workbook(BytesIO(content))
        raw_workbook = _load_raw_workbook(content)
    names = workbook.sheet_names
    if options.sheet is not None:
        names = [name for name in names if normalize_column_name(name) == normalize_column_name(options.sheet)]
        if not names:
            raise AffectError(f"{options.source} has no sheet {options.sheet!r}, only {workbook.sheet_names}.")

    def read_sheet(name: str) -> Table:
        source = options.source if len(names) == 1 else f"{options.source}, sheet {name!r}"
        return build_table(_read_records(workbook, raw_workbook, name, source), replace(options, source=source))

    headers = {name: header for name in names if (header := read_sheet(name).header)}
    min_count = max(len(set(map(normalize_column_name, options.required))), bool(options.optional))
    selected = [name for name, header in headers.items() if options.count_expected_names(header) >= min_count]
    if selected and (skipped := [name for name in headers if name not in selected]):
        warnings.warn(f"{options.source}: skipped the sheets {skipped}, which lack the columns.", stacklevel=2)
    if len(selected) > 1:
        readers = [partial(lambda name: read_sheet(name).add_columns({"sheet": name}), name) for name in selected]
        yield join_tables(options.source, readers)
    else:
        yield read_sheet((selected or [*headers])[0]) if headers else Table(options.source, [])


def _load_raw_workbook(content: bytes) -> openpyxl.Workbook | None:
    """Return the formulas and number formats of an .xlsx file that needs them. openpyxl is too slow for the others."""
    if not content.startswith(b"PK"):
        return None
    with ZipFile(BytesIO(content)) as archive, warnings.catch_warnings(action="ignore"):
        parts = (archive.read(name) for name in archive.namelist() if name.startswith("xl/") and name.endswith(".xml"))
        is_needed = any(map(_UNSUPPORTED_XML.search, parts))
        return openpyxl.load_workbook(BytesIO(content), read_only=True) if is_needed else None


def _read_records(
    workbook: python_calamine.CalamineWorkbook, raw_workbook: openpyxl.Workbook | None, name: str, source: str
) -> Iterator[Record]:
    with wrap_parser_errors(source, "an Excel workbook"):
        sheet = workbook.get_sheet_by_name(name, load_merged_cells=False)
        rows: Iterable[Sequence[Cell]] = sheet.iter_rows(preserve_errors=True, empty_as_none=True)
        raw_rows = ()
        if raw_workbook and raw_workbook[name] in raw_workbook.worksheets:
            raw_workbook[name].reset_dimensions()  # some programs record too small a size
            rows = sheet.to_python(skip_empty_area=False, preserve_errors=True, empty_as_none=True)  # from A1
            raw_rows = raw_workbook[name].iter_rows()
        for line, (cells, raw_cells) in enumerate(zip_longest(rows, raw_rows, fillvalue=()), 1):
            yield Record(source, line, [_convert_cell(*pair) for pair in zip_longest(cells, raw_cells)])


def _convert_cell(cell: Cell, raw_cell: ReadOnlyCell | None) -> Cell:
    if cell is None:  # pandas saves a text such as "=) good" as a formula without a result
        return raw_cell.value if raw_cell and isinstance(raw_cell.value, str) else ""
    if isinstance(cell, python_calamine.CellError):
        return cell.value
    if not (isinstance(cell, float) and cell.is_integer() and abs(cell) < 2**63):
        return cell
    padding = raw_cell and _ZERO_PADDED_FORMAT.fullmatch(raw_cell.number_format or "")
    return str(int(cell)).zfill(padding.end()) if padding else int(cell)
