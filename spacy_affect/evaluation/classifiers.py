"""The sentence classifiers with which Velikovich et al. (2010) compare lexicons."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations, pairwise
from typing import NamedTuple

import numpy as np
lazy from sklearn.feature_extraction import DictVectorizer
lazy from sklearn.linear_model import LogisticRegression
lazy from sklearn.metrics import average_precision_score
lazy from sklearn.model_selection import StratifiedGroupKFold, cross_val_predict

from .. import metrics
from ..annotations.scores import read_scores
from ..engine.rules.keys import NEGATE
from ..errors import AffectError, require_extra
from ..lexicon.lexicon import Lexicon
from ..pipelines import load_pipeline
from .corpora import Item
from .results import Result, build_results
from .systems import System

FOLD_COUNT = 10
PURITY_DELTA = 1.0
MAX_FEATURE_COUNT = 3  # counts are clipped to this value in conjunction features

# A sentence's predicted label (-1, 0 or 1), and its scores for ranking as positive and as negative.
PREDICTION_DTYPE = np.dtype([("label", "f8"), ("positive", "f8"), ("negative", "f8")])


class SentenceFeatures(NamedTuple):
    """The features that one lexicon gives one sentence."""

    positive_count: int
    negative_count: int
    negator_count: int
    purity: float

    @property
    def vote_flip_label(self) -> int:
        """The sign of the count difference, reversed if `negator_count` is odd."""
        return int(np.sign(self.positive_count - self.negative_count)) * (-1) ** self.negator_count


def extract_features(texts: Sequence[str], lexicon: Lexicon) -> list[SentenceFeatures]:
    """Count each text's polar matches and negators. Purity divides valences by the lexicon's mean absolute valence."""
    mean_magnitude = metrics.compute_mean(abs(entry.valence) for entry in lexicon if entry.valence)
    features = []
    for doc in load_pipeline(lexicon=lexicon).pipe(texts):
        matches = [match for match in doc._.affect_evidence if match.prior]
        votes = [match.prior > 0 for match in matches if abs(match.prior) >= metrics.MIN_POLAR_VALENCE * lexicon.scale]
        scores = [match.prior / mean_magnitude * (-1 if match.span[0]._.affect_negated else 1) for match in matches]
        cues = read_scores(doc).analysis.cue_matches
        negators = {cue.start for cue in cues if cue.cue_class.rule == NEGATE}
        purity = sum(scores) / (PURITY_DELTA + sum(map(abs, scores)))
        features.append(SentenceFeatures(sum(votes), len(votes) - sum(votes), len(negators), purity))
    return features


def cross_validate_classifier(
    items: Sequence[Item], features_by_lexicon: Sequence[Sequence[SentenceFeatures]]
) -> np.ndarray:
    """Predict each labelled item with a maximum entropy model that was trained without the item's document.

    With one lexicon's features this is the contextual classifier, and with several it is the meta classifier.
    """
    require_extra("learn", "sklearn")
    labels = _get_gold_labels(items)
    labelled_indices = np.flatnonzero(~np.isnan(labels))
    starts_document = (not item.document or item.document != previous.document for previous, item in pairwise(items))
    document_ids = np.cumsum([0, *starts_document])
    classes = np.unique(labels[labelled_indices])
    if len(classes) < 2 or any(len(set(document_ids[labels == label])) < FOLD_COUNT for label in classes):
        raise AffectError(f"Cross-validation requires two or three classes, each in at least {FOLD_COUNT} documents.")

    def build_context_features(index: int) -> dict[str, float]:
        return {
            f"{lexicon_index} {offset} {name}": value
            for lexicon_index, features in enumerate(features_by_lexicon)
            for offset in (-1, 0, 1)
            if 0 <= index + offset < len(items) and document_ids[index + offset] == document_ids[index]
            for name, value in _expand_features(features[index + offset])
        }

    matrix = DictVectorizer(sparse=False).fit_transform(map(build_context_features, labelled_indices.tolist()))
    targets = labels[labelled_indices]
    folds = StratifiedGroupKFold(FOLD_COUNT).split(matrix, targets, document_ids[labelled_indices])
    probabilities = cross_val_predict(
        LogisticRegression(max_iter=1000), matrix, targets, cv=folds, method="predict_proba"
    )
    return _build_predictions(
        classes[probabilities.argmax(axis=1)], probabilities @ (classes == 1), probabilities @ (classes == -1)
    )


def _expand_features(features: SentenceFeatures) -> Iterator[tuple[str, float]]:
    """Yield each feature, then an indicator for each conjunction of two or three clipped counts."""
    values = features._asdict()
    yield from values.items()
    counts = [f"{name}={min(count, MAX_FEATURE_COUNT)}" for name, count in values.items() if name != "purity"]
    for size in (2, 3):
        yield from ((" ".join(conjunction), 1.0) for conjunction in combinations(counts, size))


def evaluate_classifiers(
    items: Sequence[Item],
    lexicons: Mapping[str, Lexicon],
    systems: Sequence[System] = (),
    name: str = "items",
    *,
    resamples: int = 1000,
) -> list[Result]:
    """Score each lexicon's classifiers, the meta classifier if there are several `lexicons`, and `systems`.

    `items` are sentences in document order. An unlabelled one only provides context.
    """
    texts, labels = [item.text for item in items], _get_gold_labels(items)
    is_labelled = ~np.isnan(labels)
    features_by_lexicon = {lexicon_name: extract_features(texts, lexicon) for lexicon_name, lexicon in lexicons.items()}
    predictions = {}
    for lexicon_name, features in features_by_lexicon.items():
        vote_labels = np.array([sentence.vote_flip_label for sentence in features])[is_labelled]
        purities = np.array([sentence.purity for sentence in features])[is_labelled]
        predictions[f"vote-flip and purity: {lexicon_name}"] = _build_predictions(vote_labels, purities, -purities)
        predictions[f"contextual: {lexicon_name}"] = cross_validate_classifier(items, [features])
    if len(lexicons) > 1:
        predictions["meta"] = cross_validate_classifier(items, list(features_by_lexicon.values()))
    for system in systems:
        affect = system.predict(texts)[is_labelled]
        predictions[system.name] = _build_predictions(affect["label"], affect["valence"], -affect["valence"])
    results = []
    for system_name, predicted in predictions.items():
        scores = metrics.bootstrap_metrics([_score_predictions], labels[is_labelled], predicted, resamples)
        results += build_results(name, system_name, scores)
    return results


def _score_predictions(gold_labels: np.ndarray, predicted: np.ndarray) -> dict[str, float]:
    measures = {"accuracy": float(np.mean(gold_labels == predicted["label"]))}
    for class_name in ("positive", "negative"):
        label = metrics.CLASS_VALENCES[class_name]
        is_gold = gold_labels == label
        scores = metrics.compute_precision_recall_f1(is_gold, predicted["label"] == label)
        measures[f"{class_name} precision"], measures[f"{class_name} recall"] = scores.precision, scores.recall
        measures[f"{class_name} AP"] = average_precision_score(is_gold, predicted[class_name]) if is_gold.any() else 0.0
    return measures


def _get_gold_labels(items: Sequence[Item]) -> np.ndarray:
    return metrics.build_affect_array((item.valence, None) for item in items)["label"]


def _build_predictions(labels: np.ndarray, positive_scores: np.ndarray, negative_scores: np.ndarray) -> np.ndarray:
    return np.array(list(zip(labels, positive_scores, negative_scores, strict=True)), PREDICTION_DTYPE)
