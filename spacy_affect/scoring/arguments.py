"""Validates the arguments that the functions over many texts share."""

from collections.abc import Iterable, Mapping
from functools import cache

from spacy.language import Language
from spacy.tokens import Doc, Span

from ..components.aggregator import EmotionAggregator
from ..errors import AffectError
from ..lang import AUTO_LANGUAGE, DEFAULT_LANGUAGE
from ..pipelines import DEFAULT_PRESET, LanguageSource, LexiconSource, get_component, resolve_language
from .routing import load_scoring_pipeline


def check_texts(texts: object) -> None:
    """Refuse a text, a dict or a whole data frame, whose iteration would not give texts."""
    is_single = isinstance(texts, str | bytes | Mapping | Doc | Span)
    is_frame = len(getattr(texts, "shape", ())) > 1 or hasattr(type(texts), "columns")
    if is_single or is_frame or not isinstance(texts, Iterable):
        raise AffectError(f"Give a list of texts or one column, such as frame['text'], not a {type(texts).__name__}.")


def resolve_pipeline(
    nlp: Language | None,
    preset: str = DEFAULT_PRESET,
    lexicon: LexiconSource = None,
    *,
    language: LanguageSource = AUTO_LANGUAGE,
    default_language: str = DEFAULT_LANGUAGE,
    check_language: bool = True,
) -> Language:
    """Return `nlp`, or else the pipeline for a `Scorer` that the arguments of `load_scoring_pipeline` describe."""
    language = resolve_language(language)
    if nlp is None:
        if lexicon is None:
            return _load_shared_pipeline(None, preset, None, language, default_language, check_language)
        return load_scoring_pipeline(None, preset, lexicon, language, default_language, check_language)
    if not isinstance(nlp, Language):
        raise AffectError(f"nlp must be a spaCy pipeline, such as load_pipeline() returns, not {nlp!r:.80}.")
    if preset != DEFAULT_PRESET or lexicon is not None:
        raise AffectError("Give either nlp, or a preset and lexicon. To set them on a pipeline, use add_pipes().")
    if language not in (AUTO_LANGUAGE, nlp.lang) or default_language not in (DEFAULT_LANGUAGE, nlp.lang):
        raise AffectError(f"nlp scores the language {nlp.lang!r}. Give either nlp, or language and default_language.")
    if not check_language:
        raise AffectError(
            'With nlp, set check_language on the pipeline: config={"lexicon_annotator": {"check_language": False}}.'
        )
    get_component(nlp, EmotionAggregator)
    return nlp


_load_shared_pipeline = cache(load_scoring_pipeline)
