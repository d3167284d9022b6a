"""A table with the score columns appended, computed a chunk at a time as it is read."""

import sys
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

lazy from tqdm import tqdm

from ..annotations.storage import PREFIX
from ..parallel import Run
from ..tables import Row, Table, format_cell, normalize_column_name
from ..tables.table import Cell, Record
from ..terminal import escape_control_characters
from .scorer import Scorer, count_mismatches, split_into_text_chunks

# A longer text is written only beside its first sentence, or the output would grow quadratically.
MAX_REPEATED_LENGTH = 10_000

type Chunk = list[tuple[str, Row]]


@dataclass(frozen=True)
class ScoredBatch:
    """Output rows, and the input record of each."""

    records: list[Record]
    rows: list[list[Cell]]


@dataclass
class ScoredTable:
    """It can be read once, by `iter_batches`, `iter_doc_bins` or `results`."""

    table: Table
    text_column: str
    scorer: Scorer
    run: Run
    progress: tqdm

    @cached_property
    def score_types(self) -> dict[str, str]:
        """The score columns and their Arrow types. A name that the input has, in any case, gets a prefix."""
        types = self.scorer.types
        return {make_unique_name(name, self.table.columns): arrow_type for name, arrow_type in types.items()}

    @property
    def columns(self) -> list[str]:
        """The input columns, then the score columns."""
        return [*self.table.columns, *self.score_types]

    @cached_property
    def text_index(self) -> int:
        """The index of `text_column` in `columns`."""
        return self.table.columns.index(self.text_column)

    def iter_batches(self) -> Iterator[ScoredBatch]:
        """Yield the output rows, with cells in the order of `columns`."""
        for default_name, name in zip(self.scorer.types, self.score_types, strict=True):
            if name != default_name:
                self._emit_warning(f"The input has a column {default_name!r}, which is kept. The score is in {name!r}.")
        mismatch_count = 0
        for records, results in self._map_chunks(self.scorer.score_rows, self._get_texts):
            mismatch_count += count_mismatches(results)
            batch = ScoredBatch([], [])
            for record, score_rows in zip(records, results, strict=True):
                cells = record.cells
                for scores in score_rows:
                    batch.records.append(record)
                    batch.rows.append([*cells, *scores])
                    if len(score_rows) > 1 and len(format_cell(cells[self.text_index])) > MAX_REPEATED_LENGTH:
                        cells[self.text_index] = None
            if batch.rows:
                yield batch
        self.warn_of_mismatches(mismatch_count)

    def iter_doc_bins(self) -> Iterator[bytes]:
        """Yield a serialized DocBin for each chunk."""
        results = self.map_chunks(self.scorer.build_doc_bin, lambda chunk: [(text, dict(row)) for text, row in chunk])
        mismatch_count = 0
        for _, doc_bin in results:
            mismatch_count += doc_bin.mismatch_count
            yield doc_bin.data
        self.warn_of_mismatches(mismatch_count)

    def warn_of_mismatches(self, text_count: int) -> None:
        """Print that `text_count` texts are in a language that is not scored, unless it is 0."""
        if text_count:
            self._emit_warning(self.scorer.format_mismatch_message(text_count))

    def map_chunks[Result](
        self, function: Callable[[Any], Result], build_request: Callable[[Chunk], object]
    ) -> Iterator[tuple[Chunk, Result]]:
        """Yield each chunk of texts and rows with `function(build_request(chunk))`, which a worker computes."""

        def build_chunk(records: list[Record]) -> Chunk:
            return [(row.get_text(self.text_column), row) for row in map(self.table.build_row, records)]

        def build_checked_request(records: list[Record]) -> object:
            return build_request(list(zip(self._get_texts(records), map(self.table.build_row, records), strict=True)))

        for records, result in self._map_chunks(function, build_checked_request):
            yield build_chunk(records), result

    def _map_chunks[Result](
        self, function: Callable[[Any], Result], build_request: Callable[[list[Record]], object]
    ) -> Iterator[tuple[list[Record], Result]]:
        """Only the requests go to the workers. The records stay in this process until their results arrive."""
        pending: deque[list[Record]] = deque()

        def generate_requests() -> Iterator[object]:
            row_count = 0
            for records in split_into_text_chunks(self.table.records, _count_characters):
                row_count += len(records)
                if fraction := self.table.get_progress():
                    self.progress.total = round(row_count / fraction)
                pending.append(records)
                yield build_request(records)
            self.progress.total = row_count

        for notice in self.table.notices:
            self._emit_warning(notice)
        for result in self.run(function, generate_requests()):
            records = pending.popleft()
            yield records, result
            self.progress.update(len(records))

    def _get_texts(self, records: list[Record]) -> list[str]:
        """Return the text of each record, and warn of those that are too long to score."""
        index = self.text_index
        texts = [cell if type(cell := record.cells[index]) is str else format_cell(cell) for record in records]
        if self.scorer.get_length_error(max(texts, key=len)):
            for record, text in zip(records, texts, strict=True):
                if message := self.scorer.get_length_error(text):
                    self._emit_warning(f"{record.source}, line {record.line}: {message}")
        return texts

    def _emit_warning(self, message: str) -> None:
        self.progress.write(escape_control_characters(message), file=sys.stderr)


def make_unique_name(name: str, input_names: Sequence[str]) -> str:
    """Return `name`, prefixed until it differs from each of `input_names` in more than case and spacing."""
    is_taken = normalize_column_name(name) in map(normalize_column_name, input_names)
    return make_unique_name(PREFIX + name, input_names) if is_taken else name


def add_row_indices(table: Table) -> Table:
    """Return `table` with a last column, `row`, that holds the index of each record."""
    records = (replace(record, cells=[*record.cells, index]) for index, record in enumerate(table.records))
    return replace(table, header=[*table.header, make_unique_name("row", table.columns)], records=records)


def _count_characters(record: Record) -> int:
    """Count every column, since all of them take memory."""
    try:
        return len("".join(record.cells))
    except TypeError:
        return sum(len(cell) for cell in record.cells if type(cell) is str)
