"""Lexicon induction from WordNet, text, ratings or labels. Most methods need the `learn` extra."""

from .collocations import baron_hirst
from .corpus.cooccurrence import so_pmi, yu_hatzivassiloglou
from .corpus.counting import Corpus
from .corpus.graph import graph_propagation, label_propagation
from .entries import seed_lexicon
from .ratings.profiles import Profiles, count_profiles
from .ratings.reactions import induce_from_reactions
from .ratings.reading import read_profiles
from .ratings.statistics import expected_rating, logistic_fit
from .ratings.valences import induce_from_ratings
from .seeds import read_seeds
from .wordnet.committee import classify_glosses
from .wordnet.concepts import expand_concepts
from .wordnet.score_propagation import propagate_scores
from .wordnet.set_propagation import assess_rounds, propagate_sets

__all__ = [
    "Corpus",
    "Profiles",
    "assess_rounds",
    "baron_hirst",
    "classify_glosses",
    "count_profiles",
    "expand_concepts",
    "expected_rating",
    "graph_propagation",
    "induce_from_ratings",
    "induce_from_reactions",
    "label_propagation",
    "logistic_fit",
    "propagate_scores",
    "propagate_sets",
    "read_profiles",
    "read_seeds",
    "seed_lexicon",
    "so_pmi",
    "yu_hatzivassiloglou",
]
