"""The range of a lexicon's valences."""

import re
import warnings
from collections.abc import Sequence
from math import isfinite
from typing import NamedTuple, Self

from ..errors import AffectError
from ..tables import parse_number

COMMON_LIMITS = (1, 2, 3, 4, 5, 10, 100)
OUTLIER_RATIO = 5  # a valence this many times the others' scale is probably a typo: 75 for .75
LARGE_TABLE_SIZE = 50  # with this many entries, a signed lexicon would have a negative one

ScaleLike = float | str | Sequence[float]


class Scale(NamedTuple):
    """A valence range. Its midpoint is neutral: 5 on 1..9."""

    low: float
    high: float

    @classmethod
    def parse(cls, scale: ScaleLike) -> Self:
        """Read 5 (for -5..5), "1..9" or (1, 9)."""
        ends = re.split(r"\.\.| to ", scale) if isinstance(scale, str) else scale
        numbers = [parse_number(end) for end in (ends if isinstance(ends, Sequence) else [ends])]
        if len(numbers) == 1:
            numbers.insert(0, -numbers[0])
        if len(numbers) != 2 or numbers[0] >= numbers[1] or not isfinite(sum(numbers)):
            raise AffectError(f"A scale is a limit, such as 5, or a range, such as 1..9, not {scale!r}.")
        return cls(*numbers)

    @classmethod
    def infer_from_valences(cls, valences: Sequence[float], source: str) -> Self:
        """Return the smallest common symmetric scale that contains `valences`."""
        if len(set(valences)) > 2 and min(valences) >= 0:
            message = (
                f"{source} has no negative valence. If it is on a scale such as 0..1 or 1..9, say so with "
                "--scale, scale= or a column 'scale'. If 0 is neutral, give the upper limit alone."
            )
            if len(valences) >= LARGE_TABLE_SIZE:
                raise AffectError(message)
            warnings.warn(message, stacklevel=2)
        *_, second, largest = sorted([0.0, 0.0, *map(abs, valences)])
        limit = _round_up_limit(largest)
        if second and largest > OUTLIER_RATIO * _round_up_limit(second):
            warnings.warn(
                f"{source} has one valence of size {largest:g} and no other above {second:g}, so the others will "
                "count for little. Correct it, or give the scale.",
                stacklevel=2,
            )
        return cls(-limit, limit)

    @property
    def limit(self) -> float:
        """The `Lexicon.scale` of the centred values."""
        return self.high / 2 - self.low / 2

    def center(self, value: float) -> float:
        """Return `value` relative to the midpoint."""
        if not self.low <= value <= self.high:
            raise AffectError(f"{value:g} is outside the scale {self.low:g}..{self.high:g}.")
        if self.low == -self.high:
            return value
        return max(-self.limit, min(self.limit, round(value - (self.low + self.high) / 2, 12)))


def _round_up_limit(size: float) -> float:
    return next((limit for limit in COMMON_LIMITS if size <= limit), size)
