"""Terms indexed word by word. A branch is built when a text first reaches it, so a large lexicon loads quickly."""

from threading import Lock
from typing import Final, final

from mypy_extensions import mypyc_attr

from ..lang.language_data import LanguageData
from ..lang.word_classes import FINITE
from ..lexicon.entry import Entry
from ..lexicon.terms import DEFAULT_SLOT, SLOTS, is_wildcard, list_alternatives
from .hash_table import HashItem, HashTable, hash_text
from .model import CueClass, EntryValues

# A mask has one bit for each slot key, and shares its other bits among the other keys. It is a Bloom filter: two
# masks without a common bit have no common key, which saves most dict lookups.
MASK_BITS: Final = 61
SLOT_BITS: Final = {key: 1 << index for index, key in enumerate(dict.fromkeys([slot.key for slot in SLOTS.values()]))}
SLOT_COUNT: Final = len(SLOT_BITS)
SLOT_MASK: Final = (1 << SLOT_COUNT) - 1

ROOT_ID: Final = 0
ID_BITS: Final = 30

_NO_KEYS: Final[list[TrieKey]] = []
_NO_PATHS: Final[list[TermPath]] = []


@final
@mypyc_attr(acyclic=True)
class Term:
    """The pattern `text` of either an `entry` or a cue of `cue_class`."""

    def __init__(self, text: str, inflects: bool, entry: Entry | None, cue_class: CueClass | None) -> None:
        self.text = text
        self.inflects = inflects
        self.entry = entry
        self.cue_class = cue_class
        self.forbids_whitespace = False  # set when the term is first reached
        self._values: EntryValues | None = None

    def get_values(self) -> EntryValues | None:
        if self._values is None and self.entry is not None:
            self._values = EntryValues(self.entry)
        return self._values


@final
@mypyc_attr(acyclic=True)
class TermPath:
    """One spelling of a term: the `keys` of its `positions` before `next_index`. A position lists spellings."""

    def __init__(self, term: Term, keys: list[TrieKey], positions: list[list[list[TrieKey]]], next_index: int) -> None:
        self.term = term
        self.keys = keys
        self.positions = positions
        self.next_index = next_index


@final
@mypyc_attr(acyclic=True)
class PhraseEnding:
    """The terms that end at a node. `word_offsets` indexes the `keys` that are not slots."""

    def __init__(self, keys: list[TrieKey]) -> None:
        self.length = len(keys)
        self.word_offsets = [offset for offset, key in enumerate(keys) if not key.bit & SLOT_MASK]
        self.word_count = len(self.word_offsets)
        self.has_general_gap = any(key.bit == SLOT_BITS[SLOTS[DEFAULT_SLOT].key] for key in keys)
        self.terms: list[Term] = []


@final
@mypyc_attr(acyclic=True)
class PhraseNode(HashItem):
    """The terms that share their first `depth` keys, of which the last has `bit`.

    `word_bit` belongs to the last key that is no slot. The children and the ending are valid once `is_built`.
    """

    def __init__(self, key: int, node_id: int, depth: int, bit: int, word_bit: int) -> None:
        self.key = key
        self.is_built = False
        self.ending: PhraseEnding | None = None
        self.child_mask = 0
        self.bit = bit
        self.word_bit = word_bit
        self.slot_child: PhraseNode | None = None  # the first of the children whose key is a slot
        self.slot_sibling: PhraseNode | None = None  # the next one
        self.node_id = node_id
        self.depth = depth
        self.paths: list[TermPath] = []


@final
@mypyc_attr(acyclic=True)
class TrieKey(HashItem):
    """A word, wildcard or slot that occurs in a term."""

    def __init__(self, text: str, key_id: int) -> None:
        self.key = hash_text(text)
        self.key_id = key_id
        self.bit = SLOT_BITS.get(text) or compute_key_bit(key_id)
        self.successor_mask = 0  # the second keys of the phrases that it starts
        self.predecessor_mask = 0  # the keys that directly precede it in a term
        self.gap_predecessor_mask = 0  # the keys that precede it across slots
        self.precedes_final_slot = False  # whether only slots follow it in a term
        self.is_wildcard = text.endswith("*")
        self.terms: list[Term] | None = None  # those of which it is the only key


