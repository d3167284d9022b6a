"""The `valence_shifter` component."""

from typing import Literal

from spacy.language import Language

from ..engine.model import Stage
from ..engine.rules.context import NegationMode, RuleSettings
from ..errors import AffectError
from .rule_pipe import RulePipe


class ValenceShifter(RulePipe):
    """Negates, scales and reverses matches."""

    stage = Stage.SHIFTER

    def __init__(
        self, nlp: Language, name: str, skip: list[str] | None, use_parse: bool, negation: str, shift: float
    ) -> None:
        if not 0 <= shift <= 2:
            raise AffectError(f"shift is a share of the lexicon's scale, from 0 to 2, not {shift}.")
        super().__init__(nlp, name, skip, use_parse)
        self.negation = negation
        self.shift = shift

    def build_settings(self) -> RuleSettings:
        return RuleSettings(NegationMode(self.negation), self.shift)


@Language.factory("valence_shifter", requires=["token._.affect_record"], assigns=["token._.affect_negated"])
def make_shifter(
    nlp: Language,
    name: str,
    negation: Literal["switch", "shift", "shift_or_zero"] = "switch",
    shift: float = 0.8,
    skip: list[str] | None = None,
    use_parse: bool = True,
) -> ValenceShifter:
    """Create a `valence_shifter`.

    negation: "switch" multiplies by the cue's factor. "shift" moves the value toward the other sign, and
        "shift_or_zero" does so for positive values but zeroes negative ones.
    shift: how far a shift moves a value, as a share of the lexicon's scale.
    skip: cue classes or rules to leave out.
    use_parse: take scopes from a derivation when the Doc has a parse.
    """
    return ValenceShifter(nlp, name, skip, use_parse, negation, shift)
