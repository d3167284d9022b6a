"""What a report needs of each text, as plain values that a worker can return."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from spacy.tokens import Doc

from ..opinions import Aspects, read_doc_opinions, read_text_opinions
from ..scoring.routing import localize_aspects
from ..scoring.scorer import ScoredText
from ..themes.discovery import MentionScorer
from ..themes.mentions import Mention
from .aspects import TextMentions, summarize_mentions
from .excerpts import format_phrase


class SkipReason(Enum):
    """Why a text has no scores. The value is shown in the report."""

    BLANK = "blank"
    TOO_LONG = "too long"
    LANGUAGE = "in another language"


class TermContribution(NamedTuple):
    """A match's share of its text's valence. `phrase` includes a cue that changed its sign."""

    term: str
    phrase: str
    contribution: float


class DocumentSummary(NamedTuple):
    """The scores of a text, and what they consist of."""

    valence: float
    label: str
    is_mixed: bool
    emotion: str | None
    terms: list[TermContribution]
    mentions: Sequence[Mention]
    aspect_mentions: TextMentions | None


@dataclass(frozen=True)
class DocumentAnalyzer(MentionScorer):
    """Summarizes texts, with their theme mentions if `finds_themes` and their aspect mentions if `finds_aspects`."""

    aspects: Aspects | None = None
    finds_themes: bool = False
    finds_aspects: bool = False

    def summarize_texts(self, texts: Sequence[str]) -> list[DocumentSummary | SkipReason]:
        """Return the summary of each of `texts`, or why it has none."""
        summaries: list[DocumentSummary | SkipReason] = []
        for text, prepared, (result, doc) in zip(
            texts, self.prepare_texts(texts), self._analyze_texts(texts), strict=True
        ):
            if result is None:
                summaries.append(SkipReason.TOO_LONG if text.strip() else SkipReason.BLANK)
            elif result.scores.analysis.foreign_language:
                summaries.append(SkipReason.LANGUAGE)
            else:
                summaries.append(self._summarize_text(prepared, result, doc))
        return summaries

    def _analyze_texts(self, texts: Sequence[str]) -> Iterator[tuple[ScoredText | None, Doc | None]]:
        """Yield the result for each text, with its Doc if the pipeline needs Docs."""
        if self.text_engine:
            yield from ((result, None) for result in self.analyze_texts(texts))
            return
        with self.open_docs(texts) as docs:
            yield from ((self._analyze_doc(doc) if len(doc) else None, doc) for doc in docs)

    def _summarize_text(self, text: str, result: ScoredText, doc: Doc | None) -> DocumentSummary:
        scores, terms = result.scores, []
        for match, contribution in zip(scores.matches, scores.contributions, strict=True):
            if contribution:
                phrase = format_phrase(text, scores.analysis, match)
                terms.append(TermContribution(match.entry.term, phrase, contribution))
        mentions = self.extract_mentions(text, result) if self.finds_themes else ()
        aspect_mentions = self._list_aspect_mentions(result, doc) if self.finds_aspects else None
        return DocumentSummary(
            scores.valence, scores.label, scores.mixed, scores.emotion, terms, mentions, aspect_mentions
        )

    def _list_aspect_mentions(self, result: ScoredText, doc: Doc | None) -> TextMentions:
        aspects = localize_aspects(self.aspects, result.language)
        if doc is None:
            opinions = read_text_opinions(result.tokens, result.scores, result.language, aspects)
        else:
            opinions = read_doc_opinions(doc, aspects)
        return summarize_mentions(opinions)
