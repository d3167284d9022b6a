"""Reading a user's table of labelled or rated texts."""

from collections.abc import Sequence
from math import isfinite, nan
from pathlib import Path
from typing import NamedTuple

from ..errors import AffectError
from ..lexicon.entry import EMOTIONS
from ..tables import Row, Table, normalize_column_name, read_table
from ..terminal import escape_control_characters
from .corpora import Item

type Scale = tuple[float, float]  # the labels that map to the valences -1 and 1

LABEL_COLUMNS = ("valence", "label", "sentiment", "polarity", "rating", "stars", "score")
EMOTION_COLUMN = "emotion"
NO_EMOTION_NAMES = ("none", "neutral")
DEFAULT_SCALES: tuple[Scale, ...] = ((0, 1), (1, 5), (1, 10))
VALENCES_BY_NAME = {
    **dict.fromkeys(("verynegative", "negative", "neg"), -1.0),
    **dict.fromkeys(("neutral", "neu"), 0.0),
    **dict.fromkeys(("verypositive", "positive", "pos"), 1.0),
}


class LabelledTable(NamedTuple):
    """The items of a labelled table, and how they were read."""

    items: list[Item]
    line_numbers: list[int]  # one for each item
    label_columns: list[str]
    scale: Scale | None  # None unless the labels are numbers
    skipped_row_count: int  # rows without a text or without any label

    @property
    def summary(self) -> str:
        """A message that lets the user verify the label columns and the scale."""
        columns = escape_control_characters(", ".join(self.label_columns))
        sentences = [f"Read {len(self.items):,} texts, labelled by {columns}."]
        if self.scale:
            sentences.append("{:g} is the most negative and {:g} the most positive.".format(*self.scale))
        if self.skipped_row_count:
            sentences.append(f"Skipped {self.skipped_row_count:,} without a text or a label.")
        return " ".join(sentences)


def read_labelled(
    path: str | Path,
    text_column: str = "text",
    label_column: str | None = None,
    scale: Scale | None = None,
    *,
    encoding: str | None = None,
    skip_rows: int | None = None,
) -> LabelledTable:
    """Read texts labelled with a class name or a number, an `emotion` column, or a column for each emotion.

    `scale` gives the most negative and the most positive number. It is inferred for -1..1 and DEFAULT_SCALES.
    """
    table = read_table(
        path,
        required=[text_column, label_column] if label_column else [text_column],
        optional=[*LABEL_COLUMNS, EMOTION_COLUMN, *EMOTIONS],
        encoding=encoding,
        skip_rows=skip_rows,
    )
    label_column = table.get_column(label_column) if label_column else _find_label_column(table)
    emotion_columns = [emotion for emotion in EMOTIONS if table.find_column(emotion)]
    if not emotion_columns and table.find_column(EMOTION_COLUMN):
        emotion_columns = [EMOTION_COLUMN]
    if label_column and normalize_column_name(label_column) in (EMOTION_COLUMN, *EMOTIONS):
        label_column = None
    if not (label_column or emotion_columns):
        raise AffectError(
            f"{table.source} has no label column ({', '.join(LABEL_COLUMNS)} or {EMOTION_COLUMN}). "
            f"Select one with --label-column. Its columns are {_quote_columns(table.columns)}."
        )
    all_rows = list(table)
    rows = [row for row in all_rows if row.get_text(text_column).strip()]
    valences, scale = _parse_valences(rows, label_column, scale) if label_column else ([None] * len(rows), None)
    items, line_numbers = [], []
    for row, valence in zip(rows, valences, strict=True):
        if (emotions := _parse_emotions(row, emotion_columns)) or valence is not None:
            items.append(Item(row.get_text(text_column), valence, emotions))
            line_numbers.append(row.line)
    if not items:
        raise AffectError(f"{table.source} has no row with both a text and a label.")
    label_columns = [*filter(None, [label_column]), *emotion_columns]
    return LabelledTable(items, line_numbers, label_columns, scale, len(all_rows) - len(items))


def _quote_columns(columns: Sequence[str]) -> str:
    """Join `columns` for an error message. `repr` escapes their control characters."""
    return ", ".join(repr(column[:40]) for column in columns[:100])