def compute_key_bit(key_id: int) -> int:
    """Return the mask bit of a key that is no slot."""
    return 1 << (SLOT_COUNT + key_id % (MASK_BITS - SLOT_COUNT))


def _hash_edge(parent_id: int, key_id: int) -> int:
    """Return a distinct key for each pair, with evenly distributed low bits."""
    return (parent_id << ID_BITS) | ((key_id * 40503 + parent_id * 19349663) & ((1 << ID_BITS) - 1))


@final
class PhraseTrie:
    def __init__(self, terms: list[Term], language: LanguageData) -> None:
        self._language = language
        self._spellings: dict[str, list[list[TrieKey]]] = {}
        self._keys = HashTable()
        self._nodes = HashTable()  # by parent and key
        self._root = PhraseNode(0, ROOT_ID, 0, 0, 0)
        self._lock = Lock()
        self._max_wildcard_length = 0
        self._wildcard_starts: set[str] = set()
        self.max_gap_length = 0
        for term in terms:
            words = term.text.lower().split()
            if language.has_verb_gaps and term.entry is not None:
                words = language.insert_verb_gap(words)
            if len(words) == 1 and language.are_normalized(words):
                _add_single_key(term, self._get_key(words[0]))
            else:
                self._add_phrase(term, words)

    def find_key(self, text: str) -> TrieKey | None:
        key = self._keys.find(hash_text(text))
        return key if isinstance(key, TrieKey) else None

    def may_match_wildcard(self, form: str) -> bool:
        starts = self._wildcard_starts
        return bool(starts) and (form[:2] in starts or form[:1] in starts)

    def list_wildcard_keys(self, form: str) -> list[TrieKey]:
        """Return the wildcards that match `form`, the longest first."""
        keys = [
            self.find_key(form[:length] + "*") for length in range(min(len(form), self._max_wildcard_length), 0, -1)
        ]
        return [key for key in keys if key is not None]

    def find_child(self, parent_id: int, key_id: int) -> PhraseNode | None:
        node = self._nodes.find(_hash_edge(parent_id, key_id))
        return node if isinstance(node, PhraseNode) else None

    def build_node(self, node: PhraseNode) -> None:
        """Distribute `node.paths` over its children and its ending."""
        with self._lock:
            if node.is_built:
                return
            for partial_path in node.paths:
                for path in _extend_path(partial_path, node.depth + 1):
                    if len(path.keys) > node.depth:
                        self._get_child(node, path.keys[node.depth]).paths.append(path)
                    elif node.depth > 1:
                        node.ending = node.ending or PhraseEnding(path.keys)
                        path.term.forbids_whitespace = self._forbids_whitespace(path.term.text)
                        node.ending.terms.append(path.term)
            node.paths = _NO_PATHS
            node.is_built = True

    def _get_child(self, parent: PhraseNode, key: TrieKey) -> PhraseNode:
        child = self.find_child(parent.node_id, key.key_id)
        if child is None:
            is_slot = bool(key.bit & SLOT_MASK)
            edge_key, node_id = _hash_edge(parent.node_id, key.key_id), self._nodes.item_count + 1
            child = PhraseNode(edge_key, node_id, parent.depth + 1, key.bit, parent.word_bit if is_slot else key.bit)
            self._nodes.add(child)
            parent.child_mask |= key.bit
            if is_slot:
                child.slot_sibling, parent.slot_child = parent.slot_child, child
        return child

    def _add_phrase(self, term: Term, words: list[str]) -> None:
        positions = [self._list_spellings(word) for word in words]
        _link_keys(positions)
        gap_length = 0
        for spellings in positions:
            keys = spellings[-1]  # a slot's longest
            gap_length = gap_length + len(keys) if not keys or keys[0].bit & SLOT_MASK else 0
            self.max_gap_length = max(self.max_gap_length, gap_length)
        for path in _extend_path(TermPath(term, _NO_KEYS, positions, 0), 1):
            if not path.keys:
                continue
            first = path.keys[0]
            successor_mask, may_end = _compute_successors(path)
            if may_end:
                _add_single_key(term, first)
            if successor_mask:
                first.successor_mask |= successor_mask
                self._get_child(self._root, first).paths.append(path)

    def _get_key(self, text: str) -> TrieKey:
        key = self.find_key(text)
        if key is None:
            key = TrieKey(text, self._keys.item_count)
            self._keys.add(key)
            if key.is_wildcard and text != "*":
                self._max_wildcard_length = max(self._max_wildcard_length, len(text))
                self._wildcard_starts.add(text[:-1][:2])
        return key

    def _forbids_whitespace(self, text: str) -> bool:
        """A hyphen also matches a space, unless the term has other marks or consists of finite verbs: "has-been"."""
        if text.isalpha() or len(text.split()) > 1:
            return False
        parts = text.lower().split("-")
        if len(parts) > 1 and all(part != "" and self._language.get_word_class(part) in FINITE for part in parts):
            return True
        return not text.replace("-", "").replace("|", "").replace("'", "").isalnum()

    def _list_spellings(self, word: str) -> list[list[TrieKey]]:
        """Return every sequence of keys that one word of a term matches."""
        spellings = self._spellings.get(word)
        if spellings is None:
            spellings = self._spellings[word] = [
                [self._get_key(text) for text in texts]
                for choice in list_alternatives(word)
                for texts in self._spell_alternative(choice)
            ]
        return spellings

    def _spell_alternative(self, word: str) -> list[list[str]]:
        if word in SLOTS:
            slot = SLOTS[word]
            return [[slot.key] * count for count in range(slot.min_words, slot.max_words + 1)]
        if word[0] == "#" and word[1:].isalpha():  # a hashtag that is matched whole
            return [[word]]
        if is_wildcard(word):
            keys = self._language.split_words(word[:-1])
            return [[*keys[:-1], keys[-1] + "*"]]
        return [self._language.split_words(word)]


