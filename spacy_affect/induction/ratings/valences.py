"""Lexicons from star ratings, by the expected rating or the logistic fit (Potts 2011)."""

from dataclasses import replace

import numpy as np

from ...errors import AffectError
from ...lexicon.entry import Entry
from ...lexicon.lexicon import Lexicon
from ..entries import build_sorted_lexicon
from ..validation import validate_range, validate_settings
from .profiles import Profiles
from .reading import ProfileSource, ensure_profiles
from .statistics import expected_rating, get_rating_levels, logistic_fit

SOURCE_NAME = "ratings"
SCORE_NAMES = ("expected", "slope")


def induce_from_ratings(
    source: ProfileSource,
    *,
    score: str = "expected",
    significance: float | None = None,
    min_count: int = 5,
    min_valence: float = 0.1,
    smoothing: float = 20.0,
    progress: bool = True,
) -> Lexicon:
    """Induce valences from (text, rating) pairs, `Profiles` or a table's path. Attributes hold the statistics.

    score: "expected" is the expected rating divided by half the rating range.
        "slope" is the tanh of the increase in log-odds over half the rating range.
    significance: the maximum p-value of a word's slope. The default is 0.05 for "slope", and 1 otherwise.
    min_count, min_valence: the minimum frequency and valence magnitude of a word.
    smoothing: for "expected", a pseudo-count at the word's overall rate, which shrinks rare words towards 0.
    """
    if score not in SCORE_NAMES:
        raise AffectError(f"Unknown score {score!r}. The scores are {' and '.join(SCORE_NAMES)}.")
    if significance is None:
        significance = 0.05 if score == "slope" else 1.0
    validate_range("significance", significance, 0.0, 1.0)
    validate_range("min_valence", min_valence, 0.0, 1.0)
    validate_settings(min_count=min_count, smoothing=smoothing)
    profiles = ensure_profiles(source, numeric=True, progress=progress)
    levels = get_rating_levels(profiles)
    profiles = profiles.select_content_words(min_count)
    fit, half_range = logistic_fit(profiles), abs(levels - levels.mean()).max()
    if score == "slope":
        valences = np.tanh(fit.slope * half_range)
    else:
        valences = expected_rating(_smooth_profiles(profiles, smoothing)) / half_range
    statistics = {"expected_rating": expected_rating(profiles), **fit._asdict()}
    statistics |= {f"pr_{level:g}": column for level, column in zip(levels, profiles.pr.T, strict=True)}
    entries = []
    for row in np.flatnonzero((abs(valences) >= min_valence) & (fit.p <= significance)).tolist():
        word, pos = profiles.words[row]
        rounded = ((name, float(f"{values[row]:.6g}")) for name, values in statistics.items())
        attributes = ("count", float(profiles.counts[row].sum())), *rounded
        valence = round(float(valences[row]), 4)
        entries.append(Entry(word, valence, source=SOURCE_NAME, pos=pos, inflect=bool(pos), attributes=attributes))
    if not entries:
        raise AffectError(
            f"No word reaches min_valence={min_valence:g} at significance={significance:g}. "
            "Add texts, decrease min_valence or increase significance."
        )
    return build_sorted_lexicon(entries, SOURCE_NAME)


def _smooth_profiles(profiles: Profiles, pseudo_count: float) -> Profiles:
    """Divide `pseudo_count` equally among the levels, so that a level with few texts cannot dominate the mean."""
    rates = profiles.counts.sum(axis=1, keepdims=True) / profiles.totals.sum(axis=1, keepdims=True)
    per_level = pseudo_count / len(profiles.categories)
    return replace(profiles, counts=profiles.counts + per_level, totals=profiles.totals + per_level / rates)
