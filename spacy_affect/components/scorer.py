"""The scorer that `nlp.evaluate` and `spacy benchmark accuracy` call."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from math import isnan, nan

import numpy as np
from spacy.tokens import Doc
from spacy.training import Example
from spacy.util import registry

from .. import metrics
from ..errors import AffectError
from ..lexicon.entry import EMOTIONS

type Scores = dict[str, float | dict[str, dict[str, float]] | None]

MEASURES_BY_SCORE = {
    "affect_sign_accuracy": "sign accuracy",
    "affect_accuracy": "accuracy",
    "affect_macro_f": "macro F1",
    "affect_valence_r": "valence r",
    "affect_emotion_f": "emotion F1",
    "affect_emotion_r": "emotion r",
}
_METRICS = (metrics.score_sign, metrics.score_labels, metrics.score_correlation, metrics.score_emotions)


def read_predictions(docs: Iterable[Doc]) -> np.ndarray:
    """Read scored `docs` into an array of `metrics.AFFECT_DTYPE`."""
    has_probabilities = Doc.has_extension("affect_probabilities")
    rows = []
    for doc in docs:
        label, emotions = doc._.affect_label, doc._.affect_emotions
        confidence = doc._.affect_probabilities[label] if has_probabilities else nan
        strengths = [emotions[emotion] for emotion in EMOTIONS]
        rows.append((doc._.affect_valence, metrics.CLASS_VALENCES[label], doc._.affect_grade, confidence, strengths))
    return np.array(rows, metrics.AFFECT_DTYPE)


def _read_gold(reference: Doc) -> tuple[float | None, list[float]]:
    """Return the gold valence and emotion strengths of `reference`, from its `cats` or else its extensions."""
    cats = {name.lower(): float(score) for name, score in reference.cats.items()}
    class_scores = {name: cats[name] for name in metrics.CLASS_VALENCES if name in cats}
    valence = None
    if not class_scores and cats.keys().isdisjoint(EMOTIONS):
        with suppress(AffectError):  # an extension raises if the Doc is unscored and no value was assigned
            valence = reference._.affect_valence
        with suppress(AffectError):
            cats = reference._.affect_emotions or {}
    elif class_scores.keys() in ({"positive"}, {"negative"}):  # a binary textcat may have one label
        [(name, score)] = class_scores.items()
        valence = metrics.CLASS_VALENCES[name] * (2 * score - 1)
    elif class_scores:
        valence = class_scores.get("positive", 0) - class_scores.get("negative", 0)
    return valence, [cats.get(emotion, nan) for emotion in EMOTIONS]


def score_affect(examples: Iterable[Example], **kwargs: object) -> Scores:
    """Score predictions against each reference's `cats`, or else its `affect_valence` and `affect_emotions`.

    A score is None if no example has the gold labels that it requires.
    """
    examples = list(examples)
    gold = metrics.build_affect_array(_read_gold(example.reference) for example in examples)
    predicted = read_predictions(example.predicted for example in examples)
    measures = {
        name: value for metric in _METRICS for name, value in metric(gold, predicted).items() if not isnan(value)
    }
    emotion_scores = {
        emotion: {
            "p": measures[f"{emotion} precision"],
            "r": measures[f"{emotion} recall"],
            "f": measures[f"{emotion} F1"],
        }
        for emotion in EMOTIONS
        if f"{emotion} F1" in measures
    }
    scores: Scores = {key: measures.get(measure) for key, measure in MEASURES_BY_SCORE.items()}
    return scores | {"affect_emotion_per_type": emotion_scores or None}


@registry.scorers("spacy_affect.scorer.v1")
def make_scorer() -> Callable[..., Scores]:
    """Return `score_affect`, for use in a config."""
    return score_affect
