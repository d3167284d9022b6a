"""Alignment of a parser's words with a Doc's tokens, which may be tokenised differently."""

import re
from collections.abc import Iterator

from spacy.tokens import Doc

from ...errors import AffectError
from .auto import unescape_word
from .derivation import Derivation

# Treebank tokenizers rewrite quotes, dashes and ellipses, so both sides are normalised.
_PUNCTUATION_TABLE = str.maketrans(
    {**dict.fromkeys("`‘’", "'"), **dict.fromkeys('"“”', "''"), "…": "...", "—": "--", "–": "--"}
)
_WHITESPACE = re.compile(r"\s+")


def align_derivation(derivation: Derivation, doc: Doc, start: int) -> None:
    """Replace the positions in `derivation` with token indices of `doc`, starting at token `start`.

    A word covers every token that it shares a character with.
    """
    characters = _iterate_characters(doc, start)
    for leaf in derivation.get_leaves():
        token_indices = []
        for expected in _normalize_text(leaf.word):
            index, actual = next(characters, (None, ""))
            if index is None or actual != expected:
                description = "ends" if index is None else f"has '{doc[index]}' (token {index})"
                raise AffectError(f"The AUTO parse has '{leaf.word}' where the text {description}.")
            token_indices.append(index)
        leaf.start, leaf.end = token_indices[0], token_indices[-1] + 1
    for node in reversed(list(derivation.walk())):
        if node.children:
            node.start, node.end = node.children[0].start, node.children[-1].end


def _normalize_text(text: str) -> str:
    return _WHITESPACE.sub("", text).translate(_PUNCTUATION_TABLE).casefold()


def _iterate_characters(doc: Doc, start: int) -> Iterator[tuple[int, str]]:
    return ((token.i, character) for token in doc[start:] for character in _normalize_text(unescape_word(token.text)))
