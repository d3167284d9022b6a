"""Conversion of polarity scores to a lexicon, shared by the methods for unlabelled text."""

from collections.abc import Container, Mapping
from typing import NamedTuple

import numpy as np

from ...errors import AffectError
from ...lexicon.entry import Entry
from ...lexicon.lexicon import Lexicon
from ..entries import build_sorted_lexicon, seed_lexicon
from ..seeds import NEGATIVE, POSITIVE, Seeds, filter_seeds

DEFAULT_SIZE = 5000
SATURATION_QUANTILE = 0.99  # the quantile of the kept scores' magnitudes that maps to a valence of 1


class TermKey(NamedTuple):
    """A term and its Universal POS tag, which is empty for any part of speech."""

    term: str
    pos: str = ""


def filter_polar_seeds(seeds: Seeds, vocabulary: Container[str], vocabulary_name: str) -> Seeds:
    """Return the positive and the negative seeds that are in `vocabulary`, in that order."""
    return filter_seeds({name: seeds[name] for name in (POSITIVE, NEGATIVE)}, vocabulary, vocabulary_name)


def build_seed_entries(seeds: Seeds) -> list[Entry]:
    """Return an entry for each seed that has a valence."""
    return [entry for entry in seed_lexicon(seeds) if entry.valence]


def build_scored_lexicon(scores: Mapping[TermKey, float], seeds: Seeds, size: int, name: str) -> Lexicon:
    """Build a lexicon of `seeds` and the `size` strongest other terms. The attribute `score` is the raw score."""
    seed_terms = {term for terms in seeds.values() for term in terms}
    new_keys = [key for key, score in scores.items() if score and key.term not in seed_terms]
    if not new_keys:
        raise AffectError("No new term has a polarity. Add texts or seeds, or decrease min_count.")
    kept_keys = sorted(new_keys, key=lambda key: (-abs(scores[key]), key))[:size]
    scale = float(np.quantile([abs(scores[key]) for key in kept_keys], SATURATION_QUANTILE))
    entries = [
        Entry(
            key.term,
            round(max(-1.0, min(scores[key] / scale, 1.0)), 4),
            source=name,
            pos=key.pos,
            inflect=False,
            attributes=(("score", float(f"{scores[key]:.5g}")),),
        )
        for key in kept_keys
    ]
    return build_sorted_lexicon([*build_seed_entries(seeds), *entries], name)
