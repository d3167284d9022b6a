"""The nearest-neighbour graph of terms, from their contexts or from word vectors."""

from collections.abc import Collection, Iterable
from typing import NamedTuple, TypedDict

import numpy as np
from spacy.language import Language
from tqdm import trange
lazy from scipy.sparse import csr_array, vstack
lazy from sklearn.neighbors import NearestNeighbors
lazy from sklearn.preprocessing import normalize
lazy from sklearn.utils.extmath import randomized_svd

from ..errors import AffectError, require_extra
from .corpus.counting import Corpus, SparseMatrix, ensure_corpus, is_word
from .corpus.ngrams import count_contexts, find_candidates
from .validation import validate_settings

CONTEXT_DIMENSIONS = 300
MAX_BLOCK_CELLS = 10_000_000  # the number of cosines in memory at once


class Graph(NamedTuple):
    """An undirected graph with a node per term."""

    terms: list[str]
    weights: SparseMatrix  # symmetric, from 0 to 1


class GraphSettings(TypedDict, total=False):
    """The keyword arguments that the propagation methods pass to `similarity_graph`."""

    vectors: Language | None
    candidates: int
    neighbours: int
    max_words: int
    min_count: int
    window: int


def similarity_graph(
    source: Iterable[str] | Corpus | Language,
    seeds: Collection[str] = (),
    *,
    vectors: Language | None = None,
    candidates: int = 20_000,
    neighbours: int = 25,
    max_words: int = 10,
    min_count: int = 5,
    window: int = 6,
    progress: bool = True,
) -> Graph:
    """Build the similarity graph from texts, or from the first words in a pipeline's vector table.

    seeds: terms that become nodes regardless of their frequency rank.
    vectors: with texts, compare words by this pipeline's vectors instead of by their contexts.
    candidates: the number of most frequent terms that become nodes.
    neighbours: an edge is kept if it is among this many highest-weighted edges of either node.
    max_words: the maximum length of a phrase.
    min_count: the minimum frequency of a term.
    window: the number of context tokens on each side of a term.
    """
    validate_settings(
        candidates=candidates, neighbours=neighbours, max_words=max_words, min_count=min_count, window=window
    )
    require_extra("learn", "scipy", "sklearn")
    if isinstance(source, Language):
        vector_rows = _index_vector_rows(source)
        terms = sorted({*list(vector_rows)[:candidates], *vector_rows.keys() & seeds})
        return Graph(terms, build_neighbour_matrix(_get_word_vectors(source, vector_rows, terms), neighbours, progress))
    vector_rows = _index_vector_rows(vectors) if vectors else {}
    corpus = ensure_corpus(source, progress)
    selected = find_candidates(corpus, set(seeds), 1 if vectors else max_words, min_count, candidates)
    terms = [term for term in selected.terms if term in vector_rows or not vectors]
    if not terms or not corpus.word_mask.any():
        raise AffectError(
            f"No word{' with a vector' if vectors else ''} reaches min_count={min_count} in the corpus. "
            "Add texts or decrease min_count."
        )
    if vectors:
        term_vectors = _get_word_vectors(vectors, vector_rows, terms)
    else:
        term_vectors = _compute_context_vectors(count_contexts(corpus, selected, window))
    return Graph(terms, build_neighbour_matrix(term_vectors, neighbours, progress))


def build_neighbour_matrix(vectors: np.ndarray, neighbours: int, progress: bool = False) -> SparseMatrix:
    """Return the positive cosines between rows of `vectors`, where one is among the other's `neighbours` nearest."""
    row_count = len(vectors)
    # The query returns each row as its own nearest neighbour.
    index = NearestNeighbors(n_neighbors=min(neighbours + 1, row_count), metric="cosine").fit(vectors)
    block_size = max(MAX_BLOCK_CELLS // row_count, 1)
    starts = trange(0, row_count, block_size, desc="Finding neighbours", unit="block", disable=not progress)
    blocks = [index.kneighbors_graph(vectors[start : start + block_size], mode="distance") for start in starts]
    directed = csr_array(vstack(blocks), dtype=float)
    directed.data = (1 - directed.data).clip(0)
    directed.setdiag(0)
    return directed.maximum(directed.T)


def _compute_context_vectors(counts: SparseMatrix) -> np.ndarray:
    """Weight `counts` by positive PMI, which discounts function words, and reduce them by SVD (Levy et al. 2015)."""
    smoothed = counts.sum(0) ** 0.75
    expected = np.repeat(counts.sum(1), np.diff(counts.indptr)) * (smoothed / max(smoothed.sum(), 1))[counts.indices]
    ppmi = counts.astype(np.float32)
    ppmi.data = np.log(counts.data / expected).clip(0).astype(np.float32)
    ppmi.eliminate_zeros()
    _, _, components = randomized_svd(normalize(ppmi), min(CONTEXT_DIMENSIONS, *ppmi.shape), n_iter=3, random_state=0)
    return ppmi @ components.T


def _index_vector_rows(nlp: Language) -> dict[str, int]:
    """Map lower-case words to vector rows, in table order. A lower-case form's own row has priority."""
    strings = nlp.vocab.strings
    rows: dict[str, int] = {}
    for key, row in nlp.vocab.vectors.key2row.items():
        if key in strings and is_word(word := strings[key]) and (word.islower() or word.lower() not in rows):
            rows[word.lower()] = row
    if not rows:
        raise AffectError("This pipeline has no word vectors. Use a pipeline such as en_core_web_lg.")
    return rows


def _get_word_vectors(nlp: Language, vector_rows: dict[str, int], terms: list[str]) -> np.ndarray:
    return np.asarray(nlp.vocab.vectors.data)[[vector_rows[term] for term in terms]]
