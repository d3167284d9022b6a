"""SentiWordNet: a positive and a negative score for each WordNet synset."""

from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

from ...errors import AffectError
from ..entry import Entry
from ..lexicon import Lexicon
from ..wordnet import UNIVERSAL_POS
from .lines import build_line_error, find_file, open_lines, parse_score


def read_sentiwordnet(path: Path, encoding: str | None = None) -> Lexicon:
    """An entry for each sense of each word, whose valence is positive minus negative."""
    with open_lines(find_file(path, "sentiwordnet*.txt"), encoding) as lines:
        return Lexicon(_parse_entries(lines), name="sentiwordnet")


def _parse_entries(lines: Iterator[str]) -> Iterator[Entry]:
    for line in lines:
        if line.startswith("#"):
            continue
        fields = line.split("\t", 5)
        if len(fields) < 5 or fields[0] not in UNIVERSAL_POS or not fields[1].isdecimal():
            raise build_line_error(line, "a part of speech, an offset, two scores and terms, between tabs")
        letter, offset, positive, negative, terms = fields[:5]
        valence, scores = _parse_scores(positive, negative)
        attributes: tuple = (("synset", f"{offset:0>8}-{letter.replace('s', 'a')}"), *scores)
        pos = UNIVERSAL_POS[letter]
        for term in terms.split() or [""]:
            word, _, sense = term.replace("_", " ").partition("#")
            sense = sense.rpartition("#")[2]  # version 1.0 writes good#a#1
            if not sense.isdecimal():
                raise build_line_error(term, "a term such as good#1")
            yield Entry(word, valence, source="sentiwordnet", pos=pos, sense=sense, attributes=attributes)


@lru_cache(maxsize=1024)
def _parse_scores(*texts: str) -> tuple[float, tuple[tuple[str, float], ...]]:
    positive, negative = map(parse_score, texts)
    objective = round(1 - positive - negative, 6)
    if min(positive, negative, objective) < 0:
        raise AffectError(f"the scores {positive:g} and {negative:g} must be 0 or more, and sum to at most 1.")
    return positive - negative, (("positive", positive), ("negative", negative), ("objective", objective))
