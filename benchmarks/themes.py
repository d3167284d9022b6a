"""Score the discovered themes against the airline tweets' labelled complaint reasons, and time `find_themes`."""

import time
from itertools import cycle, islice
from pathlib import Path
from statistics import fmean

import numpy as np
import typer
from printing import print_tables

from spacy_affect import find_themes
from spacy_affect.evaluation.corpora import read_airline_corpus, read_corpus
from spacy_affect.metrics import compute_precision_recall_f1
from spacy_affect.reporting.comparisons import build_theme_mask
from spacy_affect.terminal import format_table

REASONS = ("Customer Service Issue", "Late Flight", "Cancelled Flight", "Lost Luggage")
THEME_COUNT = 10
TIMED_CORPORA = ("google_play", "amazon_electronics")


def score_reasons(corpus: str) -> str:
    """Return a table of each reason's best F1 with one of the `THEME_COUNT` largest negative themes."""
    tweets = read_airline_corpus(corpus)
    themes = [theme for theme in find_themes([tweet.text for tweet in tweets]) if theme["label"] == "negative"]
    masks = {theme["theme"]: build_theme_mask(theme, len(tweets)) for theme in themes[:THEME_COUNT]}
    rows, f1_scores = [], []
    for reason in REASONS:
        gold = np.array([tweet.reason == reason for tweet in tweets])
        scores = {name: compute_precision_recall_f1(gold, mask) for name, mask in masks.items()}
        name, best = max(scores.items(), key=lambda item: item[1].f1)
        rows.append([reason, name, *(f"{100 * value:.1f}" for value in (best.precision, best.recall, best.f1))])
        f1_scores.append(best.f1)
    rows.append(["mean", "", "", "", f"{100 * fmean(f1_scores):.1f}"])
    return format_table(["reason", "theme", "precision", "recall", "F1"], rows)


def measure_speed(corpus: str, text_count: int) -> list[str]:
    """Return the CPU time for `text_count` texts of `corpus`, which is repeated if it is smaller."""
    texts = [item.text for item in islice(cycle(read_corpus(corpus)), text_count)]
    start = time.process_time()
    find_themes(texts)
    seconds = time.process_time() - start
    return [corpus, f"{text_count:,}", f"{fmean(len(text.split()) for text in texts):.0f}", f"{seconds:.0f}"]


def main(
    corpus: str = "airline_tweets_test",
    text_count: int = typer.Option(100_000, help="The number of texts to time. 0 skips the timing."),
    output: Path | None = None,
) -> None:
    tables = [score_reasons(corpus)]
    if text_count:
        rows = [measure_speed(name, text_count) for name in TIMED_CORPORA]
        tables.append(format_table(["corpus", "texts", "words per text", "CPU seconds"], rows))
    print_tables(*tables, output=output)


if __name__ == "__main__":
    typer.run(main)
