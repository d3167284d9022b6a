"""Scores one text as a Doc that the caller may keep."""

import threading
from functools import cache

from spacy.language import Language
from spacy.tokenizer import Tokenizer
from spacy.tokens import Doc
from spacy.vocab import create_vocab

from ..annotations.scores import read_scores
from ..errors import AffectError
from ..tables.table import replace_surrogates
from ..tokenizer import copy_tokenizer
from .arguments import resolve_pipeline
from .routing import load_routed_pipeline
from .scorer import Scorer

MAX_VOCABULARY_STRINGS = 50_000


class PrivateVocabPipeline:
    """Runs a shared blank pipeline on Docs with a private vocabulary, in bounded memory. It is thread-safe.

    A memory zone would invalidate the Docs. Instead a full vocabulary is replaced, and is freed with its last Doc.
    """

    def __init__(self, nlp: Language) -> None:
        self._nlp = nlp
        self._tokenizer = self._create_tokenizer()
        self._lock = threading.Lock()

    def __call__(self, text: str) -> Doc:
        with self._lock:
            if len(self._tokenizer.vocab.strings) > MAX_VOCABULARY_STRINGS:
                self._tokenizer = self._create_tokenizer()
            return self._nlp(self._tokenizer(text))

    def _create_tokenizer(self) -> Tokenizer:
        return copy_tokenizer(self._nlp.tokenizer, create_vocab(self._nlp.lang, self._nlp.Defaults))  # type: ignore[arg-type]


_get_private_pipeline = cache(PrivateVocabPipeline)


def score_as_doc(text: str, nlp: Language | None, *, language: str, default_language: str, check_language: bool) -> Doc:
    """Return the Doc of `text`, scored as by `score_texts`. Only the caller's own `nlp` gains vocabulary."""
    scorer = Scorer(
        resolve_pipeline(nlp, language=language, default_language=default_language, check_language=check_language)
    )
    if len(text) > scorer.nlp.max_length:
        raise AffectError(f"The text is over the limit of max_length={scorer.nlp.max_length:,} characters.")
    text = replace_surrogates(text)
    doc = (nlp or _get_private_pipeline(scorer.nlp))(text)
    detected_language = read_scores(doc).analysis.foreign_language
    if detected_language in scorer.languages:
        return _get_private_pipeline(load_routed_pipeline(detected_language))(text)
    return doc
