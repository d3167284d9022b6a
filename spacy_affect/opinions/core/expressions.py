"""A text's matches as token ranges, with their values and frames."""

from typing import Final, final

from mypy_extensions import mypyc_attr

from ...engine.aggregation import Scores, undo_outer_contrasts
from ...engine.model import LexiconMatch
from .roles import Frame, RoleLabeler
from .structure import TextStructure, TokenRange
from .tree import NO_TOKEN

_STRENGTH_NAMES: Final = ["0.0", "0.1", "0.2", "0.3", "0.4", "0.5", "0.5", "0.7", "0.7", "0.7", "1.0"]


@final
@mypyc_attr(acyclic=True)
class Expression:
    """The tokens of a match, or of a context word. `frames` has one item for each tree, once they are built."""

    def __init__(self, tokens: TokenRange, value: float, term: str) -> None:
        self.tokens = tokens
        self.value = value
        self.term = term
        self.strength = _STRENGTH_NAMES[min(int(abs(value) * 10), len(_STRENGTH_NAMES) - 1)]
        self.sign = "negative" if value < 0 else "positive"
        self.last_rule = "none"
        self.prior = value  # the entry's valence, before the rules
        self.frames: list[Frame] = []

    def build_frames(self, structure: TextStructure, speakers: list[int]) -> None:
        """Set `frames`, unless they are set."""
        if not self.frames:
            speaker = speakers[self.tokens.start]
            self.frames = [RoleLabeler(structure, tree, self.tokens).build_frame(speaker) for tree in structure.trees]

    def get_holder(self) -> int:
        """Return the head of the holder, or `NO_TOKEN`. The parser's tree is preferred."""
        holder = self.frames[-1].holder
        return self.frames[0].holder if holder == NO_TOKEN and not self.frames[-1].roles else holder


def list_expressions(structure: TextStructure, scores: Scores) -> list[Expression]:
    """Return an expression for each match of `scores`, and set `structure.match_indices`.

    A value has no contrast factors: in "a superb cast but a poor plot", the cast is no less superb.
    """
    token_indices = scores.analysis.token_indices
    expressions: list[Expression] = []
    for match_index, match in enumerate(scores.matches):
        start, end = token_indices[match.start], token_indices[match.end - 1] + 1
        value = undo_outer_contrasts(match, match.start, match.start)
        expression = Expression(TokenRange(start, end, start), value, match.entry.term)
        expression.prior = match.entry.valence
        if match.steps:
            expression.last_rule = match.steps[-1].kind.value
        expressions.append(expression)
        if is_opinion(match):
            for word_index in range(match.start, match.end):
                if word_index not in match.gap_indices:
                    structure.match_indices[token_indices[word_index]] = match_index
    return expressions


def is_opinion(match: LexiconMatch) -> bool:
    """Return whether `match` has a valence or an emotion, before or after the rules."""
    return match.value != 0 or match.entry.valence != 0 or match.entry.peak_emotion > 0
