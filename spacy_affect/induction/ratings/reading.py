"""Reading profiles from a table of labelled texts, or from a table of counts in Potts's layout."""

import re
import warnings
from collections.abc import Iterable, Iterator, Sequence
from os import PathLike
from pathlib import Path
from typing import NamedTuple, Unpack

import numpy as np
from spacy.parts_of_speech import IDS as POS_IDS

from ...errors import AffectError
from ...lexicon.formats.lines import parse_part_of_speech
from ...tables import Row, Table, read_table
from ..corpus.counting import WorkerOptions
from ..corpus.polarity import TermKey
from ..corpus.shards import BLANK_ENGLISH
from .profiles import Category, Label, Profiles, build_profiles, count_profiles, register_category

COUNT_COLUMNS = ("Word", "Category", "Count", "Total")

type ProfileSource = Profiles | Iterable[tuple[str, Label]] | str | PathLike[str]

_PATTERN_SYNTAX = re.compile(r"[\[\]|]|\w\*(?:\s|$)")


class _CellKey(NamedTuple):
    cased_word: str  # "Bad" and "bad" have separate table rows, which are summed
    row: int
    column: int


class _CellCounts(NamedTuple):
    word_count: float
    total: float


def ensure_profiles(source: ProfileSource, *, numeric: bool, progress: bool = True) -> Profiles:
    """Return `source` if it is a `Profiles`. Otherwise read its path, or count its (text, label) pairs."""
    if isinstance(source, str | PathLike):
        return read_profiles(source, numeric=numeric, progress=progress)
    return source if isinstance(source, Profiles) else count_profiles(source, progress=progress)


def read_profiles(
    path: str | PathLike[str],
    *,
    numeric: bool = True,
    text_column: str = "text",
    columns: Sequence[str] = (),
    model: str = BLANK_ENGLISH,
    encoding: str | None = None,
    skip_rows: int | None = None,
    **options: Unpack[WorkerOptions],
) -> Profiles:
    """Read a table of counts (Word, Category, Count, Total and optionally Tag), or count a table of texts.

    numeric: whether the categories are ratings rather than reactions.
    columns: the label column, by default "rating" or "reaction"; or a column of vote counts per reaction.
    model, options: as for `Corpus`.
    encoding, skip_rows: the file's text encoding, and the number of rows to skip before its header.
    """
    label_columns = list(columns) or ["rating" if numeric else "reaction"]
    table = read_table(
        Path(path), optional=[*COUNT_COLUMNS, text_column, *label_columns], encoding=encoding, skip_rows=skip_rows
    )
    if not table.find_column(text_column) and (table.find_column("Word") or table.find_column("Count")):
        return _read_count_table(table, numeric, model)
    labelled = _read_labelled_texts(
        table, table.get_column(text_column), [*map(table.get_column, label_columns)], numeric
    )
    return count_profiles(labelled, model=model, **options)


def _read_labelled_texts(
    table: Table, text_column: str, label_columns: list[str], numeric: bool
) -> Iterator[tuple[str, Label]]:
    skipped_count = 0
    for row in table:
        if len(label_columns) > 1:
            yield row.get_text(text_column), {name.strip().lower(): _parse_count(row, name) for name in label_columns}
        elif (category := _parse_category(row, label_columns[0], numeric)) is not None:
            yield row.get_text(text_column), category
        else:
            skipped_count += bool(row.get_text(text_column).strip())
    if skipped_count:
        warnings.warn(f"Texts with an empty {label_columns[0]!r} column are skipped: {skipped_count:,}.", stacklevel=2)


def _read_count_table(table: Table, numeric: bool, model: str) -> Profiles:
    word_column, category_column, count_column, total_column = map(table.get_column, COUNT_COLUMNS)
    tag_column = table.find_column("Tag")
    word_rows: dict[TermKey, int] = {}
    category_columns: dict[Category, int] = {}
    cells: dict[_CellKey, _CellCounts] = {}
    for row in table:
        word, category = " ".join(row.get_text(word_column).split()), _parse_category(row, category_column, numeric)
        count, total = _parse_count(row, count_column), _parse_count(row, total_column)
        pos = parse_part_of_speech(row.get_text(tag_column).strip()) if tag_column else ""
        if not word or category is None:
            raise AffectError(f"{row.location}: the Word or the Category is empty.")
        if count > total:
            raise AffectError(f"{row.location}: the Count, {count:.0f}, exceeds the Total, {total:.0f}.")
        if pos not in POS_IDS:
            raise AffectError(f"{row.location}: unknown Tag {pos!r}. Use a, n, v and r, or ADJ, NOUN, VERB...")
        word_row = word_rows.setdefault(TermKey(word.lower(), pos), len(word_rows))
        key = _CellKey(word, word_row, register_category(category_columns, category))
        if key in cells:
            raise AffectError(f"{row.location}: duplicate row for the Word {word!r} and the Category {category}.")
        cells[key] = _CellCounts(count, total)
    if not cells:
        raise AffectError(f"{table.source} is empty: it has no rows of counts.")
    counts, totals = np.zeros((2, len(word_rows), len(category_columns)))
    for key, cell in cells.items():
        counts[key.row, key.column] += cell.word_count
        totals[key.row, key.column] = cell.total
    if patterns := [word_key for word_key in word_rows if _PATTERN_SYNTAX.search(word_key.term)]:
        message = f"Words that contain pattern syntax, such as {patterns[0].term!r}, are skipped: {len(patterns):,}."
        warnings.warn(message, stacklevel=2)
        counts[[word_rows[word_key] for word_key in patterns]] = 0
    totals = np.where(totals > 0, totals, totals.max(axis=0))
    return build_profiles(list(word_rows), list(category_columns), counts, totals, model)


def _parse_category(row: Row, column: str, numeric: bool) -> Category | None:
    return row.get_number(column) if numeric else row.get_text(column).strip().lower() or None


def _parse_count(row: Row, column: str) -> float:
    if (count := row.get_number(column) or 0.0) < 0:
        raise AffectError(f"{row.location}, column {column!r}: a count cannot be negative.")
    return count
