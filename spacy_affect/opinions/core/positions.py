"""Features of where a token lies relative to a match: in the order of the text, and in a tree."""

from typing import Final, final

from mypy_extensions import mypyc_attr

from ...lang.word_classes import get_class_codes
from .roles import Frame
from .structure import NO_MATCH, TextStructure, TokenRange
from .tree import DependencyTree

MAX_PATTERN_TOKENS: Final = 3
MAX_PATH_EDGES: Final = 5

_BARRIERS: Final = ["none", "and", "comma", "subordinator", "pause", "but"]
_BARRIER_CLASSES: Final = ["", "and or", "comma", "if conjunction wh", "pause open close end", "but"]
_BARRIER_RANKS: Final = {code: rank for rank, names in enumerate(_BARRIER_CLASSES) for code in get_class_codes(names)}
_BE: Final = get_class_codes("be")


@final
@mypyc_attr(acyclic=True)
class Gap:
    """The tokens between `match` and the range from `start` to `end`."""

    def __init__(self, structure: TextStructure, match: TokenRange, start: int, end: int) -> None:
        tree = structure.trees[0]
        self.side = "after" if start >= match.end else "before" if end <= match.start else "inside"
        self.distance = 0  # without adverbs and the modifiers of nouns
        self.noun_count = 0
        self.verb_count = 0
        self.has_match = False
        self.pattern = "^"  # the tags, or "" if there are more than `MAX_PATTERN_TOKENS`
        rank = 0
        for index in range(min(match.end, end), max(match.start, start)):
            tag, lexeme = tree.tags[index], structure.lexemes[index]
            self.has_match = self.has_match or structure.match_indices[index] != NO_MATCH
            if tag == "ADV" or tree.relations[index] == "compound":
                continue
            self.distance += 1
            if tag in ("NOUN", "PROPN", "PRON"):
                self.noun_count += 1
            elif tag in ("VERB", "AUX"):
                self.verb_count += 1
            elif not lexeme.is_content:
                rank = max(rank, _BARRIER_RANKS.get(lexeme.word_class, 0))
            if self.distance <= MAX_PATTERN_TOKENS:
                self.pattern += " BE" if lexeme.word_class == _BE else " " + tag
        if self.distance > MAX_PATTERN_TOKENS:
            self.pattern = ""
        self.barrier = _BARRIERS[rank]


def format_path(structure: TextStructure, tree: DependencyTree, source: int, target: int) -> str:
    """Return the edges from `source` up and then down to `target`, such as "acomp< >nsubj", or "far"."""
    up, down, edge_count = "", "", 0
    source_depth, target_depth = tree.compute_depth(source), tree.compute_depth(target)
    while source != target:
        if edge_count > MAX_PATH_EDGES or source_depth == target_depth == 0:
            return "far"
        if source_depth >= target_depth:
            up += _get_edge_name(structure, tree, source) + "< "
            source, source_depth = tree.heads[source], source_depth - 1
        else:
            down = " >" + _get_edge_name(structure, tree, target) + down
            target, target_depth = tree.heads[target], target_depth - 1
        edge_count += 1
    return up + "*" + down


def find_indirect_role(structure: TextStructure, tree: DependencyTree, frame: Frame, index: int) -> str:
    """Return the role of the noun on which `index` depends, with the link: "modified of", or "" if it has none."""
    relation, head = tree.relations[index], tree.heads[index]
    if relation == "pobj":
        lexeme = structure.lexemes[head]
        relation, head = "locating" if "locating" in lexeme.lists else lexeme.feature, tree.heads[head]
    elif relation not in ("poss", "compound", "nmod", "amod"):
        return ""
    role = "match" if head == frame.anchor else frame.roles.get(head)
    return "" if role is None else role + " " + relation


def _get_edge_name(structure: TextStructure, tree: DependencyTree, index: int) -> str:
    relation = tree.relations[index]
    return structure.lexemes[index].feature or relation if relation == "prep" else relation
