"""A text's tokens with their sentences and dependency trees."""

from bisect import bisect_left
from typing import Final, final

from mypy_extensions import mypyc_attr

from ...engine.model import Analysis
from ...lang.word_classes import QUOTE, SENTENCE_END, get_class_codes
from .lexemes import Lexeme
from .tree import DependencyTree

NO_MATCH: Final = -1
MAX_SENTENCE_TOKENS: Final = 120  # a longer sentence is split, so that time stays linear

_TRAILING: Final = get_class_codes("end close emoji")


@final
@mypyc_attr(acyclic=True)
class TokenRange:
    """A phrase. `end` is exclusive, and `head` is the index of its syntactic head."""

    def __init__(self, start: int, end: int, head: int) -> None:
        self.start = start
        self.end = end
        self.head = head

    def contains(self, index: int) -> bool:
        """Return whether the token at `index` is in the range."""
        return self.start <= index < self.end

    def overlaps(self, other: TokenRange) -> bool:
        """Return whether the two ranges share a token."""
        return self.start < other.end and other.start < self.end


@final
class TextStructure:
    """A text's tokens. `trees` holds the shallow parse and then the parser's, if there is one."""

    def __init__(self, lexemes: list[Lexeme], offsets: list[int]) -> None:
        self.lexemes = lexemes
        self.offsets = offsets
        self.tags: list[str] = []  # a tagger's, to use in place of guesses
        self.parse: DependencyTree | None = None  # a parser's; its tags may be empty
        self.trees: list[DependencyTree] = []
        self.entities: dict[int, TokenRange] = {}  # a recognizer's names, by each of their tokens
        self.sentences: list[TokenRange] = []
        self.sentence_indices: list[int] = []  # each token's sentence
        self.match_indices = [NO_MATCH] * len(lexemes)  # the match that contains each token

    def get_sentence(self, index: int) -> TokenRange:
        """Return the sentence of the token at `index`."""
        return self.sentences[self.sentence_indices[index]]

    def get_end_offset(self, end: int) -> int:
        """Return the offset after the last character of the token before `end`."""
        return self.offsets[end - 1] + len(self.lexemes[end - 1].text)

    def is_attached(self, index: int) -> bool:
        """Return whether the token at `index` follows the previous one without a space."""
        return index > 0 and self.get_end_offset(index) == self.offsets[index]

    def join_text(self, start: int, end: int) -> str:
        """Return the text of a range of tokens."""
        text = self.lexemes[start].text
        for index in range(start + 1, end):
            text += self.lexemes[index].text if self.is_attached(index) else " " + self.lexemes[index].text
        return text

    def format_excerpt(self, start: int, end: int, context_length: int, max_length: int) -> str:
        """Return the characters from `start` to `end`, with up to `context_length` more of their sentences."""
        first, last = bisect_left(self.offsets, start), bisect_left(self.offsets, end) - 1
        sentence_start, sentence_end = self.get_sentence(first).start, self.get_sentence(last).end
        first = max(sentence_start, bisect_left(self.offsets, start - context_length))
        last = min(sentence_end, bisect_left(self.offsets, min(end + context_length, start + max_length)))
        text = " ".join(self.join_text(first, last).split())
        is_cut = last < sentence_end or len(text) > max_length
        return ("…" if first > sentence_start else "") + text[:max_length] + ("…" if is_cut else "")

    def join_keys(self, start: int, end: int) -> str:
        """Return the phrase key of a range of tokens."""
        return " ".join([lexeme.key for lexeme in self.lexemes[start:end] if lexeme.key])

    def set_sentences(self, starts: list[int]) -> None:
        """Set the sentences from the sorted indices of their first tokens."""
        for number, start in enumerate(starts):
            end = starts[number + 1] if number + 1 < len(starts) else len(self.lexemes)
            while start < end:
                part_end = min(start + MAX_SENTENCE_TOKENS, end)
                self.sentence_indices.extend([len(self.sentences)] * (part_end - start))
                self.sentences.append(TokenRange(start, part_end, start))
                start = part_end

    def split_sentences(self, analysis: Analysis) -> None:
        """Set the sentences from the closing marks and boundaries in `analysis`."""
        starts = [0]
        has_ended = False
        for word_index, index in enumerate(analysis.token_indices):
            code = analysis.word_classes[word_index]
            if code in SENTENCE_END:
                has_ended = True
            elif has_ended and code not in _TRAILING and not (code == QUOTE and self.is_attached(index)):
                has_ended = False
                if index > starts[-1]:
                    starts.append(index)
        self.set_sentences(starts)
