"""Ranks the candidates for a match's target, and the option that it has none, by the table of target weights."""

from math import exp
from typing import Final, final

from mypy_extensions import mypyc_attr

from ...lang.word_classes import get_class_codes
from .anaphora import AnaphoraResolver
from .expressions import Expression
from .positions import Gap, find_indirect_role
from .roles import STANDARD
from .structure import NO_MATCH, TextStructure
from .tree import NO_TOKEN
from .weights import FeatureSum, WeightTable, format_count, format_flag

MAX_DISTANCE: Final = 12  # tokens from a match to a candidate that has no role

_INDEFINITE: Final = get_class_codes("indefinite")
_ROLE_FEATURES: Final = ["role", "parse role"]
_INDIRECT_FEATURES: Final = ["indirect role", "parse indirect role"]
_RELATION_FEATURES: Final = ["relation", "parse relation"]
_ANCHOR_FEATURES: Final = ["match relation", "parse match relation"]
_PRONOUN_FEATURES: Final = ["pronoun role", "parse pronoun role"]


@final
@mypyc_attr(acyclic=True)
class Candidate:
    """The head of a possible target, or `NO_TOKEN` for none. `anaphor` is the pronoun that stands for it, if any."""

    def __init__(self, index: int, anaphor: int) -> None:
        self.index = index
        self.anaphor = anaphor
        self.probability = 0.0


