"""The semantic roles around a match: what it describes, who acts, who is affected and who holds it."""

from typing import Final, final

from mypy_extensions import mypyc_attr

from ...lang.word_classes import NEGATOR, get_class_codes
from .speakers import find_next_noun
from .structure import TextStructure, TokenRange
from .tree import MAX_CLIMB, NO_TOKEN, DependencyTree

MAX_COMPARISON_TOKENS: Final = 6  # from a match to "than"

# Roles that the code reads. The others, all assigned below, are only features.
HOLDER: Final = "holder"  # "*She* praised it"
FEELER: Final = "feeler"  # "*She* was glad"
SPEAKER: Final = "speaker"  # "*She* said that it was good"
STANDARD: Final = "standard"  # "better than *this*", and "That is good, but *this* is not"

_BUT: Final = get_class_codes("but conjunction")
_SUBJECT_ROLES: Final = {
    "acomp": "described",
    "attr": "described",
    "advmod": "performer",
    "dobj": "actor",
    "pobj": "involved",
    "xcomp": "controller",
}


@final
@mypyc_attr(acyclic=True)
class Frame:
    """The roles of tokens, by index, toward the match whose syntactic head is `anchor`."""

    def __init__(self, anchor: int) -> None:
        self.anchor = anchor
        self.roles: dict[int, str] = {}
        self.holder = NO_TOKEN
        self.standard = NO_TOKEN
        self.is_denied = False  # "Nothing is better than"
        self.is_inverted = False  # "fails less often than"

    def get_role(self, index: int) -> str:
        """Return the role of the token at `index`, or "none"."""
        return self.roles.get(index, "none")


