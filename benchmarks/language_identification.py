"""Measures language identification: its decisions on each corpus, its accuracy on the tune texts and its cost."""

import argparse
import random
from collections import Counter
from collections.abc import Callable
from importlib import import_module
from itertools import batched
from statistics import mean
from time import process_time

from spacy_affect import load_pipeline
from spacy_affect.engine.matcher import Matcher
from spacy_affect.engine.text_engine import TextEngine
from spacy_affect.evaluation.corpora import CORPORA, read_corpus
from spacy_affect.lang import DEFAULT_LANGUAGE, list_bundled_languages
from spacy_affect.lang.word_weights import WordWeights
from spacy_affect.pipelines import get_annotator
from spacy_affect.scoring.text_path import build_text_engine

TUNE_CORPORA = [
    *("sst_dev", "tweeteval_val", "airline_tweets_tune", "goemotions_dev", "brighter_dev", "emobank", "emoevent_dev"),
    *("umsab_de_val", "brighter_de_dev", "mobasa_dev", "umsab_es_val", "brighter_es_dev", "umsab_fr_val"),
]
FIT_CORPORA = [
    *("tweet_extraction", "financial_tweets_train", "senti4sd_train", "google_play", "xed"),
    *("mobasa_train", "muchocine", "allocine", "xed_de", "xed_es", "xed_fr"),
]
# Languages without a lexicon, for which spaCy has example sentences.
OTHER_LANGUAGES = [
    *("it", "pt", "nl", "pl", "tr", "id", "sv", "da", "nb", "fi", "cs", "ro", "hu", "ca"),
    *("ru", "uk", "el", "ar", "he", "hi", "zh", "ja", "ko"),
]
REPEAT_COUNT = 10
BATCH_SIZE = 200


def sample_texts(name: str, max_count: int) -> list[str]:
    """Return a seeded sample of at most `max_count` texts of the corpus `name`."""
    texts = [item.text for item in read_corpus(name) if item.text.strip()]
    return random.Random(0).sample(texts, min(max_count, len(texts)))


def measure_corpus(engine: TextEngine, name: str, texts: list[str]) -> int:
    """Print the table row of the corpus `name`. Return the number of `texts` that get its language."""
    expected = CORPORA[name].language
    scores = [engine.score(text) for text in texts]
    counts = Counter(score.analysis.foreign_language or DEFAULT_LANGUAGE for score in scores)
    flagged_count = len(texts) - counts[DEFAULT_LANGUAGE]
    polar_count = sum(score.label != "neutral" for score in scores)
    ratios = " | ".join(f"{count / len(texts):.2%}" for count in (counts[expected], flagged_count, polar_count))
    print(f"| {name} | {CORPORA[name].role} | {expected} | {len(texts):,} | {ratios} |")
    return counts[expected]


def measure_other_languages(engine: TextEngine) -> None:
    """Print how many of spaCy's example sentences in `OTHER_LANGUAGES` are taken for each bundled language."""
    texts = [text for code in OTHER_LANGUAGES for text in import_module(f"spacy.lang.{code}.examples").sentences]
    counts = Counter(engine.score(text).analysis.foreign_language or DEFAULT_LANGUAGE for text in texts)
    errors = ", ".join(f"{code} {counts[code]}" for code in list_bundled_languages())
    print(f"Of {len(texts)} sentences in {len(OTHER_LANGUAGES)} other languages, scored as: {errors}")


def measure_seconds(function: Callable[[], object]) -> float:
    """Return the CPU time of a second call of `function`."""
    function()
    start = process_time()
    function()
    return process_time() - start


def measure_cost(engine: TextEngine, matcher: Matcher, texts: list[str]) -> None:
    """Print the CPU time to load the table, and to check one of `texts` just after it is tokenized."""

    def measure_batch(batch: tuple[str, ...]) -> float:
        sequences = list(map(engine.tokenizer.tokenize, batch))
        return measure_seconds(lambda: list(map(matcher.identifier.find_foreign_language, sequences))) / len(batch)

    check_seconds = mean(map(measure_batch, batched(texts, BATCH_SIZE, strict=False)))
    print(f"Loading the table: {min(measure_seconds(WordWeights) for _ in range(REPEAT_COUNT)) * 1e3:.1f} ms")
    print(f"Checking an English text: {check_seconds * 1e6:.2f} µs")


def main() -> None:
    """Print all measures as Markdown."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--max-count", type=int, default=2000, help="texts to sample from each corpus")
    max_count = parser.parse_args().max_count
    nlp = load_pipeline()
    engine = build_text_engine(nlp)
    assert engine is not None
    print("| corpus | role | language | texts | identified | flagged | polar label |\n" + "|---" * 7 + "|")
    correct_counts: Counter[str] = Counter()
    text_counts: Counter[str] = Counter()
    for name in TUNE_CORPORA:
        texts = sample_texts(name, max_count)
        correct_counts[CORPORA[name].language] += measure_corpus(engine, name, texts)
        text_counts[CORPORA[name].language] += len(texts)
    for name in FIT_CORPORA:
        measure_corpus(engine, name, sample_texts(name, max_count))
    accuracies = {language: correct_counts[language] / count for language, count in text_counts.items()}
    print("\nTune texts:", ", ".join(f"{language} {accuracy:.2%}" for language, accuracy in accuracies.items()))
    print(f"Mean of the languages: {sum(accuracies.values()) / len(accuracies):.2%}")
    print(f"All tune texts: {correct_counts.total() / text_counts.total():.2%}")
    measure_other_languages(engine)
    measure_cost(engine, get_annotator(nlp).matcher, sample_texts("tweeteval_val", max_count))


if __name__ == "__main__":
    main()
