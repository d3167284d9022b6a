"""spaCy's tokenizer, guarded against the unbroken runs on which it takes quadratic time."""

import re
from collections.abc import Callable, Iterable
from itertools import pairwise
from typing import Self

import srsly
from spacy.lang.punctuation import TOKENIZER_PREFIXES, TOKENIZER_SUFFIXES
from spacy.lang.tokenizer_exceptions import URL_MATCH
from spacy.language import Language
from spacy.tokenizer import Tokenizer
from spacy.tokens import Doc
from spacy.util import registry
from spacy.vocab import Vocab
lazy from spacy.lang.en.punctuation import TOKENIZER_INFIXES

FACTORY_NAME = "spacy_affect.GuardedTokenizer.v1"
MAX_RUN_LENGTH = 100
CACHE_SIZE = 200_000
PATTERN_NAMES = ("prefix_search", "suffix_search", "infix_finditer", "token_match", "url_match")

_LONG_RUN = re.compile(rf"(?<!\S)\S{{{MAX_RUN_LENGTH + 1},}}")
_URL_START = re.compile(r"\w+://|www\.")
_RUN_PIECE = re.compile(r"\w+(?:['’]\w+)?|\S")

# Lookarounds that skip the positions at which spaCy's English patterns cannot match.
_ENGLISH_LOOKAROUNDS = {
    "prefix_search": r"^(?![A-Za-z]{3}|[a-z])",  # "US$" is a prefix
    "suffix_search": r"(?=.{0,8}$|\.\.)(?:(?![A-Za-z])|(?<=[0-9]))",  # "km" is a suffix of "10km"
    "infix_finditer": r"(?![A-Za-z])",
    "url_match": r"(?=.*\.)",
}


class GuardedTokenizer(Tokenizer):
    """Splits a run of over `MAX_RUN_LENGTH` characters into words and single marks, and other text as usual."""

    def __call__(self, text: str) -> Doc:
        runs = list(_LONG_RUN.finditer(text)) if len(text) > MAX_RUN_LENGTH else None
        if not runs:
            return Tokenizer.__call__(self, text)
        words: list[str] = []
        position = 0
        for run in (*runs, None):
            words += [token.text for token in Tokenizer.__call__(self, text[position : run.start() if run else None])]
            if run:
                words += [run[0]] if _URL_START.match(run[0]) else _RUN_PIECE.findall(run[0])
                position = run.end() + text.startswith(" ", run.end())
        starts = [0]
        for word in words:
            end = starts[-1] + len(word)
            starts.append(end + (text.startswith(" ", end) and not word.isspace()))
        spaces = [end - start > len(word) for word, (start, end) in zip(words, pairwise(starts), strict=True)]
        return Doc(self.vocab, words=words, spaces=spaces)

    def to_bytes(self, *, exclude: Iterable[str] = ()) -> bytes:
        """Unlike spaCy's method, this keeps `max_cache_size`. `to_disk` calls it."""
        stored = srsly.msgpack_loads(Tokenizer.to_bytes(self, exclude=exclude))
        return srsly.msgpack_dumps({**stored, "max_cache_size": self.max_cache_size})

    def from_bytes(self, bytes_data: bytes, *, exclude: Iterable[str] = ()) -> Self:
        """Load what `to_bytes`, or spaCy's method, returned."""
        self.max_cache_size: int = srsly.msgpack_loads(bytes_data).get("max_cache_size", self.max_cache_size)
        return Tokenizer.from_bytes(self, bytes_data, exclude=exclude)

    def __reduce__(self) -> tuple:
        """Unlike spaCy's method, this keeps the last two settings."""
        patterns = (getattr(self, name) for name in PATTERN_NAMES)
        return type(self), (self.vocab, self.rules, *patterns, self.faster_heuristics, self.max_cache_size)


def guard_tokenizer(nlp: Language) -> None:
    """Guard the tokenizer of `nlp`, also in its config. One of a custom class stays as it is."""
    if type(nlp.tokenizer) is Tokenizer:
        nlp.tokenizer = copy_tokenizer(nlp.tokenizer, nlp.vocab)
        if nlp.config["nlp"]["tokenizer"] == {"@tokenizers": "spacy.Tokenizer.v1"}:
            nlp.config["nlp"]["tokenizer"] = {"@tokenizers": FACTORY_NAME}


def copy_tokenizer(tokenizer: Tokenizer, vocab: Vocab) -> GuardedTokenizer:
    """Return a guarded tokenizer on `vocab` with the rules and settings of `tokenizer`."""
    return GuardedTokenizer(
        vocab,
        tokenizer.rules,
        faster_heuristics=tokenizer.faster_heuristics,
        max_cache_size=tokenizer.max_cache_size,
        **{name: getattr(tokenizer, name) for name in PATTERN_NAMES},
    )


def get_pattern_source(search: object) -> str | None:
    """Return the source of the regular expression to which the method `search` is bound, without our lookarounds."""
    pattern = getattr(search, "__self__", None)
    if not isinstance(pattern, re.Pattern):
        return None
    for lookaround in _ENGLISH_LOOKAROUNDS.values():
        if pattern.pattern.startswith(f"{lookaround}(?:"):
            return pattern.pattern[len(lookaround) + len("(?:") : -1]
    return pattern.pattern.removeprefix("(?u)")


def list_default_patterns(nlp: Language) -> dict[str, str | None]:
    """Return the source of each tokenizer pattern in the defaults of the language of `nlp`, as spaCy joins them."""
    defaults = nlp.Defaults
    return {
        "prefix_search": _join_patterns(defaults.prefixes, "^{}"),
        "suffix_search": _join_patterns(defaults.suffixes, "{}$"),
        "infix_finditer": _join_patterns(defaults.infixes, "{}"),
        "token_match": get_pattern_source(defaults.token_match),
        "url_match": get_pattern_source(defaults.url_match),
    }


@registry.tokenizers(FACTORY_NAME)
def create_tokenizer_factory() -> Callable[[Language], Tokenizer]:
    """For `[nlp.tokenizer]` in a config."""
    return _create_tokenizer


def _create_tokenizer(nlp: Language) -> Tokenizer:
    defaults = nlp.Defaults
    rules = defaults.prefixes, defaults.suffixes, defaults.infixes, defaults.url_match
    is_english = rules == (TOKENIZER_PREFIXES, TOKENIZER_SUFFIXES, TOKENIZER_INFIXES, URL_MATCH)
    searches = {"token_match": defaults.token_match, "url_match": defaults.url_match}
    for name, source in list_default_patterns(nlp).items():
        if source and (name not in searches or is_english and name in _ENGLISH_LOOKAROUNDS):
            pattern = re.compile(f"{_ENGLISH_LOOKAROUNDS[name]}(?:{source})" if is_english else source)
            searches[name] = getattr(pattern, name.partition("_")[2])
    return GuardedTokenizer(nlp.vocab, defaults.tokenizer_exceptions, max_cache_size=CACHE_SIZE, **searches)


def _join_patterns(pieces: Iterable[object] | None, template: str) -> str | None:
    return "|".join(template.format(piece) for piece in pieces if str(piece).strip()) if pieces else None
