"""Rules on what a positive word does other than praise: courtesy and irony."""

from ...lang.word_classes import QUERY
from ..model import CueMatch, Reach, StepKind
from ..scope import MAX_SCOPE_WORDS
from .connectives import sum_values
from .context import RuleContext, scale_match


def discount_courtesy(context: RuleContext, cue: CueMatch) -> None:
    """Thanks beside a question, a request or a complaint is routine: "Can you resend it? Thanks"."""
    start, end = max(cue.start - MAX_SCOPE_WORDS, 0), cue.end + MAX_SCOPE_WORDS
    others = context.get_matches(start, cue.start) + context.get_matches(cue.end, end)
    total = sum_values(others)
    is_request = QUERY in context.classes[start:end] or any(
        scope.start < end and scope.end > start for scope in context.scopes[-MAX_SCOPE_WORDS:]
    )
    if total < 0 or (is_request and total < context.strong_valence):
        for match in context.get_matches(cue.start, cue.end):
            scale_match(match, cue, StepKind.BLOCK)


def reverse_irony(context: RuleContext, cue: CueMatch) -> None:
    """Praise for an event that is plainly bad is ironic: "Thanks for losing my bag"."""
    nearby = context.get_matches(cue.start + 1, context.find_window_after(cue, Reach.SENTENCE).end)
    event = [match for match in nearby if match.end > cue.end]  # it may start in the cue: "love being charged twice"
    if sum_values(event) <= -context.strong_valence and all(
        match.value < 2 * context.strong_valence for match in event
    ):
        for match in context.get_matches(cue.start, cue.end):
            if match not in event:
                scale_match(match, cue, StepKind.REVERSE)
