"""Computes the layout of an explanation: its sentences, marked text and derivations."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from .explanation_types import ExplanationDict, MatchDict, NodeDict, SpanDict

MIN_SENTENCE_COUNT = 3  # from which a text is shown sentence by sentence
MIN_DIGITS = 3


@dataclass(frozen=True)
class Segment:
    """A run of characters with the same markup. `kind` is "match", "cue", "target" or ""."""

    text: str
    kind: str
    match: MatchDict | None


@dataclass(frozen=True)
class GridCell:
    """A derivation's node on a grid with a column for each word. Words are in row 0, and the root in the last."""

    node: NodeDict
    row: int
    start_column: int
    end_column: int


def is_shown_by_sentence(explanation: ExplanationDict) -> bool:
    """Return whether `explanation` has enough sentences to get a block for each."""
    return len(explanation["sentences"]) >= MIN_SENTENCE_COUNT


def count_contribution_digits(explanation: ExplanationDict) -> int:
    """Return the decimal places for contributions, which shrink as the number of matches grows."""
    return max(MIN_DIGITS, len(str(len(explanation["evidence"]))) + 2)


def split_segments(
    explanation: ExplanationDict, start: int = 0, end: int | None = None, matches: Sequence[MatchDict] | None = None
) -> list[Segment]:
    """Split the characters from `start` to `end` where their markup changes. Only `matches` count, by default all.

    Where ranges overlap, a match takes precedence over a cue, and a cue over a target.
    """
    text = explanation["text"][start:end]
    matches = explanation["evidence"] if matches is None else matches
    marks: list[tuple[str, MatchDict | None]] = [("", None), ("target", None), ("cue", None)]
    ranges: list[tuple[int, SpanDict | None]] = [(1, match["target"]) for match in matches]
    ranges += [(2, step["cue"]) for match in matches for step in match["steps"]]
    ranges += enumerate(matches, len(marks))
    marks += [("match", match) for match in matches]
    mark_indices = [0] * len(text)
    for mark_index, offsets in ranges:
        if offsets:
            for index in range(max(offsets["start"] - start, 0), min(offsets["end"] - start, len(text))):
                mark_indices[index] = mark_index
    segments, offset = [], 0
    for mark_index, run in groupby(mark_indices):
        length = len(list(run))
        segments.append(Segment(text[offset : offset + length], *marks[mark_index]))
        offset += length
    return segments


def compute_grid_cells(nodes: Sequence[NodeDict]) -> list[GridCell]:
    """Return a cell for each of `nodes`, which are in preorder, one row below that of its deepest child."""
    column = sum(node["word"] is not None for node in nodes)
    cells, stack = [], list[GridCell]()
    for node in reversed(nodes):
        children = []
        while stack and stack[-1].node["depth"] > node["depth"]:
            children.append(stack.pop())
        if children:
            row = max(child.row for child in children) + 1
            cell = GridCell(node, row, children[0].start_column, children[-1].end_column)
        else:
            column -= 1
            cell = GridCell(node, 0, column, column + 1)
        cells.append(cell)
        stack.append(cell)
    return cells[::-1]
