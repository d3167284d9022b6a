"""Chooses among the entries of one term."""

from typing import Final

from ..lang.language_data import LanguageData
from ..lang.word_classes import CONTENT, VERB, get_class_codes
from .model import EntryValues
from .tokens import WordSequence

MAX_SKIPPED_WORDS: Final = 4
MAX_TOPIC_DISTANCE: Final = 30

_SKIPPED: Final = get_class_codes("adverb negator")
_COMPARATIVE: Final = get_class_codes("comparative")
_POS_FAMILIES: Final = {"PROPN": "NOUN", "AUX": "VERB"}


def choose_entry(
    entries: list[EntryValues], text: WordSequence, index: int, language: LanguageData
) -> EntryValues | None:
    """Choose the entry for the word at `index` by topic, then by part of speech, then by sense.

    A tag excludes the entries of other parts of speech. A guess only ranks them.
    """
    if any(values.topic for values in entries):
        entries = _select_by_topic(entries, text, index)
        if not entries or entries[0].topic:
            return entries[0] if entries else None
    annotations, token_index = text.tokens.annotations, text.token_indices[index]
    tag = "" if annotations is None else annotations.get_pos(token_index)
    if tag:
        ranking = [tag, _POS_FAMILIES.get(tag, tag), ""]
    else:
        ranking = [*_guess_pos(text, index, entries[0].term, language), "", entries[0].pos]
    for pos in ranking:
        candidates = [values for values in entries if values.pos == pos]
        if candidates:
            if annotations is not None and candidates[0].entry.sense:
                return EntryValues(annotations.choose_sense(token_index, [values.entry for values in candidates]))
            return candidates[-1]
    return None


def _select_by_topic(entries: list[EntryValues], text: WordSequence, index: int) -> list[EntryValues]:
    """Return the entry for the topic of the nearest word that has one of theirs, or else those without a topic."""
    words = text.words
    for distance in range(1, min(MAX_TOPIC_DISTANCE, max(index + 1, len(words) - index))):
        before = words[index - distance].topic if distance <= index else ""
        after = words[index + distance].topic if index + distance < len(words) else ""
        if before or after:
            for values in entries:
                if values.topic and values.topic in (before, after):
                    return [values]
    return [values for values in entries if not values.topic]


def _guess_pos(text: WordSequence, index: int, term: str, language: LanguageData) -> list[str]:
    word = text.words[index]
    if word.word_class == _COMPARATIVE:
        return ["ADJ"]
    previous_class = text.classes[max(index - MAX_SKIPPED_WORDS, 0) : index].rstrip(_SKIPPED)[-1:]
    pos = language.pos_after_class.get(previous_class, "")
    if word.form not in term.lower():  # an inflected form is rarely an adjective
        return ["VERB", "NOUN"] if pos == "VERB" or word.word_class == VERB else ["NOUN", "VERB"]
    if pos == "NOUN" and text.classes[index + 1] in CONTENT:
        return ["ADJ"]
    return [pos] if pos else []
