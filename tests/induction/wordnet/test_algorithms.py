"""The WordNet methods' algorithms, on small graphs that are checked by brute force."""

from itertools import islice, product

import numpy as np
import pytest
from scipy import sparse

from spacy_affect.induction.wordnet.committee import predict_ternary_votes
from spacy_affect.induction.wordnet.score_propagation import iterate_scores
from spacy_affect.induction.wordnet.set_propagation import expand_sets


def build_signed_graph(seed, size):
    return np.random.default_rng(seed).choice([0, 1, -1], (size, size), p=[0.75, 0.18, 0.07]) * (1 - np.eye(size))


def enumerate_walks(adjacency, start, length):
    """Yield the end node and edge signs of every walk of `length` steps, including self-loops."""
    for nodes in product(range(len(adjacency)), repeat=length):
        steps = list(zip((start, *nodes), nodes, strict=False))
        if all(a == b or adjacency[b, a] for a, b in steps):
            yield steps[-1][1], [adjacency[b, a] for a, b in steps]


def expand_classes(adjacency, classes, rounds, prune):
    def make_lookup(sign):
        return lambda node: np.flatnonzero(adjacency[:, node] == sign).tolist()

    return next(islice(expand_sets(classes, make_lookup(1), make_lookup(-1), prune), rounds, None))


@pytest.mark.parametrize("seed", range(10))
def test_expand_sets_without_pruning_matches_all_walks(seed):
    adjacency = build_signed_graph(seed, 7)
    expected = {"up": set(), "down": set()}
    for start, sign in ((0, 1), (1, -1)):
        for end, signs in enumerate_walks(adjacency, start, 3):
            expected["up" if sign * (-1) ** signs.count(-1) > 0 else "down"].add(end)
    assert expand_classes(adjacency, {"up": {0}, "down": {1}}, 3, prune=False) == expected


@pytest.mark.parametrize("seed", range(10))
def test_expand_sets_with_pruning_matches_brute_force(seed):
    adjacency, class_by_node = (
        build_signed_graph(seed, 12) * (build_signed_graph(seed + 99, 12) == 0),
        {0: "a", 1: "b", 2: "c"},
    )
    for _ in range(3):
        classes_by_node = [
            {
                name
                for name, (other, other_class) in product("abc", class_by_node.items())
                if (
                    other == node or adjacency[node, other] == 1
                    if name == other_class
                    else adjacency[node, other] == -1
                )
            }
            for node in range(12)
        ]
        class_by_node = {node: min(names) for node, names in enumerate(classes_by_node) if len(names) == 1}
    expanded = expand_classes(adjacency, {"a": {0}, "b": {1}, "c": {2}}, 3, prune=True)
    assert expanded == {name: {node for node in class_by_node if class_by_node[node] == name} for name in "abc"}


def test_expand_sets_gives_neutral_class_no_opposites():
    adjacency = np.zeros((5, 5))
    adjacency[1, 0], adjacency[3, 0], adjacency[3, 2], adjacency[4, 2] = -1, 1, 1, -1
    classes = {"positive": {0}, "negative": set(), "neutral": {2}}
    assert expand_classes(adjacency, classes, 1, prune=True) == {"positive": {0}, "negative": {1}, "neutral": {2}}


@pytest.mark.parametrize("seed", range(10))
def test_iterate_scores_sums_over_all_walks(seed):
    adjacency, start = build_signed_graph(seed, 6), np.array([1.0, -1, 0, 0, 0, 0])
    adjacency[:2] = 0  # seeds have no incoming edges, so their signs never change
    expected = np.zeros(6)
    for node in (0, 1):
        for end, signs in enumerate_walks(adjacency, node, 4):
            expected[end] += start[node] * np.prod([0.2 * sign or 1.2 for sign in signs])
    assert iterate_scores(sparse.csr_array(adjacency), start, 4, 0.2) == pytest.approx(expected)


def test_iterate_scores_restores_seed_sign():
    adjacency = np.array([[0, 1, 1, 1], [0] * 4, [0] * 4, [0] * 4])
    assert iterate_scores(adjacency, np.array([1.0, -1, -1, -1]), 1, 1.0).tolist() == [1, -2, -2, -2]


def test_predict_ternary_votes_is_zero_unless_one_classifier_accepts():
    features = sparse.csr_array([*np.repeat(np.eye(3), 9, axis=0), [0.7, 0.7, 0]])
    for votes in predict_ternary_votes(features, np.arange(9), np.arange(9, 18), np.arange(18, 27)):
        assert votes[[0, 9, 18, 27]].tolist() == [1, -1, 0, 0]
