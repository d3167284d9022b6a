"""Registers the `affect_` extensions: stateless views of the stored analysis, which also accept assigned values."""

from collections.abc import Callable
from functools import partial

from spacy.tokens import Doc, Span, Token

from ..annotations import storage
from ..annotations.scores import read_scores
from ..annotations.storage import PREFIX, UNASSIGNED, DocLike, read_assigned_value
from ..engine.aggregation import score_text
from ..engine.scope import is_in_scope, is_negated
from ..lang import UNKNOWN_LANGUAGE, get_language_data
from .derivations import find_span_derivation, list_doc_derivations
from .evidence import read_evidence
from .opinions import compute_targeted_label, compute_targeted_valence, read_opinions, read_targeted_evidence

SCORE_NAMES = (
    "valence",
    "label",
    "grade",
    "positive",
    "negative",
    "mixed",
    "emotions",
    "emotion",
    "categories",
    "probabilities",
)


def register_extension(name: str, compute: Callable[..., object], *owners: type) -> None:
    """Register `affect_<name>` on `owners`. `compute` must be picklable, so that it reaches spawned processes."""
    _set_extension(PREFIX + name, partial(_get_value, PREFIX + name, compute), owners)


def _set_extension(name: str, getter: Callable[..., object], owners: tuple[type, ...]) -> None:
    for owner in owners:
        setter = partial(storage.write_assigned_value, name)
        owner.set_extension(name, getter=getter, setter=setter, force=True)  # type: ignore[attr-defined]


def _get_value(name: str, compute: Callable[[DocLike], object], target: DocLike) -> object:
    value = read_assigned_value(name, target)
    return compute(target) if value is UNASSIGNED else value


def _get_score(name: str, attribute: str, target: DocLike) -> object:
    value = read_assigned_value(name, target)
    return getattr(read_scores(target), attribute) if value is UNASSIGNED else value


def _get_doc_score(name: str, attribute: str, doc: Doc) -> object:
    analysis = storage.read_own_analysis(doc)
    if analysis is not None and (settings := analysis.settings) is not None:
        return getattr(score_text(analysis, settings), attribute)
    return _get_score(name, attribute, doc)


def _is_negated(token: Token) -> bool:
    analysis = storage.read_analysis(token.doc, token.i, token.i + 1)
    syntax = get_language_data(token.lang_ or UNKNOWN_LANGUAGE).syntax
    return is_negated(syntax, analysis, analysis.find_word_index(token.i), analysis.find_word_index(token.i + 1))


def _is_irrealis(token: Token) -> bool:
    analysis = storage.read_analysis(token.doc, token.i, token.i + 1)
    start, end = analysis.find_word_index(token.i), analysis.find_word_index(token.i + 1)
    return is_in_scope(analysis.irrealis_scopes, start, end)


def _has_language_mismatch(doc: Doc) -> bool:
    return len(doc) > 0 and bool(storage.read_analysis(doc, 0, len(doc)).foreign_language)


def _ignore_value(doc: Doc, value: object) -> None:
    """`Doc.from_json` assigns to the Doc extension too, but the value to keep is the Token extension's."""


for _name in SCORE_NAMES:
    _set_extension(PREFIX + _name, partial(_get_doc_score, PREFIX + _name, _name), (Doc,))
    _set_extension(PREFIX + _name, partial(_get_score, PREFIX + _name, _name), (Span, Token))
register_extension("evidence", read_evidence, Doc, Span, Token)
register_extension("language_mismatch", _has_language_mismatch, Doc)
register_extension("opinions", read_opinions, Doc, Span)
register_extension("targeted_valence", compute_targeted_valence, Span)
register_extension("targeted_label", compute_targeted_label, Span)
register_extension("targeted_evidence", read_targeted_evidence, Span)
register_extension("negated", _is_negated, Token)
register_extension("irrealis", _is_irrealis, Token)
register_extension("derivation", find_span_derivation, Span)
register_extension("derivations", list_doc_derivations, Doc)
# `Doc.to_json` reads the Doc extension of a name first, and then exports the stored values of the Token extension.
for _name in (storage.ANALYSIS_EXTENSION, storage.PARSE_EXTENSION):
    Token.set_extension(_name, default=None, force=True)
    Doc.set_extension(_name, getter=storage.encode_in_place, setter=_ignore_value, force=True)
