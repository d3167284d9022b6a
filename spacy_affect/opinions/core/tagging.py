"""Guesses parts of speech without a tagger: a word's usual tag, or its second one where the context favors that."""

from typing import Final, final

from .structure import NO_MATCH, TextStructure, TokenRange
from .weights import FeatureSum, WeightTable, format_flag

_NOUN_LISTS: Final = {"vague", "offering"}


@final
class TagGuesser:
    """Tags the tokens of `structure` from left to right."""

    def __init__(self, structure: TextStructure, table: WeightTable) -> None:
        self.features = FeatureSum(table)
        self.tags: list[str] = []
        self._structure = structure

    def guess_tags(self) -> list[str]:
        """Return each token's tag."""
        lexemes, tags = self._structure.lexemes, self.tags
        for sentence in self._structure.sentences:
            has_names = self._has_lowercase_content(sentence)
            for index in range(sentence.start, sentence.end):
                lexeme = lexemes[index]
                tag = lexeme.tag
                if lexeme.is_capitalized and self._is_name(index, sentence, has_names):
                    tag = "PROPN"
                elif "locating" in lexeme.lists and self._precedes_noun_phrase(index, sentence):
                    tag = "ADP" if lexeme.is_content else tag  # "opposite the station"
                elif lexeme.second_tag:
                    tag = lexeme.second_tag if self.score_second_tag(index) > 0 else tag
                elif lexeme.is_content and not lexeme.is_known and not lexeme.feature:
                    tag = self._guess_unlisted_tag(index, sentence)
                tags.append(tag)
        return tags

    def score_second_tag(self, index: int) -> float:
        """Return the log-odds that the token at `index` has its second tag. The tokens before it must have tags."""
        lexemes, features, sentence = self._structure.lexemes, self.features, self._structure.get_sentence(index)
        lexeme = lexemes[index]
        choice = lexeme.tag + ">" + lexeme.second_tag
        previous = self.tags[index - 1] if index > sentence.start else "START"
        following = lexemes[index + 1].tag if index + 1 < sentence.end else "END"
        has_verb = False
        for earlier in range(index - 1, sentence.start - 1, -1):
            tag = self.tags[earlier]
            if tag in ("VERB", "AUX", "PUNCT", "CCONJ", "SCONJ"):
                has_verb = tag in ("VERB", "AUX")
                break
        features.add("word", lexeme.form if lexeme.is_known else "unknown", choice)
        features.add("previous tag", previous, choice)
        features.add("next tag", following, choice)
        features.add("both tags", previous + " " + following, choice)
        features.add("previous tag after a verb" if has_verb else "previous tag before any verb", previous, choice)
        features.add("is a match", format_flag(self._structure.match_indices[index] != NO_MATCH), choice)
        if index > sentence.start and not lexemes[index - 1].is_content:
            features.add("previous word", lexemes[index - 1].feature, choice)
        if index + 1 < sentence.end and not lexemes[index + 1].is_content:
            features.add("next word", lexemes[index + 1].feature, choice)
        return features.pop_total()

    def _guess_unlisted_tag(self, index: int, sentence: TokenRange) -> str:
        """Return the tag of a content word, in a language without a table of tags. A match is usually an adjective."""
        lexemes = self._structure.lexemes
        lexeme = lexemes[index]
        previous = self.tags[index - 1] if index > sentence.start else "PUNCT"
        is_match = self._structure.match_indices[index] != NO_MATCH
        ends_phrase = index + 1 == sentence.end or not lexemes[index + 1].is_content
        has_noun_capital = previous != "PUNCT" and lexeme.is_capitalized and not lexeme.text.isupper()
        if has_noun_capital or lexeme.group in _NOUN_LISTS or (previous == "DET" and ends_phrase):
            return "NOUN"
        return "ADJ" if is_match and lexeme.tag == "NOUN" else lexeme.tag

    def _precedes_noun_phrase(self, index: int, sentence: TokenRange) -> bool:
        if index + 1 == sentence.end:
            return False
        following = self._structure.lexemes[index + 1]
        return following.tag == "DET" or following.is_capitalized

    def _has_lowercase_content(self, sentence: TokenRange) -> bool:
        """Return False for title case or upper case, where capitals do not mark names."""
        lexemes = self._structure.lexemes
        for index in range(sentence.start, sentence.end):
            if not lexemes[index].is_capitalized and lexemes[index].tag not in ("PUNCT", "NUM", "ADP", "DET", "CCONJ"):
                return True
        return False

    def _is_name(self, index: int, sentence: TokenRange, has_names: bool) -> bool:
        lexemes = self._structure.lexemes
        lexeme = lexemes[index]
        if not lexeme.is_content and (lexeme.is_known or lexeme.tag != "ADV"):
            return False
        if self._structure.match_indices[index] != NO_MATCH:
            return False
        if not lexeme.is_known and lexeme.feature:
            return True
        if index == sentence.start or lexemes[index - 1].tag == "PUNCT":
            has_next = index + 1 < sentence.end and lexemes[index + 1].is_content and lexemes[index + 1].is_capitalized
            return has_names and has_next and lexeme.tag == "NOUN"
        return has_names and not lexeme.text.isupper()
