"""Xtract's third stage: the dependency relation that consistently links a pair's words."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

import numpy as np
from spacy.language import Language
from spacy.tokens import Doc, Token

from ...errors import AffectError
from ...parallel import split_into_chunks
from ..corpus.counting import Corpus
from ..corpus.shards import TAGGER_FACTORIES, load_cached_model
from .pairs import PairTable

MAX_PARSED_TOKENS = 40  # a longer sentence is truncated to this many tokens around the pair
SENTENCES_PER_CHUNK = 1000


class _PairOccurrence(NamedTuple):
    pair_index: int
    first_token_index: int
    second_token_index: int


class _SampledSentence(NamedTuple):
    words: list[str]
    spaces: list[bool]
    occurrences: list[_PairOccurrence]


class _ParsedRelation(NamedTuple):
    pair_index: int
    label: str


def load_parser(model: str) -> Language:
    """Load `model` with its tagger and parser enabled. Raise an AffectError if it has no parser."""
    nlp = load_cached_model(model, TAGGER_FACTORIES | {"parser"})
    if "parser" not in (nlp.pipe_factories[name] for name in nlp.pipe_names):
        raise AffectError(f"Xtract's syntactic filter needs a parser, and {model} has none.")
    return nlp


def get_relation(first: Token, second: Token) -> str:
    """Return the dependency between two tokens, direct or through a preposition, or "". < or > marks the dependent."""
    for head, child, template in ((first, second, "{}>"), (second, first, "<{}")):
        if child.head == head:
            return template.format(child.dep_)
        if child.head.pos_ == "ADP" and child.head.head == head:
            return template.format(f"{child.head.dep_}+{child.dep_}")
    return ""


def find_dominant_relations(corpus: Corpus, pairs: PairTable, parses: int, share: float) -> list[str]:
    """Return, per pair, the relation in more than `share` of its first `parses` occurrences, or ""."""
    label_counts: list[Counter[str]] = [Counter() for _ in range(pairs.pair_count)]
    chunks = split_into_chunks(_sample_sentences(corpus, pairs, parses), SENTENCES_PER_CHUNK)
    for relations in corpus.map_chunks(partial(_parse_relations, model=corpus.model), chunks, "Xtract: parsing"):
        for relation in relations:
            label_counts[relation.pair_index][relation.label] += 1
    # `share` is at least 0.5, so at most one label exceeds it.
    return [next((label for label in counts if counts[label] > share * counts.total()), "") for counts in label_counts]


def _sample_sentences(corpus: Corpus, pairs: PairTable, parses: int) -> Iterator[_SampledSentence]:
    """Yield the sentences of each pair's first `parses` occurrences. Pairs in one sentence share a sample."""
    remaining = np.full(pairs.pair_count, parses)
    for shard in corpus:
        matches = pairs.find_matches(shard)
        is_needed = remaining[matches.pair_indices] > 0
        pair_indices, starts = matches.pair_indices[is_needed], matches.starts[is_needed]
        sentences = shard["sentence_index"]
        sentence_starts = np.searchsorted(sentences, sentences[starts])
        sentence_ends = np.searchsorted(sentences, sentences[starts], "right")
        centred_starts = np.minimum(starts - MAX_PARSED_TOKENS // 2, sentence_ends - MAX_PARSED_TOKENS)
        span_starts = np.maximum(sentence_starts, centred_starts)
        span_ends = np.minimum(sentence_ends, span_starts + MAX_PARSED_TOKENS)
        occurrences_by_span: dict[range, list[_PairOccurrence]] = {}
        rows = np.column_stack([pair_indices, starts - span_starts, span_starts, span_ends]).tolist()
        for pair_index, offset, span_start, span_end in rows:
            if remaining[pair_index]:
                remaining[pair_index] -= 1
                occurrence = _PairOccurrence(pair_index, offset, offset + int(pairs.distances[pair_index]))
                occurrences_by_span.setdefault(range(span_start, span_end), []).append(occurrence)
        for span, occurrences in occurrences_by_span.items():
            tokens = shard[span.start : span.stop]
            words = [corpus.strings[orth_id] for orth_id in tokens["orth_id"]]
            yield _SampledSentence(words, tokens["has_space"].tolist(), occurrences)


def _parse_relations(sentences: list[_SampledSentence], model: str) -> list[_ParsedRelation]:
    nlp = load_parser(model)
    docs = nlp.pipe((Doc(nlp.vocab, sentence.words, sentence.spaces) for sentence in sentences), batch_size=128)
    return [
        _ParsedRelation(pair.pair_index, get_relation(doc[pair.first_token_index], doc[pair.second_token_index]))
        for doc, sentence in zip(docs, sentences, strict=True)
        for pair in sentence.occurrences
    ]
