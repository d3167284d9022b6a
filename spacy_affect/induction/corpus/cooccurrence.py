"""Term polarity from co-occurrence with seeds (Turney 2002; Yu & Hatzivassiloglou 2003)."""

from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

import numpy as np
from spacy.parts_of_speech import ADJ, ADV, NOUN, VERB
from spacy.parts_of_speech import NAMES as POS_NAMES

from ...lexicon.lexicon import Lexicon
from ..seeds import Seeds, SeedSource, read_polar_seeds
from ..validation import validate_settings
from .counting import Corpus, SparseMatrix, count_cells, ensure_corpus
from .polarity import DEFAULT_SIZE, TermKey, build_scored_lexicon, filter_polar_seeds
from .shards import OPEN_CLASSES, compute_prefix_sums, find_index_pairs


class PhrasePattern(NamedTuple):
    """One of Turney's part-of-speech patterns for two-word phrases."""

    first_pos: int
    second_pos: int
    allows_following_noun: bool = False


PHRASE_PATTERNS = (
    PhrasePattern(ADJ, NOUN, allows_following_noun=True),
    PhrasePattern(ADV, ADJ),
    PhrasePattern(ADJ, ADJ),
    PhrasePattern(NOUN, ADJ),
    PhrasePattern(ADV, VERB, allows_following_noun=True),
)


def yu_hatzivassiloglou(
    texts: Iterable[str] | Corpus,
    seeds: SeedSource = "default",
    *,
    size: int = DEFAULT_SIZE,
    min_count: int = 10,
    progress: bool = True,
) -> Lexicon:
    """Score each word by the log ratio of its relative frequencies in sentences with positive and negative seeds.

    In a tagged corpus, frequencies are relative to the word's part of speech: adjective, adverb, noun or verb.

    size: the maximum number of new entries.
    min_count: the minimum number of co-occurrences with a seed in one sentence.
    """
    validate_settings(size=size, min_count=min_count)
    seeds = read_polar_seeds(seeds)
    corpus = ensure_corpus(texts, progress)
    pos_ids = OPEN_CLASSES if corpus.is_tagged else (0,)
    count_shard = partial(_count_sentence_cooccurrences, seed_masks=_build_seed_masks(corpus, seeds), pos_ids=pos_ids)
    counts_by_pos = corpus.sum_counts(count_shard, "Counting seeds") * corpus.word_mask
    scores = {}
    for pos_id, counts in zip(pos_ids, counts_by_pos, strict=True):
        positive, negative = (counts + 0.5) / counts.sum(1, keepdims=True).clip(1)
        for word_id in np.flatnonzero(counts.sum(0) >= min_count):
            key = TermKey(corpus.strings[word_id], POS_NAMES[pos_id])
            scores[key] = float(np.log(positive[word_id] / negative[word_id]))
    return build_scored_lexicon(scores, seeds, size, "yu")


def so_pmi(
    texts: Iterable[str] | Corpus,
    seeds: SeedSource = "default",
    *,
    size: int = DEFAULT_SIZE,
    min_count: int = 10,
    window: int = 10,
    progress: bool = True,
) -> Lexicon:
    """Score each term by its pointwise mutual information with the positive seeds, minus that with the negative seeds.

    The terms are words and, in a tagged corpus, Turney's two-word phrases.

    size: the maximum number of new entries.
    min_count: the minimum number of hits in one class.
    window: a hit is a text in which the term is within this many tokens of a seed.
    """
    validate_settings(size=size, min_count=min_count, window=window)
    seeds = read_polar_seeds(seeds)
    corpus = ensure_corpus(texts, progress)
    seed_masks = _build_seed_masks(corpus, seeds)
    count_texts = partial(_count_seed_texts, seed_masks=seed_masks)
    positive_text_count, negative_text_count = corpus.sum_counts(count_texts, "Counting seeds")
    count_hits = partial(
        _count_hits, seed_masks=seed_masks, word_mask=corpus.word_mask, window=window, is_tagged=corpus.is_tagged
    )
    hits = corpus.sum_counts(count_hits, "Counting hits")
    positive, negative = hits[: len(corpus.strings)], hits[len(corpus.strings) :]
    rows, columns = (positive.maximum(negative) >= min_count).nonzero()
    scores = {}
    for row, column in zip(rows.tolist(), columns.tolist(), strict=True):
        term = " ".join(corpus.strings[word_id] for word_id in (row, column - 1) if word_id >= 0)
        ratio = (positive[row, column] + 0.01) / (negative[row, column] + 0.01)
        scores[TermKey(term)] = float(np.log2(ratio * negative_text_count / positive_text_count))
    return build_scored_lexicon(scores, seeds, size, "so_pmi")