@final
class TargetRanker:
    """Scores the candidates of one text."""

    def __init__(self, structure: TextStructure, resolver: AnaphoraResolver, table: WeightTable) -> None:
        self.features = FeatureSum(table)
        self._structure = structure
        self._resolver = resolver
        self._token_scores: dict[int, float] = {}

    def rank_candidates(self, expression: Expression) -> list[Candidate]:
        """Return the candidates of `expression` with their probabilities, in the order of `list_candidates`."""
        candidates = self.list_candidates(expression)
        total = 0.0
        for candidate in candidates:
            candidate.probability = exp(self.score_candidate(expression, candidate))
            total += candidate.probability
        for candidate in candidates:
            candidate.probability /= total
        return candidates

    def list_candidates(self, expression: Expression) -> list[Candidate]:
        """Return "no target", the nouns near `expression`, the words with a role, and antecedents of those."""
        structure, match = self._structure, expression.tokens
        sentence = structure.get_sentence(match.start)
        shallow_tree, tree = structure.trees[0], structure.trees[-1]
        shallow_frame, frame = expression.frames[0], expression.frames[-1]
        holder = expression.get_holder()
        candidates = [Candidate(NO_TOKEN, NO_TOKEN)]
        for index in range(sentence.start, sentence.end):
            has_role = index in frame.roles or (frame is not shallow_frame and index in shallow_frame.roles)
            if not has_role and not match.start - MAX_DISTANCE <= index < match.end + MAX_DISTANCE:
                continue
            if index == holder or (has_role and frame.get_role(index) == STANDARD):
                continue
            if has_role and frame.get_role(index) == "identified" and self._is_indefinite_match(index):
                continue
            antecedent = self._resolver.find_antecedent(index) if has_role else NO_TOKEN
            if antecedent != NO_TOKEN:
                candidates.append(Candidate(antecedent, index))
            is_noun = (tree.is_noun(index) or shallow_tree.is_noun(index)) and structure.lexemes[index].group != "vague"
            is_verb = tree.tags[index] == "VERB" and (has_role or match.start - 2 <= index < match.end + 2)
            if (is_noun or is_verb) and not (match.contains(index) and match.end - match.start == 1 and is_verb):
                candidates.append(Candidate(index, NO_TOKEN))
        return candidates

    def _is_indefinite_match(self, index: int) -> bool:
        """Return whether the token is a match with an indefinite article: "joke" in "the comfort is a joke"."""
        structure = self._structure
        article = structure.trees[-1].find_child(index, "det")
        is_indefinite = article != NO_TOKEN and structure.lexemes[article].word_class == _INDEFINITE
        return is_indefinite and structure.match_indices[index] != NO_MATCH

    def score_candidate(self, expression: Expression, candidate: Candidate) -> float:
        """Return the sum of the weights of `candidate` as the target of `expression`."""
        index = candidate.index
        if index == NO_TOKEN:
            return self._score_no_target(expression)
        token_score = self._token_scores.get(index)
        if token_score is None or self.features.trace is not None:
            token_score = self._token_scores[index] = self._score_token(index)
        if candidate.anaphor != NO_TOKEN:
            return token_score + self._score_antecedent(expression, candidate)
        return token_score + self._score_link(expression, index)

    def _score_no_target(self, expression: Expression) -> float:
        structure, features, match = self._structure, self.features, expression.tokens
        features.add("no target: strength", expression.strength, expression.sign)
        features.add("no target: last rule", expression.last_rule)
        features.add("no target: term", expression.term if structure.lexemes[match.start].feature else "")
        features.add("no target: sentence count", format_count(min(len(structure.sentences), 3)))
        sentence = structure.get_sentence(match.start)
        features.add("no target: sentence index", format_count(min(structure.sentence_indices[match.start], 4)))
        features.add("no target: sentence length / 4", format_count((sentence.end - sentence.start) // 4))
        for tree_index, frame in enumerate(expression.frames):
            tree = structure.trees[tree_index]
            features.add(_ANCHOR_FEATURES[tree_index], tree.relations[frame.anchor], tree.tags[frame.anchor])
            for index, role in frame.roles.items():
                if tree.tags[index] in ("PRON", "DET"):
                    features.add(_PRONOUN_FEATURES[tree_index], role, structure.lexemes[index].group)
        return features.pop_total()

    def _score_token(self, index: int) -> float:
        structure, features = self._structure, self.features
        lexeme, tags, sentence = structure.lexemes[index], structure.trees[0].tags, structure.get_sentence(index)
        tag = tags[index]
        if tag != "PROPN":
            features.add("word", lexeme.feature)
        features.add("list", lexeme.group, tag)
        features.add("is a match", format_flag(structure.match_indices[index] != NO_MATCH), tag)
        features.add("next tag", tags[index + 1] if index + 1 < sentence.end else "END", tag)
        start = index
        while start > sentence.start and structure.trees[0].relations[start - 1] in ("compound", "amod"):
            start -= 1
        if start > sentence.start and not structure.lexemes[start - 1].is_content:
            features.add("word before the phrase", structure.lexemes[start - 1].feature)
        features.add("previous tag", tags[index - 1] if index > sentence.start else "START", tag)
        if lexeme.feature and tag != "PROPN" and len(lexeme.form) > 5:
            features.add("suffix", lexeme.form[-3:])
        best_tree = structure.trees[-1]
        determiner = max(best_tree.find_child(index, "det"), best_tree.find_child(index, "poss"))
        determiner_name = "none" if determiner == NO_TOKEN else structure.lexemes[determiner].feature
        features.add("determiner", determiner_name, best_tree.relations[index])
        for tree_index, tree in enumerate(structure.trees):
            features.add(_RELATION_FEATURES[tree_index], tree.relations[index], tree.tags[index])
        return features.pop_total()

    def _score_antecedent(self, expression: Expression, candidate: Candidate) -> float:
        structure, features = self._structure, self.features
        tag = structure.trees[-1].tags[candidate.index]
        distance = structure.sentence_indices[candidate.anaphor] - structure.sentence_indices[candidate.index]
        features.add("antecedent of", structure.lexemes[candidate.anaphor].group, tag)
        features.add("antecedent: sentence distance", format_count(min(distance, 3)), tag)
        for tree_index, frame in enumerate(expression.frames):
            features.add(_ROLE_FEATURES[tree_index], frame.get_role(candidate.anaphor))
            features.add(_ROLE_FEATURES[tree_index], frame.get_role(candidate.anaphor), "antecedent")
        return features.pop_total()

    def _score_link(self, expression: Expression, index: int) -> float:
        structure, features, match = self._structure, self.features, expression.tokens
        gap = Gap(structure, match, index, index + 1)
        tag = structure.trees[-1].tags[index]
        features.add("distance", format_count(gap.distance), gap.side)
        features.add("tags between", gap.pattern, gap.side)
        features.add("nouns between", format_count(min(gap.noun_count, 3)), gap.side)
        features.add("barrier", gap.barrier, gap.side)
        anchor = structure.lexemes[expression.frames[-1].anchor]
        features.add("term and side", expression.term if anchor.feature else "", gap.side)
        if gap.side == "inside":
            features.add("inside: match length", format_count(match.end - match.start), tag)
        for tree_index, frame in enumerate(expression.frames):
            role = frame.roles.get(index)
            if role is None:
                features.add(
                    _INDIRECT_FEATURES[tree_index],
                    find_indirect_role(structure, structure.trees[tree_index], frame, index),
                )
            else:
                features.add(_ROLE_FEATURES[tree_index], role)
                features.add(_ROLE_FEATURES[tree_index], role, tag)
        return features.pop_total()
