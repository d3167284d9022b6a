"""Where lexicons give a word opposite polarities, as in Potts's sentiment tutorial (2011)."""

from collections.abc import Mapping
from itertools import combinations
from typing import NamedTuple

from .lexicon import Lexicon


class Disagreement(NamedTuple):
    """The terms to which the lexicons `first` and `second` give opposite polarities."""

    first: str
    second: str
    shared: int  # terms to which both give a polarity
    disputed: dict[str, tuple[float, float]]  # each one's valence from -1 to 1, the widest gap first

    def __str__(self) -> str:
        rate = f" ({len(self.disputed) / self.shared:.1%})" if self.shared else ""
        return f"{len(self.disputed)}/{self.shared}{rate}"


def get_strongest_valences(lexicon: Lexicon) -> dict[str, float]:
    """Return each polar term's valence from -1 to 1, in its strongest sense or part of speech (the first, in a tie)."""
    strongest: dict[str, float] = {}
    for entry in lexicon:
        term, valence = entry.key[0], entry.valence / lexicon.scale
        if abs(valence) > abs(strongest.get(term, 0)):
            strongest[term] = valence
    return strongest


def disagreements(lexicons: Mapping[str, Lexicon]) -> list[Disagreement]:
    """Compare each pair of named lexicons."""
    valences = {name: get_strongest_valences(lexicon) for name, lexicon in lexicons.items()}
    results = []
    for (first, first_valences), (second, second_valences) in combinations(valences.items(), 2):
        shared = first_valences.keys() & second_valences.keys()
        disputed = [term for term in shared if (first_valences[term] > 0) != (second_valences[term] > 0)]
        disputed.sort(key=lambda term: (-abs(first_valences[term] - second_valences[term]), term))
        results.append(
            Disagreement(
                first, second, len(shared), {term: (first_valences[term], second_valences[term]) for term in disputed}
            )
        )
    return results
