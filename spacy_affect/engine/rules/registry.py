"""The rules by their keys in a cue file, and the runner of one stage."""

from collections.abc import Callable
from typing import Final, final

from ...lang.syntax import SyntaxPatterns
from ..model import GET_START, NO_SCOPES, NO_STEPS, Analysis, CueMatch, Scope, Stage
from ..scope import ParseScopes
from . import attribution, connectives, degree, irrealis, keys, negation, pragmatics, reversal
from .context import RuleContext, RuleSettings


@final
class Rule:
    """A rule runs in `stage`, by ascending `priority`. Without a `function`, other code consults its cues."""

    def __init__(self, stage: Stage, priority: int, function: Callable[[RuleContext, CueMatch], None] | None) -> None:
        self.stage = stage
        self.priority = priority
        self.function = function


RULES: Final = {
    "ignore": Rule(Stage.SHIFTER, 0, None),  # its words are no other cue or entry: "no wonder"
    keys.MUTE: Rule(Stage.SHIFTER, 0, None),  # likewise, but only its first word: "would recommend"
    keys.TOPIC: Rule(Stage.SHIFTER, 0, None),  # see `disambiguation`
    keys.MULTIPLY: Rule(Stage.SHIFTER, 0, degree.multiply_head),
    keys.GRADE: Rule(Stage.SHIFTER, 0, degree.grade_head),
    "change": Rule(Stage.SHIFTER, 1, reversal.apply_quantity_change),
    "reverse": Rule(Stage.SHIFTER, 1, reversal.reverse_argument),
    keys.COMPARE_FIGURES: Rule(Stage.SHIFTER, 2, attribution.compare_figures),
    keys.NEGATE: Rule(Stage.SHIFTER, 2, negation.negate_scope),
    keys.NEGATE_EARLIER: Rule(Stage.SHIFTER, 3, negation.negate_antecedent),
    keys.EMPHASISE: Rule(Stage.SHIFTER, 4, degree.apply_emphasis),
    "heighten": Rule(Stage.SHIFTER, 4, degree.apply_negated_comparative),
    "supersede": Rule(Stage.SHIFTER, 4, connectives.discount_earlier_event),
    "reverse_comparative": Rule(Stage.SHIFTER, 4, attribution.reverse_comparative),
    "contradict": Rule(Stage.SHIFTER, 4, attribution.discount_if_contradicted),
    "irony": Rule(Stage.SHIFTER, 4, pragmatics.reverse_irony),
    "weigh": Rule(Stage.SHIFTER, 5, connectives.weight_scope),
    "exclaim": Rule(Stage.SHIFTER, 5, connectives.apply_exclamation),
    "block": Rule(Stage.BLOCKER, 0, irrealis.block_modal),
    "suppose": Rule(Stage.BLOCKER, 0, irrealis.block_conditional),
    "follow": Rule(Stage.BLOCKER, 0, irrealis.block_consequent),
    "invert": Rule(Stage.BLOCKER, 0, irrealis.block_inversion),
    "ask": Rule(Stage.BLOCKER, 0, irrealis.block_question),
    keys.INSIST: Rule(Stage.BLOCKER, 0, None),  # see `irrealis.block_question`
    "quote": Rule(Stage.BLOCKER, 0, irrealis.block_quotation),
    "doubt_existence": Rule(Stage.BLOCKER, 0, irrealis.block_polarity_item),
    "courtesy": Rule(Stage.BLOCKER, 1, pragmatics.discount_courtesy),
}


def list_rule_keys(stage: Stage) -> list[str]:
    """Return the keys of the rules of `stage`."""
    return [key for key, rule in RULES.items() if rule.stage is stage]


@final
class RuleRunner:
    """Applies the rules of `stage`, except the rules and cue classes named in `skip`."""

    def __init__(self, stage: Stage, syntax: SyntaxPatterns, settings: RuleSettings, skip: set[str]) -> None:
        self.stage = stage
        self._syntax = syntax
        self._settings = settings
        self._skip = skip or None
        self._rules = {key: RULES[key] for key in list_rule_keys(stage) if key not in skip and RULES[key].function}

    def run(self, analysis: Analysis, parse: ParseScopes | None = None) -> bool:
        """Add this stage's steps to `analysis`. Of equal priorities the rightmost cue runs first: "not very good".

        Return False, and change nothing, if a later stage has run although this one has not.
        """
        if not self.has_run(analysis) and (analysis.is_blocked or analysis.settings is not None):
            return False
        if self.has_run(analysis):
            self._reset(analysis)
        scopes = self._apply_rules(analysis, parse) if analysis.cue_matches else NO_SCOPES
        if self.stage is Stage.SHIFTER:
            analysis.negated_scopes, analysis.is_shifted = scopes, True
        else:
            analysis.irrealis_scopes, analysis.is_blocked = scopes, True
        return True

    def has_cues(self, analysis: Analysis) -> bool:
        return any(self._get_rule(cue) is not None for cue in analysis.cue_matches)

    def has_run(self, analysis: Analysis) -> bool:
        return analysis.is_shifted if self.stage is Stage.SHIFTER else analysis.is_blocked

    def _get_rule(self, cue: CueMatch) -> Rule | None:
        return (
            None if self._skip is not None and cue.cue_class.name in self._skip else self._rules.get(cue.cue_class.rule)
        )

    def _apply_rules(self, analysis: Analysis, parse: ParseScopes | None) -> list[Scope]:
        """Return the scopes that the rules mark, by start."""
        cues = analysis.cue_matches
        rules = [self._get_rule(cue) for cue in cues]
        priority_bits = 0
        for rule in rules:
            if rule is not None:
                priority_bits |= 1 << rule.priority
        if not priority_bits:
            return NO_SCOPES
        context = RuleContext(analysis, self._syntax, self._settings, parse)
        priority = 0
        while priority_bits >> priority:
            if priority_bits >> priority & 1:
                for index in range(len(cues) - 1, -1, -1):
                    rule = rules[index]
                    if rule is not None and rule.priority == priority and rule.function is not None:
                        rule.function(context, cues[index])
            priority += 1
        return sorted(context.scopes, key=GET_START) if len(context.scopes) > 1 else context.scopes

    def _reset(self, analysis: Analysis) -> None:
        """Remove the results of this stage and of later ones."""
        for match in analysis.matches:
            earlier_steps = [step for step in match.steps if step.cue_match.cue_class.rule not in _BLOCKER_KEYS]
            match.set_steps(NO_STEPS if self.stage is Stage.SHIFTER else earlier_steps)
        analysis.irrealis_scopes, analysis.is_blocked, analysis.settings = NO_SCOPES, False, None


_BLOCKER_KEYS: Final = set(list_rule_keys(Stage.BLOCKER))
