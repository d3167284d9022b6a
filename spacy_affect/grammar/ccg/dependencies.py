"""A sentence's dependency parse as a projective tree of words."""

from typing import NamedTuple

from spacy.tokens import Span, Token

from .categories import Category


class DependencyNode:
    """A word and the contiguous phrase that it heads, over tokens [start, end).

    `left` and `right` are its dependents, nearest first. `phrases.analyze_phrase` sets the class-level attributes.
    """

    role: str
    category: Category
    marker_argument: Category | None = None
    gap: Category | None = None  # the extracted object that this dependent's host lacks
    level = 0
    is_noun = False
    is_flexible = False  # whether the phrase takes any required category lexically, with no unary rule
    attachment_order: tuple[DependencyNode, ...] | list[DependencyNode] = ()

    def __init__(self, token: Token) -> None:
        self.token = token
        self.index = self.start = token.i
        self.end = self.index + 1
        self.tag = self.first_tag = token.tag_
        self.relation = token.dep_
        self.left: list[DependencyNode] = []
        self.right: list[DependencyNode] = []

    def attach_left(self, dependents: list[DependencyNode]) -> None:
        """Attach `dependents`, which directly precede this phrase, in text order."""
        if dependents:
            self.left += dependents[::-1]
            self.start, self.first_tag = dependents[0].start, dependents[0].first_tag

    def attach_right(self, dependent: DependencyNode) -> None:
        """Attach `dependent`, which directly follows this phrase."""
        self.right.append(dependent)
        self.end = dependent.end


class _PhraseBoundary(NamedTuple):
    rank: int  # the head's index in pre-order
    opposite_position: int  # the position of the phrase's other boundary
    head: DependencyNode


def build_dependency_tree(sentence: Span) -> DependencyNode | None:
    """Return the root of `sentence`, or None unless its words form one tree. Whitespace tokens are skipped.

    A dependent whose arc crosses another is lifted to the lowest ancestor whose phrase is adjacent to it.
    """
    words = [DependencyNode(token) for token in sentence if not token.is_space]
    position_by_token = {word.index: position for position, word in enumerate(words)}
    dependents: list[list[int]] = [[] for _ in words]
    roots: list[int] = []
    for position, word in enumerate(words):
        head = position_by_token.get(word.token.head.i)
        if head is None:
            head = next(
                (position_by_token[ancestor.i] for ancestor in word.token.ancestors if ancestor.i in position_by_token),
                position,
            )
        (roots if head == position else dependents[head]).append(position)
    if len(roots) != 1:
        return None

    # In pre-order, a word's descendants directly follow it.
    order, stack = [], roots[:]
    while stack:
        order.append(position := stack.pop())
        stack += dependents[position]
    if len(order) < len(words):
        return None

    # Each completed phrase is indexed by its first and last positions.
    boundaries = [_PhraseBoundary(-1, 0, words[0])] * (len(words) + 1)
    last_descendant = [0] * len(words)
    for rank in reversed(range(len(order))):
        first = last = position = order[rank]
        word = words[position]
        max_rank = last_descendant[position] = (
            last_descendant[dependents[position][0]] if dependents[position] else rank
        )
        while rank < (adjacent := boundaries[first - 1]).rank <= max_rank:
            first = adjacent.opposite_position
            word.attach_left([adjacent.head])
        while rank < (adjacent := boundaries[last + 1]).rank <= max_rank:
            last = adjacent.opposite_position
            word.attach_right(adjacent.head)
        boundaries[first], boundaries[last] = _PhraseBoundary(rank, last, word), _PhraseBoundary(rank, first, word)
    return words[roots[0]]
