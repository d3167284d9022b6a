"""Fits the valences, each within a range around its label."""

from collections.abc import Sequence

import numpy as np

from spacy_affect import Entry
from spacy_affect.induction.match_table import MatchTable, get_weights
from spacy_affect.induction.solving import Bounds, ValenceParameters, ValenceTargets, build_targets, fit_valences

from .corpora import FitCorpus

DEFAULT_L2_PENALTY = 50.0
L2_PENALTIES = {"en": 25.0}  # more data allows a weaker prior
CLASS_BALANCE = 0.8
LABEL_NOISES = {"en": 0.1}  # it did not help on the other languages' tune sets
MIN_KEPT_SHARE = 0.7  # of a label's size: in film reviews, "war" and "murder" would otherwise become neutral
MAX_GROWTH = 0.3
MIN_WEIGHT = 0.04  # so that a faint entry still decides the sign of a text without other evidence


def join_targets(corpora: Sequence[FitCorpus]) -> ValenceTargets:
    """Return the targets of all `corpora`, in order."""
    parts = [build_targets(corpus.valences, CLASS_BALANCE) for corpus in corpora]
    return ValenceTargets(
        np.concatenate([part.positive for part in parts]),
        np.concatenate([part.negative for part in parts]),
        np.concatenate(
            [part.row_weights * corpus.usage.valence_weight for part, corpus in zip(parts, corpora, strict=True)]
        ),
        np.repeat(range(len(corpora)), [len(corpus.texts) for corpus in corpora]),
    )


def fit_default_valences(
    language: str,
    entries: Sequence[Entry],
    table: MatchTable,
    targets: ValenceTargets,
    threshold: float,
    dilution: float,
    factor_bounds: Bounds | None = None,
) -> ValenceParameters:
    """Fit the weights of `entries`. Each keeps the sign of its label, and a label of 0 stays."""
    labels = get_weights(entries)
    sizes = abs(labels)
    low, high = (
        np.maximum(MIN_KEPT_SHARE * sizes - 0.05, sizes.clip(0, MIN_WEIGHT)),
        np.minimum(sizes + MAX_GROWTH, 3 * sizes).clip(0, 1),
    )
    bounds = np.where(labels < 0, -high, low), np.where(labels < 0, -low, high)
    prior = ValenceParameters(labels, np.zeros(len(table.factor_keys)), dilution)
    fitted = fit_valences(
        table,
        targets,
        prior,
        bounds,
        L2_PENALTIES.get(language, DEFAULT_L2_PENALTY),
        threshold,
        label_noise=LABEL_NOISES.get(language, 0.0),
        fits_slopes=True,
        factor_bounds=factor_bounds,
    )
    return ValenceParameters(fitted.weights.round(2), fitted.factor_logs, fitted.dilution)
