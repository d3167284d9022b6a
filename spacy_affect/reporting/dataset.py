"""The scores of every row of a report, in compact columns."""

from array import array
from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ..lexicon.entry import EMOTIONS
from ..tables import Row
from ..themes.index import MentionIndex
from .aspects import AspectTally
from .intervals import Proportion
from .summaries import DocumentSummary, SkipReason

LABELS = ("negative", "neutral", "positive")
MIN_RELIABLE_COUNT = 30  # of texts; a smaller set is marked as such

type RowMask = NDArray[np.bool_]

_EMOTION_NAMES = (*EMOTIONS, None)
_LABEL_CODES = {label: code for code, label in enumerate(LABELS)}
_EMOTION_CODES = {emotion: code for code, emotion in enumerate(_EMOTION_NAMES)}
_RECORD = np.dtype([(name, np.int64) for name in ("label", "emotion", "text_hash", "source", "line")])


@dataclass(frozen=True)
class Totals:
    """The count, mean valence, labels and strongest emotions of a set of texts."""

    name: str
    text_count: int
    mean: float
    label_counts: dict[str, int]
    emotion_counts: dict[str | None, int]

    @property
    def negative(self) -> Proportion:
        """The proportion of negative texts."""
        return Proportion(self.label_counts["negative"], self.text_count)

    @property
    def is_small(self) -> bool:
        """Whether there are fewer than `MIN_RELIABLE_COUNT` texts."""
        return self.text_count < MIN_RELIABLE_COUNT

    @property
    def top_emotion(self) -> str | None:
        """The emotion that is strongest in the most texts."""
        emotion = max(EMOTIONS, key=self.emotion_counts.__getitem__)
        return emotion if self.emotion_counts[emotion] else None

    def get_share(self, label: str) -> float:
        """Return the proportion of texts with `label`."""
        return self.label_counts[label] / self.text_count


@dataclass(slots=True)
class TermTotal:
    """A term's contributions of one sign, with its shortest `phrase`."""

    phrase: str
    use_count: int = 0
    total: float = 0.0


@dataclass(frozen=True)
class Duplicate:
    """A text that occurs `count` times, first at `row`."""

    row: int
    count: int


class Dataset:
    """Collects the scored rows, which it numbers from 0. Read its columns only after the last `add_row`."""

    def __init__(self, index: MentionIndex) -> None:
        self.index = index
        self.skipped_counts = Counter[SkipReason]()
        self.mixed_count = 0
        self.aspects = AspectTally(examples=1)
        self._terms: dict[tuple[str, bool], TermTotal] = {}  # by term and sign, so at most twice the lexicon
        self._valences = array("d")
        self._values = array("q")
        self._source_ids: dict[str, int] = {}

    def add_row(self, row: Row, text: str, summary: DocumentSummary) -> None:
        """Append a scored row."""
        self.index.add_row(text, summary.mentions)
        self.mixed_count += summary.is_mixed
        if summary.aspect_mentions:
            self.aspects.add_text(summary.aspect_mentions)
        self._valences.append(summary.valence)
        source_id = self._source_ids.setdefault(row.source, len(self._source_ids))
        text_hash = hash("".join(text.casefold().split()))
        self._values.extend(
            (_LABEL_CODES[summary.label], _EMOTION_CODES[summary.emotion], text_hash, source_id, row.line)
        )
        for term, phrase, contribution in summary.terms:
            key = term, contribution > 0
            total = self._terms.get(key) or self._terms.setdefault(key, TermTotal(phrase))
            if len(phrase) < len(total.phrase):
                total.phrase = phrase
            total.use_count += 1
            total.total += contribution

    @cached_property
    def valences(self) -> NDArray[np.float64]:
        """Each row's valence."""
        return np.frombuffer(self._valences)

    @cached_property
    def _records(self) -> NDArray[np.void]:
        return np.frombuffer(self._values, _RECORD)

    @cached_property
    def is_negative(self) -> RowMask:
        """Whether each row's label is negative."""
        return np.equal(self._records["label"], _LABEL_CODES["negative"])

    def compute_totals(self, name: str = "", mask: RowMask | None = None) -> Totals:
        """Return the totals of the rows in `mask`, or of all rows."""
        rows = slice(None) if mask is None else np.flatnonzero(mask)
        valences = self.valences[rows]
        label_counts = np.bincount(self._records["label"][rows], minlength=len(LABELS)).tolist()
        emotion_counts = np.bincount(self._records["emotion"][rows], minlength=len(_EMOTION_NAMES)).tolist()
        return Totals(
            name,
            len(valences),
            float(valences.mean()) if len(valences) else 0.0,
            dict(zip(LABELS, label_counts, strict=True)),
            dict(zip(_EMOTION_NAMES, emotion_counts, strict=True)),
        )

    def list_terms(self, label: str) -> list[TermTotal]:
        """Return the terms that contributed with the sign of `label`, the largest sum first."""
        terms = (total for (_, is_positive), total in self._terms.items() if is_positive == (label == "positive"))
        return sorted(terms, key=lambda term: -abs(term.total))

    def find_extreme_rows(self, label: str, count: int) -> list[int]:
        """Return the `count` rows with `label` and the largest absolute valence, without duplicates."""
        rows = np.flatnonzero(self._copy_counts)
        rows = rows[self._records["label"][rows] == _LABEL_CODES[label]]
        return [int(row) for row in rows[np.argsort(-np.abs(self.valences[rows]), kind="stable")[:count]]]

    @cached_property
    def _copy_counts(self) -> NDArray[np.intp]:
        """For the first row with each text, the number of rows with that text. For the other rows, 0."""
        _, first_rows, counts = np.unique(self._records["text_hash"], return_index=True, return_counts=True)
        copy_counts = np.zeros(len(self.valences), np.intp)
        copy_counts[first_rows] = counts
        return copy_counts

    @property
    def duplicate_count(self) -> int:
        """The number of rows whose text equals that of an earlier row, apart from case and whitespace."""
        return int(np.sum(self._copy_counts == 0))

    def get_copy_count(self, row: int) -> int:
        """Return how many rows have the text that first occurs at `row`."""
        return int(self._copy_counts[row])

    def list_duplicates(self, count: int) -> list[Duplicate]:
        """Return up to `count` of the most repeated texts."""
        rows = np.argsort(-self._copy_counts, kind="stable")[:count].tolist()
        return [Duplicate(row, copy_count) for row in rows if (copy_count := self.get_copy_count(row)) > 1]

    def format_location(self, row: int) -> str:
        """Return the file name and line of `row`."""
        record = self._records[row]
        return f"{Path(list(self._source_ids)[record['source']]).name}, line {record['line']}"
