"""Decides whether capitals mark a name or emphasis."""

from typing import Final

from ..lang.language_data import LanguageData
from ..lang.word_classes import CONTENT, PREDICATE, get_class_codes
from .tokens import WordSequence

CONTEXT_WORDS: Final = 8

_LETTERED: Final = get_class_codes("content nominal finite adverb negator linker possessive demonstrative")
_BEFORE_SENTENCE_START: Final = get_class_codes("end pause open quote emoji symbol")
_BEFORE_EMPHASIS: Final = get_class_codes("be adverb negator subject possessive comma")
_HEADLINE_END: Final = get_class_codes("end pause")
_INDEFINITE: Final = get_class_codes("indefinite")
_ADJECTIVE: Final = get_class_codes("adjective")
_DETERMINER: Final = get_class_codes("determiner")
_BEFORE_FULL_NAME: Final = get_class_codes("punctuation preposition of to and or content")
_AND: Final = get_class_codes("and")


def is_name(text: WordSequence, index: int, language: LanguageData, is_strong: bool) -> bool:
    """Return whether the capitalized word at `index` is part of a name. One that `is_strong` is none by itself."""
    annotations = text.tokens.annotations
    in_entity = annotations is not None and annotations.is_in_name_entity(text.token_indices[index])
    if language.capitalizes_nouns:
        return _is_name_among_nouns(text, index, language, in_entity)
    words = text.words
    if (
        words[index].form in language.titles
        and words[index + 1].is_capitalized
        and words[index + 1].word_class in CONTENT
    ):
        return not _is_headline(text, index)
    is_alone = not (words[index - 1].is_capitalized or words[index + 1].is_capitalized)
    if is_strong and is_alone and not in_entity and words[index].form not in language.given_names:
        return False
    return _is_name(text, index, language, in_entity)


def _is_name_among_nouns(text: WordSequence, index: int, language: LanguageData, in_entity: bool) -> bool:
    """Where every noun has a capital, a name needs a title, a given name or an entity of several words."""
    word, previous, following = text.words[index], text.words[index - 1], text.words[index + 1]
    if previous.is_capitalized and previous.word_class in CONTENT:
        if previous.form in language.titles:  # "Frau Sauer", but not "weil meine Frau Angst hat"
            return text.classes[index - 2] not in _DETERMINER
        is_surname = word.word_class == _ADJECTIVE or text.classes[index - 2] in _BEFORE_FULL_NAME
        if in_entity or (is_surname and previous.form in language.given_names):
            return True
    if word.form in language.given_names:
        return in_entity or (following.is_capitalized and previous.word_class not in _DETERMINER)
    return False


def _is_name(text: WordSequence, index: int, language: LanguageData, in_entity: bool) -> bool:
    words, classes = text.words, text.classes
    is_given_name = words[index].form in language.given_names
    previous = words[index - 1]
    follows_title = previous.is_capitalized and previous.form in language.titles
    if (is_given_name and (in_entity or follows_title)) or (follows_title and not _is_headline(text, index)):
        return True
    end = index + 1
    while words[end].is_capitalized and classes[end] in CONTENT and end < index + CONTEXT_WORDS:
        end += 1
    if _is_sentence_start(text, index):
        if end == index + 1:
            return is_given_name and (
                classes[end] in PREDICATE or (classes[end] == _AND and words[index + 2].is_capitalized)
            )
        return (is_given_name or in_entity or classes[end] in PREDICATE) and not _is_headline(text, index)
    if _is_headline(text, index):
        return False
    start = index
    while start > index - CONTEXT_WORDS and words[start - 1].is_capitalized and classes[start - 1] in CONTENT:
        start -= 1
    if _is_sentence_start(text, start):
        return _is_name(text, start, language, in_entity) or not words[start].is_term
    is_attribute = classes[start - 1] == _INDEFINITE and classes[end] in CONTENT  # "a Great product"
    return is_given_name or in_entity or not (is_attribute or classes[start - 1] in _BEFORE_EMPHASIS)


def _is_sentence_start(text: WordSequence, index: int) -> bool:
    """The word after a handle or a URL counts as a start too."""
    previous = text.words[index - 1]
    return previous.word_class in _BEFORE_SENTENCE_START or previous.form.startswith(("@", "http"))


def _is_headline(text: WordSequence, index: int) -> bool:
    """Return whether the sentence around `index` is in Title Case or upper case."""
    words = text.words
    start = end = index
    while start > max(index - CONTEXT_WORDS, 0) and words[start - 1].word_class not in _HEADLINE_END:
        start -= 1
    while end < index + CONTEXT_WORDS and words[end].word_class not in _HEADLINE_END:
        end += 1
    lower_count = capitalized_count = 0
    for position in range(start, end):
        word = words[position]
        if word.is_capitalized:
            capitalized_count += position > start
        elif word.word_class in _LETTERED and word.form.isalpha():
            if word.word_class in CONTENT:
                return False
            lower_count += 1
    return lower_count == 0 or capitalized_count > 2 * lower_count


def is_emphasized(text: WordSequence, index: int) -> bool:
    """Return whether the emphatic word at `index` differs from its neighbors, which it does not in upper-case text."""
    for position in range(max(index - CONTEXT_WORDS, 0), min(index + CONTEXT_WORDS, len(text.words))):
        word = text.words[position]
        if (len(word.form) > 1 and not word.is_emphatic) if word.is_capitalized else word.form.isalpha():
            return True
    return False
