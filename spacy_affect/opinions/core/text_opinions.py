"""Groups a text's matches into opinions and aspect mentions."""

from typing import Final, final

from mypy_extensions import mypyc_attr

from ...engine.aggregation import Scores
from ...engine.tokens import TokenSequence
from ...lexicon.terms import MAX_MATCH_WORDS
from ..aspects import Aspects, read_stored_aspects
from ..records import AspectMention, OpinionRecord, TextRange
from .anaphora import AnaphoraResolver
from .expressions import is_opinion, list_expressions
from .linking import Link, ListedTerm, TargetLinker
from .model import OpinionModel, get_opinion_model
from .phrases import MAX_PHRASE_TOKENS, PhraseFinder
from .ranking import Candidate, TargetRanker
from .shallow_parser import ShallowParser
from .speakers import list_speakers
from .structure import NO_MATCH, TextStructure, TokenRange
from .tagging import TagGuesser
from .targeted import TargetedScorer
from .tree import NO_TOKEN
from .weights import Feature

MAX_NAME_LENGTH: Final = 80


@final
@mypyc_attr(acyclic=True)
class MatchGroup:
    """The matches of one opinion or mention, by their indices in the text's scores, with their `values`."""

    def __init__(self, target: TokenRange | None, holder: TokenRange | None, aspect: str | None) -> None:
        self.target = target
        self.holder = holder
        self.aspect = aspect
        self.match_indices: list[int] = []
        self.values: list[float] = []

    def add_match(self, match_index: int, value: float) -> None:
        """Add a match, unless it was the last one added."""
        if not self.match_indices or self.match_indices[-1] != match_index:
            self.match_indices.append(match_index)
            self.values.append(value)


