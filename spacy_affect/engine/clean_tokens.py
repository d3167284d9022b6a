"""Derives the tokens of a text without its markup from the original tokens."""

import re
from collections.abc import Sequence
from typing import Final, final

from ..lang.language_data import LanguageData
from ..lexicon.entry import Entry
from .markup import BLOCK_BREAK, clean_text
from .tokens import TokenAnnotations, TokenForm, TokenSequence
from .word_analyzer import WordAnalyzer

_TOKEN: Final = re.compile(r"\w{2,5}://\S+|\d+(?:[.,:]\d+)+|[@#]?\w+(?:['’]\w+)*|\S")


@final
class CleanTokens:
    """The `tokens` of the clean text, and the index of each one's original token."""

    def __init__(self, tokens: TokenSequence, source_indices: list[int], had_markup: bool) -> None:
        self.tokens = tokens
        self.source_indices = source_indices
        self.had_markup = had_markup


@final
class MappedAnnotations:
    """The `TokenAnnotations` of clean tokens."""

    def __init__(self, source: TokenAnnotations, source_indices: list[int], had_markup: bool) -> None:
        self._source = source
        self._source_indices = source_indices
        self._had_markup = had_markup  # which misleads a tagger

    def get_pos(self, index: int) -> str:
        return "" if self._had_markup else self._source.get_pos(self._source_indices[index])

    def is_in_name_entity(self, index: int) -> bool:
        return not self._had_markup and self._source.is_in_name_entity(self._source_indices[index])

    def choose_sense(self, index: int, entries: Sequence[Entry]) -> Entry:
        return self._source.choose_sense(self._source_indices[index], entries)


def build_clean_tokens(tokens: TokenSequence, analyzer: WordAnalyzer, language: LanguageData) -> CleanTokens | None:
    """Return `tokens` without markup, or None if they have none. An unedited chunk keeps its tokens."""
    if not any(form.may_be_markup for form in tokens.forms):
        return None
    text = tokens.build_text()
    clean = clean_text(text, language, joins_wrapped_lines=tokens.sentence_starts is not None)
    source_offsets = clean.offsets
    if source_offsets is None:
        return None
    result = CleanTokens(TokenSequence([], []), [], clean.had_markup)
    position = 0
    for chunk in clean.text.split():
        start = clean.text.find(chunk, position)
        if position and start - position > 1 and clean.text.count("\n", position, start) > 1:
            _append_token(
                result, analyzer.get_form(BLOCK_BREAK), position, _find_token(result, tokens, source_offsets[position])
            )
        if not _copy_tokens(result, tokens, text, chunk, start, source_offsets[start]):
            for piece in _TOKEN.finditer(chunk):
                offset: int = start + piece.start()
                _append_token(
                    result, analyzer.get_form(piece[0]), offset, _find_token(result, tokens, source_offsets[offset])
                )
        position = start + len(chunk)
    indices, sentence_starts = result.source_indices, tokens.sentence_starts
    if sentence_starts is not None and not clean.had_markup:
        # A start after whitespace is left to the line break, since a parser often cuts at a hard wrap.
        result.tokens.sentence_starts = {
            index
            for index, source in enumerate(indices)
            if source in sentence_starts and tokens.forms[source - 1].words
        }
    if tokens.annotations is not None:
        result.tokens.annotations = MappedAnnotations(tokens.annotations, indices, clean.had_markup)
    return result


def _copy_tokens(result: CleanTokens, tokens: TokenSequence, text: str, chunk: str, start: int, source: int) -> bool:
    """Append the original tokens at the offset `source` if they spell `chunk` exactly. Return whether they do."""
    first = last = _find_token(result, tokens, source)
    end = source + len(chunk)
    while last + 1 < len(tokens.offsets) and tokens.offsets[last + 1] < end:
        last += 1
    if (
        tokens.offsets[first] != source
        or tokens.offsets[last] + tokens.forms[last].length != end
        or text[source:end] != chunk
    ):
        return False
    for index in range(first, last + 1):
        _append_token(result, tokens.forms[index], start + tokens.offsets[index] - source, index)
    return True


def _append_token(result: CleanTokens, form: TokenForm, offset: int, source_index: int) -> None:
    result.tokens.forms.append(form)
    result.tokens.offsets.append(offset)
    result.source_indices.append(source_index)


def _find_token(result: CleanTokens, tokens: TokenSequence, offset: int) -> int:
    """Return the original token at `offset`, which is not before that of the last token in `result`."""
    index = result.source_indices[-1] if result.source_indices else 0
    while index + 1 < len(tokens.offsets) and tokens.offsets[index + 1] <= offset:
        index += 1
    return index
