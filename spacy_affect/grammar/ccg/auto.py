"""CCGbank's AUTO format, as C&C, EasyCCG and depccg also write it."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from ...errors import AffectError
from ...tables import atomic_output
from .categories import parse_category
from .derivation import MAX_DEPTH, MAX_WORD_COUNT, Derivation
from .rules import find_rule

_ESCAPES = {"(": "-LRB-", ")": "-RRB-", "{": "-LCB-", "}": "-RCB-", "<": "-LAB-", ">": "-RAB-"}
_ESCAPE_TABLE = str.maketrans(_ESCAPES)
_BRACKETS = {code: bracket for bracket, code in _ESCAPES.items()} | {"-LSB-": "[", "-RSB-": "]", "\\/": "/"}
_ESCAPE_SEQUENCE = re.compile("|".join(map(re.escape, _BRACKETS)))
# Categories contain brackets, so each <...> is read as a unit. The extended variant of the format puts a
# rule name before a step's head, and gives a word as: word, lemma, tag, entity, chunk, category.
_ITEM = re.compile(
    r"""\s*+(?:
        \(<T\s++(?P<step>\S++)\s++(?:\S++\s++)??(?P<head>[01])\s++(?P<count>[12])>
      | \(<L\s++(?P<leaf>\S++)\s++(?P<fields>(?:\S++\s++){3}(?:(?:\S++\s++){2})??\S+?)>\s*+\)(?=[\s()]|$)
      | (?P<close>\))
      | (?P<header>(?:ID=|\#).*+)
    )""",
    re.VERBOSE,
)


class _OpenNode(NamedTuple):
    node: Derivation
    declared_child_count: int


def unescape_word(word: str) -> str:
    """Replace the treebank escape sequences in `word`, such as -LRB-, with their characters."""
    return _ESCAPE_SEQUENCE.sub(lambda match: _BRACKETS[match[0]], word)


def parse_auto(text: str) -> list[Derivation]:
    """Parse every tree in `text`. Header lines are optional, and steps are not validated."""
    text = text.rstrip()
    trees: list[Derivation] = []
    unclosed: list[_OpenNode] = []
    position = word_count = 0
    try:
        while position < len(text):
            item = _ITEM.match(text, position)
            if not item or (item["header"] and unclosed) or (item["close"] and not unclosed):
                raise AffectError(f"Cannot parse '{text[position:].lstrip()[:40]}'.")
            position = item.end()
            if item["step"]:
                node = Derivation(parse_category(item["step"]), word_count, word_count)
                node.head_index = int(item["head"])
                unclosed.append(_OpenNode(node, int(item["count"])))
            elif not item["header"]:
                node = _parse_leaf(item, word_count) if item["leaf"] else _close_node(*unclosed.pop())
                if unclosed:
                    unclosed[-1].node.children += (node,)
                    _validate_size(*unclosed[-1], node.end)
                else:
                    trees.append(node)
                word_count = node.end if unclosed else 0
            if len(unclosed) > MAX_DEPTH:
                raise AffectError(f"The tree exceeds the maximum depth of {MAX_DEPTH:,}.")
        if unclosed:
            raise AffectError("The text ends inside a tree.")
    except AffectError as error:
        line = text.count("\n", 0, len(text) - len(text[position:].lstrip())) + 1
        raise AffectError(f"Invalid AUTO in tree {len(trees) + 1}, near line {line}. {error}") from None
    return trees


def _parse_leaf(item: re.Match[str], position: int) -> Derivation:
    node = Derivation(parse_category(item["leaf"]), position, position + 1)
    fields = item["fields"].split()
    if len(fields) > 4:
        word, _, tag, *_, indexed_category = fields
        fields = [tag, tag, word, indexed_category]
    node.tag, node.word, node.auto_fields = fields[0], unescape_word(fields[2]), " ".join(fields)
    return node


def _validate_size(node: Derivation, declared_child_count: int, word_count: int) -> None:
    if len(node.children) > declared_child_count:
        raise AffectError(f"A step of category {node.category} has more children than it declares.")
    if word_count > MAX_WORD_COUNT:
        raise AffectError(f"The tree exceeds the maximum of {MAX_WORD_COUNT:,} words.")


def _close_node(node: Derivation, declared_child_count: int) -> Derivation:
    if len(node.children) < declared_child_count:
        raise AffectError(f"A step of category {node.category} has fewer children than it declares.")
    node.end = node.children[-1].end
    node.rule = find_rule(node.category, *(child.category for child in node.children))
    return node


def format_auto(derivation: Derivation) -> str:
    """Return `derivation` as one line of AUTO, without a header."""
    parts = []
    stack: list[Derivation | None] = [derivation]
    while stack:
        node = stack.pop()
        if node is None:
            parts.append(")")
        elif node.children:
            parts.append(f"(<T {node.category.source_text} {node.head_index} {len(node.children)}>")
            stack += (None, *node.children[::-1])
        else:
            word, tag = "_".join(node.word.translate(_ESCAPE_TABLE).split()), node.tag or "POS"
            fields = node.auto_fields or f"{tag} {tag} {word} {node.category}"
            parts.append(f"(<L {node.category.source_text} {fields}>)")
    return " ".join(parts)


def read_auto(path: str | Path) -> list[Derivation]:
    """Read every tree in the UTF-8 AUTO file at `path`."""
    try:
        return parse_auto(Path(path).read_text(encoding="utf-8-sig"))
    except (OSError, UnicodeError, AffectError) as error:
        raise AffectError(f"{path}: {error}") from error


def write_auto(derivations: Iterable[Derivation], path: str | Path) -> None:
    """Write `derivations` to the AUTO file at `path`, each under a numbered header."""
    with atomic_output(path) as temporary_path, open(temporary_path, "w", encoding="utf-8") as file:
        for number, derivation in enumerate(derivations, 1):
            file.write(f"ID={number} PARSER=spacy-affect NUMPARSE=1\n{format_auto(derivation)}\n")
