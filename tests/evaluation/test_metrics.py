import numpy as np
import pytest
from sklearn import metrics as sklearn_metrics

from spacy_affect import metrics


def build_valence_array(*values):
    return metrics.build_affect_array((value, None) for value in values)


def build_random_affect(seed, size=300):
    generator = np.random.default_rng(seed)
    return metrics.build_affect_array(
        (generator.uniform(-1, 1), generator.random(6).round(1).tolist()) for _ in range(size)
    )


def test_build_affect_array_derives_labels_and_grades():
    affect = build_valence_array(-1, -0.5, -0.2, -0.19, 0, 2 * 0.6 - 1, 0.5, 1, None)
    np.testing.assert_array_equal(affect["label"], [-1, -1, -1, 0, 0, 1, 1, 1, np.nan])
    np.testing.assert_array_equal(affect["grade"], [0, 1, 1, 2, 2, 3, 3, 4, np.nan])


def test_score_sign_skips_neutral_gold_and_half_credits_zero():
    gold, predicted = build_valence_array(1, -1, 0.5, -0.2, 0.1, None), build_valence_array(0.01, 0.9, 0, -1, -1, 1)
    assert metrics.score_sign(gold, predicted) == {"sign accuracy": 2.5 / 4}


def test_metrics_match_scikit_learn():
    gold, predicted = build_random_affect(0), build_random_affect(1)
    labels = gold["label"], predicted["label"]
    assert metrics.score_labels(gold, predicted) == pytest.approx(
        {
            "accuracy": sklearn_metrics.accuracy_score(*labels),
            "macro recall": sklearn_metrics.recall_score(*labels, average="macro"),
            "macro F1": sklearn_metrics.f1_score(*labels, average="macro"),
        }
    )
    r = np.corrcoef(gold["valence"], predicted["valence"])[0, 1]
    assert metrics.score_correlation(gold, predicted)["valence r"] == pytest.approx(r)
    present = gold["emotions"] > 0.5, predicted["emotions"] > 0.5
    scores = metrics.score_emotions(gold, predicted)
    assert scores["emotion F1"] == pytest.approx(sklearn_metrics.f1_score(*present, average="macro"))
    assert scores["fear precision"] == pytest.approx(sklearn_metrics.precision_score(*present, average=None)[2])
    assert scores["joy recall"] == pytest.approx(sklearn_metrics.recall_score(*present, average=None)[3])


def test_score_emotions_scores_unpredicted_emotion_as_zero():
    gold = build_random_affect(0)
    predicted = gold.copy()
    predicted["emotions"][:, 0] = 0
    scores = metrics.score_emotions(gold, predicted)
    assert (scores["emotion F1"], scores["emotion r"]) == pytest.approx((5 / 6, 5 / 6))


def test_find_best_thresholds_maximizes_f1():
    gold, predicted = build_random_affect(0), build_random_affect(1)
    predicted["emotions"] += gold["emotions"]

    def compute_f1(thresholds):
        return metrics.score_emotions(gold, predicted, thresholds)["anger F1"]

    best_f1 = max(compute_f1([threshold] * 6) for threshold in np.unique(predicted["emotions"]))
    assert compute_f1(metrics.find_best_thresholds(gold, predicted)) == best_f1


def test_interval_matches_binomial_interval():
    gold, predicted = build_valence_array(*[1] * 400), build_valence_array(*[1] * 320, *[-1] * 80)
    [values] = metrics.bootstrap_metrics([metrics.score_sign], gold, predicted).values()
    assert values[0] == 0.8
    assert metrics.compute_interval(values) == pytest.approx((0.8 - 1.96 * 0.02, 0.8 + 1.96 * 0.02), abs=0.006)


def test_bootstrap_metrics_is_deterministic_and_allows_zero_resamples():
    pair = build_random_affect(0), build_random_affect(1)
    first, second, unsampled = (
        metrics.bootstrap_metrics([metrics.score_correlation], *pair, n)["valence r"] for n in (20, 20, 0)
    )
    assert list(first) == list(second)
    assert metrics.compute_interval(unsampled) is None


def test_bootstrap_metrics_omits_undefined_measures():
    assert (
        metrics.bootstrap_metrics(
            [metrics.score_sign, metrics.score_correlation], build_valence_array(0, 0), build_valence_array(1, 0)
        )
        == {}
    )


def build_predictions(is_correct, confidences):
    """Return positive gold labels, and predictions that are correct where `is_correct` is true."""
    predicted = build_valence_array(*(1 if correct else -1 for correct in is_correct))
    predicted["confidence"] = confidences
    return build_valence_array(*[1] * len(is_correct)), predicted


def test_score_confidence_uses_ten_equal_count_bins():
    # Two texts in each bin. The lower five bins have one error each.
    confidences = np.linspace(0.51, 0.7, 20)
    scores = metrics.score_confidence(*build_predictions([1, 0] * 5 + [1] * 10, confidences))
    expected_error = ((confidences[:10].mean() - 0.5) + (1 - confidences[10:].mean())) / 2
    assert scores == pytest.approx({"calibration error": expected_error, "confident-half accuracy gain": 0.25})


def test_score_confidence_ignores_row_order_within_ties():
    scores = metrics.score_confidence(*build_predictions([0] * 5 + [1] * 15, 0.75))
    assert scores == pytest.approx({"calibration error": 0, "confident-half accuracy gain": 0})


def test_score_confidence_is_empty_without_confidences():
    assert metrics.score_confidence(build_valence_array(1, -1), build_valence_array(1, 1)) == {}


def test_compute_confusion_matrix_matches_scikit_learn():
    gold, predicted = build_random_affect(0), build_random_affect(1)
    rows = [list(counts.values()) for counts in metrics.compute_confusion_matrix(gold, predicted).values()]
    assert rows == sklearn_metrics.confusion_matrix(gold["label"], predicted["label"]).tolist()


def test_score_emotion_accuracy_matches_scikit_learn():
    gold, predicted = build_random_affect(0), build_random_affect(1)
    expected = 1 - sklearn_metrics.hamming_loss(gold["emotions"] > 0.5, predicted["emotions"] > 0.5)
    assert metrics.score_emotion_accuracy(gold, predicted)["emotion accuracy"] == pytest.approx(expected)
