"""The rules by which a language joins two words into one. lang/de/language.toml documents each key."""

from typing import Final, final

MIN_MODIFIER_LENGTH: Final = 3
MIN_HEAD_LENGTH: Final = 4
MAX_SHORT_STEM_RANK: Final = 4000
MAX_COMPOUND_LENGTH: Final = 40


@final
class CompoundRules:
    """The `[compounds]` table of a language. A compound is a modifier, an optional linking element and a head."""

    def __init__(self, table: dict[str, str]) -> None:
        self.excluded_heads: set[str] = set(table.get("excluded_heads", "").split())
        self.evaluative_modifiers: dict[str, str] = {}
        for pair in table.get("evaluative_modifiers", "").split():
            modifier, _, term = pair.partition(":")
            self.evaluative_modifiers[modifier] = term or modifier
        self._excluded_modifiers: set[str] = set(table.get("excluded_modifiers", "").split())
        self._linking_elements: list[str] = table.get("linking_elements", "").split()

    def list_boundaries(self, form: str) -> list[int]:
        """Return the indices at which the head of `form` may start, the longest head first."""
        if len(form) > MAX_COMPOUND_LENGTH:
            return []
        return list(range(MIN_MODIFIER_LENGTH, len(form) - MIN_HEAD_LENGTH + 1))

    def get_max_rank(self, stem: str, compound_rank: int) -> int:
        """Return the limit on the frequency rank of `stem`. A short stem that is rare is usually an accident."""
        return compound_rank if len(stem) > MIN_MODIFIER_LENGTH else min(compound_rank, MAX_SHORT_STEM_RANK)

    def list_stems(self, modifier: str) -> list[str]:
        """Return the words that `modifier` may stand for: itself, or itself without a linking element."""
        if modifier in self._excluded_modifiers:
            return []
        stems = [modifier.removesuffix(element) for element in self._linking_elements if modifier.endswith(element)]
        return [modifier, *[stem for stem in stems if len(stem) >= MIN_MODIFIER_LENGTH]]
