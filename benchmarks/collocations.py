"""Baron & Hirst's open questions: the best n and x, and whether collocations of neutral words improve accuracy."""

from pathlib import Path
from typing import NamedTuple

import numpy as np
import typer
from lexicons import read_public_lexicon
from printing import print_tables

from spacy_affect.evaluation.benchmarks import POLARITY_SUITE, evaluate
from spacy_affect.evaluation.corpora import read_corpus
from spacy_affect.evaluation.results import Result
from spacy_affect.evaluation.systems import System, build_pipeline_system
from spacy_affect.induction import Corpus
from spacy_affect.induction.collocations import Orientations
from spacy_affect.induction.xtract import Collocation, CollocationMatcher, xtract
from spacy_affect.lexicon.lexicon import Lexicon
from spacy_affect.metrics import MIN_POLAR_VALENCE
from spacy_affect.pipelines import load_pipeline
from spacy_affect.terminal import format_table

SENTENCE_COUNTS = (0, 1, 2, 3, 5, 10, 20)
THRESHOLDS = (0.5, 0.55, 0.6, 0.7, 0.8, 0.9)
MIN_AGREEMENT = 0.9  # accuracy alone rewards coverage, and is highest when every collocation is oriented


class Trial(NamedTuple):
    """The result of one setting of n and x."""

    sentences: int
    threshold: float
    accuracy: float  # sign accuracy on SST
    agreement: float  # with IMDB's ratings
    lexicon: Lexicon  # without the seeds


def build_system(lexicon: Lexicon) -> System:
    """Return the default rules on blank English with `lexicon`."""
    return build_pipeline_system(load_pipeline(lexicon=lexicon))


def read_polar_texts(*corpora: str) -> tuple[list[str], np.ndarray]:
    """Return the non-neutral texts of `corpora`, and their signs."""
    items = [item for name in corpora for item in read_corpus(name) if abs(item.valence or 0) >= MIN_POLAR_VALENCE]
    return [item.text for item in items], np.sign([item.valence for item in items])


def compute_rating_signs(corpus: Corpus, collocations: list[Collocation]) -> np.ndarray:
    """Return 1 for a collocation that is more frequent in positive reviews, -1 if in negative reviews, or 0."""
    _, ratings = read_polar_texts("imdb")
    matcher, totals = CollocationMatcher(collocations), np.zeros(len(collocations))
    for shard in corpus:
        matches = matcher.find_matches(shard)
        np.add.at(totals, matches.pair_indices, ratings[shard["text_index"][matches.starts]])
    return np.sign(totals)


def search_grid(corpus: Corpus, collocations: list[Collocation]) -> list[Trial]:
    """Evaluate each n and x on SST's training and development sentences, and against IMDB's ratings."""
    texts, expected = read_polar_texts("sst_train", "sst_dev")
    rating_signs = compute_rating_signs(corpus, collocations)
    trials = []
    for sentences in SENTENCE_COUNTS:
        orientations = Orientations(corpus, sentences=sentences, collocations=collocations)
        for threshold in THRESHOLDS:
            lexicon = Lexicon(entry for entry in orientations.lexicon(threshold) if entry.source != "seed")
            signs = np.sign(orientations.compute_valences(threshold))
            accuracy = (np.sign(build_system(lexicon).predict(texts)["valence"]) * expected + 1).mean() / 2
            trials.append(Trial(sentences, threshold, accuracy, (signs == rating_signs)[signs != 0].mean(), lexicon))
    return trials


def format_grid(trials: list[Trial]) -> str:
    """Return a table of `trials` with a row per n and a column per x."""
    rows = {sentences: [str(sentences)] for sentences in SENTENCE_COUNTS}
    for trial in trials:
        cell = f"{100 * trial.accuracy:.1f} / {100 * trial.agreement:.1f} / {len(trial.lexicon):,}"
        rows[trial.sentences].append(cell)
    return format_table(["n", *(f"x = {threshold:.0%}" for threshold in THRESHOLDS)], rows.values())


def evaluate_neutral_collocations(collocations: Lexicon) -> str:
    """Extend each word lexicon with the `collocations` in which it matches no polar word, and tabulate the gains."""
    texts, expected = read_polar_texts(*POLARITY_SUITE)
    rows = []
    for name in ("Inquirer", "Liu"):
        words = read_public_lexicon(name)
        docs = load_pipeline(lexicon=words).pipe(entry.term for entry in collocations)
        neutral = Lexicon(
            entry
            for entry, doc in zip(collocations, docs, strict=True)
            if not any(evidence.prior for evidence in doc._.affect_evidence)
        )
        baseline, extended = build_system(words), build_system(words.updated(neutral))
        before, after = (
            {result.measure: result for result in evaluate([system], ["polarity"])} for system in (baseline, extended)
        )
        gains = [Result("", "", "", after[key].values - before[key].values) for key in ("sst_test", "mean")]
        predicted = np.sign(extended.predict(texts)["valence"])
        is_newly_polar = (baseline.predict(texts)["valence"] == 0) & (predicted != 0)
        accuracy = f"{(predicted == expected)[is_newly_polar].mean():.1%} of {is_newly_polar.sum():,}"
        rows.append([name, f"{len(neutral):,}", accuracy, *map(str, gains)])
    header = ["word lexicon", "neutral collocations", "accuracy where words give 0", "gain on SST", "gain on the suite"]
    return format_table(header, rows)


def main(imdb_corpus: Path, output: Path, n_process: int = 1) -> None:
    """Run both experiments on the tagged IMDB corpus."""
    corpus = Corpus.load(imdb_corpus, n_process=n_process)
    collocations = xtract(corpus)
    template_count = sum(collocation.is_template for collocation in collocations)
    trials = search_grid(corpus, collocations)
    best = max((trial for trial in trials if trial.agreement >= MIN_AGREEMENT), key=lambda trial: trial.accuracy)
    print_tables(
        f"Xtract found {len(collocations):,} collocations, of which {template_count:,} are templates.",
        "Sign accuracy on SST / agreement with IMDB's ratings / oriented collocations",
        format_grid(trials),
        f"The best is n = {best.sentences}, x = {best.threshold:.0%}.",
        evaluate_neutral_collocations(best.lexicon),
        output=output,
    )


if __name__ == "__main__":
    typer.run(main)
