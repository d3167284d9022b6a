"""Tables, rows and cells, whatever file they came from."""

import json
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from math import isfinite
from typing import Any, Self

lazy import pyarrow

from ..errors import AffectError

TEXT_COLUMN = "text"

type Cell = Any  # a str from CSV; any value from JSON, Excel or Parquet
# A dataclass evaluates its annotations, which would import pyarrow. An alias is not evaluated.
type ArrowBatch = pyarrow.RecordBatch
type ArrowSchema = pyarrow.Schema

_MISSING = ("None", "nan", "NaT", "<NA>")  # how Python, NumPy and pandas print a missing value
_SURROGATE = re.compile("[\ud800-\udfff]")
_NUMBER = re.compile(r"[-+]?(?:\d+(?:[.,]\d*)?|[.,]\d+)(?:[eE][-+]?\d+)?")
_THOUSANDS = re.compile(r"[-+]?[1-9]\d{0,2},\d{3}")


@lru_cache(maxsize=4096)
def normalize_column_name(name: str) -> str:
    """Return `name` without case, spacing, hyphens or underscores."""
    return re.sub(r"[\s_\ufeff-]+", "", unicodedata.normalize("NFKC", name).casefold())


def format_cell(cell: Cell) -> str:
    """Return `cell` as a spreadsheet displays it, or "" if it is missing."""
    if isinstance(cell, str):
        return cell
    if isinstance(cell, bool):
        return str(cell).upper()
    if isinstance(cell, bytes):
        return cell.decode(errors="backslashreplace")
    if isinstance(cell, list | dict):
        return json.dumps(cell, ensure_ascii=False, default=format_cell)
    text = str(cell)
    return "" if text in _MISSING else text


def replace_surrogates(text: str) -> str:
    """Replace lone surrogates, which a truncated JSON string can contain but UTF-8 cannot encode."""
    return text if text.isascii() else _SURROGATE.sub("\N{REPLACEMENT CHARACTER}", text)


def parse_number(cell: Cell, *, thousands: bool = True) -> float:
    """Read a finite number, with a decimal point or a decimal comma.

    "1,234" is refused as ambiguous, unless `thousands=False` says that no value is that large.
    """
    text = unicodedata.normalize("NFKC", format_cell(cell)).strip().replace("\N{MINUS SIGN}", "-")
    if thousands and _THOUSANDS.fullmatch(text):
        raise AffectError(f"{text!r} is ambiguous. Write {text.replace(',', '.')} or {text.replace(',', '')}.")
    if not (_NUMBER.fullmatch(text) and isfinite(number := float(text.replace(",", ".")))):
        raise AffectError(f"{text[:40]!r} is not a number.")
    return number


class Row(dict[str, Cell]):
    """Cells by column. A name in another case or spacing finds its column, and an absent cell is None."""

    __slots__ = ("line", "source")

    def __init__(self, cells: Mapping[str, Cell] | Iterable[tuple[str, Cell]], source: str, line: int) -> None:
        self.update(cells)
        self.source = source
        self.line = line

    def __missing__(self, column: str) -> Cell:
        return self.get(column)

    def get(self, column: str, default: Cell = None) -> Cell:
        """Return the cell of `column`, in any case or spacing, or `default`."""
        if column in self:
            return self[column]
        normalized = normalize_column_name(column)
        return next((cell for name, cell in self.items() if normalize_column_name(name) == normalized), default)

    @property
    def location(self) -> str:
        """The source and line, as the prefix of a message."""
        return f"{self.source}, line {self.line}"

    def get_text(self, column: str) -> str:
        """Return the cell of `column` as text."""
        return format_cell(self[column])

    def get_number(self, column: str, *, thousands: bool = True) -> float | None:
        """Return the cell of `column` as a number, or None if it is blank."""
        if not self.get_text(column).strip():
            return None
        try:
            return parse_number(self[column], thousands=thousands)
        except AffectError as error:
            raise AffectError(f"{self.location}, column {column!r}: {error}") from None


@dataclass(slots=True, eq=False)
class Record:
    """A row's cells in column order. It is cheaper than a `Row`."""

    source: str
    line: int
    cells: list[Cell]
    arrow_batch: ArrowBatch | None = None
    arrow_index: int = 0


@dataclass(frozen=True)
class ReadOptions:
    """The arguments of `read_table`."""

    source: str
    required: Sequence[str]
    optional: Sequence[str]
    format: str | None
    sheet: str | None
    encoding: str | None
    comments: bool
    skip_rows: int | None

    def count_expected_names(self, cells: Iterable[Cell]) -> int:
        """Return how many of the required and optional column names occur in `cells`."""
        expected = set(map(normalize_column_name, [*self.required, *self.optional]))
        return len(expected.intersection(normalize_column_name(format_cell(cell)[:1000]) for cell in cells))


@dataclass
class Table:
    """Named columns, and rows that can be read once: as `records`, or as `Row` objects by iteration."""

    source: str
    header: list[str]  # the names as written
    records: Iterator[Record] = field(default_factory=lambda: iter(()))
    notices: Sequence[str] = ()  # messages about skipped title and header rows
    schema: ArrowSchema | None = None  # of the leading columns, if they come from Parquet
    get_progress: Callable[[], float] = float  # the approximate fraction read, or 0 if unknown

    @cached_property
    def columns(self) -> list[str]:
        """The keys of the rows: the header, with duplicates numbered (text, text.1)."""
        return deduplicate_names(self.header)

    def __iter__(self) -> Iterator[Row]:
        return map(self.build_row, self.records)

    def build_row(self, record: Record) -> Row:
        """Return the cells of `record` by column name."""
        return Row(zip(self.columns, record.cells, strict=True), record.source, record.line)

    def add_columns(self, constants: Mapping[str, Cell]) -> Self:
        """Return a table with a constant column appended for each item of `constants`."""
        records = (replace(record, cells=[*record.cells, *constants.values()]) for record in self.records)
        return replace(self, header=[*self.header, *constants], records=records) if constants else self

    def find_column(self, name: str) -> str | None:
        """Return the column called `name`, in any case or spacing, or None."""
        names = dict(zip(self.columns, self.header, strict=True))
        matches = [column for column, written in names.items() if written == name] or [
            column for column, written in names.items() if normalize_column_name(written) == normalize_column_name(name)
        ]
        if len(matches) > 1:
            raise AffectError(f"{self.source} has {len(matches)} columns named {name!r}. Rename all but one.")
        return matches[0] if matches else name if name in names else None

    def get_column(self, name: str) -> str:
        """Like `find`, but an unknown `name` raises an error that lists the columns."""
        if (column := self.find_column(name)) is not None:
            return column
        if not self.columns:
            raise AffectError(f"{self.source} is empty: it has no column {name!r}.")
        names = ", ".join(repr(column[:40]) for column in self.columns[:100])
        hint = "If the header is lower, use --skip-rows."
        raise AffectError(f"{self.source} has no column {name!r}. Its columns are {names}. {hint}")


def deduplicate_names(names: Iterable[str]) -> list[str]:
    """Make names unique by numbering the repeats."""
    names = list(names)
    taken, repeats, unique = set(names), dict.fromkeys(names, 0), {}
    for name in names:
        column = name
        while column in unique or (repeats[name] and column in taken):
            repeats[name] += 1
            column = f"{name}.{repeats[name]}"
        unique[column] = name
    return list(unique)
