"""Expansion of concept words through WordNet (Smith & Lee 2012)."""

from tqdm import tqdm

from ...lexicon.lexicon import Lexicon
from ...lexicon.wordnet import Synset
from ..entries import ClassStrengths, build_class_entry, build_sorted_lexicon
from ..seeds import NEUTRAL, SeedSource, read_seeds
from ..validation import validate_range, validate_settings
from .synsets import compute_word_strengths, find_seed_synsets, get_seed_strengths, make_relation_lookup

SOURCE_NAME = "concepts"
RELATIONS = ("similar", "hyponym")  # "similar" links adjectives, and "hyponym" links nouns and verbs


def expand_concepts(
    seeds: SeedSource = "smith_lee", *, depth: int = 2, senses: int = 2, share: float = 0.25, progress: bool = True
) -> Lexicon:
    """Assign each seed's class to its synonyms, to similar adjectives, and to the hyponyms of nouns and verbs.

    depth: the maximum number of links from a seed.
    senses: the number of most frequent senses of a seed to use, per part of speech.
    share: the minimum proportion of a word's frequency that the reached senses must have.
    """
    validate_range("depth", depth, 0, 20)
    validate_settings(senses=senses)
    validate_range("share", share, 0.0, 1.0)
    seeds = read_seeds(seeds, shared_emotions=True)
    get_related = make_relation_lookup(RELATIONS)
    synset_strengths: dict[Synset, ClassStrengths] = {}
    for name, synsets in tqdm(
        find_seed_synsets(seeds, senses).items(), "Expanding", unit="class", disable=not progress
    ):
        if name == NEUTRAL:
            continue
        for _ in range(depth):
            synsets = synsets.union(*map(get_related, synsets))
        for synset in synsets:
            synset_strengths.setdefault(synset, {})[name] = 1.0
    word_strengths = {
        word: {name: 1.0 for name, strength in strengths.items() if strength >= share - 1e-9}
        for word, strengths in compute_word_strengths(synset_strengths).items()
    } | get_seed_strengths(seeds)
    entries = [
        build_class_entry(word, strengths, SOURCE_NAME) for word, strengths in word_strengths.items() if strengths
    ]
    return build_sorted_lexicon(entries, SOURCE_NAME)
