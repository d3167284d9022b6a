"""Detects a text that is not in the expected language, by naive Bayes over its tokens."""

from typing import Final, final

from ..lang.word_weights import WordWeights
from .tokens import UNKNOWN_MARGIN, LanguageEvidence, TokenForm, TokenSequence
from .word_analyzer import CACHE_SIZE

# The margins by which a language must exceed the expected one, in the table's weights. Chosen on the tune corpora.
SUPPORTED_MARGIN: Final = 5
UNSUPPORTED_MARGIN: Final = 10
CLEAR_MARGIN: Final = -4  # of the screened tokens; at or below it, a text is in the expected language
MAX_SCREENED_LENGTH: Final = 4
NAME_DIVISOR: Final = 3  # of the weights of a token that may be a name


@final
class LanguageIdentifier:
    """Tests texts against the language `expected`. A language in `supported` needs less evidence than another."""

    def __init__(self, table: WordWeights, expected: str, supported: list[str]) -> None:
        self._table = table
        self._expected_index = table.languages.index(expected)
        self._margins = [SUPPORTED_MARGIN if code in supported else UNSUPPORTED_MARGIN for code in table.languages]
        self._evidence_by_features: dict[str, LanguageEvidence] = {}

    def find_foreign_language(self, tokens: TokenSequence) -> str:
        """Return the code of the language of `tokens`, or "" if it is the expected one or is ambiguous."""
        if self._sum_screening_margins(tokens) <= CLEAR_MARGIN:
            return ""
        margin = 0  # no language leads by more
        for form in tokens.forms:
            margin += self._get_evidence(form).max_margin
        return self._compare_languages(tokens) if margin > SUPPORTED_MARGIN else ""

    def _sum_screening_margins(self, tokens: TokenSequence) -> int:
        """Count only tokens that are short or not ASCII. They settle most texts, so rare words need no lookup."""
        margin = 0
        for form in tokens.forms:
            if form.screening_margin == UNKNOWN_MARGIN:
                is_screened = form.length <= MAX_SCREENED_LENGTH or not form.text.isascii()
                form.screening_margin = self._get_evidence(form).max_margin if is_screened else 0
            margin += form.screening_margin
        return margin

    def _compare_languages(self, tokens: TokenSequence) -> str:
        """A repeated token counts once. A hashtag, an initial or a capitalized word after the first may be a name."""
        totals = [0] * len(self._margins)
        seen: set[str] = set()
        previous = ""
        for form in tokens.forms:
            text, evidence = form.text, self._get_evidence(form)
            key = text.lower()
            if evidence.indices and key not in seen:
                is_name = previous == "#" or len(text) == 1 or (len(seen) > 0 and text.istitle())
                factor = 1 if is_name else NAME_DIVISOR
                for index in evidence.indices:
                    totals[index] += evidence.weights[index] * factor
                seen.add(key)
            previous = text
        language, best_total = "", totals[self._expected_index]
        for index, total in enumerate(totals):
            total -= self._margins[index] * NAME_DIVISOR
            if total > best_total:
                language, best_total = self._table.languages[index], total
        return language

    def _get_evidence(self, form: TokenForm) -> LanguageEvidence:
        evidence = form.language_evidence
        if evidence is None:
            evidence = form.language_evidence = self._build_evidence(self._table.find_features(form.text))
        return evidence

    def _build_evidence(self, features: str) -> LanguageEvidence:
        evidence = self._evidence_by_features.get(features)
        if evidence is None:
            if len(self._evidence_by_features) >= CACHE_SIZE:
                self._evidence_by_features.clear()
            evidence = LanguageEvidence(self._table.sum_features(features), self._expected_index)
            self._evidence_by_features[features] = evidence
        return evidence
