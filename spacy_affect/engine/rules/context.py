"""The state that rules share while they run on one text."""

from enum import Enum
from typing import Final, final

from ...lang.syntax import SyntaxPatterns
from ..model import Analysis, CueMatch, LexiconMatch, Reach, RuleStep, Scope, ScopeSource, Side, StepKind
from ..scope import ParseScopes, find_parsed_scope, find_window, find_window_start

STRONG_VALENCE_RATIO: Final = 0.25  # of the lexicon's scale: a match this strong is the focus of a negator
WEAK_VALENCE_RATIO: Final = 0.15  # a weaker match takes its `negated` value only close to the negator


class NegationMode(Enum):
    SWITCH = "switch"
    SHIFT = "shift"
    SHIFT_OR_ZERO = "shift_or_zero"


@final
class RuleSettings:
    """The settings of the shifter (`negation_mode`, `shift`) and of the blocker (`blocks_sentence`)."""

    def __init__(
        self, negation_mode: NegationMode = NegationMode.SWITCH, shift: float = 0.0, blocks_sentence: bool = False
    ) -> None:
        self.negation_mode = negation_mode
        self.shift = shift
        self.blocks_sentence = blocks_sentence


@final
class RuleContext:
    def __init__(
        self, analysis: Analysis, syntax: SyntaxPatterns, settings: RuleSettings, parse: ParseScopes | None
    ) -> None:
        self.analysis = analysis
        self.classes = analysis.word_classes
        self.syntax = syntax
        self.settings = settings
        self.parse = None if analysis.had_markup else parse
        self.strong_valence = STRONG_VALENCE_RATIO * analysis.lexicon_scale
        self.weak_valence = WEAK_VALENCE_RATIO * analysis.lexicon_scale
        self.scopes: list[Scope] = []  # those that mark tokens as negated, or as irrealis
        self.operator_starts: list[int] = []  # the starts of the latest matches that acted as cues

    def get_matches(self, start: int, end: int) -> list[LexiconMatch]:
        return self.analysis.get_matches(start, end)

    def find_scope(self, cue: CueMatch, side: Side, reach: Reach) -> Scope:
        """Return the scope of `cue` from the parse, or else from a window."""
        if self.parse is not None and reach is not Reach.SENTENCE:
            scope = find_parsed_scope(self.parse, self.syntax, self.analysis, cue.start, cue.end, side)
            if scope is not None:
                return scope
        return find_window(self.syntax, self.classes, cue.start, cue.end, side, reach)

    def find_cue_scope(self, cue: CueMatch) -> Scope:
        """Return the scope of `cue` with the side and reach of its class."""
        return self.find_scope(cue, cue.cue_class.side, cue.cue_class.reach)

    def find_window_after(self, cue: CueMatch, reach: Reach) -> Scope:
        return find_window(self.syntax, self.classes, cue.start, cue.end, Side.AFTER, reach)

    def find_window_start(self, cue: CueMatch, reach: Reach) -> int:
        return find_window_start(self.syntax, self.classes, cue.start, reach)


def apply_factor(
    match: LexiconMatch,
    cue: CueMatch,
    factor: float | None,
    kind: StepKind = StepKind.SCALE,
    source: ScopeSource = ScopeSource.WINDOW,
) -> None:
    """Multiply `match` by `factor`. Its emotions scale with it, unless it is blocked or changes sign."""
    if factor is not None:
        emotion_factor = factor if factor > 0 and kind is not StepKind.BLOCK else 0.0
        match.add_step(RuleStep(cue, kind, match.value * factor, emotion_factor, source, match.get_weight_field()))


def scale_match(
    match: LexiconMatch, cue: CueMatch, kind: StepKind = StepKind.SCALE, source: ScopeSource = ScopeSource.WINDOW
) -> None:
    """Multiply `match` by the factor of `cue` for its sign."""
    apply_factor(match, cue, cue.cue_class.get_factor(match.value), kind, source)


def clear_match(match: LexiconMatch, cue: CueMatch, source: ScopeSource = ScopeSource.WINDOW) -> None:
    """Set the value and the emotions of `match` to 0."""
    apply_factor(match, cue, 0.0, StepKind.SCALE, source)
