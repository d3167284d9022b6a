"""The derivations of a Doc's sentences."""

from bisect import bisect_right
from collections.abc import Iterable
from operator import attrgetter

from spacy.tokens import Doc

from .build import build_derivation
from .derivation import Derivation

get_start = attrgetter("start")


class Sentences:
    """Builds each sentence's derivation on first access, and caches it.

    attached: external derivations, aligned to the tokens of `doc`. They override the dependency parse.
    """

    def __init__(self, doc: Doc, attached: Iterable[Derivation] = ()) -> None:
        self._doc = doc
        self._attached = sorted(attached, key=get_start)
        self._derivation_by_token: dict[int, Derivation | None] = {}

    def get_derivation(self, index: int) -> Derivation | None:
        """Return the derivation that contains the token at `index`, or None."""
        insertion_index = bisect_right(self._attached, index, key=get_start)
        if insertion_index and index < self._attached[insertion_index - 1].end:
            return self._attached[insertion_index - 1]
        if index not in self._derivation_by_token:
            token = self._doc[index]
            if not token.dep:
                return None
            sentence = token.sent
            self._derivation_by_token.update(
                dict.fromkeys(range(sentence.start, sentence.end), build_derivation(sentence))
            )
        return self._derivation_by_token[index]
