"""Opinions and mentions as plain values, which outlive a Doc and can be pickled."""

from typing import NamedTuple


class TextRange(NamedTuple):
    """Character offsets into a text. `end` is exclusive."""

    start: int
    end: int


class OpinionRecord(NamedTuple):
    """What one holder says of one target. Each match without a target is an opinion of its own."""

    target: TextRange | None
    holder: TextRange | None  # None for the writer
    valence: float
    label: str  # "negative", "neutral" or "positive"
    emotions: dict[str, float]
    aspect: str | None  # the name in the user's list
    matches: tuple[TextRange, ...]
    match_indices: tuple[int, ...]  # into `Scores.matches` of the whole text
    sentence: TextRange  # the sentence of the first match


class AspectMention(NamedTuple):
    """An occurrence of a listed aspect or, without a list, of an opinion's target."""

    span: TextRange
    name: str  # the name in the user's list, or else the words in lower case
    key: str  # equal for "Room" and "rooms"
    is_listed: bool
    valence: float
    label: str  # "neutral" if nothing is said of it
    matches: tuple[TextRange, ...]
    sentence: TextRange
