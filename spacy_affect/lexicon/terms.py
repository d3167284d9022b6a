"""The syntax of a term: words, `a|b` alternatives, `prefix*` wildcards and `[slot]` gaps."""

import re
from math import prod
from typing import Final, NamedTuple

from ..errors import AffectError

MAX_WORDS: Final = 64
MAX_MATCH_WORDS: Final = 2 * MAX_WORDS  # with gaps and expanded contractions
MAX_CHARACTERS: Final = 1000
MAX_SPELLINGS: Final = 1024
MAX_GAPS: Final = 4


class Slot(NamedTuple):
    """A gap of `min_words` to `max_words` words of `word_classes`. `key` stands for one of them in the trie."""

    key: str
    word_classes: str
    min_words: int = 1
    max_words: int = 1


_ANY_CLASS: Final = "content nominal determiner finite adverb number preposition of to symbol"
DEFAULT_SLOT: Final = "[something]"  # also stands for a slot with any other name
SLOTS: Final = {
    DEFAULT_SLOT: Slot("[any]", _ANY_CLASS, 1, 3),
    "[...]": Slot("[any]", _ANY_CLASS, 0, 3),
    "[word]": Slot("[word]", "content adverb"),
    "[my]": Slot("[my]", "possessive"),
    "[number]": Slot("[number]", "number"),
    "[symbol]": Slot("[symbol]", "symbol"),
    "[comparative]": Slot("[comparative]", "comparative"),
    "[adjective]": Slot("[adjective]", "adjective"),
    "[adverbs]": Slot("[adverbs]", "adverb negator", 0, 3),
    "[end]": Slot("[end]", "punctuation"),
}

_SLOT: Final = re.compile(r"\[(?:[a-z_']{2,}|\.\.\.)\]", re.IGNORECASE)
_MALFORMED_SLOT: Final = re.compile(r"\[[a-z]{2,}|[a-z]{2,}\]|\[\]", re.IGNORECASE)
_ALTERNATIVES: Final = re.compile(r"[\w'’*-]+(?:\|[\w'’*-]+)+")
_WILDCARD: Final = re.compile(r"[^*]*\w\*")


def is_wildcard(word: str) -> bool:
    """Return whether `word` has one asterisk, at its end and after a letter. `f**k` and `:*` are literal."""
    return word[-1] == "*" and _WILDCARD.fullmatch(word) is not None


def parse_term(term: str) -> list[list[str]]:
    """Return the alternatives at each position of `term`. A slot is one alternative, a key of `SLOTS`."""
    if len(term) > MAX_CHARACTERS:
        raise AffectError(f"The term {term[:40]!r}... is longer than {MAX_CHARACTERS} characters.")
    words = term.split()
    if not 0 < len(words) <= MAX_WORDS:
        raise AffectError(f"A term needs 1 to {MAX_WORDS} words, but {term[:40]!r} has {len(words)}.")
    if "[" not in term and "]" not in term and "|" not in term:
        return [[word] for word in words]
    positions = [list_alternatives(word) for word in words]
    if positions[0][0] in SLOTS:
        raise AffectError(f"The term {term!r} starts with a gap. Start it with a word.")
    if sum(alternatives[0] in SLOTS for alternatives in positions) > MAX_GAPS:
        raise AffectError(f"The term {term!r} has more than {MAX_GAPS} gaps.")
    if prod(map(len, positions)) > MAX_SPELLINGS:
        raise AffectError(f"The alternatives in {term!r} make more than {MAX_SPELLINGS} phrases.")
    return positions


def list_alternatives(word: str) -> list[str]:
    """Return the alternatives in one word of a term."""
    if word.isalpha():
        return [word]
    if _SLOT.fullmatch(word):
        return [word.lower() if word.lower() in SLOTS else DEFAULT_SLOT]
    if _MALFORMED_SLOT.search(word):
        raise AffectError(f"A term has a malformed gap, {word!r}. Write it as [someone].")
    return word.split("|") if _ALTERNATIVES.fullmatch(word) else [word]
