"""The sentiment of a text toward a given range of tokens: a sum of values, each multiplied by its share.

The table of shares says how much a match counts toward the range. The table of context gives a value to a word that is
no match but that reflects on its arguments, such as "beat" or "refund".
"""

from math import exp, sqrt
from typing import Final, final

from mypy_extensions import mypyc_attr

from ...engine.aggregation import compute_valence
from ...engine.model import Analysis
from ...engine.scope import is_in_scope
from ...lang.word_classes import SENTENCE_END
from .anaphora import AnaphoraResolver
from .expressions import Expression
from .positions import Gap, find_indirect_role, format_path
from .roles import STANDARD
from .structure import NO_MATCH, TextStructure, TokenRange
from .tree import NO_TOKEN
from .weights import FeatureSum, WeightTables, format_count, format_flag

MATCH_GAIN: Final = 2.0  # times the square root of a match's magnitude
LINEAR_LIMIT: Final = 0.25  # below this magnitude, the root would amplify noise
NEGATED_CONTEXT_FACTOR: Final = -0.5
MIN_TOTAL: Final = 0.35  # a sentence whose terms add up to a smaller magnitude does not count
MAX_SHORT_TOKENS: Final = 18

# Genres, on which many weights are conditioned.
HEADLINE: Final = "headline"
NOUN: Final = "noun"
SHORT_NAME: Final = "name"
LONG_NAME: Final = "name in a long sentence"

_CONTEXT_LISTS: Final = {"judging", "defeating", "leaving", "remedying", "suffering"}
_GOVERNOR_FEATURES: Final = ["list of the governor", "parse list of the governor"]
_ROLE_FEATURES: Final = ["role", "parse role"]
_GENRE_ROLE_FEATURES: Final = ["role by genre", "parse role by genre"]
_SIGN_ROLE_FEATURES: Final = ["role by sign", "parse role by sign"]
_INDIRECT_FEATURES: Final = ["indirect role", "parse indirect role"]
_OWNED_FEATURES: Final = ["list of the owned noun", "parse list of the owned noun"]
_RIVAL_FEATURES: Final = ["role taken by", "parse role taken by"]
_RELATION_FEATURES: Final = ["relation", "parse relation"]
_ARGUMENT_FEATURES: Final = ["argument of list", "parse argument of list"]
_TARGET_ROLES: Final = {"described", "modified", "judged", "stimulus", "agent", "subject", "performer", "classified"}


@final
@mypyc_attr(acyclic=True)
class TargetedTerm:
    """An `expression` in a sentence that has a `mention` of the range. It adds `value` times `share`."""

    def __init__(self, expression: Expression, mention: TokenRange, sentence_index: int, genre: str) -> None:
        self.expression = expression
        self.mention = mention
        self.sentence_index = sentence_index
        self.is_match = expression.value != 0
        self.genre = genre
        self.has_rival = False  # whether another match is clearly about the mention
        self.base_value = 0.0  # from the lexicon
        self.factor = 1.0  # the multiplier of the weights in the table of context
        self.value = 0.0
        self.share = 0.0


@final
class TargetedScore:
    """A `valence` from -1 to 1, and the `terms` that add up to it before damping."""

    def __init__(self, valence: float, terms: list[TargetedTerm]) -> None:
        self.valence = valence
        self.terms = terms


