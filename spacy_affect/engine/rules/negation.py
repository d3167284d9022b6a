"""Negators."""

from typing import Final

from ...lang.syntax import is_preceded_by
from ...lang.word_classes import ADVERB, FINITE, VERB, get_class_codes
from ..model import CueMatch, LexiconMatch, Reach, RuleStep, Scope, ScopeSource, Side, StepKind, WeightField
from .context import NegationMode, RuleContext, clear_match

DOUBLE_NEGATION_FACTOR: Final = 0.7  # "not one dish that we didn't love"
NEGATED_EMOTION_FACTOR: Final = -0.5  # it offsets that emotion in other matches: "not angry about the delay"
MAX_ELLIPSIS_WORDS: Final = 20
MAX_PREDICATE_DISTANCE: Final = 10

_CONCORDANT: Final = get_class_codes("negator or")
_OR: Final = get_class_codes("or")
_BEFORE_ELLIPSIS: Final = get_class_codes("end comma pause but and")


def negate_scope(context: RuleContext, cue: CueMatch) -> None:
    """Negate the first strong match in the scope, and those coordinated with it: "not fun or smart".

    A match that a definite phrase presupposes stays: "I didn't order this awful thing". (Polanyi & Zaenen 2006)
    """
    scope = context.find_cue_scope(cue)
    context.scopes.append(scope)
    classes, syntax = context.classes, context.syntax
    focus_end = cue.end if cue.cue_class.side is Side.EITHER and _negate_predicate(context, cue) else 0
    matches = context.get_matches(scope.start, scope.end)
    for match in matches:
        value = match.value
        # The subject of an embedded clause: "I don't think the side effects are bad".
        if (
            not focus_end
            and classes[match.end] in FINITE
            and classes[cue.start - 1] in FINITE
            and match is not matches[-1]
        ):
            continue
        if focus_end and (match.is_cancelled() or not syntax.coordination.fullmatch(classes, focus_end, match.start)):
            break
        if _is_negated_by_correlative(context, match):
            focus_end = match.end
            continue
        distance = match.start - scope.start
        can_be_presupposed = distance > 0 and (value < 0 or classes[match.end] in FINITE)
        if can_be_presupposed and is_preceded_by(
            syntax.presupposed_under_negation, classes, match.start, min(distance, 5)
        ):
            continue
        is_weak = match.entry.negated != 0 and abs(value) < context.weak_valence
        if is_weak and not focus_end and not syntax.negator_to_weak_match.fullmatch(classes, scope.start, match.start):
            continue
        negate_match(context, match, cue, scope.source)
        is_strong = max(abs(value), abs(match.value)) >= context.strong_valence
        if focus_end or (is_strong and match.start not in context.operator_starts):
            focus_end = match.end


def _is_negated_by_correlative(context: RuleContext, match: LexiconMatch) -> bool:
    """The two parts of "neither ... nor" are one negation, and the second has run already."""
    return any(step.kind is StepKind.NEGATE and context.classes[step.cue_match.start] == _OR for step in match.steps)


def negate_antecedent(context: RuleContext, cue: CueMatch) -> None:
    """A negator with an empty scope negates the previous match: "I expected it to be fun, but it wasn't"."""
    following = context.find_window_after(cue, Reach.CLAUSE)
    if context.get_matches(following.start, following.end):  # "I am not, to be frank, impressed"
        negate_scope(context, CueMatch(cue.start, cue.end, cue.cue_class.forward_class or cue.cue_class))
        return
    starts_clause = context.classes[cue.start - 1] in _BEFORE_ELLIPSIS or context.classes[cue.start] in _BEFORE_ELLIPSIS
    start = cue.start - (MAX_ELLIPSIS_WORDS if starts_clause else 1)  # "Comfortable it is not"
    asserted = [match for match in context.get_matches(start, cue.start) if not match.is_cancelled()]
    candidates = [match for match in asserted if abs(match.entry.valence) >= context.weak_valence]
    candidates = candidates or [match for match in asserted if match.entry.negated]
    if candidates:
        match = candidates[-1]
        context.scopes.append(Scope(match.start, match.end))
        negate_match(context, match, cue, ScopeSource.WINDOW, is_final=True)


