"""Cue sets: the words that change other words' values, read from TOML."""

import tomllib
from typing import Final, final

from ..errors import AffectError
from ..lexicon.entry import Entry
from ..lexicon.terms import parse_term
from .model import CueClass, Reach, Side
from .phrase_trie import Term
from .rules import keys
from .rules.registry import RULES

FORMAT_VERSION: Final = 1
EMPTY_SOURCE: Final = "version = 1"
MAX_FACTOR: Final = 10
DEGREE_CLASS_NAME: Final = "lexicon_degree"

_FIELDS: Final = ["rule", "terms", "positive", "negative", "side", "reach", "inflect", "initial", "overlaps", "source"]


@final
class CueSet:
    """The cue classes and terms of the TOML text `source`."""

    def __init__(self, source: str = EMPTY_SOURCE) -> None:
        self.source = source
        self.classes: list[CueClass] = []
        self.terms: list[Term] = []
        try:
            tables = tomllib.loads(source)
        except (tomllib.TOMLDecodeError, RecursionError) as error:
            raise AffectError(f"The cue file is not valid TOML: {error}") from error
        if tables.pop("version", None) != FORMAT_VERSION:
            raise AffectError(f"The cue file needs `version = {FORMAT_VERSION}`. If it is newer, upgrade spacy-affect.")
        for name, table in tables.items():
            try:
                self._add_class(name, table)
            except AffectError as error:
                raise AffectError(f"The cue class {name!r} is malformed: {error}") from error
        for negator in self.get_classes(keys.NEGATE)[:1]:
            for other in self.get_classes(keys.NEGATE_EARLIER):
                other.forward_class = CueClass(
                    negator.name, negator.rule, other.side, other.reach, other.positive_factor, other.negative_factor
                )

    def get_classes(self, rule: str) -> list[CueClass]:
        return [cue_class for cue_class in self.classes if cue_class.rule == rule]

    def combine_terms(self, entries: list[Entry]) -> list[Term]:
        """Return the terms of `entries` and of this set. An entry with a `degree` replaces our degree cue."""
        entry_terms: list[Term] = []
        degree_terms: list[Term] = []
        degree_classes: dict[float, CueClass] = {}
        for entry in entries:
            if entry.degree is not None:
                factor = float(entry.degree)
                cue_class = CueClass(DEGREE_CLASS_NAME, keys.MULTIPLY, positive_factor=factor, negative_factor=factor)
                degree_terms.append(Term(entry.term, False, None, degree_classes.setdefault(factor, cue_class)))
            if entry.degree is None or entry.has_values:
                entry_terms.append(Term(entry.term, entry.inflect, entry, None))
        replaced = {term.text.lower() for term in degree_terms}
        degree_cue_classes = self.get_classes(keys.GRADE) + self.get_classes(keys.MULTIPLY)
        kept = [term for term in self.terms if term.text not in replaced or term.cue_class not in degree_cue_classes]
        return entry_terms + kept + degree_terms

    def _add_class(self, name: str, table: object) -> None:
        if not isinstance(table, dict):
            raise AffectError("it must be a TOML table.")
        for field in table:
            _check_choice(field, _FIELDS)
        cue_class = CueClass(
            name,
            _check_choice(table.get("rule"), list(RULES)),
            Side(_check_choice(table.get("side", "after"), [side.value for side in Side])),
            Reach(_check_choice(table.get("reach", "clause"), [reach.value for reach in Reach])),
            _check_factor(table.get("positive")),
            _check_factor(table.get("negative")),
            bool(table.get("initial")),
            bool(table.get("overlaps")),
        )
        terms: object = table.get("terms", "")
        if not isinstance(terms, str):
            raise AffectError("its terms must be one string.")
        self.classes.append(cue_class)
        for text in terms.replace("\n", ";").split(";"):
            if text.strip():
                parse_term(text.strip())
                self.terms.append(Term(text.strip(), bool(table.get("inflect")), None, cue_class))


def _check_choice(value: object, choices: list[str]) -> str:
    if not isinstance(value, str) or value not in choices:
        raise AffectError(f"{value!r} is not one of {', '.join(choices)}.")
    return value


def _check_factor(value: object) -> float | None:
    if value is None:
        return None
    if not (isinstance(value, int | float) and abs(value) <= MAX_FACTOR):
        raise AffectError(f"its factors must be from -{MAX_FACTOR} to {MAX_FACTOR}, not {value!r}.")
    return float(value)
