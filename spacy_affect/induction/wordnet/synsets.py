"""Mappings between seeds, synsets and words, and the WordNet relations that the methods follow."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import closing
from functools import cache, partial
from operator import methodcaller
from typing import NamedTuple

from ...errors import AffectError
from ...lexicon.wordnet import Lemma, Synset, load_wordnet
from ..entries import ClassStrengths, is_content_word
from ..seeds import Seeds, filter_seeds

WORDNET_POS = "anvr"

_SENSE_NAME = re.compile(r"(?P<word>.+)\.(?P<pos>[nvasr])\.(?P<number>\d\d?)")


class _WeightedSense(NamedTuple):
    synset: Synset
    weight: float


def _follow_lemma_relation(method_name: str, synset: Synset) -> list[Synset]:
    return [target.synset() for lemma in synset.lemmas() for target in getattr(lemma, method_name)()]


@cache
def _index_adverbs_by_adjective() -> dict[Synset, list[Synset]]:
    """Invert the pertainym relation, which WordNet stores only from an adverb to its adjective."""
    adverbs: dict[Synset, list[Synset]] = {}
    for adverb in load_wordnet().all_synsets("r"):
        for adjective in RELATIONS["pertainym"](adverb):
            adverbs.setdefault(adjective, []).append(adverb)
    return adverbs


def get_antonyms(synset: Synset) -> list[Synset]:
    """Return the synsets of the antonyms of the lemmas of `synset`."""
    return _follow_lemma_relation("antonyms", synset)


# The relations that usually preserve a word's class.
RELATIONS: dict[str, Callable[[Synset], list[Synset]]] = {
    "similar": methodcaller("similar_tos"),
    "also": methodcaller("also_sees"),
    "derivation": partial(_follow_lemma_relation, "derivationally_related_forms"),
    "pertainym": partial(_follow_lemma_relation, "pertainyms"),
    "adverb": lambda synset: _index_adverbs_by_adjective().get(synset, []),
    "attribute": methodcaller("attributes"),
    "hyponym": methodcaller("hyponyms"),
}


def make_relation_lookup(relations: Sequence[str]) -> Callable[[Synset], set[Synset]]:
    """Return a cached function from a synset to its targets under `relations`."""
    if unknown := [name for name in relations if name not in RELATIONS]:
        raise AffectError(f"Unknown relation {unknown[0]!r}. The relations are {', '.join(RELATIONS)}.")
    return cache(lambda synset: {target for name in relations for target in RELATIONS[name](synset)})


def find_lemmas(term: str) -> list[list[Lemma]]:
    """Return the lemmas of the base form of `term` per part of speech, by sense number. "fine.a.01" selects one."""
    if sense := _SENSE_NAME.fullmatch(term):
        number = int(sense["number"])
        lemmas_by_pos = [get_exact_lemmas(sense["word"], sense["pos"].replace("s", "a"))[number - 1 : number]]
    else:
        morphy, underscored, hyphenated = load_wordnet().morphy, term.replace(" ", "_"), term.replace(" ", "-")
        base_forms = {pos: morphy(underscored, pos) or morphy(hyphenated, pos) for pos in WORDNET_POS}
        lemmas_by_pos = [get_exact_lemmas(base_form, pos) for pos, base_form in base_forms.items() if base_form]
    return [lemmas for lemmas in lemmas_by_pos if lemmas]


def get_exact_lemmas(word: str, pos: str) -> list[Lemma]:
    """Return the lemmas of `word` in the WordNet part of speech `pos`, without lemmatisation."""
    return load_wordnet().lemmas(word.replace(" ", "_"), pos)


def find_seed_lemmas(seeds: Seeds, senses: int | None = None) -> dict[str, list[Lemma]]:
    """Return, per class, the first `senses` lemmas of each seed in each part of speech."""
    lemmas_by_term = {term: find_lemmas(term) for terms in seeds.values() for term in terms}
    known_seeds = filter_seeds(seeds, {term for term, lemmas in lemmas_by_term.items() if lemmas}, "WordNet")
    return {
        name: [lemma for term in terms for lemmas in lemmas_by_term[term] for lemma in lemmas[:senses]]
        for name, terms in known_seeds.items()
    }


def find_seed_synsets(seeds: Seeds, senses: int) -> dict[str, set[Synset]]:
    """Return, per class, the synsets of `find_seed_lemmas`."""
    return {name: {lemma.synset() for lemma in lemmas} for name, lemmas in find_seed_lemmas(seeds, senses).items()}


def get_seed_strengths(seeds: Seeds) -> dict[str, ClassStrengths]:
    """Give each seed word the strength 1 in its classes. Sense names are omitted."""
    strengths: dict[str, ClassStrengths] = {}
    for name, terms in seeds.items():
        for term in terms:
            if not _SENSE_NAME.fullmatch(term):
                strengths.setdefault(term, {})[name] = 1.0
    return strengths


def get_lemma_word(lemma: Lemma) -> str:
    """Return the name of `lemma` as a lexicon term."""
    return lemma.name().lower().replace("_", " ")


def get_content_words(synsets: Iterable[Synset]) -> list[str]:
    """Return the distinct content words of `synsets`, sorted."""
    return sorted(filter(is_content_word, {get_lemma_word(lemma) for synset in synsets for lemma in synset.lemmas()}))


def compute_word_strengths(synset_strengths: Mapping[Synset, ClassStrengths]) -> dict[str, ClassStrengths]:
    """Average `synset_strengths` over all senses of each word, weighted by sense frequency."""
    word_strengths = {}
    for word in get_content_words(synset_strengths):
        totals: ClassStrengths = defaultdict(float)
        for sense in _compute_sense_weights(word):
            for name, strength in synset_strengths.get(sense.synset, {}).items():
                totals[name] += sense.weight * strength
        word_strengths[word] = {name: min(total, 1.0) for name, total in sorted(totals.items())}
    return word_strengths


@cache
def _compute_sense_weights(word: str) -> list[_WeightedSense]:
    """Weight each sense by its count in WordNet's tagged texts plus 1 / its number. The weights sum to 1."""
    senses = [
        _WeightedSense(lemma.synset(), _read_sense_counts().get(lemma.key(), 0) + 1 / number)
        for lemmas in find_lemmas(word)
        for number, lemma in enumerate(lemmas, 1)
    ]
    total = sum(sense.weight for sense in senses)
    return [_WeightedSense(sense.synset, sense.weight / total) for sense in senses]


@cache
def _read_sense_counts() -> dict[str, int]:
    """Read all counts by sense key, because NLTK's `Lemma.count` searches the file on every call."""
    # The `wordnet` extra pins NLTK 3.5, whose stream is not a context manager.
    with closing(load_wordnet().open("cntlist.rev")) as stream:
        return {key: int(count) for key, _, count in map(str.split, stream.read().splitlines())}
