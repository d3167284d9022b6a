"""SentiWordNet's construction (Esuli & Sebastiani 2006): a committee of eight classifiers labels each gloss."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

import numpy as np
from tqdm import tqdm
lazy from scipy.sparse import csr_array
lazy from sklearn.feature_extraction.text import TfidfVectorizer
lazy from sklearn.preprocessing import normalize
lazy from sklearn.svm import LinearSVC

from ...errors import AffectError, require_extra
from ...lexicon.comparison import get_strongest_valences
from ...lexicon.entry import Entry
from ...lexicon.lexicon import Lexicon
from ...lexicon.wordnet import UNIVERSAL_POS, Synset, get_synset_id, load_wordnet
from ..seeds import NEGATIVE, POSITIVE, SeedSource, read_polar_seeds
from ..validation import validate_settings
from .set_propagation import expand_sets
from .synsets import (
    WORDNET_POS,
    find_seed_synsets,
    get_antonyms,
    get_content_words,
    get_exact_lemmas,
    get_lemma_word,
    make_relation_lookup,
)

SOURCE_NAME = "committee"
TRAINING_ROUNDS = (0, 2, 4, 6)  # the paper's k
RELATIONS = ("similar", "also", "pertainym", "attribute")  # NLTK's pertainyms include "derived from"
OBJECTIVE_SAMPLE_SIZE = 17_530  # as in the paper


class _VoteShares(NamedTuple):
    positive: float
    negative: float


def _predict_rocchio(features: csr_array, member_rows: np.ndarray, other_rows: np.ndarray) -> np.ndarray:
    """Return whether each row is nearer, by cosine, to the centroid of `member_rows` than to that of `other_rows`."""
    sums = np.array([np.asarray(features[rows].sum(axis=0)).ravel() for rows in (member_rows, other_rows)])
    member_centroid, other_centroid = normalize(sums)
    return features @ (member_centroid - other_centroid) > 0


def _predict_svm(features: csr_array, member_rows: np.ndarray, other_rows: np.ndarray) -> np.ndarray:
    rows = np.concatenate([member_rows, other_rows])
    return LinearSVC(random_state=0).fit(features[rows], np.arange(len(rows)) < len(member_rows)).predict(features)


def predict_ternary_votes(
    features: csr_array, positive_rows: np.ndarray, negative_rows: np.ndarray, objective_rows: np.ndarray
) -> list[np.ndarray]:
    """Return a Rocchio and an SVM vote per row: 1 or -1 if exactly one one-vs-rest classifier accepts it, else 0."""
    return [
        predict(features, positive_rows, np.concatenate([negative_rows, objective_rows])).astype(int)
        - predict(features, negative_rows, np.concatenate([positive_rows, objective_rows]))
        for predict in (_predict_rocchio, _predict_svm)
    ]


def classify_glosses(
    seeds: SeedSource = "default",
    *,
    objective: Lexicon | None = None,
    senses: int = 1,
    parts_of_speech: str = WORDNET_POS,
    progress: bool = True,
) -> Lexicon:
    """Return an entry per sense of each word that has a polar sense, in the layout of the `sentiwordnet` reader.

    objective: the General Inquirer, whose neutral words select the objective examples. The default is a random sample.
    senses: the number of most frequent senses of a seed to use, per part of speech.
    parts_of_speech: WordNet's codes of the synsets to classify: a, n, v and r.
    """
    validate_settings(senses=senses)
    if not parts_of_speech or set(parts_of_speech) - set(WORDNET_POS):
        raise AffectError(f"parts_of_speech must be letters from {WORDNET_POS!r}, not {parts_of_speech!r}.")
    require_extra("learn", "sklearn")
    seeds = read_polar_seeds(seeds)
    seed_synsets = find_seed_synsets({name: seeds[name] for name in (POSITIVE, NEGATIVE)}, senses)
    expansions = expand_sets(seed_synsets, make_relation_lookup(RELATIONS), get_antonyms)
    classes_by_round = list(islice(expansions, max(TRAINING_ROUNDS) + 1))
    all_synsets = (synset for pos in sorted(set(parts_of_speech)) for synset in load_wordnet().all_synsets(pos))
    synsets = list(tqdm(all_synsets, "Reading glosses", unit=" synsets", disable=not progress))
    features = TfidfVectorizer(stop_words="english").fit_transform(map(_format_gloss, synsets))

    def find_rows(members: set[Synset], class_name: str) -> np.ndarray:
        rows = np.flatnonzero([synset in members for synset in synsets])
        if not len(rows):
            raise AffectError(f"No {class_name} synsets are in the training set. Add seeds or parts of speech.")
        return rows

    polar_synsets = {synset for classes in classes_by_round for members in classes.values() for synset in members}
    candidates = [synset for synset in synsets if synset not in polar_synsets]
    objective_rows = find_rows(_select_objective_synsets(candidates, objective), "objective")
    votes: list[np.ndarray] = []
    for number in tqdm(TRAINING_ROUNDS, "Training", unit="pair", disable=not progress):
        positive_rows, negative_rows = (
            find_rows(classes_by_round[number][name], name) for name in (POSITIVE, NEGATIVE)
        )
        votes += predict_ternary_votes(features, positive_rows, negative_rows, objective_rows)
    positive_shares, negative_shares = (np.mean(np.stack(votes) == sign, axis=0).tolist() for sign in (1, -1))
    shares = dict(zip(synsets, map(_VoteShares, positive_shares, negative_shares, strict=True), strict=True))
    return Lexicon(_generate_entries(shares, parts_of_speech), name=SOURCE_NAME)


def _format_gloss(synset: Synset) -> str:
    return " ".join([*map(get_lemma_word, synset.lemmas()), synset.definition(), *synset.examples()])


def _select_objective_synsets(candidates: Sequence[Synset], reference: Lexicon | None) -> set[Synset]:
    """Select the `candidates` that have a word in `reference` and no polar word, or a sample if it is None."""
    if reference is None:
        indices = np.random.default_rng(0).permutation(len(candidates))[:OBJECTIVE_SAMPLE_SIZE]
        return {candidates[index] for index in indices.tolist()}
    polar_words = get_strongest_valences(reference).keys()
    known_words = {
        synset: [word for word in map(get_lemma_word, synset.lemmas()) if word in reference] for synset in candidates
    }
    return {synset for synset, words in known_words.items() if words and polar_words.isdisjoint(words)}


def _generate_entries(shares: Mapping[Synset, _VoteShares], parts_of_speech: str) -> Iterator[Entry]:
    for word in get_content_words(synset for synset, share in shares.items() if share.positive or share.negative):
        for pos in (pos for pos in WORDNET_POS if pos in parts_of_speech):
            synsets = dict.fromkeys(lemma.synset() for lemma in get_exact_lemmas(word, pos))
            for number, synset in enumerate(synsets, 1):
                share = shares[synset]
                yield Entry(
                    word,
                    share.positive - share.negative,
                    source=SOURCE_NAME,
                    pos=UNIVERSAL_POS[pos],
                    sense=str(number),
                    attributes=(
                        ("synset", get_synset_id(synset)),
                        ("positive", share.positive),
                        ("negative", share.negative),
                        ("objective", 1 - share.positive - share.negative),
                    ),
                )
