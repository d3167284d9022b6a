"""Chooses the words to which fitting may give a value."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from ..engine.cues import CueSet
from ..lang import LanguageData
from ..lang.word_classes import CONTENT, get_class_codes
from ..lexicon.lexicon import Lexicon

MAX_CAPITALIZED_SHARE = 0.75
MAX_NOMINAL_SHARE = 0.15

_OPEN_CLASSES = get_class_codes("content adverb emoji")
_BEFORE_NOUN = get_class_codes("determiner number preposition of")


@dataclass
class WordCounts:
    """In how many texts each word occurs: at all, with a capital, and as the head of a noun phrase."""

    texts: Counter[str] = field(default_factory=Counter)
    capitalized: Counter[str] = field(default_factory=Counter)
    nominal: Counter[str] = field(default_factory=Counter)

    def is_topic(self, word: str) -> bool:
        """Return whether `word` is used as a noun, which names what a text is about."""
        return self.nominal[word] > MAX_NOMINAL_SHARE * self.texts[word]


def count_words(texts: Iterable[str], language: LanguageData) -> WordCounts:
    """Count the lower-case words of `texts`."""
    counts = WordCounts()
    for text in texts:
        pieces = [piece for chunk in text.split() for piece in language.split_pieces(chunk.rstrip(".") or chunk)]
        words = [piece.lower() for piece in pieces]
        classes = "".join(map(language.get_word_class, words)) + "."
        counts.texts.update(set(words))
        counts.capitalized.update({piece.lower() for piece in pieces if piece.istitle()})
        counts.nominal.update(
            {
                word
                for index, word in enumerate(words)
                if classes[index + 1] not in CONTENT
                and classes[max(index - 3, 0) : index].rstrip(CONTENT)[-1:] in set(_BEFORE_NOUN)
            }
        )
    return counts


def is_learnable(term: str, language: LanguageData) -> bool:
    """Return False for an identity term or a date, which never gets a value from data."""
    forms = {term.lower(), *language.list_bases(term.lower())[:1]}
    return forms.isdisjoint(language.identity_terms) and forms.isdisjoint(language.calendar_terms)


def find_new_words(
    counts: WordCounts, lexicon: Lexicon, cue_set: CueSet, language: LanguageData, min_count: int
) -> list[str]:
    """Return the content words in at least `min_count` texts that no entry or cue covers, except names."""
    cues = {word for term in cue_set.terms if " " not in term.text for word in term.text.split("|")}

    def is_new(word: str) -> bool:
        forms = (word, *language.list_bases(word))
        return not any(form in lexicon or form in cues or (form != word and form in counts.texts) for form in forms)

    return sorted(
        word
        for word, count in counts.texts.items()
        if count >= min_count
        and counts.capitalized[word] <= MAX_CAPITALIZED_SHARE * count
        and (word.isalpha() or len(word) == 1)
        and language.get_word_class(word) in _OPEN_CLASSES
        and not language.is_function_word(word)
        and is_learnable(word, language)
        and is_new(word)
    )
