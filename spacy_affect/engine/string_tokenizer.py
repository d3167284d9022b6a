"""Tokenizes strings as a reference tokenizer does, but calls it only for whitespace-delimited chunks of a new shape."""

from collections.abc import Callable
from typing import Final, final

from mypy_extensions import mypyc_attr

from .hash_table import HashItem, HashTable, hash_text
from .tokens import TokenForm, TokenSequence
from .word_analyzer import CACHE_SIZE, MAX_CACHED_LENGTH, WordAnalyzer

_OTHER: Final = 0
_LOWER: Final = 1
_UPPER: Final = 2
_DIGIT: Final = 3
_RUN_SHAPES: Final = [f" {number} " for number in range(256)]  # no chunk contains a space


@final
@mypyc_attr(acyclic=True)
class SplitChunk(HashItem):
    def __init__(self, key: int, forms: list[TokenForm]) -> None:
        self.key = key
        self.forms = forms


@final
@mypyc_attr(acyclic=True)
class ChunkShape:
    """The shape `text` of a chunk. A segment is a run that is not literal, or else one character."""

    def __init__(self, text: str, segment_ends: list[int]) -> None:
        self.text = text
        self._segment_ends = segment_ends

    def split(self, chunk: str, boundaries: list[int]) -> list[str]:
        """Split `chunk` after each segment whose index is in `boundaries`."""
        texts: list[str] = []
        start = 0
        for segment_index in boundaries:
            texts.append(chunk[start : self._segment_ends[segment_index]])
            start = self._segment_ends[segment_index]
        return texts

    def find_boundaries(self, texts: list[str]) -> list[int]:
        """Return the index of the last segment of each of `texts`, or [] if one ends inside a segment."""
        boundaries: list[int] = []
        end = 0
        for text in texts:
            end += len(text)
            if end not in self._segment_ends:
                return []
            boundaries.append(self._segment_ends.index(end))
        return boundaries


type NewShapes = dict[str, ChunkShape | None]  # by chunk


