"""Range validation of the induction methods' numeric settings."""

from numbers import Integral, Real
from typing import NamedTuple

from ..errors import AffectError


class Bounds(NamedTuple):
    """An inclusive range. Integer bounds require an integer value."""

    minimum: float
    maximum: float


# The settings that have the same range in every method that validates them by name.
SETTING_BOUNDS = {
    "size": Bounds(1, 10**9),
    "min_count": Bounds(1, 10**9),
    "window": Bounds(1, 100),
    "candidates": Bounds(2, 200_000),  # comparing all pairs takes quadratic time
    "neighbours": Bounds(1, 200),
    "max_words": Bounds(1, 10),
    "steps": Bounds(1, 100),
    "beta": Bounds(0.0, 1000.0),
    "gamma": Bounds(0.0, 1e6),
    "rounds": Bounds(1, 100_000),
    "strength": Bounds(-1000.0, 1000.0),
    "spread": Bounds(0.0, 1e9),
    "peak": Bounds(0.0, 3.0),  # the maximum z-score of one value among ten
    "share": Bounds(0.5, 0.99),
    "parses": Bounds(1, 1000),
    "sentences": Bounds(0, 100),
    "threshold": Bounds(0.5, 1.0),
    "senses": Bounds(1, 100),
    "smoothing": Bounds(0.0, 1e6),
}


def validate_range(name: str, value: object, minimum: float, maximum: float) -> None:
    """Raise an AffectError unless `value` is from `minimum` to `maximum`, and an integer if `minimum` is one."""
    number_type, description = (Integral, "an integer") if isinstance(minimum, int) else (Real, "a number")
    if not (isinstance(value, number_type) and minimum <= value <= maximum):  # type: ignore[operator]
        raise AffectError(f"{name} must be {description} from {minimum:,} to {maximum:,}, not {value!r}.")


def validate_settings(**settings: object) -> None:
    """Validate each setting against `SETTING_BOUNDS`. Only `beta` may be None."""
    for name, value in settings.items():
        if value is not None or name != "beta":
            validate_range(name, value, *SETTING_BOUNDS[name])
