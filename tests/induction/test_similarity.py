import numpy as np
import pytest

from spacy_affect.induction import similarity
from spacy_affect.induction.similarity import build_neighbour_matrix


def test_build_neighbour_matrix_keeps_top_edges_of_either_node(monkeypatch):
    monkeypatch.setattr(similarity, "MAX_BLOCK_CELLS", 70)
    vectors = np.random.default_rng(0).normal(size=(20, 4))
    unit_vectors = vectors / np.linalg.norm(vectors, axis=1, keepdims=True)
    cosines = (unit_vectors @ unit_vectors.T - np.eye(20)).clip(0)
    best = cosines >= np.sort(cosines)[:, [-3]]
    assert build_neighbour_matrix(vectors, 3).toarray() == pytest.approx(cosines * (best | best.T))


def test_build_neighbour_matrix_gives_zero_vector_no_edges():
    matrix = build_neighbour_matrix(np.array([[1.0, 0], [0, 0], [2, 0]]), 5)
    assert matrix.toarray().tolist() == [[0, 0, 1], [0, 0, 0], [1, 0, 0]]
