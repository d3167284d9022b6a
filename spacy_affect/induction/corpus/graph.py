"""Propagation of polarity from seeds over a similarity graph (Velikovich et al. 2010)."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, Unpack

import numpy as np
from spacy.language import Language
from tqdm import tqdm

from ...lexicon.lexicon import Lexicon
from ..seeds import NEGATIVE, NEUTRAL, POSITIVE, Seeds, SeedSource, read_polar_seeds
from ..similarity import Graph, GraphSettings, similarity_graph
from ..validation import validate_settings
from .counting import Corpus, SparseMatrix
from .polarity import DEFAULT_SIZE, TermKey, build_scored_lexicon, filter_polar_seeds

CONVERGENCE_TOLERANCE = 1e-6

type GraphSource = Iterable[str] | Corpus | Language | Graph


class _SeededGraph(NamedTuple):
    graph: Graph
    positive_nodes: list[int]
    negative_nodes: list[int]


def graph_propagation(
    source: GraphSource,
    seeds: SeedSource = "default",
    *,
    size: int = DEFAULT_SIZE,
    steps: int = 2,
    beta: float | None = None,
    gamma: float = 0.0,
    progress: bool = True,
    **graph_settings: Unpack[GraphSettings],
) -> Lexicon:
    """Score each term by its maximum-weight path from every seed.

    source: a `Graph`, or the source for `similarity_graph`, which also receives `graph_settings`.
    size: the maximum number of new entries.
    steps: T, the maximum number of edges in a path.
    beta: the weight of the negative paths. The default gives both polarities the same total.
    gamma: the minimum magnitude of a score.
    """
    validate_settings(size=size, steps=steps, beta=beta, gamma=gamma)
    seeds = read_polar_seeds(seeds)
    graph, positive_nodes, negative_nodes = _build_seeded_graph(source, seeds, progress, graph_settings)
    scores = compute_path_polarities(graph.weights, positive_nodes, negative_nodes, steps, beta, progress)
    return _build_lexicon(graph, np.where(abs(scores) < gamma, 0, scores), seeds, size, "graph")


def label_propagation(
    source: GraphSource,
    seeds: SeedSource = "default",
    *,
    size: int = DEFAULT_SIZE,
    rounds: int = 10,
    progress: bool = True,
    **graph_settings: Unpack[GraphSettings],
) -> Lexicon:
    """Set each term's score to the weighted mean of its neighbours' scores, until convergence.

    source: a `Graph`, or the source for `similarity_graph`, which also receives `graph_settings`.
    size: the maximum number of new entries.
    rounds: the maximum number of iterations.
    """
    validate_settings(size=size, rounds=rounds)
    seeds = read_polar_seeds(seeds)
    graph, positive_nodes, negative_nodes = _build_seeded_graph(source, seeds, progress, graph_settings)
    neutral_nodes = np.flatnonzero(np.isin(graph.terms, seeds.get(NEUTRAL, []))).tolist()
    clamped_scores = (
        dict.fromkeys(neutral_nodes, 0.0) | dict.fromkeys(positive_nodes, 1.0) | dict.fromkeys(negative_nodes, -1.0)
    )
    scores = propagate_labels(graph.weights, clamped_scores, rounds, progress)
    return _build_lexicon(graph, scores, seeds, size, "labels")


def compute_max_path_weights(weights: SparseMatrix, seed_node: int, steps: int) -> np.ndarray:
    """Return, per node, the maximum product of `weights` on a path of at most `steps` edges from `seed_node`."""
    path_weights = np.zeros(weights.shape[0])
    path_weights[seed_node] = 1
    frontier = np.array([seed_node])
    for _ in range(steps):
        edges, previous = weights[frontier].tocoo(), path_weights.copy()
        np.maximum.at(path_weights, edges.col, previous[frontier][edges.row] * edges.data)
        frontier = np.flatnonzero(path_weights > previous)
    return path_weights


def compute_path_polarities(
    weights: SparseMatrix,
    positive_nodes: Sequence[int],
    negative_nodes: Sequence[int],
    steps: int,
    beta: float | None = None,
    progress: bool = False,
) -> np.ndarray:
    """Return, per node, the sum of path weights from `positive_nodes` minus `beta` times that from `negative_nodes`."""

    def sum_path_weights(nodes: Sequence[int], polarity: str) -> np.ndarray:
        seed_nodes = tqdm(nodes, f"Searching {polarity} paths", unit="seed", disable=not progress)
        return sum((compute_max_path_weights(weights, node, steps) for node in seed_nodes), np.zeros(weights.shape[0]))

    positive, negative = sum_path_weights(positive_nodes, POSITIVE), sum_path_weights(negative_nodes, NEGATIVE)
    return positive - negative * (positive.sum() / negative.sum() if beta is None else beta)


def propagate_labels(
    weights: SparseMatrix, clamped_scores: dict[int, float], rounds: int, progress: bool = False
) -> np.ndarray:
    """Run Zhu & Ghahramani's label propagation. The nodes in `clamped_scores` are reset after each round."""
    clamped_nodes, clamped_values = np.array(list(clamped_scores)), np.array(list(clamped_scores.values()))
    degrees = weights.sum(1).clip(np.finfo(float).tiny)
    scores = np.zeros(weights.shape[0])
    scores[clamped_nodes] = clamped_values
    for _ in tqdm(range(rounds), "Propagating labels", unit="round", disable=not progress):
        previous, scores = scores, weights @ scores / degrees
        scores[clamped_nodes] = clamped_values
        if abs(scores - previous).max() < CONVERGENCE_TOLERANCE:
            break
    return scores


def _build_seeded_graph(source: GraphSource, seeds: Seeds, progress: bool, settings: GraphSettings) -> _SeededGraph:
    terms = [term for terms in seeds.values() for term in terms]
    graph = source if isinstance(source, Graph) else similarity_graph(source, terms, progress=progress, **settings)
    nodes = {term: node for node, term in enumerate(graph.terms)}
    known = filter_polar_seeds(seeds, nodes, "the word vectors" if isinstance(source, Language) else "the corpus")
    return _SeededGraph(graph, [nodes[term] for term in known[POSITIVE]], [nodes[term] for term in known[NEGATIVE]])


def _build_lexicon(graph: Graph, scores: np.ndarray, seeds: Seeds, size: int, name: str) -> Lexicon:
    return build_scored_lexicon(dict(zip(map(TermKey, graph.terms), scores.tolist(), strict=True)), seeds, size, name)
