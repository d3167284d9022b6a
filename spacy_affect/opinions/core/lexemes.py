"""What is known of a token's text in any context."""

import tomllib
from sys import intern
from typing import Final, final

from mypy_extensions import mypyc_attr

from ...engine.word_analyzer import CACHE_SIZE, MAX_CACHED_LENGTH, StringLookup
from ...lang.language_data import LanguageData
from ...lang.word_classes import CONTENT, get_class_codes

WORD_LISTS_FILE: Final = "targets.toml"
WORD_TAGS_FILE: Final = "word_tags.tsv"
SUFFIX_LENGTH: Final = 3

_CLASSES_BY_TAG: Final = {
    "PUNCT": "punctuation quote symbol",
    "NUM": "number",
    "NOUN": "word",
    "PRON": "nominal",
    "DET": "determiner",
    "AUX": "finite",
    "ADV": "negator adverb comparative",
    "ADP": "preposition of to",
    "CCONJ": "and or but",
    "SCONJ": "if conjunction wh",
    "VERB": "verb",
    "ADJ": "adjective",
}
_TAGS_BY_CLASS: Final = {code: tag for tag, names in _CLASSES_BY_TAG.items() for code in get_class_codes(names)}
_OPEN_CLASSES: Final = get_class_codes("content adverb")
_VERB_LISTS: Final = {"judging", "defeating", "leaving", "remedying", "speech"}
_SYMBOL: Final = get_class_codes("symbol")


@final
@mypyc_attr(acyclic=True)
class Lexeme:
    """A token's `text` with the results of its lookups. `tag` is its usual part of speech."""

    def __init__(self, text: str, form: str, word_class: str) -> None:
        self.text = text
        self.form = form
        self.base = form
        self.key = ""  # see `build_phrase_key`
        self.word_class = word_class
        self.tag = _TAGS_BY_CLASS[word_class]
        self.second_tag = ""
        self.is_known = False  # whether the table of tags has the word
        self.is_content = word_class in CONTENT
        self.is_capitalized = text[0].isupper()
        self.lists: set[str] = set()  # the names of the word lists that contain it
        self.group = ""  # the first of `lists`
        self.feature = ""  # its name in a table of weights; empty for an identity term


@final
class Vocabulary:
    """The lexemes of one language, with caches of at most `CACHE_SIZE` items. It is thread-safe."""

    def __init__(self, language: LanguageData) -> None:
        self.language = language
        self._lists_by_word: dict[str, list[str]] = {}
        self._tags_by_word: dict[str, str] = {}  # space-separated; "-ing" stands for the words with that suffix
        self._lexemes_by_text: dict[str, Lexeme] = {}
        self._lexemes_by_id: dict[int, Lexeme] = {}
        lists_path, tags_path = language.directory / WORD_LISTS_FILE, language.directory / WORD_TAGS_FILE
        lists: dict[str, str] = tomllib.loads(lists_path.read_text(encoding="utf-8")) if lists_path.exists() else {}
        lists["calendar"] = " ".join(language.calendar_terms)
        lists["title"] = " ".join(language.titles)
        for name, words in lists.items():
            for word in words.split():
                self._lists_by_word.setdefault(word, []).append(name)
        for line in tags_path.read_text(encoding="utf-8").splitlines()[1:] if tags_path.exists() else []:
            word, tags = line.split("\t")
            self._tags_by_word[word] = tags
        self.has_tags = bool(self._tags_by_word)

    def get_lexeme(self, text: str) -> Lexeme:
        """Return the lexeme of a token's `text`."""
        lexeme = self._lexemes_by_text.get(text)
        if lexeme is None:
            lexeme = self._build_lexeme(text)
            if len(text) <= MAX_CACHED_LENGTH:
                if len(self._lexemes_by_text) >= CACHE_SIZE:
                    self._lexemes_by_text.clear()
                    self._lexemes_by_id.clear()
                self._lexemes_by_text[text] = lexeme
        return lexeme

    def get_lexemes_by_id(self, token_ids: list[int], strings: StringLookup) -> list[Lexeme]:
        """Return the lexemes of `token_ids`. `strings` resolves an ID that is not cached."""
        lexemes: list[Lexeme] = []
        for token_id in token_ids:
            lexeme = self._lexemes_by_id.get(token_id)
            if lexeme is None:
                lexeme = self.get_lexeme(strings[token_id])
                if len(lexeme.text) <= MAX_CACHED_LENGTH:
                    self._lexemes_by_id[token_id] = lexeme
            lexemes.append(lexeme)
        return lexemes

    def _build_lexeme(self, text: str) -> Lexeme:
        language = self.language
        words = [] if text.isspace() or len(text) > MAX_CACHED_LENGTH else language.split_words(text)
        if not words:
            return Lexeme(text, " ", _SYMBOL)
        form = words[0] if len(words) == 1 else text.lower()
        word_class = language.get_word_class(words[0])
        if len(words) > 1 and word_class not in _OPEN_CLASSES and "-" in words:
            word_class = language.get_word_class(words[-1])
        lexeme = Lexeme(text, form, word_class)
        lexeme.key = build_phrase_key(words, language)
        bases = language.list_bases(form)
        for base in [form, *bases, "-" + form[-2:], "-" + form[-SUFFIX_LENGTH:]]:
            for name in self._lists_by_word.get(base) or []:
                lexeme.lists.add(name)
                lexeme.group = lexeme.group or name
        for base in bases:
            if base in self._tags_by_word or not lexeme.is_content:
                lexeme.base = base
                break
        if self.has_tags and language.identity_terms.isdisjoint([form, *bases]):
            lexeme.feature = lexeme.base
        if word_class in _OPEN_CLASSES:
            lexeme.is_known = form in self._tags_by_word
            tags = self._tags_by_word.get(form if lexeme.is_known else "-" + form[-SUFFIX_LENGTH:])
            if not lexeme.is_known and lexeme.group in _VERB_LISTS and lexeme.tag == "NOUN":
                lexeme.tag = "VERB"
            elif tags is not None:
                first_tag, _, second_tag = tags.partition(" ")
                lexeme.tag, lexeme.second_tag = intern(first_tag), intern(second_tag)
        return lexeme


def build_phrase_key(words: list[str], language: LanguageData) -> str:
    """Join lower-case `words` with spaces, without hyphens or plural endings."""
    singulars: list[str] = []
    for word in words:
        if word != "-":
            bases = language.list_bases(word) if word.endswith(language.plural_suffix) else []
            singulars.append(bases[0] if bases else word)
    return " ".join(singulars)
