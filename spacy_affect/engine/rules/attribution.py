"""Rules on whose opinion a match is, and on what it is compared with."""

from typing import Final

from ...lang.word_classes import NEGATOR, get_class_codes
from ..model import CueMatch, Reach, RuleStep, ScopeSource, StepKind, WeightField
from .connectives import sum_values
from .context import RuleContext, scale_match

MAX_REPLY_WORDS: Final = 30
MAX_NEGATOR_DISTANCE: Final = 4
MAX_FIGURE_DISTANCE: Final = 5
MAX_QUANTITY_DISTANCE: Final = 25

_COMPARATIVE: Final = get_class_codes("comparative")


def discount_if_contradicted(context: RuleContext, cue: CueMatch) -> None:
    """A reported or earlier opinion counts less if what follows opposes it: "They say it's dull. I loved it"."""
    scope = context.find_window_after(cue, cue.cue_class.reach)
    reported = context.get_matches(scope.start, scope.end)
    if sum_values(reported) * sum_values(context.get_matches(scope.end, scope.end + MAX_REPLY_WORDS)) < 0:
        for match in reported:
            scale_match(match, cue)


def reverse_comparative(context: RuleContext, cue: CueMatch) -> None:
    """A comparative about a rival says the opposite of the topic: "the old version was better", "better than this"."""
    scope = context.find_cue_scope(cue)
    for match in context.get_matches(scope.start, scope.end):
        is_compared = _COMPARATIVE in context.classes[max(match.start - 1, 0) : match.end]
        is_negated = NEGATOR in context.classes[max(match.start - MAX_NEGATOR_DISTANCE, 0) : match.end]
        if is_compared and not (is_negated or match.is_cancelled()):
            scale_match(match, cue, StepKind.REVERSE, scope.source)


def compare_figures(context: RuleContext, cue: CueMatch) -> None:
    """Two figures show whether a quantity rose or fell: "profit was $14m, compared with $9m"."""
    figures = context.analysis.figures
    sentence_start = max(context.find_window_start(cue, Reach.SENTENCE), cue.start - MAX_QUANTITY_DISTANCE)
    quantities = [match for match in context.get_matches(sentence_start, cue.start) if match.entry.rising]
    if not figures or not quantities or any(step.kind is StepKind.REVERSE for step in quantities[0].steps):
        return
    quantity = quantities[0]
    current = _find_figure(figures, quantity.end, cue.start)
    earlier = _find_figure(figures, cue.end, cue.end + MAX_FIGURE_DISTANCE)
    factor = cue.cue_class.get_factor(quantity.entry.rising)
    if current and earlier and current != earlier and factor is not None:
        value = quantity.entry.rising * (factor if current > earlier else -factor)
        quantity.add_step(RuleStep(cue, StepKind.REVERSE, value, 0.0, ScopeSource.WINDOW, WeightField.RISING))


def _find_figure(figures: dict[int, float], start: int, end: int) -> float:
    """Return the first figure in a range of words, or 0."""
    for index in range(start, end):
        if index in figures:
            return figures[index]
    return 0.0
