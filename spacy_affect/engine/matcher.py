"""Finds a lexicon's entries and a cue set's cues in one pass over the words."""

import re
from typing import Final, final

from ..lang.language_data import LanguageData
from ..lang.word_classes import NEGATOR, WORD, get_class_codes
from .capitalization import is_emphasized, is_name
from .clean_tokens import build_clean_tokens
from .disambiguation import choose_entry
from .identification import LanguageIdentifier
from .model import NO_INDICES, Analysis, CueClass, CueMatch, EntryValues, LexiconMatch
from .phrase_search import PhraseCandidate, find_phrases
from .phrase_trie import PhraseTrie, Term
from .rules.keys import COMPARE_FIGURES, MUTE
from .tokens import TokenSequence, Word, WordSequence
from .word_analyzer import WordAnalyzer

MIN_STRONG_RATIO: Final = 0.6  # of the lexicon's scale
MIN_PRELOAD_TERMS: Final = 5000  # a small lexicon loads without the analyses of common words

MAX_CUES_PER_WORD: Final = 20

_MASKED_WORD: Final = Word("", WORD)
_QUERY_OR_BANG: Final = get_class_codes("query bang")
_BEFORE_CLAUSE: Final = get_class_codes("punctuation but quote")
_NUMBER: Final = get_class_codes("number")
_FIGURE: Final = re.compile(r"(?!(?:19|20)\d\d$)\d+(?:,\d{3})*(?:\.\d+)?")  # a year is no figure


@final
class Matcher:
    """Matches `terms`. An emphasized word is a cue of each of `emphasis_classes`."""

    def __init__(
        self,
        terms: list[Term],
        emphasis_classes: list[CueClass],
        language: LanguageData,
        lexicon_scale: float,
        skip_names: bool,
    ) -> None:
        self._trie = PhraseTrie(terms, language)
        self._emphasis_classes = emphasis_classes
        self._lexicon_scale = lexicon_scale
        self._skip_names = skip_names
        self.language = language
        self.identifier: LanguageIdentifier | None = None  # if set, a text in another language gets no matches
        self.word_analyzer = WordAnalyzer(self._trie, language)
        if len(terms) >= MIN_PRELOAD_TERMS:
            self.word_analyzer.preload()

    def match(self, tokens: TokenSequence) -> Analysis:
        """Return the analysis of `tokens`, with its matches and cue matches."""
        clean = build_clean_tokens(tokens, self.word_analyzer, self.language)
        if clean is None:
            return self._match_words(tokens)
        analysis = self._match_words(clean.tokens)
        analysis.token_offsets = tokens.offsets
        analysis.token_indices = [clean.source_indices[index] for index in analysis.token_indices]
        analysis.had_markup = clean.had_markup
        return analysis

    def _match_words(self, tokens: TokenSequence) -> Analysis:
        text = self.word_analyzer.expand_tokens(tokens)
        analysis = Analysis(self._lexicon_scale, tokens.offsets, text.token_indices, text.classes)
        if self.identifier is not None:
            analysis.foreign_language = self.identifier.find_foreign_language(tokens)
            if analysis.foreign_language:
                return analysis
        candidates = find_phrases(self._trie, text.words)
        words = self._resolve_overlaps(candidates, text, analysis) if candidates else text.words
        phrase_match_count, phrase_cue_count = len(analysis.matches), len(analysis.cue_matches)
        for index, word in enumerate(words):
            if not word.is_term:
                continue
            if word.fixed_entry is not None:
                analysis.matches.append(LexiconMatch(index, index + 1, word.fixed_entry, NO_INDICES))
            elif word.entries or word.is_emphatic or (word.is_capitalized and word.form in self.language.given_names):
                self._record_match(word.entries, word.cue_classes, index, index, index + 1, NO_INDICES, text, analysis)
            else:
                for cue_class in word.cue_classes:
                    _record_cue(cue_class, index, index + 1, text, analysis)
        if phrase_match_count and len(analysis.matches) > 1:
            analysis.matches.sort(key=_get_match_start)
        if phrase_cue_count and len(analysis.cue_matches) > 1:
            analysis.cue_matches.sort(key=_get_cue_start)
        return analysis

    def _resolve_overlaps(
        self, candidates: list[PhraseCandidate], text: WordSequence, analysis: Analysis
    ) -> list[Word]:
        """Record `candidates` by longest match. Return a copy of the words with the matched ones masked."""
        words = text.words.copy()
        is_taken = [False] * len(words)
        if len(candidates) > 1:
            candidates.sort(key=_get_rank)
        for candidate in candidates:
            start, end, offsets = candidate.start, candidate.end, candidate.ending.word_offsets
            entries: list[EntryValues] = []
            cue_classes: list[CueClass] = []
            is_muted = words[start] is _MASKED_WORD
            for term in candidate.ending.terms:
                if candidate.is_inflected and not term.inflects:
                    continue
                if term.cue_class is not None and not _is_allowed(term.cue_class, text, start):
                    continue
                if term.cue_class is not None and term.cue_class.rule == MUTE:
                    words[start] = _MASKED_WORD
                elif term.cue_class is not None and term.cue_class.overlaps:
                    _record_cue(term.cue_class, start, start + offsets[-1] + 1, text, analysis)
                elif not term.forbids_whitespace or _has_no_whitespace(text, start, end):
                    values = term.get_values()
                    if values is not None:
                        entries.append(values)
                    elif term.cue_class is not None and not is_muted:
                        cue_classes.append(term.cue_class)
            if not (entries or cue_classes) or any(is_taken[start + offset] for offset in offsets):
                continue
            if len(offsets) == 1:  # a template on one word does not replace that word's other function
                entries, cue_classes = (
                    entries or text.words[start].entries,
                    cue_classes or text.words[start].cue_classes,
                )
            gaps = NO_INDICES
            if len(offsets) < end - start:
                gaps = [index for index in range(start, end) if index - start not in offsets]
            if self._record_match(entries, cue_classes, start, start + offsets[-1], end, gaps, text, analysis):
                # An entry that contains a negator also covers the words in its gaps.
                covers_gaps = bool(gaps) and bool(entries) and _has_negator(text, start, offsets)
                for index in range(start, end):
                    if covers_gaps or index not in gaps:
                        is_taken[index] = True
                        if cue_classes or text.classes[index] not in _QUERY_OR_BANG:  # "really?" stays a question
                            words[index] = _MASKED_WORD
        return words

    def _is_strong(self, entries: list[EntryValues]) -> bool:
        return bool(entries) and abs(entries[0].valence) >= MIN_STRONG_RATIO * self._lexicon_scale

    def _record_match(
        self,
        entries: list[EntryValues],
        cue_classes: list[CueClass],
        start: int,
        last_index: int,
        end: int,
        gap_indices: list[int],
        text: WordSequence,
        analysis: Analysis,
    ) -> bool:
        """Add a term to `analysis`. `last_index` is its last word outside a gap. Return whether it takes its words."""
        last_word = text.words[last_index]
        if last_word.is_emphatic and text.words[start - 1].form == "$":  # a ticker symbol
            return True
        # A phrase is part of a name only if the name continues after it: "at Best Buy Mobile".
        if (
            last_word.is_capitalized
            and self._skip_names
            and not last_word.is_emphatic
            and (start == last_index or text.words[last_index + 1].is_capitalized)
            and is_name(text, last_index, self.language, self._is_strong(entries))
        ):
            return start == last_index
        values = entries[0] if entries else None
        if values is not None and (len(entries) > 1 or values.depends_on_context):
            values = choose_entry(entries, text, start, self.language)
        if values is not None and not values.is_neutral:
            analysis.matches.append(LexiconMatch(start, min(end, len(text.words) - 1), values, gap_indices))
        for cue_class in cue_classes:
            _record_cue(cue_class, start, last_index + 1, text, analysis)
        if text.words[start].is_emphatic and is_emphasized(text, start):
            for cue_class in self._emphasis_classes:
                analysis.cue_matches.append(CueMatch(start, start + 1, cue_class))
        return values is not None or bool(cue_classes)


