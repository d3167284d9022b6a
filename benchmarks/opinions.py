"""Score opinion targets, and the sentiment toward given entities, with a parser and without one."""

import json
import re
import time
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from statistics import fmean

import nltk
import numpy as np
import typer
from printing import print_tables
from spacy.language import Language
from spacy.tokens import Doc, Span

from spacy_affect import load_pipeline
from spacy_affect.engine import IS_COMPILED
from spacy_affect.evaluation.corpora import read_opinion_corpus
from spacy_affect.lang import get_language_data
from spacy_affect.metrics import compute_precision_recall_f1
from spacy_affect.opinions.core.lexemes import build_phrase_key
from spacy_affect.terminal import format_table

TARGET_CORPORA = {
    "tune": ("aste_14lap_dev", "aste_14res_dev", "dmaste_beauty"),
    "test": ("aste_14lap_test", "aste_14res_test"),
}
ENTITY_CORPORA = {"tune": ("mams_val",), "test": ("newsmtsc_test", "sentfin_test", "mams_test")}
CASE_FILES = {"tune": Path("tests/cases/entities.jsonl"), "test": Path("tests/cases/entities_unread.jsonl")}
# NLTK's product_reviews_2 (Ding, Liu & Yu 2008), whose labels name aspects and have no offsets.
PRODUCTS = {
    "tune": ("Canon_PowerShot_SD500", "Canon_S100", "Diaper_Champ"),
    "test": ("Hitachi_router", "ipod", "Linksys_Router", "MicroMP3", "Nokia_6600", "norton"),
}
PRODUCT_LABEL = re.compile(r"([^,\[\]]+)\[([+-])\d?\]")
LABELS = ("negative", "neutral", "positive")
TIMED_CORPUS = "mams_val"
TIMING_ROUNDS = 7

type SignedTargets = set[tuple[object, bool]]


def list_signed_targets(doc: Doc, identify: Callable[[Span], object]) -> SignedTargets:
    """Return the target and sign of each opinion that has a target and a nonzero valence."""
    return {(identify(item.target), item.valence > 0) for item in doc._.affect_opinions if item.target and item.valence}


def compute_set_f1(gold: Sequence[SignedTargets], predicted: Sequence[SignedTargets]) -> float:
    """Return the micro-averaged F1 of a set for each text."""
    true_positive_count = sum(len(expected & found) for expected, found in zip(gold, predicted, strict=True))
    return 2 * true_positive_count / (sum(map(len, gold)) + sum(map(len, predicted)))


def score_targets(nlp: Language, corpus: str) -> float:
    """Return the F1 of (exact span, sign) pairs. Neutral and implicit gold targets are left out."""
    items = read_opinion_corpus(corpus)
    gold: list[SignedTargets] = [
        {(gold.target, gold.label == "positive") for gold in item.opinions if gold.target and gold.label != "neutral"}
        for item in items
    ]
    docs = nlp.pipe(item.text for item in items)
    return compute_set_f1(
        gold, [list_signed_targets(doc, lambda span: (span.start_char, span.end_char)) for doc in docs]
    )


def build_aspect_key(name: str) -> str:
    """Return `name` without case, hyphens or plural endings."""
    language = get_language_data("en")
    return build_phrase_key([word for piece in name.split() for word in language.split_words(piece)], language)


def read_product_sentences(products: Sequence[str]) -> Iterator[tuple[str, SignedTargets]]:
    """Yield each sentence with its labels, including those of aspects that it only implies."""
    directory = Path(str(nltk.data.find("corpora/product_reviews_2")))
    for product in products:
        for line in (directory / f"{product}.txt").read_text(encoding="utf-8").splitlines():
            labels, _, text = line.partition("##")
            if text.strip():
                yield (
                    text.strip(),
                    {(build_aspect_key(name), sign == "+") for name, sign in PRODUCT_LABEL.findall(labels)},
                )


def score_products(nlp: Language, split: str) -> float:
    """Return the F1 of (aspect name, sign) pairs."""
    texts, gold = zip(*read_product_sentences(PRODUCTS[split]), strict=True)
    return compute_set_f1(
        gold, [list_signed_targets(doc, lambda span: build_aspect_key(span.text)) for doc in nlp.pipe(texts)]
    )


def read_targeted_label(doc: Doc, start: int, end: int) -> str:
    """Return the targeted label of the tokens that contain a range of characters."""
    span = doc.char_span(start, end, alignment_mode="expand")
    return span._.affect_targeted_label if span else "neutral"


def score_entities(nlp: Language, corpus: str) -> float:
    """Return the macro F1 of the targeted label on each gold span."""
    items = read_opinion_corpus(corpus)
    gold, predicted = np.array(
        [
            (opinion.label, read_targeted_label(doc, *opinion.target))
            for item, doc in zip(items, nlp.pipe(item.text for item in items), strict=True)
            for opinion in item.opinions
            if opinion.target
        ]
    ).T
    return fmean(compute_precision_recall_f1(gold == label, predicted == label).f1 for label in LABELS)


def score_cases(nlp: Language, split: str) -> float:
    """Return the pass rate of the entity cases."""
    passes = []
    for case in map(json.loads, CASE_FILES[split].read_text(encoding="utf-8").splitlines()):
        start = case["text"].index(case["target"])
        label = read_targeted_label(nlp(case["text"]), start, start + len(case["target"]))
        passes.append((label == case["expect"].removeprefix("not_")) != case["expect"].startswith("not_"))
    return fmean(passes)


def time_reading(nlp: Language) -> list[str]:
    """Return the CPU microseconds per sentence to score it and to read its opinions, and their ratio."""
    texts = [item.text for item in read_opinion_corpus(TIMED_CORPUS)]
    scoring, reading = [], []
    for _ in range(TIMING_ROUNDS):
        start = time.process_time()
        docs = [doc for doc in nlp.pipe(texts) if doc._.affect_label]
        middle = time.process_time()
        for doc in docs:
            doc._.affect_opinions  # noqa: B018 - the read is what is timed
        scoring.append(middle - start)
        reading.append(time.process_time() - middle)
    return [
        *(f"{1e6 * min(seconds) / len(texts):.0f}" for seconds in (scoring, reading)),
        f"{min(reading) / min(scoring):.2f}",
    ]


def main(split: str = "test", model: str = "en_core_web_sm", output: Path | None = None) -> None:
    """Print the figures of `split`, which is "tune" or "test"."""
    pipelines = {"parsed": load_pipeline(model), "no parser": load_pipeline()}
    measures = [
        *((f"(target, sign) F1: {name}", score_targets, name) for name in TARGET_CORPORA[split]),
        ("(aspect, sign) F1: product_reviews_2", score_products, split),
        *((f"targeted macro F1: {name}", score_entities, name) for name in ENTITY_CORPORA[split]),
        (f"pass rate: {CASE_FILES[split].name}", score_cases, split),
    ]
    rows = [[name, *(f"{100 * score(nlp, key):.1f}" for nlp in pipelines.values())] for name, score, key in measures]
    timing_header = ["compiled" if IS_COMPILED else "interpreted", "scoring, µs", "reading, µs", "ratio"]
    timings = [[name, *time_reading(nlp)] for name, nlp in pipelines.items()]
    print_tables(format_table([split, *pipelines], rows), format_table(timing_header, timings), output=output)


if __name__ == "__main__":
    typer.run(main)