@final
class TargetedScorer:
    """Scores ranges of one text."""

    def __init__(
        self,
        structure: TextStructure,
        analysis: Analysis,
        expressions: list[Expression],
        speakers: list[int],
        resolver: AnaphoraResolver,
        tables: WeightTables,
    ) -> None:
        self.share_features = FeatureSum(tables.shares)
        self.context_features = FeatureSum(tables.context)
        self._structure = structure
        self._analysis = analysis
        self._expressions = expressions
        self._speakers = speakers
        self._scores_by_name: dict[str, TargetedScore] = {}
        self._context_words: dict[int, Expression] = {}
        self._indices_by_key: dict[str, list[int]] = {}
        self._anaphors: dict[int, list[int]] = {}  # by antecedent
        for index, lexeme in enumerate(structure.lexemes):
            if lexeme.is_content:
                self._indices_by_key.setdefault(lexeme.key, []).append(index)
            antecedent = resolver.find_antecedent(index)
            if antecedent != NO_TOKEN:
                self._anaphors.setdefault(antecedent, []).append(index)

    def score_range(self, start: int, end: int) -> TargetedScore:
        """Return the score toward the tokens from `start` to `end`. The occurrences of a name share one."""
        if not self._is_name(self._build_mention(start, end)):
            return self._compute_score(start, end)
        name = self._structure.join_text(start, end)
        if name not in self._scores_by_name:
            self._scores_by_name[name] = self._compute_score(start, end)
        return self._scores_by_name[name]

    def _compute_score(self, start: int, end: int) -> TargetedScore:
        terms: list[TargetedTerm] = []
        totals: dict[int, float] = {}
        for term in self.list_terms(start, end):
            term.value = term.base_value + term.factor * self.score_context(term)
            if term.value:
                term.share = 1 / (1 + exp(-self.score_share(term)))
                totals[term.sentence_index] = totals.get(term.sentence_index, 0.0) + term.value * term.share
                terms.append(term)
        totals = {index: total for index, total in totals.items() if abs(total) >= MIN_TOTAL}
        terms = [term for term in terms if term.sentence_index in totals]
        return TargetedScore(compute_valence(list(totals.values())), terms)

    def list_terms(self, start: int, end: int) -> list[TargetedTerm]:
        """Return an unscored term for each match and context word in the sentences that mention the range."""
        structure = self._structure
        phrase = self._build_mention(start, end)
        mentions_by_sentence: dict[int, list[TokenRange]] = {}
        for mention in self._list_mentions(phrase):
            mentions_by_sentence.setdefault(structure.sentence_indices[mention.head], []).append(mention)
        terms: list[TargetedTerm] = []
        for sentence_index in sorted(mentions_by_sentence):
            sentence = structure.sentences[sentence_index]
            genre, first_term = self._get_genre(phrase, sentence), len(terms)
            for index in range(sentence.start, sentence.end):
                expression = self._get_expression(index, phrase)
                if expression is not None:
                    expression.build_frames(structure, self._speakers)
                    mention = _choose_mention(expression, mentions_by_sentence[sentence_index])
                    term = TargetedTerm(expression, mention, sentence_index, genre)
                    if term.is_match:
                        term.base_value = _compute_base_value(term)
                    else:
                        term.factor = self._compute_context_factor(term)
                    terms.append(term)
            _mark_rivals(terms[first_term:])
        return terms

    def score_context(self, term: TargetedTerm) -> float:
        """Return the value of a context word toward its mention, or the correction of a match's value."""
        structure, features, expression = self._structure, self.context_features, term.expression
        index = expression.frames[-1].anchor
        lexeme = structure.lexemes[index]
        if term.genre != SHORT_NAME and lexeme.feature:
            name = expression.term + " " + expression.sign if term.is_match else lexeme.feature
            features.add("match" if term.is_match else "word", name, term.genre)
            if term.genre != NOUN:
                features.add("match" if term.is_match else "word", name, "news")
            if term.genre == HEADLINE:
                features.add("headline role", name, expression.frames[-1].get_role(term.mention.head))
            if term.genre == HEADLINE and expression.tokens.end < len(structure.lexemes):
                following = structure.lexemes[expression.tokens.end]
                is_name = structure.trees[0].tags[expression.tokens.end] == "PROPN"
                features.add(
                    "next word",
                    lexeme.feature,
                    "NUM" if following.tag == "NUM" else "NAME" if is_name else following.feature,
                )
        if term.is_match and expression.last_rule not in ("none", "scale", "contrast"):
            return features.pop_total()
        for tree_index, tree in enumerate(structure.trees):
            role = expression.frames[tree_index].get_role(term.mention.head)
            if role in ("oblique", "occasion"):
                role = structure.lexemes[tree.heads[term.mention.head]].feature
            if role != "none" and lexeme.group in _CONTEXT_LISTS:
                features.add(_ARGUMENT_FEATURES[tree_index], lexeme.group, role)
        return features.pop_total()

    def score_share(self, term: TargetedTerm) -> float:
        """Return the log-odds of the share of `term`."""
        structure, features, expression, mention = self._structure, self.share_features, term.expression, term.mention
        genre, gap = term.genre, Gap(structure, expression.tokens, mention.start, mention.end)
        sentence, head_lexeme = structure.get_sentence(mention.head), structure.lexemes[mention.head]
        if term.is_match:
            features.add("strength", expression.strength, genre)
            features.add("sign", expression.sign, genre)
            features.add("last rule", expression.last_rule)
            if structure.lexemes[expression.tokens.start].feature:
                features.add("term", expression.term, genre if genre == HEADLINE else "")
        else:
            features.add("context word", genre)
        features.add("distance", format_count(gap.distance), gap.side)
        features.add("distance by genre", format_count(gap.distance), genre)
        features.add("side", gap.side, genre)
        features.add("tags between", gap.pattern, gap.side)
        features.add("nouns between", format_count(min(gap.noun_count, 3)), genre)
        features.add("verbs between", format_count(min(gap.verb_count, 3)), genre)
        features.add("barrier", gap.barrier, genre)
        features.add("match between", format_flag(gap.has_match), genre)
        features.add("other names", self._locate_other_names(expression.tokens, mention, sentence), genre)
        features.add("match tag", structure.trees[-1].tags[expression.frames[-1].anchor], genre)
        features.add("is quoted", format_flag(self._speakers[expression.tokens.start] != NO_TOKEN), genre)
        features.add("mention list", head_lexeme.group, genre)
        if mention.start == sentence.start:
            features.add("word before the mention", "START", genre)
        elif not structure.lexemes[mention.start - 1].is_content:
            features.add("word before the mention", structure.lexemes[mention.start - 1].feature, genre)
        features.add("has a rival", format_flag(term.has_rival), genre)
        features.add("is a location", format_flag(self._follows_locating_word(mention, sentence)), genre)
        features.add("tag after the mention", self._get_next_tag(mention, sentence), genre)
        if genre == NOUN:
            features.add("mention", head_lexeme.feature, expression.sign if term.is_match else "")
        for tree_index in range(len(structure.trees)):
            self._add_role_features(term, tree_index)
        if len(structure.trees) > 1:
            path = format_path(structure, structure.trees[1], expression.frames[1].anchor, mention.head)
            features.add("parse path", path)
            features.add("parse path length", format_count(path.count(" ")) if path != "far" else path, genre)
        return features.pop_total()

    def _add_role_features(self, term: TargetedTerm, tree_index: int) -> None:
        structure, features, head = self._structure, self.share_features, term.mention.head
        tree, frame = structure.trees[tree_index], term.expression.frames[tree_index]
        role = "none"
        for index in range(term.mention.start, term.mention.end):
            if index in frame.roles and (role == "none" or index == head):
                role = frame.roles[index]
        features.add(_ROLE_FEATURES[tree_index], role, "match" if term.is_match else "context word")
        features.add(_GENRE_ROLE_FEATURES[tree_index], role, term.genre)
        features.add(_RELATION_FEATURES[tree_index], tree.relations[head], term.genre)
        if term.is_match:
            features.add(_SIGN_ROLE_FEATURES[tree_index], role, term.expression.sign)
        if role != "none":
            return
        features.add(_GOVERNOR_FEATURES[tree_index], structure.lexemes[tree.heads[head]].group, tree.relations[head])
        indirect_role = find_indirect_role(structure, tree, frame, head)
        features.add(_INDIRECT_FEATURES[tree_index], indirect_role)
        if indirect_role:
            owned = tree.heads[tree.heads[head]] if tree.relations[head] == "pobj" else tree.heads[head]
            features.add(_INDIRECT_FEATURES[tree_index], indirect_role.partition(" ")[2], term.genre)
            features.add(_OWNED_FEATURES[tree_index], structure.lexemes[owned].group or "none")
            return
        for index, other_role in frame.roles.items():
            if other_role in _TARGET_ROLES:
                features.add(_RIVAL_FEATURES[tree_index], tree.tags[index], term.genre)
                break

    def _build_mention(self, start: int, end: int) -> TokenRange:
        """Return the range with its head: the last of its tokens that are nearest to the root."""
        tree, lexemes = self._structure.trees[-1], self._structure.lexemes
        head, min_depth = start, 1000
        for index in range(start, min(end, self._structure.get_sentence(start).end)):
            depth = tree.compute_depth(index) + (100 if lexemes[index].tag == "PUNCT" else 0)
            if depth <= min_depth:
                head, min_depth = index, depth
        return TokenRange(start, min(end, self._structure.get_sentence(start).end), head)

    def _list_mentions(self, phrase: TokenRange) -> list[TokenRange]:
        """Return `phrase`, the repetitions of a name or of its last word alone, and the anaphors of all those."""
        structure = self._structure
        mentions = [phrase]
        last, length = phrase.end - 1, phrase.end - phrase.start
        if self._is_name(phrase):
            key = structure.join_keys(phrase.start, phrase.end)
            for index in self._indices_by_key.get(structure.lexemes[last].key, []):
                if index != last and structure.lexemes[index].is_capitalized:
                    start = index + 1 - length
                    if start >= structure.get_sentence(index).start and structure.join_keys(start, index + 1) == key:
                        mentions.append(self._build_mention(start, index + 1))
                    elif index == 0 or not self._continues_name(index - 1):
                        mentions.append(TokenRange(index, index + 1, index))
        for mention in mentions.copy():
            for index in range(mention.start, mention.end):
                for anaphor in self._anaphors.get(index, []):
                    mentions.append(TokenRange(anaphor, anaphor + 1, anaphor))
        return mentions

    def _continues_name(self, index: int) -> bool:
        return self._structure.trees[0].tags[index] == "PROPN" and "title" not in self._structure.lexemes[index].lists

    def _is_name(self, phrase: TokenRange) -> bool:
        structure = self._structure
        lexeme = structure.lexemes[phrase.head]
        return any(tree.tags[phrase.head] == "PROPN" for tree in structure.trees) and not lexeme.text.islower()

    def _get_genre(self, phrase: TokenRange, sentence: TokenRange) -> str:
        structure = self._structure
        is_whole_text = len(structure.sentences) <= 2 and len(structure.lexemes) <= 2 * MAX_SHORT_TOKENS
        last_lexeme = structure.lexemes[-1]
        if is_whole_text and (last_lexeme.tag != "PUNCT" or last_lexeme.text == "%") and not self._is_personal():
            return HEADLINE
        lists = structure.lexemes[phrase.head].lists
        is_person = "masculine" in lists or "feminine" in lists
        if not (self._is_name(phrase) or (is_person and not structure.lexemes[phrase.head].is_content)):
            return NOUN
        return SHORT_NAME if sentence.end - sentence.start <= MAX_SHORT_TOKENS else LONG_NAME

    def _is_personal(self) -> bool:
        """Return whether the text has a first or second person, or a closing mark, as headlines seldom do."""
        for lexeme in self._structure.lexemes:
            if lexeme.word_class in SENTENCE_END or ("speaking" in lexeme.lists and lexeme.text != "US"):
                return True
        return False

    def _get_expression(self, index: int, phrase: TokenRange) -> Expression | None:
        """Return the match with a value that starts at `index`, or the context word there."""
        structure = self._structure
        match_index, lexeme = structure.match_indices[index], structure.lexemes[index]
        if match_index != NO_MATCH:
            expression = self._expressions[match_index]
            return expression if expression.tokens.start == index and expression.value else None
        if (
            not (lexeme.is_known or lexeme.group in _CONTEXT_LISTS or lexeme.tag in ("ADP", "AUX", "ADV"))
            or not lexeme.feature
            or phrase.contains(index)
        ):
            return None
        if lexeme.is_capitalized and structure.trees[0].tags[index] == "PROPN":
            return None
        if index not in self._context_words:
            self._context_words[index] = Expression(TokenRange(index, index + 1, index), 0.0, lexeme.feature)
        return self._context_words[index]

    def _compute_context_factor(self, term: TargetedTerm) -> float:
        word = self._analysis.find_word_index(term.expression.tokens.start)
        if is_in_scope(self._analysis.irrealis_scopes, word, word + 1) and term.genre != HEADLINE:
            return 0.0
        return NEGATED_CONTEXT_FACTOR if is_in_scope(self._analysis.negated_scopes, word, word + 1) else 1.0

    def _follows_locating_word(self, mention: TokenRange, sentence: TokenRange) -> bool:
        for index in range(mention.start - 1, max(mention.start - 3, sentence.start) - 1, -1):
            lexeme = self._structure.lexemes[index]
            if "locating" in lexeme.lists:
                return True
            if lexeme.tag not in ("DET", "ADP"):
                break
        return False

    def _get_next_tag(self, mention: TokenRange, sentence: TokenRange) -> str:
        return self._structure.trees[0].tags[mention.end] if mention.end < sentence.end else "END"

    def _locate_other_names(self, match: TokenRange, mention: TokenRange, sentence: TokenRange) -> str:
        """Return "none" if `mention` is the only name in `sentence`, else whether another is nearer to `match`."""
        tags, location = self._structure.trees[0].tags, "none"
        distance = _measure_distance(match, mention.start, mention.end)
        for index in range(sentence.start, sentence.end):
            if tags[index] == "PROPN" and not mention.start - 1 <= index <= mention.end:
                if min(match.end, mention.end) <= index < max(match.start, mention.start):
                    return "between"
                if location != "nearer":
                    location = "nearer" if _measure_distance(match, index, index + 1) < distance else "farther"
        return location


