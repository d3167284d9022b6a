"""Line and row readers for corpus files, whose format is fixed by their checksum."""

import csv
from collections.abc import Iterator, Sequence
from pathlib import Path


def read_lines(path: Path) -> list[str]:
    """Return the lines of a UTF-8 file. Unicode line separators inside a text do not end a line."""
    return path.read_text(encoding="utf-8").removesuffix("\n").split("\n")


def read_rows(path: Path, delimiter: str = ",", columns: Sequence[str] | None = None) -> Iterator[dict[str, str]]:
    """Yield the rows of a delimited UTF-8 file. Pass `columns` if the file has no header."""
    with path.open(encoding="utf-8", newline="") as file:
        yield from csv.DictReader(file, columns, delimiter=delimiter)


def unquote_field(field: str) -> str:
    """Remove the CSV quoting from one field of a tab-separated line."""
    return "".join(next(csv.reader([field], delimiter="\t")))
