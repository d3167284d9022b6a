"""Links a match to its targets: the best candidates, their conjuncts, and the other side of a comparison."""

from typing import Final, final

from mypy_extensions import mypyc_attr

from .expressions import Expression
from .phrases import PhraseFinder
from .ranking import Candidate, TargetRanker
from .structure import TextStructure, TokenRange
from .tree import NO_TOKEN

MIN_PROBABILITY: Final = 0.25
MIN_LISTED_PROBABILITY: Final = 0.05  # for a term in the user's list, if no candidate reaches `MIN_PROBABILITY`
STANDARD_FACTOR: Final = -0.5  # "better than that" is a milder opinion of that, with the opposite sign


@final
@mypyc_attr(acyclic=True)
class ListedTerm:
    """The `tokens` of a term from the user's list, and its aspect's `name`."""

    def __init__(self, tokens: TokenRange, name: str) -> None:
        self.tokens = tokens
        self.name = name


@final
@mypyc_attr(acyclic=True)
class Link:
    """A `target` of a match, whose value counts toward it times `factor`. `term` is the listed term that it names."""

    def __init__(self, target: TokenRange, term: ListedTerm | None, factor: float, candidate: Candidate | None) -> None:
        self.target = target
        self.term = term
        self.factor = factor
        self.candidate = candidate  # None if a rule made the link


@final
class TargetLinker:
    """Links the matches of one text. `terms` has the listed term that contains each token, if any."""

    def __init__(
        self, structure: TextStructure, ranker: TargetRanker, phrases: PhraseFinder, terms: dict[int, ListedTerm]
    ) -> None:
        self._structure = structure
        self._ranker = ranker
        self._phrases = phrases
        self._terms = terms

    def list_links(self, expression: Expression) -> list[Link]:
        """Return the links of `expression`, whose frames are built, the most probable first."""
        candidates = self._ranker.rank_candidates(expression)[1:]
        self._merge_compounds(expression, candidates)
        chosen = [candidate for candidate in candidates if candidate.probability >= MIN_PROBABILITY]
        if not chosen and self._terms:
            chosen = self._choose_listed(candidates)
        if len(chosen) > 1:
            chosen.sort(key=_get_improbability)
        links: list[Link] = []
        for candidate in chosen:
            # A further target needs a role: "the view from the room" is about the view alone.
            head = candidate.index if candidate.anaphor == NO_TOKEN else candidate.anaphor
            if not links or any(head in frame.roles for frame in expression.frames):
                self._add_link(links, expression, candidate.index, 1.0, candidate)
        if chosen and chosen[0].anaphor == NO_TOKEN:
            for conjunct in self._list_conjuncts(expression, chosen[0].index):
                self._add_link(links, expression, conjunct, 1.0, None)
        standard = expression.frames[-1].standard
        if links and standard != NO_TOKEN and self._structure.trees[-1].tags[standard] == "PROPN":
            self._add_link(links, expression, standard, STANDARD_FACTOR, None)
        return links

    def _merge_compounds(self, expression: Expression, candidates: list[Candidate]) -> None:
        """Move each of `candidates` to the head of its compound. If a candidate is there, it gets the probability."""
        for candidate in candidates:
            if candidate.probability >= MIN_LISTED_PROBABILITY:
                head = self._phrases.find_head(candidate.index, expression.tokens)
                for other in candidates:
                    if other.index == head and other is not candidate:
                        other.probability += candidate.probability
                        candidate.probability = 0.0
                        break
                else:
                    candidate.index = head

    def _choose_listed(self, candidates: list[Candidate]) -> list[Candidate]:
        listed = [
            candidate
            for candidate in candidates
            if candidate.probability >= MIN_LISTED_PROBABILITY and self._find_term(candidate.index) is not None
        ]
        return sorted(listed, key=_get_improbability)[:1]

    def _find_term(self, head: int) -> ListedTerm | None:
        """Return the term that `head` is in or belongs to: "battery life", "the phone's screen", "the taste of it"."""
        term, tree = self._terms.get(head), self._structure.trees[-1]
        for child in tree.list_children(head) if term is None and self._terms else []:
            if tree.relations[child] in ("compound", "poss"):
                term = self._terms.get(child, term)
            elif term is None and "owning" in self._structure.lexemes[child].lists:
                term = self._terms.get(tree.find_child(child, "pobj"))
        return term

    def _list_conjuncts(self, expression: Expression, head: int) -> list[int]:
        """Return the nouns that are coordinated with `head` and have its role."""
        frame, tree = expression.frames[-1], self._structure.trees[-1]
        role = frame.roles.get(head)
        if role is None or len(frame.roles) == 1:
            return []
        return [
            index
            for index, other_role in frame.roles.items()
            if other_role == role
            and index != head
            and tree.is_noun(index)
            and tree.relations[max(index, head)] == "conj"
            and "vague" not in self._structure.lexemes[index].lists
        ]

    def _add_link(
        self, links: list[Link], expression: Expression, head: int, factor: float, candidate: Candidate | None
    ) -> None:
        target, term = self._phrases.find_phrase(head, expression.tokens), self._find_term(head)
        if term is not None and term.tokens.overlaps(target):
            target = TokenRange(min(target.start, term.tokens.start), max(target.end, term.tokens.end), head)
        for link in links:
            if link.target.overlaps(target):
                return
        if not target.contains(expression.get_holder()):
            links.append(Link(target, term, factor, candidate))


def _get_improbability(candidate: Candidate) -> float:
    return -candidate.probability
