"""The Stanford Sentiment Treebank's trees, read as a lexicon of every phrase in them."""

import re
from collections.abc import Iterator
from pathlib import Path
from statistics import fmean

from ..entry import Entry
from ..lexicon import Lexicon
from ..terms import parse_term
from .lines import build_line_error, find_file, open_lines

NEUTRAL = 2  # the labels run from 0 to 4
MAX_DEPTH = 200

_TOKEN = re.compile(r"\(([0-4]) (?:([^()]+)\))?|\)|\S")
_BRACKETS = {"-LRB-": "(", "-RRB-": ")"}


def read_treebank(path: Path, encoding: str | None = None) -> Lexicon:
    """A phrase has the mean of its labels. In a directory, only the training trees are read."""
    labels: dict[str, list[int]] = {}
    with open_lines(find_file(path, "*train*.txt"), encoding) as lines:
        for line in lines:
            for phrase, label in iter_tree_phrases(line.lower()):
                if phrase not in labels:
                    parse_term(phrase)
                labels.setdefault(phrase, []).append(label - NEUTRAL)
    entries = (Entry(phrase, fmean(values), source="treebank", inflect=False) for phrase, values in labels.items())
    return Lexicon(entries, scale=NEUTRAL, name="treebank")


def iter_tree_phrases(tree: str) -> Iterator[tuple[str, int]]:
    """The text and label of each node, the root last."""
    words: list[str] = []
    unclosed: list[tuple[int, int]] = []  # each node's label and first word
    for token in _TOKEN.finditer(tree):
        label, word = token.groups()
        if word and word.strip():
            words.append(" ".join(_BRACKETS.get(word.upper(), word).replace("\\", "").split()))
            yield words[-1], int(label)
        elif label and not word and len(unclosed) < MAX_DEPTH:
            unclosed.append((int(label), len(words)))
        elif token[0] == ")" and unclosed:
            node_label, start = unclosed.pop()
            yield " ".join(words[start:]), node_label
        else:
            break
    else:
        if not unclosed:
            return
    raise build_line_error(tree, f"a tree such as (3 (2 a) (4 gem)), at most {MAX_DEPTH} deep")
