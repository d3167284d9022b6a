"""Approximates a dependency parse in one pass over tags, for subject-verb-object order."""

from typing import Final, final

from ...lang.word_classes import COMMA, NEGATOR, get_class_codes
from .structure import TextStructure, TokenRange
from .tree import NO_TOKEN, DependencyTree

MAX_LOOKAHEAD: Final = 10

_BE: Final = get_class_codes("be")
_TO: Final = get_class_codes("to")
_OF: Final = get_class_codes("of")
_BUT: Final = get_class_codes("but")
_SUBJECT: Final = get_class_codes("subject")
_POSSESSIVE: Final = get_class_codes("possessive")
_PAUSE: Final = get_class_codes("pause")
_PREMODIFIER_RELATIONS: Final = {"DET": "det", "NUM": "nummod", "ADJ": "amod", "ADV": "advmod", "PUNCT": "punct"}


@final
class ShallowParser:
    """Attaches each phrase to the most recent token that can take it."""

    def __init__(self, structure: TextStructure, tags: list[str]) -> None:
        self._structure = structure
        self._lexemes = structure.lexemes
        self._tags = tags
        self._heads = list(range(len(tags)))
        self._relations = ["ROOT"] * len(tags)
        self._end = 0  # of the sentence
        self._verb = NO_TOKEN  # of the current clause
        self._subject = NO_TOKEN  # a noun phrase that precedes its verb
        self._outer_subject = NO_TOKEN  # one that a relative clause separates from its verb
        self._preposition = NO_TOKEN  # one that has no object yet
        self._previous = NO_TOKEN  # the head of the last phrase
        self._link = ""  # since the last phrase: "", "and", "but", "mark", "relative" or "to"
        self._clause_link = ""  # `_link` before `_subject`

    def parse(self) -> DependencyTree:
        """Return the tree of all sentences."""
        for sentence in self._structure.sentences:
            self._end = sentence.end
            self._verb = self._subject = self._outer_subject = self._preposition = self._previous = NO_TOKEN
            self._link = self._clause_link = ""
            index = sentence.start
            while index < sentence.end:
                index = self._parse_phrase(index, sentence)
        return DependencyTree(self._tags, self._heads, self._relations)

    def _parse_phrase(self, index: int, sentence: TokenRange) -> int:
        """Attach the phrase that starts at `index`. Return its end."""
        tag, lexeme = self._tags[index], self._lexemes[index]
        follows_noun = self._previous != NO_TOKEN and self._tags[self._previous] in ("NOUN", "PROPN")
        if follows_noun and "relative" in lexeme.lists:
            self._link, self._preposition = "relative", NO_TOKEN
            return index + 1
        end = self._find_noun_phrase_end(index)
        if end > index:
            self._attach_modifiers(index, end - 1)
            self._attach_noun(end - 1)
            return end
        if tag in ("VERB", "AUX"):
            return self._parse_verb_group(index, sentence)
        if tag == "ADJ":
            self._attach_adjective(index)
        elif tag == "ADV":
            self._attach_adverb(index)
        elif tag in ("ADP", "PART"):
            self._attach_preposition(index)
        elif tag == "CCONJ" or lexeme.word_class == COMMA:
            self._link = "but" if lexeme.word_class == _BUT else self._link or "and"
            self._preposition = NO_TOKEN
        elif tag == "SCONJ" or lexeme.word_class == _PAUSE:
            self._link, self._preposition = "mark", NO_TOKEN
        return index + 1

    def _get_tag(self, index: int) -> str:
        return self._tags[index] if index < self._end else ""

    def _attach(self, index: int, head: int, relation: str) -> None:
        if head != NO_TOKEN:
            self._heads[index], self._relations[index] = head, relation

    def _find_noun_phrase_end(self, start: int) -> int:
        """Return the end of the noun phrase at `start`, or `start` if there is none."""
        first_tag = self._get_tag(start)
        if first_tag == "PRON" and self._lexemes[start].word_class != _POSSESSIVE:
            return start + 1
        end = index = start
        while index < self._end and index - start < MAX_LOOKAHEAD:
            tag, lexeme = self._tags[index], self._lexemes[index]
            is_after_noun = end == index > start
            if tag in ("NOUN", "PROPN"):
                if is_after_noun and "calendar" in lexeme.lists:
                    break
                end = index + 1
            elif is_after_noun and "possessive" in lexeme.lists:
                if self._get_tag(index + 1) not in ("NOUN", "PROPN", "ADJ"):
                    break
            elif lexeme.form == "-":
                if index == start or not self._structure.is_attached(index):
                    break
            elif is_after_noun or not self._can_precede_noun(index, start):
                break
            index += 1
        is_bare_determiner = end == start and first_tag in ("DET", "PRON") and index == start + 1
        return start + 1 if is_bare_determiner else end

    def _can_precede_noun(self, index: int, start: int) -> bool:
        tag = self._tags[index]
        if tag in ("DET", "PRON"):
            return index == start
        if tag == "ADV":
            return self._get_tag(index + 1) == "ADJ" and self._lexemes[index].word_class != NEGATOR
        if tag == "CCONJ" or self._lexemes[index].word_class == COMMA:  # "a warm and friendly host"
            return index > start and self._tags[index - 1] == "ADJ" == self._get_tag(index + 1)
        if tag == "VERB":  # "a broken lid"
            return index > start and self._tags[index - 1] == "DET" and "participle" in self._lexemes[index].lists
        return tag in ("ADJ", "NUM")

    def _attach_modifiers(self, start: int, noun: int) -> None:
        head = noun
        for index in range(noun - 1, start - 1, -1):
            tag, lexeme = self._tags[index], self._lexemes[index]
            if "possessive" in lexeme.lists:
                self._attach(index, index - 1, "case")
            elif "possessive" in self._lexemes[index + 1].lists or lexeme.word_class == _POSSESSIVE:
                self._attach(index, head, "poss")
                head = index
            elif tag in ("NOUN", "PROPN"):
                self._attach(index, head, "compound")
            else:
                self._attach(index, index + 1 if tag == "ADV" else head, _PREMODIFIER_RELATIONS.get(tag, "amod"))

    def _attach_noun(self, noun: int) -> None:
        previous, link = self._previous, self._link
        is_after_noun = previous != NO_TOKEN and self._tags[previous] in ("NOUN", "PROPN", "PRON")
        is_subject = self._lexemes[noun].word_class == _SUBJECT or self._precedes_verb(noun + 1, bool(link))
        is_in_subject = self._subject != NO_TOKEN and self._relations[previous] != "pobj"
        if self._preposition != NO_TOKEN and not (is_subject and self._starts_clause(self._preposition, noun)):
            self._attach(noun, self._preposition, "pobj")
        elif link == "and" and is_after_noun and (is_in_subject or not is_subject):
            is_apposition = self._lexemes[previous + 1].word_class == COMMA and self._tags[previous] == "PROPN"
            self._attach(noun, previous, "appos" if is_apposition and self._tags[noun] == "NOUN" else "conj")
        elif is_subject or self._verb == NO_TOKEN or link in ("mark", "but") or self._subject != NO_TOKEN:
            if self._subject != NO_TOKEN and is_after_noun and link in ("", "relative"):  # "the pan I bought"
                self._outer_subject, link = self._subject, "relative"
            self._subject, self._clause_link = noun, link
        else:
            self._attach(noun, self._verb, "attr" if self._lexemes[self._verb].word_class == _BE else "dobj")
        self._previous, self._preposition, self._link = noun, NO_TOKEN, ""

    def _starts_clause(self, preposition: int, noun: int) -> bool:
        """Return whether `preposition` is a conjunction: "as the market fell"."""
        is_conjunction = "predicative" in self._lexemes[preposition].lists or self._lexemes[noun].word_class == _SUBJECT
        return is_conjunction and self._verb != NO_TOKEN

    def _precedes_verb(self, index: int, skips_prepositions: bool) -> bool:
        """Return whether a finite verb follows `index`, after adverbs and, optionally, prepositional phrases."""
        limit = index + MAX_LOOKAHEAD
        while index < limit:
            tag = self._get_tag(index)
            if tag == "ADP" and skips_prepositions:
                end = self._find_noun_phrase_end(index + 1)
                if end == index + 1:
                    return False
                index = end
            elif tag == "ADV":
                index += 1
            else:
                return tag == "AUX" or (tag == "VERB" and "progressive" not in self._lexemes[index].lists)
        return False

    def _parse_verb_group(self, start: int, sentence: TokenRange) -> int:
        verb = index = start
        while self._tags[verb] == "AUX" and self._get_tag(index + 1) in ("AUX", "VERB", "ADV"):
            index += 1
            if self._tags[index] != "ADV":
                verb = index
        is_passive = False
        for index in range(start, verb):
            lexeme = self._lexemes[index]
            if lexeme.word_class == _BE and "progressive" not in self._lexemes[verb].lists:
                is_passive = self._tags[verb] == "VERB"
                self._attach(index, verb, "auxpass" if is_passive else "aux")
            else:
                self._attach(index, verb, "advmod" if self._tags[index] == "ADV" else "aux")
        while start > sentence.start and self._tags[start - 1] == "ADV" and self._heads[start - 1] == start - 1:
            start -= 1
            self._attach(start, verb, "advmod")
        self._attach_verb(verb, "nsubjpass" if is_passive else "nsubj")
        self._verb = self._previous = verb
        self._preposition, self._link = NO_TOKEN, ""
        return verb + 1

    def _attach_verb(self, verb: int, subject_relation: str) -> None:
        previous, link = self._previous, self._link
        if link == "relative":
            self._attach(verb, previous, "relcl")
            self._outer_subject, self._subject = self._subject, NO_TOKEN
        elif link == "to" and self._subject == NO_TOKEN:
            is_after_adjective = previous != NO_TOKEN and self._tags[previous] == "ADJ"
            self._attach(verb, previous if is_after_adjective else self._verb, "xcomp")
        elif self._preposition != NO_TOKEN and "progressive" in self._lexemes[verb].lists:
            self._attach(verb, self._preposition, "pcomp")
        elif self._subject != NO_TOKEN:
            self._attach(self._subject, verb, subject_relation)
            self._subject = NO_TOKEN
            if self._clause_link == "relative":
                self._attach(verb, self._outer_subject, "relcl")
            else:
                link = self._clause_link
                self._attach(verb, self._verb, "advcl" if link == "mark" else "conj" if link else "ccomp")
        elif self._outer_subject != NO_TOKEN:
            self._attach(self._outer_subject, verb, subject_relation)
            self._outer_subject = NO_TOKEN
        else:
            self._attach(verb, self._verb, "advcl" if link == "mark" else "conj" if link else "xcomp")

    def _attach_adjective(self, index: int) -> None:
        previous = self._previous
        is_after_noun = previous != NO_TOKEN and not self._link and self._tags[previous] in ("NOUN", "PROPN")
        if previous != NO_TOKEN and self._tags[previous] == "ADJ":
            self._attach(index, previous, "conj")
        elif self._preposition != NO_TOKEN:
            self._attach(index, self._preposition, "pobj")
        elif is_after_noun and (previous == self._subject or self._relations[previous] == "conj"):
            self._attach(index, previous, "amod")  # "room clean, staff rude"
        elif is_after_noun and not self._lexemes[previous].feature and not self._lexemes[index].feature:
            self._attach(index, previous, "amod")  # in a language without a table of tags: "un sonido horrible"
        elif self._verb != NO_TOKEN:
            has_object = not self._link and self._relations[previous] == "dobj"
            self._attach(index, self._verb, "oprd" if has_object else "acomp")
        self._previous, self._preposition, self._link = index, NO_TOKEN, ""

    def _attach_adverb(self, index: int) -> None:
        following = self._get_tag(index + 1)
        if following in ("ADJ", "ADV") and self._lexemes[index].word_class != NEGATOR:
            self._attach(index, index + 1, "advmod")
        elif following not in ("VERB", "AUX") and self._subject == NO_TOKEN:
            self._attach(index, self._verb, "advmod")

    def _attach_preposition(self, index: int) -> None:
        lexeme, previous = self._lexemes[index], self._previous
        if lexeme.word_class == _TO and self._get_tag(index + 1) in ("VERB", "AUX"):
            self._link = "to"
            return
        if previous != NO_TOKEN and not self._link:
            is_agent = "agent" in lexeme.lists and self._tags[previous] == "VERB"
            is_on_verb = self._relations[previous] == "dobj" and (
                self._tags[previous] == "PRON" or "predicative" in lexeme.lists
            )
            head = self._verb if is_on_verb and lexeme.word_class != _OF else previous
            self._attach(index, head, "agent" if is_agent else "prep")
        self._preposition = index
