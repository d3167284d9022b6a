"""Stores an `Analysis`, attached parses and assigned values in `Doc.user_data`. No other module accesses them.

An analysis has the key of an extension on the first token, which spaCy moves with the text in `Span.as_doc` and
`Doc.from_docs`. It lists the tokens that it was made from, so a read detects that they have changed.
"""

from contextlib import suppress
from typing import NamedTuple

from spacy.attrs import ORTH
from spacy.tokens import Doc, Span, Token

from ..engine.model import Analysis
from ..errors import AffectError
from ..grammar.ccg import Derivation, format_auto, parse_auto
from ..grammar.ccg.alignment import align_derivation
from .migrations import migrate_record
from .realignment import RERUN_HINT, Part, realign_analysis
from .serialization import FORMAT_VERSION, StoredAnalysis, decode_analysis, encode_analysis

type DocLike = Doc | Span | Token

PREFIX = "affect_"
ANALYSIS_EXTENSION = "affect_record"
PARSE_EXTENSION = "affect_parse"
PARSE_VERSION = 1
UNASSIGNED = object()

_ANALYSIS_KEY = ("._.", ANALYSIS_EXTENSION, 0, None)


class ExtensionKey(NamedTuple):
    """spaCy's key for an extension's value. It is stored as a plain tuple, which msgpack requires."""

    marker: str
    name: str
    start: int
    end: int | None


class StoredParse(NamedTuple):
    version: int
    character_count: int
    auto: str


def write_analysis(doc: Doc, analysis: Analysis) -> None:
    """Replace all earlier results and assigned values with `analysis`."""
    if doc.user_data:
        for key in _find_keys(doc, PREFIX):
            if key.name != PARSE_EXTENSION:
                del doc.user_data[key]
    doc.user_data[_ANALYSIS_KEY] = analysis


def read_for_stage(doc: Doc, component_name: str) -> Analysis | None:
    """Return the analysis, for a component after the annotator to add its stage. An empty `doc` has none."""
    analysis = doc.user_data.get(_ANALYSIS_KEY)
    if type(analysis) is Analysis and len(analysis.token_ids) == len(doc):
        return analysis
    if not len(doc):
        return None
    if not _find_keys(doc, ANALYSIS_EXTENSION):
        raise AffectError(f"{component_name} needs lexicon_annotator to run first. Add that before it in the pipeline.")
    return read_analysis(doc, 0, len(doc))


def read_analysis(doc: Doc, start: int, end: int) -> Analysis:
    """Return the analysis, verified for a range of tokens. It is decoded or realigned once if necessary."""
    analysis = doc.user_data.get(_ANALYSIS_KEY)
    if type(analysis) is Analysis and _is_aligned(analysis, doc, start, end):
        return analysis
    keys = sorted(_find_keys(doc, ANALYSIS_EXTENSION), key=lambda key: key.start)
    if not keys:
        raise AffectError(f"This Doc has no affect annotations. {RERUN_HINT} A DocBin needs store_user_data=True.")
    parts = [Part(key.start, _decode_analysis(doc.user_data[key])) for key in keys]
    is_unchanged = keys == [_ANALYSIS_KEY] and _is_aligned(parts[0].analysis, doc, 0, len(doc))
    analysis = parts[0].analysis if is_unchanged else realign_analysis(doc, parts)
    doc.user_data[_ANALYSIS_KEY] = analysis
    for key in keys:
        if key != _ANALYSIS_KEY:
            doc.user_data.pop(key, None)
    return analysis


def read_own_analysis(doc: Doc) -> Analysis | None:
    """Return the analysis if it was made from the object `doc` and nothing else is stored. It needs no verification."""
    user_data = doc.user_data
    analysis = user_data.get(_ANALYSIS_KEY) if len(user_data) == 1 else None
    return analysis if type(analysis) is Analysis and analysis.is_made_from(doc, len(doc)) else None


def encode_in_place(doc: Doc) -> None:
    """Replace each analysis with plain values, which `Doc.to_json` requires. The next read decodes them."""
    for key in _find_keys(doc, ANALYSIS_EXTENSION):
        if isinstance(analysis := doc.user_data[key], Analysis):
            doc.user_data[key] = encode_analysis(analysis)