@final
class StringTokenizer:
    """A cache for `split_chunk`, whose rules may depend only on marks, letter case and the `literal_runs`.

    A chunk's shape is the chunk with each other run of letters and digits reduced to the case of its edges.
    Chunks of one shape are split at the same marks. `literal_runs` gives each lower-case run the marks that its
    rules contain, or "" if one contains none. A chunk with a character of `opaque_marks` outside a clitic has no shape.
    A text that contains one of `multi_chunk_rules`, such as "EE. UU.", goes to `split_chunk` whole.
    """

    def __init__(
        self,
        split_chunk: Callable[[str], list[str]],
        literal_runs: dict[str, str],
        opaque_marks: str,
        multi_chunk_rules: list[str],
        word_analyzer: WordAnalyzer,
    ) -> None:
        self._split_chunk = split_chunk
        self._literal_runs = literal_runs
        self._opaque_marks = opaque_marks
        self._multi_chunk_rules = multi_chunk_rules
        self._word_analyzer = word_analyzer
        self._chunks = HashTable()  # of each chunk's `TokenForm`, or its `SplitChunk`
        self._boundaries_by_shape: dict[str, list[int]] = {}
        for form in word_analyzer.preloaded_forms:
            if self._is_plain_word(form.text):
                self._chunks.add(form)

    def tokenize(self, text: str) -> TokenSequence:
        """Return the tokens of `text`. As in spaCy, whitespace other than one space after a token is a token."""
        tokens = self.tokenize_cached(text, None)
        assert tokens is not None
        return tokens

    def tokenize_cached(self, text: str, new_shapes: NewShapes | None) -> TokenSequence | None:
        """Like `tokenize`, but add a chunk of a new shape to `new_shapes`, if that is given, and then return None."""
        for rule in self._multi_chunk_rules:
            if rule in text:
                return self._tokenize_uncached(text)
        forms: list[TokenForm] = []
        offsets: list[int] = []
        position = 0
        is_complete = True
        for chunk in text.split():
            if position and ord(text[position]) == 32:
                position += 1
            if ord(text[position]) != ord(chunk[0]):
                start = text.find(chunk, position)
                forms.append(self._word_analyzer.get_form(text[position:start]))
                offsets.append(position)
                position = start
            cached = self._chunks.find(hash_text(chunk))
            if cached is None:
                cached = self._analyze_chunk(chunk, new_shapes)
            if isinstance(cached, TokenForm):
                forms.append(cached)
                offsets.append(position)
                position += cached.length
            elif isinstance(cached, SplitChunk):
                for form in cached.forms:
                    forms.append(form)
                    offsets.append(position)
                    position += form.length
            else:
                is_complete = False
                position += len(chunk)
        if 0 < position < len(text) and ord(text[position]) == 32:
            position += 1
        if position < len(text):
            forms.append(self._word_analyzer.get_form(text[position:]))
            offsets.append(position)
        return TokenSequence(forms, offsets) if is_complete else None

    def _tokenize_uncached(self, text: str) -> TokenSequence:
        forms = self._get_forms(self._split_chunk(text))
        offsets: list[int] = []
        position = 0
        for form in forms:
            if position and ord(text[position]) == 32:
                position += 1
            offsets.append(position)
            position += form.length
        return TokenSequence(forms, offsets)

    def _get_forms(self, texts: list[str]) -> list[TokenForm]:
        return [self._word_analyzer.get_form(text) for text in texts]

    def _analyze_chunk(self, chunk: str, new_shapes: NewShapes | None) -> HashItem | None:
        if len(chunk) > MAX_CACHED_LENGTH:
            return SplitChunk(0, self._get_forms(self._split_chunk(chunk)))
        if self._is_plain_word(chunk):
            return self._cache_chunk(chunk, [chunk])
        shape = self._compute_shape(chunk)
        boundaries = None if shape is None else self._boundaries_by_shape.get(shape.text)
        if shape is not None and boundaries is not None:
            return self._cache_chunk(chunk, shape.split(chunk, boundaries))
        if new_shapes is None:
            return self._learn_shape(chunk, shape, self._split_chunk(chunk))
        new_shapes[chunk] = shape
        return None

    def _cache_chunk(self, chunk: str, texts: list[str]) -> HashItem:
        item = (
            self._word_analyzer.get_form(chunk)
            if len(texts) == 1
            else SplitChunk(hash_text(chunk), self._get_forms(texts))
        )
        self._chunks.add_bounded(item, CACHE_SIZE)
        return item

    def learn_shapes(self, new_shapes: NewShapes) -> None:
        """Cache the chunks of `new_shapes`. One call of `split_chunk` for all is several times faster than one each."""
        texts = self._split_chunk("\n".join(new_shapes) + "\n")
        start = 0
        for chunk, shape in new_shapes.items():
            end = start + 1
            while texts[end] != "\n":
                end += 1
            self._learn_shape(chunk, shape, texts[start:end])
            start = end + 1

    def _learn_shape(self, chunk: str, shape: ChunkShape | None, texts: list[str]) -> HashItem:
        if shape is not None and (boundaries := shape.find_boundaries(texts)):
            if len(self._boundaries_by_shape) >= CACHE_SIZE:
                self._boundaries_by_shape.clear()
            self._boundaries_by_shape[shape.text] = boundaries
        return self._cache_chunk(chunk, texts)

    def _is_plain_word(self, chunk: str) -> bool:
        return chunk.isalpha() and chunk.isascii() and not self._is_literal(chunk, chunk)

    def _is_literal(self, run: str, chunk: str) -> bool:
        """Return whether a rule that contains `run` may apply to `chunk`."""
        marks = self._literal_runs.get(run.lower())
        return marks is not None and (not marks or any(mark in chunk for mark in marks))

    def _compute_shape(self, chunk: str) -> ChunkShape | None:
        if self._is_opaque(chunk) and self._is_opaque(self._word_analyzer.remove_clitics(chunk)):
            return None
        segment_shapes: list[str] = []
        segment_ends: list[int] = []
        start = 0
        while start < len(chunk):
            end = unit_start = start  # the letters after the last digit may be a unit: "10km"
            while end < len(chunk) and (kind := _classify(ord(chunk[end]))) != _OTHER:
                end += 1
                if kind == _DIGIT:
                    unit_start = end
            run_end = end
            if end - start <= 1 or self._is_literal(chunk[start:end], chunk):
                run_end = start
            elif start < unit_start < end and self._is_literal(chunk[unit_start:end], chunk):
                is_literal = unit_start - start == 1 or self._is_literal(chunk[start:unit_start], chunk)
                run_end = start if is_literal else unit_start
            if run_end > start and (run_shape := _get_run_shape(chunk, start, run_end, unit_start > start)):
                segment_shapes.append(run_shape)
                segment_ends.append(run_end)
                start = run_end
            while start < len(chunk) and start <= end:
                segment_shapes.append(chunk[start])
                start += 1
                segment_ends.append(start)
        return ChunkShape("".join(segment_shapes), segment_ends)

    def _is_opaque(self, chunk: str) -> bool:
        return self._opaque_marks != "" and any(mark in chunk for mark in self._opaque_marks)


def _get_run_shape(chunk: str, start: int, end: int, has_digit: bool) -> str:
    """Return the shape of a run of letters and digits, or "" if it may be part of an IP address."""
    is_uniform = True  # all digits, or all lower-case
    for index in range(start, end):
        if _classify(ord(chunk[index])) != (_DIGIT if has_digit else _LOWER):
            is_uniform = False
    if has_digit and is_uniform and chunk.count(".") > 2:
        return ""
    edges = (_classify(ord(chunk[start])) * 4 + _classify(ord(chunk[end - 2]))) * 4 + _classify(ord(chunk[end - 1]))
    return _RUN_SHAPES[(edges * 2 + int(end - start > 2)) * 2 + int(is_uniform)]


def _classify(code: int) -> int:
    """Classify the code point of a digit or a Latin-1 letter."""
    if 0x61 <= code <= 0x7A or (0xDF <= code <= 0xFF and code != 0xF7):
        return _LOWER
    if 0x41 <= code <= 0x5A or (0xC0 <= code <= 0xDE and code != 0xD7):
        return _UPPER
    return _DIGIT if 0x30 <= code <= 0x39 else _OTHER
