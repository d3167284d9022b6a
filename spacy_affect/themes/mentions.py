"""Extracts from one scored text the subjects that it judges and the predicates that judge them."""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from operator import attrgetter
from typing import NamedTuple

from ..engine.aggregation import Scores
from ..engine.hashtags import segment_hashtag
from ..engine.model import LexiconMatch, StepKind
from ..engine.tokens import TokenSequence
from ..lang.word_classes import ADVERB, CONTENT, NEGATOR, VERB, WORD, compile_class_pattern, get_class_codes
from .vocabulary import Concept, Kind, TermTrie, ThemeVocabulary, build_custom_trie, get_theme_vocabulary

MAX_PREDICATE_DISTANCE = 4  # words between a subject and its predicate
MAX_NEGATOR_DISTANCE = 4
MAX_SHORT_TEXT_WORDS = 50  # up to which a text's label applies to each of its sentences
MAX_WORDING_LENGTH = 60
MIN_PREDICATE_VALUE = 0.3
MIN_SEGMENT_VALUE = 0.25

_SEGMENT = compile_class_pattern("<^end but>+")
_CLAUSE_BOUNDARY = compile_class_pattern("<punctuation linker and or>")
_NEGATED_PREFIX = compile_class_pattern("<negator> <adverb determiner be auxiliary>* $")
_NOUN_PREFIX = compile_class_pattern("<determiner> <content adverb>{0,2} $")
_PREPOSITION_PREFIX = compile_class_pattern("<preposition> <determiner>? <word>? $")
_LAST_WORD = re.compile(r"\w*\Z")
_FIRST_WORD = re.compile(r"[\w'’]*")
_BE = get_class_codes("be")
_ADVERB_OR_BE = get_class_codes("adverb be")
_ARTICLES = get_class_codes("the indefinite possessive")
_BEFORE_CAPITAL = get_class_codes("end pause open quote emoji")
_SIGNS = {"negative": -1, "neutral": 0, "positive": 1}
_GET_START = attrgetter("start")


class Term(NamedTuple):
    """A concept in one of its wordings."""

    concept: Concept
    wording: str


class Mention(NamedTuple):
    """A subject, a predicate or both, at the character `offset`. `is_noun` describes the subject's context."""

    sign: int
    text_grade: int  # of the whole text, from -2 to 2
    offset: int
    subject: Term | None
    predicate: Term | None
    is_noun: bool = False
    is_subject_first: bool = False


@dataclass(slots=True)
class _Phrase:
    start: int
    end: int
    term: Term


class MentionExtractor:
    """Extracts mentions in the language `code`. `custom_themes` holds a user's terms by name."""

    def __init__(self, code: str, custom_themes: Mapping[str, list[str]]) -> None:
        self._vocabulary = get_theme_vocabulary(code)
        self._custom_trie = build_custom_trie(custom_themes, self._vocabulary)

    def extract_mentions(self, text: str, tokens: TokenSequence, scores: Scores) -> list[Mention]:
        """Return the mentions in `text`, whose `tokens` and `scores` these are."""
        forms = self._list_forms(tokens, scores.analysis.token_indices)
        return _TextContext(text, scores, forms, self._vocabulary).extract(self._custom_trie)

    def _list_forms(self, tokens: TokenSequence, token_indices: list[int]) -> list[str]:
        """Return the normalized form of each word, and "" for each boundary that the engine inserted."""
        forms: list[str] = []
        language = self._vocabulary.language
        for token_index, word_count in Counter(token_indices).items():
            token = tokens.forms[token_index]
            if word_count == 1 and token.word:
                forms.append(token.word.form)
                continue
            words = [word.form for word in token.words]
            if word_count > len(words) + 1:  # a hashtag of several words, between boundaries
                pieces = segment_hashtag(token.text, language)
                words = [*(word for piece in pieces for word in language.split_words(piece)), ""]
            forms += ([""] * word_count + words)[-word_count:]
        return forms


