"""Language-independent normalization of characters, and the classes of marks."""

import html
import re
import unicodedata
from itertools import product
from typing import Final

from .word_classes import WORD, get_class_codes

MAX_STRETCH_COUNT: Final = 4

# Removes skin tones, variation selectors, joiners and soft hyphens, and unifies look-alike marks.
_CHARACTER_MAP: Final[dict[int, str | None]] = {
    **dict.fromkeys([*range(0x1F3FB, 0x1F400), 0xFE0E, 0xFE0F, 0x200B, 0x200C, 0x200D, 0x2060, 0xFEFF, 0xAD]),
    **dict.fromkeys(map(ord, "’‘ʼ´`′"), "'"),
    **dict.fromkeys(map(ord, "“”„«»"), '"'),
    **dict.fromkeys(map(ord, "‐‑"), "-"),
}
_MARK_CLASSES: Final = {
    mark: get_class_codes(name)
    for name, marks in {
        "stop": ".。",
        "query": "?",
        "bang": "!",
        "comma": ",",
        "pause": ";:-–—|•<>=~",
        "open": "([{",
        "close": ")]}",
        "quote": "\"'",
    }.items()
    for mark in marks
}
_NUMBER: Final = get_class_codes("number")
_EMOJI: Final = get_class_codes("emoji")
_SYMBOL: Final = get_class_codes("symbol")
_FIRST_EMOJI: Final = "\u2300"
_STRETCH: Final = re.compile(r"(.)\1\1(?<![\W\d])\1*")

INDIVISIBLE: Final = re.compile(
    r"""
      (?:\w{1,4}\.)+$ (?<!\d\.)                                     # an abbreviation
    | .*?:// | www\. | [\w.+-]+@[\w-]+\.\w                          # a URL or an email address
    | [\w.-]+\.(?:(?:com|org|net|edu|gov|io|co|uk|html?|pdf|jpg|png)\b | [a-z]{2,4}/)
    """,
    re.VERBOSE | re.IGNORECASE,
)


def compile_piece_pattern(clitics: str) -> re.Pattern[str]:
    """Compile the pattern whose group 1 is a word, a mark or a match of `clitics`. It skips an inner hyphen."""
    word = rf"{clitics} | (?:(?!{clitics})\w)+" if clitics else r"\w+"
    pattern = rf"(?<=[^\W_])-(?=[^\W_]) | ( @\w+ | \d+(?:[.,:]\d+)+ | {word} | \S )"
    return re.compile(pattern, re.VERBOSE | re.IGNORECASE)


def normalize_characters(text: str) -> str:
    """Decode HTML entities, apply NFKC and unify apostrophes, quotes and hyphens."""
    if "&" in text and ";" in text:
        text = html.unescape(text)
    return text if text.isascii() else unicodedata.normalize("NFKC", text.translate(_CHARACTER_MAP))


def strip_accents(form: str) -> str:
    """Remove the combining marks of an alphabetic `form`."""
    if form.isascii() or not form.isalpha():
        return form
    return "".join([letter for letter in unicodedata.normalize("NFD", form) if not unicodedata.combining(letter)])


def list_unstretched_forms(form: str) -> list[str]:
    """Return the candidates for a `form` with a tripled letter: "goood" gives "good" and "god". Otherwise []."""
    for index in range(2, len(form)):
        if ord(form[index]) == ord(form[index - 1]) == ord(form[index - 2]):
            break
    else:
        return []
    parts: list[str] = _STRETCH.split(form)
    if not 1 < len(parts) <= 2 * MAX_STRETCH_COUNT + 1:
        return []
    choices = [[part * 2, part] if index % 2 else [part] for index, part in enumerate(parts)]
    return ["".join(choice) for choice in product(*choices)]


def classify_characters(form: str) -> str:
    """Return the class code of a `form` that no word list contains."""
    if form[0].isdigit():
        return _NUMBER
    if len(form) > 1 or form.isalpha():
        return WORD
    return _MARK_CLASSES.get(form) or (_EMOJI if form >= _FIRST_EMOJI else _SYMBOL)
