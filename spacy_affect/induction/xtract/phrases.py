"""Xtract's second stage: the expansion of each pair to the longest n-gram that its concordance supports."""

import re
from functools import partial
from typing import NamedTuple

import numpy as np
from spacy.parts_of_speech import NUM, PROPN, PUNCT

from ...lexicon.terms import MAX_GAPS
from ..corpus.counting import Corpus, SparseMatrix, count_cells, is_word
from ..corpus.shards import OPEN_CLASSES
from .matching import CONTEXT_OFFSETS, Collocation, get_concordance_lines
from .pairs import MAX_DISTANCE, PairTable

SLOTS_BY_POS: dict[int | None, str] = {NUM: "[number]", PROPN: "[word]", **dict.fromkeys(OPEN_CLASSES, "[word]")}
INNER_PUNCTUATION = ("-", ",", "&")  # allowed inside a term, but not at either end
MAX_ALTERNATIVES = 3
POS_COLUMN_COUNT = 256  # the count matrix has a column per part-of-speech id, then a column per word id

_ALTERNATIVE = re.compile(r"[\w'’]{0,20}[^\W_]")  # a word, a number or a clitic such as 's


class _TermElement(NamedTuple):
    text: str  # a word, `some|alternatives` or a [slot]
    word_id: int | None  # None unless it is one literal word
    allows_expansion: bool  # whether the n-gram may extend to and past it


class Concordance:
    """The counts of the words and parts of speech at each offset from each of `pairs`.

    share: T, the proportion of a pair's occurrences that a word or part of speech must exceed to be dominant.
    """

    def __init__(self, corpus: Corpus, pairs: PairTable, share: float) -> None:
        self._strings, self._pairs, self._share = corpus.strings, pairs, share
        count_shard = partial(_count_concordance, pairs=pairs, vocabulary_size=len(corpus.strings))
        self._counts = corpus.sum_counts(count_shard, "Xtract: phrases")
        self.occurrence_counts = self._counts[:, :POS_COLUMN_COUNT].sum(1)[MAX_DISTANCE :: len(CONTEXT_OFFSETS)]

    def build_collocation(self, pair_index: int, relation: str) -> Collocation:
        """Extend a pair's span to each dominant word that only dominant parts of speech separate from it."""
        pair = self._pairs.get_pair(pair_index)
        elements = {offset: self._build_element(pair_index, offset) for offset in range(pair.distance + 1)}
        for offsets in (range(-1, -MAX_DISTANCE - 1, -1), range(pair.distance + 1, pair.distance + MAX_DISTANCE + 1)):
            extended = dict(elements)
            for offset in offsets:
                extended[offset] = added = self._build_element(pair_index, offset)
                slot_count = sum(element.word_id is None for element in extended.values())
                if not added.allows_expansion or slot_count > MAX_GAPS:
                    break
                if added.word_id is not None:
                    elements = dict(extended)
        # The annotator reads a hyphen as a space.
        term = " ".join(element.text for _, element in sorted(elements.items()) if element.text != "-")
        word_ids = {offset: element.word_id for offset, element in elements.items() if element.word_id is not None}
        return Collocation(term, relation, int(self.occurrence_counts[pair_index]), pair, word_ids)

    def _build_element(self, pair_index: int, offset: int) -> _TermElement:
        """Return what is dominant at `offset`. In order: a word, an open-class slot, alternatives, any other slot."""
        row = pair_index * len(CONTEXT_OFFSETS) + MAX_DISTANCE + offset
        threshold = self._share * self.occurrence_counts[pair_index]
        cells = slice(*self._counts.indptr[row : row + 2])
        columns, counts = self._counts.indices[cells], self._counts.data[cells]
        is_pos = columns < POS_COLUMN_COUNT
        dominant_pos = next(iter(columns[is_pos & (counts > threshold)].tolist()), None)
        word_ids, word_counts = columns[~is_pos] - POS_COLUMN_COUNT, counts[~is_pos]
        ranking = np.argsort(-word_counts, kind="stable")[:MAX_ALTERNATIVES]
        required_count = int(np.searchsorted(word_counts[ranking].cumsum(), threshold, "right")) + 1
        words = [self._strings[word_id] for word_id in word_ids[ranking[:required_count]]]
        if required_count == len(words) == 1 and _is_literal(words[0]):
            return _TermElement(words[0], int(word_ids[ranking[0]]), words[0] not in INNER_PUNCTUATION)
        allows_expansion = dominant_pos not in (None, PUNCT)
        if (
            required_count == len(words)
            and dominant_pos not in SLOTS_BY_POS
            and all(map(_ALTERNATIVE.fullmatch, words))
        ):
            return _TermElement("|".join(sorted(words)), None, allows_expansion)
        return _TermElement(SLOTS_BY_POS.get(dominant_pos, "[something]"), None, allows_expansion)


def _count_concordance(shard: np.ndarray, pairs: PairTable, vocabulary_size: int) -> SparseMatrix:
    """Count parts of speech and words, in a row per pair and offset."""
    matches, offset_count = pairs.find_matches(shard), len(CONTEXT_OFFSETS)
    lines = get_concordance_lines(shard, matches.starts)
    tokens = lines.tokens[lines.is_in_sentence]
    rows = (matches.pair_indices[:, None] * offset_count + np.arange(offset_count))[lines.is_in_sentence]
    columns = np.concatenate([tokens["pos"], tokens["word_id"] + POS_COLUMN_COUNT])
    return count_cells(np.tile(rows, 2), columns, (pairs.pair_count * offset_count, POS_COLUMN_COUNT + vocabulary_size))


def _is_literal(string: str) -> bool:
    """Return whether the term syntax allows `string` as a literal word."""
    return is_word(string) or string in INNER_PUNCTUATION or _ALTERNATIVE.fullmatch(string) is not None
