"""The `emotion_aggregator` component."""

from collections.abc import Callable, Iterable
from functools import cached_property
from pathlib import Path
from typing import Self

import srsly
from spacy.language import Language
from spacy.tokens import Doc

from ..annotations.migrations import is_version_1_aggregator
from ..annotations.storage import read_for_stage
from ..engine.aggregation import aggregate
from ..engine.model import AggregationSettings
from ..errors import AffectError
from ..extensions import SCORE_NAMES
from ..lang import UNKNOWN_LANGUAGE, get_language_directory
from ..lang.label_weights import read_label_weights
from ..opinions.aspects import Aspects, AspectTerms
from .base import StatefulPipe
from .scorer import MEASURES_BY_SCORE

FORMAT_VERSION = 2
MAX_WEIGHT = 10


class EmotionAggregator(StatefulPipe):
    """Weights each match, so that the extensions can sum them for any Doc, Span or Token."""

    engine_attributes = ("settings",)
    file_name = "aggregator.msgpack"
    text_setting = "aspects"

    def __init__(
        self, language: str, name: str, parameters: dict[str, float], negative_weight: float, scorer: Callable | None
    ) -> None:
        self.name = name
        self.language = language
        self.negative_weight = negative_weight
        self.scorer = scorer
        self._parameters = parameters
        self._aspects = ""

    def __call__(self, doc: Doc) -> Doc:
        if analysis := read_for_stage(doc, self.name):
            aggregate(analysis, self.settings, self.negative_weight)
        return doc

    @cached_property
    def settings(self) -> AggregationSettings:
        parameters = self._parameters | read_label_weights(get_language_directory(self.language))
        return AggregationSettings(aspects=self._aspects, counts_words=True, **parameters)  # type: ignore[arg-type]

    def set_aspects(self, aspects: AspectTerms | None) -> None:
        """Set what the texts are about: terms, or terms by name."""
        self._aspects = Aspects(aspects, self.language).stored if aspects else ""
        self.reset_engine()

    def to_bytes(self, *, exclude: Iterable[str] = ()) -> bytes:
        return srsly.msgpack_dumps({"version": FORMAT_VERSION, "aspects": self._aspects})

    def from_bytes(self, data: bytes, *, exclude: Iterable[str] = ()) -> Self:
        with self.open_stored_data(data, FORMAT_VERSION) as stored:
            self._aspects = self._aspects or stored["aspects"]  # the config overrides
        self.reset_engine()
        return self

    def from_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> Self:
        return self if is_version_1_aggregator(Path(path)) else super().from_disk(path)


@Language.factory(
    "emotion_aggregator",
    requires=["token._.affect_record"],
    assigns=[f"{owner}._.affect_{name}" for owner in ("doc", "span", "token") for name in (*SCORE_NAMES, "evidence")],
    default_config={"scorer": {"@scorers": "spacy_affect.scorer.v1"}},
    default_score_weights=dict.fromkeys(MEASURES_BY_SCORE, 0.0),  # recorded, but training cannot change them
)
def make_aggregator(
    nlp: Language,
    name: str,
    scorer: Callable | None,
    neutral: float = 0.18,
    strong: float = 0.65,
    emotion_threshold: float = 0.2,
    negative_weight: float = 1.0,
    repetition: float = 0.5,
    ending: float = 1.8,
    dilution: float = 0.04,
    emotion_window: float = 40.0,
    gate_emotions: bool = False,
    aspects: list[str] | dict[str, list[str]] | None = None,
) -> EmotionAggregator:
    """Create an `emotion_aggregator`.

    neutral: the largest absolute valence that is labelled neutral.
    strong: the absolute valence above which the grade is 0 or 4. It is raised to `neutral` if it is lower.
    emotion_threshold: the minimum score of `affect_emotion`.
    negative_weight: the weight of matches whose final value is negative.
    repetition: a term's nth use has the weight n ** -repetition.
    ending: the weight of matches in the last fifth of a text of over 100 words.
    dilution: the neutral evidence that each word after the 20th adds, so that sparse evidence counts less.
    emotion_window: in a text of more words, an emotion's score tends to its rate per this many words. 0 disables it.
    gate_emotions: allow joy only in a positive text, and the other emotions only in a negative one.
    aspects: what the texts are about: terms, or terms by name.
    """
    thresholds = {"neutral": neutral, "strong": strong, "emotion_threshold": emotion_threshold}
    for setting, value in thresholds.items():
        if not 0 <= value <= 1:
            raise AffectError(f"{setting} must be from 0 to 1, not {value}.")
    thresholds["strong"] = max(strong, neutral)
    weights = {"repetition": repetition, "ending": ending, "dilution": dilution}
    for setting, value in {**weights, "negative_weight": negative_weight}.items():
        if not 0 <= value <= MAX_WEIGHT:
            raise AffectError(f"{setting} must be from 0 to {MAX_WEIGHT}, not {value}.")
    if not emotion_window >= 0:
        raise AffectError(f"emotion_window must be at least 0, not {emotion_window}.")
    parameters = {**thresholds, **weights, "emotion_window": emotion_window, "gate_emotions": gate_emotions}
    aggregator = EmotionAggregator(nlp.lang or UNKNOWN_LANGUAGE, name, parameters, negative_weight, scorer)
    aggregator.set_aspects(aspects)
    aggregator.protect_config(nlp, aspects)
    return aggregator
