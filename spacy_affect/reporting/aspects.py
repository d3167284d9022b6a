"""What people praise and complain about: a row for each aspect, with counts and examples."""

import warnings
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple, TypedDict

from spacy.language import Language
from spacy.tokens import Doc, Span

from ..annotations.scores import get_token_range
from ..errors import AffectError
from ..lang import AUTO_LANGUAGE, DEFAULT_LANGUAGE, UNKNOWN_LANGUAGE
from ..opinions import AspectMention, Aspects, TextOpinions, read_doc_opinions
from ..opinions.aspects import AspectTerms
from ..scoring.arguments import check_texts, resolve_pipeline
from ..scoring.routing import localize_aspects
from ..scoring.scorer import Scorer, split_into_text_chunks
from ..tables import format_cell

MAX_ASPECTS = 20_000  # past this, the less discussed half is dropped
MAX_PHRASES = 1_000_000  # past this, the rarer half is dropped
MAX_EXAMPLE_LENGTH = 300
CONTEXT_LENGTH = 80  # characters of a long sentence on each side of a mention and its matches
SIGNS = {"negative": -1, "neutral": 0, "positive": 1}


class AspectRow(TypedDict):
    """A row of the aspect table."""

    aspect: str
    mentions: int
    praise: int
    complaints: int
    praise_examples: list[str]
    complaint_examples: list[str]


COLUMNS = tuple(AspectRow.__annotations__)


class MentionSummary(NamedTuple):
    """What the table needs of a mention."""

    key: str
    name: str
    is_listed: bool
    sign: int
    strength: float
    example: str


class TextMentions(NamedTuple):
    """A text's `mentions`. Without a list of aspects, `phrase_keys` has every phrase that could be a target."""

    mentions: Sequence[MentionSummary] = ()
    phrase_keys: Sequence[str] = ()
    is_foreign: bool = False


def summarize_mentions(opinions: TextOpinions, start: int = 0, end: int | None = None) -> TextMentions:
    """Return the mentions in the tokens from `start` to `end`, as plain values that a worker can return."""
    summaries = []
    for mention in opinions.list_mentions(start, end):
        sign = SIGNS[mention.label]
        example = _format_example(opinions, mention) if sign else ""
        summaries.append(
            MentionSummary(mention.key, mention.name, mention.is_listed, sign, abs(mention.valence), example)
        )
    is_foreign = bool(opinions.scores.analysis.foreign_language)
    return TextMentions(summaries, opinions.list_phrase_keys(start, end), is_foreign)


def _format_example(opinions: TextOpinions, mention: AspectMention) -> str:
    """Return the sentence of `mention` and its matches, shortened round them."""
    ranges = mention.span, *mention.matches
    first, last = min(part.start for part in ranges), max(part.end for part in ranges)
    return opinions.structure.format_excerpt(first, last, CONTEXT_LENGTH, MAX_EXAMPLE_LENGTH)


@dataclass(slots=True)
class SignTally:
    """The mentions of one aspect with one sign: their `count`, and the strength of each kept example."""

    count: int = 0
    examples: dict[str, float] = field(default_factory=dict)

    def list_examples(self) -> list[str]:
        """Return the examples, the strongest first."""
        return sorted(self.examples, key=self.examples.__getitem__, reverse=True)


@dataclass(slots=True)
class AspectCounts:
    """The running counts of one aspect."""

    name: str
    is_listed: bool
    mention_count: int = 0
    praise: SignTally = field(default_factory=SignTally)
    complaints: SignTally = field(default_factory=SignTally)

    @property
    def opinion_count(self) -> int:
        """The number of mentions that are praise or a complaint."""
        return self.praise.count + self.complaints.count


