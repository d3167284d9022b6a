"""The project's own format: a table with a row for each entry, which holds all that a Lexicon does."""

import json
import re
import warnings
from math import isclose
from pathlib import Path
from typing import Any

from ...errors import AffectError
from ...tables import Row, Table, atomic_output, normalize_column_name, parse_number, read_table
from ...tables.formulas import escape_formulas, unescape_embedded_formulas
from ...tables.writing import write_delimited
from ..entry import EMOTIONS, Entry
from ..lexicon import Lexicon
from ..scales import Scale, ScaleLike
from .lines import parse_part_of_speech

VERSION = 1

_TERM_COLUMNS = ("term", "word")
_WARRINER_VALENCE, _WARRINER_SCALE = "V.Mean.Sum", "1..9"
_VALUE_COLUMNS = ("valence", _WARRINER_VALENCE, *EMOTIONS, "categories", "degree", "rising")
_FIELDS = ("term", "valence", *EMOTIONS, "pos", "negated", "rising", "categories", "source")
_RARE_FIELDS = ("sense", "degree", "inflect", "attributes")
_SETTINGS = ("scale", "lexicon_name", "format_version")
_RESERVED = {
    normalize_column_name(name) for name in (*_FIELDS, *_RARE_FIELDS, *_SETTINGS, *_TERM_COLUMNS, *_VALUE_COLUMNS)
}
_BOOLEANS = {"": True, "true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}

# Text that a spreadsheet would convert, that the reader would trim or skip as a comment, or that looks escaped.
_NEEDS_TEXT_PREFIX = re.compile(r"'*+(?:[@#\s]|[\d.,:/%eE+-]*\d[%.,]?\Z|(?i:true|false)\Z|.*\s\Z)|'++[=+-]", re.DOTALL)
_SPREADSHEET_ERROR = re.compile(r"#(?:NAME\?|VALUE!|REF!|ERROR!)|Err:5\d\d")


def read_table_lexicon(path: Path, scale: ScaleLike | None = None, encoding: str | None = None) -> Lexicon:
    """Read a table with a term column. Without `scale`, it comes from the table or its values."""
    table = read_table(path, optional=(*_TERM_COLUMNS, *_VALUE_COLUMNS), comments=True, encoding=encoding)
    columns = _map_columns(table)
    extras = [name for name in table.columns if name and name not in columns.values()]
    settings: dict[str, str] = {}
    parsed_rows: list[tuple[Row, Entry]] = []
    for row in table:
        cells = {field: text for field, column in columns.items() if (text := row.get_text(column)).strip()}
        try:
            _pop_settings(cells, settings)
            if cells:
                parsed_rows.append((row, _parse_entry(cells, {name: row.get_text(name) for name in extras})))
        except AffectError as error:
            raise AffectError(f"{row.location}: {error}") from None
    if not parsed_rows and "format_version" not in settings:
        raise AffectError(f"{table.source} has a header but no entries.")
    _reject_totals(parsed_rows)
    if scale is None:
        is_warriner = normalize_column_name(columns.get("valence", "")) == normalize_column_name(_WARRINER_VALENCE)
        scale = settings.get("scale", _WARRINER_SCALE if is_warriner else None)
    if scale is None:
        values = [value for _, e in parsed_rows for value in (e.valence, e.negated, e.rising) if value is not None]
        scale = Scale.infer_from_valences(values, table.source)
    name = settings.get("lexicon_name", "" if "format_version" in settings else path.stem)
    return _build_lexicon(parsed_rows, Scale.parse(scale), _unescape_text(name))


def _map_columns(table: Table) -> dict[str, str]:
    """Map each field to its column in `table`."""
    columns = {field: name for field in (*_FIELDS, *_RARE_FIELDS, *_SETTINGS) if (name := table.find_column(field))}
    columns["term"] = columns.get("term") or table.find_column("word") or table.get_column("term")
    if not any(map(table.find_column, _VALUE_COLUMNS)):
        table.get_column("valence")
    if "valence" not in columns and (warriner := table.find_column(_WARRINER_VALENCE)):
        columns["valence"] = warriner
    return columns


def _reject_totals(parsed_rows: list[tuple[Row, Entry]]) -> None:
    """A spreadsheet's last row may sum the others. "Total" is a word too, so the sum must match."""
    if len(parsed_rows) > 2 and "total" in parsed_rows[-1][1].term.lower():
        *valences, last = (entry.valence or 0.0 for _, entry in parsed_rows)
        if last and isclose(last, sum(valences), abs_tol=0.005):
            raise AffectError(
                f"{parsed_rows[-1][0].location}: this row sums the others. Delete it or, if it is a term, move it."
            )


def _pop_settings(cells: dict[str, str], settings: dict[str, str]) -> None:
    for name in _SETTINGS:
        value = cells.pop(name, None)
        if value is None or value == settings.get(name):
            continue
        if name == "format_version" and parse_number(value) > VERSION:
            raise AffectError(f"this table has the newer format {value}. Upgrade spacy-affect.")
        if name == "scale" and Scale.parse(value) != Scale.parse(settings.get(name, value)):
            raise AffectError(f"the scale is {value}, but {settings[name]} above. A table has one scale.")
        settings.setdefault(name, value)


def _parse_entry(cells: dict[str, str], extras: dict[str, str]) -> Entry:
    def parse_number_field(field: str) -> Any:
        try:
            return parse_number(cells[field], thousands=False) if field in cells else None
        except AffectError as error:
            raise AffectError(f"the {field} {error}") from None

    def get_text(field: str) -> str:
        return _unescape_text(cells.get(field, ""))

    if "term" not in cells:
        raise AffectError("the term is blank.")
    if _SPREADSHEET_ERROR.fullmatch(cells["term"]):
        raise AffectError(f"a spreadsheet turned this term into {cells['term']}. Retype it after a '.")
    inflect = _BOOLEANS.get(cells.get("inflect", "").strip().lower())
    if inflect is None:
        raise AffectError(f"inflect must be yes or no, not {cells['inflect']!r}.")
    has_emotions = not cells.keys().isdisjoint(EMOTIONS)
    return Entry(
        term=get_text("term"),
        valence=parse_number_field("valence"),  # None, until the scale says what neutral is
        emotions=tuple(parse_number_field(name) or 0.0 for name in EMOTIONS) if has_emotions else (),
        categories=_parse_categories(get_text("categories")),
        source=get_text("source"),
        negated=parse_number_field("negated"),
        rising=parse_number_field("rising"),
        pos=parse_part_of_speech(get_text("pos")),
        sense=get_text("sense"),
        degree=parse_number_field("degree"),
        inflect=inflect,
        attributes=_parse_attribute_list(get_text("attributes")) + _parse_attributes(extras),
    )


def _build_lexicon(parsed_rows: list[tuple[Row, Entry]], scale: Scale, name: str) -> Lexicon:
    def center_value(value: float | None) -> float | None:
        return None if value is None else scale.center(value)

    entries: dict[tuple[str, str, str], Entry] = {}
    duplicates = []
    for row, e in parsed_rows:
        try:
            entry = e._replace(
                valence=center_value(e.valence) or 0.0, negated=center_value(e.negated), rising=center_value(e.rising)
            )
            entry.check(scale.limit)
        except AffectError as error:
            raise AffectError(f"{row.location}: {error}") from None
        if entries.get(entry.key, entry) != entry:
            duplicates.append(f"{row.location}: {entry.term!r} replaces an earlier row")
        entries[entry.key] = entry
    if duplicates:
        warnings.warn(f"{duplicates[0]} ({len(duplicates)} such in all).", stacklevel=2)
    return Lexicon(entries.values(), scale=scale.limit, name=name)


def _escape_text(text: str) -> str:
    return f"'{text}" if _NEEDS_TEXT_PREFIX.match(text) else text


def _unescape_text(cell: str) -> str:
    cell = unescape_embedded_formulas(cell)
    return cell[1:] if cell.startswith("'") and _NEEDS_TEXT_PREFIX.match(cell) else cell.strip()


def _parse_json_list(text: str) -> list[Any]:
    try:
        items = json.loads(text)
    except ValueError, RecursionError:
        items = None
    if not isinstance(items, list):
        raise AffectError(f"{text[:40]!r} is not a JSON list.")
    return items


def _parse_categories(text: str) -> tuple[str, ...]:
    if text.startswith('["'):
        return tuple(map(str, _parse_json_list(text)))
    return tuple(filter(None, map(str.strip, re.split("[;,]", text))))


def _parse_attributes(cells: dict[str, str]) -> tuple[tuple[str, float | str], ...]:
    def parse_value(cell: str) -> float | str:
        try:
            return parse_number(cell)
        except AffectError:
            return _unescape_text(cell)

    return tuple((name, parse_value(cell)) for name, cell in cells.items() if cell.strip())


def _parse_attribute_list(text: str) -> tuple[tuple[str, float | str], ...]:
    pairs = _parse_json_list(text) if text else []
    if not all(isinstance(p, list) and len(p) == 2 and isinstance(p[1], str | int | float) for p in pairs):
        raise AffectError('attributes must be pairs, such as [["arousal", 0.7]].')
    return tuple((str(name), value) for name, value in pairs)


def get_lexicon_separator(path: str | Path) -> str:
    """Return the separator that the suffix of `path` implies. Call it early to reject an unsupported suffix."""
    suffix = Path(path).suffix.lower()
    if suffix not in (".csv", ".tsv", ".tab", ".txt", ""):
        raise AffectError(f"Cannot write a lexicon as {suffix}. Name the file .tsv or .csv.")
    return "," if suffix == ".csv" else "\t"


def write_lexicon(lexicon: Lexicon, path: str | Path) -> None:
    """Save a lexicon as a table that is safe to open in a spreadsheet: CSV or TSV, by the suffix."""
    separator = get_lexicon_separator(path)
    names = dict.fromkeys(name for entry in lexicon for name, _ in entry.attributes)
    extras = [
        name for name in names if re.fullmatch(r"[^\W\d][\w.]*", name) and normalize_column_name(name) not in _RESERVED
    ]
    used = {field for entry in lexicon for field, cell in _format_entry(entry, extras).items() if cell}
    fields = [field for field in (*_FIELDS, *_RARE_FIELDS, *extras) if field in used or field in _FIELDS[:2]]
    settings = dict(zip(_SETTINGS, map(_format_value, (lexicon.scale, lexicon.name, VERSION)), strict=True))
    encoding = "utf-8-sig" if separator == "," and not _is_ascii(lexicon) else "utf-8"  # Excel needs a byte-order mark
    with atomic_output(path) as partial, partial.open("w", encoding=encoding, newline="") as file:
        header = [*fields, *_SETTINGS]
        rows = [_format_entry(entry, extras) | settings for entry in lexicon] or [settings]
        cells = [[row.get(name, "") for name in header] for row in rows]
        write_delimited(file, header, [cells], separator, guard_formulas=True)


def _is_ascii(lexicon: Lexicon) -> bool:
    return all(entry.term.isascii() for entry in lexicon)


def _format_value(value: Any) -> str:
    if isinstance(value, str) or value is None:
        return _escape_text(value or "")
    return repr(float(value)).removesuffix(".0")


def _format_entry(entry: Entry, extras: list[str]) -> dict[str, str]:
    """Categories and attributes are written plainly, or as JSON where that would not read back the same."""
    cells = {
        field: _format_value(value) for field, value in entry._asdict().items() if not isinstance(value, tuple | bool)
    }
    cells.update(zip(EMOTIONS, map(_format_value, entry.emotions), strict=False))
    cells["inflect"] = "" if entry.inflect else "no"
    categories = "; ".join(entry.categories)
    is_plain = not categories.startswith('["') and _parse_categories(categories) == entry.categories
    cells["categories"] = _format_value(categories if is_plain else json.dumps(entry.categories))
    values = dict(entry.attributes)
    attributes = {name: _format_value(values[name]) for name in extras if name in values}
    if (
        _parse_attributes(dict(zip(attributes, escape_formulas([*attributes.values()]), strict=True)))
        != entry.attributes
    ):
        attributes = {"attributes": json.dumps(entry.attributes, default=float)}
    return cells | attributes
