"""The engine's input: tokens, the words that they contain, and a tagger's optional annotations."""

from collections.abc import Sequence
from typing import Final, Protocol, final

from mypy_extensions import mypyc_attr

from ..lang.word_classes import WordClass, get_class_codes
from ..lexicon.entry import Entry
from ..lexicon.terms import SLOTS
from .hash_table import HashItem
from .model import CueClass, EntryValues
from .phrase_trie import SLOT_BITS, TrieKey

UNKNOWN_MARGIN: Final = 1 << 20

_SLOT_MASKS_BY_CLASS: Final[dict[str, int]] = {
    word_class.value: sum(
        {SLOT_BITS[slot.key] for slot in SLOTS.values() if word_class.value in get_class_codes(slot.word_classes)}
    )
    for word_class in WordClass
}
_NO_KEYS: Final[list[TrieKey]] = []
_NO_ENTRIES: Final[list[EntryValues]] = []
_NO_CUE_CLASSES: Final[list[CueClass]] = []


@final
@mypyc_attr(acyclic=True)
class Word:
    """A normalized word with the results of its lookups. Texts share it, so it never changes after its analysis."""

    def __init__(self, form: str, word_class: str) -> None:
        # The fields that matching reads for every word come first, so that they share a cache line.
        self.word_class = word_class
        self.key_mask = _SLOT_MASKS_BY_CLASS[word_class]  # its own keys and slots
        self.successor_mask = 0  # like the next two, the union of that mask of its `keys`
        self.predecessor_mask = 0
        self.gap_predecessor_mask = 0
        self.is_term = False  # whether it can be a match or a cue by itself
        self.is_capitalized = False
        self.is_emphatic = False  # upper-case or stretched
        self.precedes_final_slot = False
        self.key_count = 0
        self.first_key_id = self.second_key_id = 0  # copied from `keys`, so that matching seldom reads that list
        self.fixed_entry: EntryValues | None = None  # its entry, if no context can change the choice
        self.topic = ""  # the name of its cue class with the rule `topic`
        self.keys = _NO_KEYS  # the trie keys that it matches, the most exact first
        self.exact_key: TrieKey | None = None
        self.form = form
        self.entries = _NO_ENTRIES
        self.cue_classes = _NO_CUE_CLASSES

    def set_keys(self, keys: list[TrieKey]) -> None:
        self.keys, self.key_count = keys, len(keys)
        for index, key in enumerate(keys):
            if index == 0:
                self.first_key_id = key.key_id
            elif index == 1:
                self.second_key_id = key.key_id
            self.precedes_final_slot = self.precedes_final_slot or key.precedes_final_slot
            self.key_mask |= key.bit
            self.successor_mask |= key.successor_mask
            self.predecessor_mask |= key.predecessor_mask
            self.gap_predecessor_mask |= key.gap_predecessor_mask

    def get_key_id(self, index: int) -> int:
        return self.first_key_id if index == 0 else self.second_key_id if index == 1 else self.keys[index].key_id

    def is_inflection_of_key(self, index: int) -> bool:
        if index == 0 and self.exact_key is not None:
            return False
        return self.keys[index] is not self.exact_key and not self.keys[index].is_wildcard


BOUNDARY: Final = Word("", get_class_codes("stop"))


@final
@mypyc_attr(acyclic=True)
class LanguageEvidence:
    """A token's `weights` by language index. `max_margin` is the lead of the best language over the expected one."""

    def __init__(self, weights: list[int], expected_index: int) -> None:
        self.weights = weights
        self.indices = [index for index, weight in enumerate(weights) if weight]
        max_other = 0
        for index in self.indices:
            if index != expected_index:
                max_other = max(max_other, weights[index])
        self.max_margin = max_other - weights[expected_index]


@final
@mypyc_attr(acyclic=True)
class TokenForm(HashItem):
    """A token's `text` and words. `word` is set if it is exactly one word, whatever its neighbors are."""

    def __init__(self, key: int, text: str, word: Word | None, other_words: list[Word], may_be_markup: bool) -> None:
        self.key = key
        self.word = word
        self.length = len(text)
        self.screening_margin = UNKNOWN_MARGIN  # cached by `LanguageIdentifier`, like its evidence
        self.may_be_markup = may_be_markup
        self.language_evidence: LanguageEvidence | None = None
        self.text = text
        self.other_words = other_words  # its words if `word` is None

    @property
    def words(self) -> list[Word]:
        return self.other_words if self.word is None else [self.word]

    def copy_with_key(self, key: int) -> TokenForm:
        return TokenForm(key, self.text, self.word, self.other_words, self.may_be_markup)


class TokenAnnotations(Protocol):
    """What earlier pipeline components know about the token at `index`."""

    def get_pos(self, index: int) -> str: ...

    def is_in_name_entity(self, index: int) -> bool: ...

    def choose_sense(self, index: int, entries: Sequence[Entry]) -> Entry: ...


@final
class TokenSequence:
    """A text's tokens. `offsets` holds each one's first character, and `sentence_starts` token indices."""

    def __init__(self, forms: list[TokenForm], offsets: list[int]) -> None:
        self.forms = forms
        self.offsets = offsets
        self.sentence_starts: set[int] | None = None
        self.annotations: TokenAnnotations | None = None

    def build_text(self) -> str:
        """Return the text, without a final space."""
        pieces: list[str] = []
        position = self.offsets[0] if self.offsets else 0
        for form, offset in zip(self.forms, self.offsets):  # noqa: B905 - compiled only without a keyword
            if position < offset:
                pieces.append(" ")
            pieces.append(form.text)
            position = offset + form.length
        return "".join(pieces)

    def has_trailing_space(self, index: int) -> bool:
        """Return whether a space separates the token at `index` from the next, which must exist."""
        return self.offsets[index] + self.forms[index].length < self.offsets[index + 1]


@final
class WordSequence:
    """A text's words, followed by `BOUNDARY`. That makes bounds checks unnecessary, also at index -1."""

    def __init__(self, tokens: TokenSequence, words: list[Word], token_indices: list[int]) -> None:
        words.append(BOUNDARY)
        self.tokens = tokens
        self.words = words
        self.token_indices = token_indices
        self.classes = "".join([word.word_class for word in words])
