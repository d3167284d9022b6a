"""Chooses the tokens of a target or holder, given its head."""

from typing import Final, final

from .structure import NO_MATCH, TextStructure, TokenRange
from .weights import FeatureSum, WeightTable, format_count, format_flag

MAX_PHRASE_TOKENS: Final = 4
MAX_NAME_TOKENS: Final = 8


@final
class PhraseFinder:
    """Extends a name to all its words, and a common noun word by word while the table of boundaries favors that."""

    def __init__(self, structure: TextStructure, table: WeightTable) -> None:
        self.features = FeatureSum(table)
        self._structure = structure

    def find_phrase(self, head: int, match: TokenRange) -> TokenRange:
        """Return the phrase of `head`, which does not extend into `match`."""
        structure = self._structure
        phrase = self._find_name(head) if self._is_name_part(head) else TokenRange(head, head + 1, head)
        min_start = max(structure.get_sentence(head).start, head + 1 - MAX_PHRASE_TOKENS)
        while phrase.start > min_start and structure.trees[-1].tags[head] != "PRON":
            index = self.skip_hyphen(phrase.start - 1)
            if index < 0 or (match.contains(index) and not match.contains(head)) or self.score_word(index, head) <= 0:
                break
            phrase.start = index
        return phrase

    def find_head(self, index: int, match: TokenRange) -> int:
        """Return the last word of the compound that contains the token at `index`: "wash" for "body" in "body wash"."""
        lexemes, end = self._structure.lexemes, min(self._structure.get_sentence(index).end, index + MAX_PHRASE_TOKENS)
        while index + 1 < end and lexemes[index + 1].is_content and not match.contains(index + 1):
            if self.score_next_word(index) <= 0:
                break
            index += 1
        return index

    def score_next_word(self, index: int) -> float:
        """Return the log-odds that a target that contains the token at `index` also contains the next one."""
        structure, features = self._structure, self.features
        lexeme, tags = structure.lexemes[index + 1], structure.trees[0].tags
        features.add("right: tag", tags[index + 1], tags[index])
        features.add("right: usual tags", lexeme.tag + " " + lexeme.second_tag, format_flag(lexeme.is_known))
        features.add("right: next tag", tags[index + 2] if index + 2 < len(tags) else "END", tags[index + 1])
        features.add("right: is a match", format_flag(structure.match_indices[index + 1] != NO_MATCH), tags[index + 1])
        features.add("right: list", lexeme.group)
        for tree in structure.trees[1:]:
            features.add("right: parse tag", tree.tags[index + 1], tree.tags[index])
            features.add("right: parse relation", tree.relations[index], format_flag(tree.heads[index] > index))
        return features.pop_total()

    def skip_hyphen(self, index: int) -> int:
        """Return `index`, or the index before it if it is a hyphen inside a word."""
        is_hyphen = self._structure.lexemes[index].form == "-" and self._structure.is_attached(index + 1)
        return index - 1 if is_hyphen else index

    def score_word(self, index: int, head: int) -> float:
        """Return the log-odds that the token at `index` belongs to the phrase of `head`, as those between them do."""
        structure, features = self._structure, self.features
        lexeme, tags = structure.lexemes[index], structure.trees[0].tags
        match_index = structure.match_indices[index]
        features.add("tag", tags[index], tags[index + 1])
        features.add("length", format_count(head - index))
        features.add("head tag", tags[head])
        features.add("previous tag", tags[index - 1] if index else "START", tags[index])
        features.add("is a match", format_flag(match_index != NO_MATCH), tags[index])
        features.add("in the head's match", format_flag(match_index == structure.match_indices[head] != NO_MATCH))
        features.add("is capitalized", format_flag(lexeme.is_capitalized), tags[index + 1])
        features.add("is known", format_flag(lexeme.is_known), tags[index])
        features.add("list", lexeme.group)
        if tags[index] != "PROPN":
            features.add("word", lexeme.feature)
        previous = structure.lexemes[index - 1]
        if index and not previous.is_content:
            features.add("previous word", previous.feature)
        features.add(
            "follows a match", format_flag(index > 0 and structure.match_indices[index - 1] != NO_MATCH), tags[index]
        )
        features.add("precedes a hyphen", format_flag(structure.lexemes[index + 1].form == "-"))
        features.add("relation", structure.trees[0].relations[index], lexeme.tag + " " + lexeme.second_tag)
        for tree in structure.trees[1:]:
            features.add("parse tag", tree.tags[index], tree.tags[head])
            features.add("parse relation", tree.relations[index], format_flag(index < tree.heads[index] <= head))
        return features.pop_total()

    def _is_name_part(self, index: int) -> bool:
        structure = self._structure
        return (
            structure.trees[-1].tags[index] == "PROPN" or structure.trees[0].tags[index] == "PROPN"
        ) and not structure.lexemes[index].text.islower()

    def _find_name(self, head: int) -> TokenRange:
        entity = self._structure.entities.get(head)
        start, end = self._extend_name(head, -1), self._extend_name(head, 1) + 1
        if entity is not None:
            start, end = min(start, entity.start), max(end, entity.end)
        return TokenRange(start, end, head)

    def _extend_name(self, head: int, step: int) -> int:
        """Return the last token of the name of `head` in the direction `step`."""
        lexemes, sentence = self._structure.lexemes, self._structure.get_sentence(head)
        index = head
        while sentence.contains(index + step) and abs(index - head) < MAX_NAME_TOKENS:
            lexeme = lexemes[index + step]
            is_hyphen = lexeme.text == "-" and self._structure.is_attached(index + step)
            if is_hyphen or lexeme.text == "&" or "name_joiner" in lexeme.lists:
                if not (sentence.contains(index + 2 * step) and self._is_name_part(index + 2 * step)):
                    break
                index += 2 * step
            elif self._is_name_part(index + step) and "calendar" not in lexeme.lists:
                index += step
            else:
                break
        return index
