"""Valence and emotion rates along a book or a conversation."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from itertools import accumulate

from spacy.language import Language
from spacy.tokens import Doc

from ..annotations.scores import read_scores
from ..engine.aggregation import Scores, score_range
from ..errors import AffectError
from ..lang import AUTO_LANGUAGE
from ..lexicon.entry import EMOTIONS
from ..pipelines import DEFAULT_PRESET, LexiconSource
from ..tables.table import Cell, format_cell, replace_surrogates
from .arguments import check_texts, resolve_pipeline
from .routing import load_routed_pipeline
from .scorer import Scorer
from .segmentation import Segment, split_chapters, split_turns, split_windows

ARC_UNITS = ("window", "chapter", "turn")
ARC_TYPES = {
    "number": "int64",
    "title": "string",
    "start": "int64",
    "end": "int64",
    "position": "float64",
    "word_count": "int64",
    "valence": "float64",
    "label": "string",
    **dict.fromkeys(("valence_rate", "positive_rate", "negative_rate", *EMOTIONS), "float64"),
}
RATE_WORDS = 100  # a rate is a sum per this many words
LANGUAGE_SAMPLE_LENGTH = 5000
TURN_SEPARATOR = "\n\n"
MAX_PIECE_LENGTH = 20_000  # characters in one Doc, since a parser's memory is proportional to them

# The text up to the last paragraph break, sentence end or whitespace, in order of preference.
_PIECE_PATTERNS = [re.compile(rf"(?s).+{boundary}(?=\S)") for boundary in (r"\n\r?\n", r"[.!?]\s", r"\s")]


def compute_arc(
    text_or_doc: str | Doc | Iterable[object],
    nlp: Language | None = None,
    *,
    by: str | None = None,
    window: int | None = None,
    step: int | None = None,
    heading: str | None = None,
    speakers: Iterable[object] | None = None,
    preset: str = DEFAULT_PRESET,
    lexicon: LexiconSource = None,
    language: str = AUTO_LANGUAGE,
    check_language: bool = True,
) -> list[dict[str, Cell]]:
    """Return a dict for each segment of a text, in order, with the keys of `ARC_TYPES`.

    text_or_doc: a string of any length, a scored Doc, or a list of turns, which are joined with blank lines.
    by: "window", "chapter" or "turn". The default is "turn" for a list, and "window" otherwise.
    window: the words in a window. The default is a twentieth of the text.
    step: the words from one window's start to the next. The default is a fifth of `window`.
    heading: a regular expression for the start of a chapter's heading, instead of the language's own words.
    speakers: the title of each turn in a list.
    language: a code, or "auto" to detect it. All segments are scored in one language.
    The other arguments are those of `score_texts`.
    """
    is_single = isinstance(text_or_doc, str | Doc)
    by = by or ("window" if is_single else "turn")
    _validate_options(by, window=window, step=step, heading=heading, speakers=speakers)
    if is_single and speakers is not None:
        raise AffectError("speakers needs a list of turns. In a single text, start each turn with 'Name:'.")
    turns = None
    if isinstance(text_or_doc, Doc):
        doc_scores, text, language = read_scores(text_or_doc), text_or_doc.text, text_or_doc.lang_
    else:
        text, turns = (text_or_doc, None) if isinstance(text_or_doc, str) else _join_turns(text_or_doc, speakers)
        text = replace_surrogates(text)
        nlp = resolve_pipeline(nlp, preset, lexicon, language=language, check_language=check_language)
        scorer = _select_scorer(text, Scorer(nlp))
        language = scorer.language

    if by == "window":
        segments = split_windows(text, window, step)
    elif by == "chapter":
        segments = split_chapters(text, language, heading)
    else:
        segments = split_turns(text) if turns is None else turns
    segments = [_strip_segment(text, segment) for segment in segments]

    if isinstance(text_or_doc, Doc):
        scores = _score_segments(doc_scores, segments)
    elif by == "turn":  # separately, so that no cue reaches into another speaker's turn
        scores = (_score_text(text[segment.start : segment.end], scorer) for segment in segments)
    else:
        scores = _score_segments(_score_text(text, scorer), segments)
    return [_build_row(number, text, *pair) for number, pair in enumerate(zip(segments, scores, strict=True), 1)]


def _validate_options(by: str, **options: object) -> None:
    if by not in ARC_UNITS:
        raise AffectError(f"Cannot compute an arc by {by!r}. Use one of {', '.join(ARC_UNITS)}.")
    for name, unit in {"window": "window", "step": "window", "heading": "chapter", "speakers": "turn"}.items():
        if options[name] is not None and by != unit:
            raise AffectError(f"{name} applies only to an arc by {unit}, not by {by}.")


def _join_turns(turns: Iterable[object], speakers: Iterable[object] | None) -> tuple[str, list[Segment]]:
    check_texts(turns)
    check_texts([] if speakers is None else speakers)
    texts = list(map(format_cell, turns))
    titles = [None] * len(texts) if speakers is None else [format_cell(speaker) or None for speaker in speakers]
    if len(titles) != len(texts):
        raise AffectError(f"speakers has {len(titles):,} items, but there are {len(texts):,} turns.")
    starts = accumulate((len(text) + len(TURN_SEPARATOR) for text in texts), initial=0)
    segments = [Segment(i, i + len(text), title) for i, text, title in zip(starts, texts, titles, strict=False)]
    return TURN_SEPARATOR.join(texts), segments


def _strip_segment(text: str, segment: Segment) -> Segment:
    content = text[segment.start : segment.end].lstrip()
    start = segment.end - len(content)
    return Segment(start, start + len(content.rstrip()), segment.title)


def _select_scorer(text: str, scorer: Scorer) -> Scorer:
    """Return the scorer for the language of the middle of `text`, since front matter may be in another."""
    start = max(len(text) - LANGUAGE_SAMPLE_LENGTH, 0) // 2
    scores = _score_text(text[start : start + LANGUAGE_SAMPLE_LENGTH], scorer)
    if (language := scores.analysis.foreign_language) in scorer.languages:
        return Scorer(load_routed_pipeline(language))
    _validate_language(scores)
    return scorer


def _validate_language(scores: Scores) -> None:
    if language := scores.analysis.foreign_language:
        raise AffectError(
            f"The text's language ({language}) is not scored by this pipeline. "
            "To score it anyway, set check_language=False (--no-check-language)."
        )


def _score_text(text: str, scorer: Scorer) -> Scores:
    """Score `text`, whatever its length. A pipeline that needs Docs gets it in pieces."""
    if engine := scorer.text_engine:
        return engine.score(text)
    nlp, max_length = scorer.nlp, min(scorer.nlp.max_length, MAX_PIECE_LENGTH)
    if len(text) <= max_length:
        return read_scores(nlp(text))
    docs = []
    for doc in nlp.pipe(_split_pieces(text, max_length), batch_size=1):
        doc.tensor = doc.tensor[:0].copy()  # most of a Doc's memory
        docs.append(doc)
    joined = Doc.from_docs(docs, ensure_whitespace=False, exclude=["tensor", "spans"])  # type: ignore[call-arg]
    return read_scores(joined)


def _split_pieces(text: str, max_length: int) -> Iterator[str]:
    start = 0
    while start < len(text):
        end = start + max_length
        if end < len(text):
            matches = (pattern.match(text, start + max_length // 2, end) for pattern in _PIECE_PATTERNS)
            end = next((match.end() for match in matches if match), end)
        yield text[start:end]
        start = end


def _score_segments(scores: Scores, segments: list[Segment]) -> Iterator[Scores]:
    _validate_language(scores)
    offsets = scores.analysis.token_offsets
    for segment in segments:
        token_start, token_end = bisect_left(offsets, segment.start), bisect_left(offsets, segment.end)
        yield score_range(scores.analysis, scores.settings, token_start, token_end)


def _build_row(number: int, text: str, segment: Segment, scores: Scores) -> dict[str, Cell]:
    """A segment that is blank, or a turn in another language, has None for every score."""
    start, end = segment.start, segment.end
    word_count = len(text[start:end].split())
    row: dict[str, Cell] = dict.fromkeys(ARC_TYPES)
    row.update(number=number, title=segment.title, start=start, end=end, word_count=word_count)
    row["position"] = (start + end) / 2 / max(len(text), 1)
    if word_count and not scores.analysis.foreign_language:
        values = [match.weighted_value * RATE_WORDS / word_count for match in scores.matches]
        row.update(valence=scores.valence, valence_rate=sum(values, 0.0), label=scores.label, **scores.emotions)
        row["positive_rate"] = sum((value for value in values if value > 0), 0.0)
        row["negative_rate"] = sum((-value for value in values if value < 0), 0.0)
    return row
