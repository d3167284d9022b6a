"""Fits the shares of matches toward a given Span, together with the values of context words."""

from collections import Counter

import numpy
from scipy.special import expit

from spacy_affect.opinions.core.targeted import MIN_TOTAL
from spacy_affect.opinions.docs import build_doc_opinions

from .examples import Example
from .optimization import FeatureMatrix, Vector, Weights, minimize_objective, select_weights
from .targets import list_gold_targets

# The labels follow an ordinal logistic model of the sum of the terms. A margin widens a corpus's cut points beyond the
# threshold in use. That makes "neutral" rarer, which balances the F1 of the three labels where they are noisy.
SLOPE = 3.0
MARGINS = {"newsmtsc_train": 0.25}
SHARE_PENALTIES = 0.5, 2.0  # L1 and L2
CONTEXT_PENALTIES = 0.8, 6.0
MIN_SHARE_COUNT = 10
MIN_CONTEXT_COUNT = 6


class ShareProblem:
    """The terms toward each gold target of `examples`, as matrices."""

    def __init__(self, examples: list[Example]) -> None:
        share_matrix, context_matrix = FeatureMatrix(), FeatureMatrix()
        base_values, factors, target_indices = [], [], []
        self._labels: list[tuple[str, int]] = []  # each target's corpus and sign
        for example in examples:
            scorer = build_doc_opinions(example.doc).get_targeted_scorer()
            gold = list_gold_targets(example)
            for start, end, sign in sorted({(g.target.start, g.target.end, g.sign) for g in gold if g.target}):
                for term in scorer.list_terms(start, end):
                    share_matrix.record_row(scorer.share_features, scorer.score_share, term)
                    context_matrix.record_row(scorer.context_features, scorer.score_context, term)
                    base_values.append(term.base_value)
                    factors.append(term.factor)
                    target_indices.append(len(self._labels))
                self._labels.append((example.corpus, sign))
        self._share_rows, self._share_features = share_matrix.build(MIN_SHARE_COUNT)
        self._context_rows, self._context_features = context_matrix.build(MIN_CONTEXT_COUNT)
        self._base_values, self._factors, self._target_indices = map(
            numpy.array, (base_values, factors, target_indices)
        )

    def fit(self, corpus_weights: dict[str, float]) -> tuple[Weights, Weights]:
        """Return the weights of the shares, and those of the context."""
        signs = numpy.array([sign for _, sign in self._labels])
        importance = _balance_labels(self._labels, corpus_weights)
        cut_points = numpy.array([MIN_TOTAL + MARGINS.get(corpus, 0.0) for corpus, _ in self._labels])
        upper = numpy.select([signs < 0, signs == 0], [-cut_points, cut_points], numpy.inf)
        lower = numpy.select([signs > 0, signs == 0], [cut_points, -cut_points], -numpy.inf)
        share_count, context_count = len(self._share_features), len(self._context_features)

        def compute_loss(weights: Vector) -> tuple[float, Vector]:
            shares = expit(self._share_rows @ weights[:share_count])
            values = self._base_values + self._factors * (self._context_rows @ weights[share_count:])
            totals = numpy.bincount(self._target_indices, shares * values, minlength=len(signs))
            below_upper, below_lower = expit(SLOPE * (upper - totals)), expit(SLOPE * (lower - totals))
            errors = (importance * SLOPE * (1 - below_upper - below_lower))[self._target_indices] * shares
            gradients = (
                self._share_rows.T @ (errors * values * (1 - shares)),
                self._context_rows.T @ (errors * self._factors),
            )
            return -importance @ numpy.log(below_upper - below_lower + 1e-12), numpy.concatenate(gradients)

        l1_penalty, l2_penalty = numpy.repeat([SHARE_PENALTIES, CONTEXT_PENALTIES], [share_count, context_count], 0).T
        weights = minimize_objective(compute_loss, share_count + context_count, l1_penalty, l2_penalty)
        return (
            select_weights(self._share_features, weights[:share_count]),
            select_weights(self._context_features, weights[share_count:]),
        )


def _balance_labels(labels: list[tuple[str, int]], corpus_weights: dict[str, float]) -> Vector:
    """Return each target's weight: its corpus's, times the inverse square root of its sign's share of that corpus."""
    counts, totals = Counter(labels), Counter(corpus for corpus, _ in labels)
    return numpy.array(
        [corpus_weights[corpus] * (totals[corpus] / 3 / counts[corpus, sign]) ** 0.5 for corpus, sign in labels]
    )