def _mark_rivals(terms: list[TargetedTerm]) -> None:
    """Set `has_rival` on the `terms` of one sentence in which the mention has no role."""
    if any(term.is_match and term.expression.frames[-1].get_role(term.mention.head) in _TARGET_ROLES for term in terms):
        for term in terms:
            term.has_rival = term.mention.head not in term.expression.frames[-1].roles


def _compute_base_value(term: TargetedTerm) -> float:
    """Return the value of a match, with the opposite sign for the other side of a comparison."""
    expression = term.expression
    magnitude = abs(expression.value)
    value = MATCH_GAIN * expression.value / sqrt(max(magnitude, LINEAR_LIMIT))
    is_standard = False
    for frame in expression.frames:
        for index in range(term.mention.start, term.mention.end):
            is_standard = is_standard or frame.get_role(index) == STANDARD
    if is_standard and expression.frames[-1].is_denied:
        return abs(value) if expression.prior > 0 else -abs(value)
    return -value if is_standard != expression.frames[-1].is_inverted else value


def _measure_distance(match: TokenRange, start: int, end: int) -> int:
    return max(start - match.end, match.start - end, 0)


def _choose_mention(expression: Expression, mentions: list[TokenRange]) -> TokenRange:
    """Return the first of `mentions` that has a role toward `expression`, or else the nearest."""
    best, min_distance = mentions[0], 1000
    for mention in mentions:
        if mention.head in expression.frames[-1].roles:
            return mention
        distance = _measure_distance(expression.tokens, mention.start, mention.end)
        if distance < min_distance:
            best, min_distance = mention, distance
    return best
