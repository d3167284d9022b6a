"""Sums matches to the scores of a text, or of a range of its tokens."""

from math import pow, tanh
from typing import Final, final

from ..lexicon.entry import EMOTIONS
from ..lexicon.terms import MAX_MATCH_WORDS
from .model import AggregationSettings, Analysis, EmotionVector, LexiconMatch, StepKind
from .probabilities import LABELS, compute_features, compute_probabilities

MIXED_RATIO: Final = 1 / 3  # the minimum ratio of the weaker side to the stronger in a mixed text
LONG_TEXT_LENGTH: Final = 100
UNDILUTED_WORDS: Final = 20
ENDING_RATIO: Final = 1 / 5
MAX_PAIRWISE_MATCHES: Final = 8  # up to which comparing terms is faster than counting them
ZERO_TOLERANCE: Final = 1e-14  # a smaller sum is the rounding error of values that cancel

_EMOTION_NAMES: Final = list(EMOTIONS)
_JOY: Final = EMOTIONS.index("joy")
_SURPRISE: Final = EMOTIONS.index("surprise")


def aggregate(analysis: Analysis, settings: AggregationSettings, negative_weight: float) -> None:
    """Set each match's weighted value, and store `settings` in `analysis`."""
    positive_factor, negative_factor = 1 / analysis.lexicon_scale, negative_weight / analysis.lexicon_scale
    for match in analysis.matches:
        match.weighted_value = match.value * (negative_factor if match.value < 0 else positive_factor)
    analysis.settings = settings


def compute_damping(mass: float, peak: float) -> float:
    """Return the factor on a sum: 1 for one value, and decreasing with `mass` so that no sum exceeds twice `peak`."""
    return 2 * peak / (peak + mass) if peak else 0.0


def compute_neutral_mass(word_count: int, settings: AggregationSettings) -> float:
    """Return the mass that a text's length adds to its damping, so that sparse evidence counts less."""
    return settings.dilution * max(word_count - UNDILUTED_WORDS, 0)


def compute_value_damping(values: list[float], neutral_mass: float = 0.0) -> float:
    """Return the damping of the sum of `values`."""
    mass, peak = neutral_mass, 0.0
    for value in values:
        mass += abs(value)
        peak = max(peak, abs(value))
    return compute_damping(mass, peak)


def compute_emotion_damping(mass: float, peak: float, word_count: int, window: float) -> float:
    """Return the factor on the emotions' sums. Past `window` words it tends to each one's own rate per `window`."""
    damping = compute_damping(mass, peak)
    if 0 < window < word_count and damping:
        ratio = window / word_count
        return ratio * pow(damping, ratio)
    return damping


def compute_valence(values: list[float], neutral_mass: float = 0.0) -> float:
    """Return the valence of weighted `values`, from -1 to 1."""
    return tanh(_sum(values) * compute_value_damping(values, neutral_mass))


def compute_grade(valence: float, settings: AggregationSettings) -> int:
    """Return the Sentiment Treebank's class, from 0 (very negative) to 4 (very positive)."""
    distance = int(abs(valence) > settings.neutral) + int(abs(valence) > settings.strong)
    return 2 + distance if valence > 0 else 2 - distance


def compute_label(valence: float, settings: AggregationSettings) -> str:
    """Return "negative", "neutral" or "positive"."""
    return "neutral" if abs(valence) <= settings.neutral else "positive" if valence > 0 else "negative"


def undo_outer_contrasts(match: LexiconMatch, start: int, end: int) -> float:
    """Return the weighted value of `match` without the factors of contrast cues outside a range of words."""
    value = match.weighted_value
    for step in match.steps:
        if step.kind is StepKind.CONTRAST and step.emotion_factor > 0 and not start <= step.cue_match.start < end:
            value /= step.emotion_factor
    return value


