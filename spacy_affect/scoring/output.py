"""The destination and format of a scored table."""

import io
import shutil
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, BinaryIO, TextIO

lazy import pyarrow
lazy from pyarrow import parquet
lazy from spacy.tokens import DocBin

from ..errors import AffectError, require_extra
from ..files import COMPRESSORS, atomic_directory, get_table_suffix
from ..tables import atomic_output, format_cell
from ..tables.table import Cell
from ..tables.writing import Batches, write_delimited, write_json_lines
from ..terminal import format_table
from .details import DETAIL_UNITS
from .parquet import write_parquet
from .rows import ScoredTable

SUFFIXES = {
    ".csv": "csv",
    ".tsv": "tsv",
    ".jsonl": "jsonl",
    ".ndjson": "jsonl",
    ".parquet": "parquet",
    ".spacy": "docbin",
    ".docbin": "docbin",
}
FORMATS = (*dict.fromkeys(SUFFIXES.values()), "brief")


@dataclass
class Output:
    """A file, a directory of DocBins or, without a path, standard output. A file appears only when complete."""

    path: Path | None = None
    format: str | None = None
    guard_formulas: bool = True
    bom: bool = False

    def __post_init__(self) -> None:
        is_terminal = self.path is None and sys.stdout.isatty()
        if self.format is None and self.path is None:
            self.format = "brief" if is_terminal else "csv"
        elif self.format is None and self.path:
            self.format = SUFFIXES.get(get_table_suffix(self.path))
            if self.format is None:
                raise AffectError(f"End {self.path} in one of {', '.join(SUFFIXES)}, or give --output-format.")
        if self.format not in FORMATS:
            raise AffectError(f"Unknown output format {self.format!r}. The formats are {', '.join(FORMATS)}.")
        if is_terminal and self.format in ("parquet", "docbin"):
            raise AffectError(f"A terminal cannot show {self.format}. Give --output.")
        if self.bom and self.format not in ("csv", "tsv"):
            raise AffectError("--bom is only for CSV and TSV.")
        if self.format == "parquet":
            require_extra("tables", "pyarrow.parquet")

    def write(self, scored: ScoredTable) -> None:
        """Open the output, and then score and write every row."""
        if self.format == "docbin" and scored.scorer.by in DETAIL_UNITS:
            raise AffectError(f"--by {scored.scorer.by} gives rows, not Docs. Use csv, tsv, jsonl or parquet.")
        if self.format == "docbin" and self.path and not self.path.suffix:
            with atomic_directory(self.path) as directory:
                for index, doc_bin in enumerate(scored.iter_doc_bins()):
                    (directory / f"{index:08}.spacy").write_bytes(doc_bin)
            return
        with self._open_file() as file:
            if self.format == "docbin":
                file.write(_merge_doc_bins(scored.iter_doc_bins()))
            elif self.format == "parquet":
                write_parquet(file, scored)
            else:
                self._write_text(file, scored)

    def write_rows(self, types: Mapping[str, str], rows: Sequence[Mapping[str, Cell]]) -> None:
        """Write `rows` as CSV, TSV, JSON Lines or Parquet. `types` holds each column's name and Arrow type."""
        with self._open_file() as file:
            if self.format == "parquet":
                parquet.write_table(pyarrow.Table.from_pylist(rows, pyarrow.schema(types.items())), file)
                return
            with _wrap_binary_file(file) as text:
                self._write_cells(text, list(types), list(types), [[[row[name] for name in types] for row in rows]])

    def _write_text(self, file: BinaryIO, scored: ScoredTable) -> None:
        with _wrap_binary_file(file) as text:
            if self.format == "brief" and scored.scorer.by in DETAIL_UNITS:
                _write_brief_details(text, scored)
            elif self.format == "brief":
                _write_brief(text, scored)
            else:
                batches = (batch.rows for batch in scored.iter_batches())
                self._write_cells(text, scored.columns, [*scored.table.header, *scored.score_types], batches)

    def _write_cells(self, file: TextIO, columns: list[str], header: list[str], batches: Batches) -> None:
        """JSON Lines needs the unique names in `columns`. CSV and TSV keep the `header` as it was written."""
        if self.format == "jsonl":
            write_json_lines(file, columns, batches)
        else:
            file.write("\ufeff" * self.bom)
            write_delimited(file, header, batches, "," if self.format == "csv" else "\t", self.guard_formulas)

    @contextmanager
    def _open_file(self) -> Iterator[BinaryIO]:
        if self.path is None:
            yield sys.stdout.buffer
            sys.stdout.flush()
            return
        with ExitStack() as stack:
            file: Any = stack.enter_context(stack.enter_context(atomic_output(self.path)).open("wb"))
            if open_compressed := COMPRESSORS.get(self.path.suffix.lower()):
                file = stack.enter_context(open_compressed(file, "wb"))
            yield file


@contextmanager
def _wrap_binary_file(file: BinaryIO) -> Iterator[TextIO]:
    text = io.TextIOWrapper(file, "utf-8", "backslashreplace", newline="")
    try:
        yield text
    finally:
        text.detach()  # flushes, and leaves standard output open


def _merge_doc_bins(parts: Iterator[bytes]) -> bytes:
    merged = DocBin(store_user_data=True)
    for part in parts:
        merged.merge(DocBin(store_user_data=True).from_bytes(part))
    return merged.to_bytes()


def _write_brief_details(file: TextIO, scored: ScoredTable) -> None:
    """Write the row index, which is the last input column, and the unit's main columns, for a terminal."""
    names = ["row", *DETAIL_UNITS[scored.scorer.by].brief_columns]
    indices = {name: index for index, name in enumerate(["row", *scored.scorer.types], len(scored.table.columns) - 1)}
    for batch in scored.iter_batches():
        rows = ([cells[indices[name]] for name in names] for cells in batch.rows)
        file.write(format_table(names, ([f"{c:+.2f}" if type(c) is float else c for c in row] for row in rows)) + "\n")


def _write_brief(file: TextIO, scored: ScoredTable) -> None:
    """Write the main scores beside the start of each text, for a terminal."""
    indices = {name: index for index, name in enumerate(scored.scorer.types, len(scored.table.columns))}
    text_index = indices.get("sentence", scored.text_index)
    heading = "valence  label     emotion   "
    width = max(shutil.get_terminal_size().columns - len(heading), 20)
    file.write(f"{heading}text\n")
    for batch in scored.iter_batches():
        for cells in batch.rows:
            valence, label, emotion = (cells[indices[name]] for name in ("valence", "label", "emotion"))
            text = "".join(c if c.isprintable() else " " for c in format_cell(cells[text_index])[: width + 1])
            text = text if len(text) <= width else text[: width - 1] + "…"
            number = "" if valence is None else f"{valence:+.2f}"
            file.write(f"{number:>7}  {label or '':<10}{emotion or '':<10}{text}".rstrip() + "\n")
        file.flush()
