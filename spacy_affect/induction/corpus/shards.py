"""Tokenisation of texts into shards: arrays with a row per token, small enough to send to a worker."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

import numpy as np
from spacy.attrs import LOWER, ORTH, POS, SENT_START, SPACY
from spacy.language import Language
from spacy.parts_of_speech import ADJ, ADV, NOUN, VERB
from spacy.pipeline import Sentencizer

from ...errors import AffectError
from ...parallel import split_into_chunks
from ...pipelines import load_model

BLANK_ENGLISH = "blank:en"
CHARACTERS_PER_SHARD = 1_000_000

# A shard's row. Saved corpora depend on the order and types of the fields.
TOKEN_DTYPE = np.dtype(
    [
        ("word_id", "i4"),  # the index of the lower-case form in the vocabulary
        ("orth_id", "i4"),  # the index of the verbatim form
        ("pos", "u1"),  # spaCy's id of the part of speech, or 0
        ("has_space", "?"),
        ("sentence_index", "i4"),
        ("text_index", "i4"),
    ]
)

OPEN_CLASSES = (ADJ, ADV, NOUN, VERB)
TAGGER_FACTORIES = frozenset(
    {"tok2vec", "transformer", "curated_transformer", "tagger", "morphologizer", "attribute_ruler"}
)

_TOKEN_ATTRIBUTES = [LOWER, ORTH, POS, SPACY, SENT_START]
_LINE_BREAK_TAG = re.compile(r"<br\s{0,3}/?>", re.IGNORECASE)
_BLANK_LINE = re.compile(r"\n[^\S\n]*\n")
_SEGMENT = re.compile(r"(?=\S)(?:.{1,10000}(?= |$)|.{10000})")  # a tagger's memory grows with a Doc's length
_SURROGATE = re.compile("[\ud800-\udfff]")


class TokenizedBatch(NamedTuple):
    """A shard whose ids index its own `strings`, and whose sentence and text indices start at 0."""

    shard: np.ndarray
    strings: list[str]
    text_count: int


@cache
def load_cached_model(model: str, factories: frozenset[str] = TAGGER_FACTORIES) -> Language:
    """Load `model` once per process, and enable only the components of `factories`."""
    nlp = load_model(model)
    nlp.select_pipes(enable=[name for name in nlp.pipe_names if nlp.pipe_factories[name] in factories])
    return nlp


def batch_texts(texts: Iterable[str]) -> Iterator[list[str]]:
    """Group whole `texts` into batches of about `CHARACTERS_PER_SHARD` characters."""
    if isinstance(texts, str):
        raise AffectError("texts must be an iterable of strings, not one string.")
    return split_into_chunks(texts, CHARACTERS_PER_SHARD, _count_characters)


def _count_characters(text: str) -> int:
    if not isinstance(text, str):
        raise AffectError(f"Each text must be a string, not {type(text).__name__}.")
    return len(text) + 1


def tokenize_batch(texts: list[str], model: str) -> TokenizedBatch:
    """Tokenise `texts` with `model`, and tag them if it has a tagger."""
    nlp, sentencizer = load_cached_model(model), Sentencizer()
    segments_by_text = [list(_split_segments(text)) for text in texts]
    docs = nlp.pipe((segment for segments in segments_by_text for segment in segments), batch_size=32)
    arrays = [sentencizer(doc).to_array(_TOKEN_ATTRIBUTES) for doc in docs]
    rows = np.concatenate([np.zeros((0, len(_TOKEN_ATTRIBUTES)), np.uint64), *arrays])
    lower, orth, pos, has_space, sentence_start = rows.T
    hashes, ids = np.unique(np.concatenate([lower, orth]), return_inverse=True)
    text_indices = np.repeat(range(len(texts)), [len(segments) for segments in segments_by_text])
    shard = np.zeros(len(rows), TOKEN_DTYPE)
    shard["word_id"], shard["orth_id"] = np.split(ids, 2)
    shard["pos"], shard["has_space"] = pos, has_space
    shard["sentence_index"] = np.cumsum(sentence_start == 1) - 1
    shard["text_index"] = np.repeat(text_indices, [len(array) for array in arrays])
    return TokenizedBatch(shard, [nlp.vocab.strings[key] for key in hashes.tolist()], len(texts))


def _split_segments(text: str) -> Iterator[str]:
    """Split `text` into paragraphs of bounded length. Collapse whitespace, so that no token is whitespace."""
    for paragraph in _BLANK_LINE.split(_LINE_BREAK_TAG.sub("\n", _SURROGATE.sub(" ", text))):
        yield from _SEGMENT.findall(" ".join(paragraph.split()))


def find_index_pairs(group_ids: np.ndarray, distance: int) -> tuple[np.ndarray, np.ndarray]:
    """Return the left and right indices of all token pairs that are `distance` apart and share a group id."""
    left = np.flatnonzero(group_ids[: max(len(group_ids) - distance, 0)] == group_ids[distance:])
    return left, left + distance


def compute_prefix_sums(values: np.ndarray) -> np.ndarray:
    """Return `sums` such that `sums[end] - sums[start]` is the sum of `values[start:end]`."""
    return np.pad(np.cumsum(values), (1, 0))
