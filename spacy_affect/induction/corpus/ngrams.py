"""Candidate phrases and their context counts (Velikovich et al. 2010)."""

from collections.abc import Collection, Iterator
from functools import partial
from math import log2
from typing import NamedTuple

import numpy as np

from .counting import Corpus, SparseMatrix, count_cells

MIN_PHRASE_PMI = 4.0  # in bits, across every split of the n-gram
CONTEXT_VOCABULARY_SIZE = 10_000

type Ngram = tuple[int, ...]  # word ids


class NgramMatches(NamedTuple):
    """The occurrences of the n-grams of one length."""

    starts: np.ndarray  # token indices in the shard
    rows: np.ndarray  # indices in the trie's level


class NgramTrie(NamedTuple):
    """Frequent n-grams. A level holds one length, as sorted keys `prefix row * vocabulary_size + last word id`."""

    levels: list[np.ndarray]
    vocabulary_size: int

    def find_matches(self, shard: np.ndarray) -> Iterator[NgramMatches]:
        """Yield the matches in `shard` for each length, starting with 0."""
        matches = NgramMatches(np.arange(len(shard)), np.zeros(len(shard), int))
        yield matches
        for length, level in enumerate(self.levels):
            prefixes = _filter_extensible(shard, matches, length)
            keys = prefixes.rows * self.vocabulary_size + shard["word_id"][prefixes.starts + length]
            rows = np.searchsorted(level, keys).clip(max=len(level) - 1)
            is_known = level[rows] == keys
            matches = NgramMatches(prefixes.starts[is_known], rows[is_known])
            yield matches


class Candidates(NamedTuple):
    """The terms that become graph nodes."""

    terms: list[str]
    trie: NgramTrie
    term_indices: list[np.ndarray]  # by trie level and row, the n-gram's index in `terms`, or -1


class _NgramCounts(NamedTuple):
    trie: NgramTrie
    ngrams_by_level: list[list[Ngram]]
    counts: dict[Ngram, int]


def find_candidates(
    corpus: Corpus, seeds: Collection[str], max_words: int, min_count: int, max_candidates: int
) -> Candidates:
    """Select the `max_candidates` most frequent words and phrases, and the seeds that are words or frequent n-grams."""
    trie, ngrams_by_level, counts = _count_frequent_ngrams(corpus, seeds, max_words, min_count)
    token_count = int(corpus.frequencies.sum())

    def is_cohesive(ngram: Ngram) -> bool:
        products = (counts.get(ngram[:split], 0) * counts.get(ngram[split:], 0) for split in range(1, len(ngram)))
        return all(product and log2(counts[ngram] * token_count / product) >= MIN_PHRASE_PMI for product in products)

    terms = {ngram: " ".join(corpus.strings[word_id] for word_id in ngram) for ngram in counts}
    ranked = sorted(filter(is_cohesive, counts), key=lambda ngram: (-counts[ngram], terms[ngram]))
    seed_ngrams = (ngram for ngram in counts if terms[ngram] in seeds)
    selected = sorted({*ranked[:max_candidates], *seed_ngrams}, key=terms.__getitem__)
    index_by_ngram = {ngram: index for index, ngram in enumerate(selected)}
    term_indices = [np.array([index_by_ngram.get(ngram, -1) for ngram in level]) for level in ngrams_by_level]
    return Candidates([terms[ngram] for ngram in selected], trie, term_indices)


def count_contexts(corpus: Corpus, candidates: Candidates, window: int) -> SparseMatrix:
    """Count, in a row per candidate, the frequent words within `window` tokens of it in the same text."""
    word_ids = np.flatnonzero(corpus.word_mask & (corpus.frequencies > 0)).tolist()
    word_ids.sort(key=lambda word_id: (-corpus.frequencies[word_id], corpus.strings[word_id]))
    context_ids = word_ids[:CONTEXT_VOCABULARY_SIZE]
    column_by_id = np.full(len(corpus.strings), -1)
    column_by_id[context_ids] = range(len(context_ids))
    count_shard = partial(_count_shard_contexts, candidates=candidates, column_by_id=column_by_id, window=window)
    return corpus.sum_counts(count_shard, "Counting contexts")


def _count_frequent_ngrams(corpus: Corpus, seeds: Collection[str], max_words: int, min_count: int) -> _NgramCounts:
    """Make a pass per length. Each counts only the extensions of frequent n-grams, which bounds memory."""
    result = _NgramCounts(NgramTrie([], len(corpus.strings)), [], {})
    prefixes: list[Ngram] = [()]
    seed_mask = np.array([string in seeds for string in corpus.strings])
    for length in range(1, max_words + 1):
        extensions = corpus.sum_counts(partial(_count_extensions, trie=result.trie), f"Counting {length}-grams").tocoo()
        is_frequent = (extensions.data >= min_count) & corpus.word_mask[extensions.col]
        is_kept = is_frequent | (seed_mask[extensions.col] & (length == 1))
        if not is_kept.any():
            break
        rows, word_ids = extensions.row[is_kept].astype(int), extensions.col[is_kept]
        prefixes = [(*prefixes[row], word_id) for row, word_id in zip(rows.tolist(), word_ids.tolist(), strict=True)]
        result.trie.levels.append(rows * result.trie.vocabulary_size + word_ids)
        result.ngrams_by_level.append(prefixes)
        result.counts.update(zip(prefixes, extensions.data[is_kept].tolist(), strict=True))
    return result


def _filter_extensible(shard: np.ndarray, matches: NgramMatches, length: int) -> NgramMatches:
    """Keep the `matches` of `length` tokens that another token follows in the same sentence."""
    sentences = np.pad(shard["sentence_index"], (0, 1), constant_values=-1)
    is_extensible = sentences[matches.starts + length] == sentences[matches.starts]
    return NgramMatches(matches.starts[is_extensible], matches.rows[is_extensible])


def _count_extensions(shard: np.ndarray, trie: NgramTrie) -> SparseMatrix:
    """Count the words that follow each n-gram of the last level of `trie`."""
    *_, longest_matches = trie.find_matches(shard)
    length = len(trie.levels)
    prefixes = _filter_extensible(shard, longest_matches, length)
    shape = len(trie.levels[-1]) if trie.levels else 1, trie.vocabulary_size
    return count_cells(prefixes.rows, shard["word_id"][prefixes.starts + length], shape)


def _count_shard_contexts(
    shard: np.ndarray, candidates: Candidates, column_by_id: np.ndarray, window: int
) -> SparseMatrix:
    rows, columns = [], []
    texts = np.pad(shard["text_index"], window, constant_values=-1)
    token_columns = np.pad(column_by_id[shard["word_id"]], window)
    _, *matches_by_level = candidates.trie.find_matches(shard)
    for length, (matches, term_indices) in enumerate(zip(matches_by_level, candidates.term_indices, strict=True), 1):
        is_candidate = term_indices[matches.rows] >= 0
        starts, terms = matches.starts[is_candidate] + window, term_indices[matches.rows[is_candidate]]
        for offset in (*range(-window, 0), *range(length, length + window)):
            is_context = (texts[starts + offset] == texts[starts]) & (token_columns[starts + offset] >= 0)
            rows.append(terms[is_context])
            columns.append(token_columns[starts[is_context] + offset])
    return count_cells(np.concatenate(rows), np.concatenate(columns), (len(candidates.terms), column_by_id.max() + 1))
