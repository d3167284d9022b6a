"""Logical forms, in which each word is a function of its CCG arguments (Smith & Lee 2012, section 2.3)."""

from itertools import count
from typing import NamedTuple

from .derivation import Derivation


class _Term(NamedTuple):
    function: Derivation | str  # a node, or the name of a variable
    arguments: _ArgumentList | None = None


class _ArgumentList(NamedTuple):
    """A linked list, so that terms share their tails and reduction takes linear time."""

    first: _Term
    tail: _ArgumentList | None = None


def format_logical_form(derivation: Derivation) -> str:
    """Return the beta-normal form of `derivation`: "Astronaut sets new record" is sets(new(record))(Astronaut)."""
    variables = (f"x{number}" for number in count(1))
    parts: list[str] = []
    stack: list[_Term | str] = [_Term(derivation)]
    while stack:
        term = stack.pop()
        if isinstance(term, str):
            parts.append(term)
            continue
        function, arguments = term
        if isinstance(function, str) or not function.children:
            parts.append(function if isinstance(function, str) else function.word)
            for argument in reversed(_flatten_arguments(arguments)):
                stack += (")", argument, "(")
            continue
        consumed: list[_Term] = []
        for _ in range(_get_arity(function)):
            if arguments is None:
                variable = next(variables)
                parts.append(f"λ{variable}.")
                arguments = _ArgumentList(_Term(variable))
            consumed.append(arguments.first)
            arguments = arguments.tail
        stack.append(_reduce_step(function, consumed, arguments))
    return "".join(parts)


def _get_arity(node: Derivation) -> int:
    """Return the number of arguments that the combinator of `node` takes in addition to its children."""
    if node.rule is None:
        return 0
    return 1 if node.rule.kind == "raising" else node.rule.degree


def _reduce_step(node: Derivation, consumed: list[_Term], tail: _ArgumentList | None) -> _Term:
    """Apply the combinator of `node` to `consumed`. An invalid step applies its head child to the other child."""
    kind, primary_index = (node.rule.kind, node.rule.primary_index) if node.rule else (None, node.head_index)
    if kind == "raising":
        arguments = [*_flatten_arguments(consumed[0].arguments), _Term(node.children[0])]
        return _Term(consumed[0].function, _prepend_arguments(arguments, tail))
    if len(node.children) == 1:
        return _Term(node.children[0], tail)
    if kind == "punctuation":
        return _Term(node.children[primary_index], tail)
    argument = _Term(node.children[1 - primary_index], _prepend_arguments(consumed, None))
    return _Term(node.children[primary_index], _ArgumentList(argument, tail))


def _prepend_arguments(terms: list[_Term], tail: _ArgumentList | None) -> _ArgumentList | None:
    for term in reversed(terms):
        tail = _ArgumentList(term, tail)
    return tail


def _flatten_arguments(arguments: _ArgumentList | None) -> list[_Term]:
    terms = []
    while arguments:
        terms.append(arguments.first)
        arguments = arguments.tail
    return terms
