"""Calibrated label probabilities: a multinomial logistic regression on a few named features of the scores."""

from math import exp, log, sqrt
from typing import Final

LABELS: Final = ("negative", "neutral", "positive")
FEATURE_NAMES: Final = ("bias", "valence", "root_valence", "magnitude", "opposed_mass", "no_evidence", "log_length")


def compute_features(valence: float, opposed_mass: float, word_count: int) -> list[float]:
    """Return the values of `FEATURE_NAMES`. `opposed_mass` is the size of the weaker side's contributions."""
    root = sqrt(abs(valence))
    no_evidence = 0.0 if valence or opposed_mass else 1.0
    length = log(1.0 + min(word_count, 100))
    return [1.0, valence, -root if valence < 0 else root, abs(valence), opposed_mass, no_evidence, length]


def compute_probabilities(
    features: list[float], negative_weights: list[float], positive_weights: list[float]
) -> tuple[float, float, float]:
    """Return the probabilities of `LABELS`. The weights give each polar label's log-odds against neutral."""
    negative = positive = 0.0
    for index, weight in enumerate(negative_weights):
        negative += weight * features[index]
        positive += positive_weights[index] * features[index]
    negative, positive = exp(negative), exp(positive)
    total = negative + 1.0 + positive
    return negative / total, 1.0 / total, positive / total
