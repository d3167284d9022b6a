"""The induction methods that learn from ratings and reactions (Potts 2011)."""

from .profiles import Profiles
from .statistics import expected_rating, get_rating_levels, logistic_fit

__all__ = ["Profiles", "expected_rating", "logistic_fit", "get_rating_levels"]
