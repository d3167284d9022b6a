"""Hu & Liu's opinion lexicon: a list of positive words and a list of negative ones."""

from pathlib import Path

from ...errors import AffectError
from ..entry import Entry
from ..lexicon import Lexicon
from ..terms import parse_term
from .lines import build_line_error, find_file, open_lines

ENCODING = "cp1252"

_SIGNS = {"pos": 1.0, "neg": -1.0}


def read_liu(*paths: Path, encoding: str | None = None) -> Lexicon:
    """Read the directory, or its files. A word in both lists is neutral."""
    if paths[0].is_dir():
        paths = tuple(find_file(paths[0], f"*{name}*.txt") for name in _SIGNS)
    signs: dict[str, set[float]] = {}
    for path in paths:
        with open_lines(path, encoding or ENCODING) as lines:
            words = [_parse_word(line) for line in lines if not line.startswith(";")]
        sign = _get_sign(path)
        for word in words:
            signs.setdefault(word, set()).add(sign)
    return Lexicon((Entry(word, sum(word_signs), source="liu") for word, word_signs in signs.items()), name="liu")


def _parse_word(line: str) -> str:
    if "\t" in line:
        raise build_line_error(line, "one word")
    parse_term(line)
    return line.lower()


def _get_sign(path: Path) -> float:
    signs = [sign for name, sign in _SIGNS.items() if name in path.name.lower()]
    if len(signs) != 1:
        raise AffectError(f"Cannot tell the polarity of {path}. Put 'positive' or 'negative' in its name.")
    return signs[0]
