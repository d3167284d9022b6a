"""Connectives and marks that weight a whole clause or sentence."""

from typing import Final

from ..model import CueMatch, LexiconMatch, Reach, Side, StepKind
from .context import RuleContext, scale_match

MAX_EXCLAMATION_MARKS: Final = 4


def weight_scope(context: RuleContext, cue: CueMatch) -> None:
    """A connective scales every match on one side: what precedes "but" counts less. (Polanyi & Zaenen 2006)"""
    _scale_scope(context, cue, StepKind.CONTRAST if cue.cue_class.reach is Reach.SENTENCE else StepKind.SCALE)


def apply_exclamation(context: RuleContext, cue: CueMatch) -> None:
    """Each of the first `MAX_EXCLAMATION_MARKS` marks strengthens its sentence. (Hutto & Gilbert 2014)"""
    classes, start = context.classes, cue.start
    if classes.count(classes[start], max(start - MAX_EXCLAMATION_MARKS, 0), start) < MAX_EXCLAMATION_MARKS:
        _scale_scope(context, cue, StepKind.SCALE)


def discount_earlier_event(context: RuleContext, cue: CueMatch) -> None:
    """An earlier event counts less if the rest of the sentence opposes it: "calm after violence". (Smith & Lee 2012)"""
    scope = context.find_cue_scope(cue)
    earlier = context.get_matches(scope.start, scope.end)
    if not earlier:
        return
    later = context.get_matches(context.find_window_start(cue, Reach.CLAUSE), cue.start)
    later = later or context.get_matches(scope.end, context.find_window_after(cue, Reach.SENTENCE).end)
    if sum_values(earlier) * sum_values(later) < 0:
        for match in earlier:
            scale_match(match, cue, StepKind.SCALE, scope.source)


def sum_values(matches: list[LexiconMatch]) -> float:
    """Return the sum of the current values of `matches`, rounded so that opposite values cancel."""
    total = 0.0
    for match in matches:
        total += match.value
    return total if abs(total) > 1e-12 else 0.0


def _scale_scope(context: RuleContext, cue: CueMatch, kind: StepKind) -> None:
    matches, side = context.analysis.matches, cue.cue_class.side
    if matches and (matches[0].start < cue.start if side is Side.BEFORE else matches[-1].start >= cue.start):
        scope = context.find_cue_scope(cue)
        for match in context.get_matches(scope.start, scope.end):
            scale_match(match, cue, kind, scope.source)
