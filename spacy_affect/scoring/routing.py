"""The pipelines for `language="auto"`: one that sees every text, and one for each other language that it detects."""

import sys
from functools import cache

from spacy.language import Language

from ..errors import AffectError
from ..lang import AUTO_LANGUAGE, DEFAULT_LANGUAGE, UNKNOWN_LANGUAGE, list_bundled_languages
from ..opinions.aspects import Aspects, read_stored_aspects
from ..pipelines import DEFAULT_PRESET, LanguageSource, LexiconSource, get_annotator, load_pipeline

_ROUTING_KEY = "affect_routes_languages"  # in `Language.meta`, so that it reaches workers with the pipeline


def load_scoring_pipeline(
    model: str | None,
    preset: str,
    lexicon: LexiconSource,
    language: LanguageSource,
    default_language: str,
    check_language: bool,
) -> Language:
    """Return a pipeline for a `Scorer`. `model`, `preset` and `lexicon` are those of `load_pipeline`.

    language: a code, the path of a language pack, or "auto" for each text's own language. With a model, preset
        or lexicon, or without `check_language`, "auto" means the model's language or else `default_language`.
    default_language: with "auto", the language of a text that is ambiguous.
    check_language: whether a text in another language than the pipeline's is left without scores.
    """
    is_auto = language == AUTO_LANGUAGE
    is_routing = is_auto and model is None and preset == DEFAULT_PRESET and lexicon is None and check_language
    if is_routing and default_language not in list_bundled_languages():
        codes = ", ".join(list_bundled_languages())
        raise AffectError(f"default_language must be one of {codes}, not {default_language!r}.")
    fallback = None if default_language == DEFAULT_LANGUAGE else default_language
    nlp = load_pipeline(model, preset, lexicon, language=fallback if is_auto else language)
    if not check_language:
        get_annotator(nlp).disable_language_check()
    if is_routing:
        nlp.meta[_ROUTING_KEY] = True
    return nlp


def is_routing_pipeline(nlp: Language) -> bool:
    """Return whether `nlp` passes a text in another bundled language to that language's pipeline."""
    return _ROUTING_KEY in nlp.meta


@cache
def load_routed_pipeline(language: str) -> Language:
    """Return the shared pipeline for texts whose language and length have been checked already."""
    nlp = load_pipeline(language=language, config={"lexicon_annotator": {"check_language": False}})
    nlp.max_length = sys.maxsize
    return nlp


def localize_aspects(aspects: Aspects | None, language: str) -> Aspects | None:
    """Return the terms of `aspects` indexed for `language`, whose inflections decide what they match."""
    return None if aspects is None else read_stored_aspects(aspects.stored, language or UNKNOWN_LANGUAGE)
