"""Intervals, against the worked examples of Newcombe (1998)."""

import pytest

from spacy_affect.reporting.intervals import Proportion, estimate_difference, estimate_stratified_difference


@pytest.mark.parametrize(("count", "total", "expected"), [(81, 263, (0.2553, 0.3662)), (0, 20, (0, 0.1611))])
def test_compute_interval_is_wilson_interval(count, total, expected):
    estimate = Proportion(count, total).compute_interval()
    assert (estimate.low, estimate.high) == pytest.approx(expected, abs=1e-4)


def test_estimate_difference_widens_with_comparison_count():
    before, after = Proportion(48, 80), Proportion(56, 70)
    estimate = estimate_difference(before, after)
    assert (estimate.value, estimate.low, estimate.high) == pytest.approx((0.2, 0.0524, 0.3339), abs=1e-4)
    assert estimate.is_significant
    assert not estimate_difference(before, after, comparison_count=20).is_significant


def test_estimate_stratified_difference_ignores_stratum_sizes():
    strata = [(Proportion(10, 100), Proportion(1, 10)), (Proportion(9, 10), Proportion(90, 100))]
    estimate = estimate_stratified_difference(strata)
    assert estimate.value == pytest.approx(0)
    assert not estimate.is_significant
