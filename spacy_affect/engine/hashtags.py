"""Segments a hashtag into words: "BestDayEver", "epicfail"."""

import re
from math import log
from typing import Final

from ..lang.language_data import LanguageData

MAX_TAG_LENGTH: Final = 60
MAX_WORD_LENGTH: Final = 14
WORD_COST: Final = 3.0  # added to the logarithm of a word's frequency rank, so that fewer words win
MAX_COST_PER_LETTER: Final = 3.4  # a tag that falls into rare, short words does so by accident
# By length, the highest rank of a short word. Any string would otherwise fall into abbreviations.
MAX_RANKS: Final = [0, 10, 150, 3000]

_CAMEL_CASE: Final = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[^\WA-Z_\d]+|\d+")


def segment_hashtag(tag: str, language: LanguageData) -> list[str]:
    """Split `tag` at its capitals or, if it has none, into the most probable words. A known word stays whole."""
    text = tag.lower()
    if not (tag.isalpha() and tag == text):
        pieces: list[str] = _CAMEL_CASE.findall(tag) if tag.replace("_", "").isalnum() else [tag]
        if len(pieces) != 1 or tag.istitle():
            return pieces
    ranks = language.get_form_ranks()
    if text in ranks or text in language.identity_terms or len(text) > MAX_TAG_LENGTH:
        return [tag]
    max_cost = MAX_COST_PER_LETTER * len(text)
    costs = [0.0] + [max_cost] * len(text)
    starts = [0] * (len(text) + 1)  # of the last word in the best segmentation of each prefix
    for start in range(len(text)):
        if costs[start] < max_cost:
            for end in range(start + 1, min(start + MAX_WORD_LENGTH, len(text)) + 1):
                rank = ranks.get(text[start:end], 0)
                if rank and (end - start >= len(MAX_RANKS) or rank <= MAX_RANKS[end - start]):
                    cost = costs[start] + log(rank) + WORD_COST
                    if cost < costs[end]:
                        costs[end], starts[end] = cost, start
    words: list[str] = []
    end = len(text)
    while end:
        words.insert(0, text[starts[end] : end])
        end = starts[end]
    return words
