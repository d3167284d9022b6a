"""Construction of a derivation from a dependency parse, by assigning categories top-down."""

from functools import lru_cache
from typing import NamedTuple

from spacy.tokens import Span

from . import phrases
from .categories import (
    BACKWARD,
    CACHE_SIZE,
    CONJ,
    FORWARD,
    MAX_CATEGORY_LENGTH,
    NP,
    VP,
    Category,
    N,
    S,
    make_atom,
    make_conjunct,
    make_functor,
)
from .dependencies import DependencyNode, build_dependency_tree
from .derivation import MAX_WORD_COUNT, Derivation
from .rules import Rule, find_rule

_DETERMINER = make_functor(make_atom("NP", "nb"), FORWARD, N)
_RAISED_SUBJECT = make_functor(S, FORWARD, VP)


class _BinaryStep(NamedTuple):
    rule: Rule
    dependent_category: Category
    remainder_category: Category  # of the phrase without the dependent


def build_derivation(sentence: Span) -> Derivation | None:
    """Return a valid derivation of `sentence`, whose positions are token indices in the Doc.

    Return None if `sentence` is untagged, unparsed or too long, or if it needs a step that no rule licenses.
    """
    root = build_dependency_tree(sentence) if len(sentence) <= MAX_WORD_COUNT else None
    if root is None or not root.tag or not root.relation:
        return None
    phrases.analyze_phrase(root)
    root.role = phrases.ARGUMENT
    derivation = Derivation(root.category, root.start, root.end)
    stack = [(root, derivation)]
    while stack:
        word, node = stack.pop()
        if not _expand_node(word, node, stack):
            return None
    return derivation


def _expand_node(word: DependencyNode, node: Derivation, stack: list[tuple[DependencyNode, Derivation]]) -> bool:
    """Add a step below `node` per dependent of `word`, outermost first, and push it on `stack`. Return success."""
    if node.category != word.category and not word.is_flexible and word.role != phrases.MARKER:
        node = _add_unary_step(node, word.category)
    left_count, right_count = len(word.left), len(word.right)
    for dependent in reversed(word.attachment_order):
        if word.is_noun and node.category == NP and dependent.level < phrases.SPECIFIER:
            node = _add_unary_step(node, N)
        is_left = dependent.index < word.index
        step = _plan_step(word, dependent, node.category, is_left)
        if step is None:
            return False
        node.rule, dependent_category, remainder_category = step
        dependent_node = Derivation(dependent_category, dependent.start, dependent.end)
        if is_left:
            left_count -= 1
            start = word.left[left_count - 1].start if left_count else word.index
            remainder = Derivation(remainder_category, start, node.end)
            node.children = (dependent_node, remainder)
            node.head_index = int(dependent.role != phrases.MARKER or remainder_category == N)
        else:
            right_count -= 1
            end = word.right[right_count - 1].end if right_count else word.index + 1
            remainder = Derivation(remainder_category, node.start, end)
            node.children = (remainder, dependent_node)
        stack.append((dependent, dependent_node))
        node = remainder
    if word.is_noun and node.category == NP:
        node = _add_unary_step(node, N)
    node.word, node.tag = word.token.text, word.tag
    return True


def _add_unary_step(node: Derivation, category: Category) -> Derivation:
    """Give `node` a single child of `category` and return it. Return `node` if no unary rule licenses that."""
    node.rule = find_rule(node.category, category)
    if node.rule is None:
        return node
    node.children = (Derivation(category, node.start, node.end),)
    return node.children[0]


def _plan_step(word: DependencyNode, dependent: DependencyNode, parent: Category, is_left: bool) -> _BinaryStep | None:
    role = dependent.role
    if role == phrases.PUNCTUATION:
        dependent.category = phrases.PUNCTUATION_BY_TAG[dependent.tag]
    elif dependent.relation not in phrases.RELATIONS and role != phrases.COORDINATOR:
        return None
    elif role != phrases.CONJUNCT:  # analysed with its coordinator
        phrases.analyze_phrase(dependent)
    own_category = dependent.marker_argument or dependent.category
    if role == phrases.COORDINATOR:
        second_conjunct = dependent.right[0]
        phrases.analyze_phrase(second_conjunct)
        dependent.is_flexible = True
        if second_conjunct.category not in (parent, word.category):
            role = phrases.ADJUNCT
    elif role == phrases.CONJUNCT:
        if parent.conjunct:
            own_category = phrases.PUNCTUATION_BY_TAG[word.tag] if word.tag in (",", ":") else CONJ
        else:
            role = phrases.ARGUMENT
    return _split_category(parent, role, is_left, own_category, dependent.gap)


@lru_cache(CACHE_SIZE)
def _split_category(
    parent: Category, role: str, is_left: bool, own_category: Category, gap: Category | None
) -> _BinaryStep | None:
    """Return the step that derives `parent` from a dependent and the remainder of its phrase, or None."""
    dependent_category, remainder_category = _compute_child_categories(
        parent, role, is_left, own_category, gap if parent.slash == FORWARD else None
    )
    if max(len(dependent_category), len(remainder_category)) > MAX_CATEGORY_LENGTH:
        return None
    rule = (
        find_rule(parent, dependent_category, remainder_category)
        if is_left
        else find_rule(parent, remainder_category, dependent_category)
    )
    return _BinaryStep(rule, dependent_category, remainder_category) if rule else None


def _compute_child_categories(
    parent: Category, role: str, is_left: bool, own_category: Category, gap: Category | None
) -> tuple[Category, Category]:
    """Return the categories of the dependent and of the remainder of the phrase.

    own_category: the dependent's category, a marker's argument, or the category of a conjunct's conjunction.
    gap: the clause's extracted object, which composition propagates to the verb.
    """
    slash_to_head = FORWARD if is_left else BACKWARD
    match role:
        case phrases.SUBJECT if gap:
            return _RAISED_SUBJECT, make_functor(make_functor(parent.result, BACKWARD, NP), FORWARD, gap)
        case phrases.SUBJECT:
            # Only a clause has a subject: under any other category the step is invalid.
            return own_category, make_functor(parent if parent.name == "S" else S, BACKWARD, own_category)
        case phrases.ARGUMENT:
            return own_category, make_functor(parent, FORWARD, own_category)
        case phrases.MARKER if gap:
            return make_functor(parent.result, FORWARD, own_category), make_functor(own_category, FORWARD, gap)
        case phrases.MARKER:
            return _DETERMINER if (parent, own_category) == (NP, N) else make_functor(
                parent, slash_to_head, own_category
            ), own_category
        case phrases.COORDINATOR:
            return make_conjunct(parent), parent
        case phrases.CONJUNCT if parent.conjunct:
            return parent.conjunct, own_category
        case phrases.ADJUNCT:
            host = _get_modified_category(parent.result if gap else parent, is_left)
            host = host if host == phrases.ADJECTIVE else host.bare
            return make_functor(host, slash_to_head, host), parent
    return own_category, parent


def _get_modified_category(host: Category, is_left: bool) -> Category:
    r"""Return what an adjunct modifies. Composition skips arguments, so an adverb is always (S\NP)\(S\NP)."""
    if host.is_modifier:
        is_composable = host.result.is_modifier and (host.slash == FORWARD or not is_left)
        return host.result if is_composable else host
    for _ in range(0 if is_left else 2):
        if host.slash == FORWARD and not host.is_modifier:
            host = host.result
    return host