@final
class RoleLabeler:
    """Builds the frame of one match from one tree. (After Qiu et al. 2011)"""

    def __init__(self, structure: TextStructure, tree: DependencyTree, match: TokenRange) -> None:
        self._structure = structure
        self._lexemes = structure.lexemes
        self._tree = tree
        self._match = match
        self._frame = Frame(self._find_anchor())

    def build_frame(self, speaker: int) -> Frame:
        """Return the frame. `speaker` is who is quoted at the match, or `NO_TOKEN`."""
        frame = self._frame
        self._label_comparison()
        self._label_arguments()
        if speaker == NO_TOKEN:
            speaker = self._find_reporting_subject()
        if speaker != NO_TOKEN and speaker not in frame.roles:
            if frame.holder != NO_TOKEN and "speaking" in self._lexemes[frame.holder].lists:
                frame.holder = NO_TOKEN
            self._assign_holder(speaker, SPEAKER)
        return frame

    def _find_anchor(self) -> int:
        match, tree = self._match, self._tree
        if match.end - match.start == 1:
            return match.start
        anchor, min_depth = match.start, 4 * MAX_CLIMB
        for index in range(match.start, match.end):
            if self._lexemes[index].group in ("judging", "feeling", "causing", "judgement"):
                return index
            depth = tree.compute_depth(index) + (0 if self._lexemes[index].is_content else MAX_CLIMB)
            if depth < min_depth:
                anchor, min_depth = index, depth
        return anchor

    def _assign(self, index: int, role: str, depth: int = 0) -> None:
        """Give `role` to the token at `index`, and to those that are coordinated with it or in apposition."""
        if index == NO_TOKEN or index in self._frame.roles or depth > MAX_CLIMB:
            return
        tree = self._tree
        self._frame.roles[index] = role
        if tree.relations[index] == "appos":
            self._assign(tree.heads[index], role, depth + 1)
        child = tree.first_children[index]
        while child != NO_TOKEN:
            if tree.relations[child] in ("conj", "appos") and tree.is_noun(child):
                has_own_opinion = role == "modified" and tree.find_child(child, "amod") != NO_TOKEN
                if not has_own_opinion and tree.find_own_subject(child) == NO_TOKEN:
                    self._assign(child, role, depth + 1)
            child = tree.next_siblings[child]

    def _assign_holder(self, index: int, role: str) -> None:
        self._assign(index, role)
        if self._frame.holder == NO_TOKEN:
            self._frame.holder = index

    def _assign_complements(self, word: int, role: str, other_role: str) -> None:
        """Give `role` to the objects of `word`, and `other_role` to those of a preposition that is not `leading`."""
        tree = self._tree
        child = tree.first_children[word]
        while child != NO_TOKEN:
            relation = tree.relations[child]
            if relation in ("dobj", "dative"):
                self._assign(child, role)
            elif relation in ("prep", "agent"):
                is_leading = "leading" in self._lexemes[child].lists
                self._assign(tree.find_child(child, "pobj"), role if is_leading else other_role)
            child = tree.next_siblings[child]

    def _find_subject(self, word: int) -> int:
        """Return the subject of `word`, which it may share with its head or take from a modified noun."""
        tree = self._tree
        for _ in range(MAX_CLIMB):
            subject, relation = tree.find_own_subject(word), tree.relations[word]
            if subject != NO_TOKEN and not (relation == "relcl" and "relative" in self._lexemes[subject].lists):
                return subject
            if relation in ("relcl", "acl", "amod"):
                return tree.heads[word]
            if relation not in ("conj", "xcomp", "advcl", "acomp", "attr", "pcomp", "prep", "ccomp", "dep"):
                break
            word = tree.heads[word]
            if relation == "pcomp" and "judging" in self._lexemes[tree.heads[word]].lists:  # "accused him of lying"
                verb = tree.heads[word]
                return tree.find_own_subject(verb) if tree.is_passive(verb) else tree.find_child(verb, "dobj")
        return NO_TOKEN

    def _find_agent(self, verb: int) -> int:
        preposition = self._tree.find_child(verb, "agent")
        return NO_TOKEN if preposition == NO_TOKEN else self._tree.find_child(preposition, "pobj")

    def _label_arguments(self) -> None:
        """Climb from the anchor to the first noun that it modifies or predicate that it is part of."""
        tree, word = self._tree, self._frame.anchor
        if self._label_judgement(word):
            return
        if tree.is_noun(word):
            self._label_noun(word)
        via = ""  # the relation by which the climb left the anchor's phrase
        for _ in range(MAX_CLIMB):
            relation, head = tree.relations[word], tree.heads[word]
            if via in ("", "advmod") and self._label_experiencer(word):
                return
            if relation in ("amod", "compound", "nmod", "appos") and tree.is_noun(head):
                self._label_modified(head)
                return
            if self._label_small_clause(word):
                return
            is_predicate = tree.tags[word] in ("VERB", "AUX") and relation != "acomp"
            if is_predicate or tree.find_own_subject(word) != NO_TOKEN:
                self._label_predicate(word, via)
                return
            if tree.tags[word] == "ADJ":
                self._assign(tree.find_child(word, "xcomp"), "activity")  # "easy to clean"
                self._assign_complements(word, "respect", "respect")  # "good for games"
            if head == word or relation in ("nsubj", "nsubjpass"):
                return
            if relation in _SUBJECT_ROLES and via in ("", "advmod"):
                via = relation
            word = head

    def _label_judgement(self, word: int) -> bool:
        """Label "has praise for it" and "gave it a glowing review". Return whether the match is in such a phrase."""
        tree, lexemes = self._tree, self._lexemes
        if tree.relations[word] == "amod":
            word = tree.heads[word]
        if "judgement" not in lexemes[word].lists or tree.tags[word] in ("VERB", "ADJ"):
            return False
        if tree.tags[word] == "ADV" and self._match.end - self._match.start == 1:
            return False
        self._assign_holder(tree.find_child(word, "poss"), HOLDER)
        verb = word
        for _ in range(MAX_CLIMB):
            if tree.tags[verb] not in ("VERB", "AUX") and tree.relations[verb] not in ("nsubj", "nsubjpass"):
                verb = tree.heads[verb]
        is_received = "receiving" in lexemes[verb].lists
        if tree.tags[verb] in ("VERB", "AUX"):
            if is_received:
                self._assign(self._find_subject(verb), "judged")
            elif tree.tags[verb] == "VERB" or self._match.end - self._match.start > 1:
                self._assign_holder(self._find_subject(verb), HOLDER)
            for child in tree.list_children(verb):
                if tree.relations[child] in ("dobj", "dative") and child < self._match.start:
                    self._assign(child, "judged")
        end = max(word + 1, self._match.end)
        if end < len(lexemes) and "ADP" in (tree.tags[end - 1], tree.tags[end]):
            if is_received:
                self._assign_holder(find_next_noun(self._structure, end), HOLDER)
            else:
                self._assign(find_next_noun(self._structure, end), "judged")
        return bool(self._frame.roles)

    def _label_noun(self, noun: int) -> None:
        tree = self._tree
        self._assign_complements(noun, "specified", "attached")  # "problems with the lid"
        self._assign(tree.find_child(noun, "compound"), "specified")
        self._assign(tree.find_child(noun, "poss"), "owner")
        self._label_subject_noun(noun)

    def _label_subject_noun(self, noun: int) -> None:
        """Label what a subject is said to be or to affect: "The best part is the screen"."""
        tree = self._tree
        if tree.relations[noun] == "nsubj":
            verb = tree.heads[noun]
            self._assign(tree.find_child(verb, "attr"), "identified")
            self._assign(tree.find_child(verb, "dobj"), "affected")
            clause = tree.find_child(verb, "ccomp")
            if clause > verb and tree.tags[verb] == "AUX":
                self._assign(tree.find_own_subject(clause), "identified")

    def _label_modified(self, noun: int) -> None:
        tree = self._tree
        self._assign(noun, "modified")
        if tree.relations[noun] == "compound":
            noun = tree.heads[noun]
            self._assign(noun, "modified")
        self._label_subject_noun(noun)
        for _ in range(MAX_CLIMB):
            noun = tree.heads[noun] if tree.relations[noun] == "conj" else noun
        relation, verb = tree.relations[noun], tree.heads[noun]
        if self._label_small_clause(noun):
            return
        if relation == "attr":
            self._assign(self._find_subject(verb), "classified")  # "The staff are lovely people"
        elif relation == "dobj":
            lists = self._lexemes[verb].lists
            role = "judge" if "judging" in lists else "maker" if "making" in lists else "user"
            self._assign(self._find_subject(verb), role)

    def _label_experiencer(self, word: int) -> bool:
        """Label the holder and target of a word that has both as arguments. Return whether `word` is one."""
        tree, lists = self._tree, self._lexemes[word].lists
        if not lists or tree.is_noun(word):
            return False
        direct_object, is_passive = tree.find_child(word, "dobj"), tree.is_passive(word)
        is_causing = "causing" in lists
        is_state = is_passive or tree.tags[word] == "ADJ" or tree.relations[word] in ("acomp", "amod", "ROOT", "acl")
        is_feeling = "feeling" in lists or (is_causing and is_state and "participle" in lists)
        if is_feeling and direct_object == NO_TOKEN and not self._is_active_verb(word):
            self._assign_holder(self._find_subject(word), FEELER)
            self._assign_complements(word, "stimulus", "occasion")
            if tree.relations[word] == "acomp":
                self._assign_complements(tree.heads[word], "stimulus", "occasion")
            return True
        if is_causing and direct_object != NO_TOKEN:
            self._assign(self._find_subject(word), "stimulus")
            self._assign_holder(direct_object, FEELER)
            return True
        if "judging" not in lists or tree.tags[word] != "VERB" or tree.relations[word] == "amod":
            return False
        if is_passive:
            self._assign(self._find_subject(word), "judged")
            self._assign_holder(self._find_agent(word), HOLDER)
        else:
            self._assign_holder(self._find_subject(word), HOLDER)
            self._assign_complements(word, "judged", "occasion")
            if tree.relations[word] == "relcl":
                self._assign(tree.heads[word], "judged")
            clause = tree.find_child(word, "ccomp")
            if clause > word:
                self._assign(tree.find_own_subject(clause), "judged")
        return True

    def _is_active_verb(self, word: int) -> bool:
        """Return whether `word` is used as in "The film disappointed"."""
        return self._tree.tags[word] == "VERB" and self._tree.find_child(word, "nsubj") != NO_TOKEN

    def _label_small_clause(self, word: int) -> bool:
        """Label "called it reckless" and "describes it as dull". Return whether `word` is such a description."""
        tree = self._tree
        relation, verb = tree.relations[word], tree.heads[word]
        if "predicative" in self._lexemes[verb].lists and verb < word:
            verb = tree.heads[verb]
            verb = tree.heads[verb] if tree.relations[verb] == "dobj" else verb
            if self._lexemes[verb].lists.isdisjoint(("describing", "judging")):
                return False
        elif relation == "dobj" and "describing" in self._lexemes[verb].lists:  # a parser's error for "oprd"
            described = find_next_noun(self._structure, verb + 1)
            described = word - 1 if described == word == self._frame.anchor and tree.is_noun(word - 1) else described
            if described == NO_TOKEN or described >= self._match.start:
                return False
            self._assign(described, "described")
            self._assign_holder(self._find_subject(verb), HOLDER)
            return True
        elif relation != "oprd" and not (relation == "ccomp" and tree.tags[word] in ("ADJ", "NOUN")):
            return False
        described = max(tree.find_own_subject(word), tree.find_child(verb, "dobj"))
        if described == NO_TOKEN and (tree.is_passive(verb) or "linking" in self._lexemes[verb].lists):
            self._assign(self._find_subject(verb), "described")
            self._assign_holder(self._find_agent(verb), HOLDER)
            return True
        if described == NO_TOKEN and word > 0 and tree.is_noun(word - 1):
            described = word - 1
        self._assign(described, "described")
        if self._lexemes[verb].lists.isdisjoint(("describing", "judging", "speech")):
            self._assign(self._find_subject(verb), "causer")
        else:
            self._assign_holder(self._find_subject(verb), HOLDER)
        return True

    def _label_predicate(self, verb: int, via: str) -> None:
        tree, lists = self._tree, self._lexemes[verb].lists
        subject, direct_object = self._find_subject(verb), tree.find_child(verb, "dobj")
        if via in ("acomp", "attr") or tree.tags[verb] == "ADJ":
            self._assign(subject, "described")
            self._assign(max(tree.find_child(verb, "csubj"), tree.find_child(verb, "xcomp")), "activity")
        elif tree.is_passive(verb):
            agent = self._find_agent(verb)
            self._assign(subject, "undergoer" if agent == NO_TOKEN else "patient")
            self._assign(agent, "agent")
        elif via and "suffering" in lists:
            self._assign(subject, "sufferer")
        elif via and "judging" in lists:
            self._assign(subject, "judge")
        else:
            self._assign(subject, _SUBJECT_ROLES[via] if via else "subject" if direct_object == NO_TOKEN else "agent")
        if verb != self._frame.anchor and "linking" not in lists and tree.tags[verb] == "VERB":
            self._assign(verb, "activity")  # "It prints well"
        if direct_object != self._frame.anchor:
            self._assign(direct_object, STANDARD if "defeating" in lists else "object" if via else "patient")
        self._assign_complements(verb, "oblique", "oblique")

    def _label_comparison(self) -> None:
        """Label the noun after "than", and the subject of a contrasting clause that has only an auxiliary."""
        frame, lexemes, match, tags = self._frame, self._lexemes, self._match, self._tree.tags
        sentence = self._structure.get_sentence(match.start)
        end, has_lessening, is_denied = sentence.end, False, False
        for index in range(max(match.start - MAX_COMPARISON_TOKENS, sentence.start), match.start):
            is_denied = lexemes[index].word_class == NEGATOR or (is_denied and tags[index] not in ("PUNCT", "CCONJ"))
        frame.is_denied = is_denied
        for index in range(match.start + 1, min(match.end + MAX_COMPARISON_TOKENS, end)):
            lexeme = lexemes[index]
            is_equative = index == match.end and "predicative" in lexeme.lists and is_denied
            if "comparing" in lexeme.lists or is_equative:
                frame.standard = find_next_noun(self._structure, index + 1)
                frame.is_inverted = has_lessening
                break
            if index < match.end:
                continue
            if lexeme.word_class in _BUT:
                noun = find_next_noun(self._structure, index + 1)
                if noun != NO_TOKEN and noun + 1 < end and tags[noun + 1] == "AUX" and self._ends_clause(noun + 2, end):
                    frame.standard = noun
                break
            if tags[index] in ("AUX", "VERB"):
                break
            has_lessening = has_lessening or "lessening" in lexeme.lists
        if frame.standard == NO_TOKEN and match.end < end and self._has_ranking_word():
            frame.standard = find_next_noun(self._structure, match.end)
        elif lexemes[match.start].word_class == NEGATOR:  # "Nobody does it better than" is one match, and it is praise
            self._assign(frame.standard, "judged")
            frame.standard = NO_TOKEN
        elif "outdoing" in lexemes[match.end - 1].lists and match.end - match.start > 2:
            frame.standard = max(frame.standard, find_next_noun(self._structure, match.start + 1))
            frame.standard = frame.standard if frame.standard < match.end - 1 else NO_TOKEN
        self._assign(frame.standard, STANDARD)

    def _has_ranking_word(self) -> bool:
        """Return whether the match is like "superior" in "superior to", and not as in "a superior hotel"."""
        match, tags = self._match, self._tree.tags
        for index in range(match.start, match.end):
            if "ranking" in self._lexemes[index].lists:
                return "ADP" in (tags[match.end - 1], tags[match.end])
        return False

    def _ends_clause(self, start: int, end: int) -> bool:
        return end - start <= 2 and all(self._lexemes[index].tag in ("ADV", "PUNCT") for index in range(start, end))

    def _find_reporting_subject(self) -> int:
        """Return the subject of the speech verb whose clause contains the match, or `NO_TOKEN`."""
        tree, word = self._tree, self._frame.anchor
        for _ in range(2 * MAX_CLIMB):
            head = tree.heads[word]
            if head == word:
                break
            if tree.relations[word] == "ccomp" and not self._lexemes[head].lists.isdisjoint(("speech", "describing")):
                return self._find_subject(head)
            word = head
        return NO_TOKEN
