"""The General Inquirer: a row for each word sense and a column for each category."""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from ...errors import AffectError
from ...tables import Row, normalize_column_name, read_table
from ..entry import Entry
from ..lexicon import Lexicon
from .lines import build_line_error, find_file

_NOT_CATEGORIES = {"", "entry", "source", "othtags", "othrtags", "defined"}
_POS_TAGS = {"Noun": "NOUN", "SUPV": "VERB", "Modif": "ADJ", "LY": "ADV"}
_HEADWORD = re.compile(r"([^#>]+)(>?)(?:#(_?)(\d+))?")  # MYSELF>#1 and ALL#_10 stand beside MYSELF#1 and ALL#10
_FREQUENCY = re.compile(r"\|?\s*(\d{1,3})%")


def read_inquirer(path: Path, encoding: str | None = None) -> Lexicon:
    """Read the spreadsheet, or a CSV or TSV export of it."""
    table = read_table(find_file(path, "inq*"), required=("Entry", "Positiv", "Negativ"), encoding=encoding)
    categories = [name for name in table.columns if normalize_column_name(name) not in _NOT_CATEGORIES]
    tags = table.find_column("Othtags") or "Othrtags"
    entries: list[Entry] = []
    for row in table:
        if row.get_text("Positiv").strip().isdecimal() and not entries and not row.get_text("Entry").strip().isalpha():
            continue  # the augmented sheet counts each category under its header
        try:
            entries.append(_parse_entry(row, categories, row.get_text(tags).split()))
        except AffectError as error:
            raise AffectError(f"{row.location}: {error}") from None
    return Lexicon(_deduplicate_senses(entries), name="inquirer")


def _deduplicate_senses(entries: list[Entry]) -> Iterator[Entry]:
    """Give entries with equal keys, such as NOUN and Noun, distinct senses that contain their row index."""
    counts = Counter(entry.key for entry in entries)
    for index, entry in enumerate(entries, 1):
        yield entry._replace(sense=f"{entry.sense}@{index}") if counts[entry.key] > 1 else entry


def _parse_entry(row: Row, columns: list[str], tags: list[str]) -> Entry:
    headword = _HEADWORD.fullmatch(row.get_text("Entry").strip())
    if not headword:
        raise build_line_error(row.get_text("Entry"), "a word such as FINE or FINE#2")
    word, arrow, underscore, sense = headword.groups("")
    categories = tuple(name for name in columns if row[name] and row.get_text(name).strip())
    frequency = _FREQUENCY.match(row.get_text("Defined"))
    attributes: dict[str, float | str] = {"frequency": float(frequency[1])} if frequency else {}
    if tags:
        attributes["tags"] = " ".join(tags)
    entry = Entry(
        word.lower(),
        float(bool(row.get_text("Positiv").strip()) - bool(row.get_text("Negativ").strip())),
        categories=categories,
        source="inquirer",
        pos=next((_POS_TAGS[tag] for tag in tags if tag in _POS_TAGS), "") if sense else "",
        sense=sense + arrow + underscore,
        attributes=tuple(attributes.items()),
    )
    entry.check(1)
    return entry
