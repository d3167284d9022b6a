"""The entry point that runs Xtract's three stages."""

from collections.abc import Iterable
from typing import TypedDict

import numpy as np

from ...errors import AffectError
from ..corpus.counting import Corpus, ensure_corpus
from ..validation import validate_settings
from .matching import Collocation
from .pairs import find_significant_pairs
from .phrases import Concordance
from .relations import find_dominant_relations, load_parser

PARSING_MODEL = "en_core_web_sm"


class XtractSettings(TypedDict, total=False):
    """The numeric keyword arguments of `xtract`."""

    strength: float
    spread: float
    peak: float
    share: float
    parses: int


def xtract(
    texts: Iterable[str] | Corpus,
    *,
    strength: float = 1.0,
    spread: float = 10.0,
    peak: float = 1.0,
    share: float = 0.75,
    parses: int = 5,
    progress: bool = True,
) -> list[Collocation]:
    """Return the collocations that pass all three stages, by descending frequency. The corpus's model must parse.

    strength, spread, peak: k0, U0 and k1 of the first stage. Decrease `spread` for a small corpus.
    share: T, the proportion of a pair's occurrences that a word, a tag or a relation must exceed.
    parses: the maximum number of sentences to parse per pair.
    """
    validate_settings(strength=strength, spread=spread, peak=peak, share=share, parses=parses)
    corpus = ensure_corpus(texts, progress, PARSING_MODEL)
    if not corpus.is_tagged:
        raise AffectError(f"Xtract needs tags, and {corpus.model} has no tagger. Use a model such as {PARSING_MODEL}.")
    load_parser(corpus.model)  # fail before counting if there is none
    pairs = find_significant_pairs(corpus, strength, spread, peak)
    if not pairs.pair_count:
        raise AffectError(f"No word pair is significant at spread={spread:g}. Add texts or decrease spread.")
    concordance = Concordance(corpus, pairs, share)
    relations = find_dominant_relations(corpus, pairs, parses, share)
    collocations: dict[str, Collocation] = {}
    for pair_index in np.argsort(-concordance.occurrence_counts, kind="stable").tolist():
        if relations[pair_index]:
            collocation = concordance.build_collocation(pair_index, relations[pair_index])
            collocations.setdefault(collocation.term, collocation)
    return sorted(collocations.values(), key=lambda collocation: (-collocation.occurrence_count, collocation.term))