@final
class Scores:
    """The scores of `matches`, whose weighted `values` get the weights that depend on each other here."""

    def __init__(
        self,
        analysis: Analysis,
        settings: AggregationSettings,
        matches: list[LexiconMatch],
        values: list[float],
        token_count: int,
        word_count: int,
    ) -> None:
        if len(matches) > 1:
            _discount_repetitions(matches, values, settings.repetition)
            if (word_count if settings.counts_words else token_count) > LONG_TEXT_LENGTH:
                _weight_final_segment(matches, values, settings.ending)
        self.analysis = analysis
        self.settings = settings
        self.matches = matches
        self.values = values
        self.word_count = word_count
        self.neutral_mass = compute_neutral_mass(word_count, settings)
        self.valence = compute_valence(values, self.neutral_mass)

    @property
    def contributions(self) -> list[float]:
        """Each match's share of the valence, in proportion to its weighted value."""
        total = _sum(self.values)
        factor = self.valence / total if total else compute_value_damping(self.values, self.neutral_mass)
        return [value * factor + 0.0 for value in self.values]

    @property
    def positive(self) -> float:
        return _sum([share for share in self.contributions if share > 0])

    @property
    def negative(self) -> float:
        return _sum([share for share in self.contributions if share < 0])

    @property
    def mixed(self) -> bool:
        positive, negative = self.positive, -self.negative
        weaker = min(positive, negative)
        return weaker > self.settings.neutral and weaker >= MIXED_RATIO * max(positive, negative)

    @property
    def grade(self) -> int:
        return compute_grade(self.valence, self.settings)

    @property
    def label(self) -> str:
        return compute_label(self.valence, self.settings)

    @property
    def emotions(self) -> dict[str, float]:
        return dict(zip(_EMOTION_NAMES, self.compute_emotions(), strict=True))

    @property
    def emotion(self) -> str | None:
        return self.find_top_emotion(self.compute_emotions())

    @property
    def categories(self) -> dict[str, int]:
        counts: dict[str, int] = {}
        for match in self.matches:
            for name in match.entry.entry.categories:
                counts[name] = counts.get(name, 0) + 1
        return counts

    @property
    def probabilities(self) -> dict[str, float]:
        return dict(zip(LABELS, self._compute_probabilities(), strict=True))

    @property
    def confidence(self) -> float:
        """The probability of the label."""
        negative, neutral, positive = self._compute_probabilities()
        return neutral if abs(self.valence) <= self.settings.neutral else positive if self.valence > 0 else negative

    def compute_features(self) -> list[float]:
        """Return the features of the label probabilities."""
        positive = negative = 0.0
        for value in self.values:
            positive, negative = positive + max(value, 0.0), negative + max(-value, 0.0)
        opposed_mass = min(positive, negative)
        if opposed_mass:
            opposed_mass *= compute_value_damping(self.values, self.neutral_mass)
        return compute_features(self.valence, opposed_mass, self.word_count)

    def _compute_probabilities(self) -> tuple[float, float, float]:
        return compute_probabilities(
            self.compute_features(), self.settings.negative_weights, self.settings.positive_weights
        )

    def to_row(self) -> list[object]:
        """Return the valence, the label, the top emotion, each emotion's score and the confidence."""
        emotions = self.compute_emotions()
        return [self.valence, self.label, self.find_top_emotion(emotions), *emotions, self.confidence]

    def compute_emotions(self) -> list[float]:
        """Return the scores in the order of `EMOTIONS`. They add up like the valence, with one damping for all."""
        totals = (0.0, 0.0, 0.0, 0.0, 0.0, 0.0)
        mass = peak = 0.0
        for match in self.matches:
            if match.entry.peak_emotion:
                factor = match.compute_emotion_factor()
                totals = _add_scaled(totals, match.entry.emotions, factor)
                if factor > 0:
                    mass += match.entry.peak_emotion * factor
                    peak = max(peak, match.entry.peak_emotion * factor)
        if not peak:
            return [0.0] * len(_EMOTION_NAMES)
        damping = compute_emotion_damping(mass, peak, self.word_count, self.settings.emotion_window)
        return [
            min(total * damping, 1.0) if total > 0 and self._allows_emotion(index) else 0.0
            for index, total in enumerate(list(totals))
        ]

    def find_top_emotion(self, emotions: list[float]) -> str | None:
        """Return the name of the highest of `emotions`, or None if it is 0 or below the threshold."""
        name, highest = None, 0.0
        for index, score in enumerate(emotions):
            if score > highest:
                name, highest = _EMOTION_NAMES[index], score
        return name if highest >= self.settings.emotion_threshold else None

    def _allows_emotion(self, index: int) -> bool:
        """With `gate_emotions`, joy needs a positive valence and the others a negative one. (Smith & Lee 2012)"""
        if not self.settings.gate_emotions:
            return True
        if index == _SURPRISE:  # most lexicons give surprise no valence
            return self.valence <= 0
        return self.valence > 0 if index == _JOY else self.valence < 0


