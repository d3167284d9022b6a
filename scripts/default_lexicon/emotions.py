"""Fits the emotion strengths. Only an event gains emotions that its label lacks."""

import re
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from scipy import optimize, sparse, special

from spacy_affect import EMOTIONS, Entry
from spacy_affect.induction.match_table import get_strengths
from spacy_affect.induction.solving import fit_strengths
from spacy_affect.lexicon.wordnet import load_wordnet
from spacy_affect.metrics import PRESENCE_THRESHOLD, compute_precision_recall_f1

from .corpora import FitCorpus
from .entries import LEXICON_DIRECTORY

BLEND = 0.6  # the share of an event's prior that mixes all its labels
L2_PENALTY = 12.0
MAX_GROWTH = 0.5
NAMING_STRENGTH = 0.75  # an entry this strong names its emotion
MIN_EVENT_VALENCE = 0.05
MIN_STRENGTH = 0.06  # a smaller strength becomes 0
GAINS = np.arange(1.0, 1.55, 0.05)


def fit_emotions(
    entries: Sequence[Entry], matrix: sparse.csr_array, corpora: Sequence[FitCorpus], language: str
) -> np.ndarray:
    """Return a row of strengths for each of `entries`. `matrix` has a row for each text of `corpora`."""
    labels, is_event = get_strengths(entries), _find_events(entries, language)[:, None]
    gold = np.vstack([corpus.strengths for corpus in corpora])
    corpus_indices = np.repeat(range(len(corpora)), [len(corpus.texts) for corpus in corpora])
    row_weights = np.array([corpus.usage.emotion_weight for corpus in corpora])[corpus_indices]
    graded_rows = np.flatnonzero(np.array([corpus.usage.is_graded for corpus in corpora])[corpus_indices])
    prior = labels
    if len(graded_rows):
        blended = (1 - BLEND) * labels + BLEND * _blend_labels(entries, matrix[graded_rows], gold[graded_rows])
        prior = np.where(is_event, blended.clip(0, 1), labels)
    high = np.where(is_event | (labels > 0), prior + MAX_GROWTH, 0).clip(0, 1)
    low = np.where(labels >= NAMING_STRENGTH, NAMING_STRENGTH - 0.15, 0.3 * labels)
    strengths = prior.copy()
    for index in range(len(EMOTIONS)):
        rows = np.flatnonzero(~np.isnan(gold[:, index]) & (row_weights > 0))
        targets = gold[rows, index], row_weights[rows], corpus_indices[rows]
        strengths[:, index] = _fit_emotion(matrix[rows], *targets, prior[:, index], (low[:, index], high[:, index]))
    strengths = np.where(strengths < MIN_STRENGTH, 0.0, strengths)
    # The first graded corpus has people's labels, so it sets the scale.
    scale_rows = graded_rows[corpus_indices[graded_rows] == corpus_indices[graded_rows[:1]]]
    gain = _choose_gain(matrix[scale_rows], strengths, gold[scale_rows]) if len(scale_rows) else 1.0
    return (gain * strengths).clip(0, 1).round(2)


def _find_events(entries: Sequence[Entry], language: str) -> np.ndarray:
    """An event has a valence or an emotion, and is neither an emotion's name, an adjective, an emoji nor courtesy."""
    path = Path(LEXICON_DIRECTORY, language, "courtesy.txt")
    courtesy = set(path.read_text(encoding="utf-8").split()) if path.exists() else set()
    adjectives = (
        set(load_wordnet().all_lemma_names("a")) - set(load_wordnet().all_lemma_names("v"))
        if language == "en"
        else set()
    )
    return np.array(
        [
            (abs(entry.valence) >= MIN_EVENT_VALENCE or bool(entry.emotions))
            and max(entry.emotions, default=0) < NAMING_STRENGTH
            and entry.term[0].isalpha()
            and not (entry.term in adjectives and not entry.term.endswith("ed"))
            and courtesy.isdisjoint(re.split(r"[ |]", entry.term))
            for entry in entries
        ]
    )


def _blend_labels(entries: Sequence[Entry], matrix: sparse.csr_array, gold: np.ndarray) -> np.ndarray:
    """Predict each strength from all of an entry's labels, as readers report it: what disgusts also angers."""
    valences = np.array([entry.valence for entry in entries])
    features = np.column_stack([get_strengths(entries), valences.clip(0), (-valences).clip(0)])
    scores = matrix @ features
    mixes = np.column_stack([optimize.nnls(scores - scores.mean(0), column - column.mean())[0] for column in gold.T])
    return features @ (mixes / mixes.sum(0))


def _fit_emotion(
    matrix: sparse.csr_array,
    gold: np.ndarray,
    row_weights: np.ndarray,
    corpus_indices: np.ndarray,
    prior: np.ndarray,
    bounds: tuple[np.ndarray, np.ndarray],
) -> np.ndarray:
    """Each corpus has its own logistic curve from score to label, since some are graded and others binary."""
    slopes, intercepts, prior_scores = np.zeros(len(gold)), np.zeros(len(gold)), matrix @ prior
    for corpus_index in np.unique(corpus_indices):
        rows = corpus_indices == corpus_index
        slopes[rows], intercepts[rows] = _fit_curve(prior_scores[rows], gold[rows])

    def compute_loss(scores: np.ndarray) -> tuple[float, np.ndarray]:
        logits = slopes * scores + intercepts
        loss = row_weights @ (np.logaddexp(0, logits) - gold * logits)
        return loss, row_weights * (special.expit(logits) - gold) * slopes

    return fit_strengths(matrix, compute_loss, prior, bounds, L2_PENALTY)


def _fit_curve(scores: np.ndarray, gold: np.ndarray) -> np.ndarray:
    def compute_loss(line: np.ndarray) -> float:
        logits = line[0] * scores + line[1]
        return float(np.mean(np.logaddexp(0, logits) - gold * logits))

    return optimize.minimize(compute_loss, [3.0, -2.0]).x


def _choose_gain(matrix: sparse.csr_array, strengths: np.ndarray, gold: np.ndarray) -> float:
    """Return the one factor on all strengths under which a score above 0.5 best predicts a present emotion."""

    def compute_total_f1(gain: float) -> float:
        predicted = matrix @ (gain * strengths).clip(0, 1) > PRESENCE_THRESHOLD
        pairs = zip(gold.T > PRESENCE_THRESHOLD, predicted.T, strict=True)
        return sum(compute_precision_recall_f1(*pair)[2] for pair in pairs)

    return max(GAINS, key=compute_total_f1)
