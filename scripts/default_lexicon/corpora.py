"""The texts to which each language's lexicon is fitted, and their weights."""

import random
from collections.abc import Container
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from spacy_affect import EMOTIONS
from spacy_affect.evaluation.corpora import (
    CORPORA,
    OPINION_CORPORA,
    Item,
    drop_held_out,
    read_corpus,
    read_opinion_corpus,
)
from spacy_affect.evaluation.labelled import read_labelled
from spacy_affect.metrics import CLASS_VALENCES

WRITTEN_DIRECTORY = Path("assets/texts")


@dataclass(frozen=True)
class Usage:
    valence_weight: float  # of each text
    emotion_weight: float = 0.0
    max_texts: int = 50_000
    is_graded: bool = False  # whether its emotions are readers' mean strengths, which set the scale of the scores
    calibrates: bool = False  # whether it has all three classes, and so fits the label probabilities


# A text of a large corpus weighs less, so that no domain outvotes the others.
USAGES = {
    "en": {
        "sst_train": Usage(0.6),
        "imdb": Usage(0.4, max_texts=5000),
        "semeval_tweets": Usage(0.7, calibrates=True),
        "tweet_extraction": Usage(0.5, calibrates=True),
        "dynasent_r1_train": Usage(0.7, calibrates=True),
        "dynasent_r2_train": Usage(1.0, calibrates=True),
        "financial_tweets_train": Usage(2.5, calibrates=True),
        "sentfin_train": Usage(1.0, calibrates=True),
        "senti4sd_train": Usage(3.0, calibrates=True),
        "google_play": Usage(0.2, max_texts=20_000),
        "amazon_electronics_titles": Usage(0.3, max_texts=15_000),
        "amazon_electronics": Usage(0.4, max_texts=5000),
        "goemotions_train_no_gratitude": Usage(0.3, 0.3),
        "brighter_train": Usage(0.0, 1.0),
        "xed": Usage(0.0, 0.1),
        "goodnews": Usage(0.3, 0.5),
        "semeval2007_trial": Usage(2.0, 2.0, is_graded=True),
        "headlines": Usage(1.0, 1.5, is_graded=True),
        **dict.fromkeys(["media", "places", "posts", "products", "work"], Usage(0.7, calibrates=True)),
    },
    "de": {
        "umsab_de_train": Usage(1.5, calibrates=True),
        "mobasa_train": Usage(0.3),
        "brighter_de_train": Usage(0.0, 3.0, is_graded=True),
        "xed_de": Usage(0.1, 0.1),
        "reviews_de": Usage(1.0),
    },
    "es": {
        "umsab_es_train": Usage(3.0, calibrates=True),
        "muchocine": Usage(0.5),
        "brighter_es_train": Usage(0.0, 1.0, is_graded=True),
        "xed_es": Usage(0.1, 0.1),
        "reviews_es": Usage(1.0),
    },
    "fr": {
        "umsab_fr_train": Usage(8.0, calibrates=True),
        "allocine": Usage(0.3, max_texts=10_000),
        "xed_fr": Usage(0.1, 0.1),
        "reviews_fr": Usage(1.0),
    },
}


@dataclass(frozen=True)
class FitCorpus:
    name: str
    usage: Usage
    texts: list[str]
    valences: np.ndarray  # NaN where unknown, like the strengths
    strengths: np.ndarray


def read_fit_corpora(language: str, left_out: Container[str] = ()) -> list[FitCorpus]:
    """Read the corpora of `language`, without the texts that are also in a tune or test set."""
    return [_read_fit_corpus(name, usage) for name, usage in USAGES[language].items() if name not in left_out]


def _read_fit_corpus(name: str, usage: Usage) -> FitCorpus:
    corpus = CORPORA.get(name) or OPINION_CORPORA.get(name)
    if corpus and corpus.role != "fit":
        raise ValueError(f"The corpus {name} has the role {corpus.role}.")
    items = _read_items(name)
    items = drop_held_out(random.Random(0).sample(items, min(len(items), usage.max_texts)))
    strengths = np.array([item.emotions or [np.nan] * len(EMOTIONS) for item in items], float)
    strengths[:, [corpus is not None and emotion in corpus.unlabelled for emotion in EMOTIONS]] = np.nan
    valences = np.array([item.valence for item in items], float)
    return FitCorpus(name, usage, [item.text for item in items], valences, strengths)


def _read_items(name: str) -> list[Item]:
    if name in CORPORA:
        return read_corpus(name)
    if name in OPINION_CORPORA:  # a text takes the valence on which all its targets agree
        labels = (
            (item.text, {CLASS_VALENCES[gold.label] for gold in item.opinions}) for item in read_opinion_corpus(name)
        )
        return [Item(text, *valences) for text, valences in labels if len(valences) == 1]
    return list(read_labelled(WRITTEN_DIRECTORY / f"{name}.tsv").items)
