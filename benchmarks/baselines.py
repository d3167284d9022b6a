"""Train the supervised baselines of the label suite on the fit corpora, and score them beside the default pipeline."""

import random
from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Annotated, NamedTuple

import numpy as np
import typer
from printing import print_tables
lazy from minilm import train_minilm
lazy from sklearn.feature_extraction.text import TfidfVectorizer
lazy from sklearn.linear_model import LogisticRegression

from spacy_affect import load_pipeline
from spacy_affect.errors import require_extra
from spacy_affect.evaluation.benchmarks import evaluate, get_benchmark
from spacy_affect.evaluation.corpora import drop_held_out, read_corpus
from spacy_affect.evaluation.results import format_results
from spacy_affect.evaluation.systems import System, build_pipeline_system
from spacy_affect.metrics import CLASS_VALENCES, build_affect_array

SEED = 0
# Each training corpus, and the number of rows sampled from each class. None keeps every row.
ROWS_PER_CLASS = {
    "dynasent_r1_train": None,
    "dynasent_r2_train": None,
    "semeval_tweets": None,
    "tweet_extraction": None,
    "financial_tweets_train": None,
    "senti4sd_train": None,
    "sst_train": None,
    "google_play": 5000,
    "amazon_electronics_titles": 3000,
}
MINILM_ROWS_PER_CORPUS = 12_400  # about 92,000 rows in total
CLASS_LABELS = np.array(list(CLASS_VALENCES.values()))

BenchmarkOption = Annotated[str, typer.Option(help="The benchmark to score.")]
MaxRowsOption = Annotated[int | None, typer.Option(min=1, help="Sample at most this many rows from each corpus.")]
OutputOption = Annotated[Path | None, typer.Option(help="Also write the table to this file.")]

app = typer.Typer(help=__doc__, pretty_exceptions_enable=False)


class TrainingRow(NamedTuple):
    """A training text, its index into CLASS_LABELS, and its weight in the loss."""

    text: str
    class_index: int
    weight: float


def read_training_rows(corpus: str, rows_per_class: int | None, max_rows: int | None) -> list[TrainingRow]:
    """Sample the labelled rows of `corpus` that are not held out. Weight them by their class frequency ** -0.5."""
    items = drop_held_out(item for item in read_corpus(corpus) if item.valence is not None)
    random.Random(SEED).shuffle(items)
    class_indices = (build_affect_array((item.valence, None) for item in items)["label"] + 1).astype(int).tolist()
    seen_counts: Counter[int] = Counter()
    rows = []
    for item, class_index in zip(items, class_indices, strict=True):
        seen_counts[class_index] += 1
        if rows_per_class is None or seen_counts[class_index] <= rows_per_class:
            rows.append(TrainingRow(item.text, class_index, 1.0))
    rows = random.Random(SEED).sample(rows, min(len(rows), max_rows or len(rows)))
    class_counts = Counter(row.class_index for row in rows)
    mean_weight = sum(count**0.5 for count in class_counts.values()) / len(rows)
    return [row._replace(weight=class_counts[row.class_index] ** -0.5 / mean_weight) for row in rows]


def read_training_set(max_rows: int | None) -> tuple[list[str], list[int], list[float]]:
    """Return the texts, class indices and weights of all training corpora."""
    rows = [row for corpus, limit in ROWS_PER_CLASS.items() for row in read_training_rows(corpus, limit, max_rows)]
    typer.echo(f"Training on {len(rows):,} rows.", err=True)
    return [row.text for row in rows], [row.class_index for row in rows], [row.weight for row in rows]


def report_classifier(
    name: str, predict_probabilities: Callable[[Sequence[str]], np.ndarray], benchmark: str, output: Path | None
) -> None:
    """Score a classifier beside the default pipeline. Its valence is P(positive) - P(negative)."""

    def predict_affect(texts: Sequence[str]) -> np.ndarray:
        probabilities = predict_probabilities(texts)
        affect = build_affect_array((valence, None) for valence in probabilities @ CLASS_LABELS)
        affect["label"], affect["confidence"] = CLASS_LABELS[probabilities.argmax(axis=1)], probabilities.max(axis=1)
        return affect

    systems = [build_pipeline_system(load_pipeline()), System(name, predict_affect, has_emotions=False)]
    print_tables(format_results(evaluate(systems, [benchmark])), output=output)


@app.command("tfidf")
def run_tfidf(
    benchmark: BenchmarkOption = "labels", max_rows: MaxRowsOption = None, output: OutputOption = None
) -> None:
    """Train logistic regression on the TF-IDF of words and bigrams."""
    require_extra("learn", "sklearn")
    get_benchmark(benchmark)  # reject an unknown name before training
    texts, class_indices, weights = read_training_set(max_rows)
    vectorizer = TfidfVectorizer(ngram_range=(1, 2), min_df=2, sublinear_tf=True)
    classifier = LogisticRegression(max_iter=1000).fit(vectorizer.fit_transform(texts), class_indices, weights)
    report_classifier("TF-IDF", lambda texts: classifier.predict_proba(vectorizer.transform(texts)), benchmark, output)


@app.command("minilm")
def run_minilm(
    benchmark: BenchmarkOption = "labels", max_rows: MaxRowsOption = MINILM_ROWS_PER_CORPUS, output: OutputOption = None
) -> None:
    """Fine-tune all-MiniLM-L12-v2 for one epoch."""
    require_extra("transformers", "torch", "transformers")
    get_benchmark(benchmark)  # reject an unknown name before training
    classifier = train_minilm(*read_training_set(max_rows), seed=SEED)
    report_classifier("MiniLM", classifier.predict_probabilities, benchmark, output)


if __name__ == "__main__":
    app()
