"""LIWC's .dic format, which the Moral Foundations Dictionary and others share."""

import re
from collections.abc import Iterator
from pathlib import Path

from ...errors import AffectError
from ..entry import Entry
from ..lexicon import Lexicon
from ..terms import parse_term
from .lines import build_line_error, find_file, open_lines
from .meanings import build_entry

# "<of>131/125" and "(02 134)125/464" choose by a neighbouring word. What follows the slash is the default.
_CONDITION = re.compile(r"(?:<[^<>]*>|\([\d ]*\))\d+/?")
_CONTEXT_WORD = re.compile(r"\(([\w' ]+)\)")
_LAST_PART = re.compile(r"(?:[A-Z]|(?<=[. _]))[a-z]+$")
_SPACED_IDS = re.compile(r" (?=[\d<(][\d /]*$|<\w+>\d|\([\d ]+\)\d)")


def read_liwc(path: Path, encoding: str | None = None) -> Lexicon:
    """Terms match exactly, or by a final star. A term on several lines has the categories of all."""
    term_categories: dict[str, dict[str, None]] = {}
    with open_lines(find_file(path, "*.dic"), encoding) as lines:
        names = _read_category_names(lines)
        for line in lines:
            term, ids = _parse_term_line(line)
            if unknown := [id for id in ids if id.lstrip("0") not in names]:
                raise AffectError(f"the category {unknown[0][:40]!r} is not in the table at the top.")
            term_categories.setdefault(term, {}).update(dict.fromkeys(names[id.lstrip("0")] for id in ids))
    return Lexicon(
        (_build_liwc_entry(term, tuple(categories)) for term, categories in term_categories.items()), name="liwc"
    )


def _read_category_names(lines: Iterator[str]) -> dict[str, str]:
    if (first := next(lines, "")) != "%":
        raise build_line_error(first, "a line with only %")
    names: dict[str, str] = {}
    for line in lines:
        if line == "%":
            return names
        category = re.match(r"(\d+)\s+([^\t(]+)", line)
        if not category:
            raise build_line_error(line, "a category's number and name, or the closing %")
        names[category[1].lstrip("0")] = category[2].strip()
    raise AffectError("the table of categories has no closing %.")


def _parse_term_line(line: str) -> tuple[str, list[str]]:
    term, *rest = line.split("\t", 1) if "\t" in line else _SPACED_IDS.split(line[:2000], 1)
    if not rest:
        raise build_line_error(line, "a term and the numbers of its categories")
    term = " ".join(_CONTEXT_WORD.sub(r"\1", term).lower().split())
    parse_term(term)
    return term, re.findall(r"[^\s/,]+", _CONDITION.sub(" ", rest[0]))


def _build_liwc_entry(term: str, categories: tuple[str, ...]) -> Entry:
    """A category has a meaning by its name or the name's last part, as in HarmVice and care.virtue."""
    names = [name.lower() for category in categories for name in (category, *_LAST_PART.findall(category))]
    return build_entry("liwc", term, names)._replace(categories=categories, inflect=False)
