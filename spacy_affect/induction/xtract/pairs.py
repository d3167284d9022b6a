"""Xtract's first stage: the word pairs that are significantly frequent at a fixed distance."""

from functools import partial
from typing import NamedTuple

import numpy as np

from ..corpus.counting import Corpus, SparseMatrix, count_cells
from ..corpus.shards import OPEN_CLASSES, find_index_pairs

MAX_DISTANCE = 5  # between a headword and a collocate, in tokens


class WordPair(NamedTuple):
    """Two tagged words at a distance. A tagged word's id is `word id * len(OPEN_CLASSES) + open-class index`."""

    first_id: int
    second_id: int
    distance: int


class PairMatches(NamedTuple):
    """The occurrences of pairs in a shard, in text order."""

    pair_indices: np.ndarray
    starts: np.ndarray  # the token index of each occurrence's first word


class PairTable(NamedTuple):
    """A sequence of `WordPair`, stored as an array per field."""

    first_ids: np.ndarray
    second_ids: np.ndarray
    distances: np.ndarray

    @property
    def pair_count(self) -> int:
        """The number of pairs."""
        return len(self.distances)

    def get_pair(self, index: int) -> WordPair:
        """Return the pair at `index`."""
        return WordPair(int(self.first_ids[index]), int(self.second_ids[index]), int(self.distances[index]))

    def select(self, mask: np.ndarray) -> PairTable:
        """Return the pairs for which `mask` is true."""
        return PairTable(self.first_ids[mask], self.second_ids[mask], self.distances[mask])

    def find_matches(self, shard: np.ndarray) -> PairMatches:
        """Find the occurrences of these pairs in `shard`."""
        starts, shard_pairs = _enumerate_pairs(shard)
        shard_keys, keys = shard_pairs._compute_keys(), self._compute_keys()
        key_order = np.argsort(keys)
        matched = np.flatnonzero(np.isin(shard_keys, keys))
        matched = matched[np.argsort(starts[matched], kind="stable")]
        return PairMatches(key_order[np.searchsorted(keys[key_order], shard_keys[matched])], starts[matched])

    def _compute_keys(self) -> np.ndarray:
        return self.first_ids << 33 | self.second_ids << 3 | self.distances


def find_significant_pairs(corpus: Corpus, strength: float, spread: float, peak: float) -> PairTable:
    """Apply Smadja's three conditions to each headword's collocates.

    strength: k0, the minimum z-score of a collocate's frequency.
    spread: U0, the minimum variance of its frequencies over the ten offsets.
    peak: k1, the minimum z-score of the frequency at a kept offset.
    """
    word_mask = np.repeat(corpus.word_mask, len(OPEN_CLASSES))
    counts = corpus.sum_counts(partial(_count_pairs, word_mask=word_mask), "Xtract: pairs").tocoo()
    second_ids, distance_indices = np.divmod(counts.col.astype(int), MAX_DISTANCE)
    pairs = PairTable(counts.row.astype(int), second_ids, distance_indices + 1)
    # Each pair is counted with either word as the headword, which gives a collocate its ten offsets.
    headwords = np.concatenate([pairs.first_ids, pairs.second_ids])
    collocates = np.concatenate([pairs.second_ids, pairs.first_ids])
    offset_counts = np.tile(counts.data, 2)
    _, first_rows, groups = np.unique(headwords * len(word_mask) + collocates, return_index=True, return_inverse=True)
    frequencies = np.bincount(groups, offset_counts)
    means = frequencies / (2 * MAX_DISTANCE)
    variances = (np.bincount(groups, offset_counts**2) / (2 * MAX_DISTANCE) - means**2).clip(0)
    is_significant = (_compute_group_z_scores(frequencies, headwords[first_rows]) >= strength) & (variances >= spread)
    is_peak = is_significant[groups] & (offset_counts >= (means + peak * np.sqrt(variances))[groups])
    return pairs.select(np.any(is_peak.reshape(2, -1), axis=0))


def _compute_group_z_scores(values: np.ndarray, groups: np.ndarray) -> np.ndarray:
    group_sizes = np.bincount(groups)[groups]
    deviations = values - np.bincount(groups, values)[groups] / group_sizes
    return deviations / np.sqrt(np.bincount(groups, deviations**2)[groups] / group_sizes).clip(1e-9)


def _compute_tagged_word_ids(shard: np.ndarray) -> np.ndarray:
    """Return each token's tagged-word id, or -1 if its part of speech is not an open class."""
    index_by_pos = np.full(256, -1)
    index_by_pos[list(OPEN_CLASSES)] = range(len(OPEN_CLASSES))
    class_indices = index_by_pos[shard["pos"]]
    return np.where(class_indices < 0, -1, shard["word_id"] * len(OPEN_CLASSES) + class_indices)


def _enumerate_pairs(shard: np.ndarray) -> tuple[np.ndarray, PairTable]:
    """Return the start indices and the table of all open-class pairs within `MAX_DISTANCE` in a sentence."""
    ids, distances = _compute_tagged_word_ids(shard), range(1, MAX_DISTANCE + 1)
    left, right = np.hstack([find_index_pairs(shard["sentence_index"], distance) for distance in distances])
    is_open_class = (ids[left] >= 0) & (ids[right] >= 0)
    left, right = left[is_open_class], right[is_open_class]
    return left, PairTable(ids[left], ids[right], right - left)


def _count_pairs(shard: np.ndarray, word_mask: np.ndarray) -> SparseMatrix:
    _, pairs = _enumerate_pairs(shard)
    pairs = pairs.select(word_mask[pairs.first_ids] & word_mask[pairs.second_ids])
    columns = pairs.second_ids * MAX_DISTANCE + pairs.distances - 1
    return count_cells(pairs.first_ids, columns, (len(word_mask), len(word_mask) * MAX_DISTANCE))
