"""Mohammad's NRC lexicons: EmoLex, Emotion Intensity, and Valence-Arousal-Dominance (VAD)."""

import re
from collections.abc import Iterator
from pathlib import Path

from ...errors import AffectError
from ..entry import EMOTIONS, Entry, build_emotion_strengths
from ..lexicon import Lexicon
from ..scales import Scale
from ..terms import parse_term
from .lines import build_line_error, find_file, open_lines, parse_score

_LABELS = (*EMOTIONS, "anticipation", "trust", "positive", "negative")
_DIMENSIONS = ("valence", "arousal", "dominance")
_NUMBER = re.compile(r"-?[\d.,]+(?:[eE]-?\d+)?")


def read_nrc(path: Path, encoding: str | None = None) -> Lexicon:
    """Read any of the three lexicons, in long or wide layout."""
    words: dict[tuple[str, str], dict[str, float]] = {}
    with open_lines(find_file(path, "nrc*.txt"), encoding) as lines:
        for term, scores in _parse_scores(lines):
            word, _, sense = term.partition("--")  # the sense-level file writes word--synonyms
            parse_term(word)
            words.setdefault((word.lower(), sense), {}).update(scores)
    is_signed = any(scores.get(name, 0) < 0 for scores in words.values() for name in _DIMENSIONS)
    scale = Scale(-1 if is_signed else 0, 1)  # VAD 2 is signed
    return Lexicon((_build_entry(*key, scores, scale) for key, scores in words.items()), name="nrc")


def _parse_scores(lines: Iterator[str]) -> Iterator[tuple[str, dict[str, float]]]:
    """A line has a word with one label and its score, or with a score for each column."""
    columns: list[str] = list(_DIMENSIONS)
    started = False
    for line in lines:
        separator = next((mark for mark in "\t;" if mark in line), ",")
        term, *cells = (cell.strip(' "') for cell in line.split(separator))
        names = [cell.lower() for cell in cells]
        if not started and not _is_data(names, separator):
            if {*names} & {*_LABELS, *_DIMENSIONS}:
                columns = names
            continue  # a header, or the prose above it
        started = True
        if len(cells) == 2 and (names[0] in _LABELS or names[1] in _LABELS):
            pairs = [(names[0], cells[1]) if names[0] in _LABELS else (names[1], cells[0])]
        elif len(cells) == len(columns):
            pairs = [pair for pair in zip(columns, cells, strict=True) if pair[0] in _LABELS + _DIMENSIONS]
        else:
            raise build_line_error(line, "a word with an emotion and its score, or with valence, arousal and dominance")
        yield term, {name: _parse_score(name, cell) for name, cell in pairs}


def _is_data(cells: list[str], separator: str) -> bool:
    """Return whether `cells` are an entry, even a malformed one. Prose has commas and years, but no tabs."""
    has_label = len(cells) <= 2 and any(cell in _LABELS for cell in cells)
    has_number = any(map(_NUMBER.fullmatch, cells))
    if separator == "\t":
        return has_label or has_number
    return has_number and (has_label or sum(bool(_NUMBER.fullmatch(cell)) for cell in cells) > 2)


def _parse_score(name: str, cell: str) -> float:
    score, lowest = parse_score(cell), -1 if name in _DIMENSIONS else 0
    if not lowest <= score <= 1:
        raise AffectError(f"the {name} score must be from {lowest} to 1, not {cell}.")
    return score


def _build_entry(term: str, sense: str, scores: dict[str, float], scale: Scale) -> Entry:
    if "valence" in scores:
        valence = scale.center(scores["valence"]) / scale.limit
    else:
        valence = scores.get("positive", 0.0) - scores.get("negative", 0.0)
    return Entry(
        term,
        valence,
        build_emotion_strengths(**{name: scores[name] for name in EMOTIONS if name in scores}),
        categories=tuple(name for name in _LABELS if scores.get(name)),
        source="nrc",
        sense=sense,
        attributes=tuple((name, score) for name, score in scores.items() if _is_extra(name, score)),
    )


def _is_extra(name: str, score: float) -> bool:
    """Whether the entry's other fields would lose this score."""
    return name in ("arousal", "dominance") or (name in ("anticipation", "trust") and 0 < score < 1)
