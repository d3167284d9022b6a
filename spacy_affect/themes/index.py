"""Stores the mentions of many texts as integer columns, and the texts themselves in a temporary file."""

from array import array
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from tempfile import SpooledTemporaryFile
from typing import IO

import numpy as np
from numpy.typing import NDArray

from .mentions import Mention, Term
from .vocabulary import Concept, Kind, get_theme_vocabulary

MAX_MEMORY_BYTES = 8_000_000  # of texts, before they move to a file
NO_CONCEPT = Concept(Kind.ENTRY, "")

type Indices = NDArray[np.intp]

_RECORD = np.dtype([(name, np.intc) for name in ("row", *Mention._fields)])


@dataclass(frozen=True)
class MentionTable:
    """The mentions in order of row. A record's `subject` and `predicate` index `terms`, where 0 means none.

    `subject_ids` and `predicate_ids` index `concepts` likewise.
    """

    records: NDArray[np.void]
    terms: list[Term]
    concepts: list[Concept]
    subject_ids: NDArray[np.intc]
    predicate_ids: NDArray[np.intc]

    def get_rows(self, indices: Indices) -> NDArray[np.intc]:
        """Return the distinct rows of the mentions at `indices`, in order."""
        return np.unique(self.records["row"][indices])


class MentionIndex:
    """Collects each row's text and mentions. Rows are numbered from 0 in the order of `add_row`."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file = file
        self._text_offsets = array("q", [0])
        self._values = array("i")
        self._term_ids: dict[Term, int] = {Term(NO_CONCEPT, ""): 0}

    @property
    def row_count(self) -> int:
        """The number of rows added."""
        return len(self._text_offsets) - 1

    def add_row(self, text: str, mentions: Iterable[Mention]) -> None:
        """Append a row."""
        row, term_ids = self.row_count, self._term_ids
        for sign, text_grade, offset, subject, predicate, is_noun, is_subject_first in mentions:
            subject_id = term_ids.setdefault(subject, len(term_ids)) if subject else 0
            predicate_id = term_ids.setdefault(predicate, len(term_ids)) if predicate else 0
            self._values.extend((row, sign, text_grade, offset, subject_id, predicate_id, is_noun, is_subject_first))
        byte_count = self._file.write(text.encode(errors="surrogatepass"))
        self._text_offsets.append(self._text_offsets[-1] + byte_count)

    def read_text(self, row: int) -> str:
        """Return the text of `row`."""
        start, end = self._text_offsets[row : row + 2]
        self._file.seek(start)
        data = self._file.read(end - start)
        self._file.seek(self._text_offsets[-1])
        return data.decode(errors="surrogatepass")

    def get_text_sizes(self) -> NDArray[np.int64]:
        """Return the number of bytes stored for each row."""
        return np.diff(self._text_offsets)

    def build_table(self) -> MentionTable:
        """Return a view of the mentions. No row can be added while it exists."""
        records = np.frombuffer(self._values, _RECORD)
        concept_ids: dict[Concept, int] = {}
        ids = np.array([concept_ids.setdefault(term.concept, len(concept_ids)) for term in self._term_ids], np.intc)
        _merge_narrow_subjects(ids, concept_ids, np.bincount(ids[records["subject"]], minlength=len(concept_ids)))
        return MentionTable(
            records, list(self._term_ids), list(concept_ids), ids[records["subject"]], ids[records["predicate"]]
        )


def _merge_narrow_subjects(ids: NDArray[np.intc], concept_ids: dict[Concept, int], counts: Indices) -> None:
    """In `ids`, replace each ambiguous subject with its broader subject if that has higher `counts`."""
    for concept, concept_id in concept_ids.items():
        if concept.kind is Kind.SUBJECT:
            name = get_theme_vocabulary(concept.language).broader_subjects.get(concept.key, concept.key)
            broader_id = concept_ids.get(concept._replace(key=name), concept_id)
            if counts[broader_id] > counts[concept_id]:
                ids[ids == concept_id] = broader_id


@contextmanager
def open_mention_index() -> Iterator[MentionIndex]:
    """Yield an empty index, whose temporary file is removed after the block."""
    with SpooledTemporaryFile(MAX_MEMORY_BYTES) as file:
        yield MentionIndex(file)
