"""A user's list of the things that texts are about."""

import json
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from ..errors import AffectError
from ..lang import get_language_data
from ..lexicon.terms import MAX_WORDS
from .core.lexemes import build_phrase_key

AspectTerms = Iterable[str] | Mapping[str, Iterable[str]]


class TermMatch(NamedTuple):
    """The token indices of a term in a text, and its aspect's name."""

    start: int
    end: int
    name: str


class Aspects:
    """Terms, or lists of terms by name: {"staff": ["waiter", "front desk"]}. A name is also a term."""

    def __init__(self, terms: AspectTerms, lang: str = "en") -> None:
        self.terms_by_name = {
            name: _check_strings(terms[name]) if isinstance(terms, Mapping) else [] for name in _check_strings(terms)
        }
        self.stored = json.dumps(self.terms_by_name)  # what a Doc carries
        self._lang = lang
        self._names: dict[str, str] = {}  # by phrase key
        self._prefixes: set[str] = set()
        for name, synonyms in self.terms_by_name.items():
            for term in (name, *synonyms):
                self._add_term(term, name)

    def find_terms(self, token_keys: list[str]) -> list[TermMatch]:
        """Return the terms among tokens with the phrase keys `token_keys`. The earlier and then the longer wins."""
        matches: list[TermMatch] = []
        for start, key in enumerate(token_keys):
            if key not in self._prefixes or (matches and start < matches[-1].end):
                continue
            longest = TermMatch(start, start + 1, self._names[key]) if key in self._names else None
            for index in range(start + 1, min(start + 2 * MAX_WORDS, len(token_keys))):
                if token_keys[index]:  # a hyphen has no key
                    key += " " + token_keys[index]
                    if key not in self._prefixes:
                        break
                    if key in self._names:
                        longest = TermMatch(start, index + 1, self._names[key])
            if longest:
                matches.append(longest)
        return matches

    def _add_term(self, term: str, name: str) -> None:
        key = self._build_key(term)
        words = key.split()
        if not 0 < len(words) <= MAX_WORDS:
            raise AffectError(f"An aspect term needs 1 to {MAX_WORDS} words, but {term[:40]!r} has {len(words)}.")
        other_name = self._names.setdefault(key, name)
        if self._build_key(other_name) != self._build_key(name):
            raise AffectError(f"The aspect term {term!r} is under both {other_name!r} and {name!r}. Keep one.")
        self._prefixes.update(" ".join(words[:count]) for count in range(1, len(words) + 1))

    def _build_key(self, term: str) -> str:
        language = get_language_data(self._lang)
        return build_phrase_key([word for piece in term.split() for word in language.split_words(piece)], language)


@lru_cache(maxsize=8)
def read_stored_aspects(stored: str, lang: str) -> Aspects:
    """Return the aspects whose `Aspects.stored` is `stored`."""
    return Aspects(json.loads(stored), lang)


def _check_strings(terms: Iterable[str]) -> list[str]:
    if isinstance(terms, Iterable) and not isinstance(terms, str):
        terms = list(terms)
        if all(isinstance(term, str) for term in terms):
            return terms
    raise AffectError(f"Aspects must be a list of terms, or such lists by name, not {terms!r:.80}.")
