"""Streaming writers for CSV, TSV and JSON Lines."""

import csv
import json
from collections.abc import Iterable, Sequence
from datetime import date, time
from math import isfinite
from operator import eq
from types import NoneType
from typing import TextIO

from .formulas import escape_formulas
from .table import Cell, format_cell

type Cells = Sequence[Cell]
type Batches = Iterable[Sequence[Cells]]


def write_delimited(file: TextIO, header: Cells, batches: Batches, separator: str, guard_formulas: bool) -> None:
    """Write `header` and `batches` of rows. Cells are formatted by column, which avoids a call for each one."""

    def format_column(cells: Cells) -> Cells:
        types = set(map(type, cells))
        if types <= {int, float, NoneType} and all(map(eq, cells, cells, strict=True)):  # no NaN
            return cells
        if types != {str}:
            cells = [cell if type(cell) is str else "" if cell is None else format_cell(cell) for cell in cells]
        return escape_formulas(cells) if guard_formulas else cells

    writer = csv.writer(file, delimiter=separator)
    writer.writerow(format_column(header))
    for batch in batches:
        writer.writerows(zip(*map(format_column, zip(*batch, strict=True)), strict=True))


def write_json_lines(file: TextIO, columns: Sequence[str], batches: Batches) -> None:
    """Write each row of `batches` as an object with the keys `columns`."""
    encode = json.JSONEncoder(ensure_ascii=False, allow_nan=False, default=_format_json_value).encode
    for batch in batches:
        for cells in batch:
            row = dict(zip(columns, cells, strict=True))
            try:
                line = encode(row)
            except ValueError:
                line = encode(_replace_non_finite(row))
            # Some readers treat these three characters as line endings.
            file.write(line.replace("\x85", r"\u0085").replace("\u2028", r"\u2028").replace("\u2029", r"\u2029") + "\n")


def _format_json_value(cell: Cell) -> str:
    return cell.isoformat() if isinstance(cell, date | time) else format_cell(cell)


def _replace_non_finite(value: Cell) -> Cell:
    """JSON has no NaN, which becomes null, and no infinity, which becomes text."""
    if isinstance(value, dict):
        return {key: _replace_non_finite(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return list(map(_replace_non_finite, value))
    return (format_cell(value) or None) if isinstance(value, float) and not isfinite(value) else value