def _add_single_key(term: Term, key: TrieKey) -> None:
    key.terms = [term] if key.terms is None else [*key.terms, term]


def _extend_path(path: TermPath, key_count: int) -> list[TermPath]:
    """Return every way to continue `path` with its next positions, until it has `key_count` keys."""
    if len(path.keys) >= key_count or path.next_index == len(path.positions):
        return [path]
    paths: list[TermPath] = []
    for keys in path.positions[path.next_index]:
        extended = TermPath(path.term, path.keys + keys if path.keys else keys, path.positions, path.next_index + 1)
        if len(extended.keys) >= key_count:
            paths.append(extended)
        else:
            paths.extend(_extend_path(extended, key_count))
    return paths


def _compute_successors(path: TermPath) -> tuple[int, bool]:
    """Return the mask of the keys that may be second in `path`, and whether it may have no second key."""
    if len(path.keys) > 1:
        return path.keys[1].bit, False
    mask = 0
    for index in range(path.next_index, len(path.positions)):
        is_optional = False
        for keys in path.positions[index]:
            if keys:
                mask |= keys[0].bit
            else:
                is_optional = True
        if not is_optional:
            return mask, False
    return mask, True


def _link_keys(positions: list[list[list[TrieKey]]]) -> None:
    """Add to the predecessor masks of the keys in a term's `positions`."""
    adjacent_mask = gap_mask = 0
    for spellings in positions:
        next_adjacent_mask = next_gap_mask = 0
        for keys in spellings:
            adjacent, across_gap = adjacent_mask, gap_mask
            for key in keys:
                if key.bit & SLOT_MASK:
                    adjacent, across_gap = 0, adjacent | across_gap
                else:
                    key.predecessor_mask |= adjacent
                    key.gap_predecessor_mask |= across_gap
                    adjacent, across_gap = key.bit, 0
            next_adjacent_mask |= adjacent
            next_gap_mask |= across_gap
        adjacent_mask, gap_mask = next_adjacent_mask, next_gap_mask
    if gap_mask:
        for keys in positions[0]:
            for key in keys:
                key.precedes_final_slot = key.precedes_final_slot or bool(key.bit & gap_mask)
