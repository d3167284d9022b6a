"""Propagation of scores through WordNet's synonyms and antonyms (Blair-Goldensohn et al. 2008)."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from tqdm import trange
lazy from scipy.sparse import csr_array

from ...errors import require_extra
from ...lexicon.entry import Entry
from ...lexicon.lexicon import Lexicon
from ...lexicon.wordnet import UNIVERSAL_POS, Lemma, Synset
from ..entries import POLARITY_SIGNS, build_sorted_lexicon, is_content_word
from ..seeds import NEUTRAL, SeedSource, read_polar_seeds
from ..validation import validate_range, validate_settings
from .synsets import find_seed_lemmas, get_exact_lemmas, get_lemma_word, make_relation_lookup

SOURCE_NAME = "scores"


class _Node(NamedTuple):
    word: str
    pos: str  # WordNet's code


def iterate_scores(adjacency: csr_array, seed_scores: np.ndarray, rounds: int, weight: float) -> np.ndarray:
    """Apply the update rule `rounds` times, and restore each seed's sign after each round.

    `adjacency[i, j]` is 1 if j is a synonym of i, and -1 if it is an antonym.
    """
    scores = seed_scores
    for _ in range(rounds):
        scores = (1 + weight) * scores + weight * (adjacency @ scores)
        scores = np.where(seed_scores == 0, scores, seed_scores * abs(scores))
    return scores


def propagate_scores(
    seeds: SeedSource = "default",
    *,
    rounds: int = 5,
    weight: float = 0.2,
    relations: Sequence[str] = (),
    senses: int | None = None,
    progress: bool = True,
) -> Lexicon:
    """Score each word, per part of speech, by the number and length of its paths to the seeds.

    weight: the paper's lambda, the proportion of a score that propagates along a link.
    relations: further relations to treat as synonymy, as Potts suggests.
    senses: follow links only from this many of a word's most frequent senses. The default follows all, as in the paper.
    """
    validate_range("rounds", rounds, 1, 20)
    validate_range("weight", weight, 0.01, 1.0)
    if senses is not None:
        validate_settings(senses=senses)
    require_extra("learn", "scipy")
    seed_lemmas, get_related = find_seed_lemmas(read_polar_seeds(seeds)), make_relation_lookup(relations)
    neutral_nodes = set(map(_get_node, seed_lemmas.pop(NEUTRAL, ())))
    seed_signs = {_get_node(lemma): POLARITY_SIGNS[name] for name, lemmas in seed_lemmas.items() for lemma in lemmas}

    # Only nodes within `rounds` links of a seed get a score, so a breadth-first search builds the graph.
    node_ids = {node: node_id for node_id, node in enumerate(seed_signs)}
    signs, rows, columns, visited_count = [], [], [], 0
    for _ in trange(rounds, desc="Building the graph", unit="link", disable=not progress):
        frontier, visited_count = list(node_ids)[visited_count:], len(node_ids)
        for source in frontier:
            for target, sign in sorted(_find_neighbour_signs(source, get_related, senses).items()):
                if target in seed_signs or (target not in neutral_nodes and is_content_word(target.word)):
                    signs.append(sign)
                    rows.append(node_ids.setdefault(target, len(node_ids)))
                    columns.append(node_ids[source])
    adjacency = csr_array((signs, (rows, columns)), (len(node_ids), len(node_ids)), int)
    scores = iterate_scores(adjacency, np.array([seed_signs.get(node, 0.0) for node in node_ids]), rounds, weight)

    log_scores = np.sign(scores) * np.log(np.maximum(abs(scores), 1))
    valences = (log_scores / (abs(log_scores).max() or 1)).round(4).tolist()
    entries = [
        Entry(node.word, valence, source=SOURCE_NAME, pos=UNIVERSAL_POS[node.pos])
        for node, valence in zip(node_ids, valences, strict=True)
        if valence
    ]
    return build_sorted_lexicon(entries, SOURCE_NAME)


def _get_node(lemma: Lemma) -> _Node:
    return _Node(get_lemma_word(lemma), lemma.synset().pos().replace("s", "a"))


def _find_neighbour_signs(
    node: _Node, get_related: Callable[[Synset], set[Synset]], senses: int | None
) -> dict[_Node, int]:
    """Map the synonyms of `node` to 1 and its antonyms to -1."""
    lemmas = get_exact_lemmas(node.word, node.pos)[:senses]
    synsets = {synset for lemma in lemmas for synset in (lemma.synset(), *get_related(lemma.synset()))}
    signs = {_get_node(synonym): 1 for synset in synsets for synonym in synset.lemmas()}
    signs |= {_get_node(antonym): -1 for lemma in lemmas for antonym in lemma.antonyms()}
    signs.pop(node, None)
    return signs
