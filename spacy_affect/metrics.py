"""Metrics that compare gold and predicted affect, and their bootstrap intervals. They need only NumPy."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from math import isnan, nan
from typing import NamedTuple

import numpy as np

from .lexicon.entry import EMOTIONS

CLASS_VALENCES = {"negative": -1.0, "neutral": 0.0, "positive": 1.0}
MIN_POLAR_VALENCE = 0.2  # the minimum absolute gold valence of a positive or negative text
PRESENCE_THRESHOLD = 0.5  # an emotion is present if its strength exceeds this threshold
PRESENCE_THRESHOLDS = (PRESENCE_THRESHOLD,) * len(EMOTIONS)
CALIBRATION_BIN_COUNT = 10

# One text's gold or predicted affect. `label` is -1, 0 or 1, `grade` is 0 to 4, and `confidence` is the predicted
# probability of `label`. An unknown value is NaN.
AFFECT_DTYPE = np.dtype(
    [("valence", "f8"), ("label", "f8"), ("grade", "f8"), ("confidence", "f8"), ("emotions", "f8", len(EMOTIONS))]
)

# Maps gold and predicted arrays to named measures. An undefined measure is NaN.
type Metric = Callable[[np.ndarray, np.ndarray], dict[str, float]]
# Maps each measure to an array: its value, then its value on each bootstrap resample.
type BootstrapScores = dict[str, np.ndarray]


class DetectionScores(NamedTuple):
    """The scores of a binary decision."""

    precision: float
    recall: float
    f1: float


def build_affect_array(
    rows: Iterable[tuple[float | None, Sequence[float] | None]], band: float = MIN_POLAR_VALENCE
) -> np.ndarray:
    """Convert (valence, emotions) pairs to AFFECT_DTYPE. A valence whose magnitude is below `band` is neutral."""
    unknown_emotions = (nan,) * len(EMOTIONS)
    affect = np.array(
        [(valence, nan, nan, nan, emotions or unknown_emotions) for valence, emotions in rows], AFFECT_DTYPE
    )
    valences = affect["valence"].round(9)
    affect["label"] = np.sign(valences) * (abs(valences) >= band)
    affect["grade"] = 2 + np.sign(valences) * np.digitize(abs(valences), [0.2, 0.6])
    return affect


def compute_mean(values: Iterable[float]) -> float:
    """Return the mean of the `values` that are not NaN, or NaN if there are none."""
    defined_values = [value for value in values if not isnan(value)]
    return sum(defined_values) / len(defined_values) if defined_values else nan


def compute_pearson_r(gold: np.ndarray, predicted: np.ndarray) -> float:
    """Return Pearson's r: NaN if `gold` is constant, and 0 if only `predicted` is."""
    if not len(gold) or gold.min() == gold.max():
        return nan
    if predicted.min() == predicted.max():
        return 0.0
    gold, predicted = gold - gold.mean(), predicted - predicted.mean()
    return float(gold @ predicted / np.sqrt((gold @ gold) * (predicted @ predicted)))


def compute_precision_recall_f1(gold: np.ndarray, predicted: np.ndarray) -> DetectionScores:
    """Score the boolean array `predicted` against `gold`. A zero denominator gives 0."""
    true_positive_count, gold_count, predicted_count = (
        int(np.count_nonzero(mask)) for mask in (gold & predicted, gold, predicted)
    )
    return DetectionScores(
        precision=true_positive_count / max(predicted_count, 1),
        recall=true_positive_count / max(gold_count, 1),
        f1=2 * true_positive_count / max(gold_count + predicted_count, 1),
    )


def _compute_array_mean(values: np.ndarray) -> float:
    return float(values.mean()) if len(values) else nan


def score_sign(gold: np.ndarray, predicted: np.ndarray) -> dict[str, float]:
    """Compute sign accuracy over the positive and negative gold texts. A predicted valence of 0 scores 0.5."""
    credits = (gold["label"] * np.sign(predicted["valence"]) + 1) / 2
    return {"sign accuracy": _compute_array_mean(credits[abs(gold["label"]) == 1])}


