"""Words of loss, ending, rise and fall, which act on their object or subject."""

from typing import Final

from ...lang.word_classes import ADVERB, PREDICATE, get_class_codes
from ..model import CueMatch, LexiconMatch, RuleStep, ScopeSource, Side, StepKind, WeightField
from .context import RuleContext, clear_match

MAX_OBJECT_DISTANCE: Final = 7
MAX_SUBJECT_DISTANCE: Final = 11

_BE: Final = get_class_codes("be")
_NOT_NOMINAL: Final = get_class_codes("verb adjective adverb comparative")


def reverse_argument(context: RuleContext, cue: CueMatch) -> None:
    """A word of loss or ending reverses its object or subject: "lacks charm", "the violence ended"."""
    _apply_to_argument(context, cue, WeightField.NEGATED)


def apply_quantity_change(context: RuleContext, cue: CueMatch) -> None:
    """A rise or fall takes its sign from the quantity: "costs fell" is positive and "profits fell" negative."""
    _apply_to_argument(context, cue, WeightField.RISING)


def _apply_to_argument(context: RuleContext, cue: CueMatch, field: WeightField) -> None:
    side = cue.cue_class.side
    if side is not Side.BEFORE and _apply_on_side(context, cue, field, Side.AFTER):
        return
    if side is not Side.AFTER:
        _apply_on_side(context, cue, field, Side.BEFORE)


def _apply_on_side(context: RuleContext, cue: CueMatch, field: WeightField, side: Side) -> bool:
    """Apply `cue` to its argument on `side` and to the matches coordinated with it. Return whether there is one."""
    if side is Side.AFTER:
        nearby = context.get_matches(cue.end, cue.end + MAX_OBJECT_DISTANCE)
    else:
        nearby = context.get_matches(cue.start - MAX_SUBJECT_DISTANCE, cue.start)
        nearby.reverse()
    previous: LexiconMatch | None = None
    scope = None
    total = 0.0
    for match in nearby:
        # A word in two cue classes acts on a match once, and so do two words for one change: "falls to a low".
        previous_cue = match.steps[-1].cue_match if match.steps else None
        if previous_cue is not None and (previous_cue.start == cue.start or _is_same_change(previous_cue, cue, side)):
            continue
        step = _build_step(context, match, cue, field)
        if step is None:
            continue
        if not _is_argument(context, match, cue, field, side, previous):
            break
        scope = scope or context.find_scope(cue, side, cue.cue_class.reach)
        if not scope.start <= match.start < scope.end:
            break
        step.scope_source = scope.source
        match.add_step(step)
        total += step.value
        previous = match
    if previous is None or scope is None:
        return False
    for match in context.get_matches(cue.start, cue.end):
        context.operator_starts = [*context.operator_starts[-3:], match.start]
        if match.value * total < 0:  # "deaths drop": the drop itself is not negative
            clear_match(match, cue, scope.source)
    return True


def _is_same_change(first: CueMatch, second: CueMatch, side: Side) -> bool:
    """Return whether both cues follow their subject and reverse it alike."""
    first_factor, second_factor = first.cue_class.negative_factor or 0.0, second.cue_class.negative_factor or 0.0
    return side is Side.BEFORE and first.start > second.start and first_factor < 0 and second_factor < 0


def _is_argument(
    context: RuleContext,
    match: LexiconMatch,
    cue: CueMatch,
    field: WeightField,
    side: Side,
    previous: LexiconMatch | None,
) -> bool:
    classes, syntax = context.classes, context.syntax
    if side is Side.AFTER:
        if (match.start == cue.end and classes[match.start] in PREDICATE) or classes[match.end - 1] == ADVERB:
            return False
        if previous is not None:
            return syntax.coordination.fullmatch(classes, previous.end, match.start) is not None
        pattern = syntax.reverser_to_object if field is WeightField.NEGATED else syntax.change_to_object
        return pattern.fullmatch(classes, cue.end, match.start) is not None
    if classes[match.end - 1] in (ADVERB if match.end == cue.start else _NOT_NOMINAL):
        return False
    if classes[max(match.start - 3, 0) : match.start].rstrip(ADVERB)[-1:] == _BE and match.end != cue.start:
        return False  # a predicate: "I was sad about the price cut"
    if previous is not None:
        return syntax.coordination.fullmatch(classes, match.end, previous.start) is not None
    return syntax.subject_to_verb.fullmatch(classes, match.end, cue.start) is not None


def _build_step(context: RuleContext, match: LexiconMatch, cue: CueMatch, field: WeightField) -> RuleStep | None:
    """Return the step that `cue` would add to `match`, or None if its class has no factor for that sign."""
    value, weight_field = match.value, match.get_weight_field()
    weight = match.entry.negated if field is WeightField.NEGATED else match.entry.rising
    if weight and not match.steps and abs(value) < context.strong_valence:
        value, weight_field = weight, field
        if field is WeightField.NEGATED:  # this weight is the reversed value already
            return _build_reversal(match, cue, weight, field) if cue.cue_class.get_factor(-weight) else None
    factor = cue.cue_class.get_factor(value)
    return _build_reversal(match, cue, value * factor, weight_field) if value and factor is not None else None


def _build_reversal(match: LexiconMatch, cue: CueMatch, value: float, field: WeightField) -> RuleStep:
    emotion_factor = 1.0 if value * match.value > 0 else 0.0
    return RuleStep(cue, StepKind.REVERSE, value, emotion_factor, ScopeSource.WINDOW, field)