def _build_seed_masks(corpus: Corpus, seeds: Seeds) -> np.ndarray:
    """Return a mask over the vocabulary for the positive seeds, and one for the negative seeds."""
    masks = np.zeros((2, len(corpus.strings)), bool)
    known_seeds = filter_polar_seeds(seeds, corpus.string_ids, "the corpus as a token")
    for mask, terms in zip(masks, known_seeds.values(), strict=True):
        mask[[corpus.string_ids[term] for term in terms]] = True
    return masks


def _count_sentence_cooccurrences(shard: np.ndarray, seed_masks: np.ndarray, pos_ids: tuple[int, ...]) -> np.ndarray:
    """Count the other tokens in a word's sentences that are seeds, indexed by part of speech, polarity and word id."""
    word_ids, sentences = shard["word_id"], shard["sentence_index"] - shard["sentence_index"][0]
    seed_counts = [np.bincount(sentences, is_seed)[sentences] - is_seed for is_seed in seed_masks[:, word_ids]]
    vocabulary_size = seed_masks.shape[1]
    return np.array(
        [
            [np.bincount(word_ids, counts * (shard["pos"] == pos_id), vocabulary_size) for counts in seed_counts]
            for pos_id in pos_ids
        ]
    )


def _count_seed_texts(shard: np.ndarray, seed_masks: np.ndarray) -> np.ndarray:
    return np.array([len(np.unique(shard["text_index"][is_seed])) for is_seed in seed_masks[:, shard["word_id"]]])


def _count_hits(
    shard: np.ndarray, seed_masks: np.ndarray, word_mask: np.ndarray, window: int, is_tagged: bool
) -> SparseMatrix:
    """Count hits. The row is `polarity * vocabulary size + first word id`; the column, 0 or `1 + second word id`."""
    word_ids, texts, vocabulary_size = shard["word_id"], shard["text_index"], len(word_mask)
    word_starts = np.flatnonzero(word_mask[word_ids] & (np.isin(shard["pos"], OPEN_CLASSES) | (not is_tagged)))
    phrase_starts = _find_phrase_starts(shard, word_mask)
    starts, ends = np.concatenate([word_starts, phrase_starts]), np.concatenate([word_starts + 1, phrase_starts + 2])
    term_columns = np.concatenate([np.zeros(len(word_starts), int), word_ids[phrase_starts + 1] + 1])
    window_starts = np.maximum(starts - window, np.searchsorted(texts, texts[starts]))
    window_ends = np.minimum(ends + window, np.searchsorted(texts, texts[starts], "right"))
    hits = []
    for polarity_index, is_seed in enumerate(seed_masks[:, word_ids]):
        sums = compute_prefix_sums(is_seed)
        is_hit = sums[starts] - sums[window_starts] + sums[window_ends] - sums[ends] > 0
        term_rows = word_ids[starts] + polarity_index * vocabulary_size
        hits.append(np.stack([term_rows, term_columns, texts[starts]])[:, is_hit])
    rows, columns, _ = np.unique(np.hstack(hits), axis=1)
    return count_cells(rows, columns, (2 * vocabulary_size, vocabulary_size + 1))


def _find_phrase_starts(shard: np.ndarray, word_mask: np.ndarray) -> np.ndarray:
    """Return the start indices of the bigrams that match `PHRASE_PATTERNS`."""
    first, second = find_index_pairs(shard["sentence_index"], 1)
    pos, is_word = shard["pos"], word_mask[shard["word_id"]]
    precedes_noun = np.zeros(len(shard), bool)
    precedes_noun[first] = pos[second] == NOUN
    matches = [
        (pos[first] == pattern.first_pos)
        & (pos[second] == pattern.second_pos)
        & (pattern.allows_following_noun | ~precedes_noun[second])
        for pattern in PHRASE_PATTERNS
    ]
    return first[np.any(matches, 0) & is_word[first] & is_word[second]]
