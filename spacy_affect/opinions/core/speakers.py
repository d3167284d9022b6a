"""Finds who is quoted: the speaker of a quotation, or the source in "according to"."""

from typing import Final

from ...lang.word_classes import COMMA, QUOTE
from .structure import TextStructure
from .tree import NO_TOKEN

MAX_TAG_TOKENS: Final = 7  # between a quotation mark and its speech verb
MAX_QUOTATION_TOKENS: Final = 300


def list_speakers(structure: TextStructure) -> list[int]:
    """Return the head of each token's speaker, or `NO_TOKEN` for the writer."""
    lexemes = structure.lexemes
    speakers = [NO_TOKEN] * len(lexemes)
    opening = NO_TOKEN
    for index, lexeme in enumerate(lexemes):
        if lexeme.word_class == QUOTE and lexeme.text not in ("'", "’"):
            if opening == NO_TOKEN or index - opening > MAX_QUOTATION_TOKENS:
                opening = index
            else:
                _set_speaker(speakers, opening, index, _find_quoted_speaker(structure, opening, index))
                opening = NO_TOKEN
        elif lexeme.group and opening == NO_TOKEN:
            sentence = structure.get_sentence(index)
            if "attributing" in lexeme.lists:
                _set_speaker(speakers, sentence.start, sentence.end, find_next_noun(structure, index + 1))
            elif "speech" in lexeme.lists and _is_trailing_tag(structure, index):
                _set_speaker(speakers, sentence.start, index, _find_verb_speaker(structure, index))
    return speakers


def find_next_noun(structure: TextStructure, start: int) -> int:
    """Return the head of the noun phrase at `start`, after any prepositions, or `NO_TOKEN`."""
    tree = structure.trees[0]
    for index in range(start, min(start + MAX_TAG_TOKENS, structure.get_sentence(start - 1).end)):
        if tree.relations[index] not in ("compound", "poss", "case", "amod", "det", "nummod", "punct"):
            if tree.is_noun(index) or tree.tags[index] == "PRON":
                return index
            if tree.tags[index] != "ADP":
                break
    return NO_TOKEN


def _set_speaker(speakers: list[int], start: int, end: int, speaker: int) -> None:
    for index in range(start, end):
        if speakers[index] == NO_TOKEN:
            speakers[index] = speaker


def _is_trailing_tag(structure: TextStructure, verb: int) -> bool:
    """Return whether `verb` is in a phrase such as ", says Ann." or ", Ann said." at the end of its sentence."""
    lexemes, sentence, tags = structure.lexemes, structure.get_sentence(verb), structure.trees[0].tags
    if verb > sentence.start and lexemes[verb - 1].word_class == COMMA:
        speaker = find_next_noun(structure, verb + 1)
        return speaker != NO_TOKEN and tags[speaker] == "PROPN" and sentence.end - speaker <= 2
    return tags[verb] == "VERB" and sentence.end - verb <= 2 and tags[sentence.end - 1] in ("PUNCT", "VERB")


def _find_quoted_speaker(structure: TextStructure, opening: int, closing: int) -> int:
    lexemes = structure.lexemes
    after = range(closing + 1, min(closing + MAX_TAG_TOKENS, len(lexemes)))
    before = range(opening - 1, max(opening - MAX_TAG_TOKENS, -1), -1)
    for indices in (after, before):
        for index in indices:
            if lexemes[index].word_class == QUOTE or lexemes[index].text == ".":
                break
            if "speech" in lexemes[index].lists:
                return _find_verb_speaker(structure, index)
    return NO_TOKEN


def _find_verb_speaker(structure: TextStructure, verb: int) -> int:
    """Return the noun before `verb`, as in "Ann said", or else the one after it, as in "said Ann"."""
    if verb > 0 and structure.lexemes[verb - 1].tag != "PUNCT":
        return structure.trees[-1].find_own_subject(verb)
    return find_next_noun(structure, verb + 1)
