"""Word classes. Each has a one-character code, so a text's syntax is a string that regular expressions can match."""

import re
from enum import Enum
from typing import Final


class WordClass(Enum):
    # Punctuation and symbols, the same in every language.
    STOP = "."
    QUERY = "?"
    BANG = "!"
    COMMA = ","
    PAUSE = ";"
    OPEN = "("
    CLOSE = ")"
    QUOTE = '"'
    EMOJI = "e"
    SYMBOL = "%"
    NUMBER = "0"
    WORD = "_"
    # Closed classes, listed in a language's language.toml.
    SUBJECT = "s"
    PRONOUN = "i"
    THE = "d"
    DEMONSTRATIVE = "k"
    POSSESSIVE = "m"
    INDEFINITE = "a"
    BE = "b"
    AUXILIARY = "x"
    NEGATOR = "n"
    ADVERB = "r"
    PREPOSITION = "p"
    OF = "f"
    TO = "t"
    AND = "&"
    OR = "o"
    BUT = "u"
    IF = "y"
    CONJUNCTION = "j"
    WH = "w"
    # Derived from a word's inflection.
    COMPARATIVE = "c"
    VERB = "v"
    ADJECTIVE = "g"


CLASS_GROUPS: Final = {
    "end": "stop query bang",
    "punctuation": "stop query bang comma pause open close emoji",
    "content": "word comparative verb adjective",
    "determiner": "the demonstrative possessive indefinite",
    "nominal": "subject pronoun",
    "finite": "be auxiliary",
    "linker": "but if conjunction wh",
    "minor": "the indefinite preposition of to and or",
}


def get_class_codes(names: str) -> str:
    """Return the codes of the classes and groups in `names`, a space-separated list."""
    return "".join(
        get_class_codes(CLASS_GROUPS[name]) if name in CLASS_GROUPS else WordClass[name.upper()].value
        for name in names.split()
    )


def compile_class_pattern(pattern: str) -> re.Pattern[str]:
    """Compile a verbose regular expression in which `<be adverb>` is one of those classes, and `<^be>` any other."""

    def build_character_set(match: re.Match[str]) -> str:
        return f"[{match[1]}{re.escape(get_class_codes(match[2]))}]"

    return re.compile(re.sub(r"<(\^?)([a-z ]+)>", build_character_set, pattern), re.VERBOSE)


SENTENCE_END: Final = get_class_codes("end")
PUNCTUATION: Final = get_class_codes("punctuation")
CONTENT: Final = get_class_codes("content")
FINITE: Final = get_class_codes("finite")
PREDICATE: Final = get_class_codes("finite verb")
NEGATOR: Final = get_class_codes("negator")
ADVERB: Final = get_class_codes("adverb")
COMMA: Final = get_class_codes("comma")
QUERY: Final = get_class_codes("query")
QUOTE: Final = get_class_codes("quote")
VERB: Final = get_class_codes("verb")
WORD: Final = get_class_codes("word")
