"""The work that is the same in one process, in several or on a cluster: a chunk of texts in, plain values out."""

import copy
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, fields
from functools import cached_property, partial
from itertools import pairwise

from spacy.language import Language
from spacy.pipeline import Lemmatizer
from spacy.tokens import Doc, DocBin

from ..annotations.scores import read_scores
from ..annotations.storage import read_analysis
from ..engine.aggregation import Scores, score_range
from ..engine.sentences import find_sentence_starts
from ..engine.text_engine import TextEngine
from ..engine.tokens import TokenSequence
from ..errors import AffectError
from ..lang import UNKNOWN_LANGUAGE, list_bundled_languages
from ..lexicon.entry import EMOTIONS
from ..opinions import Aspects, TextOpinions, read_doc_opinions, read_text_opinions
from ..parallel import split_into_chunks
from ..pipelines import get_annotator
from ..tables.table import Cell, format_cell, replace_surrogates
from .details import DETAIL_UNITS
from .routing import is_routing_pipeline, load_routed_pipeline, localize_aspects
from .text_path import build_text_engine

SCORE_TYPES = {
    "valence": "float64",
    "label": "string",
    "emotion": "string",
    **dict.fromkeys([*EMOTIONS, "confidence"], "float64"),
}
_DOCUMENT_TYPES = {**SCORE_TYPES, "language": "string"}
UNIT_TYPES = {
    "document": _DOCUMENT_TYPES,
    "sentence": {"sentence_number": "int64", "sentence": "string", **_DOCUMENT_TYPES},
    **{name: unit.types for name, unit in DETAIL_UNITS.items()},
}

CHUNK_TEXTS = 1000
CHUNK_CHARACTERS = 100_000
MAX_ADDED_WORDS = 50_000  # to the caller's vocabulary, by one scorer

type ScoreRow = Sequence[object]


class MismatchRows(list[ScoreRow]):
    """The empty scores of a text in a language that is not scored."""

    __slots__ = ()


@dataclass(slots=True)
class ScoredText:
    """A text's `scores`, with the code of the `language` that it was scored in and its `tokens`."""

    language: str
    tokens: TokenSequence
    scores: Scores


@dataclass(frozen=True)
class DocBinChunk:
    """A serialized DocBin, and the number of its Docs that are in a language that is not scored."""

    data: bytes
    mismatch_count: int


@dataclass(frozen=True)
class DictChunk:
    """A row for each text, and the number of texts that are in a language that is not scored."""

    rows: list[dict[str, object]]
    mismatch_count: int


def count_mismatches(results: Iterable[list[ScoreRow]]) -> int:
    """Return how many texts in `results`, from `Scorer.score_rows`, are in a language that is not scored."""
    return list(map(type, results)).count(MismatchRows)


def split_into_text_chunks[Item](items: Iterable[Item], get_length: Callable[[Item], int]) -> Iterator[list[Item]]:
    """Yield chunks of about equal work, whether the texts are tweets or books."""
    min_length = CHUNK_CHARACTERS / CHUNK_TEXTS
    return split_into_chunks(
        items, CHUNK_CHARACTERS, lambda item: size if (size := get_length(item)) > min_length else min_length
    )


class DocProducer:
    """Runs a pipeline in bounded memory.

    A memory zone would corrupt the Docs that other code makes with the same vocabulary. So once `MAX_ADDED_WORDS`
    have been added, the texts go to a private copy of the pipeline, and only that copy gets memory zones.
    """

    def __init__(self, nlp: Language) -> None:
        self._nlp = nlp
        self._max_word_count = len(nlp.vocab) + MAX_ADDED_WORDS
        self._is_private = False
        self._lock = threading.Lock()

    @contextmanager
    def open_pipeline(self) -> Iterator[Language]:
        """Yield the pipeline, whose Docs are valid only inside the block."""
        with self._lock:
            if not self._is_private and len(self._nlp.vocab) >= self._max_word_count:
                self._nlp, self._is_private = _copy_pipeline(self._nlp), True
            if not self._is_private:
                yield self._nlp
                return
            with self._nlp.memory_zone():
                yield self._nlp
            for _, component in self._nlp.pipeline:
                if isinstance(component, Lemmatizer):
                    component.cache.clear()


