"""The base of the shifter and the blocker: it applies one stage's rules to the cues that the annotator found."""

from abc import abstractmethod
from functools import cached_property
from typing import ClassVar

from spacy.language import Language
from spacy.tokens import Doc

from ..annotations.storage import read_for_stage, read_parses
from ..engine.model import Stage
from ..engine.rules.context import RuleSettings
from ..engine.rules.registry import RULES, RuleRunner
from ..errors import AffectError
from ..grammar.ccg.scope import DerivationScope
from ..lang import DEFAULT_LANGUAGE, UNKNOWN_LANGUAGE, get_language_data
from .annotator import LexiconAnnotator, list_cue_names, read_bundled_cues
from .base import AffectPipe

COMPONENT_NAMES = ("lexicon_annotator", "valence_shifter", "irrealis_blocker", "emotion_aggregator")


class RulePipe(AffectPipe):
    engine_attributes = ("runner",)
    stage: ClassVar[Stage]

    def __init__(self, nlp: Language, name: str, skip: list[str] | None, use_parse: bool) -> None:
        self.name = name
        self.language = nlp.lang or UNKNOWN_LANGUAGE
        self.skip = set(skip or ())
        self.use_parse = use_parse
        if self.skip:
            _check_skip(nlp, self.skip)

    @abstractmethod
    def build_settings(self) -> RuleSettings: ...

    @cached_property
    def runner(self) -> RuleRunner:
        return RuleRunner(self.stage, get_language_data(self.language).syntax, self.build_settings(), self.skip)

    def __call__(self, doc: Doc) -> Doc:
        if analysis := read_for_stage(doc, self.name):
            runner = self.runner
            parse = None
            if analysis.may_have_parse and self.use_parse and runner.has_cues(analysis):
                attached = read_parses(doc)
                if attached or (doc[0].dep and get_language_data(self.language).has_ccg_grammar):
                    parse = DerivationScope(doc, attached)
            if not runner.run(analysis, parse):
                raise AffectError(f"{self.name} runs too late. Order the components as {', '.join(COMPONENT_NAMES)}.")
        return doc


def _check_skip(nlp: Language, skip: set[str]) -> None:
    """Refuse a name that is neither a rule nor a class of the pipeline's cues or of the bundled ones."""
    cue_sets = [pipe.cue_set for _, pipe in nlp.components if isinstance(pipe, LexiconAnnotator)]
    cue_sets += [read_bundled_cues(DEFAULT_LANGUAGE, name) for name in list_cue_names(DEFAULT_LANGUAGE)]
    known = {cue_class.name for cue_set in cue_sets for cue_class in cue_set.classes} | RULES.keys()
    if unknown := skip - known:
        raise AffectError(f"skip names the unknown cue class {min(unknown)!r}. Use some of {', '.join(sorted(known))}.")
