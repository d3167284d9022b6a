"""The public corpora, read from the directory that the project's `assets` command fills."""

from .items import AirlineTweet, CharacterSpan, GoldOpinion, Item, OpinionItem
from .loading import DOWNLOADS, drop_held_out, normalize_text, read_airline_corpus, read_corpus, read_opinion_corpus
from .registry import AIRLINE_CORPORA, CORPORA, OPINION_CORPORA, Corpus

__all__ = [
    "AIRLINE_CORPORA",
    "CORPORA",
    "DOWNLOADS",
    "OPINION_CORPORA",
    "AirlineTweet",
    "CharacterSpan",
    "Corpus",
    "GoldOpinion",
    "Item",
    "OpinionItem",
    "drop_held_out",
    "normalize_text",
    "read_airline_corpus",
    "read_corpus",
    "read_opinion_corpus",
]