@dataclass(frozen=True)
class Scorer:
    """Scores texts `by` document or sentence, each in its own language if `nlp` was resolved from `language="auto"`.

    A text gets empty scores if it is blank, over `nlp.max_length` or in a language that is not scored.
    """

    nlp: Language
    by: str = "document"
    aspects: Aspects | None = None  # replaces the pipeline's list in opinion and mention rows

    def __post_init__(self) -> None:
        if self.by not in UNIT_TYPES:
            raise AffectError(f"Cannot score by {self.by!r}. Use {' or '.join(UNIT_TYPES)}.")

    def __getstate__(self) -> dict[str, object]:
        return {field.name: getattr(self, field.name) for field in fields(self)}

    @property
    def types(self) -> dict[str, str]:
        """The score columns and their Arrow types."""
        return UNIT_TYPES[self.by]

    @cached_property
    def text_engine(self) -> TextEngine | None:
        """The engine that scores strings in the language of `nlp`, or None if the pipeline needs Docs."""
        return build_text_engine(self.nlp)

    @cached_property
    def _doc_producer(self) -> DocProducer:
        return DocProducer(self.nlp)

    @cached_property
    def language(self) -> str:
        """The code of the language of `nlp`."""
        return self.nlp.lang or UNKNOWN_LANGUAGE

    @cached_property
    def languages(self) -> tuple[str, ...]:
        """The codes of all languages that are scored."""
        return list_bundled_languages() if is_routing_pipeline(self.nlp) else (self.language,)

    @cached_property
    def _empty_rows(self) -> list[ScoreRow]:
        return [] if self.by in DETAIL_UNITS else [(None,) * len(self.types)]

    @cached_property
    def _routed_scorers(self) -> dict[str, Scorer]:
        return {}

    def _get_routed_scorer(self, language: str) -> Scorer | None:
        """Return the scorer of another `language`, which is loaded on first use, or None if it is not scored."""
        if language not in self._routed_scorers and language in self.languages:
            aspects = localize_aspects(self.aspects, language)
            self._routed_scorers[language] = Scorer(load_routed_pipeline(language), self.by, aspects)
        return self._routed_scorers.get(language)

    def format_mismatch_message(self, text_count: int) -> str:
        """Return the message that `text_count` texts are in a language that is not scored."""
        subject = "1 text has" if text_count == 1 else f"{text_count:,} texts have"
        expected = self.language if len(self.languages) == 1 else f"one of {', '.join(self.languages)}"
        return (
            f"{subject} no scores, as the language is not {expected}. "
            "To score every text, set check_language=False (--no-check-language)."
        )

    def get_length_error(self, text: str) -> str | None:
        """Return why `text` is too long to score, or None."""
        if len(text) <= self.nlp.max_length:
            return None
        return f"not scored, as its {len(text):,} characters are over the limit of {self.nlp.max_length:,}."

    def analyze_texts(self, texts: Sequence[str]) -> list[ScoredText | None]:
        """Return the language, tokens and scores of each of `texts`, or None for one that is blank or too long.

        A text in a language that is not scored has no matches, and has `scores.analysis.foreign_language` set.
        """
        if engine := self.text_engine:
            return [self._analyze_text(engine, text) if text else None for text in self.prepare_texts(texts)]
        with self.open_docs(texts) as docs:
            return [self._analyze_doc(doc) if len(doc) else None for doc in docs]

    def _analyze_text(self, engine: TextEngine, text: str) -> ScoredText:
        tokens = engine.tokenizer.tokenize(text)
        scores = engine.score_tokens(tokens)
        language = scores.analysis.foreign_language
        if language and (scorer := self._get_routed_scorer(language)) and (result := scorer.analyze_texts([text])[0]):
            return result
        return ScoredText(self.language, tokens, scores)

    def _analyze_doc(self, doc: Doc) -> ScoredText:
        scorer = self._routed_scorers.get(doc.lang_, self)
        tokens = get_annotator(scorer.nlp).read_tokens(doc)
        tokens.annotations = None  # they refer to the Doc, which the result outlives
        return ScoredText(scorer.language, tokens, read_scores(doc))

    def score_rows(self, texts: Sequence[str]) -> list[list[ScoreRow]]:
        """Return the rows of values for each of `texts`. Only with one of `DETAIL_UNITS` can a text have none."""
        empty = self._empty_rows
        if engine := self.text_engine:
            texts = self.prepare_texts(texts)
            results = engine.score_rows(texts, self.language, None) if self.by == "document" else [None] * len(texts)
            return [rows or self._score_text(engine, text) for text, rows in zip(texts, results, strict=True)]  # type: ignore[misc]
        with self._doc_producer.open_pipeline() as nlp:
            texts = self.prepare_texts(texts)
            return [
                self._build_rows(text, read_scores(doc), doc) if text else empty
                for text, doc in zip(texts, nlp.pipe(texts), strict=True)
            ]

    def score_documents(self, texts: Sequence[str]) -> DictChunk:
        """Return what `score_rows` does by document, with each row as a dict."""
        columns = list(self.types)
        if engine := self.text_engine:
            texts = self.prepare_texts(texts)
            rows: list = engine.score_rows(texts, self.language, columns)
            indices = [index for index, row in enumerate(rows) if row is None]
            results = [self._score_text(engine, texts[index]) for index in indices]
        else:
            rows, indices, results = [None] * len(texts), list(range(len(texts))), self.score_rows(texts)
        for index, (values,) in zip(indices, results, strict=True):
            rows[index] = dict(zip(columns, values, strict=True))
        return DictChunk(rows, count_mismatches(results))

    def build_doc_bin(self, items: Sequence[tuple[str, dict[str, Cell]]]) -> DocBinChunk:
        """Return a DocBin with a Doc for each text, which has the text's row in `user_data["row"]`."""
        mismatch_count = 0
        doc_bin = DocBin(store_user_data=True)
        with self.open_docs([text for text, _ in items]) as docs:
            for doc, (_, row) in zip(docs, items, strict=True):
                if self.by == "sentence" and len(doc) and not doc.has_annotation("SENT_START"):
                    starts = set(find_sentence_starts(read_scores(doc).analysis, doc.text))
                    for token in doc:
                        token.is_sent_start = token.i in starts
                doc.user_data["row"] = {replace_surrogates(name): _make_packable(cell) for name, cell in row.items()}
                doc.user_data["language"] = doc.lang_ if len(doc) and not doc._.affect_language_mismatch else None
                mismatch_count += doc._.affect_language_mismatch
                doc_bin.add(doc)
            return DocBinChunk(doc_bin.to_bytes(), mismatch_count)

    @contextmanager
    def open_docs(self, texts: Sequence[str]) -> Iterator[Iterator[Doc]]:
        """Yield the Docs of `texts`, each from the pipeline of its language. They are valid only inside the block."""
        with self._doc_producer.open_pipeline() as nlp, ExitStack() as stack:
            routed_pipelines: dict[str, Language] = {}

            def route_doc(doc: Doc) -> Doc:
                language = read_analysis(doc, 0, 0).foreign_language if len(doc) else ""
                if not (scorer := self._get_routed_scorer(language)):
                    return doc
                if language not in routed_pipelines:
                    routed_pipelines[language] = stack.enter_context(scorer._doc_producer.open_pipeline())
                return routed_pipelines[language](doc.text)

            docs = nlp.pipe(self.prepare_texts(texts))
            yield map(route_doc, docs) if len(self.languages) > 1 else docs

    def prepare_texts(self, texts: Sequence[str]) -> list[str]:
        """Return `texts` without lone surrogates, and with "" for each that is blank or too long."""
        max_length = self.nlp.max_length
        return [
            "" if len(text) > max_length or text.isspace() else text if text.isascii() else replace_surrogates(text)
            for text in texts
        ]

    def _score_text(self, engine: TextEngine, text: str) -> list[ScoreRow]:
        return self._build_rows(text, engine.score(text)) if text else self._empty_rows

    def _build_rows(self, text: str, scores: Scores, doc: Doc | None = None) -> list[ScoreRow]:
        if language := scores.analysis.foreign_language:
            scorer = self._get_routed_scorer(language)
            return scorer.score_rows([text])[0] if scorer else MismatchRows(self._empty_rows)
        if self.by == "document":
            row = scores.to_row()
            row.append(self.language)
            return [row]
        if unit := DETAIL_UNITS.get(self.by):
            return unit.build_rows(text, scores, partial(self._read_opinions, text, scores, doc))
        starts = [sentence.start for sentence in doc.sents] if doc and doc.has_annotation("SENT_START") else None
        return [[*row, self.language] for row in _score_sentences(text, scores, starts)]

    def _read_opinions(self, text: str, scores: Scores, doc: Doc | None) -> TextOpinions:
        if doc is not None:
            return read_doc_opinions(doc, self.aspects)
        assert self.text_engine is not None
        return read_text_opinions(self.text_engine.tokenizer.tokenize(text), scores, self.language, self.aspects)


def _copy_pipeline(nlp: Language) -> Language:
    """Return a deep copy with empty lemmatizer caches, as another thread may be adding to the originals."""
    empty_caches: dict[int, object] = {id(pipe.cache): {} for _, pipe in nlp.components if isinstance(pipe, Lemmatizer)}
    return copy.deepcopy(nlp, empty_caches)


def _score_sentences(text: str, scores: Scores, starts: list[int] | None = None) -> list[ScoreRow]:
    """Return a row for each sentence that is not blank. `starts` holds their first tokens, if they are known."""
    analysis = scores.analysis
    offsets = [*analysis.token_offsets, len(text)]
    rows: list[ScoreRow] = []
    for start, end in pairwise([*(starts or find_sentence_starts(analysis, text)), len(analysis.token_offsets)]):
        if sentence := text[offsets[start] : offsets[end]].strip():
            rows.append([len(rows) + 1, sentence, *score_range(analysis, scores.settings, start, end).to_row()])
    return rows


def _make_packable(cell: Cell) -> object:
    if cell is None or isinstance(cell, float) or (isinstance(cell, int) and cell.bit_length() < 64):
        return cell
    return replace_surrogates(format_cell(cell))
