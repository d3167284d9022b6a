"""The concepts that mentions refer to, and the terms that express them in a language."""

import tomllib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum
from functools import cache, lru_cache
from typing import NamedTuple

from ..errors import AffectError
from ..lang import get_language_data
from ..lexicon.terms import MAX_WORDS

VOCABULARY_FILE = "themes.toml"
BASE_CACHE_SIZE = 100_000

type ThemeTerms = Iterable[str] | Mapping[str, Iterable[str]]


class Kind(Enum):
    """What a concept is. The first three are subjects, and the next three predicates."""

    WORD = "word"  # a subject if the corpus uses it as a noun
    SUBJECT = "subject"  # a listed subject
    CUSTOM = "custom"  # a user's theme
    SPECIFIC = "specific"  # a problem or merit that is a theme by itself
    JUDGMENT = "judgment"  # a listed predicate that needs a subject
    ENTRY = "entry"  # any other lexicon entry
    FAILURE_CUE = "failure_cue"


class Concept(NamedTuple):
    """A meaning that several wordings share. `is_listed` means that `key` is a readable name."""

    kind: Kind
    key: str
    language: str = ""
    sign: int = 0
    is_listed: bool = False
    with_subject: str = ""
    opposite: str = ""


_PREDICATE_TABLES = {
    "problems": (Kind.SPECIFIC, -1),
    "praise": (Kind.SPECIFIC, 1),
    "negative_judgments": (Kind.JUDGMENT, -1),
    "positive_judgments": (Kind.JUDGMENT, 1),
}


@dataclass(slots=True)
class TermTrie:
    """Terms by their words. `concept` is that of the term that ends at this node."""

    concept: Concept | None = None
    children: dict[str, TermTrie] = field(default_factory=dict)

    def add_term(self, words: Iterable[str], concept: Concept) -> Concept:
        """Add a term unless it exists, and return its concept."""
        node = self
        for word in words:
            node = node.children.setdefault(word, TermTrie())
        node.concept = node.concept or concept
        return node.concept

    def find_longest(self, forms: Sequence[str], bases: Sequence[str], start: int) -> tuple[Concept | None, int]:
        """Return the concept of the longest term at `start`, or None, and its end. A form outranks a base."""
        concept, end, nodes = None, start + 1, [self]
        for index in range(start, len(forms)):
            keys = dict.fromkeys((forms[index], bases[index]))
            nodes = [node.children[key] for node in nodes for key in keys if key in node.children]
            if not nodes:
                break
            if match := next((node.concept for node in nodes if node.concept), None):
                concept, end = match, index + 1
        return concept, end


class ThemeVocabulary:
    """A language's synonym groups, which may be empty. lang/en/themes.toml documents the format."""

    def __init__(self, code: str) -> None:
        self.language = get_language_data(code)
        path = self.language.directory / VOCABULARY_FILE
        data = tomllib.loads(path.read_text(encoding="utf-8")) if path.exists() else {}
        self.name_templates: dict[int, str] = {-1: data.get("negative_name", "{}"), 1: data.get("positive_name", "{}")}
        self.locatives: set[str] = set(data.get("locatives", "").split())
        self.broader_subjects: dict[str, str] = data.get("broader_subjects", {})
        self.synonymous_names: dict[str, str] = data.get("synonymous_names", {})
        self.trie = TermTrie()
        self.predicates: dict[str, Concept] = {}
        self._uninflected = set(data.get("uninflected", "").split())
        self._ignored = set(data.get("ignored", "").split()) | self.language.calendar_terms
        self.get_base = lru_cache(BASE_CACHE_SIZE)(self._find_base)
        self.is_informative = lru_cache(BASE_CACHE_SIZE)(self._is_informative)
        for table, (kind, sign) in _PREDICATE_TABLES.items():
            for name, group in data.get(table, {}).items():
                concept = Concept(
                    kind, name, code, sign, True, group.get("with_subject", ""), group.get("opposite", "")
                )
                self.predicates[name] = concept
                self._add_terms(group["terms"], concept)
        for name, terms in data.get("subjects", {}).items():
            self._add_terms(terms, Concept(Kind.SUBJECT, name, code, is_listed=True))
        self._add_terms(data.get("failure_cues", ""), Concept(Kind.FAILURE_CUE, ""))

    def split_term(self, term: str) -> list[str]:
        """Return the normalized words of `term`, without hyphens."""
        return [word for piece in term.split() for word in self.language.split_words(piece) if word != "-"]

    def _add_terms(self, terms: str, concept: Concept) -> None:
        for words in filter(None, map(self.split_term, terms.split(","))):
            self.trie.add_term(words, concept)

    def _find_base(self, form: str) -> str:
        """Return the first base of `form` that is a common word, or else `form`."""
        if form in self._uninflected:
            return form
        ranks = self.language.get_form_ranks()
        return next((base for base in self.language.list_bases(form) if base in ranks or not ranks), form)

    def _is_informative(self, form: str) -> bool:
        """Return whether `form` can be a subject, or the verb of a failure."""
        words = {form, self.get_base(form)}
        is_excluded = words & self._ignored or any(map(self.language.is_function_word, words))
        return len(form) > 1 and form.isalpha() and not is_excluded


@cache
def get_theme_vocabulary(code: str) -> ThemeVocabulary:
    """Return the vocabulary of the language `code`, which is read on first use."""
    return ThemeVocabulary(code)


def is_broader_subject(concept: Concept) -> bool:
    """Return whether other subjects can be merged into `concept`."""
    return (
        concept.kind is Kind.SUBJECT and concept.key in get_theme_vocabulary(concept.language).broader_subjects.values()
    )


def normalize_custom_themes(themes: ThemeTerms | None) -> dict[str, list[str]]:
    """Return the terms of each of a user's `themes` by name. A name is also a term."""
    names = [] if themes is None else _validate_strings(themes)
    return {name: [name, *(_validate_strings(themes[name]) if isinstance(themes, Mapping) else ())] for name in names}


def build_custom_trie(themes: Mapping[str, list[str]], vocabulary: ThemeVocabulary) -> TermTrie:
    """Return the trie of a user's `themes`. A term matches every inflection of its words."""
    trie = TermTrie()
    for name, terms in themes.items():
        for term in terms:
            words = vocabulary.split_term(term)
            if not 0 < len(words) <= MAX_WORDS:
                raise AffectError(f"A theme's term needs 1 to {MAX_WORDS} words, but {term[:40]!r} has {len(words)}.")
            other = trie.add_term(map(vocabulary.get_base, words), Concept(Kind.CUSTOM, name, is_listed=True)).key
            if other != name:
                raise AffectError(f"The term {term!r} is under both themes {other!r} and {name!r}. Keep one.")
    return trie


def _validate_strings(values: Iterable[str]) -> list[str]:
    if isinstance(values, Iterable) and not isinstance(values, str):
        values = list(values)
        if all(isinstance(value, str) for value in values):
            return values
    raise AffectError(f"themes must be a list of terms, or a dict of such lists by name, not {values!r:.80}.")
