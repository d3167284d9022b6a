"""Finds what a cue governs: from a CCG derivation where there is one, and otherwise from a clause window."""

from bisect import bisect_left
from typing import Final, Protocol

from ..lang.syntax import SyntaxPatterns, find_match_end, is_preceded_by
from ..lang.word_classes import ADVERB, NEGATOR
from ..lexicon.terms import MAX_MATCH_WORDS
from .model import GET_START, Analysis, Reach, Scope, ScopeSource, Side

MAX_SCOPE_WORDS: Final = 40  # keeps the time linear


class ParseScopes(Protocol):
    def reach(self, start: int, end: int, side: str) -> tuple[int, int] | None:
        """Return the range of tokens that a cue on the tokens `start` to `end` governs, or None if unknown."""


def find_window_start(syntax: SyntaxPatterns, classes: str, start: int, reach: Reach) -> int:
    """Return the first word of the phrase, clause or sentence that precedes the word `start`."""
    if reach is Reach.SENTENCE:
        pattern = syntax.sentence_before
    else:
        pattern = syntax.clause_before if reach is Reach.CLAUSE else syntax.phrase_before
    reversed_classes = classes[max(start - MAX_SCOPE_WORDS, 0) : start][::-1]
    return start - find_match_end(pattern, reversed_classes, 0, MAX_SCOPE_WORDS)


def find_window(syntax: SyntaxPatterns, classes: str, start: int, end: int, side: Side, reach: Reach) -> Scope:
    """Return the words on one side of the cue `start` to `end`, up to the edge of its phrase, clause or sentence."""
    if side is Side.BEFORE:
        return Scope(find_window_start(syntax, classes, start, reach), start)
    first = find_match_end(syntax.aside, classes, end, len(classes))
    if reach is Reach.SENTENCE:
        pattern = syntax.sentence_after
    elif reach is Reach.PHRASE or (first == end and is_preceded_by(syntax.relative_clause_start, classes, start, 4)):
        pattern = syntax.phrase_after
    else:
        pattern = syntax.clause_after
    return Scope(first, find_match_end(pattern, classes, first, first + MAX_SCOPE_WORDS))


def find_parsed_scope(
    parse: ParseScopes, syntax: SyntaxPatterns, analysis: Analysis, start: int, end: int, side: Side
) -> Scope | None:
    """Return the scope that `parse` gives the cue `start` to `end`, or None if a window must decide."""
    classes, token_indices = analysis.word_classes, analysis.token_indices
    if end < len(token_indices) and token_indices[end] == token_indices[end - 1]:
        return None
    tokens = parse.reach(token_indices[start], token_indices[end - 1] + 1, side.value)
    if tokens is None:
        return None
    first, last = analysis.find_word_index(tokens[0]), analysis.find_word_index(tokens[1])
    if side is Side.BEFORE:
        return Scope(max(first, start - MAX_SCOPE_WORDS), last, ScopeSource.CCG)
    if first < last and classes.count(ADVERB, first, last) == last - first:  # "not always good" is about "good"
        return None
    first = max(first, find_match_end(syntax.aside, classes, end, len(classes)))
    limit = find_match_end(syntax.parsed_scope_limit, classes, first, first + MAX_SCOPE_WORDS)
    return Scope(first, min(last, limit), ScopeSource.CCG)


def is_in_scope(scopes: list[Scope], start: int, end: int) -> bool:
    """Return whether one of `scopes`, which are sorted, overlaps a range of words."""
    nearby = scopes[
        bisect_left(scopes, start - MAX_MATCH_WORDS, key=GET_START) : bisect_left(scopes, end, key=GET_START)
    ]
    return any(max(start, scope.start) < min(end, scope.end) for scope in nearby)


def is_negated(syntax: SyntaxPatterns, analysis: Analysis, start: int, end: int) -> bool:
    """Return whether a negator governs a range of words. One inside an entry counts too: "do not buy"."""
    classes = analysis.word_classes
    for match in analysis.get_matches(start - MAX_MATCH_WORDS, end):
        index = classes.find(NEGATOR, match.start, match.end) if match.end > match.start + 1 else -1
        if index >= 0 and is_in_scope(
            [find_window(syntax, classes, index, index + 1, Side.AFTER, Reach.CLAUSE)], start, end
        ):
            return True
    return is_in_scope(analysis.negated_scopes, start, end)
