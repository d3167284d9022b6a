"""The systems that can be evaluated: spaCy pipelines and rival tools."""

import hashlib
import json
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple

import numpy as np
import spacy
from spacy.language import Language
lazy import transformers
lazy from textblob import TextBlob
lazy from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

from ..components.scorer import read_predictions
from ..errors import AffectError, require_extra
from ..metrics import CLASS_VALENCES, build_affect_array
from ..tables import atomic_output

SYSTEM_NAME = "spacy-affect"
RIVAL_NEUTRAL_BAND = 0.05  # VADER's documented neutral band, used for every rival
DISTILBERT_MODEL = "distilbert/distilbert-base-uncased-finetuned-sst-2-english"


class System(NamedTuple):
    """A named predictor of affect."""

    name: str
    predict: Callable[[Sequence[str]], np.ndarray]  # returns one row of metrics.AFFECT_DTYPE for each text
    has_emotions: bool = True
    language: str = "en"


class Rival(NamedTuple):
    """A third-party tool that predicts valences."""

    display_name: str
    extra: str
    modules: tuple[str, ...]  # the first one's version is part of the cache key
    predict_valences: Callable[[Sequence[str]], Iterable[float]]


def build_pipeline_system(nlp: Language, name: str = SYSTEM_NAME) -> System:
    """Wrap `nlp`, which has the affect components, as a System."""
    return System(name, lambda texts: read_predictions(nlp.pipe(texts, batch_size=64)), language=nlp.lang or "xx")


def memoize_system(system: System) -> System:
    """Return a copy of `system` that predicts each distinct sequence of texts once."""
    predict = cache(system.predict)
    return system._replace(predict=lambda texts: predict(tuple(texts)))


def _predict_vader(texts: Sequence[str]) -> Iterable[float]:
    analyzer = SentimentIntensityAnalyzer()
    return (analyzer.polarity_scores(text)["compound"] for text in texts)


def _predict_textblob(texts: Sequence[str]) -> Iterable[float]:
    return (TextBlob(text).polarity for text in texts)


def _predict_asent(texts: Sequence[str]) -> Iterable[float]:
    nlp = spacy.blank("en")
    nlp.add_pipe("sentencizer")
    nlp.add_pipe("asent_en_v1")
    return (doc._.polarity.compound if doc.text.strip() else 0.0 for doc in nlp.pipe(texts))


@cache
def _load_distilbert() -> transformers.Pipeline:
    return transformers.pipeline("text-classification", DISTILBERT_MODEL)


def _predict_distilbert(texts: Sequence[str]) -> Iterable[float]:
    """Return the log-odds of the positive class divided by 10, from each text's first 512 word pieces."""
    sorted_texts = sorted(set(texts), key=lambda text: (len(text), text))  # minimizes padding within a batch
    outputs = _load_distilbert()(sorted_texts, batch_size=16, truncation=True, top_k=None, function_to_apply="none")
    log_odds = {
        text: sum(CLASS_VALENCES[logit["label"].lower()] * logit["score"] for logit in logits)
        for text, logits in zip(sorted_texts, outputs, strict=True)
    }
    return (log_odds[text] / 10 for text in texts)


RIVALS = {
    "vader": Rival("VADER", "rivals", ("vaderSentiment",), _predict_vader),
    "textblob": Rival("TextBlob", "rivals", ("textblob",), _predict_textblob),
    "asent": Rival("asent", "rivals", ("asent",), _predict_asent),
    "distilbert": Rival("DistilBERT", "transformers", ("transformers", "torch"), _predict_distilbert),
}


def build_rival_system(name: str, cache_directory: Path | None = None) -> System:
    """Wrap one of RIVALS as a System. `cache_directory` stores its valences by a hash of its version and the texts."""
    if name.lower() not in RIVALS:
        raise AffectError(f"Unknown rival {name!r}. The rivals are {', '.join(RIVALS)}.")
    rival = RIVALS[name.lower()]
    require_extra(rival.extra, *rival.modules)

    def get_valences(texts: Sequence[str]) -> list[float]:
        if cache_directory is None:
            return list(rival.predict_valences(texts))
        digest = hashlib.sha256(json.dumps([version(rival.modules[0]), *texts]).encode()).hexdigest()
        cache_path = Path(cache_directory, f"{name.lower()}-{digest[:16]}.json")
        if not cache_path.exists():
            with atomic_output(cache_path) as temporary_path:
                temporary_path.write_text(json.dumps(list(rival.predict_valences(texts))))
        return json.loads(cache_path.read_text())

    def predict_affect(texts: Sequence[str]) -> np.ndarray:
        return build_affect_array(((valence, None) for valence in get_valences(texts)), RIVAL_NEUTRAL_BAND)

    return System(rival.display_name, predict_affect, has_emotions=False)
