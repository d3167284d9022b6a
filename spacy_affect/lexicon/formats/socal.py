"""SO-CAL's dictionaries (Taboada et al. 2011): one for each part of speech, and the intensifiers."""

import re
from collections.abc import Iterator
from itertools import product
from math import prod
from pathlib import Path

from ...errors import AffectError
from ..entry import Entry
from ..lexicon import Lexicon
from ..terms import MAX_CHARACTERS
from .lines import build_line_error, find_files, open_lines, parse_score
from .meanings import load_mapping

ENCODING = "cp1252"
SCALE = 5
MAX_VARIANTS = 64

_KINDS = {"adj": "ADJ", "adv": "ADV", "noun": "NOUN", "verb": "VERB", "int": ""}
_CHOICES = re.compile(r"\[(.+)\]([?*+]|\d?)")
_TAG = re.compile(r"\$?[A-Z]{2,}\$?\??")


def read_socal(*paths: Path, encoding: str | None = None) -> Lexicon:
    """Read the directory, or some of its files. Of repeated terms the last is kept, as in SO-CAL."""
    entries = []
    for path in _find_dictionaries(paths[0]) if paths[0].is_dir() else paths:
        with open_lines(path, encoding or ENCODING) as lines:
            kind = _get_dictionary_type(path)
            entries += [entry for line in lines for entry in _parse_entries(line, kind)]
    return Lexicon(entries, scale=SCALE, name="socal")


def _find_dictionaries(directory: Path) -> list[Path]:
    paths = [path for kind in _KINDS for path in find_files(directory, f"{kind}*.txt")]
    paths = [path for path in paths if path.parent.name == "English"] or paths
    if not paths:
        raise AffectError(f"The directory {directory} has no file named like adj_dictionary.txt.")
    return paths


def _get_dictionary_type(path: Path) -> str:
    kind = re.search(rf"(?<![a-z])(?:{'|'.join(_KINDS)})", path.name.lower())
    if not kind:
        raise AffectError(f"the file's name must start with one of {', '.join(_KINDS)}.")
    return kind[0]


def _parse_entries(line: str, kind: str) -> Iterator[Entry]:
    fields = line.split()
    if len(fields) != 2 or len(fields[0]) > MAX_CHARACTERS:
        raise build_line_error(line, f"a term of at most {MAX_CHARACTERS} characters and a number")
    pattern, value = fields[0], parse_score(fields[1])
    is_phrase = "_" in pattern
    for term in _expand_pattern(pattern) if is_phrase else [pattern]:
        entry = Entry(term, source="socal", attributes=(("pattern", pattern),) if is_phrase else ())
        if kind == "int":
            entry = entry._replace(degree=round(1 + value, 9), inflect=False)
        else:
            entry = entry._replace(valence=value, pos="" if is_phrase else _KINDS[kind])
        entry.check(SCALE)
        yield entry


def _expand_pattern(pattern: str) -> list[str]:
    """Translate a pattern to our syntax. An optional word gives a term with it and one without."""
    positions = [_expand_part(part.strip("()")) for part in pattern.split("_") if part]
    if prod(map(len, positions)) > MAX_VARIANTS:
        raise AffectError(f"the optional words in {pattern[:60]!r} make more than {MAX_VARIANTS} phrases.")
    terms = (" ".join(filter(None, words)) for words in product(*positions))
    return [re.sub(r"^(?:\[\S+\] )+", "", term) for term in terms]  # a term cannot start with a gap


def _expand_part(part: str) -> list[str]:
    group = _CHOICES.fullmatch(part)
    choices, repeat = group.groups() if group else (part, "")
    is_optional = repeat in ("?", "*")
    if is_optional and choices == "INT":
        return [""]
    words = [_parse_word(choice) for choice in choices.split("|")]
    gaps = [word for word in words if word.startswith("[")]
    if gaps:
        return ["[...]" if is_optional else "[something]" if repeat else gaps[0]]
    return ["|".join(words), ""] if is_optional else ["|".join(words)]


def _parse_word(choice: str) -> str:
    """A macro or tag with no listed meaning is a verb in any form, such as #give#, or any one word."""
    name = choice.strip("#")
    if name in load_mapping("socal"):
        return load_mapping("socal")[name]["term"]
    return "[word]" if _TAG.fullmatch(name) else name
