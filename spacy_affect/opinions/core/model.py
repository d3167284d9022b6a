"""A language's vocabulary and tables of weights."""

from functools import cache
from typing import Final, final

from ...lang import get_language_data
from ...lang.language_data import BUNDLED_DIRECTORY, LanguageData
from .lexemes import Vocabulary
from .weights import WEIGHTS_DIRECTORY, WeightTables

FALLBACK_DIRECTORY: Final = BUNDLED_DIRECTORY / "en" / WEIGHTS_DIRECTORY


@final
class OpinionModel:
    """A language without tables borrows the English weights of word order and tags, and does not use a parse."""

    def __init__(self, language: LanguageData) -> None:
        directory = language.directory / WEIGHTS_DIRECTORY
        self.code = language.code
        self.vocabulary = Vocabulary(language)
        self.uses_parse = directory.exists()
        self._directory = directory if self.uses_parse else FALLBACK_DIRECTORY
        self._tables: dict[bool, WeightTables] = {}

    def get_tables(self, is_parsed: bool) -> WeightTables:
        """Return the tables for texts with a parse or without one, which are read on first use."""
        if is_parsed not in self._tables:
            self._tables[is_parsed] = WeightTables(self._directory, is_parsed)
        return self._tables[is_parsed]


@cache
def get_opinion_model(code: str) -> OpinionModel:
    """Return the model of the language `code`."""
    return OpinionModel(get_language_data(code))
