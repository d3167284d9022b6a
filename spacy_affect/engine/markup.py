"""Removes HTML, Markdown and email markup, repairs damaged characters, and decides which line breaks end a clause."""

import html
import re
from collections.abc import Callable
from typing import Final, final

from ..lang.language_data import LanguageData
from ..lang.word_classes import get_class_codes

BLOCK_BREAK: Final = "\n\n"
MIN_WRAP_WIDTH: Final = 30
MAX_WRAP_WIDTH: Final = 130
WRAP_TOLERANCE: Final = 0.8  # a line is full if the next word would take it past this share of the width

_BLOCK_TAGS: Final = (
    "address|article|aside|blockquote|body|caption|center|dd|div|dl|dt|figcaption|figure|footer|form|h[1-6]|head|header"
    "|hr|html|li|main|nav|ol|p|section|table|tbody|td|tfoot|th|thead|title|tr|ul"
)
_INLINE_TAGS: Final = (
    "a|abbr|b|big|button|cite|code|del|em|font|i|img|ins|kbd|label|mark|pre|q|s|small|span|strike|strong|sub|sup|tt|u"
    "|wbr"
)
_ATTRIBUTE: Final = r"""\s+[\w:-]+\s*=\s*(?:"[^"<>]*"|'[^'<>]*'|[^\s"'<>]+)"""
_ATTRIBUTES: Final = rf"(?:{_ATTRIBUTE}(?:\s+[\w:-]+(?![\w:-]|\s*=))*)*\s*/?"
_CODE: Final = re.compile(
    r"""
      <(script|style|code|pre)\b[^<>]*> (?:(?!<\1\b).)*? </\1> | <!-- (?:(?!<!--).)*? --> | <!doctype[^<>]*>
    | ``` [^`]* ``` | (?<![\w`]) ` (?=[^\s`]) [^`\n]* (?<=\S) ` (?![\w`])
    """,
    re.VERBOSE | re.IGNORECASE | re.DOTALL,
)
_TAG: Final = re.compile(
    rf"</?(?:(br)|({_BLOCK_TAGS})|{_INLINE_TAGS}|[a-z][\w:-]*(?={_ATTRIBUTE})){_ATTRIBUTES}>", re.IGNORECASE
)
_ENTITY: Final = re.compile(r"&(?:amp;)?(#?\w{2,10});")
_LINK: Final = re.compile(r"!?\[([^\[\]\n]*)\]\((?:[^()\s]|\([^()\s]*\))*(?: \"[^\"\n]*\")?\)")
_EMPHASIS: Final = re.compile(
    r"[*_~](?<![\w*~@].)(?:[*_~]{1,2}|(?<!~))(?=[^\s*_~])([^*_~\n]*[^\s*_~])[*_~]{1,3}(?![\w*])"
)
_MOJIBAKE: Final = re.compile("[Â-ô][\x80-¿ŒœŠšŸŽžƒˆ˜–—‘’‚“”„†‡•…‰‹›€™]{1,3}")  # UTF-8 that was read as Windows-1252
_DAMAGED_APOSTROPHE: Final = re.compile(r"(?<=[^\W\d_])(?:\ufffd{1,3}|''|\\+'|\x92)(?=[^\W\d_])")
_QUOTE_PREFIX: Final = re.compile(r"^[ \t]*(?:>[ \t]*)*>(?:[ \t]+|(?=[^\W\d_]{2}|I |\r?$))", re.MULTILINE)
_ITEM_PREFIX: Final = re.compile(r"\n[ \t]*(?:[-*+•·◦▪–]|\d{1,2}[.)]|#{1,6})[ \t]+(?=\S)")
_LINE_BREAK: Final = re.compile(r"[\n\r\u2028]\s*")
_CODE_START: Final = re.compile(r"<(?:!|script|style|code|pre)", re.IGNORECASE)
_FIELD: Final = re.compile(r"[^\W\d][\w ]{0,30}:\s")
# It starts with one character set, which the regex engine scans for quickly. The group excludes non-markup contexts.
_MARKUP_CHARACTER: Final = re.compile(
    r"""
    [<>&*`\]\\~\n\r\u2028\ufffd\x92'_Â-ô\#•·◦▪]
    (?: (?<![_'Â-ô\#•·◦▪]) | (?<=')' | (?<=^_) | (?<=[_Ââ])$ | (?<=[Â-ô])[^\x00-\x7fÀ-ÿ] | (?<=^[\#•·◦▪])[\#•·◦▪]*$ )
    """,
    re.VERBOSE,
)

_NEVER_FINAL: Final = get_class_codes("the possessive of and or but if comma")
_RARELY_FINAL: Final = get_class_codes("indefinite negator finite preposition to subject conjunction wh adverb")


