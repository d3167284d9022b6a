"""The engine's data model. `start` and `end` are word indices, and `end` is exclusive."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from enum import Enum
from operator import attrgetter
from typing import Final, final

from mypy_extensions import mypyc_attr

from ..lexicon.entry import Entry
from .hash_table import hash_text

NO_INDEX: Final = -1  # the position of a cue that a slice of the Doc excludes
GET_START: Final = attrgetter("start")

# In the order of `EMOTIONS`. When compiled, a tuple of fixed length is stored inside its owner.
type EmotionVector = tuple[float, float, float, float, float, float]


class Side(Enum):
    AFTER = "after"
    BEFORE = "before"
    EITHER = "either"


class Reach(Enum):
    PHRASE = "phrase"
    CLAUSE = "clause"
    SENTENCE = "sentence"


class ScopeSource(Enum):
    WINDOW = "window"
    CCG = "ccg"


class Stage(Enum):
    SHIFTER = "shifter"
    BLOCKER = "blocker"


class StepKind(Enum):
    SCALE = "scale"
    CONTRAST = "contrast"  # ranks clauses against each other, so it is undone for a span that excludes the cue
    NEGATE = "negate"
    REVERSE = "reverse"
    BLOCK = "block"


class WeightField(Enum):
    """The field of an `Entry` to which a value is proportional."""

    VALENCE = "valence"
    NEGATED = "negated"
    RISING = "rising"


@final
@mypyc_attr(acyclic=True)
class EntryValues:
    """An `Entry` with unboxed values. `is_neutral` means that it only marks its term as having no sentiment."""

    def __init__(self, entry: Entry) -> None:
        self.valence = float(entry.valence)
        self.term_hash = hash_text(entry.term)
        self.emotions: EmotionVector = (0.0, 0.0, 0.0, 0.0, 0.0, 0.0)
        self.peak_emotion = 0.0
        if entry.emotions:
            anger, disgust, fear, joy, sadness, surprise = [float(strength) for strength in entry.emotions]
            self.emotions = (anger, disgust, fear, joy, sadness, surprise)
            self.peak_emotion = float(max(entry.emotions))
        self.has_negated = entry.negated is not None
        self.negated = float(entry.negated or 0.0)
        self.rising = float(entry.rising or 0.0)
        self.is_neutral = not (self.valence or entry.emotions or entry.categories or self.negated or self.rising)
        self.pos = entry.pos
        self.topic = entry.topic if entry.sense else ""
        self.depends_on_context = bool(self.pos or entry.sense)
        self.term = entry.term
        self.entry = entry


@final
@mypyc_attr(acyclic=True)
class CueClass:
    """A class of cues. Each factor multiplies values of its sign, and None leaves them unchanged."""

    def __init__(
        self,
        name: str,
        rule: str,
        side: Side = Side.AFTER,
        reach: Reach = Reach.CLAUSE,
        positive_factor: float | None = None,
        negative_factor: float | None = None,
        is_initial: bool = False,
        overlaps: bool = False,
    ) -> None:
        self.name = name
        self.rule = rule
        self.side = side
        self.reach = reach
        self.positive_factor = positive_factor
        self.negative_factor = negative_factor
        self.is_initial = is_initial  # whether its terms match only at the start of a clause
        self.overlaps = overlaps  # whether the words of its phrases keep their own entries and cues
        self.forward_class: CueClass | None = None  # for `negate_earlier`: the class as which it negates what follows

    def get_factor(self, value: float) -> float | None:
        return self.negative_factor if value < 0 else self.positive_factor


@final
@mypyc_attr(acyclic=True)
class CueMatch:
    def __init__(self, start: int, end: int, cue_class: CueClass) -> None:
        self.start = start
        self.end = end
        self.cue_class = cue_class


@final
@mypyc_attr(acyclic=True)
class Scope:
    """The words that a cue governs."""

    def __init__(self, start: int, end: int, source: ScopeSource = ScopeSource.WINDOW) -> None:
        self.start = start
        self.end = end
        self.source = source


@final
@mypyc_attr(acyclic=True)
class RuleStep:
    """One rule applied to a match. `value` is the result, and no step follows one that `is_final`."""

    def __init__(
        self,
        cue_match: CueMatch,
        kind: StepKind,
        value: float,
        emotion_factor: float,
        scope_source: ScopeSource,
        weight_field: WeightField,
        is_final: bool = False,
    ) -> None:
        self.cue_match = cue_match
        self.kind = kind
        self.value = value
        self.emotion_factor = emotion_factor
        self.scope_source = scope_source
        self.weight_field = weight_field
        self.is_final = is_final


# Shared by the many objects that have none. They are replaced, never mutated.
NO_STEPS: Final[list[RuleStep]] = []
NO_SCOPES: Final[list[Scope]] = []
NO_INDICES: Final[list[int]] = []


@final
@mypyc_attr(acyclic=True)
class LexiconMatch:
    """An entry found in a text. `value` is on the lexicon's scale, and `weighted_value` on a scale of 1."""

    def __init__(self, start: int, end: int, entry: EntryValues, gap_indices: list[int]) -> None:
        self.start = start
        self.end = end
        self.entry = entry
        self.gap_indices = gap_indices
        self.steps = NO_STEPS
        self.value = entry.valence
        self.weighted_value = 0.0

    def set_steps(self, steps: list[RuleStep]) -> None:
        self.steps = steps
        self.value = steps[-1].value if steps else self.entry.valence

    def add_step(self, step: RuleStep) -> None:
        if not self.steps:
            self.set_steps([step])
        elif not self.steps[-1].is_final:
            self.steps.append(step)
            self.value = step.value

    def get_weight_field(self) -> WeightField:
        return self.steps[-1].weight_field if self.steps else WeightField.VALENCE

    def compute_emotion_factor(self) -> float:
        factor = 1.0
        for step in self.steps:
            factor *= step.emotion_factor
        return factor

    def is_cancelled(self) -> bool:
        """Return whether a step has negated, reversed or blocked the match."""
        return any(step.emotion_factor <= 0 for step in self.steps)

    def has_word_in(self, start: int, end: int) -> bool:
        """Return whether a word of the match, gaps excluded, lies in the range."""
        return any(index not in self.gap_indices for index in range(max(self.start, start), min(self.end, end)))


