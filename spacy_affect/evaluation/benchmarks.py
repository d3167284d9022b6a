"""The benchmarks: which corpora are scored with which metrics."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, partial
from pathlib import Path
from statistics import mode
from typing import NamedTuple

import numpy as np

from .. import metrics
from ..errors import AffectError
from ..lexicon.entry import EMOTIONS
from ..metrics import BootstrapScores, Metric, bootstrap_metrics
from .corpora import CORPORA, DOWNLOADS, Item, read_corpus
from .results import Result, build_results
from .systems import System, memoize_system

LABEL_SUITE = ("tweeteval_test", "dynasent_r2_test", "airline_tweets_test", "financial_tweets_test", "senti4sd_test")
LABEL_TUNE_SUITE = ("tweeteval_val", "airline_tweets_tune", "sst_dev", "goemotions_dev_no_gratitude", "emobank")
POLARITY_SUITE = ("sst_test", "tweeteval_test", "amazon", "tackstrom", "semeval2007_test", "dynasent_r2", "sfu")
POLARITY_TUNE_SUITE = ("sst_dev", "tweeteval_val", "goemotions_dev")
DEFAULT_BENCHMARKS = ("labels", "polarity", "tweeteval", "sst", "phrases", "semeval2007", "goemotions")
MAJORITY_BASELINE = "majority class"


class Predictions(NamedTuple):
    """Aligned arrays of `metrics.AFFECT_DTYPE`."""

    gold: np.ndarray
    predicted: np.ndarray


class Benchmark(NamedTuple):
    """Corpora in one language, and the function that scores a system's predictions on them."""

    corpora: tuple[str, ...]
    score: Callable[[Mapping[str, Predictions], int], BootstrapScores]  # takes predictions by corpus, and resamples
    requires_emotions: bool = False

    @property
    def language(self) -> str:
        """The language code of the corpora."""
        return CORPORA[self.corpora[0]].language

    @property
    def is_test(self) -> bool:
        """Whether any of the corpora is a test set."""
        return any(CORPORA[name].role == "test" for name in self.corpora)


def _score_label_suite(predictions: Mapping[str, Predictions], resamples: int) -> BootstrapScores:
    """Return each corpus's macro F1, their mean, and the mean of each confidence measure."""
    scores, confidence_scores = {}, []
    for corpus, (gold, predicted) in predictions.items():
        scores[corpus] = bootstrap_metrics([metrics.score_labels], gold, predicted, resamples)["macro F1"]
        confidence_scores.append(bootstrap_metrics([metrics.score_confidence], gold, predicted, resamples))
    scores["mean"] = np.mean(list(scores.values()), axis=0)
    for measure in confidence_scores[0]:
        scores[f"mean {measure}"] = np.mean([corpus_scores[measure] for corpus_scores in confidence_scores], axis=0)
    return scores


def _score_polarity_suite(predictions: Mapping[str, Predictions], resamples: int) -> BootstrapScores:
    """Return each corpus's sign accuracy, and their mean."""
    scores = {}
    for corpus, (gold, predicted) in predictions.items():
        is_polar = abs(gold["label"]) == 1
        [scores[corpus]] = bootstrap_metrics(
            [metrics.score_sign], gold[is_polar], predicted[is_polar], resamples
        ).values()
    return {**scores, "mean": np.mean(list(scores.values()), axis=0)}


def _score_tuned_emotions(predictions: Mapping[str, Predictions], resamples: int) -> BootstrapScores:
    """Score the emotions of the second corpus, with the thresholds that maximize F1 on the first."""
    tune_predictions, test_predictions = predictions.values()
    metric = partial(metrics.score_emotions, thresholds=metrics.find_best_thresholds(*tune_predictions))
    return bootstrap_metrics([metric], *test_predictions, resamples)


def _select_class_metrics(gold: np.ndarray) -> list[Metric]:
    has_five_classes = np.isin(gold["grade"], (1, 3)).any()  # class labels use only the grades 0, 2 and 4
    return [metrics.score_labels, metrics.score_sign, *([metrics.score_grades] if has_five_classes else [])]


def _select_all_metrics(gold: np.ndarray) -> list[Metric]:
    return [*_select_class_metrics(gold), metrics.score_correlation, metrics.score_confidence, metrics.score_emotions]


def _build_corpus_benchmark(corpus: str, *corpus_metrics: Metric, requires_emotions: bool = False) -> Benchmark:
    """Return a benchmark of one corpus. Without `corpus_metrics`, it has every metric that the gold labels allow."""

    def score_corpus(predictions: Mapping[str, Predictions], resamples: int) -> BootstrapScores:
        gold, predicted = predictions[corpus]
        return bootstrap_metrics(corpus_metrics or _select_all_metrics(gold), gold, predicted, resamples)

    return Benchmark((corpus,), score_corpus, requires_emotions)


