"""Collocations, and their occurrences in a shard."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from .pairs import MAX_DISTANCE, PairMatches, PairTable, WordPair

# The offsets of a concordance line's tokens from a pair's first word.
CONTEXT_OFFSETS = np.arange(-MAX_DISTANCE, 2 * MAX_DISTANCE + 1)


class Collocation(NamedTuple):
    """A phrase or template that Xtract found."""

    term: str  # in the lexicon's term syntax, so a template has slots: "worst [word] ever"
    relation: str  # the dependency relation between the words of `pair`
    occurrence_count: int  # of `pair`
    pair: WordPair
    word_ids_by_offset: dict[int, int]  # the literal words, by offset from the first word of `pair`

    @property
    def is_template(self) -> bool:
        """Whether `term` has a slot or alternatives."""
        return "[" in self.term or "|" in self.term


class ConcordanceLines(NamedTuple):
    """Arrays with a row per occurrence and a column per offset in `CONTEXT_OFFSETS`."""

    tokens: np.ndarray
    is_in_sentence: np.ndarray


class CollocationMatcher:
    """Finds the occurrences of `collocations` in which all literal words match."""

    def __init__(self, collocations: Sequence[Collocation]) -> None:
        self._pairs = PairTable(*np.array([collocation.pair for collocation in collocations], int).reshape(-1, 3).T)
        self.word_ids = np.full((len(collocations), len(CONTEXT_OFFSETS)), -1)  # -1 where no word is literal
        for row, collocation in zip(self.word_ids, collocations, strict=True):
            for offset, word_id in collocation.word_ids_by_offset.items():
                row[offset + MAX_DISTANCE] = word_id

    def find_matches(self, shard: np.ndarray) -> PairMatches:
        """Find the occurrences in `shard`. Their `pair_indices` index `collocations`."""
        matches = self._pairs.find_matches(shard)
        lines, expected = get_concordance_lines(shard, matches.starts), self.word_ids[matches.pair_indices]
        is_complete = ((expected < 0) | (lines.is_in_sentence & (lines.tokens["word_id"] == expected))).all(1)
        return PairMatches(matches.pair_indices[is_complete], matches.starts[is_complete])


def get_concordance_lines(shard: np.ndarray, starts: np.ndarray) -> ConcordanceLines:
    """Return the tokens at `CONTEXT_OFFSETS` from each of `starts`."""
    indices = starts[:, None] + CONTEXT_OFFSETS
    tokens = shard.take(indices, mode="clip")
    is_same_sentence = tokens["sentence_index"] == shard["sentence_index"][starts, None]
    return ConcordanceLines(tokens, (indices >= 0) & (indices < len(shard)) & is_same_sentence)
