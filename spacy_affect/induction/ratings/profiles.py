"""Word counts per rating or reaction."""

from array import array
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from math import isfinite
from numbers import Real
from typing import NamedTuple, Unpack

import numpy as np
lazy from scipy.sparse import csr_array

from ...errors import AffectError, require_extra
from ..corpus.counting import Corpus, SparseMatrix, WorkerOptions, count_cells, sum_pairwise
from ..corpus.polarity import TermKey
from ..corpus.shards import BLANK_ENGLISH, load_cached_model
from ..entries import is_content_word

MAX_CATEGORIES = 101

type Category = float | str  # a rating, or the name of a reaction
type Label = Category | Mapping[str, float]  # a category, or a vote count per reaction


@dataclass(frozen=True)
class Profiles:
    """Count arrays with a row per word and a column per category."""

    words: Sequence[TermKey]  # a lemma with its part of speech, or a word form with none
    categories: Sequence[Category]
    counts: np.ndarray
    totals: np.ndarray  # the number of words in the category
    language: str = "en"

    @property
    def relative_frequency(self) -> np.ndarray:
        """`counts` divided by `totals`."""
        return self.counts / self.totals

    @property
    def pr(self) -> np.ndarray:
        """The probability of each category given the word, under a uniform prior."""
        return self.relative_frequency / self.relative_frequency.sum(axis=1, keepdims=True)

    @property
    def expected_counts(self) -> np.ndarray:
        """The counts under independence of word and category."""
        return self.counts.sum(axis=1, keepdims=True) * self.totals / self.totals.sum(axis=1, keepdims=True)

    @property
    def observed_over_expected(self) -> np.ndarray:
        """`counts` divided by `expected_counts` (O/E)."""
        return self.counts / self.expected_counts

    def select(self, terms: Iterable[str]) -> Profiles:
        """Return the profiles of `terms`, in every part of speech."""
        rows = []
        for term in terms:
            if not (term_rows := [row for row, key in enumerate(self.words) if key.term == term.strip().lower()]):
                raise AffectError(f"The word {term!r} does not occur in the profiles.")
            rows += term_rows
        return self._take_rows(rows)

    def select_content_words(self, min_count: int) -> Profiles:
        """Return the profiles of the content words that occur at least `min_count` times."""
        frequent_rows = np.flatnonzero(self.counts.sum(axis=1) >= min_count).tolist()
        rows = [row for row in frequent_rows if is_content_word(self.words[row].term, self.language)]
        if not rows:
            raise AffectError(f"No content word reaches min_count={min_count}. Add texts or decrease min_count.")
        return self._take_rows(rows)

    def _take_rows(self, rows: list[int]) -> Profiles:
        words = [self.words[row] for row in rows]
        return replace(self, words=words, counts=self.counts[rows], totals=self.totals[rows])


class _LabelledShard(NamedTuple):
    shard: np.ndarray
    label_weights: SparseMatrix  # a row per text of the shard, and a column per category


def count_profiles(
    labelled: Iterable[tuple[str, Label]], *, model: str = BLANK_ENGLISH, **options: Unpack[WorkerOptions]
) -> Profiles:
    """Count the words of (text, label) pairs. `model` and `options` are those of `Corpus`.

    A label is a rating, a reaction, or a dict of vote counts by reaction.
    """
    require_extra("learn", "scipy")
    category_columns: dict[Category, int] = {}
    weights, columns, row_ends = array("d"), array("q"), array("q", [0])

    def generate_texts() -> Iterator[str]:
        for pair in labelled:
            if isinstance(pair, str) or len(pair) != 2:
                raise AffectError(f"Expected pairs of a text and its rating or reaction, not {pair!r:.60}.")
            text, label = pair
            for category, weight in label.items() if isinstance(label, Mapping) else [(label, 1)]:
                if not (isinstance(weight, Real) and 0 <= float(weight) < np.inf):
                    raise AffectError(f"The number of {category!r} reactions must be 0 or more, not {weight!r}.")
                weights.append(float(weight))
                columns.append(register_category(category_columns, category))
            row_ends.append(len(weights))
            yield text

    corpus = Corpus(generate_texts(), model, **options)
    label_weights = csr_array((weights, columns, row_ends), (len(row_ends) - 1, len(category_columns)))
    word_ids = np.flatnonzero(corpus.word_mask)
    chunks = (
        _LabelledShard(shard, label_weights[shard["text_index"][0] : shard["text_index"][-1] + 1]) for shard in corpus
    )
    count_shard = partial(_count_by_category, vocabulary_size=len(corpus.strings))
    counts = sum_pairwise(corpus.map_chunks(count_shard, chunks, "Counting"))[word_ids].toarray()
    words = [TermKey(corpus.strings[word_id]) for word_id in word_ids]
    return build_profiles(words, list(category_columns), counts, counts.sum(axis=0), model)


def _count_by_category(chunk: _LabelledShard, vocabulary_size: int) -> SparseMatrix:
    """Multiply the shard's word-by-text counts by its text-by-category weights."""
    text_indices = chunk.shard["text_index"] - chunk.shard["text_index"][0]
    shape = vocabulary_size, chunk.label_weights.shape[0]
    return count_cells(chunk.shard["word_id"], text_indices, shape) @ chunk.label_weights


def register_category(category_columns: dict[Category, int], category: Category) -> int:
    """Validate `category`, add it to `category_columns` if it is new, and return its column index."""
    if not (isinstance(category, str) or (isinstance(category, Real) and isfinite(category))):
        raise AffectError(f"A label must be a number or a string, not {category!r:.60}.")
    if category_columns.setdefault(category, len(category_columns)) >= MAX_CATEGORIES:
        raise AffectError(f"There are more than {MAX_CATEGORIES} distinct ratings or reactions. Round or group them.")
    return category_columns[category]


def build_profiles(
    words: list[TermKey], categories: list[Category], counts: np.ndarray, totals: np.ndarray, model: str
) -> Profiles:
    """Build sorted profiles, without the words and categories whose counts are all 0."""
    rows = sorted(np.flatnonzero(counts.any(axis=1)).tolist(), key=words.__getitem__)
    if not rows:
        raise AffectError("The corpus is empty: no word occurs with any rating or reaction.")
    totals = np.broadcast_to(totals, counts.shape)
    columns = np.flatnonzero(totals[0]).tolist()
    columns.sort(key=lambda column: (isinstance(categories[column], str), categories[column]))
    cells = np.ix_(rows, columns)
    return Profiles(
        words=[words[row] for row in rows],
        categories=[categories[column] for column in columns],
        counts=counts[cells],
        totals=totals[cells],
        language=load_cached_model(model).meta["lang"],
    )
