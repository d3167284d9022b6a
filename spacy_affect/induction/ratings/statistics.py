"""The expected rating and the logistic regression of each word's rating profile."""

from typing import NamedTuple

import numpy as np
lazy from scipy.special import expit, stdtr

from ...errors import AffectError, require_extra
from .profiles import Profiles

MAX_NEWTON_STEPS = 100
CONVERGENCE_TOLERANCE = 1e-9


class LogisticFit(NamedTuple):
    """Per word, the log-odds of its occurrence as a linear function of the rating. Each field is a lexicon column."""

    intercept: np.ndarray
    slope: np.ndarray
    error: np.ndarray  # the standard error of the slope
    t: np.ndarray
    p: np.ndarray


def get_rating_levels(profiles: Profiles) -> np.ndarray:
    """Return the categories of `profiles` as floats. Raise an AffectError unless they are at least two numbers."""
    if names := [category for category in profiles.categories if isinstance(category, str)]:
        raise AffectError(f"Ratings must be numbers, not {names[0]!r}. For named categories, induce from reactions.")
    if len(profiles.categories) < 2:
        raise AffectError(f"There is a single rating level, {profiles.categories[0]:g}. At least two are required.")
    return np.array(profiles.categories, float)


def expected_rating(profiles: Profiles) -> np.ndarray:
    """Return each word's mean rating under `profiles.pr`, minus the mean level. A uniform profile gives 0."""
    levels = get_rating_levels(profiles)
    return profiles.pr @ (levels - levels.mean())


def logistic_fit(profiles: Profiles) -> LogisticFit:
    """Fit a quasi-binomial regression for all words at once. Ratings are not centred, as in Potts's table.

    The dispersion is at least 1. With two levels it cannot be estimated, so it is 1 and the test is a z-test.
    """
    require_extra("learn", "scipy")
    levels, counts, totals = get_rating_levels(profiles), profiles.counts, profiles.totals
    centred_levels = levels - levels.mean()
    # A separable word has no finite slope, so it gets a mean pseudo-count of 0.5 per level.
    is_separable = ~(counts[:, 1:].any(axis=1) & counts[:, :-1].any(axis=1) & (counts < totals).all(axis=1))
    pseudo_counts = np.reshape(is_separable, (-1, 1)) * totals / totals.mean(axis=1, keepdims=True) / 2
    counts, totals = counts + pseudo_counts, totals + 2 * pseudo_counts

    intercept = np.log(counts.sum(axis=1) / (totals - counts).sum(axis=1))  # at the mean level
    slope = np.zeros_like(intercept)
    for _ in range(MAX_NEWTON_STEPS):
        rates = expit(intercept[:, None] + slope[:, None] * centred_levels)
        residuals, variances = counts - totals * rates, np.maximum(totals * rates * (1 - rates), 1e-100)
        weighted_mean = variances @ centred_levels / variances.sum(axis=1)
        information = (variances * (centred_levels - weighted_mean[:, None]) ** 2).sum(axis=1)
        slope_step = (residuals @ centred_levels - weighted_mean * residuals.sum(axis=1)) / information
        intercept_step = residuals.sum(axis=1) / variances.sum(axis=1) - weighted_mean * slope_step
        step_size = abs(intercept_step) + abs(slope_step) * abs(centred_levels).max()
        if step_size.max() < CONVERGENCE_TOLERANCE:
            break
        damping = np.maximum(step_size / 2, 1)  # an undamped step can diverge
        intercept, slope = intercept + intercept_step / damping, slope + slope_step / damping

    degrees_of_freedom = len(levels) - 2
    chi_squared = (residuals**2 / variances).sum(axis=1)
    dispersion = np.maximum(chi_squared / degrees_of_freedom, 1) if degrees_of_freedom else 1
    error = np.sqrt(dispersion / information)
    p_values = 2 * stdtr(degrees_of_freedom or np.inf, -abs(slope / error))
    return LogisticFit(intercept - slope * levels.mean(), slope, error, slope / error, p_values)
