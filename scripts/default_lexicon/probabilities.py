"""Fits the table of weights behind `affect_probabilities`."""

from collections.abc import Sequence

import numpy as np
from sklearn.linear_model import LogisticRegression
from spacy.language import Language

from spacy_affect.engine.probabilities import FEATURE_NAMES
from spacy_affect.induction.match_table import generate_scores
from spacy_affect.induction.solving import build_targets
from spacy_affect.metrics import MIN_POLAR_VALENCE

from .corpora import FitCorpus

MAX_TEXTS = 5000  # of each corpus
# The weights are fitted on texts that the lexicon has seen, so they are tempered for those that it has not.
TEMPERATURE = 1.15


def fit_label_weights(nlp: Language, corpora: Sequence[FitCorpus]) -> str:
    """Return the table as TSV. Each corpus counts alike, and its classes nearly so."""
    features, labels, row_weights = [], [], []
    for corpus in (corpus for corpus in corpora if corpus.usage.calibrates):
        rows = np.flatnonzero(~np.isnan(corpus.valences))[:MAX_TEXTS]
        valences = corpus.valences[rows]
        features += [scores.compute_features() for scores in generate_scores(nlp, [corpus.texts[row] for row in rows])]
        labels.append(np.sign(valences) * (abs(valences) >= MIN_POLAR_VALENCE))
        row_weights.append(build_targets(labels[-1], balance=0.5).row_weights * MAX_TEXTS / len(rows))
    model = LogisticRegression(fit_intercept=False, max_iter=1000)
    negative, neutral, positive = model.fit(features, np.concatenate(labels), np.concatenate(row_weights)).coef_
    table = zip(FEATURE_NAMES, (negative - neutral) / TEMPERATURE, (positive - neutral) / TEMPERATURE, strict=True)
    return "feature\tnegative\tpositive\n" + "".join(f"{name}\t{a:.3f}\t{b:.3f}\n" for name, a, b in table)
