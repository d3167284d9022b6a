"""Derivations for users: attaching a CCG parser's output to a Doc, and reading the sentiment of each node."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from pathlib import Path

from spacy.tokens import Doc, Span

from ..annotations.scores import read_scores
from ..annotations.storage import read_parses, write_parses
from ..engine.aggregation import Scores
from ..errors import AffectError
from ..grammar.ccg import Derivation, format_auto, format_logical_form, parse_auto, read_auto
from ..grammar.ccg.alignment import align_derivation
from ..grammar.ccg.sentences import Sentences

MAX_INDENT = 30  # deeper nodes are printed at this depth


class Constituent:
    """A node of a derivation. Its sentiment counts only the words inside it, as in the Sentiment Treebank."""

    def __init__(self, doc: Doc, derivation: Derivation) -> None:
        self.derivation = derivation
        self.span = doc[derivation.start : derivation.end]
        self.category = derivation.category
        self.rule = derivation.rule.name if derivation.rule else None

    @property
    def children(self) -> list[Constituent]:
        """The child nodes, left to right."""
        return [Constituent(self.span.doc, child) for child in self.derivation.children]

    @property
    def valence(self) -> float:
        """From -1 to 1."""
        return self._scores.valence

    @property
    def grade(self) -> int:
        """From 0 (very negative) to 4 (very positive)."""
        return self._scores.grade

    @property
    def logical_form(self) -> str:
        """The node's semantics as a formula."""
        return format_logical_form(self.derivation)

    def walk(self) -> Iterator[Constituent]:
        """Yield this node and its descendants in pre-order."""
        return (Constituent(self.span.doc, node) for node in self.derivation.walk())

    def to_auto(self) -> str:
        """Return the subtree in CCGbank's AUTO format."""
        return format_auto(self.derivation)

    def __repr__(self) -> str:
        return f"<Constituent {self.category}: {self.span.text}>"

    def __str__(self) -> str:
        """Return an outline with each node's grade, valence and category, then its rule or its word."""
        depths, lines = {self.derivation: 0}, []
        for node in self.walk():
            depth = depths[node.derivation]
            depths.update(dict.fromkeys(node.derivation.children, min(depth + 1, MAX_INDENT)))
            detail = node.derivation.word or node.rule or "?"
            lines.append(f"{node.grade} {node.valence:+.2f} {'  ' * depth}{node.category}  {detail}")
        return "\n".join(lines)

    @cached_property
    def _scores(self) -> Scores:
        return read_scores(self.span, in_isolation=True)


def find_span_derivation(span: Span) -> Constituent | None:
    """Return the highest node that equals `span`, else the lowest that contains it, else None."""
    words = [token for token in span if not token.is_space]
    if not words:
        return None
    start, end = words[0].i, words[-1].i + 1
    node = Sentences(span.doc, read_parses(span.doc, words[0].idx)).get_derivation(start)
    if node is None or node.end < end:
        return None
    while (node.start, node.end) != (start, end):
        enclosing_child = next((child for child in node.children if child.start <= start and end <= child.end), None)
        if enclosing_child is None:
            break
        node = enclosing_child
    return Constituent(span.doc, node)


def list_doc_derivations(doc: Doc) -> list[Constituent]:
    """Return the root of every sentence that has a derivation."""
    sentences = Sentences(doc, read_parses(doc))
    roots = dict.fromkeys(sentences.get_derivation(token.i) for token in doc if not token.is_space)
    return [Constituent(doc, root) for root in roots if root]


def attach_auto(target: Doc | Span, auto: str | Path | Iterable[Derivation], *, check: bool = True) -> Doc:
    """Attach a CCG parser's derivations to `target`, for scope resolution. Run the pipeline on the returned Doc.

    auto: AUTO text, the `Path` of an AUTO file, or what `read_auto` returns: a tree for each sentence, in order.
    check: whether to refuse a tree with a step that no rule licenses.
    """
    if isinstance(auto, Path):
        trees = read_auto(auto)
    else:  # trees are copied, since aligning renumbers them
        trees = parse_auto(auto if isinstance(auto, str) else "\n".join(map(format_auto, auto)))
    if not trees:
        raise AffectError("There is no AUTO tree to attach.")
    doc, span = target.doc, target[:]
    token_index = span.start
    for tree in trees:
        if check:
            tree.check()
        align_derivation(tree, doc, token_index)
        token_index = tree.end
    if token_index > span.end:
        raise AffectError(f"The AUTO parse runs past the end of the Span, into '{doc[span.end]}'.")
    for token in doc[token_index : span.end]:
        if not (token.is_space or token.is_punct):
            raise AffectError(f"The AUTO parse ends before '{token}'. To parse part of a Doc, attach to a Span.")
    write_parses(doc, trees)
    return doc