class AspectTally:
    """Counts mentions in bounded memory, and keeps the strongest `examples` of each sign."""

    def __init__(self, examples: int = 3) -> None:
        if type(examples) is not int or examples < 0:
            raise AffectError(f"examples must be a whole number from 0 up, not {examples!r}.")
        self.foreign_count = 0
        self._max_examples = examples
        self._aspects: dict[str, AspectCounts] = {}
        self._phrase_counts: Counter[str] = Counter()

    def add_text(self, text: TextMentions) -> None:
        """Add the mentions of one text."""
        if text.is_foreign:
            self.foreign_count += 1
            return
        for mention in text.mentions:
            self._add_mention(mention)
        self._phrase_counts.update(text.phrase_keys)
        if len(self._aspects) > MAX_ASPECTS:
            self._aspects = dict(self._rank_aspects()[: MAX_ASPECTS // 2])
        if len(self._phrase_counts) > MAX_PHRASES:
            kept = dict(self._phrase_counts.most_common(MAX_PHRASES // 2))
            self._phrase_counts = Counter(kept | {key: self._phrase_counts[key] for key in self._aspects})

    def list_rows(self) -> list[AspectRow]:
        """Return the most discussed first. An aspect that is not in the user's list needs an opinion to get a row."""
        return [
            AspectRow(
                aspect=aspect.name,
                mentions=self._count_mentions(key),
                praise=aspect.praise.count,
                complaints=aspect.complaints.count,
                praise_examples=aspect.praise.list_examples(),
                complaint_examples=aspect.complaints.list_examples(),
            )
            for key, aspect in self._rank_aspects()
            if aspect.is_listed or aspect.opinion_count
        ]

    def _add_mention(self, mention: MentionSummary) -> None:
        if mention.key not in self._aspects:
            self._aspects[mention.key] = AspectCounts(mention.name, mention.is_listed)
        aspect = self._aspects[mention.key]
        aspect.name = min(aspect.name, mention.name, key=len)
        aspect.mention_count += 1
        if mention.sign:
            tally = aspect.praise if mention.sign > 0 else aspect.complaints
            tally.count += 1
            tally.examples[mention.example] = mention.strength
            if len(tally.examples) > self._max_examples:
                del tally.examples[min(reversed(tally.examples), key=tally.examples.__getitem__)]

    def _count_mentions(self, key: str) -> int:
        aspect = self._aspects[key]
        return aspect.mention_count if aspect.is_listed else max(aspect.mention_count, self._phrase_counts[key])

    def _rank_aspects(self) -> list[tuple[str, AspectCounts]]:
        return sorted(self._aspects.items(), key=lambda item: (-item[1].opinion_count, -self._count_mentions(item[0])))


@dataclass(frozen=True)
class AspectScorer(Scorer):
    """Finds mentions. `aspects` replaces the pipeline's list of aspects."""

    def summarize_texts(self, texts: Sequence[str]) -> list[TextMentions]:
        """Return the mentions of each of `texts`."""
        with self.open_docs(texts) as docs:
            return [
                summarize_mentions(read_doc_opinions(doc, localize_aspects(self.aspects, doc.lang_))) for doc in docs
            ]


def aspect_table(
    texts: Iterable[object],
    nlp: Language | None = None,
    *,
    aspects: AspectTerms | None = None,
    examples: int = 3,
    language: str = AUTO_LANGUAGE,
    default_language: str = DEFAULT_LANGUAGE,
    check_language: bool = True,
) -> list[AspectRow]:
    """Return a row for each aspect: its `mentions`, `praise` and `complaints`, and the strongest examples of both.

    texts: texts, or scored Docs or Spans. Blank ones, None and NaN are skipped.
    aspects: terms, or terms by name, instead of the pipeline's. With none, each target of an opinion gets a row.
    language, default_language, check_language: as for `score_texts`.
    """
    check_texts(texts)
    listed = None if aspects is None else Aspects(aspects, UNKNOWN_LANGUAGE)
    tally = AspectTally(examples)
    scorer: AspectScorer | None = None
    for is_scored, items in groupby(texts, lambda item: isinstance(item, Doc | Span)):
        if is_scored:
            for item in (item for item in items if isinstance(item, Doc | Span)):
                opinions = read_doc_opinions(item.doc, localize_aspects(listed, item.doc.lang_))
                tally.add_text(summarize_mentions(opinions, *get_token_range(item)))
            continue
        if scorer is None:
            nlp = resolve_pipeline(
                nlp, language=language, default_language=default_language, check_language=check_language
            )
            scorer = AspectScorer(nlp, aspects=listed)
        for chunk in split_into_text_chunks(_check_lengths(items, scorer), len):
            for text in scorer.summarize_texts(chunk):
                tally.add_text(text)
    if scorer and tally.foreign_count:
        warnings.warn(scorer.format_mismatch_message(tally.foreign_count), stacklevel=2)
    return tally.list_rows()


def _check_lengths(cells: Iterable[object], scorer: Scorer) -> Iterator[str]:
    for text in map(format_cell, cells):
        if error := scorer.get_length_error(text):
            raise AffectError(f"The text {text[:30]!r}... was {error}")
        yield text
