"""The closed set of CCG rules. A step that none of them licenses is invalid."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import Literal

from .categories import (
    BACKWARD,
    CACHE_SIZE,
    CONJ,
    FORWARD,
    PUNCTUATION_CATEGORIES,
    Category,
    make_conjunct,
    make_functor,
    parse_category,
)

type RuleKind = Literal["combination", "raising", "change", "conjunction", "coordination", "punctuation"]

# The result categories of the unary type changes, by source category. Features are ignored.
TYPE_CHANGES = {
    "N": ("NP",),
    "NP": ("NP\\NP", "S/S", "S\\S", "(S\\NP)/(S\\NP)", "(S\\NP)\\(S\\NP)", "S/(S/NP)"),
    "S\\NP": ("NP", "N\\N", "NP\\NP", "NP/NP", "S/S", "S\\S", "(S\\NP)/(S\\NP)", "(S\\NP)\\(S\\NP)"),
    "S/NP": ("N\\N", "NP\\NP"),
    "S": ("N\\N", "NP\\NP", "NP/NP", "S/S", "S\\S", "(S\\NP)/(S\\NP)", "(S\\NP)\\(S\\NP)"),
}
_RAISABLE = frozenset(map(parse_category, ("NP", "PP", "S\\NP")))
_COORDINATORS = frozenset({CONJ, ",", ";", ":"})


@dataclass(frozen=True, slots=True)
class Rule:
    """A named predicate on the categories of a parent and its children.

    `primary_index` is the index of the functor, the conjunction, or the child that absorbs punctuation.
    `degree` is the degree of composition: 0 is application.
    """

    name: str
    kind: RuleKind
    licenses: Callable[..., bool]
    primary_index: int = 0
    degree: int = 0


def _licenses_combination(
    primary_index: int, degree: int, inner_slash: str, parent: Category, *children: Category
) -> bool:
    """X/Y Y => X or its mirror image, composed over `degree` arguments of Y. The innermost has `inner_slash`."""
    primary, secondary = children[primary_index], children[1 - primary_index]
    if primary.slash != (FORWARD, BACKWARD)[primary_index]:
        return False
    composed_layers = []
    for _ in range(degree):
        if not secondary.slash:
            return False
        composed_layers.append(secondary)
        secondary = secondary.result
    result = primary.apply_to(secondary)
    if result is None or (composed_layers and composed_layers[-1].slash != inner_slash):
        return False
    for layer in reversed(composed_layers):
        result = make_functor(result, layer.slash, layer.argument)
    return result.matches(parent)


def _make_combination_rule(name: str, primary_index: int, degree: int = 0, inner_slash: str = "") -> Rule:
    return Rule(
        name, "combination", partial(_licenses_combination, primary_index, degree, inner_slash), primary_index, degree
    )


def _licenses_raising(outer_slash: str, inner_slash: str, parent: Category, child: Category) -> bool:
    r"""X => T/(T\X) or its mirror image."""
    return (
        child.bare in _RAISABLE
        and parent.slash == outer_slash
        and parent.argument.matches(make_functor(parent.result, inner_slash, child))
    )


def _licenses_type_change(parent: Category, child: Category) -> bool:
    return parent.bare in TYPE_CHANGES.get(child.bare, ())


def _licenses_conjunction(parent: Category, left: Category, right: Category) -> bool:
    r"""conj X => X[conj], which EasyCCG and depccg write X\X."""
    return (
        left in _COORDINATORS
        and right not in PUNCTUATION_CATEGORIES
        and (parent.matches(make_conjunct(right)) or parent.matches(make_functor(right, BACKWARD, right)))
    )


def _licenses_coordination(parent: Category, left: Category, right: Category) -> bool:
    return right.matches(make_conjunct(left)) and parent.matches(left)


def _licenses_punctuation(primary_index: int, parent: Category, *children: Category) -> bool:
    return children[1 - primary_index] in PUNCTUATION_CATEGORIES and parent.matches(children[primary_index])


UNARY_RULES = (
    Rule(">T", "raising", partial(_licenses_raising, FORWARD, BACKWARD)),
    Rule("<T", "raising", partial(_licenses_raising, BACKWARD, FORWARD)),
    Rule("change", "change", _licenses_type_change),
)
BINARY_RULES = (
    _make_combination_rule(">", 0),
    _make_combination_rule("<", 1),
    _make_combination_rule(">B", 0, 1, FORWARD),
    _make_combination_rule("<B", 1, 1, BACKWARD),
    _make_combination_rule("<Bx", 1, 1, FORWARD),
    _make_combination_rule(">B2", 0, 2, FORWARD),
    _make_combination_rule("<Bx2", 1, 2, FORWARD),
    Rule("rp", "punctuation", partial(_licenses_punctuation, 0)),
    Rule("lp", "punctuation", partial(_licenses_punctuation, 1), primary_index=1),
    Rule("conj", "conjunction", _licenses_conjunction),
    Rule("coord", "coordination", _licenses_coordination, primary_index=1),
)


@lru_cache(CACHE_SIZE)
def find_rule(parent: Category, *children: Category) -> Rule | None:
    """Return the first rule that derives `parent` from one or two `children`, or None."""
    rules = UNARY_RULES if len(children) == 1 else BINARY_RULES
    return next((rule for rule in rules if rule.licenses(parent, *children)), None)
