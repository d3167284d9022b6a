"""Converts an `Analysis` to and from plain values, for msgpack, JSON, pickling and copying."""

import copyreg
from collections.abc import Callable, Sequence
from typing import NotRequired, TypedDict

import srsly

from ..engine import model
from ..lexicon.entry import Entry

FORMAT_VERSION = 2


class StoredCue(TypedDict):
    start: int
    end: int
    name: str
    rule: str
    side: str
    reach: str
    positive: float | None
    negative: float | None


class StoredStep(TypedDict):
    cue: StoredCue
    kind: str
    value: float
    emotion_factor: float
    scope: str
    weight_field: str
    is_final: bool


class StoredMatch(TypedDict):
    start: int
    end: int
    gap_indices: Sequence[int]
    term: str
    valence: float
    emotions: Sequence[float]
    categories: Sequence[str]
    source: str
    negated: float | None
    rising: float | None
    steps: Sequence[StoredStep]
    weighted_value: float


class StoredScope(TypedDict):
    start: int
    end: int


class StoredAnalysis(TypedDict):
    version: int
    lexicon_scale: float
    token_ids: Sequence[int]
    token_offsets: Sequence[int]
    token_indices: Sequence[int]
    word_classes: str
    foreign_language: NotRequired[str]  # absent from a migrated version 1 record
    matches: Sequence[StoredMatch]
    cues: Sequence[StoredCue]
    negated_scopes: Sequence[StoredScope] | None  # None if the stage has not run, like the next two
    irrealis_scopes: Sequence[StoredScope] | None
    settings: dict[str, object] | None  # the arguments of `AggregationSettings`


SETTING_NAMES = (
    "neutral",
    "strong",
    "emotion_threshold",
    "gate_emotions",
    "repetition",
    "ending",
    "aspects",
    "dilution",
    "emotion_window",
    "counts_words",
    "negative_weights",
    "positive_weights",
)


def encode_analysis(analysis: model.Analysis) -> StoredAnalysis:
    """Return `analysis` as plain values."""
    settings = analysis.settings
    return StoredAnalysis(
        version=FORMAT_VERSION,
        lexicon_scale=analysis.lexicon_scale,
        token_ids=analysis.token_ids,
        token_offsets=analysis.token_offsets,
        token_indices=analysis.token_indices,
        word_classes=analysis.word_classes,
        foreign_language=analysis.foreign_language,
        matches=[_encode_match(match) for match in analysis.matches],
        cues=[_encode_cue(cue) for cue in analysis.cue_matches],
        negated_scopes=_encode_scopes(analysis.negated_scopes) if analysis.is_shifted else None,
        irrealis_scopes=_encode_scopes(analysis.irrealis_scopes) if analysis.is_blocked else None,
        settings=None if settings is None else {name: getattr(settings, name) for name in SETTING_NAMES},
    )


def decode_analysis(stored: StoredAnalysis) -> model.Analysis:
    """Invert `encode_analysis`."""
    analysis = model.Analysis(
        stored["lexicon_scale"], list(stored["token_offsets"]), list(stored["token_indices"]), stored["word_classes"]
    )
    analysis.token_ids = list(stored["token_ids"])
    analysis.foreign_language = stored.get("foreign_language", "")
    analysis.matches = [_decode_match(match) for match in stored["matches"]]
    analysis.cue_matches = [_decode_cue(cue) for cue in stored["cues"]]
    analysis.negated_scopes = [model.Scope(**scope) for scope in stored["negated_scopes"] or ()]
    analysis.irrealis_scopes = [model.Scope(**scope) for scope in stored["irrealis_scopes"] or ()]
    analysis.is_shifted = stored["negated_scopes"] is not None
    analysis.is_blocked = stored["irrealis_scopes"] is not None
    if stored["settings"] is not None:
        analysis.settings = model.AggregationSettings(**stored["settings"])  # type: ignore[arg-type]
    return analysis


def _encode_scopes(scopes: list[model.Scope]) -> list[StoredScope]:
    return [StoredScope(start=scope.start, end=scope.end) for scope in scopes]


def _encode_cue(cue: model.CueMatch) -> StoredCue:
    cue_class = cue.cue_class
    return StoredCue(
        start=cue.start,
        end=cue.end,
        name=cue_class.name,
        rule=cue_class.rule,
        side=cue_class.side.value,
        reach=cue_class.reach.value,
        positive=cue_class.positive_factor,
        negative=cue_class.negative_factor,
    )


def _decode_cue(cue: StoredCue) -> model.CueMatch:
    side, reach = model.Side(cue["side"]), model.Reach(cue["reach"])
    cue_class = model.CueClass(cue["name"], cue["rule"], side, reach, cue["positive"], cue["negative"])
    return model.CueMatch(cue["start"], cue["end"], cue_class)


def _encode_match(match: model.LexiconMatch) -> StoredMatch:
    values = match.entry
    steps = [
        StoredStep(
            cue=_encode_cue(step.cue_match),
            kind=step.kind.value,
            value=step.value,
            emotion_factor=step.emotion_factor,
            scope=step.scope_source.value,
            weight_field=step.weight_field.value,
            is_final=step.is_final,
        )
        for step in match.steps
    ]
    return StoredMatch(
        start=match.start,
        end=match.end,
        gap_indices=match.gap_indices,
        term=values.term,
        valence=values.valence,
        emotions=[float(strength) for strength in values.entry.emotions],
        categories=values.entry.categories,
        source=values.entry.source,
        negated=values.negated if values.has_negated else None,
        rising=values.rising or None,
        steps=steps,
        weighted_value=match.weighted_value,
    )


def _decode_match(stored: StoredMatch) -> model.LexiconMatch:
    entry = Entry(
        stored["term"],
        stored["valence"],
        tuple(stored["emotions"]),
        tuple(stored["categories"]),
        stored["source"],
        stored["negated"],
        stored["rising"],
    )
    match = model.LexiconMatch(stored["start"], stored["end"], model.EntryValues(entry), list(stored["gap_indices"]))
    match.set_steps([_decode_step(step) for step in stored["steps"]])
    match.weighted_value = stored["weighted_value"]
    return match


def _decode_step(step: StoredStep) -> model.RuleStep:
    return model.RuleStep(
        _decode_cue(step["cue"]),
        model.StepKind(step["kind"]),
        step["value"],
        step["emotion_factor"],
        model.ScopeSource(step["scope"]),
        model.WeightField(step["weight_field"]),
        step["is_final"],
    )


def _encode_for_msgpack(value: object, chain: Callable[[object], object] | None = None) -> object:
    """There is no msgpack decoder: storage decodes on first read, so a DocBin can be read before this import."""
    if isinstance(value, model.Analysis):
        return encode_analysis(value)
    return value if chain is None else chain(value)


srsly.msgpack_encoders.register("spacy_affect", func=_encode_for_msgpack)
copyreg.pickle(model.Analysis, lambda analysis: (decode_analysis, (encode_analysis(analysis),)))
