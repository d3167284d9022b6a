"""Confidence intervals for proportions and for their differences."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import hypot, sqrt
from statistics import NormalDist

ALPHA = 0.05


def compute_critical_value(comparison_count: int = 1) -> float:
    """Return the two-sided z value for `ALPHA`, with the Bonferroni correction for `comparison_count` tests."""
    return NormalDist().inv_cdf(1 - ALPHA / (2 * max(comparison_count, 1)))


@dataclass(frozen=True)
class Estimate:
    """A value with its confidence interval."""

    value: float
    low: float
    high: float

    @property
    def margin(self) -> float:
        """The distance from 0 to the interval, which is 0 if the interval contains it."""
        return max(self.low, -self.high, 0.0)

    @property
    def is_significant(self) -> bool:
        """Whether the interval excludes 0."""
        return self.margin > 0


@dataclass(frozen=True)
class Proportion:
    """`count` out of `total`. It has a value only if `total` is positive."""

    count: int
    total: int

    @property
    def value(self) -> float:
        """The proportion, from 0 to 1."""
        return self.count / self.total

    def compute_interval(self, comparison_count: int = 1) -> Estimate:
        """Return the proportion with its Wilson score interval."""
        z = compute_critical_value(comparison_count)
        center = (self.count + z**2 / 2) / (self.total + z**2)
        radius = z * sqrt(self.count * (1 - self.value) + z**2 / 4) / (self.total + z**2)
        return Estimate(self.value, max(center - radius, 0.0), min(center + radius, 1.0))


def estimate_difference(before: Proportion, after: Proportion, comparison_count: int = 1) -> Estimate:
    """Return `after` minus `before`, with Newcombe's hybrid score interval."""
    first, second = before.compute_interval(comparison_count), after.compute_interval(comparison_count)
    value = second.value - first.value
    low = value - hypot(second.value - second.low, first.high - first.value)
    return Estimate(value, low, value + hypot(second.high - second.value, first.value - first.low))


def estimate_stratified_difference(strata: Iterable[tuple[Proportion, Proportion]]) -> Estimate:
    """Return the Mantel-Haenszel difference over one or more (before, after) `strata`.

    Each variance adds one success and one failure (Agresti & Caffo), so that a stratum of 0% or 100% has some.
    """
    total_weight = weighted_sum = variance = 0.0
    for before, after in strata:
        weight = before.total * after.total / (before.total + after.total)
        total_weight += weight
        weighted_sum += weight * (after.value - before.value)
        for proportion in (before, after):
            smoothed = (proportion.count + 1) / (proportion.total + 2)
            variance += weight**2 * smoothed * (1 - smoothed) / proportion.total
    value, radius = weighted_sum / total_weight, compute_critical_value() * sqrt(variance) / total_weight
    return Estimate(value, value - radius, value + radius)