def score_text(analysis: Analysis, settings: AggregationSettings) -> Scores:
    """Return the scores of all matches."""
    values = [match.weighted_value for match in analysis.matches]
    return Scores(
        analysis, settings, analysis.matches, values, len(analysis.token_offsets), len(analysis.word_classes) - 1
    )


def score_range(analysis: Analysis, settings: AggregationSettings, token_start: int, token_end: int) -> Scores:
    """Return the scores of the matches that overlap a range of tokens, as the rules left them in the whole text."""
    if token_end - token_start == len(analysis.token_offsets):
        return score_text(analysis, settings)
    start, end = analysis.find_word_index(token_start), analysis.find_word_index(token_end)
    matches = [match for match in analysis.get_matches(start - MAX_MATCH_WORDS, end) if match.has_word_in(start, end)]
    values = [undo_outer_contrasts(match, start, end) for match in matches]
    return Scores(analysis, settings, matches, values, token_end - token_start, end - start)


def score_in_isolation(analysis: Analysis, settings: AggregationSettings, token_start: int, token_end: int) -> Scores:
    """Like `score_range`, but with only the matches and cues inside the range: "good" in "not good" is positive."""
    start, end = analysis.find_word_index(token_start), analysis.find_word_index(token_end)
    matches = [match for match in analysis.get_matches(start, end) if match.end <= end]
    values: list[float] = []
    for match in matches:
        previous = value = match.entry.valence
        for step in match.steps:
            if start <= step.cue_match.start and step.cue_match.end <= end:
                value = value * step.value / previous if previous else step.value or value
            previous = step.value
        values.append(match.weighted_value if value == previous else value / analysis.lexicon_scale)
    return Scores(analysis, settings, matches, values, token_end - token_start, end - start)


def _sum(values: list[float]) -> float:
    total = 0.0
    for value in values:
        total += value
    return total if abs(total) > ZERO_TOLERANCE else 0.0


def _add_scaled(a: EmotionVector, b: EmotionVector, factor: float) -> EmotionVector:
    """Return `a` + `b` * `factor`."""
    return (
        a[0] + b[0] * factor,
        a[1] + b[1] * factor,
        a[2] + b[2] * factor,
        a[3] + b[3] * factor,
        a[4] + b[4] * factor,
        a[5] + b[5] * factor,
    )


def _has_repeated_term(matches: list[LexiconMatch]) -> bool:
    for index in range(1, len(matches)):
        for earlier in range(index):
            if matches[earlier].entry.term_hash == matches[index].entry.term_hash:
                return True
    return False


def _discount_repetitions(matches: list[LexiconMatch], values: list[float], power: float) -> None:
    """Multiply the nth use of a term with one sign by n ** -`power`. (Taboada et al. 2011)"""
    if len(matches) <= MAX_PAIRWISE_MATCHES and not _has_repeated_term(matches):
        return
    positive_counts: dict[str, int] = {}
    negative_counts: dict[str, int] = {}
    for index, value in enumerate(values):
        if value:
            counts, term = negative_counts if value < 0 else positive_counts, matches[index].entry.term
            count = counts[term] = counts.get(term, 0) + 1
            if count > 1:
                values[index] = value * float(count) ** -power


def _weight_final_segment(matches: list[LexiconMatch], values: list[float], weight: float) -> None:
    """Multiply the `values` of the matches in the last `ENDING_RATIO` of their range by `weight`."""
    threshold = matches[-1].start - ENDING_RATIO * (matches[-1].start - matches[0].start)
    for index, match in enumerate(matches):
        if match.start >= threshold:
            values[index] *= weight
