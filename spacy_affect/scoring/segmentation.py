"""Splits a long text into windows, chapters or turns. Offsets count characters, and `end` is exclusive."""

import re
import tomllib
from dataclasses import dataclass
from functools import cache
from math import ceil

from ..errors import AffectError
from ..lang import get_language_directory
from ..lang.language_data import BUNDLED_DIRECTORY

DEFAULT_WINDOW_COUNT = 20  # the default window is this fraction of the text
MIN_DEFAULT_WINDOW = 20  # words
DEFAULT_OVERLAP = 5  # the number of windows that contain a word
MAX_OVERLAP = 100  # time is proportional to the overlap
MAX_HEADING_LENGTH = 100
MAX_FRONT_MATTER_RATIO = 1 / 20  # a longer part before the first heading is a chapter without a title
MIN_LABELLED_RATIO = 1 / 2  # of a transcript's paragraphs, the share that must contain a speaker's label

HEADINGS_FILE = "headings.toml"

_WORD = re.compile(r"\S+")
_LINE = re.compile(r"\S(?:[^\r\n]*\S)?")
_BLANK_LINE = re.compile(r"\n[^\S\n]*\n")
_ROMAN_NUMERAL = r"(?=[IVXLC])C{0,3}(?:XC|XL|L?X{0,3})(?:IX|IV|V?I{0,3})"
_MARKDOWN_HEADING = re.compile(r"#{1,6} +\S")
_NUMBERED_HEADING = re.compile(rf"(?:\d{{1,3}}|{_ROMAN_NUMERAL})(?:\.?$|\. +\S)")
# An optional timestamp, a name of up to four words, an optional remark in brackets, and a colon.
_SPEAKER_LABEL = re.compile(
    r"""^[ \t]* (?: \[[^\]\n]{1,40}\][ ]? | \d[\d/.:, ]{3,30}(?:[AaPp][Mm][ ])?(?:-[ ])? )?
    ( [^\W\d][\w.'’-]{0,30} (?:[ ][\w.'’-]{1,30}){0,3} ) (?: [ ]?[(\[][^)\]\n]{1,40}[)\]] )? [ ]?: (?=\s|$)""",
    re.MULTILINE | re.VERBOSE,
)


@dataclass(frozen=True)
class Segment:
    """A range of characters. `title` is a chapter's heading or a turn's speaker, which the range excludes."""

    start: int
    end: int
    title: str | None = None


def split_windows(text: str, window: int | None = None, step: int | None = None) -> list[Segment]:
    """Return a segment of `window` words at every `step` words, and one that ends with the last word."""
    for name, value in (("window", window), ("step", step)):
        if value is not None and (type(value) is not int or value < 1):
            raise AffectError(f"{name} must be a positive integer, in words, not {value!r}.")
    starts = [word.start() for word in _WORD.finditer(text)]
    window = window or max(len(starts) // DEFAULT_WINDOW_COUNT, MIN_DEFAULT_WINDOW, step or 0)
    step = step or ceil(window / DEFAULT_OVERLAP)
    if not step <= window <= step * MAX_OVERLAP:
        raise AffectError(f"With window={window}, step must be {ceil(window / MAX_OVERLAP)} to {window}, not {step}.")
    last_index = max(len(starts) - window, 0)
    indices = [*range(0, last_index, step), last_index] if starts else []
    return [Segment(starts[i], starts[i + window] if i + window < len(starts) else len(text)) for i in indices]


def split_chapters(text: str, language: str, heading: str | None = None) -> list[Segment]:
    """Return the text under each heading. Empty chapters and short front matter are omitted.

    heading: a regular expression for the start of a heading's line, instead of the built-in patterns.
    """
    lines = [line for line in _LINE.finditer(text) if line.end() - line.start() <= MAX_HEADING_LENGTH]
    if heading is None:
        headings = _find_headings(text, lines, language)
    else:
        pattern = _compile_heading(heading)
        headings = [line for line in lines if pattern.match(line[0])]
    if not text.strip():
        return []
    if not headings:
        raise AffectError("No chapter heading was found. Set heading to a pattern that matches one, or use windows.")
    segments = _split_at_labels(text, headings, 0)
    if headings[0].start() < max(len(text) * MAX_FRONT_MATTER_RATIO, MAX_HEADING_LENGTH):
        segments = [segment for segment in segments if segment.title]
    return [segment for segment in segments if _WORD.search(text, segment.start, segment.end)]


def split_turns(text: str) -> list[Segment]:
    """Return the text after each label such as "Ann:". In a text with few labels, each line is a turn."""
    labels = list(_SPEAKER_LABEL.finditer(text))
    paragraph_count = sum(bool(paragraph.strip()) for paragraph in _BLANK_LINE.split(text))
    if len(labels) < max(2, paragraph_count * MIN_LABELLED_RATIO):
        return [Segment(*line.span()) for line in _LINE.finditer(text)]
    return _split_at_labels(text, labels, 1)


def _split_at_labels(text: str, labels: list[re.Match[str]], title_group: int) -> list[Segment]:
    ends = [*(label.start() for label in labels[1:]), len(text)]
    segments = [Segment(label.end(), end, label[title_group]) for label, end in zip(labels, ends, strict=True)]
    return [Segment(0, labels[0].start()), *segments] if text[: labels[0].start()].strip() else segments


def _find_headings(text: str, lines: list[re.Match[str]], language: str) -> list[re.Match[str]]:
    """Return the `lines` that match the first pattern with three matches, or else the pattern with the most."""
    candidates = [line for line in lines if _can_be_heading(text, line)]
    patterns = (_build_heading_pattern(language), _MARKDOWN_HEADING, _NUMBERED_HEADING)
    results = [[line for line in candidates if pattern.match(line[0])] for pattern in patterns]
    return max(results, key=lambda headings: min(len(headings), 3))


def _can_be_heading(text: str, line: re.Match[str]) -> bool:
    """A heading follows a blank line, or else is not in lower case and follows the end of a sentence."""
    preceding = text[max(line.start() - 2 * MAX_HEADING_LENGTH, 0) : line.start()]
    content = preceding.rstrip()
    if not content or preceding.count("\n", len(content)) > 1:
        return True
    return not line[0][0].islower() and not content[-1].isalnum() and content[-1] not in ",;"


@cache
def _build_heading_pattern(language: str) -> re.Pattern[str]:
    path = get_language_directory(language) / HEADINGS_FILE
    paths = [path] if path.exists() else sorted(BUNDLED_DIRECTORY.glob(f"*/{HEADINGS_FILE}"))
    tables = [tomllib.loads(path.read_text(encoding="utf-8")) for path in paths]
    divisions, numbers, articles, unnumbered = (
        "|".join(re.escape(word) for table in tables for word in table[key].split())
        for key in ("divisions", "numbers", "articles", "unnumbered")
    )
    number = rf"(?:\d+|{_ROMAN_NUMERAL}|(?:{numbers})(?:[ -](?:{numbers}))*)"
    numbered = rf"(?:{divisions}) +(?:(?:{articles}) )?{number}|{number}\.? (?:{divisions})"
    # A title starts with a mark or a capital letter: "Part one of the plan failed" is no heading.
    return re.compile(rf"(?:#+ *)?(?:{numbered}|{unnumbered})(?:$| *[.:—–-]| +(?-i:[^\sa-zß-ÿ,]))", re.IGNORECASE)


def _compile_heading(heading: str) -> re.Pattern[str]:
    try:
        return re.compile(heading)
    except re.PatternError as error:
        raise AffectError(f"heading={heading!r} is not a valid regular expression: {error}.") from error