BENCHMARKS = {
    "labels": Benchmark(LABEL_SUITE, _score_label_suite),
    "labels-tune": Benchmark(LABEL_TUNE_SUITE, _score_label_suite),
    "polarity": Benchmark(POLARITY_SUITE, _score_polarity_suite),
    "tune": Benchmark(POLARITY_TUNE_SUITE, _score_polarity_suite),
    "tweeteval": _build_corpus_benchmark("tweeteval_test", metrics.score_labels),
    "sst": _build_corpus_benchmark("sst_test", metrics.score_grades),
    "phrases": _build_corpus_benchmark("sst_test_phrases", metrics.score_grades, metrics.score_sign),
    "semeval2007": _build_corpus_benchmark("semeval2007_test", metrics.score_correlation, metrics.score_emotions),
    "goemotions": Benchmark(("goemotions_dev", "goemotions_test"), _score_tuned_emotions, requires_emotions=True),
    "goemotions-no-gratitude": Benchmark(
        ("goemotions_dev_no_gratitude", "goemotions_test_no_gratitude"), _score_tuned_emotions, requires_emotions=True
    ),
    **{
        f"umsab-{language}": _build_corpus_benchmark(
            f"umsab_{language}_test", metrics.score_labels, metrics.score_confidence
        )
        for language in ("de", "es", "fr")
    },
    **{
        f"brighter-{language}": _build_corpus_benchmark(
            f"brighter_{language}_test", metrics.score_emotions, requires_emotions=True
        )
        for language in ("de", "es")
    },
}


def get_benchmark(name: str) -> Benchmark:
    """Return one of BENCHMARKS, or a benchmark with every applicable metric for one of CORPORA."""
    if name in BENCHMARKS:
        return BENCHMARKS[name]
    if name in CORPORA:
        return _build_corpus_benchmark(name)
    raise AffectError(f"Unknown benchmark {name!r}. The benchmarks are {', '.join([*BENCHMARKS, *CORPORA])}.")


def list_default_benchmarks(language: str) -> Sequence[str]:
    """Return DEFAULT_BENCHMARKS if they are in `language`, and otherwise all benchmarks in `language`."""
    names = [name for name, benchmark in BENCHMARKS.items() if benchmark.language == language]
    if not names:
        raise AffectError(f"No benchmark is in the language {language!r}. Pass a labelled file.")
    return [name for name in DEFAULT_BENCHMARKS if name in names] or names


def predict_items(system: System, items: Sequence[Item], unlabelled: Sequence[str] = ()) -> Predictions:
    """Run `system` on `items`. Gold emotions are NaN if they are in `unlabelled` or `system` predicts none."""
    gold = metrics.build_affect_array((item.valence, item.emotions) for item in items)
    gold["emotions"][:, [emotion in unlabelled or not system.has_emotions for emotion in EMOTIONS]] = np.nan
    return Predictions(gold, system.predict([item.text for item in items]))


def evaluate(
    systems: Sequence[System],
    benchmarks: Iterable[str] = DEFAULT_BENCHMARKS,
    *,
    root: Path = DOWNLOADS,
    resamples: int = 1000,
) -> list[Result]:
    """Score each system on each of `benchmarks` that is in its language. `root` is the downloads directory."""
    benchmarks_by_name = {name: get_benchmark(name) for name in benchmarks}
    for name, benchmark in benchmarks_by_name.items():
        if all(system.language != benchmark.language for system in systems):
            raise AffectError(f"The benchmark {name} requires a pipeline for the language {benchmark.language!r}.")
    read_items = cache(partial(read_corpus, root=root))
    results = []
    for system in map(memoize_system, systems):
        for name, benchmark in benchmarks_by_name.items():
            if system.language == benchmark.language and (system.has_emotions or not benchmark.requires_emotions):
                predictions = {
                    corpus: predict_items(system, read_items(corpus), CORPORA[corpus].unlabelled)
                    for corpus in benchmark.corpora
                }
                results += build_results(name, system.name, benchmark.score(predictions, resamples))
    return results


def evaluate_items(
    systems: Sequence[System], items: Sequence[Item], name: str = "items", *, resamples: int = 1000
) -> list[Result]:
    """Score each system on `items`, with every metric that their labels allow."""
    if not items:
        raise AffectError(f"There are no labelled texts in {name}.")
    results = []
    for system in systems:
        gold, predicted = predict_items(system, items)
        scores = bootstrap_metrics(_select_all_metrics(gold), gold, predicted, resamples)
        results += build_results(name, system.name, scores)
    return results


def evaluate_majority_class(items: Sequence[Item], name: str = "items", *, resamples: int = 1000) -> list[Result]:
    """Score the constant prediction of the most frequent gold label, sign and grade of `items`."""
    gold = metrics.build_affect_array((item.valence, None) for item in items)
    labelled = gold[~np.isnan(gold["label"])]
    if not len(labelled):
        return []
    predicted = gold.copy()
    predicted["label"], predicted["grade"] = mode(labelled["label"]), mode(labelled["grade"])
    predicted["valence"] = np.sign(labelled["label"].sum())
    scores = bootstrap_metrics(_select_class_metrics(gold), gold, predicted, resamples)
    return build_results(name, MAJORITY_BASELINE, scores)