class _TextContext:
    """The state of the extraction from one text. Indices count words."""

    def __init__(self, text: str, scores: Scores, forms: list[str], vocabulary: ThemeVocabulary) -> None:
        self._text = text
        self._analysis = scores.analysis
        self._classes = scores.analysis.word_classes
        self._forms = forms
        self._bases = list(map(vocabulary.get_base, forms))
        self._vocabulary = vocabulary
        self._code = vocabulary.language.code
        self._capitalizes_nouns = vocabulary.language.capitalizes_nouns
        self._text_sign = _SIGNS[scores.label]
        self._text_grade = round(2 * scores.valence)
        self._matches = {index: match for match in scores.matches for index in range(match.start, match.end)}

    def extract(self, custom_trie: TermTrie) -> list[Mention]:
        mentions: list[Mention] = []
        for segment in _SEGMENT.finditer(self._classes):
            start, end = segment.span()
            subjects, predicates = self._find_phrases(start, end)
            if custom_trie.children:
                subjects += self._find_custom_phrases(custom_trie, start, end)
            sign = self._compute_segment_sign(start, end, predicates)
            for predicate in predicates:
                if predicate.term.concept.kind is Kind.SPECIFIC:
                    offset = self._get_offset(predicate.start)
                    mentions.append(
                        Mention(predicate.term.concept.sign, self._text_grade, offset, None, predicate.term)
                    )
            for subject in subjects:
                if mention := self._build_mention(subject, predicates, sign):
                    mentions.append(mention)
        return mentions

    def _find_phrases(self, start: int, end: int) -> tuple[list[_Phrase], list[_Phrase]]:
        """Return the subjects and the predicates of a segment, in order."""
        forms, bases, trie = self._forms, self._bases, self._vocabulary.trie
        subjects: list[_Phrase] = []
        predicates: list[_Phrase] = []
        index = start
        while index < end:
            concept, next_index = None, index + 1
            if forms[index] in trie.children or bases[index] in trie.children:
                concept, next_index = trie.find_longest(forms, bases, index)
            if concept and concept.kind is Kind.FAILURE_CUE:
                failure = self._find_failure(index, next_index)
                if failure:
                    predicates.append(failure)
                index = failure.end if failure else index + 1
                continue
            if concept is None:
                match = self._matches.get(index)
                if match and match.start == index and self._is_predicate(match):
                    predicates.append(self._build_entry_predicate(match))
                if self._can_be_noun(index) and self._vocabulary.is_informative(forms[index]):
                    wording = forms[index].capitalize() if self._capitalizes_nouns else forms[index]
                    term = Term(Concept(Kind.WORD, bases[index], self._code), wording[:MAX_WORDING_LENGTH])
                    subjects.append(_Phrase(index, next_index, term))
            elif concept.kind is Kind.SUBJECT:
                subjects.append(self._build_phrase(index, next_index, concept))
            elif predicate := self._resolve_predicate(index, next_index, concept):
                if predicates and predicates[-1].end > index:  # a lexicon phrase that contains it: "painfully slow"
                    predicates.pop()
                predicates.append(predicate)
            index = next_index
        return subjects, predicates

    def _can_be_noun(self, index: int) -> bool:
        """Return whether the word at `index` has no class, or is a verb's form after an article: "la funda"."""
        code = self._classes[index]
        return code == WORD or (code == VERB and self._classes[index - 1] in _ARTICLES)

    def _find_custom_phrases(self, trie: TermTrie, start: int, end: int) -> list[_Phrase]:
        terms = ((index, *trie.find_longest(self._bases, self._bases, index)) for index in range(start, end))
        return [self._build_phrase(index, term_end, concept) for index, concept, term_end in terms if concept]

    def _find_failure(self, start: int, cue_end: int) -> _Phrase | None:
        """Return the failure that a cue starts, such as "won't connect", unless a listed term follows the cue."""
        index = cue_end + (self._classes[cue_end] in _ADVERB_OR_BE)
        if index >= len(self._forms) or self._classes[index] not in WORD + VERB:
            return None
        form, base = self._forms[index], self._bases[index]
        listed, _ = self._vocabulary.trie.find_longest(self._forms, self._bases, index)
        match = self._matches.get(index)
        is_judgment = match and match.end - match.start == 1 and match.entry.valence < 0
        # After "is not" or a bare negator, only an inflected word is a verb: "not loading", but "not red".
        is_bare = self._classes[start] in _BE + NEGATOR and self._classes[cue_end - 1] == NEGATOR and form == base
        if (listed and listed.sign) or is_judgment or is_bare or not self._vocabulary.is_informative(form):
            return None
        if self._is_hypothetical(index):
            return None
        return self._build_phrase(start, index + 1, Concept(Kind.SPECIFIC, f"not {base}", self._code, -1))

    def _resolve_predicate(self, start: int, end: int, concept: Concept) -> _Phrase | None:
        """Return a listed predicate, or its opposite if it is negated. Return None if its context cancels it."""
        match = self._matches.get(end - 1)
        if self._is_hypothetical(end - 1):
            return None
        negation = _NEGATED_PREFIX.search(self._classes, max(start - MAX_NEGATOR_DISTANCE, 0), start)
        is_reversed = match is not None and match.weighted_value * concept.sign < 0
        if negation and (match is None or match.weighted_value * concept.sign <= 0):
            opposite = self._vocabulary.predicates.get(concept.opposite)
            return opposite and self._build_phrase(negation.start(), end, opposite)
        return None if is_reversed else self._build_phrase(start, end, concept)

    def _is_predicate(self, match: LexiconMatch) -> bool:
        """Return whether `match` is strong enough, and more than an adverb."""
        return abs(match.weighted_value) >= MIN_PREDICATE_VALUE and self._classes[match.start : match.end] != ADVERB

    def _build_entry_predicate(self, match: LexiconMatch) -> _Phrase:
        """Return a lexicon match as a predicate, with the negator that is near it."""
        start, end = match.start, match.end
        for step in match.steps:
            cue = step.cue_match
            if step.kind is StepKind.NEGATE and max(start - cue.end, cue.start - end) < MAX_NEGATOR_DISTANCE:
                start, end = max(min(start, cue.start), 0), max(end, cue.end)
        concept = Concept(Kind.ENTRY, match.entry.term, self._code, 1 if match.weighted_value > 0 else -1)
        phrase = self._build_phrase(start, end, concept)
        phrase.start = match.start  # predicates stay sorted
        return phrase

    def _is_hypothetical(self, index: int) -> bool:
        """Return whether a rule has blocked the match at `index`. A problem counts unless the text is positive."""
        match = self._matches.get(index)
        if match is None or (match.entry.valence < 0 and self._text_sign <= 0):
            return False
        return any(step.kind is StepKind.BLOCK for step in match.steps)

    def _compute_segment_sign(self, start: int, end: int, predicates: list[_Phrase]) -> int:
        """Return the sign of a subject in the segment that has no predicate of its own."""
        if self._text_sign < 0 and len(self._forms) <= MAX_SHORT_TEXT_WORDS:
            is_praise = bool(predicates) and all(phrase.term.concept.sign > 0 for phrase in predicates)
            return 0 if is_praise else -1
        value = sum(match.weighted_value for match in self._analysis.get_matches(start, end))
        concepts = [phrase.term.concept for phrase in predicates]
        has_problem = any(concept.sign < 0 and concept.kind is Kind.SPECIFIC for concept in concepts)
        if value <= -MIN_SEGMENT_VALUE or (has_problem and value < MIN_SEGMENT_VALUE):
            return -1
        return int(value >= MIN_SEGMENT_VALUE)

    def _build_mention(self, subject: _Phrase, predicates: list[_Phrase], segment_sign: int) -> Mention | None:
        predicate = self._find_predicate(subject, predicates)
        is_custom = subject.term.concept.kind is Kind.CUSTOM
        sign = predicate.term.concept.sign if predicate else segment_sign
        # Without a predicate, only a complaint in a text that is not positive is reliable.
        is_unreliable = predicate is None and (sign > 0 or self._text_sign > 0)
        if not sign or (not is_custom and (is_unreliable or self._is_location(subject))):
            return None
        is_noun, offset = self._is_noun(subject, predicate), self._get_offset(subject.start)
        if predicate is None or predicate.start <= subject.start < predicate.end:
            return Mention(sign, self._text_grade, offset, subject.term, None, is_noun)
        is_subject_first = subject.start < predicate.start
        return Mention(sign, self._text_grade, offset, subject.term, predicate.term, is_noun, is_subject_first)

    def _find_predicate(self, subject: _Phrase, predicates: list[_Phrase]) -> _Phrase | None:
        """Return the nearest predicate in the clause of `subject`."""
        nearest, min_distance = None, MAX_PREDICATE_DISTANCE + 1
        index = bisect_left(predicates, subject.start, key=_GET_START)
        for predicate in predicates[max(index - 1, 0) : index + 1]:
            start, end = min(subject.end, predicate.end), max(subject.start, predicate.start)
            if end - start < min_distance and not _CLAUSE_BOUNDARY.search(self._classes, start, end):
                nearest, min_distance = predicate, end - start
        return nearest

    def _is_location(self, subject: _Phrase) -> bool:
        prefix = _PREPOSITION_PREFIX.search(self._classes, max(subject.start - 3, 0), subject.start)
        return prefix is not None and self._forms[prefix.start()] in self._vocabulary.locatives

    def _is_noun(self, subject: _Phrase, predicate: _Phrase | None) -> bool:
        """Return whether `subject` ends a noun phrase: it follows a determiner or a predicate, or precedes "be"."""
        next_class = self._classes[subject.end]
        if next_class in _BE:
            return True
        if next_class in CONTENT and not (predicate and predicate.start == subject.end):
            return False
        if predicate and predicate.end == subject.start:
            return True
        return bool(_NOUN_PREFIX.search(self._classes, max(subject.start - 3, 0), subject.start))

    def _is_capitalized_noun(self, index: int) -> bool:
        """Return whether the word at `index` has an initial capital that the start of a clause does not explain."""
        offset = self._get_offset(index)
        is_initial = index == 0 or self._classes[index - 1] in _BEFORE_CAPITAL
        return not is_initial and self._text[offset : offset + 2].istitle()

    def _get_offset(self, index: int) -> int:
        return self._analysis.token_offsets[self._analysis.token_indices[index]]

    def _build_phrase(self, start: int, end: int, concept: Concept) -> _Phrase:
        """Return the words from `start` to `end`, spelt as in the text if they include a contraction."""
        wording = " ".join(self._forms[start:end])
        if NEGATOR in self._classes[start:end]:
            first, last = self._get_offset(start), self._get_offset(end - 1)
            before = _LAST_WORD.search(self._text, max(first - MAX_WORDING_LENGTH, 0), first)
            after = _FIRST_WORD.match(self._text, last, last + MAX_WORDING_LENGTH)
            if before and after:
                wording = " ".join(self._text[before.start() : after.end()].lower().replace("’", "'").split())
        if self._capitalizes_nouns:
            nouns = {self._forms[index] for index in range(start, end) if self._is_capitalized_noun(index)}
            nouns.add(self._forms[end - 1] if concept.kind is Kind.SUBJECT else "")
            wording = " ".join(word.capitalize() if word in nouns else word for word in wording.split())
        return _Phrase(start, end, Term(concept, wording[:MAX_WORDING_LENGTH].strip(" .,!?")))