def _has_negator(text: WordSequence, start: int, offsets: list[int]) -> bool:
    return any(text.words[start + offset].word_class == NEGATOR for offset in offsets)


def _is_allowed(cue_class: CueClass, text: WordSequence, start: int) -> bool:
    """Return whether a cue of `cue_class` may begin at the word `start`. A clause may start after a handle."""
    previous = text.words[start - 1]
    return not cue_class.is_initial or previous.word_class in _BEFORE_CLAUSE or previous.form.startswith("@")


def _record_cue(cue_class: CueClass, start: int, end: int, text: WordSequence, analysis: Analysis) -> None:
    cues = analysis.cue_matches
    is_repeated = cue_class.overlaps and any(
        cue.cue_class is cue_class and cue.start == start for cue in cues[-MAX_CUES_PER_WORD:]
    )
    if not is_repeated and _is_allowed(cue_class, text, start):
        analysis.cue_matches.append(CueMatch(start, end, cue_class))
        if cue_class.rule == COMPARE_FIGURES and analysis.figures is None and _NUMBER in text.classes:
            analysis.figures = _parse_figures(text.words)


def _parse_figures(words: list[Word]) -> dict[int, float]:
    figures: dict[int, float] = {}
    for index, word in enumerate(words):
        figure = _FIGURE.match(word.form) if word.word_class == _NUMBER else None
        if figure is not None:
            figures[index] = float(figure[0].replace(",", ""))
    return figures


def _has_no_whitespace(text: WordSequence, start: int, end: int) -> bool:
    tokens = text.tokens
    for index in range(text.token_indices[start], text.token_indices[min(end, len(text.token_indices)) - 1]):
        if tokens.has_trailing_space(index) or tokens.forms[index].text.isspace():
            return False
    return True


def _get_rank(candidate: PhraseCandidate) -> int:
    return candidate.rank


def _get_match_start(match: LexiconMatch) -> int:
    return match.start


def _get_cue_start(cue: CueMatch) -> int:
    return cue.start
