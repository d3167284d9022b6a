"""The records that the corpus readers return."""

from typing import NamedTuple


class Item(NamedTuple):
    """A text and its gold labels."""

    text: str
    valence: float | None = None  # -1 to 1
    emotions: tuple[float, ...] | None = None  # 0 to 1, in the order of EMOTIONS
    document: str = ""  # identifier of the review or tree that contains the text


class CharacterSpan(NamedTuple):
    """Character offsets into a text. `end` is exclusive."""

    start: int
    end: int


class GoldOpinion(NamedTuple):
    """A gold sentiment label for one target."""

    target: CharacterSpan | None  # None for an implicit target
    label: str  # "negative", "neutral" or "positive"
    expression: CharacterSpan | None = None  # the opinion words, in corpora that annotate them


class OpinionItem(NamedTuple):
    """A text and its gold opinions. A target has one opinion for each of its expressions."""

    text: str
    opinions: tuple[GoldOpinion, ...]


class AirlineTweet(NamedTuple):
    """A tweet to an airline, with the gold reason for a negative label."""

    text: str
    label: str  # "negative", "neutral" or "positive"
    reason: str | None  # such as "Late Flight"
    airline: str
    created: str  # month/day/year hour:minute