def score_labels(gold: np.ndarray, predicted: np.ndarray) -> dict[str, float]:
    """Compute the label's accuracy, and its recall and F1 averaged over the classes that occur in `gold`."""
    is_labelled = ~np.isnan(gold["label"])
    gold_labels, predicted_labels = gold["label"][is_labelled], predicted["label"][is_labelled]
    class_scores = [
        compute_precision_recall_f1(gold_labels == label, predicted_labels == label) for label in np.unique(gold_labels)
    ]
    return {
        "accuracy": _compute_array_mean(gold_labels == predicted_labels),
        "macro recall": compute_mean(scores.recall for scores in class_scores),
        "macro F1": compute_mean(scores.f1 for scores in class_scores),
    }


def score_grades(gold: np.ndarray, predicted: np.ndarray) -> dict[str, float]:
    """Compute the accuracy of the five-class grade."""
    is_correct = gold["grade"] == predicted["grade"]
    return {"five-class accuracy": _compute_array_mean(is_correct[~np.isnan(gold["grade"])])}


def score_correlation(gold: np.ndarray, predicted: np.ndarray) -> dict[str, float]:
    """Compute Pearson's r between the gold and predicted valences."""
    is_labelled = ~np.isnan(gold["valence"])
    return {"valence r": compute_pearson_r(gold["valence"][is_labelled], predicted["valence"][is_labelled])}


