"""Languages. Each subdirectory holds one language's data files, and `xx` stands in for any other language."""

import re
from functools import cache
from os import PathLike
from pathlib import Path

from ..errors import AffectError
from .language_data import BUNDLED_DIRECTORY, LanguageData
from .word_weights import WordWeights

AUTO_LANGUAGE = "auto"
DEFAULT_LANGUAGE = "en"
UNKNOWN_LANGUAGE = "xx"
LEXICON_FILE = "lexicon.json.gz"
PACK_LEXICON_FILE = "lexicon.tsv"
SETTINGS_FILE = "language.toml"

__all__ = [
    "AUTO_LANGUAGE",
    "DEFAULT_LANGUAGE",
    "LEXICON_FILE",
    "PACK_LEXICON_FILE",
    "UNKNOWN_LANGUAGE",
    "LanguageData",
    "get_language_data",
    "get_language_directory",
    "get_pack_directory",
    "get_word_weights",
    "list_bundled_languages",
    "register_language",
]

_pack_directories: dict[str, Path] = {}


def register_language(directory: str | PathLike[str]) -> str:
    """Use the language pack in `directory` in this process. Return its code, which is the directory's name."""
    path = Path(directory).expanduser().resolve()
    code = path.name
    if not (path / SETTINGS_FILE).is_file():
        raise AffectError(f"{path} is not a language pack: it has no {SETTINGS_FILE}.")
    if (BUNDLED_DIRECTORY / code / SETTINGS_FILE).exists():
        raise AffectError(f"The language {code!r} is bundled, so {path} cannot replace it. Give a lexicon or entries.")
    if _pack_directories.get(code, path) != path:
        raise AffectError(f"The language {code!r} is registered already, from {_pack_directories[code]}.")
    try:
        _read_language_data(code, path)
    except (OSError, ValueError, KeyError, TypeError, AttributeError, re.PatternError) as error:
        raise AffectError(
            f"The language pack {path} is invalid: {type(error).__name__}: {error}. "
            'Without a complete syntax.toml, it needs syntax_base = "en".'
        ) from error
    _pack_directories[code] = path
    get_language_data.cache_clear()  # it may hold the data of `xx` under this code
    return code


def get_pack_directory(code: str) -> Path | None:
    """Return the directory that `register_language` gave to the language `code`, or None."""
    return _pack_directories.get(code)


def get_language_directory(code: str) -> Path:
    """Return the directory of the language `code`, or that of `xx` if it has none."""
    directory = _pack_directories.get(code, BUNDLED_DIRECTORY / code)
    return directory if (directory / SETTINGS_FILE).exists() else BUNDLED_DIRECTORY / UNKNOWN_LANGUAGE


@cache
def get_language_data(code: str) -> LanguageData:
    """Return the data of the language `code`, which is read on first use."""
    return _read_language_data(code, get_language_directory(code))


@cache
def _read_language_data(code: str, directory: Path) -> LanguageData:
    return LanguageData(code, directory)


@cache
def list_bundled_languages() -> tuple[str, ...]:
    """Return the codes of the languages that have a bundled lexicon."""
    return tuple(sorted(path.parent.name for path in BUNDLED_DIRECTORY.glob(f"*/{LEXICON_FILE}")))


@cache
def get_word_weights() -> WordWeights:
    """Return the table that identifies languages, which is read on first use."""
    return WordWeights()
