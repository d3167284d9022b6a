"""Degree words and emphasis."""

from typing import Final

from ...lang.syntax import find_match_end, is_preceded_by
from ...lang.word_classes import COMMA, SENTENCE_END
from ..model import CueMatch, LexiconMatch, Reach, Side
from .context import RuleContext, apply_factor, clear_match, scale_match

MAX_HEAD_DISTANCE: Final = 6


def multiply_head(context: RuleContext, cue: CueMatch) -> None:
    """A degree word scales the adjacent match: "very good", "hurts a lot". (Taboada et al. 2011)"""
    head = _find_head(context, cue)
    if head is not None:
        _scale_head(context, head, cue, cue.cue_class.get_factor(head.value))


def grade_head(context: RuleContext, cue: CueMatch) -> None:
    """Like `multiply_head`, but under a negator an intensifier weakens: "not very good" is milder than "not good"."""
    head = _find_head(context, cue)
    if head is not None:
        factor = cue.cue_class.get_factor(head.value)
        if factor is not None and is_preceded_by(context.syntax.negated_degree, context.classes, cue.start, 4):
            factor = factor**-0.5 if factor > 1 else abs(factor)
        _scale_head(context, head, cue, factor)


def apply_emphasis(context: RuleContext, cue: CueMatch) -> None:
    """Upper case or stretching strengthens a match, or the match that the word modifies: "VERY nice"."""
    for match in context.get_matches(cue.start, cue.end + 2):
        if match.value or not match.steps:
            scale_match(match, cue)
            return


def apply_negated_comparative(context: RuleContext, cue: CueMatch) -> None:
    """A negated comparison is a superlative: "couldn't be happier", "can't praise it enough"."""
    for match in context.get_matches(cue.start, context.find_window_after(cue, Reach.CLAUSE).end):
        scale_match(match, cue)


def _find_head(context: RuleContext, cue: CueMatch) -> LexiconMatch | None:
    """Return the match that a degree word modifies."""
    classes, syntax, side = context.classes, context.syntax, cue.cue_class.side
    for match in context.get_matches(cue.start - MAX_HEAD_DISTANCE, cue.start):
        if cue.start in match.gap_indices:  # "suffered huge losses"
            return match
    if side is not Side.BEFORE:
        for match in context.get_matches(cue.end, cue.end + MAX_HEAD_DISTANCE):
            if match.value or not match.steps:  # skips degree words: "really pretty bad"
                if match.start == cue.end or match.start <= find_match_end(
                    syntax.degree_to_head, classes, cue.end, len(classes)
                ):
                    return match
                break
    if side is not Side.AFTER and not (classes[cue.start - 1] == COMMA and classes[cue.end] not in SENTENCE_END):
        for match in reversed(context.get_matches(cue.start - MAX_HEAD_DISTANCE, cue.start)):
            if match.value and syntax.head_to_degree.fullmatch(classes, match.end, cue.start):
                return match
    return None


def _scale_head(context: RuleContext, head: LexiconMatch, cue: CueMatch, factor: float | None) -> None:
    apply_factor(head, cue, factor)
    for match in context.get_matches(cue.start, cue.end):  # "terribly nice" is not terrible, but "terribly long" is
        if head.value * match.value <= 0 or abs(head.value) >= context.strong_valence:
            clear_match(match, cue)
