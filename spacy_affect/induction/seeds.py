"""Reading and validation of seed words."""

import warnings
from collections.abc import Container, Iterable, Mapping
from os import PathLike
from pathlib import Path
from typing import NamedTuple

from ..errors import AffectError
from ..lexicon.comparison import get_strongest_valences
from ..lexicon.entry import EMOTIONS
from ..lexicon.formats import read_lexicon
from ..lexicon.lexicon import Lexicon
from ..tables import Table, read_table

POSITIVE, NEGATIVE, NEUTRAL = "positive", "negative", "neutral"
BUNDLED_SEEDS_DIRECTORY = Path(__file__).parent.parent / "data" / "seeds"

type Seeds = dict[str, list[str]]  # lower-case terms by class name
# Terms by class name, a lexicon, the path of a table, or the name of a bundled set.
type SeedSource = Mapping[str, Iterable[str]] | Lexicon | str | PathLike[str]

_TERM_COLUMNS = ("term", "word", "seed")
_CLASS_COLUMNS = ("class", "label", "polarity", "sentiment", "category", "emotion")
_ALIASES = {"pos": POSITIVE, "1": POSITIVE, "neg": NEGATIVE, "-1": NEGATIVE, "objective": NEUTRAL, "0": NEUTRAL}


class _RawSeed(NamedTuple):
    term: str
    class_name: str


def read_seeds(source: SeedSource = "default", *, shared_emotions: bool = False, encoding: str | None = None) -> Seeds:
    """Read seeds of any number of classes.

    source: a table has the columns `term` and `class`, or `term` and `valence`, or a column of terms per class.
    shared_emotions: allow a term in several classes, if all are emotions.
    encoding: the text encoding of a table. The default is UTF-8.
    """
    classes_by_term: dict[str, list[str]] = {}
    for seed in _read_raw_seeds(source, encoding):
        if not (isinstance(seed.term, str) and isinstance(seed.class_name, str)):
            raise AffectError(f"A seed and its class must be strings, not {seed.term!r} and {seed.class_name!r}.")
        term, name = " ".join(seed.term.lower().split()), seed.class_name.strip().lower()
        if term and (name := _ALIASES.get(name, name)) not in classes_by_term.setdefault(term, []):
            classes_by_term[term].append(name)
    seeds: Seeds = {}
    for term, names in classes_by_term.items():
        if len(names) > 1 and not (shared_emotions and set(names) <= set(EMOTIONS)):
            raise AffectError(f"The seed {term!r} is in two classes, {names[0]} and {names[1]}. Remove it from one.")
        for name in names:
            seeds.setdefault(name, []).append(term)
    if not seeds:
        raise AffectError("There are no seeds. Specify at least one term per class.")
    return seeds


def read_polar_seeds(source: SeedSource = "default") -> Seeds:
    """Read seeds that have a positive and a negative class, and optionally a neutral one."""
    seeds = read_seeds(source)
    if not {POSITIVE, NEGATIVE} <= seeds.keys() <= {POSITIVE, NEGATIVE, NEUTRAL}:
        raise AffectError(f"This method needs positive and negative seeds, but the classes are {_format_names(seeds)}.")
    return seeds


def filter_seeds(seeds: Seeds, vocabulary: Container[str], vocabulary_name: str = "the corpus") -> Seeds:
    """Keep the seeds in `vocabulary`. Raise an AffectError if a class becomes empty, and warn of any other loss."""
    kept = {name: [term for term in terms if term in vocabulary] for name, terms in seeds.items()}
    for name, terms in kept.items():
        if not terms:
            raise AffectError(f"None of the {name} seeds occurs in {vocabulary_name}: {_format_names(seeds[name])}.")
    if missing := [term for terms in seeds.values() for term in terms if term not in vocabulary]:
        message = f"Some seeds do not occur in {vocabulary_name} and are ignored: {_format_names(missing)}."
        warnings.warn(message, stacklevel=2)
    return kept


def _read_raw_seeds(source: SeedSource, encoding: str | None = None) -> list[_RawSeed]:
    if isinstance(source, Lexicon):
        valences = get_strongest_valences(source)
        return [_RawSeed(term, POSITIVE if valence > 0 else NEGATIVE) for term, valence in valences.items()]
    if isinstance(source, Mapping):
        return [_RawSeed(term, name) for name, terms in source.items() for term in _normalize_terms(terms, name)]
    if not isinstance(source, str | PathLike):
        raise AffectError(f"seeds must be a dict from classes to words, a Lexicon or a path, not {source!r:.60}.")
    if Path(source).is_file():
        return _read_seed_table(Path(source), encoding)
    bundled_paths = {path.stem: path for path in sorted(BUNDLED_SEEDS_DIRECTORY.glob("*.tsv"))}
    if str(source) not in bundled_paths:
        raise AffectError(f"There is no seed file {source}. The bundled sets are {_format_names(bundled_paths)}.")
    return _read_seed_table(bundled_paths[str(source)])


def _normalize_terms(terms: Iterable[str], class_name: str) -> Iterable[str]:
    """Validate `terms`, and sort a set so that results are deterministic."""
    if isinstance(terms, str) or not isinstance(terms, Iterable):
        raise AffectError(f"The {class_name} seeds must be a list of words, not {terms!r:.60}.")
    return sorted(terms, key=str) if isinstance(terms, set | frozenset) else terms


def _read_seed_table(path: Path, encoding: str | None = None) -> list[_RawSeed]:
    known_columns = (*_TERM_COLUMNS, *_CLASS_COLUMNS, POSITIVE, NEGATIVE, *EMOTIONS)
    table = read_table(path, optional=known_columns, comments=True, encoding=encoding)
    term_column, class_column = _find_first_column(table, _TERM_COLUMNS), _find_first_column(table, _CLASS_COLUMNS)
    if term_column and class_column:
        rows = [row for row in table if row.get_text(term_column).strip()]
        if unlabelled := [row for row in rows if not row.get_text(class_column).strip()]:
            raise AffectError(
                f"{unlabelled[0].location}: the seed {unlabelled[0].get_text(term_column)!r} has no class."
            )
        return [_RawSeed(row.get_text(term_column), row.get_text(class_column)) for row in rows]
    if term_column and table.find_column("valence"):
        return _read_raw_seeds(read_lexicon(path, encoding=encoding))
    if not term_column and _find_first_column(table, (POSITIVE, NEGATIVE, *EMOTIONS)):
        return [_RawSeed(row.get_text(column), column) for row in table for column in table.columns]
    raise AffectError(
        f"{path} needs the columns 'term' and 'class', or 'positive' and 'negative'. "
        f"Its columns are {_format_names(table.columns)}."
    )


def _find_first_column(table: Table, names: Iterable[str]) -> str | None:
    return next(filter(None, map(table.find_column, names)), None)


def _format_names(names: Iterable[str], max_count: int = 8) -> str:
    quoted = [repr(name[:40]) for name in names]
    suffix = f" and {len(quoted) - max_count:,} more" if len(quoted) > max_count else ""
    return ", ".join(quoted[:max_count] or ["none"]) + suffix
