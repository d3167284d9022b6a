"""Nielsen's AFINN: a term and a whole number from -5 to 5 on each line."""

import re
from pathlib import Path

from ..entry import Entry
from ..lexicon import Lexicon
from .lines import build_line_error, find_file, open_lines, parse_score


def read_afinn(path: Path, encoding: str | None = None) -> Lexicon:
    """Read the word list, or a directory that contains it."""
    with open_lines(find_file(path, "afinn*.txt"), encoding) as lines:
        return Lexicon(map(_parse_entry, lines), scale=5, name="afinn")


def _parse_entry(line: str) -> Entry:
    """Copies that lost their tabs have the number after the last space, comma or semicolon."""
    fields = re.fullmatch(r"([^\t]+)\t+([^\t]+)", line) or re.fullmatch(r"([^\t]+)[ ,;]([^\t ,;]+)", line)
    if not fields:
        raise build_line_error(line, "a term, a tab and a number")
    return Entry(fields[1].strip(), parse_score(fields[2]), source="afinn")
