"""The units below a sentence, as plain rows. A text has any number of them, and offsets count its characters."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from ..engine.aggregation import Scores
from ..engine.model import Analysis, LexiconMatch
from ..extensions.evidence import ROUNDING_DIGITS
from ..lexicon.entry import EMOTIONS
from ..opinions import TextOpinions, TextRange

EVIDENCE_TYPES = {
    "match": "string",
    "start": "int64",
    "end": "int64",
    "term": "string",
    "source": "string",
    "prior": "float64",
    "steps": "string",  # a list of dicts, which a flat table holds as JSON
    **dict.fromkeys(("value", "weight", "contribution", *EMOTIONS), "float64"),
}
OPINION_TYPES = {
    **{"target": "string", "target_start": "int64", "target_end": "int64"},
    **{"holder": "string", "holder_start": "int64", "holder_end": "int64"},
    **{"aspect": "string", "valence": "float64", "label": "string", **dict.fromkeys(EMOTIONS, "float64")},
    "evidence": "string",  # a list of dicts with the keys of `EVIDENCE_TYPES` up to "value"
    "sentence": "string",
}
MENTION_TYPES = {
    **{"mention": "string", "start": "int64", "end": "int64"},
    **{"aspect": "string", "key": "string", "valence": "float64", "label": "string", "sentence": "string"},
}
MAX_SENTENCE_LENGTH = 1000  # characters, since each row of a sentence repeats it

type OpinionReader = Callable[[], TextOpinions]


@dataclass(frozen=True)
class DetailUnit:
    """`build_rows` takes a text, its scores and a reader of its opinions. Its rows are in the order of `types`."""

    types: dict[str, str]
    build_rows: Callable[[str, Scores, OpinionReader], list[Sequence[object]]]
    brief_columns: tuple[str, ...]  # the columns that a terminal shows


def _build_evidence_rows(text: str, scores: Scores, read_opinions: OpinionReader) -> list[Sequence[object]]:
    """Return a row for each item of `affect_evidence`."""
    analysis = scores.analysis
    rows: list[Sequence[object]] = []
    for match, weighted_value, contribution in zip(scores.matches, scores.values, scores.contributions, strict=True):
        entry, value = match.entry.entry, round(match.value, ROUNDING_DIGITS) + 0.0
        if value or entry.valence or entry.emotions or entry.categories:
            factor = max(match.compute_emotion_factor(), 0.0)
            row = _describe_match(text, analysis, match)
            row += [weighted_value * analysis.lexicon_scale / match.value if value else 1.0, contribution]
            rows.append(row + [min(strength * factor, 1.0) for strength in entry.emotions or [0.0] * len(EMOTIONS)])
    return rows


def _build_opinion_rows(text: str, scores: Scores, read_opinions: OpinionReader) -> list[Sequence[object]]:
    """Return a row for each item of `affect_opinions`."""
    rows: list[Sequence[object]] = []
    for opinion in read_opinions().list_opinions():
        matches = (_describe_match(text, scores.analysis, scores.matches[index]) for index in opinion.match_indices)
        evidence = [dict(zip(EVIDENCE_TYPES, values, strict=False)) for values in matches]
        row = [*_locate_range(text, opinion.target), *_locate_range(text, opinion.holder)]
        row += [opinion.aspect, opinion.valence, opinion.label, *(opinion.emotions[name] for name in EMOTIONS)]
        rows.append([*row, evidence, _get_sentence(text, opinion.sentence)])
    return rows


def _build_mention_rows(text: str, scores: Scores, read_opinions: OpinionReader) -> list[Sequence[object]]:
    """Return a row for each mention that the aspect table counts."""
    return [
        [*_locate_range(text, mention.span), mention.name, mention.key, mention.valence, mention.label]
        + [_get_sentence(text, mention.sentence)]
        for mention in read_opinions().list_mentions()
    ]


def _describe_match(text: str, analysis: Analysis, match: LexiconMatch) -> list[object]:
    """Return the values of `EVIDENCE_TYPES` up to "value"."""
    entry, value = match.entry.entry, round(match.value, ROUNDING_DIGITS) + 0.0
    location = _locate_words(text, analysis, match.start, match.end)
    return [*location, entry.term, entry.source, match.entry.valence, _build_steps(text, analysis, match), value]


def _build_steps(text: str, analysis: Analysis, match: LexiconMatch) -> list[dict[str, object]]:
    steps: list[dict[str, object]] = []
    value = match.entry.valence
    for step in match.steps:
        cue = step.cue_match
        location = dict(zip(("cue", "start", "end"), _locate_words(text, analysis, cue.start, cue.end), strict=True))
        effect = round(step.value - value, ROUNDING_DIGITS) + 0.0
        steps.append({**location, "name": cue.cue_class.name, "rule": cue.cue_class.rule, "effect": effect})
        value = step.value
    return steps


def _locate_words(text: str, analysis: Analysis, word_start: int, word_end: int) -> tuple[object, ...]:
    """Return the text, start offset and end offset of the tokens that contain a range of words."""
    offsets = analysis.token_offsets
    start, token_end = offsets[analysis.token_indices[word_start]], analysis.token_indices[word_end - 1] + 1
    substring = text[start : offsets[token_end] if token_end < len(offsets) else len(text)].rstrip()
    return substring, start, start + len(substring)


def _locate_range(text: str, offsets: TextRange | None) -> tuple[object, ...]:
    return (None, None, None) if offsets is None else (text[offsets.start : offsets.end], offsets.start, offsets.end)


def _get_sentence(text: str, offsets: TextRange) -> str:
    return text[offsets.start : min(offsets.end, offsets.start + MAX_SENTENCE_LENGTH)].strip()


DETAIL_UNITS = {
    "evidence": DetailUnit(EVIDENCE_TYPES, _build_evidence_rows, ("contribution", "term", "match")),
    "opinion": DetailUnit(OPINION_TYPES, _build_opinion_rows, ("valence", "holder", "target", "aspect")),
    "mention": DetailUnit(MENTION_TYPES, _build_mention_rows, ("valence", "aspect", "mention")),
}
