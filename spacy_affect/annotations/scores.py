"""Reads the scores of a Doc, Span or Token from the stored analysis."""

from functools import cache

from spacy.tokens import Doc, Span

from ..engine.aggregation import Scores, score_in_isolation, score_range
from ..engine.model import AggregationSettings, Analysis
from ..errors import AffectError
from ..lang.label_weights import read_label_weights
from .realignment import RERUN_HINT
from .storage import DocLike, read_analysis


def get_token_range(target: DocLike) -> tuple[int, int]:
    """Return the index of the first token of `target`, and that after its last."""
    if isinstance(target, Doc):
        return 0, len(target)
    return (target.start, target.end) if isinstance(target, Span) else (target.i, target.i + 1)


def read_scores(target: DocLike, *, in_isolation: bool = False) -> Scores:
    """Return the scores of `target`. With `in_isolation`, the matches and cues outside it do not count."""
    doc = target.doc
    start, end = get_token_range(target)
    analysis = read_analysis(doc, start, end) if end or len(doc) else _get_empty_analysis()
    settings = analysis.settings
    if settings is None:
        raise AffectError(f"This Doc has no scores: emotion_aggregator must run last. {RERUN_HINT}")
    return (score_in_isolation if in_isolation else score_range)(analysis, settings, start, end)


@cache
def _get_empty_analysis() -> Analysis:
    analysis = Analysis(1.0, [], [], ".")
    analysis.settings = AggregationSettings(**read_label_weights())  # type: ignore[arg-type]
    return analysis


def get_word_span(doc: Doc, analysis: Analysis, start: int, end: int) -> Span:
    """Return the tokens that contain a range of words."""
    token_indices = analysis.token_indices
    return doc[token_indices[start] : token_indices[end - 1] + 1]