@final
class TextOpinions:
    """The opinions of one text, whose `scores` cover all of it. A match is linked when it is first read."""

    def __init__(self, structure: TextStructure, scores: Scores, model: OpinionModel, aspects: Aspects | None) -> None:
        if aspects is None and scores.settings.aspects:
            aspects = read_stored_aspects(scores.settings.aspects, model.code)
        self.structure = structure
        self.scores = scores
        self.expressions = list_expressions(structure, scores)
        self._model = model
        self._aspects = aspects
        self._tables = model.get_tables(structure.parse is not None)
        if not structure.sentences:
            structure.split_sentences(scores.analysis)
        tags = structure.tags or TagGuesser(structure, self._tables.tags).guess_tags()
        structure.trees.append(ShallowParser(structure, tags).parse())
        if structure.parse is not None:
            structure.parse.tags = structure.parse.tags or tags
            structure.trees.append(structure.parse)
        self.speakers = list_speakers(structure)
        self._terms: list[ListedTerm] = []
        self._terms_by_token: dict[int, ListedTerm] = {}
        if aspects is not None:
            self._find_terms(aspects)
        self._resolver = AnaphoraResolver(structure)
        self.ranker = TargetRanker(structure, self._resolver, self._tables.targets)
        self.phrases = PhraseFinder(structure, self._tables.boundaries)
        self._linker = TargetLinker(structure, self.ranker, self.phrases, self._terms_by_token)
        self._links: dict[int, list[Link]] = {}
        self._unparsed: TextOpinions | None = None
        self._targeted_scorer: TargetedScorer | None = None

    def list_opinions(self) -> list[OpinionRecord]:
        """Return the opinions, in the order of their first matches."""
        records: list[OpinionRecord] = []
        for group in self.list_groups(0, len(self.structure.lexemes)):
            scores = self.score_group(group)
            records.append(
                OpinionRecord(
                    None if group.target is None else self._to_text_range(group.target),
                    None if group.holder is None else self._to_text_range(group.holder),
                    scores.valence,
                    scores.label,
                    scores.emotions,
                    group.aspect,
                    self._list_match_ranges(group),
                    tuple(group.match_indices),
                    self._find_sentence_range(self.expressions[group.match_indices[0]].tokens.start),
                )
            )
        return records

    def list_mentions(self, start: int = 0, end: int | None = None) -> list[AspectMention]:
        """Return each listed aspect or, without a list, each target, in order. `start` and `end` select tokens."""
        end = len(self.structure.lexemes) if end is None else end
        groups: dict[int, MatchGroup] = {}
        for index in range(start, end) if self._terms else range(0):
            term = self._terms_by_token.get(index)
            if term is not None and term.tokens.start == index:
                groups[index] = MatchGroup(term.tokens, None, term.name)
        for match_index in self._list_match_indices(start, end):
            value = self.expressions[match_index].value
            for link in self.get_links(match_index):
                if link.term is not None:
                    _get_group(groups, link.term.tokens, link.term.name).add_match(match_index, value * link.factor)
                elif self._aspects is None:
                    _get_group(groups, link.target, None).add_match(match_index, value * link.factor)
            term = self._find_term_in_match(match_index)
            if term is not None:
                _get_group(groups, term.tokens, term.name).add_match(match_index, value)
        return [self._build_mention(groups[index]) for index in sorted(groups)]

    def list_phrase_keys(self, start: int = 0, end: int | None = None) -> list[str]:
        """Return the `AspectMention.key` of every short run of open-class words, unless there is a list."""
        keys: list[str] = []
        run: list[str] = []  # the keys of the runs that end at the previous word
        for lexeme in self.structure.lexemes[start:end] if self._aspects is None else []:
            if lexeme.is_content or lexeme.is_known:
                run = [lexeme.key, *[key + " " + lexeme.key for key in run[: MAX_PHRASE_TOKENS - 1]]]
                keys.extend(run)
            elif lexeme.key:
                run = []
        return keys

    def list_groups(self, start: int, end: int) -> list[MatchGroup]:
        """Return the opinions of the matches that overlap a range of tokens."""
        groups: list[MatchGroup] = []
        groups_by_key: dict[tuple[int, int, int], MatchGroup] = {}
        for match_index in self._list_match_indices(start, end):
            expression, links = self.expressions[match_index], self.get_links(match_index)
            holder = self._find_holder(match_index)
            for link in links:
                key = (link.target.start, link.target.end, NO_TOKEN if holder is None else holder.start)
                group = groups_by_key.get(key)
                if group is None:
                    group = groups_by_key[key] = MatchGroup(link.target, holder, None)
                    groups.append(group)
                group.aspect = group.aspect or self.find_aspect(match_index, link)
                group.add_match(match_index, expression.value * link.factor)
            if not links:
                group = MatchGroup(None, holder, self.find_aspect(match_index, None))
                group.add_match(match_index, expression.value)
                if abs(expression.value) > self.scores.settings.neutral or self.score_group(group).emotion:
                    groups.append(group)
        return groups

    def score_group(self, group: MatchGroup) -> Scores:
        """Return the valence and emotions of the matches in `group`."""
        matches = [self.scores.matches[index] for index in group.match_indices]
        return Scores(self.scores.analysis, self.scores.settings, matches, group.values.copy(), 0, 0)

    def get_links(self, match_index: int) -> list[Link]:
        """Return the links of a match to its targets, the most probable first."""
        links = self._links.get(match_index)
        if links is None:
            expression = self.expressions[match_index]
            expression.build_frames(self.structure, self.speakers)
            links = self._linker.list_links(expression)
            if self._terms and self.structure.parse is not None and all(link.term is None for link in links):
                # A parse error must not lose a listed aspect that word order finds.
                links = [link for link in self._get_unparsed().get_links(match_index) if link.term is not None] or links
            self._links[match_index] = links
        return links

    def explain_target(self, match_index: int) -> dict[str, float]:
        """Return the named weights of the first target of a match, or those of having none."""
        links = self.get_links(match_index)
        candidate = links[0].candidate if links else None
        ranker = TargetRanker(self.structure, self._resolver, self._tables.targets)
        trace: list[Feature] = []
        ranker.features.trace = trace
        ranker.score_candidate(self.expressions[match_index], candidate or Candidate(NO_TOKEN, NO_TOKEN))
        return self._tables.targets.name_weights(trace)

    def find_aspect(self, match_index: int, link: Link | None) -> str | None:
        """Return the name of the listed term that the target of `link` names, or else that the match contains."""
        term = link.term if link is not None and link.term is not None else self._find_term_in_match(match_index)
        return None if term is None else term.name

    def get_targeted_scorer(self) -> TargetedScorer:
        """Return the scorer of the sentiment toward given ranges of tokens."""
        if self._targeted_scorer is None:
            self._targeted_scorer = TargetedScorer(
                self.structure, self.scores.analysis, self.expressions, self.speakers, self._resolver, self._tables
            )
        return self._targeted_scorer

    def _find_terms(self, aspects: Aspects) -> None:
        for found in aspects.find_terms([lexeme.key for lexeme in self.structure.lexemes]):
            term = ListedTerm(TokenRange(found.start, found.end, found.end - 1), found.name)
            self._terms.append(term)
            for index in range(term.tokens.start, term.tokens.end):
                self._terms_by_token[index] = term

    def _get_unparsed(self) -> TextOpinions:
        if self._unparsed is None:
            structure = TextStructure(self.structure.lexemes, self.structure.offsets)
            self._unparsed = TextOpinions(structure, self.scores, self._model, self._aspects)
        return self._unparsed

    def _list_match_indices(self, start: int, end: int) -> list[int]:
        """Return the matches that overlap a range of tokens and that the rules have left a valence or an emotion."""
        analysis, indices = self.scores.analysis, list[int]()
        first_word, end_word = analysis.find_word_index(start), analysis.find_word_index(end)
        for index in range(
            analysis.find_match_index(first_word - MAX_MATCH_WORDS), analysis.find_match_index(end_word)
        ):
            match = self.scores.matches[index]
            has_emotion = match.entry.peak_emotion > 0 and match.compute_emotion_factor() > 0
            if match.end > first_word and is_opinion(match) and (match.value or has_emotion):
                indices.append(index)
        return indices

    def _find_holder(self, match_index: int) -> TokenRange | None:
        expression = self.expressions[match_index]
        head = expression.get_holder()
        if head == NO_TOKEN:
            return None
        antecedent = self._resolver.find_antecedent(head)
        return self.phrases.find_phrase(head if antecedent == NO_TOKEN else antecedent, expression.tokens)

    def _find_term_in_match(self, match_index: int) -> ListedTerm | None:
        tokens = self.expressions[match_index].tokens
        for index in range(tokens.start, tokens.end) if self._terms else range(0):
            if index in self._terms_by_token and self.structure.match_indices[index] != NO_MATCH:
                return self._terms_by_token[index]
        return None

    def _build_mention(self, group: MatchGroup) -> AspectMention:
        tokens, scores = group.target, self.score_group(group)
        assert tokens is not None
        return AspectMention(
            self._to_text_range(tokens),
            group.aspect or self.structure.join_text(tokens.start, tokens.end)[:MAX_NAME_LENGTH].lower(),
            group.aspect or self.structure.join_keys(tokens.start, tokens.end),
            group.aspect is not None,
            scores.valence,
            scores.label,
            self._list_match_ranges(group),
            self._find_sentence_range(tokens.start),
        )

    def _list_match_ranges(self, group: MatchGroup) -> tuple[TextRange, ...]:
        return tuple([self._to_text_range(self.expressions[index].tokens) for index in group.match_indices])

    def _find_sentence_range(self, index: int) -> TextRange:
        return self._to_text_range(self.structure.get_sentence(index))

    def _to_text_range(self, tokens: TokenRange) -> TextRange:
        return TextRange(self.structure.offsets[tokens.start], self.structure.get_end_offset(tokens.end))


def _get_group(groups: dict[int, MatchGroup], target: TokenRange, aspect: str | None) -> MatchGroup:
    """Return the group of the mention whose tokens start where `target` does, which is added if it is new."""
    if target.start not in groups:
        groups[target.start] = MatchGroup(target, None, aspect)
    return groups[target.start]


def read_text_opinions(
    tokens: TokenSequence, scores: Scores, language: str, aspects: Aspects | None = None
) -> TextOpinions:
    """Return the opinions of a text that has no Doc. `aspects` replaces the pipeline's list."""
    model = get_opinion_model(language)
    structure = TextStructure([model.vocabulary.get_lexeme(form.text) for form in tokens.forms], tokens.offsets)
    return TextOpinions(structure, scores, model, aspects)
