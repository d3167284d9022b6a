"""Resolves pronouns, and descriptions such as "the company", to the most salient earlier noun."""

from typing import Final, final

from ...lang.word_classes import get_class_codes
from .structure import TextStructure
from .tree import NO_TOKEN

MAX_DISTANCE: Final = 50  # tokens
MAX_SENTENCE_DISTANCE: Final = 2
NAME_SALIENCE: Final = 2.5
PERSON_SALIENCE: Final = 3.0
GENDER_SALIENCE: Final = 4.0
SENTENCE_PENALTY: Final = 1.5
TOKEN_PENALTY: Final = 0.02

_RELATION_SALIENCE: Final = {"nsubj": 2.0, "nsubjpass": 2.0, "attr": 2.6, "dobj": 1.5, "ROOT": 1.5, "poss": 0.5}
_DEFINITE: Final = get_class_codes("the demonstrative")
_IMPOSSIBLE: Final = -100.0


@final
class AnaphoraResolver:
    """Finds antecedents on demand, from left to right, so that a chain of pronouns leads to its first noun."""

    def __init__(self, structure: TextStructure) -> None:
        self._structure = structure
        self._tree = structure.trees[-1]
        self._antecedents: list[int] = []

    def find_antecedent(self, index: int) -> int:
        """Return the noun that the token at `index` stands for, or `NO_TOKEN`."""
        if not self._get_kind(index):
            return NO_TOKEN
        antecedents = self._antecedents  # replaced by a longer copy, never mutated, so that threads can share it
        if index >= len(antecedents):
            antecedents = antecedents.copy()
            for position in range(len(antecedents), min(2 * index + 1, len(self._structure.lexemes))):
                antecedents.append(self._resolve(position, antecedents))
            self._antecedents = antecedents
        return antecedents[index]

    def _get_kind(self, index: int) -> str:
        """Return "masculine", "feminine", "plural", "singular", "description", or "" for no anaphor."""
        lexeme, tree = self._structure.lexemes[index], self._tree
        if not lexeme.group:
            return ""
        lists = lexeme.lists
        if lexeme.is_content:
            is_definite = index > 0 and self._structure.lexemes[index - 1].word_class in _DEFINITE
            is_bare = tree.relations[index] != "compound" and tree.find_child(index, "appos") == NO_TOKEN
            return "description" if is_definite and is_bare and "generic" in lists else ""
        if "referring" in lists:
            return "" if tree.relations[index] == "det" else "plural" if "plural" in lists else "singular"
        return "masculine" if "masculine" in lists else "feminine" if "feminine" in lists else ""

    def _resolve(self, index: int, antecedents: list[int]) -> int:
        kind, structure = self._get_kind(index), self._structure
        if not kind or self._is_pleonastic(index):
            return NO_TOKEN
        best, best_salience = NO_TOKEN, _IMPOSSIBLE / 2
        for earlier in range(index - 1, max(index - MAX_DISTANCE, 0) - 1, -1):
            sentence_distance = structure.sentence_indices[index] - structure.sentence_indices[earlier]
            if sentence_distance > MAX_SENTENCE_DISTANCE:
                break
            noun = earlier if antecedents[earlier] == NO_TOKEN else antecedents[earlier]
            if self._is_candidate(noun) and not self._is_coargument(earlier, index):
                salience = self._score_agreement(kind, earlier, noun)
                salience += _RELATION_SALIENCE.get(self._tree.relations[earlier], 0.0)
                salience -= SENTENCE_PENALTY * sentence_distance + TOKEN_PENALTY * (index - earlier)
                if salience > best_salience:
                    best, best_salience = noun, salience
        return best

    def _is_name(self, index: int) -> bool:
        return self._structure.trees[0].tags[index] == "PROPN" or self._tree.tags[index] == "PROPN"

    def _is_candidate(self, index: int) -> bool:
        lists = self._structure.lexemes[index].lists
        is_noun = self._tree.is_noun(index) or self._is_name(index)
        return is_noun and self._tree.relations[index] != "compound" and "calendar" not in lists

    def _is_coargument(self, earlier: int, index: int) -> bool:
        """Return whether both depend on one verb: in "Ann thanked her", "her" is not Ann."""
        return self._tree.heads[earlier] == self._tree.heads[index]

    def _is_pleonastic(self, index: int) -> bool:
        """Return whether the token is a subject that stands for nothing: "It was a fine day"."""
        predicate = self._tree.find_child(self._tree.heads[index], "attr")
        if predicate == NO_TOKEN:
            return False
        lists = self._structure.lexemes[predicate].lists
        return "calendar" in lists or "ambient" in lists

    def _score_agreement(self, kind: str, mention: int, noun: int) -> float:
        """Return the salience of `noun` for an anaphor of `kind`. `mention` is `noun` or an earlier anaphor of it."""
        lexeme, is_name = self._structure.lexemes[noun], self._is_name(noun)
        lists = self._structure.lexemes[mention].lists
        gender = "masculine" if "masculine" in lists else "feminine" if "feminine" in lists else ""
        if kind == "description":
            return NAME_SALIENCE if is_name else _IMPOSSIBLE
        if kind in ("masculine", "feminine"):
            if gender:
                return GENDER_SALIENCE if gender == kind else _IMPOSSIBLE
            return NAME_SALIENCE if is_name else PERSON_SALIENCE if "person" in lists else _IMPOSSIBLE
        if gender or (kind == "singular" and "person" in lists) or "vague" in lexeme.lists:
            return _IMPOSSIBLE
        if is_name:
            return NAME_SALIENCE
        return 1.0 if (lexeme.key != lexeme.form) == (kind == "plural") else -2.0
