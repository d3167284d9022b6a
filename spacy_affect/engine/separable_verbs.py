"""Joins a verb to the particle that ends its clause: "stürzt oft ab" has the terms of "abstürzen"."""

from typing import Final, Protocol

from ..lang.word_classes import PUNCTUATION, VERB, WORD, get_class_codes
from .tokens import Word

MAX_PARTICLE_DISTANCE: Final = 14

_CLAUSE_EDGE: Final = get_class_codes("punctuation and or linker")


class ParticleVerbLookup(Protocol):
    def find_particle_verb(self, particle: str, verb: str) -> Word | None: ...


def join_separable_verbs(words: list[Word], particles: set[str], lookup: ParticleVerbLookup) -> None:
    """Give each verb in `words` the terms that it has with its particle. Both still take part in phrases."""
    for end, particle in enumerate(words):
        if particle.form not in particles or (end + 1 < len(words) and words[end + 1].word_class not in _CLAUSE_EDGE):
            continue
        for index in range(end - 1, max(end - MAX_PARTICLE_DISTANCE, -1), -1):
            verb = words[index]
            if verb.word_class in PUNCTUATION:
                break
            joined = lookup.find_particle_verb(particle.form, verb.form) if verb.word_class == VERB else None
            if joined is not None:
                words[index] = _copy_word(verb, VERB, joined)
                words[end] = _copy_word(particle, particle.word_class, Word("", WORD))
                break


def reclassify_nouns(words: list[Word]) -> None:
    """Where nouns have capitals, a capitalized verb form inside a sentence is a noun: "den Laden"."""
    for index in range(1, len(words)):
        word = words[index]
        is_noun = word.is_capitalized and word.word_class == VERB and not word.is_emphatic
        if is_noun and words[index - 1].word_class not in PUNCTUATION:
            words[index] = _copy_word(word, WORD, word)


def _copy_word(word: Word, word_class: str, terms: Word) -> Word:
    """Return a copy of `word` in `word_class`, with the entries and cues of `terms`."""
    copy = Word(word.form, word_class)
    copy.is_capitalized, copy.is_emphatic = word.is_capitalized, word.is_emphatic
    copy.exact_key = word.exact_key
    copy.set_keys(word.keys)
    copy.entries, copy.cue_classes, copy.is_term = terms.entries, terms.cue_classes, terms.is_term
    return copy
