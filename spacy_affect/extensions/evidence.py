"""The public view of a score's matches and steps, built on each read."""

from dataclasses import dataclass, field

from spacy.tokens import Doc, Span

from ..annotations.scores import get_word_span, read_scores
from ..annotations.storage import DocLike
from ..engine.aggregation import Scores
from ..engine.model import NO_INDEX, Analysis, LexiconMatch
from ..lexicon.entry import EMOTIONS
from ..opinions.aspects import Aspects
from ..opinions.core.text_opinions import TextOpinions
from ..opinions.docs import read_doc_opinions

ROUNDING_DIGITS = 12  # so that 3 * 0.7 is 2.1


@dataclass(frozen=True)
class Step:
    """One rule applied to a match."""

    name: str  # the cue's class
    cue: Span | None  # None if the Doc is a slice that excludes the cue
    effect: float  # the change in value
    scope: str  # "ccg" if a derivation decided that the cue governs the match, else "window"
    rule: str  # the rule of the cue's class, such as "negate"


@dataclass(frozen=True)
class Evidence:
    """One lexicon match. The prior and the steps' effects add up to the value."""

    span: Span
    term: str
    source: str
    prior: float
    steps: tuple[Step, ...]
    value: float
    weight: float  # the aggregator's factor on the value
    emotions: dict[str, float]
    categories: tuple[str, ...]
    contribution: float
    _match: LexiconMatch = field(repr=False, compare=False)
    _aspects: Aspects | None = field(repr=False, compare=False)

    @property
    def target(self) -> Span | None:
        """What the match is about."""
        opinions, match_index = self._read_opinions()
        links = opinions.get_links(match_index)
        return self.span.doc[links[0].target.start : links[0].target.end] if links else None

    @property
    def aspect(self) -> str | None:
        """The target's name in the pipeline's list of aspects."""
        opinions, match_index = self._read_opinions()
        links = opinions.get_links(match_index)
        return opinions.find_aspect(match_index, links[0] if links else None)

    @property
    def target_weights(self) -> dict[str, float]:
        """The named weights whose sum ranked `target` first or, if it is None, those of having no target."""
        opinions, match_index = self._read_opinions()
        return opinions.explain_target(match_index)

    def _read_opinions(self) -> tuple[TextOpinions, int]:
        """Return the opinions of the Doc, and the index of the match among them."""
        opinions = read_doc_opinions(self.span.doc, self._aspects)
        return opinions, opinions.scores.analysis.find_match_index(self._match.start)


def read_evidence(target: DocLike, aspects: Aspects | None = None) -> list[Evidence]:
    """Return the evidence for the scores of `target`. `aspects` replaces the pipeline's list."""
    return read_match_evidence(target.doc, read_scores(target), aspects)


def read_match_evidence(doc: Doc, scores: Scores, aspects: Aspects | None = None) -> list[Evidence]:
    """Return the evidence for `scores`, which are those of some matches in `doc`."""
    analysis = scores.analysis
    items = []
    for match, weighted_value, contribution in zip(scores.matches, scores.values, scores.contributions, strict=True):
        entry = match.entry.entry
        value = round(match.value, ROUNDING_DIGITS) + 0.0
        # A word such as "respond" is evidence only after a rule has given it a value.
        if value or entry.valence or entry.emotions or entry.categories:
            factor = max(match.compute_emotion_factor(), 0.0)
            strengths = entry.emotions or (0.0,) * len(EMOTIONS)
            items.append(
                Evidence(
                    span=get_word_span(doc, analysis, match.start, match.end),
                    term=entry.term,
                    source=entry.source,
                    prior=match.entry.valence,
                    steps=_build_steps(doc, analysis, match),
                    value=value,
                    weight=weighted_value * analysis.lexicon_scale / match.value if value else 1.0,
                    emotions={name: min(score * factor, 1.0) for name, score in zip(EMOTIONS, strengths, strict=True)},
                    categories=tuple(entry.categories),
                    contribution=contribution,
                    _match=match,
                    _aspects=aspects,
                )
            )
    return items


def _build_steps(doc: Doc, analysis: Analysis, match: LexiconMatch) -> tuple[Step, ...]:
    steps, value = [], match.entry.valence
    for step in match.steps:
        cue = step.cue_match
        span = None if cue.start == NO_INDEX else get_word_span(doc, analysis, cue.start, cue.end)
        steps.append(Step(cue.cue_class.name, span, step.value - value, step.scope_source.value, cue.cue_class.rule))
        value = round(step.value, ROUNDING_DIGITS)
    return tuple(steps)
