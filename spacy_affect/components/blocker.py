"""The `irrealis_blocker` component."""

from typing import Literal

from spacy.language import Language

from ..engine.model import Stage
from ..engine.rules.context import RuleSettings
from .rule_pipe import RulePipe


class IrrealisBlocker(RulePipe):
    """Discounts matches in what is only possible, wished for, supposed, asked or quoted."""

    stage = Stage.BLOCKER

    def __init__(self, nlp: Language, name: str, skip: list[str] | None, use_parse: bool, reach: str) -> None:
        super().__init__(nlp, name, skip, use_parse)
        self.reach = reach

    def build_settings(self) -> RuleSettings:
        return RuleSettings(blocks_sentence=self.reach == "sentence")


@Language.factory("irrealis_blocker", requires=["token._.affect_record"], assigns=["token._.affect_irrealis"])
def make_blocker(
    nlp: Language,
    name: str,
    reach: Literal["clause", "sentence"] = "clause",
    skip: list[str] | None = None,
    use_parse: bool = True,
) -> IrrealisBlocker:
    """Create an `irrealis_blocker`.

    reach: "sentence" makes every cue block its whole sentence.
    skip: cue classes or rules to leave out.
    use_parse: take scopes from a derivation when the Doc has a parse.
    """
    return IrrealisBlocker(nlp, name, skip, use_parse, reach)