@final
@mypyc_attr(acyclic=True)
class AggregationSettings:
    """The parameters that turn matches into scores. A Doc stores them, so its scores never change."""

    def __init__(
        self,
        neutral: float = 0.0,
        strong: float = 1.0,
        emotion_threshold: float = 1.0,
        gate_emotions: bool = False,
        repetition: float = 0.0,
        ending: float = 1.0,
        aspects: str = "",
        dilution: float = 0.0,
        emotion_window: float = 0.0,
        counts_words: bool = False,
        negative_weights: Sequence[float] = (),
        positive_weights: Sequence[float] = (),
    ) -> None:
        self.neutral = neutral
        self.strong = strong
        self.emotion_threshold = emotion_threshold
        self.gate_emotions = gate_emotions
        self.repetition = repetition
        self.ending = ending
        self.aspects = aspects  # terms by name, as JSON
        self.dilution = dilution
        self.emotion_window = emotion_window
        self.counts_words = counts_words  # whether `ending` measures a text in words, or in tokens
        self.negative_weights = list(negative_weights)  # see `probabilities`
        self.positive_weights = list(positive_weights)


@final
@mypyc_attr(acyclic=True)
class Analysis:
    """The result of the stages that have run on one text."""

    def __init__(
        self, lexicon_scale: float, token_offsets: list[int], token_indices: list[int], word_classes: str
    ) -> None:
        self.lexicon_scale = lexicon_scale
        self.token_ids = NO_INDICES  # each token's orth ID, if the tokens came from a Doc
        self.token_offsets = token_offsets  # each token's first character
        self.token_indices = token_indices  # each word's token
        self.word_classes = word_classes  # each word's class code, and a final stop that also serves as index -1
        self.figures: dict[int, float] | None = None  # by word index, if a cue needs them; not stored with a Doc
        self.get_source: Callable[[], object] | None = None  # a weak reference to that Doc; not stored with it
        self.may_have_parse = True  # False saves the later stages a search of the Doc
        self.had_markup = False  # which makes a parse unreliable; not stored either
        self.matches: list[LexiconMatch] = []  # sorted by start, like the next three
        self.cue_matches: list[CueMatch] = []
        self.negated_scopes = NO_SCOPES
        self.irrealis_scopes = NO_SCOPES
        self.foreign_language = ""  # the text's language if it is not the lexicon's; there are then no matches
        self.is_shifted = False
        self.is_blocked = False
        self.settings: AggregationSettings | None = None  # set by the aggregator

    def is_made_from(self, source: object, token_count: int) -> bool:
        return self.get_source is not None and self.get_source() is source and len(self.token_ids) == token_count

    def find_match_index(self, start: int) -> int:
        """Return the index of the first match that starts at or after the word `start`."""
        low, high = 0, len(self.matches)
        while low < high:
            middle = (low + high) >> 1
            if self.matches[middle].start < start:
                low = middle + 1
            else:
                high = middle
        return low

    def get_matches(self, start: int, end: int) -> list[LexiconMatch]:
        """Return the matches that start in a range of words."""
        matches: list[LexiconMatch] = []
        index = self.find_match_index(start)
        while index < len(self.matches) and self.matches[index].start < end:
            matches.append(self.matches[index])
            index += 1
        return matches

    def get_cue_matches(self, start: int, end: int) -> list[CueMatch]:
        """Return the cue matches that start in a range of words."""
        cues = self.cue_matches
        return cues[bisect_left(cues, start, key=GET_START) : bisect_left(cues, end, key=GET_START)]

    def find_word_index(self, token_index: int) -> int:
        """Return the index of the first word at or after a token."""
        return bisect_left(self.token_indices, token_index)
