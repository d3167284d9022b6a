"""Adapts a Doc to the core: its tokens, and any tags, entities and parse."""

from sys import intern
from threading import local
from typing import NamedTuple

from spacy.attrs import DEP, ENT_IOB, HEAD, POS, SENT_START
from spacy.parts_of_speech import NAMES as POS_NAMES
from spacy.tokens import Doc

from ..annotations.scores import read_scores
from ..annotations.storage import read_analysis
from ..engine.model import AggregationSettings, Analysis
from ..lang import UNKNOWN_LANGUAGE
from .aspects import Aspects
from .core.model import get_opinion_model
from .core.structure import TextStructure, TokenRange
from .core.text_opinions import TextOpinions
from .core.tree import DependencyTree

# Universal Dependencies labels that differ from those of spaCy's English models.
RELATION_ALIASES = {
    "obj": "dobj",
    "iobj": "dative",
    "nsubj:pass": "nsubjpass",
    "aux:pass": "auxpass",
    "acl:relcl": "relcl",
    "nmod:poss": "poss",
}

_TAG_NAMES = {int(tag_id): intern(name) for tag_id, name in POS_NAMES.items()}
_COLUMNS = [POS, HEAD, DEP, SENT_START, ENT_IOB]
_BEGINS_ENTITY = 3


class CacheKey(NamedTuple):
    """What the opinions of a Doc depend on. The objects are compared by identity."""

    analysis: Analysis
    settings: AggregationSettings | None
    aspects: Aspects | None
    is_shifted: bool
    is_blocked: bool
    first_tag: int
    first_relation: int


class LastOpinions(local):
    """The opinions that a thread read last, so that reading each Span of a long Doc takes linear time in all."""

    key: CacheKey | None = None
    opinions: TextOpinions


_last = LastOpinions()


def read_doc_opinions(doc: Doc, aspects: Aspects | None = None) -> TextOpinions:
    """Return the opinions of a scored `doc`. `aspects` replaces the pipeline's list."""
    if not len(doc):
        return build_doc_opinions(doc, aspects)
    analysis, first = read_analysis(doc, 0, 1), doc[0]
    key = CacheKey(analysis, analysis.settings, aspects, analysis.is_shifted, analysis.is_blocked, first.pos, first.dep)
    if key != _last.key:
        _last.opinions, _last.key = build_doc_opinions(doc, aspects), key
    return _last.opinions


def build_doc_opinions(doc: Doc, aspects: Aspects | None = None) -> TextOpinions:
    """Like `read_doc_opinions`, without the cache."""
    scores, model = read_scores(doc), get_opinion_model(doc.lang_ or UNKNOWN_LANGUAGE)
    lexemes = model.vocabulary.get_lexemes_by_id(scores.analysis.token_ids, doc.vocab.strings)
    structure = TextStructure(lexemes, scores.analysis.token_offsets)
    if lexemes and ((first := doc[0]).pos or first.dep):
        _add_annotations(structure, doc, uses_parse=model.uses_parse and bool(first.dep))
    return TextOpinions(structure, scores, model, aspects)


def _add_annotations(structure: TextStructure, doc: Doc, *, uses_parse: bool) -> None:
    array = doc.to_array(_COLUMNS)
    tag_ids, head_offsets, _, start_flags, entity_flags = array.view("int64").T.tolist()
    tags = [_TAG_NAMES[tag_id] for tag_id in tag_ids] if tag_ids[0] else []
    if _BEGINS_ENTITY in entity_flags and tags:
        _add_entities(structure, doc, tags)
    if not uses_parse:
        structure.tags = tags
        return
    labels = [doc.vocab.strings[label_id] for label_id in array[:, _COLUMNS.index(DEP)].tolist()]
    heads = [index + offset for index, offset in enumerate(head_offsets)]
    structure.parse = DependencyTree(tags, heads, [intern(RELATION_ALIASES.get(label, label)) for label in labels])
    structure.set_sentences([index for index, flag in enumerate(start_flags) if flag == 1 or index == 0])


def _add_entities(structure: TextStructure, doc: Doc, tags: list[str]) -> None:
    """Add each entity from its first proper noun to its last, so without "the" or "'s"."""
    for entity in doc.ents:
        if indices := [index for index in range(entity.start, entity.end) if tags[index] == "PROPN"]:
            structure.entities.update(dict.fromkeys(indices, TokenRange(indices[0], indices[-1] + 1, indices[-1])))
