"""Table analysis, theme options and text output for `explain`, `aspects`, `themes` and `report`."""

import io
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer
lazy from tqdm import tqdm

from ..errors import AffectError
from ..tables import Row, Table, atomic_output
from .aspect_terms import read_named_terms
lazy from ..parallel import open_runner
lazy from ..scoring.rows import ScoredTable
lazy from ..scoring.scorer import Scorer
lazy from ..themes.vocabulary import normalize_custom_themes

ThemesOption = Annotated[
    str | None,
    typer.Option(metavar="TERMS", help='Your own themes: "name: term, term", or a file with one such line for each.'),
]
ThemesEncodingOption = Annotated[
    str | None, typer.Option(metavar="NAME", help="The encoding of the --themes file. Default: UTF-8.")
]
MaxThemesOption = Annotated[
    int, typer.Option(metavar="N", min=0, help="The maximum number of complaints, and of praises, to discover.")
]


def load_custom_themes(source: str | None, encoding: str | None) -> dict[str, list[str]]:
    """Return the terms of each theme in `source`, which has the format of --aspects."""
    return {} if source is None else normalize_custom_themes(read_named_terms(source, encoding, "theme"))


@contextmanager
def map_table_texts[Result](
    table: Table,
    text_column: str,
    scorer: Scorer,
    function: Callable[[Sequence[str]], Sequence[Result]],
    n_process: int,
) -> Iterator[Iterator[tuple[Row, str, Result]]]:
    """Yield an iterator over each row with its text and its result from `function`, with a progress bar."""
    with open_runner(n_process) as run, tqdm(unit=" rows", disable=None, leave=False) as bar:
        scored_table = ScoredTable(table, table.get_column(text_column), scorer, run, bar)
        chunks = scored_table.map_chunks(function, lambda chunk: [text for text, _ in chunk])
        yield (
            (row, text, result) for chunk, results in chunks for (text, row), result in zip(chunk, results, strict=True)
        )


def get_output_format(path: Path | None, formats: dict[str, str]) -> str | None:
    """Return the value in `formats` for the suffix of `path`, or None for standard output."""
    if path is None:
        return None
    if path.suffix.lower() not in formats:
        raise AffectError(f"End {path} in {' or '.join(formats)}.")
    return formats[path.suffix.lower()]


def write_output(text: str, path: Path | None) -> None:
    """Write `text` atomically to `path`, or to standard output, where a pipe gets UTF-8."""
    if path:
        with atomic_output(path) as temporary_path:
            temporary_path.write_text(text, encoding="utf-8", errors="backslashreplace", newline="")
        return
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding=None if sys.stdout.isatty() else "utf-8", errors="backslashreplace")
    sys.stdout.write(text)
