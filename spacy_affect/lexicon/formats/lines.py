"""Helpers for the readers: file lookup, and errors with line numbers."""

from collections.abc import Iterator
from contextlib import contextmanager
from fnmatch import fnmatch
from pathlib import Path

from ...errors import AffectError
from ...tables import open_text, parse_number
from ..wordnet import UNIVERSAL_POS

_MISDECODED_MARKS = ("ï»¿", "ÿþ")  # byte-order marks, decoded as Windows-1252
_POS_NAMES = {**UNIVERSAL_POS, "adjective": "ADJ", "adverb": "ADV", "any": "", "anypos": ""}


@contextmanager
def open_lines(path: Path, encoding: str | None) -> Iterator[Iterator[str]]:
    """Yield an iterator over the stripped, non-blank lines of `path`. An error in the block names the current line."""
    line_number = 0

    def iter_lines() -> Iterator[str]:
        nonlocal line_number
        for line_number, line in enumerate(text, 1):  # noqa: B007
            if line.startswith(_MISDECODED_MARKS):
                raise AffectError(f"not valid {encoding}. Use --lexicon-encoding or encoding= with utf-8 or utf-16.")
            if "\0" in line:
                raise AffectError("this is not a text file. If it is an archive, unpack it.")
            if line := line.strip():
                yield line

    with open_text(path, encoding) as text:
        try:
            yield iter_lines()
        except AffectError as error:
            raise AffectError(f"{path}, line {line_number}: {error}") from None


def build_line_error(line: str, expected: str) -> AffectError:
    """Return the error for a `line` that is not in the `expected` form."""
    return AffectError(f"expected {expected}, but found {line[:60]!r}.")


def parse_score(text: str) -> float:
    """Parse a score, in which a comma is always a decimal separator."""
    return parse_number(text, thousands=False)


def parse_part_of_speech(name: str) -> str:
    """Return the Universal POS tag for a lexicon's part-of-speech `name`."""
    return _POS_NAMES.get(name.lower(), name.upper())


def find_files(path: Path, pattern: str) -> list[Path]:
    """Return `path` or, for a directory, the shallowest files whose lower-case names match `pattern`."""
    if not path.is_dir():
        return [path]
    matches = sorted(p for p in path.rglob("[!.]*") if fnmatch(p.name.lower(), pattern) and p.is_file())
    depth = min((len(file.parts) for file in matches), default=0)
    return [file for file in matches if len(file.parts) == depth]


def find_file(path: Path, pattern: str) -> Path:
    """Like `find_files`, but require exactly one match."""
    matches = find_files(path, pattern)
    if not matches:
        raise AffectError(f"The directory {path} has no file named like {pattern}.")
    if len(matches) > 1:
        names = ", ".join(str(file.relative_to(path)) for file in matches)
        raise AffectError(f"The directory {path} has several matching files: {names}. Name one.")
    return matches[0]
