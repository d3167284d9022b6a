"""The derivation tree. All traversals are iterative, so depth is not limited by the call stack."""

from collections.abc import Iterator

from ...errors import AffectError
from .categories import Category
from .rules import Rule, find_rule

MAX_WORD_COUNT = 10_000
MAX_DEPTH = 20_000


class Derivation:
    """A node over positions [start, end): a word, or a step that joins one or two children.

    `rule` is None on a word, and on a step from a file that no rule licenses. `head_index` is the index of
    the head child. `auto_fields` preserves a word's AUTO fields: two tags, the word and an indexed category.
    """

    __slots__ = ("auto_fields", "category", "children", "end", "head_index", "rule", "start", "tag", "word")

    def __init__(self, category: Category, start: int, end: int) -> None:
        self.category, self.start, self.end = category, start, end
        self.children: tuple[Derivation, ...] = ()
        self.rule: Rule | None = None
        self.head_index = 0
        self.word = self.tag = self.auto_fields = ""

    def __repr__(self) -> str:
        return f"<Derivation {self.category}: {self.text}>"

    @property
    def text(self) -> str:
        """The words, separated by spaces."""
        return " ".join(leaf.word for leaf in self.get_leaves())

    def walk(self) -> Iterator[Derivation]:
        """Yield every node in pre-order."""
        stack = [self]
        while stack:
            node = stack.pop()
            yield node
            stack += node.children[::-1]

    def get_leaves(self) -> list[Derivation]:
        """Return the word nodes from left to right."""
        return [node for node in self.walk() if not node.children]

    def find_invalid_steps(self) -> list[Derivation]:
        """Return the steps whose category does not follow from their children's by any rule."""
        return [
            node
            for node in self.walk()
            if node.children and not find_rule(node.category, *(child.category for child in node.children))
        ]

    def check(self) -> None:
        """Raise an AffectError that names the first step that no rule licenses."""
        for node in self.find_invalid_steps():
            children = " and ".join(child.category for child in node.children)
            raise AffectError(f"No CCG rule derives {node.category} from {children}, at '{node.text[:60]}'.")
