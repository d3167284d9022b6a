"""The blocker's rules. They discount what a text does not assert."""

import re
from typing import Final

from ...lang.syntax import is_preceded_by
from ...lang.word_classes import QUERY, QUOTE, SENTENCE_END, compile_class_pattern, get_class_codes
from ..model import CueMatch, LexiconMatch, Reach, Scope, Side, StepKind
from .context import RuleContext, scale_match
from .keys import INSIST

MAX_QUOTED_WORDS: Final = 6

_CLOSING_QUOTE: Final = compile_class_pattern(f"<^quote end>{{1,{MAX_QUOTED_WORDS}}} <end>? <quote>")
_BEFORE_CLAUSE: Final = get_class_codes("punctuation but")
_QUERY_OR_BANG: Final = get_class_codes("query bang")
_AFTER_SPEECH: Final = get_class_codes("comma query bang")
_BEFORE_SPEECH: Final = get_class_codes("comma pause")
_CLAUSE: Final = compile_class_pattern("<subject> | <pronoun> <finite>")
_IF: Final = get_class_codes("if")
_WH: Final = get_class_codes("wh")


def block_modal(context: RuleContext, cue: CueMatch) -> None:
    """A modal or a wish discounts its scope, except what is presupposed: "avoid this awful place".

    (Taboada et al. 2011)
    """
    block_scope(context, cue, context.find_cue_scope(cue), context.syntax.presupposed_under_modal)


def block_conditional(context: RuleContext, cue: CueMatch) -> None:
    """A condition discounts its own clause only: "If you're in town, the tacos are great"."""
    block_scope(context, cue, context.find_cue_scope(cue), context.syntax.presupposed_in_question)


def block_consequent(context: RuleContext, cue: CueMatch) -> None:
    """A future is hypothetical if its sentence has a condition: "If it rains, the trip will be miserable"."""
    start, end = context.find_window_start(cue, Reach.SENTENCE), context.find_window_after(cue, Reach.SENTENCE).end
    if _IF in context.classes[start:end]:
        block_modal(context, cue)


def block_inversion(context: RuleContext, cue: CueMatch) -> None:
    """A verb before its subject starts a question or a condition, even without a mark: "did you like it"."""
    if context.classes[cue.start - 1] in _BEFORE_CLAUSE:
        scope = context.find_window_after(cue, Reach.CLAUSE)
        if context.classes[scope.end] not in _QUERY_OR_BANG:
            block_scope(context, cue, scope, context.syntax.presupposed_in_question)


def block_question(context: RuleContext, cue: CueMatch) -> None:
    """A question is discounted from its first word: "It broke, can I get a refund?".

    If it contains a cue of the `insist` rule, it is rhetorical, and that cue's factors apply: "Why is it so slow?".
    """
    if context.classes[cue.start - 1] in SENTENCE_END:
        return
    sentence_start = context.find_window_start(cue, Reach.SENTENCE)
    opening = context.syntax.question_start.search(context.classes, sentence_start, cue.start)
    start = context.find_window_start(cue, Reach.CLAUSE) if opening is None else opening.start()
    for other_cue in context.analysis.get_cue_matches(start, cue.start):
        if other_cue.cue_class.rule == INSIST:
            for match in context.get_matches(start, cue.start):
                scale_match(match, other_cue)
            return
    block_scope(context, cue, Scope(start, cue.start), context.syntax.presupposed_in_question)


def block_quotation(context: RuleContext, cue: CueMatch) -> None:
    """A few quoted words inside a sentence are not the writer's: the "luxury" suite. (Taboada et al. 2011)"""
    classes = context.classes
    closing = _CLOSING_QUOTE.match(classes, cue.end)
    if closing is None:
        return
    end: int = closing.end()
    is_opening = classes.count(QUOTE, context.find_window_start(cue, Reach.SENTENCE), cue.start) % 2 == 0
    ends_sentence = classes[end] in SENTENCE_END or classes[end - 2] in SENTENCE_END
    # Speech has its own punctuation or a clause, or follows a comma or colon.
    is_speech = (
        classes[end - 2] in _AFTER_SPEECH
        or classes[cue.start - 1] in _BEFORE_SPEECH
        or _CLAUSE.search(classes, cue.end, end) is not None
    )
    if is_speech and not context.settings.blocks_sentence:
        return
    if is_opening and not (classes[cue.start - 1] in SENTENCE_END and ends_sentence):
        block_scope(context, cue, Scope(cue.end, end - 1), None)


def block_polarity_item(context: RuleContext, cue: CueMatch) -> None:
    """A polarity item without a negator does not assert existence: "report any problems". (Taboada et al. 2011)"""
    scope = context.find_scope(cue, Side.AFTER, Reach.PHRASE)
    for match in context.get_matches(scope.start, min(scope.end, cue.end + 2)):
        if not match.is_cancelled():
            block_scope(
                context, cue, Scope(match.start, match.end, scope.source), context.syntax.presupposed_under_modal
            )


def block_scope(context: RuleContext, cue: CueMatch, scope: Scope, presupposition: re.Pattern[str] | None) -> None:
    """Discount the matches in `scope`, except those that the pattern `presupposition` precedes."""
    if context.settings.blocks_sentence:
        scope, presupposition = _find_sentence(context, cue), None
    context.scopes.append(scope)
    for match in context.get_matches(scope.start, scope.end):
        if not context.settings.blocks_sentence and _is_negated_from_outside(match, cue, scope):
            continue
        if presupposition is None or not (
            is_preceded_by(presupposition, context.classes, match.start, 3) or _is_question_idiom(context, match)
        ):
            scale_match(match, cue, StepKind.BLOCK, scope.source)


def _is_negated_from_outside(match: LexiconMatch, cue: CueMatch, scope: Scope) -> bool:
    """A negator that governs the cue denies the possibility too: "I can't imagine anybody would enjoy it"."""
    return cue.start < scope.start and any(
        step.kind is StepKind.NEGATE and step.cue_match.end <= cue.start for step in match.steps
    )


def _is_question_idiom(context: RuleContext, match: LexiconMatch) -> bool:
    """An entry such as "how come" or "really?" is the question itself, not its content."""
    return context.classes[match.start] == _WH or context.classes[match.end - 1] == QUERY


def _find_sentence(context: RuleContext, cue: CueMatch) -> Scope:
    """Return the sentence around `cue`, which may be its closing mark."""
    classes, start = context.classes, cue.start
    return Scope(
        start if classes[start - 1] in SENTENCE_END else context.find_window_start(cue, Reach.SENTENCE),
        start if classes[start] in SENTENCE_END else context.find_window_after(cue, Reach.SENTENCE).end,
    )
