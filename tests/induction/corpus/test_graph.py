from collections import Counter
from itertools import pairwise, permutations
from math import prod

import numpy as np
import pytest
import spacy
from scipy.sparse import csr_array

from spacy_affect import AffectError, add_pipes
from spacy_affect.induction.corpus import shards
from spacy_affect.induction.corpus.counting import Corpus
from spacy_affect.induction.corpus.graph import (
    compute_max_path_weights,
    compute_path_polarities,
    graph_propagation,
    label_propagation,
    propagate_labels,
)
from spacy_affect.induction.corpus.ngrams import count_contexts, find_candidates
from spacy_affect.induction.similarity import Graph

SEEDS = {"positive": ["gut"], "negative": ["schlecht"]}
METHODS = pytest.mark.parametrize("method", [graph_propagation, label_propagation])
GRAPHS = pytest.mark.parametrize("random_seed", range(8))


def build_random_graph(random_seed, size=6):
    rng = np.random.default_rng(random_seed)
    upper = np.triu(rng.random((size, size)) * (rng.random((size, size)) < 0.6), 1)
    return upper + upper.T


def enumerate_max_path_weights(weights, seed, steps):
    best = np.zeros(len(weights))
    for length in range(steps + 1):
        for tail in permutations(set(range(len(weights))) - {seed}, length):
            path = (seed, *tail)
            best[path[-1]] = max(best[path[-1]], prod(weights[edge] for edge in pairwise(path)))
    return best


def generate_german_reviews():
    rng = np.random.default_rng(0)
    polarity_groups = [
        (["gut", "prima", "erste sahne"], ["sonne", "freude", "gern", "danke", "wieder"]),
        (["schlecht", "mies", "unter aller sau"], ["regen", "ärger", "leider", "schade", "niemals"]),
    ]
    return [
        " ".join([*rng.choice(context_words, 5), term, *rng.choice(context_words, 5)])
        for terms, context_words in polarity_groups
        for term in terms * 30
    ]


@GRAPHS
@pytest.mark.parametrize("steps", [1, 2, 3, 5])
def test_compute_max_path_weights_matches_brute_force(random_seed, steps):
    weights = build_random_graph(random_seed)
    assert compute_max_path_weights(csr_array(weights), 0, steps) == pytest.approx(
        enumerate_max_path_weights(weights, 0, steps)
    )


@GRAPHS
def test_compute_path_polarities_subtracts_beta_times_negative(random_seed):
    weights = build_random_graph(random_seed)
    positive, negative = (
        enumerate_max_path_weights(weights, 0, 3) + enumerate_max_path_weights(weights, 1, 3),
        enumerate_max_path_weights(weights, 2, 3),
    )
    beta = positive.sum() / negative.sum()
    assert compute_path_polarities(csr_array(weights), [0, 1], [2], 3) == pytest.approx(positive - beta * negative)
    assert compute_path_polarities(csr_array(weights), [0, 1], [2], 3, beta=0.5) == pytest.approx(
        positive - negative / 2
    )


@GRAPHS
def test_propagate_labels_converges_to_linear_solution(random_seed):
    weights = build_random_graph(random_seed) + 0.01 * (1 - np.eye(6))
    laplacian = np.diag(weights.sum(1)) - weights
    expected = np.linalg.solve(laplacian[3:, 3:], weights[3:, :3] @ [1, -1, 0])
    scores = propagate_labels(csr_array(weights), {0: 1.0, 1: -1.0, 2: 0.0}, 10_000)
    assert scores == pytest.approx([1, -1, 0, *expected], abs=1e-4)


def test_count_contexts_matches_brute_force(monkeypatch):
    monkeypatch.setattr(shards, "CHARACTERS_PER_SHARD", 3000)
    texts = generate_german_reviews()
    corpus = Corpus(texts, "blank:de")
    candidates = find_candidates(corpus, (), 10, 5, 1000)
    assert {"erste sahne", "unter aller sau"} <= set(candidates.terms) and "sonne gut" not in candidates.terms
    for term, row in zip(candidates.terms, count_contexts(corpus, candidates, 2).toarray(), strict=True):
        size, expected = len(term.split()), Counter()
        for words in map(str.split, texts):
            for i in range(len(words)):
                if words[i : i + size] == term.split():
                    expected.update(words[max(i - 2, 0) : i] + words[i + size : i + size + 2])
        assert sorted(row[row > 0]) == sorted(expected.values())


@METHODS
def test_propagation_scores_german_words_and_phrases(method):
    lexicon = method(Corpus(generate_german_reviews(), "blank:de"), SEEDS, neighbours=5)
    assert lexicon["mies"].valence < 0 < lexicon["prima"].valence
    nlp = add_pipes(spacy.blank("de"), lexicon=lexicon)
    assert nlp("Unter aller Sau")._.affect_valence < 0 < nlp("Erste Sahne")._.affect_valence


def test_graph_propagation_does_not_depend_on_shards_or_processes(monkeypatch):
    texts, settings = generate_german_reviews(), {"neighbours": 5, "max_words": 1}
    expected = graph_propagation(Corpus(texts, "blank:de"), SEEDS, **settings)
    monkeypatch.setattr(shards, "CHARACTERS_PER_SHARD", 3000)
    assert graph_propagation(Corpus(texts, "blank:de", n_process=2), SEEDS, **settings) == expected


@METHODS
def test_propagation_accepts_word_vectors(method):
    nlp = spacy.blank("de")
    vectors = {"Gut": [1, 0], "schlecht": [0, 1], "prima": [0.9, 0.1], "mies": [0.1, 0.9], "!": [1, 1]}
    for word, vector in vectors.items():
        nlp.vocab.set_vector(word, np.array(vector, "f"))
    signs = {entry.term: np.sign(entry.valence) for entry in method(nlp, SEEDS, neighbours=1)}
    assert signs == {"gut": 1, "prima": 1, "schlecht": -1, "mies": -1}
    corpus_lexicon = method(["gut prima schlecht ohne"], SEEDS, vectors=nlp, neighbours=1, min_count=1)
    assert {entry.term for entry in corpus_lexicon} == {"gut", "prima", "schlecht"}
    with pytest.raises(AffectError, match="no word vectors"):
        method(spacy.blank("de"), SEEDS)


def test_graph_propagation_applies_gamma_steps_and_size():
    weights = np.zeros((5, 5))
    weights[0, 2], weights[2, 3], weights[1, 4] = 0.9, 0.5, 0.8
    graph = Graph(["gut", "schlecht", "nah", "fern", "mies"], csr_array(weights + weights.T))

    def get_new_terms(**settings):
        return [entry.term for entry in graph_propagation(graph, SEEDS, beta=1, **settings) if entry.source != "seed"]

    assert get_new_terms() == ["nah", "mies", "fern"]
    assert get_new_terms(gamma=0.5) == get_new_terms(steps=1) == get_new_terms(size=2) == ["nah", "mies"]


@METHODS
@pytest.mark.parametrize(
    "texts, settings, message",
    [
        ([], {}, "empty"),
        (["!!! ..."], {}, "No word reaches min_count=5"),
        (["gut und nett"], {}, "None of the negative seeds occurs"),
        (["gut", "schlecht"], {}, "No new term"),
        (["gut"], {"candidates": 10**7}, "candidates must be"),
        (["gut"], {"window": 1.5}, "window must be an integer"),
    ],
)
def test_propagation_rejects_invalid_input(method, texts, settings, message):
    with pytest.raises(AffectError, match=message):
        method(texts, SEEDS, **settings)