def write_assigned_value(name: str, target: DocLike, value: object) -> None:
    """Store a value that a user assigns to an extension, such as a gold label, until the pipeline runs again."""
    target.doc.user_data[_build_key(name, target)] = value


def read_assigned_value(name: str, target: DocLike) -> object:
    """Return the value assigned to an extension, or `UNASSIGNED`."""
    user_data = target.doc.user_data
    if len(user_data) == 1 and _ANALYSIS_KEY in user_data:
        return UNASSIGNED
    return user_data.get(_build_key(name, target), UNASSIGNED)


def write_parses(doc: Doc, trees: list[Derivation]) -> None:
    """Store aligned `trees` in place of any that they overlap, and delete the analysis made without them."""
    spans = [doc[tree.start : tree.end] for tree in trees]
    for key in _find_keys(doc, PARSE_EXTENSION):
        if spans[0].start_char - StoredParse(*doc.user_data[key]).character_count < key.start < spans[-1].end_char:
            del doc.user_data[key]
    for key in _find_keys(doc, ANALYSIS_EXTENSION):
        del doc.user_data[key]
    for tree, span in zip(trees, spans, strict=True):
        parse = StoredParse(PARSE_VERSION, span.end_char - span.start_char, format_auto(tree))
        doc.user_data[_build_key(PARSE_EXTENSION, span[0])] = tuple(parse)


def read_parses(doc: Doc, offset: int | None = None) -> list[Derivation]:
    """Return the attached derivations: all, or the one over the character `offset`. A slice loses those it cuts."""
    trees: list[Derivation] = []
    if len(doc.user_data) == (_ANALYSIS_KEY in doc.user_data):
        return trees
    exact_key = ExtensionKey("._.", PARSE_EXTENSION, offset or 0, None)
    for key in [exact_key] if offset is not None and exact_key in doc.user_data else _find_keys(doc, PARSE_EXTENSION):
        if doc.user_data[key][0] != PARSE_VERSION:
            raise AffectError("This Doc's attached parse has a newer format. Upgrade spacy-affect.")
        parse = StoredParse(*doc.user_data[key])
        is_selected = key.start >= 0 and (offset is None or key.start <= offset < key.start + parse.character_count)
        if is_selected and (first := doc.char_span(key.start, key.start + 1, alignment_mode="expand")):
            (tree,) = parse_auto(parse.auto)
            with suppress(AffectError):
                align_derivation(tree, doc, first.start)
                trees.append(tree)
    return trees


def _is_aligned(analysis: Analysis, doc: Doc, start: int, end: int) -> bool:
    token_ids = analysis.token_ids
    if len(token_ids) != len(doc):
        return False
    if end - start == len(token_ids):
        return doc.to_array(ORTH).tolist() == token_ids
    offsets = analysis.token_offsets
    return all(token.orth == token_ids[token.i] and token.idx == offsets[token.i] for token in doc[start:end])


def _decode_analysis(stored: Analysis | StoredAnalysis | list) -> Analysis:
    if isinstance(stored, Analysis):
        return stored
    if isinstance(stored, list | tuple) and stored[0] == 1:
        stored = migrate_record(stored)
    if not isinstance(stored, dict) or stored["version"] != FORMAT_VERSION:
        raise AffectError(f"This Doc's affect annotations have a newer format. Upgrade spacy-affect. {RERUN_HINT}")
    return decode_analysis(stored)


def _build_key(name: str, target: DocLike) -> tuple[str, str, int | None, int | None]:
    if isinstance(target, Span):
        return "._.", name, target.start_char, target.end_char
    return "._.", name, target.idx if isinstance(target, Token) else None, None


def _find_keys(doc: Doc, prefix: str) -> list[ExtensionKey]:
    keys = (ExtensionKey(*key) for key in doc.user_data if type(key) is tuple and len(key) == 4 and key[0] == "._.")
    return [key for key in keys if key.name.startswith(prefix)]