def score_confidence(gold: np.ndarray, predicted: np.ndarray) -> dict[str, float]:
    """Compute the expected calibration error over equal-count bins, and the accuracy gain of the more confident half.

    Texts with equal confidence share their mean accuracy, so neither measure depends on the order of the rows.
    """
    is_scored = ~np.isnan(gold["label"]) & ~np.isnan(predicted["confidence"])
    if not is_scored.any():
        return {}
    is_correct = (gold["label"] == predicted["label"])[is_scored]
    levels, level_indices, counts = np.unique(
        predicted["confidence"][is_scored], return_inverse=True, return_counts=True
    )
    confidences = levels.repeat(counts)
    accuracies = (np.bincount(level_indices, is_correct) / counts).repeat(counts)
    bins = np.array_split(accuracies - confidences, CALIBRATION_BIN_COUNT)
    return {
        "calibration error": float(sum(abs(residuals.sum()) for residuals in bins) / len(accuracies)),
        "confident-half accuracy gain": float(accuracies[len(accuracies) // 2 :].mean() - accuracies.mean()),
    }


def compute_confusion_matrix(gold: np.ndarray, predicted: np.ndarray) -> dict[str, dict[str, int]]:
    """Count the texts by gold label, then by predicted label."""
    return {
        gold_name: {
            predicted_name: int(np.count_nonzero(predicted["label"][gold["label"] == gold_label] == predicted_label))
            for predicted_name, predicted_label in CLASS_VALENCES.items()
        }
        for gold_name, gold_label in CLASS_VALENCES.items()
    }


def _select_labelled_emotions(gold: np.ndarray, predicted: np.ndarray) -> Iterator[tuple[str, np.ndarray, np.ndarray]]:
    """Yield each emotion that has gold labels, with its gold and predicted strengths on the labelled texts."""
    for index, emotion in enumerate(EMOTIONS):
        if (is_labelled := ~np.isnan(gold["emotions"][:, index])).any():
            yield emotion, gold["emotions"][is_labelled, index], predicted["emotions"][is_labelled, index]


def _flatten_with_means(scores: dict[str, dict[str, float]]) -> dict[str, float]:
    """Key `scores` by "<emotion> <measure>", after each measure's mean under "emotion <measure>"."""
    measures = next(iter(scores.values()), {})
    means = {measure: compute_mean(row[measure] for row in scores.values()) for measure in measures}
    rows = {"emotion": means, **scores}
    return {f"{name} {measure}": value for name, row in rows.items() for measure, value in row.items()}


def score_emotions(
    gold: np.ndarray, predicted: np.ndarray, thresholds: Sequence[float] = PRESENCE_THRESHOLDS
) -> dict[str, float]:
    """Compute each labelled emotion's r, precision, recall and F1, and their means. `thresholds` are per emotion."""
    scores = {}
    for emotion, gold_strengths, predicted_strengths in _select_labelled_emotions(gold, predicted):
        is_gold, is_predicted = (
            gold_strengths > PRESENCE_THRESHOLD,
            predicted_strengths > thresholds[EMOTIONS.index(emotion)],
        )
        # F1 is undefined, not 0, for an emotion that is neither present nor predicted.
        is_defined = (is_gold | is_predicted).any()
        detection = compute_precision_recall_f1(is_gold, is_predicted) if is_defined else DetectionScores(nan, nan, nan)
        scores[emotion] = {
            "r": compute_pearson_r(gold_strengths, predicted_strengths),
            "precision": detection.precision,
            "recall": detection.recall,
            "F1": detection.f1,
        }
    return _flatten_with_means(scores)


def score_emotion_accuracy(
    gold: np.ndarray, predicted: np.ndarray, thresholds: Sequence[float] = PRESENCE_THRESHOLDS
) -> dict[str, float]:
    """Compute each emotion's binary accuracy, for comparison with published tables.

    True negatives dominate it: predicting no emotion at all scores over 90% on most corpora.
    """
    scores = {}
    for emotion, gold_strengths, predicted_strengths in _select_labelled_emotions(gold, predicted):
        is_correct = (gold_strengths > PRESENCE_THRESHOLD) == (
            predicted_strengths > thresholds[EMOTIONS.index(emotion)]
        )
        scores[emotion] = {"accuracy": _compute_array_mean(is_correct)}
    return _flatten_with_means(scores)


def find_best_thresholds(gold: np.ndarray, predicted: np.ndarray) -> list[float]:
    """Return, for each emotion, the threshold that maximizes the F1 of `predicted`."""
    thresholds = []
    for is_gold, strengths in zip(gold["emotions"].T > PRESENCE_THRESHOLD, predicted["emotions"].T, strict=True):
        candidates, ranks = np.unique(strengths, return_inverse=True)
        true_positive_counts = is_gold.sum() - np.bincount(ranks, is_gold).cumsum()
        predicted_counts = len(strengths) - np.bincount(ranks).cumsum()
        half_f1 = true_positive_counts / np.maximum(predicted_counts + is_gold.sum(), 1)
        thresholds.append(float(candidates[half_f1.argmax()]))
    return thresholds


def bootstrap_metrics(
    metrics: Sequence[Metric], gold: np.ndarray, predicted: np.ndarray, resamples: int = 1000
) -> BootstrapScores:
    """Compute each defined measure of `metrics` on all texts, then on `resamples` bootstrap samples.

    The samples depend only on the number of texts, so the difference of two systems' arrays is a paired test.
    """

    def score_sample(indices: np.ndarray) -> dict[str, float]:
        sample = gold.take(indices), predicted.take(indices)
        return {measure: value for metric in metrics for measure, value in metric(*sample).items()}

    text_count = len(gold)
    generator = np.random.default_rng(text_count)
    samples = [score_sample(np.arange(text_count))]
    samples += [score_sample(generator.integers(text_count, size=text_count)) for _ in range(resamples)]
    measures = (measure for measure, value in samples[0].items() if not isnan(value))
    return {measure: np.array([sample.get(measure, nan) for sample in samples]) for measure in measures}


def compute_interval(values: np.ndarray) -> tuple[float, float] | None:
    """Return the 95% percentile interval of an array from `bootstrap_metrics`, or None if it has no resamples."""
    if np.isnan(values[1:]).all():
        return None
    low, high = np.nanpercentile(values[1:], [2.5, 97.5])
    return float(low), float(high)
