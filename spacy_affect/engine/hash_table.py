"""A table of objects by a 62-bit hash. Lookups of rare words are bound by memory, and it reads half as much as a dict.

As in spaCy's vocabulary, two strings with the same hash count as equal.
"""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr, u64

INITIAL_SLOT_COUNT: Final = 1 << 10
SLOTS_PER_ITEM: Final = 3  # at least
KEY_MASK: Final = (1 << 62) - 1  # a compiled integer of up to 62 bits needs no allocation


def hash_text(text: str) -> int:
    """Return the key of `text`, which is valid in this process only."""
    value: i64 = hash(text)
    return (value ^ len(text)) & KEY_MASK  # Python hashes the stored bytes, which "❤" shares with "d'"


def hash_token_id(token_id: int) -> int:
    """Return the key of one of spaCy's unsigned 64-bit string IDs."""
    value: u64 = token_id
    return value & KEY_MASK


@mypyc_attr(acyclic=True)
class HashItem:
    def __init__(self, key: int) -> None:
        self.key = key


@final
class HashTable:
    """Open addressing with linear probing. If two threads add at once, one item may be lost."""

    def __init__(self) -> None:
        self.item_count = 0
        self._slots: list[HashItem | None] = [None] * INITIAL_SLOT_COUNT

    def find(self, key: int) -> HashItem | None:
        slots = self._slots
        mask: i64 = len(slots) - 1
        index: i64 = key & mask
        while True:
            item = slots[index]
            if item is None or item.key == key:
                return item
            index = (index + 1) & mask

    def add(self, item: HashItem) -> None:
        if self.item_count * SLOTS_PER_ITEM >= len(self._slots):
            slots: list[HashItem | None] = [None] * (len(self._slots) * 4)
            for old_item in self._slots:
                if old_item is not None:
                    _insert_item(slots, old_item)
            self._slots = slots
        self.item_count += 1
        _insert_item(self._slots, item)

    def add_bounded(self, item: HashItem, max_count: int) -> None:
        """Add `item`, after emptying the table if it has `max_count` items."""
        if self.item_count >= max_count:
            self._slots, self.item_count = [None] * len(self._slots), 0
        self.add(item)


def _insert_item(slots: list[HashItem | None], item: HashItem) -> None:
    mask = len(slots) - 1
    index = item.key & mask
    while slots[index] is not None:
        index = (index + 1) & mask
    slots[index] = item
