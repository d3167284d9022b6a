"""The --aspects option: terms on the command line, or in a file."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer
from spacy.language import Language

from ..errors import AffectError
from ..files import get_table_suffix
from ..opinions.aspects import Aspects
from ..tables import open_text, read_table

AspectsOption = Annotated[
    str | None,
    typer.Option(metavar="TERMS", help="What the texts are about: terms with commas between, or a file of them."),
]

AspectsEncodingOption = Annotated[
    str | None, typer.Option(metavar="NAME", help="The encoding of the --aspects file. Default: UTF-8.")
]

_FILE_NAME = re.compile(r"[^,]*\.(txt|csv|tsv|xlsx?|jsonl?|parquet)", re.IGNORECASE)


def load_aspects(source: str | None, nlp: Language, encoding: str | None = None) -> Aspects | None:
    """Return the aspects in `source`, for the language of `nlp`."""
    return None if source is None else Aspects(read_named_terms(source, encoding, "aspect"), nlp.lang or "xx")


def read_named_terms(source: str, encoding: str | None, name_column: str) -> dict[str, list[str]]:
    """Read "room, staff", a text file with such lines or "staff: waiter, front desk", or a table with `name_column`."""
    terms: dict[str, list[str]] = {}
    for name, synonyms in _read_term_lines(source, encoding, name_column):
        if name.strip():
            terms.setdefault(name.strip(), []).extend(filter(None, map(str.strip, synonyms)))
        elif any(map(str.strip, synonyms)):
            raise AffectError(f"The {name_column} terms {','.join(synonyms)!r} have no name.")
    if not terms:
        raise AffectError(f"--{name_column}s {source!r} names no terms.")
    return terms


def get_aspect_paths(source: str | None) -> list[str]:
    """Return the path in `source`, if it names a file."""
    return [source] if source and _FILE_NAME.fullmatch(source) else []


def _read_term_lines(source: str, encoding: str | None, name_column: str) -> Iterator[tuple[str, list[str]]]:
    if not get_aspect_paths(source):
        lines = [source]
    elif get_table_suffix(Path(source)) == ".txt":
        with open_text(source, encoding) as file:
            lines = [line for line in file if not line.startswith("# ")]
    else:
        rows = read_table(source, required=[name_column], optional=["term", "terms"], encoding=encoding)
        yield from (
            (row.get_text(name_column), _split_terms(row.get_text("term") or row.get_text("terms"))) for row in rows
        )
        return
    for line in lines:
        name, colon, synonyms = line.partition(":")
        if ":" in synonyms:
            raise AffectError(f"{line.strip()!r} has several names. Give each a line of its own in a .txt file.")
        yield from [(name, _split_terms(synonyms))] if colon else ((term, []) for term in _split_terms(line))


def _split_terms(terms: str) -> list[str]:
    return re.split(r"[,;\t]", terms)
