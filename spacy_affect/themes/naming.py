"""Gives a group of mentions its name, its terms and its examples."""

import re
from collections import Counter
from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from .grouping import MentionGroup, MentionGrouper
from .index import Indices, MentionIndex, MentionTable
from .vocabulary import Kind, get_theme_vocabulary

MIN_SUBJECT_RATIO = 0.3  # of a predicate's mentions with a subject, for one subject to be in the name
MIN_PREDICATE_RATIO = 0.2  # likewise, of a subject's mentions with a predicate
MIN_NAMED_RATIO = 0.1  # of the group's rows, in both cases
MIN_NARROWING_RATIO = 0.3  # of a predicate's rows, for a subject other than the corpus's topic to be in the name
MIN_SPECIFIC_RATIO = 0.15  # of a subject's rows, for a predicate other than a judgment to be in the name
MAX_TERMS = 10
MAX_EXAMPLE_LENGTH = 280
IDEAL_EXAMPLE_LENGTH = 100
MIN_EXAMPLE_CANDIDATES = 50

_SENTENCE_BOUNDARY = re.compile(r"(?<=[.!?])\s+|\n")


class GroupDescriber:
    """Describes the groups of `table`, which `grouper` found."""

    def __init__(self, index: MentionIndex, table: MentionTable, grouper: MentionGrouper) -> None:
        self._index = index
        self._table = table
        self._is_subject = grouper.is_subject
        self._topic_id = grouper.topic_id
        self._used_examples: set[str] = set()
        self._text_sizes = index.get_text_sizes()

    def build_name(self, group: MentionGroup) -> str:
        """Return the name of `group`: its subject with its predicate, or the one that all its mentions share."""
        concept, name = self._table.concepts[group.subject_id or group.predicate_id], self._compose_name(group)
        return get_theme_vocabulary(concept.language).synonymous_names.get(name, name) if concept.language else name

    def _compose_name(self, group: MentionGroup) -> str:
        concepts = self._table.concepts
        subject_id, predicate_id = self._find_dominant_pair(group)
        subject, predicate = concepts[subject_id], concepts[predicate_id]
        if subject.kind is Kind.CUSTOM:
            return subject.key
        if not group.subject_id and not (subject_id and predicate.with_subject):
            return predicate.key if predicate.is_listed else self._get_top_wording(group.indices, "predicate")
        indices = self._select_pairs(group, subject_id, predicate_id)
        name = subject.key if subject.is_listed else self._get_top_wording(indices, "subject")
        if not predicate_id:
            return get_theme_vocabulary(subject.language).name_templates[group.sign].format(name)
        if predicate.with_subject:
            return predicate.with_subject.format(name)
        return self._count_wordings(indices).most_common(1)[0][0]

    def list_terms(self, group: MentionGroup) -> list[str]:
        """Return the most frequent wordings of `group`."""
        return [wording for wording, _ in self._count_wordings(group.indices).most_common(MAX_TERMS)]

    def select_examples(self, group: MentionGroup, count: int) -> list[str]:
        """Return up to `count` distinct texts or excerpts, preferring those that match the name and share its sign."""
        table, indices = self._table, group.indices
        is_named = np.isin(indices, self._select_pairs(group, *self._find_dominant_pair(group)))
        records = table.records[indices]
        length_errors = np.abs(self._text_sizes[records["row"]] - IDEAL_EXAMPLE_LENGTH)
        agreements = records["text_grade"] * group.sign
        order = np.lexsort((length_errors, -agreements, table.predicate_ids[indices] == 0, ~is_named))
        excerpts: dict[int, str] = {}
        for row, offset in records[["row", "offset"]][order[: max(MIN_EXAMPLE_CANDIDATES, count)]].tolist():
            excerpts.setdefault(row, extract_excerpt(self._index.read_text(row), offset))
        # Those that an earlier group has go last.
        examples = sorted(dict.fromkeys(excerpts.values()), key=self._used_examples.__contains__)[:count]
        self._used_examples.update(examples)
        return examples

    def _find_dominant_pair(self, group: MentionGroup) -> tuple[int, int]:
        """Return the subject and predicate IDs of `group`, with the one that it lacks filled in if one dominates."""
        table, min_count = self._table, max(MIN_NAMED_RATIO * len(group.rows), min(len(group.rows), 2))
        if not group.subject_id:
            ids = table.subject_ids[group.indices]
            subject_id = _find_dominant_id(ids[self._is_subject[ids]], MIN_SUBJECT_RATIO, min_count)
            is_typical = subject_id == self._topic_id or np.sum(ids == subject_id) >= MIN_NARROWING_RATIO * len(
                group.rows
            )
            return subject_id if is_typical else 0, group.predicate_id
        ids = table.predicate_ids[group.indices]
        predicate_id = _find_dominant_id(ids[ids > 0], MIN_PREDICATE_RATIO, min_count)
        is_judgment = table.concepts[predicate_id].kind is Kind.JUDGMENT
        is_typical = is_judgment or np.sum(ids == predicate_id) >= MIN_SPECIFIC_RATIO * len(group.rows)
        return group.subject_id, predicate_id if is_typical else 0

    def _select_pairs(self, group: MentionGroup, subject_id: int, predicate_id: int) -> Indices:
        """Return the mentions of `group` with the subject and the predicate. An ID of 0 matches any."""
        has_subject = (self._table.subject_ids[group.indices] == subject_id) | (not subject_id)
        has_predicate = (self._table.predicate_ids[group.indices] == predicate_id) | (not predicate_id)
        return group.indices[has_subject & has_predicate]

    def _get_top_wording(self, indices: Indices, column: str) -> str:
        return self._table.terms[np.bincount(self._table.records[column][indices]).argmax()].wording

    def _count_wordings(self, indices: Indices) -> Counter[str]:
        terms, records = self._table.terms, self._table.records[indices]
        has_subject = self._is_subject | [concept.kind is Kind.CUSTOM for concept in self._table.concepts]
        records = records[(records["subject"] == 0) | has_subject[self._table.subject_ids[indices]]]
        wordings = Counter[str]()
        keys: Iterable[tuple[int, int, int]] = records[["subject", "predicate", "is_subject_first"]].tolist()
        for (subject, predicate, is_subject_first), count in Counter(keys).items():
            first, second = (subject, predicate) if is_subject_first else (predicate, subject)
            wordings[f"{terms[first].wording} {terms[second].wording}".strip()] += count
        return wordings


def _find_dominant_id(ids: NDArray[np.intc], min_ratio: float, min_count: float) -> int:
    """Return the most frequent of `ids` if it reaches `min_ratio` of them and `min_count`, or else 0."""
    counts = np.bincount(ids, minlength=1)
    return int(counts.argmax()) if counts.max() >= max(min_ratio * len(ids), min_count) else 0


def extract_excerpt(text: str, offset: int) -> str:
    """Return `text` if it is short, or else the sentence at `offset`, cut to `MAX_EXAMPLE_LENGTH` characters."""
    if len(text) <= MAX_EXAMPLE_LENGTH:
        return text
    start, end = max(offset - MAX_EXAMPLE_LENGTH // 2, 0), offset + MAX_EXAMPLE_LENGTH // 2
    before, after = _SENTENCE_BOUNDARY.split(text[start:offset]), _SENTENCE_BOUNDARY.split(text[offset:end])
    head = before[-1].partition(" ")[2] if len(before) == 1 and start else before[-1]
    tail = after[0].rsplit(" ", 1)[0] if len(after) == 1 and end < len(text) else after[0]
    return (head + tail).strip()
