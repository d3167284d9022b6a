"""A text with its scored phrases marked, in terms that need no knowledge of the rules."""

from dataclasses import dataclass

from ..engine.aggregation import Scores
from ..engine.model import Analysis, LexiconMatch

MAX_EXCERPT_LENGTH = 400
MAX_PHRASE_LENGTH = 80
MAX_LISTED_PHRASES = 8
MAX_CUE_DISTANCE = 3  # words between a match and the cue that its phrase includes
MIN_CONTRIBUTION = 0.005  # a smaller one would be shown as zero


@dataclass(frozen=True)
class ScoredPhrase:
    """The characters from `start` to `end`, with the `cues` outside them that changed their value."""

    start: int
    end: int
    text: str
    contribution: float
    cues: list[str]


@dataclass(frozen=True)
class Segment:
    """A run of an excerpt. Its `contribution` is 0 if it is not a scored phrase."""

    text: str
    contribution: float = 0.0


@dataclass(frozen=True)
class Excerpt:
    """Part of a text, its strongest `phrases`, and the number and sum of the others."""

    segments: list[Segment]
    phrases: list[ScoredPhrase]
    other_count: int
    other_contribution: float
    valence: float
    label: str


def find_phrase_range(text: str, analysis: Analysis, match: LexiconMatch) -> tuple[int, int]:
    """Return the character range of `match`, with a nearby cue that changed its sign: "not clean"."""
    start, end = match.start, match.end
    if match.value * match.entry.valence <= 0:
        cue = next((step.cue_match for step in match.steps if step.value * match.value > 0), None)
        if cue and cue.start >= 0 and max(start - cue.end, cue.start - end) <= MAX_CUE_DISTANCE:
            start, end = min(start, cue.start), max(end, cue.end)
    return _find_character_range(text, analysis, start, end)


def format_phrase(text: str, analysis: Analysis, match: LexiconMatch) -> str:
    """Return the words of `match`, with the cue that changed its sign or, if that is distant, a note."""
    start, end = phrase_range = find_phrase_range(text, analysis, match)
    is_negated = match.value * match.entry.valence <= 0
    if is_negated and phrase_range == _find_character_range(text, analysis, match.start, match.end):
        return f"{text[start:end][:MAX_PHRASE_LENGTH]} (reversed by context)"
    return text[start:end][:MAX_PHRASE_LENGTH]


def _find_character_range(text: str, analysis: Analysis, word_start: int, word_end: int) -> tuple[int, int]:
    """A clitic is extended to its whole word: "didn't", not "n't"."""
    offsets, token_indices = analysis.token_offsets, analysis.token_indices
    first, next_token = token_indices[word_start], token_indices[word_end - 1] + 1
    start, end = offsets[first], offsets[next_token] if next_token < len(offsets) else len(text)
    if first and text[start - 1].isalpha() and text[start].isalpha():
        start = offsets[first - 1]
    return start, end - (text[end - 1] == " ")


def build_excerpt(text: str, scores: Scores) -> Excerpt:
    """Return the part of `text` around its strongest phrase. `scores` must have a nonzero valence."""
    phrases = [
        _build_phrase(text, scores.analysis, match, contribution)
        for match, contribution in zip(scores.matches, scores.contributions, strict=True)
        if contribution
    ]
    ranked = sorted(phrases, key=lambda phrase: -phrase.contribution * scores.valence)
    start = max(min(ranked[0].start - MAX_EXCERPT_LENGTH // 2, len(text) - MAX_EXCERPT_LENGTH), 0)
    end, position = start + MAX_EXCERPT_LENGTH, start
    segments = [Segment("…")] if start else []
    for phrase in phrases:
        if position <= phrase.start and phrase.end <= end and abs(phrase.contribution) >= MIN_CONTRIBUTION:
            segments += [Segment(text[position : phrase.start]), Segment(phrase.text, phrase.contribution)]
            position = phrase.end
    segments.append(Segment(text[position:end] + "…" * (end < len(text))))
    ranked.sort(key=lambda phrase: -abs(phrase.contribution))
    listed = [phrase for phrase in ranked[:MAX_LISTED_PHRASES] if abs(phrase.contribution) >= MIN_CONTRIBUTION]
    others = [phrase.contribution for phrase in ranked[len(listed) :]]
    listed.sort(key=lambda phrase: phrase.start)
    return Excerpt(segments, listed, len(others), sum(others), scores.valence, scores.label)


def _build_phrase(text: str, analysis: Analysis, match: LexiconMatch, contribution: float) -> ScoredPhrase:
    start, end = find_phrase_range(text, analysis, match)
    cues = [step.cue_match for step in match.steps if 0 <= step.cue_match.start < step.cue_match.end]
    ranges = dict.fromkeys(_find_character_range(text, analysis, cue.start, cue.end) for cue in cues)
    cue_texts = [text[first:last] for first, last in ranges if not start <= first < end]
    return ScoredPhrase(start, end, text[start:end], contribution, cue_texts)
