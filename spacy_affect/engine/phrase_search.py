"""Finds every phrase of a trie that occurs in a text, overlapping ones included."""

from typing import Final, final

from mypy_extensions import mypyc_attr

from .phrase_trie import ROOT_ID, SLOT_MASK, PhraseEnding, PhraseNode, PhraseTrie, compute_key_bit
from .tokens import BOUNDARY, Word

_RANK_BASE: Final = 1 << 12  # above the length of any phrase


@final
@mypyc_attr(acyclic=True)
class PhraseCandidate:
    """A phrase that ends at the word `end` of a text of `word_count` words. The lowest `rank` wins an overlap."""

    def __init__(self, ending: PhraseEnding, end: int, is_inflected: bool, word_count: int) -> None:
        self.ending = ending
        self.start = end - ending.length
        self.end = end
        self.is_inflected = is_inflected
        # The most words, then the longest span, then the earliest start, then the exact form, then specific slots.
        size = ending.word_count * _RANK_BASE + ending.length
        self.rank = (self.start - size * word_count) * 4 + is_inflected * 2 + ending.has_general_gap


def find_phrases(trie: PhraseTrie, words: list[Word]) -> list[PhraseCandidate]:
    """Return the candidates in `words`, by start."""
    search = PhraseSearch(trie, words)
    for index in range(len(words) - 1):
        word, following = words[index], words[index + 1]
        common_bits = word.successor_mask & following.key_mask
        if (common_bits > SLOT_MASK and word.key_mask & following.predecessor_mask) or (
            common_bits & SLOT_MASK and search.may_cross_gap(index)
        ):
            search.follow_keys(ROOT_ID, word.key_mask, index, False)
    return search.candidates


@final
class PhraseSearch:
    def __init__(self, trie: PhraseTrie, words: list[Word]) -> None:
        self._trie = trie
        self._words = words
        self.candidates: list[PhraseCandidate] = []

    def may_cross_gap(self, index: int) -> bool:
        """Return False if no phrase can consist of the word at `index`, slots and the words after them."""
        word = self._words[index]
        mask = 0
        for position in range(index + 2, min(index + 2 + self._trie.max_gap_length, len(self._words))):
            mask |= self._words[position].gap_predecessor_mask
        return word.precedes_final_slot or bool(mask & word.key_mask & ~SLOT_MASK)

    def follow_keys(self, parent_id: int, child_mask: int, index: int, is_inflected: bool) -> None:
        """Enter each child of a node that the word at `index` matches."""
        word = self._words[index]
        for key_index in range(word.key_count):
            key_id = word.get_key_id(key_index)
            child = self._trie.find_child(parent_id, key_id) if compute_key_bit(key_id) & child_mask else None
            if child is not None:
                self._enter_node(child, index, is_inflected or word.is_inflection_of_key(key_index))

    def _enter_node(self, node: PhraseNode, index: int, is_inflected: bool) -> None:
        """Add each phrase that reaches `node` with the word at `index`."""
        if not node.is_built:
            self._trie.build_node(node)
        if node.ending is not None:
            self.candidates.append(PhraseCandidate(node.ending, index + 1, is_inflected, len(self._words)))
        if self._words[index] is BOUNDARY:
            return
        word = self._words[index + 1]
        common_bits = node.child_mask & word.key_mask
        predecessor_mask = word.gap_predecessor_mask if node.bit & SLOT_MASK else word.predecessor_mask
        if common_bits > SLOT_MASK and predecessor_mask & node.word_bit:
            self.follow_keys(node.node_id, common_bits, index + 1, is_inflected)
        child = node.slot_child if common_bits & SLOT_MASK else None
        while child is not None:
            if child.bit & common_bits:
                self._enter_node(child, index + 1, is_inflected)
            child = child.slot_sibling
