"""Splits a text into sentences by its word classes, where no other component has."""

from typing import Final

from ..lang.word_classes import SENTENCE_END, get_class_codes
from .model import Analysis

_TRAILING: Final = get_class_codes("end close emoji")
_QUOTE: Final = get_class_codes("quote")


def find_sentence_starts(analysis: Analysis, text: str) -> list[int]:
    """Return the index of the first token of each sentence of `text`, whose `analysis` this is.

    A sentence ends at a closing mark or a line boundary, with the brackets, emoji and closing quotes that follow.
    """
    classes, token_indices, offsets = analysis.word_classes, analysis.token_indices, analysis.token_offsets
    starts = [0]
    has_word = has_ended = False
    for index, token_index in enumerate(token_indices):
        code, offset = classes[index], offsets[token_index]
        if code in SENTENCE_END:
            is_hashtag = text[offset] == "#" or text[offset - 1 : offset] == "#"
            has_ended = has_ended or (has_word and not is_hashtag and not text.startswith(("..", "…"), offset))
        elif not has_ended:
            has_word = True
        elif code not in _TRAILING and not (code == _QUOTE and not text[offset - 1].isspace()):
            if text[offset - 1 : offset] == "#":
                token_index -= 1
            if token_index > starts[-1] and token_indices[index - 1] < token_index:
                starts.append(token_index)
            has_ended = False
    return starts
