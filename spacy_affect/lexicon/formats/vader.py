"""Hutto & Gilbert's VADER: a term, its mean from -4 to 4, the standard deviation and the ratings."""

from pathlib import Path

from ..entry import Entry
from ..lexicon import Lexicon
from .lines import build_line_error, find_file, open_lines, parse_score


def read_vader(path: Path, encoding: str | None = None) -> Lexicon:
    """Of repeated terms the last is kept, as in VADER. No line is a comment: terms start with ; and # too."""
    with open_lines(find_file(path, "vader*lexicon.txt"), encoding) as lines:
        return Lexicon(map(_parse_entry, lines), scale=4, name="vader")


def _parse_entry(line: str) -> Entry:
    term, *values = line.split("\t")
    if not 1 <= len(values) <= 3:
        raise build_line_error(line, "a term, a tab and a mean rating")
    details: list[float | str] = [*map(parse_score, values[1:2]), *values[2:]]
    attributes = tuple(zip(("deviation", "ratings"), details, strict=False))
    return Entry(term.strip(), parse_score(values[0]), source="vader", attributes=attributes)
