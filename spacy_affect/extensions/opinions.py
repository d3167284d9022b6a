"""The public view of opinions, and of the sentiment toward a Span. They are built on each read."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property, partial

from spacy.tokens import Doc, Span

from ..annotations.scores import get_token_range, read_scores
from ..engine.aggregation import compute_label
from ..opinions.core.structure import TokenRange
from ..opinions.core.targeted import TargetedScore
from ..opinions.docs import read_doc_opinions
from .evidence import Evidence, read_match_evidence


@dataclass(frozen=True)
class Opinion:
    """What one holder says of one target. Each match without a target is an opinion of its own."""

    target: Span | None
    holder: Span | None  # None if the text names none, so that the writer holds the opinion
    valence: float
    emotions: dict[str, float]
    aspect: str | None  # the target's name in the pipeline's list of aspects
    _read_evidence: Callable[[], list[Evidence]] = field(repr=False, compare=False)

    @cached_property
    def evidence(self) -> list[Evidence]:
        """The matches that express the opinion. Their contributions add up to its valence."""
        return self._read_evidence()


@dataclass(frozen=True)
class TargetedEvidence:
    """A match, or a context word, that counts toward a Span. The contributions add up to the targeted valence."""

    span: Span
    mention: Span  # the Span itself, a repetition of its name, or a pronoun that stands for it
    is_match: bool  # False for a context word, whose value is not from the lexicon
    value: float
    share: float  # from 0 to 1
    contribution: float


def read_opinions(target: Doc | Span) -> list[Opinion]:
    """Return the opinions that are expressed in `target`. Their targets and holders may lie outside it."""
    doc = target.doc
    text_opinions = read_doc_opinions(doc)
    opinions = []
    for group in text_opinions.list_groups(*get_token_range(target)):
        scores = text_opinions.score_group(group)
        spans = _get_span(doc, group.target), _get_span(doc, group.holder)
        read_evidence = partial(read_match_evidence, doc, scores)
        opinions.append(Opinion(*spans, scores.valence, scores.emotions, group.aspect, read_evidence))
    return opinions


def compute_targeted_valence(span: Span) -> float:
    """Return the sentiment of the whole Doc toward `span`, from -1 to 1."""
    return _score_span(span).valence


def compute_targeted_label(span: Span) -> str:
    """Return the label of the targeted valence of `span`."""
    return compute_label(span._.affect_targeted_valence, read_scores(span).settings)


def read_targeted_evidence(span: Span) -> list[TargetedEvidence]:
    """Return the terms of the targeted valence of `span`."""
    score, doc = _score_span(span), span.doc
    total = sum(term.value * term.share for term in score.terms)
    return [
        TargetedEvidence(
            span=doc[term.expression.tokens.start : term.expression.tokens.end],
            mention=doc[term.mention.start : term.mention.end],
            is_match=term.is_match,
            value=term.value,
            share=term.share,
            contribution=term.value * term.share * score.valence / total if score.valence else 0.0,
        )
        for term in score.terms
    ]


def _score_span(span: Span) -> TargetedScore:
    text_opinions = read_doc_opinions(span.doc)
    return text_opinions.get_targeted_scorer().score_range(span.start, span.end) if span else TargetedScore(0.0, [])


def _get_span(doc: Doc, tokens: TokenRange | None) -> Span | None:
    return None if tokens is None else Span(doc, tokens.start, tokens.end)