def _find_label_column(table: Table) -> str | None:
    columns = [column for column in map(table.find_column, LABEL_COLUMNS) if column]
    if len(columns) > 1:
        raise AffectError(
            f"{table.source} has several label columns: {_quote_columns(columns)}. Select one with --label-column."
        )
    return columns[0] if columns else None


def _parse_valences(rows: list[Row], column: str, scale: Scale | None) -> tuple[list[float | None], Scale | None]:
    """Return the valence of each row, and the scale that was applied if `column` holds numbers."""
    class_names = [normalize_column_name(row.get_text(column)) for row in rows]
    if next(filter(None, class_names), "").isalpha():
        return _parse_class_names(rows, class_names, column), None
    ratings = [row.get_number(column, thousands=False) for row in rows]
    defined_ratings = [rating for rating in ratings if rating is not None]
    if not defined_ratings:
        return ratings, None
    low, high = scale = scale or _infer_scale(min(defined_ratings), max(defined_ratings), column)
    if low == high or not isfinite(high - low):
        raise AffectError(f"--scale requires two different finite numbers, not {low:g} and {high:g}.")
    for row, rating in zip(rows, ratings, strict=True):
        if rating is not None and not min(scale) <= rating <= max(scale):
            raise AffectError(
                f"{row.location}, column {column!r}: {rating:g} is outside the scale {low:g} to {high:g}."
            )
    return [None if rating is None else 2 * (rating - low) / (high - low) - 1 for rating in ratings], scale


def _parse_class_names(rows: list[Row], class_names: list[str], column: str) -> list[float | None]:
    """Map `class_names` to valences. If any starts with "very", the plain polar names map to -0.5 and 0.5."""
    valences = dict(VALENCES_BY_NAME)
    if any(name.startswith("very") for name in class_names):
        valences |= {name: valence / 2 for name, valence in valences.items() if not name.startswith("very")}
    for row, name in zip(rows, class_names, strict=True):
        if name and name not in valences:
            raise AffectError(
                f"{row.location}, column {column!r}: {row.get_text(column)[:40]!r} is not negative, neutral or "
                "positive. Use those names or numbers in every row. "
                f"Emotion names belong in a column {EMOTION_COLUMN!r}."
            )
    return [valences.get(name) for name in class_names]


def _infer_scale(min_rating: float, max_rating: float, column: str) -> Scale:
    """Return -1..1 for signed ratings within it, or the default scale whose outer quarters the ratings reach."""
    if -1 <= min_rating < 0 and max_rating <= 1:
        return -1, 1
    for low, high in DEFAULT_SCALES:
        quarter = (high - low) / 4
        if low <= min_rating <= low + quarter and high - quarter <= max_rating <= high:
            return low, high
    raise AffectError(
        f"Cannot infer the scale of the column {column!r}, whose values range from {min_rating:g} to {max_rating:g}. "
        "Pass the most negative and the most positive number, as in --scale 1 5."
    )


def _parse_emotions(row: Row, columns: list[str]) -> tuple[float, ...] | None:
    """Return the emotion strengths of `row`: NaN for an emotion without a column, or None if all cells are blank."""
    if not any(row.get_text(column).strip() for column in columns):
        return None
    if columns == [EMOTION_COLUMN]:
        names = set(row.get_text(EMOTION_COLUMN).lower().translate(str.maketrans(",;|", "   ")).split())
        if unknown_names := names - {*EMOTIONS, *NO_EMOTION_NAMES}:
            raise AffectError(
                f"{row.location}: unknown emotion {min(unknown_names)!r}. Use {', '.join(EMOTIONS)} or none."
            )
        return tuple(float(emotion in names) for emotion in EMOTIONS)
    strengths = {emotion: row.get_number(emotion, thousands=False) or 0.0 for emotion in columns}
    for emotion, strength in strengths.items():
        if not 0 <= strength <= 1:
            raise AffectError(f"{row.location}: {emotion} must be from 0 to 1, not {strength:g}.")
    return tuple(strengths.get(emotion, nan) for emotion in EMOTIONS)
