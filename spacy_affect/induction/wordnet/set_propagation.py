"""Propagation of seed sets through WordNet (Potts 2011)."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

import numpy as np
from tqdm import tqdm

from ...errors import AffectError
from ...lexicon.comparison import get_strongest_valences
from ...lexicon.lexicon import Lexicon
from ...lexicon.wordnet import Synset
from ...metrics import DetectionScores, compute_precision_recall_f1
from ..entries import ClassStrengths, build_class_entry, build_sorted_lexicon
from ..seeds import NEUTRAL, Seeds, SeedSource, read_polar_seeds, read_seeds
from ..validation import validate_range, validate_settings
from .synsets import (
    compute_word_strengths,
    find_lemmas,
    find_seed_synsets,
    get_antonyms,
    get_seed_strengths,
    make_relation_lookup,
)

SOURCE_NAME = "propagation"
POTTS_RELATIONS = ("similar", "also", "derivation", "pertainym")
MAX_ROUNDS = 100


class RoundMetrics(NamedTuple):
    """The agreement of one round's lexicon with a reference lexicon."""

    number: int
    size: int  # the number of polar words in the induced lexicon
    accuracy: float  # over the three classes
    positive: DetectionScores
    negative: DetectionScores
    neither: DetectionScores


def expand_sets[Node: Hashable](
    classes: Mapping[str, set[Node]],
    get_related: Callable[[Node], Iterable[Node]],
    get_opposites: Callable[[Node], Iterable[Node]],
    prune: bool = True,
) -> Iterator[dict[str, set[Node]]]:
    """Yield `classes`, and then the sets after each round, indefinitely.

    A class gains the nodes related to its members, and the opposites of the members of other classes.
    The neutral class neither gives nor gains opposites. With `prune`, a node in two classes is removed from all.
    """
    while True:
        counts = Counter(node for nodes in classes.values() for node in nodes)
        classes = {name: {node for node in nodes if counts[node] == 1 or not prune} for name, nodes in classes.items()}
        yield classes
        opposites = {name: set().union(*map(get_opposites, classes[name])) for name in classes if name != NEUTRAL}
        classes = {
            name: nodes.union(
                *map(get_related, nodes), *(opposites[other] for other in opposites if name not in (other, NEUTRAL))
            )
            for name, nodes in classes.items()
        }


def propagate_sets(
    seeds: SeedSource = "default",
    *,
    rounds: int = 6,
    relations: Sequence[str] = POTTS_RELATIONS,
    senses: int = 1,
    decay: float = 0.7,
    prune: bool = True,
    progress: bool = True,
) -> Lexicon:
    """Expand any number of seed sets by one WordNet link per round.

    relations: the relations that preserve the class. Antonyms always go to the other classes.
    senses: the number of most frequent senses of a seed to use, per part of speech.
    decay: a synset that is added in round n has the strength `decay ** n`.
    prune: remove a synset that is in two classes.
    """
    seeds = read_seeds(seeds)
    *_, synset_strengths = _iterate_rounds(seeds, rounds, relations, senses, decay, prune, progress)
    return _build_lexicon(synset_strengths, seeds)


def assess_rounds(
    reference: Lexicon,
    seeds: SeedSource = "default",
    *,
    rounds: int = 20,
    relations: Sequence[str] = POTTS_RELATIONS,
    senses: int = 1,
    decay: float = 0.7,
    prune: bool = True,
    progress: bool = True,
) -> list[RoundMetrics]:
    """Evaluate each round of `propagate_sets` on the words of `reference` that are in WordNet and are not seeds."""
    seeds = read_polar_seeds(seeds)
    words = sorted(filter(find_lemmas, {entry.key[0] for entry in reference} - get_seed_strengths(seeds).keys()))
    if not words:
        raise AffectError("The reference lexicon has no WordNet words other than the seeds.")

    def get_signs(valences: Mapping[str, float]) -> np.ndarray:
        return np.sign([valences.get(word, 0.0) for word in words])

    expected, results = get_signs(get_strongest_valences(reference)), []
    for number, strengths in enumerate(_iterate_rounds(seeds, rounds, relations, senses, decay, prune, progress)):
        valences = get_strongest_valences(_build_lexicon(strengths, seeds))
        predicted = get_signs(valences)
        positive, negative, neither = (
            compute_precision_recall_f1(expected == sign, predicted == sign) for sign in (1, -1, 0)
        )
        accuracy = float(np.mean(expected == predicted))
        results.append(RoundMetrics(number, len(valences), accuracy, positive, negative, neither))
    return results


def _iterate_rounds(
    seeds: Seeds, rounds: int, relations: Sequence[str], senses: int, decay: float, prune: bool, progress: bool
) -> Iterator[dict[Synset, ClassStrengths]]:
    """Yield the strengths of the synsets after each round, starting with round 0."""
    validate_range("rounds", rounds, 0, MAX_ROUNDS)
    validate_settings(senses=senses)
    validate_range("decay", decay, 0.01, 1.0)
    expansions = expand_sets(find_seed_synsets(seeds, senses), make_relation_lookup(relations), get_antonyms, prune)
    classes_by_round = tqdm(
        islice(expansions, rounds + 1), "Propagating", rounds + 1, unit="round", disable=not progress
    )
    strengths: dict[Synset, ClassStrengths] = {}
    for number, classes in enumerate(classes_by_round):
        previous, strengths = strengths, {}
        for name in classes.keys() - {NEUTRAL}:
            for synset in classes[name]:
                strengths.setdefault(synset, {})[name] = previous.get(synset, {}).get(name, decay**number)
        yield strengths


def _build_lexicon(synset_strengths: Mapping[Synset, ClassStrengths], seeds: Seeds) -> Lexicon:
    word_strengths = compute_word_strengths(synset_strengths) | get_seed_strengths(seeds)
    entries = [build_class_entry(word, strengths, SOURCE_NAME) for word, strengths in word_strengths.items()]
    return build_sorted_lexicon(entries, SOURCE_NAME)