def negate_match(
    context: RuleContext, match: LexiconMatch, cue: CueMatch, source: ScopeSource, is_final: bool = False
) -> None:
    """Add the step by which `cue` negates `match`."""
    if _is_concordant(context, match, cue):
        return
    value, entry, mode = match.value, match.entry, context.settings.negation_mode
    weight_field = match.get_weight_field()
    if mode is not NegationMode.SWITCH:  # Taboada et al. 2011
        shift = context.settings.shift * context.analysis.lexicon_scale
        value = value - shift if value > 0 else value + shift if value < 0 and mode is NegationMode.SHIFT else 0.0
    elif sum(step.kind is StepKind.NEGATE for step in match.steps) % 2:
        value, weight_field = entry.valence * DOUBLE_NEGATION_FACTOR, WeightField.VALENCE
    else:
        factor = cue.cue_class.get_factor(value)
        value = value if factor is None else value * factor
        # Degree cues have scaled the emotions, and scale this weight alike.
        negated = entry.negated * match.compute_emotion_factor() if entry.has_negated else 0.0
        # "Not excellent" is mild, but a denial of earlier praise is not.
        is_too_mild = is_final and value < negated < 0
        if entry.has_negated and not (match.is_cancelled() or is_too_mild):
            value, weight_field = negated, WeightField.NEGATED
    match.add_step(RuleStep(cue, StepKind.NEGATE, value, NEGATED_EMOTION_FACTOR, source, weight_field, is_final))
    if context.classes[cue.start] in _CONCORDANT:  # a negator's own entry counts only if it negates nothing
        for own_match in context.get_matches(cue.start, cue.start + 1):
            if own_match is not match and own_match.end == cue.end and own_match.value:
                clear_match(own_match, cue)


def _negate_predicate(context: RuleContext, cue: CueMatch) -> bool:
    """Negate the predicate that precedes or encloses `cue`: "gefällt mir nicht". Return whether it is the focus."""
    classes, syntax = context.classes, context.syntax
    for match in reversed(context.get_matches(cue.start - MAX_PREDICATE_DISTANCE, cue.end)):
        if match.end > cue.start:  # "vaut pas le détour", "ne fonctionne plus"
            is_predicate = match.start > cue.start or cue.start in match.gap_indices
        elif classes[match.start] == VERB and syntax.verb_to_negator.fullmatch(classes, match.end, cue.start):
            is_predicate = True
        else:
            is_predicate = (
                classes[match.start - 1 - (classes[match.start - 1] == ADVERB)] in _BEFORE_ELLIPSIS
                and classes[match.start] != ADVERB
                and syntax.fronted_to_negator.fullmatch(classes, match.end, cue.start) is not None
                and not context.get_matches(cue.end, context.find_cue_scope(cue).end)
            )
        if is_predicate:
            value = match.value
            context.scopes.append(Scope(match.start, match.end))
            negate_match(context, match, cue, ScopeSource.WINDOW)
            is_strong = max(abs(value), abs(match.value)) >= context.strong_valence
            return is_strong and match.start not in context.operator_starts
    return False


def _is_concordant(context: RuleContext, match: LexiconMatch, cue: CueMatch) -> bool:
    """Return whether `cue` only repeats a negator that `match` has or starts with: "no hubo ningún problema"."""
    if match.steps and match.steps[-1].kind is StepKind.NEGATE:
        index = match.steps[-1].cue_match.start
    elif context.classes[match.start] in _CONCORDANT:
        index = match.start
    else:
        return False
    return context.syntax.negative_concord.fullmatch(context.classes, min(cue.end, index), index) is not None
