"""The format of `Explanation.to_dict`. `start` and `end` are character offsets into the explanation's text."""

from typing import TypedDict


class SpanDict(TypedDict):
    text: str
    start: int
    end: int


class StepDict(TypedDict):
    name: str
    cue: SpanDict | None
    effect: float
    scope: str
    rule: str


class MatchDict(SpanDict):
    term: str
    source: str
    prior: float
    steps: list[StepDict]
    value: float
    weight: float
    contribution: float
    emotions: dict[str, float]
    aspect: str | None
    categories: list[str]
    target: SpanDict | None


class NodeDict(TypedDict):
    depth: int
    category: str
    rule: str | None
    word: str | None
    valence: float


class DerivationDict(SpanDict):
    logical_form: str
    nodes: list[NodeDict]  # in preorder


class ScoresDict(TypedDict):
    valence: float
    label: str
    emotion: str | None
    emotions: dict[str, float]


class SentenceDict(SpanDict, ScoresDict):
    """The scores are the sentence's own, and `contribution` is its share of the whole text's valence."""

    contribution: float
    evidence_indices: list[int]
    derivation_indices: list[int]


class ExplanationDict(ScoresDict):
    version: int
    text: str
    language: str
    language_mismatch: bool
    evidence: list[MatchDict]
    derivations: list[DerivationDict]
    sentences: list[SentenceDict]
