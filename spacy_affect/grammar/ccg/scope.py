"""The scope of a cue, from the derivation of its sentence.

Only categories and rules are used, so an external parser's derivation works like one from `build_derivation`.
"""

from bisect import bisect_right
from collections.abc import Iterable, Iterator

from spacy.tokens import Doc

from .categories import BACKWARD, NP, N
from .derivation import Derivation
from .sentences import Sentences, get_start

type TokenRange = tuple[int, int]  # start and exclusive end

MAX_ANCESTOR_COUNT = 40  # per cue, which keeps the time linear in a sentence with many cues
_QUANTIFIERS = frozenset({N, NP, "NP/N", "NP/NP"})
_CLAUSE_PUNCTUATION = frozenset({",", ".", ":", ";", "LRB"})


class DerivationScope:
    """Scope in one Doc, from the derivations attached to it or else from its dependency parse."""

    def __init__(self, doc: Doc, attached: Iterable[Derivation] = ()) -> None:
        self._sentences = Sentences(doc, attached)
        self._trees: dict[Derivation, _IndexedDerivation] = {}

    def reach(self, start: int, end: int, side: str) -> TokenRange | None:
        """Return the scope of the cue on tokens [`start`, `end`) on one `side`, "after" or "before".

        Return None if the sentence has no derivation, or if the scope on that side is empty.
        """
        root = self._sentences.get_derivation(start)
        if root is None or end > root.end:
            return None
        tree = self._trees.get(root) or self._trees.setdefault(root, _IndexedDerivation(root))
        scope_start, scope_end = tree.find_right_scope(start, end) if side == "after" else tree.find_left_scope(start)
        return (scope_start, scope_end) if scope_start < scope_end else None


class _IndexedDerivation:
    """A derivation, with parent links, for traversal from a leaf to the root."""

    def __init__(self, root: Derivation) -> None:
        self.root = root
        self._parents: dict[Derivation, Derivation] = {}
        self._leaves: list[Derivation] = []
        # The end of each node's main proposition: before any parenthetical, subordinate clause or second clause.
        self._core_ends: dict[Derivation, int] = {}
        for node in reversed(list(root.walk())):
            if not node.children:
                self._leaves.append(node)
                self._core_ends[node] = node.end
                continue
            left, right = node.children[0], node.children[-1]
            self._parents[left] = self._parents[right] = node
            self._core_ends[node] = self._core_ends[left if self._excludes_right_child(node) else right]
        self._leaves.reverse()

    def find_right_scope(self, start: int, end: int) -> TokenRange:
        """Cover the cue's arguments and their modifiers, and the predicate of a quantified subject ("nobody")."""
        leaf = self._find_leaf(end - 1)
        scope_end = end
        is_quantifier = leaf.category.bare in _QUANTIFIERS
        for node, parent in self._iterate_ancestors(leaf):
            left, right = parent.children[0], parent.children[-1]
            if left is right:
                if parent.category.is_modifier:
                    break
            elif _is_absorption(parent):
                continue
            elif node is right:
                if _is_adjunction(parent) and scope_end > end:
                    break
                if parent.start < start and node.category.bare != N and not left.category.is_modifier:
                    is_quantifier = False
            elif _is_adjunction(parent):
                if _is_coordination(parent):
                    break
                if scope_end >= left.end and not self._excludes_right_child(parent):
                    scope_end = self._core_ends[right]
            elif _get_primary_child(parent) is node:
                # "If it rains" is complete, although it modifies a clause; "not very" is not.
                modifies_degree_word = node.end == end + 1 and leaf.category.is_modifier and node.category.bare != "S/S"
                if node.category.is_modifier and node.end > end and not modifies_degree_word:
                    break
                scope_end = self._core_ends[right]
            elif is_quantifier:
                scope_end, is_quantifier = self._core_ends[right], False
            else:
                break
        return end, scope_end

    def find_left_scope(self, start: int) -> TokenRange:
        """Cover the cue's subject, or the phrase that it modifies."""
        for node, parent in self._iterate_ancestors(self._find_leaf(start)):
            left = parent.children[0]
            if node is left or _is_absorption(parent) or _is_coordination(parent):
                if not node.category.slash and not node.category.conjunct:
                    break
            elif _get_primary_child(parent) is node and not (parent.rule and parent.rule.degree):
                return left.start, min(start, self._core_ends[left])
            elif parent.category.is_modifier:  # a relative or subordinate clause ends here
                break
        return start, start

    def _find_leaf(self, index: int) -> Derivation:
        return self._leaves[max(0, bisect_right(self._leaves, index, key=get_start) - 1)]

    def _iterate_ancestors(self, node: Derivation) -> Iterator[tuple[Derivation, Derivation]]:
        for _ in range(MAX_ANCESTOR_COUNT):
            if node not in self._parents:
                return
            yield node, (node := self._parents[node])

    def _excludes_right_child(self, node: Derivation) -> bool:
        """Return whether the right child of `node` is outside the proposition of its left child."""
        left, right = node.children[0], node.children[-1]
        if not right.children and right.category in _CLAUSE_PUNCTUATION:
            return right.tag != "HYPH"
        if left is right or not _is_adjunction(node):
            return False
        if self._core_ends[left] < left.end:
            return True
        if _is_coordination(node):
            return node.category.name == "S" or node.category == "S[dcl]\\NP"
        return _is_finite_clause(right) and node.category.bare not in (N, NP)


def _get_primary_child(node: Derivation) -> Derivation:
    return node.children[node.rule.primary_index if node.rule else node.head_index]


def _is_absorption(node: Derivation) -> bool:
    return node.rule is not None and node.rule.kind == "punctuation"


def _is_adjunction(node: Derivation) -> bool:
    """Return whether the right child of `node` modifies the left child or is conjoined to it."""
    category = node.children[-1].category
    attaches = category.conjunct is not None or (category.is_modifier and category.slash == BACKWARD)
    return attaches and _get_primary_child(node) is node.children[-1]


def _is_coordination(node: Derivation) -> bool:
    """Return whether `node` joins a conjunction to its conjunct, or two conjuncts."""
    right = node.children[-1]
    return right.category.conjunct is not None or any(
        step.rule is not None and step.rule.kind == "conjunction" for step in (node, right)
    )


def _is_finite_clause(adjunct: Derivation) -> bool:
    """Return whether `adjunct` is a finite clause, with or without a subordinator."""
    node = adjunct
    while node.children and node.category.is_modifier:
        node = (
            node.children[0]
            if _is_absorption(node) and _get_primary_child(node) is node.children[0]
            else node.children[-1]
        )
    return node.category.name == "S" or node.category.startswith(("S[dcl]", "(S[dcl]"))
