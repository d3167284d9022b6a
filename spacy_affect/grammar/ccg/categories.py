r"""Categories in CCGbank's notation, such as NP, (S[dcl]\NP)/NP and NP[conj]."""

import re
from copy import copy
from functools import cached_property, lru_cache

from ...errors import AffectError

FORWARD, BACKWARD = "/", "\\"
MAX_CATEGORY_LENGTH = 400
CACHE_SIZE = 16_384

_CONJUNCT_SUFFIX = "[conj]"
_ATOM = re.compile(r"([A-Za-z]+|[,.:;])(?:\[(?!conj\])([A-Za-z]+)\])?")
# An absent feature and X match any feature. So does nb (non-bare), as in C&C.
_WILDCARD_FEATURES = ("", "X", "nb")


class Category(str):
    """An atom, a functor or a conjunct. It is a string of its canonical notation, which makes hashing fast."""

    name = feature = slash = ""
    result: Category
    argument: Category
    conjunct: Category | None = None

    @cached_property
    def source_text(self) -> str:
        """The text that was parsed, including any redundant brackets."""
        return str(self)

    @cached_property
    def bare(self) -> Category:
        """The same category without features."""
        if self.slash:
            return make_functor(self.result.bare, self.slash, self.argument.bare)
        return make_conjunct(self.conjunct.bare) if self.conjunct else make_atom(self.name)

    @cached_property
    def is_modifier(self) -> bool:
        """Whether this is a functor whose result equals its argument."""
        return bool(self.slash) and self.result == self.argument

    def matches(self, other: Category) -> bool:
        """Return whether `other` has the same structure and no conflicting feature."""
        if self.bare != other.bare:
            return False
        if self.slash:
            return self.result.matches(other.result) and self.argument.matches(other.argument)
        if self.conjunct and other.conjunct:
            return self.conjunct.matches(other.conjunct)
        return self.feature == other.feature or any(
            category.feature in _WILDCARD_FEATURES for category in (self, other)
        )

    def apply_to(self, argument: Category) -> Category | None:
        """Return this functor's result, with a wildcard S feature bound by `argument`. None if it does not match."""
        if not self.argument.matches(argument):
            return None
        expected = self.argument
        while expected.slash:
            expected, argument = expected.result, argument.result
        if expected.name == "S" and expected.feature in _WILDCARD_FEATURES:
            return self.result.bind_feature(argument.feature)
        return self.result

    def bind_feature(self, feature: str) -> Category:
        """Return this category with `feature` on its innermost result, if that is an S with a wildcard feature."""
        if self.slash:
            return make_functor(self.result.bind_feature(feature), self.slash, self.argument)
        return make_atom("S", feature) if self.name == "S" and self.feature in _WILDCARD_FEATURES else self


@lru_cache(CACHE_SIZE)
def make_atom(name: str, feature: str = "") -> Category:
    """Return the atomic category `name[feature]`."""
    category = Category(f"{name}[{feature}]" if feature else name)
    category.name, category.feature = name, feature
    return category


@lru_cache(CACHE_SIZE)
def make_functor(result: Category, slash: str, argument: Category) -> Category:
    """Return the category that takes `argument` in the direction of `slash` and gives `result`."""
    category = Category(slash.join(f"({part})" if part.slash else part for part in (result, argument)))
    category.result, category.slash, category.argument = result, slash, argument
    return category


@lru_cache(CACHE_SIZE)
def make_conjunct(inner: Category) -> Category:
    """Return X[conj] for `inner` X: a conjunction and an X, which take another X on the left."""
    category = Category(inner + _CONJUNCT_SUFFIX)
    category.conjunct = inner
    return category


@lru_cache(CACHE_SIZE)
def parse_category(text: str) -> Category:
    """Parse `text`. Slashes are left-associative, and a final [conj] marks the whole category."""
    if len(text) > MAX_CATEGORY_LENGTH:
        raise AffectError(f"The category {text[:30]}... exceeds the maximum of {MAX_CATEGORY_LENGTH} characters.")
    body = text.removesuffix(_CONJUNCT_SUFFIX)
    category, end = _parse_functor(body, 0)
    if end < len(body):
        raise _build_syntax_error(body, end)
    category = copy(category if body == text else make_conjunct(category))
    category.source_text = text
    return category


def _parse_functor(text: str, position: int) -> tuple[Category, int]:
    category, position = _parse_operand(text, position)
    while (slash := text[position : position + 1]) in (FORWARD, BACKWARD):
        argument, position = _parse_operand(text, position + 1)
        category = make_functor(category, slash, argument)
    return category, position


def _parse_operand(text: str, position: int) -> tuple[Category, int]:
    if match := _ATOM.match(text, position):
        return make_atom(*match.groups("")), match.end()
    if text.startswith("(", position) and text.count("(") == text.count(")"):
        category, position = _parse_functor(text, position + 1)
        if text.startswith(")", position):
            return category, position + 1
    raise _build_syntax_error(text, position)


def _build_syntax_error(text: str, position: int) -> AffectError:
    return AffectError(f"'{text}' is not a CCG category: syntax error at character {position + 1}.")


N, NP, PP, S, CONJ = map(make_atom, ("N", "NP", "PP", "S", "conj"))
VP = make_functor(S, BACKWARD, NP)
PUNCTUATION_CATEGORIES = frozenset({",", ".", ":", ";", "LRB", "RRB", "LQU", "RQU"})
