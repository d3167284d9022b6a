"""One entry of a lexicon."""

from collections.abc import Sequence
from math import isfinite
from numbers import Real
from typing import NamedTuple, Self

from ..errors import AffectError
from .terms import parse_term

EMOTIONS = ("anger", "disgust", "fear", "joy", "sadness", "surprise")
TOPIC_PREFIX = "topic:"
# The Universal POS tags, and spaCy's additions.
PARTS_OF_SPEECH = frozenset(
    ("", "ADJ", "ADP", "ADV", "AUX", "CCONJ", "CONJ", "DET", "EOL", "INTJ", "NOUN", "NUM", "PART", "PRON", "PROPN")
    + ("PUNCT", "SCONJ", "SPACE", "SYM", "VERB", "X")
)


class Entry(NamedTuple):
    """A term and its values. `valence`, `negated` and `rising` are on the lexicon's scale."""

    term: str
    valence: float = 0.0
    emotions: Sequence[float] = ()  # 0 to 1, in the order of EMOTIONS; empty for none
    categories: Sequence[str] = ()
    source: str = ""
    negated: float | None = None  # the valence under negation, where the rule would be wrong
    rising: float | None = None  # the valence of a rise in this quantity
    pos: str = ""  # a Universal POS tag; empty for any
    sense: str = ""  # distinguishes entries with the same term and part of speech
    degree: float | None = None  # makes the term a degree cue with this multiplier
    inflect: bool = True
    attributes: tuple[tuple[str, float | str], ...] = ()  # the source file's other fields

    @property
    def key(self) -> tuple[str, str, str]:
        """The normalized term, part of speech and sense. A later entry with the same key overrides this one."""
        return " ".join(self.term.lower().split()), self.pos, self.sense

    @property
    def topic(self) -> str:
        """For the sense "topic:NAME", NAME: the entry applies only near a cue of that class. Otherwise ""."""
        return self.sense.removeprefix(TOPIC_PREFIX) if self.sense.startswith(TOPIC_PREFIX) else ""

    @property
    def has_values(self) -> bool:
        """False if the entry only marks its term as neutral."""
        return bool(self.valence or self.emotions or self.categories or self.negated or self.rising)

    def check(self, scale: float) -> Self:
        """Raise an `AffectError` that names the first invalid field, for a lexicon on `scale`."""
        if not isinstance(self.term, str):
            raise AffectError(f"A term must be a string, not {self.term!r}.")
        parse_term(self.term)
        if not (type(self.inflect) is bool and isinstance(self.source, str) and isinstance(self.sense, str)):
            raise AffectError(f"The inflect of {self.term!r} must be a bool, and its source and sense strings.")
        self._check_number("valence", self.valence, -scale, scale)
        for name, value in (("negated", self.negated), ("rising", self.rising)):
            if value is not None:
                self._check_number(name, value, -scale, scale)
        if self.degree is not None:
            self._check_number("degree", self.degree, -10, 10)
        if self.emotions:
            if len(self.emotions) != len(EMOTIONS):
                raise AffectError(f"{self.term!r} needs a strength for each of {', '.join(EMOTIONS)}.")
            for name, strength in zip(EMOTIONS, self.emotions, strict=True):
                if strength != 0:
                    self._check_number(name, strength, 0, 1)
        if self.pos not in PARTS_OF_SPEECH:
            raise AffectError(f"{self.term!r} has the part of speech {self.pos!r}. Use NOUN, VERB, ADJ, ADV...")
        return self

    def _check_number(self, name: str, value: float, low: float, high: float) -> None:
        is_number = type(value) is float or (isinstance(value, Real) and not isinstance(value, bool))
        if not (is_number and isfinite(value) and low <= value <= high):
            raise AffectError(f"The {name} of {self.term!r} must be from {low:g} to {high:g}, not {value!r}.")


def build_emotion_strengths(**strengths: float) -> tuple[float, ...]:
    """Build `Entry.emotions` from strengths by name."""
    if unknown := strengths.keys() - EMOTIONS:
        raise AffectError(f"Unknown emotion {min(unknown)!r}. The emotions are {', '.join(EMOTIONS)}.")
    return tuple(strengths.get(name, 0.0) for name in EMOTIONS) if any(strengths.values()) else ()
