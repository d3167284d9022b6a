"""A dependency tree over a text's tokens, with the labels of spaCy's English models."""

from typing import Final, final

NO_TOKEN: Final = -1
MAX_CLIMB: Final = 6  # steps toward the root


@final
class DependencyTree:
    """Each token's tag, head and relation to its head. A root is its own head."""

    def __init__(self, tags: list[str], heads: list[int], relations: list[str]) -> None:
        self.tags = tags
        self.heads = heads
        self.relations = relations
        self.first_children = [NO_TOKEN] * len(heads)
        self.next_siblings = [NO_TOKEN] * len(heads)
        for index in range(len(heads) - 1, -1, -1):
            head = heads[index]
            if head != index:
                self.next_siblings[index] = self.first_children[head]
                self.first_children[head] = index

    def is_noun(self, index: int) -> bool:
        """Return whether the token at `index` is a common or proper noun."""
        return self.tags[index] in ("NOUN", "PROPN")

    def list_children(self, index: int) -> list[int]:
        """Return the dependents of the token at `index`, in the order of the text."""
        children: list[int] = []
        child = self.first_children[index]
        while child != NO_TOKEN:
            children.append(child)
            child = self.next_siblings[child]
        return children

    def find_child(self, index: int, relation: str) -> int:
        """Return the first dependent of `index` with `relation`, or `NO_TOKEN`."""
        child = self.first_children[index]
        while child != NO_TOKEN and self.relations[child] != relation:
            child = self.next_siblings[child]
        return child

    def find_own_subject(self, index: int) -> int:
        """Return the active or passive subject that depends on `index`, or `NO_TOKEN`."""
        return max(self.find_child(index, "nsubj"), self.find_child(index, "nsubjpass"))

    def is_passive(self, index: int) -> bool:
        """Return whether the verb at `index` is passive."""
        return (
            self.find_child(index, "auxpass") != NO_TOKEN
            or self.find_child(index, "nsubjpass") != NO_TOKEN
            or self.find_child(index, "agent") != NO_TOKEN
        )

    def compute_depth(self, index: int) -> int:
        """Return the number of steps from `index` to its root, up to twice `MAX_CLIMB`."""
        depth = 0
        while self.heads[index] != index and depth < 2 * MAX_CLIMB:
            index = self.heads[index]
            depth += 1
        return depth