@final
class CleanText:
    """A `text` under editing. `offsets` gives each character's offset in the original."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.offsets: list[int] | None = None  # None until the first edit
        self.had_markup = False

    def replace(self, pattern: re.Pattern[str], get_replacement: Callable[[re.Match[str]], str | None]) -> None:
        """Replace each match of `pattern`. A replacement of None keeps just the match's group 1."""
        edits = [(match, get_replacement(match)) for match in pattern.finditer(self.text)]
        edits = [(match, replacement) for match, replacement in edits if replacement != match[0]]
        if not edits:
            return
        old_offsets = self.offsets or list(range(len(self.text)))
        pieces: list[str] = []
        offsets: list[int] = []
        position = 0
        for match, replacement in edits:
            pieces.append(self.text[position : match.start()])
            offsets.extend(old_offsets[position : match.start()])
            if replacement is None:
                pieces.append(match[1])
                offsets.extend(old_offsets[match.start(1) : match.end(1)])
            else:
                pieces.append(replacement)
                offsets.extend([old_offsets[match.start()]] * len(replacement))
            position = match.end()
        self.text = "".join(pieces) + self.text[position:]
        self.offsets = offsets + old_offsets[position:]


def may_contain_markup(token: str) -> bool:
    """Return False if a text needs no cleaning on account of `token`."""
    return _MARKUP_CHARACTER.search(token) is not None


def clean_text(text: str, language: LanguageData, joins_wrapped_lines: bool) -> CleanText:
    """Return `text` without markup, and with a blank line for each line break that ends a clause.

    A hard wrap is no boundary as it stands. With `joins_wrapped_lines`, it is replaced by a space.
    """
    clean = CleanText(text)
    if not text.isascii():
        clean.replace(_MOJIBAKE, _repair_mojibake)
    if "`" in text or ("<" in text and _CODE_START.search(text)):
        clean.replace(_CODE, lambda _: " ")
    if "<" in text:
        clean.replace(_TAG, lambda match: "\n" if match[1] else BLOCK_BREAK if match[2] else "")
    if "&" in text:
        clean.replace(_ENTITY, lambda match: html.unescape(f"&{match[1]};").replace("\xa0", " "))
    if "](" in text:
        clean.replace(_LINK, lambda _: None)
    if "*" in text or "_" in text or "~~" in text:
        clean.replace(_EMPHASIS, lambda _: None)
    if "''" in text or "\\" in text or not text.isascii():
        clean.replace(_DAMAGED_APOSTROPHE, lambda _: "'")
    clean.had_markup = clean.offsets is not None
    if ">" in clean.text and (clean.text.lstrip(" \t").startswith(">") or "\n" in clean.text):
        clean.replace(_QUOTE_PREFIX, lambda _: "")
    lines = clean.text.splitlines()
    if len(lines) > 1:
        clean.replace(_ITEM_PREFIX, lambda _: BLOCK_BREAK)
        clean.replace(_LINE_BREAK, LineBreakClassifier(lines, language, joins_wrapped_lines).get_replacement)
    return clean


def _repair_mojibake(match: re.Match[str]) -> str:
    try:
        return bytes([ord(mark) if ord(mark) < 256 else mark.encode("cp1252")[0] for mark in match[0]]).decode()
    except UnicodeDecodeError:
        return match[0]


@final
class LineBreakClassifier:
    """Distinguishes a hard wrap from the end of a clause, by the words around the break and the lengths of `lines`."""

    def __init__(self, lines: list[str], language: LanguageData, joins_wrapped_lines: bool) -> None:
        self._joins_wrapped_lines = joins_wrapped_lines
        self._language = language
        self._width = max([len(line.rstrip()) for line in lines])
        # Where sentences start with a capital, one full line before a lower-case word shows wrapping. Otherwise it
        # takes two, since the longest line is always full.
        self._has_capitals = any(line.lstrip()[:1].isupper() for line in lines)
        full_count = 0
        for index in range(1, len(lines)):
            following = lines[index].lstrip()
            full_count += following[:1].islower() and self._is_full(lines[index - 1], following)
        self._is_wrapped = full_count >= (1 if self._has_capitals else 2)

    def get_replacement(self, match: re.Match[str]) -> str:
        preceding = match.string[max(match.start() - MAX_WRAP_WIDTH, 0) : match.start()].rstrip()
        following = match.string[match.end() : match.end() + MAX_WRAP_WIDTH]
        if not (preceding and following) or match[0].count("\n") > 1 or preceding[-1] in ".!?":
            return match[0]
        if self._is_wrap(preceding.splitlines()[-1], following):
            return " " if self._joins_wrapped_lines else match[0]
        return BLOCK_BREAK

    def _is_wrap(self, line: str, following: str) -> bool:
        if _FIELD.match(following) and _FIELD.match(line):
            return False
        words = self._language.split_words(line.split()[-1])
        word_class = self._language.get_word_class(words[-1]) if words else ""
        if word_class and word_class in _NEVER_FINAL:
            return True
        is_full = self._is_full(line, following)
        if following[0].islower() and word_class and word_class in _RARELY_FINAL:
            return is_full or self._has_capitals
        return is_full and self._is_wrapped

    def _is_full(self, line: str, following: str) -> bool:
        length = len(line.rstrip()) + 1 + len(following.partition(" ")[0])
        return MIN_WRAP_WIDTH <= self._width <= MAX_WRAP_WIDTH and length > WRAP_TOLERANCE * self._width
