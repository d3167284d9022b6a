"""A language's syntax patterns over word classes. lang/en/syntax.toml documents each."""

import re
from typing import Final, final

from .word_classes import compile_class_pattern

_REFERENCE: Final = re.compile(r"\$([a-z_]+)")


@final
class SyntaxPatterns:
    """The compiled patterns of `sources`, in which `$name` inserts another pattern."""

    def __init__(self, sources: dict[str, str]) -> None:
        self.sources = sources
        self.phrase_after = self.compile("phrase_after")
        self.clause_after = self.compile("clause_after")
        self.sentence_after = self.compile("sentence_after")
        self.phrase_before = self.compile("phrase_before")
        self.clause_before = self.compile("clause_before")
        self.sentence_before = self.compile("sentence_before")
        self.aside = self.compile("aside")
        self.relative_clause_start = self.compile("relative_clause_start")
        self.parsed_scope_limit = self.compile("parsed_scope_limit")
        self.degree_to_head = self.compile("degree_to_head")
        self.head_to_degree = self.compile("head_to_degree")
        self.negated_degree = self.compile("negated_degree")
        self.presupposed_under_negation = self.compile("presupposed_under_negation")
        self.negator_to_weak_match = self.compile("negator_to_weak_match")
        self.verb_to_negator = self.compile("verb_to_negator")
        self.fronted_to_negator = self.compile("fronted_to_negator")
        self.negative_concord = self.compile("negative_concord")
        self.coordination = self.compile("coordination")
        self.reverser_to_object = self.compile("reverser_to_object")
        self.change_to_object = self.compile("change_to_object")
        self.subject_to_verb = self.compile("subject_to_verb")
        self.presupposed_under_modal = self.compile("presupposed_under_modal")
        self.presupposed_in_question = self.compile("presupposed_in_question")
        self.question_start = self.compile("question_start")

    def compile(self, name: str) -> re.Pattern[str]:
        """Compile the pattern `name`."""
        return compile_class_pattern(_REFERENCE.sub(lambda match: self.sources[match[1]] + "\n", self.sources[name]))


def find_match_end(pattern: re.Pattern[str], classes: str, start: int, limit: int) -> int:
    """Return the end of the match of `pattern` at `start`, at most `limit`. Without a match, return `start`."""
    match = pattern.match(classes, start, limit)
    return start if match is None else match.end()


def is_preceded_by(pattern: re.Pattern[str], classes: str, index: int, max_distance: int) -> bool:
    """Return whether `pattern`, which ends in `$`, matches within the `max_distance` words before `index`."""
    return pattern.search(classes, max(index - max_distance, 0), index) is not None
