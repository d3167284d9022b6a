"""Groups the mentions of one sign into themes."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from .index import Indices, MentionTable
from .vocabulary import Kind, is_broader_subject

MIN_NOUN_RATIO = 0.35  # of a word's mentions, for it to be a subject
MIN_JUDGED_RATIO = 0.15  # of a subject's mentions that have a predicate
MIN_TOPIC_RATIO = 0.18  # of the rows with mentions, for the most frequent subject to be the topic of the whole corpus
MIN_TOPIC_ROWS = 30
MAX_OVERLAP_RATIO = 0.5  # of a theme's rows that a larger, linked theme may contain
MIN_LINKED_RATIO = 0.2  # of a theme's rows in which it shares a mention with a linked theme


@dataclass(frozen=True)
class MentionGroup:
    """The mentions at `indices`, which share a subject, a predicate or both. An ID of 0 means that they differ."""

    sign: int
    subject_id: int
    predicate_id: int
    indices: Indices
    rows: NDArray[np.intc]


class MentionGrouper:
    """Finds the groups of at least `min_count` rows in `table`."""

    def __init__(self, table: MentionTable, min_count: int) -> None:
        self._table = table
        self._min_count = min_count
        self._kinds = np.array([concept.kind.value for concept in table.concepts])
        concept_count, subject_ids = len(table.concepts), table.subject_ids
        mention_counts = np.bincount(subject_ids, minlength=concept_count)
        noun_counts = np.bincount(subject_ids, table.records["is_noun"], concept_count)
        is_noun = self._has_kind(Kind.WORD) & (noun_counts >= MIN_NOUN_RATIO * mention_counts)
        self.is_subject = is_noun | self._has_kind(Kind.SUBJECT)  # by concept ID
        pairs = np.unique(table.records["row"].astype(np.int64) * concept_count + subject_ids)
        row_counts = np.bincount(pairs % concept_count, minlength=concept_count)
        total_row_count = len(np.unique(table.records["row"]))
        row_counts *= self.is_subject & [not is_broader_subject(concept) for concept in table.concepts]
        has_topic = row_counts.max() >= max(MIN_TOPIC_RATIO * total_row_count, MIN_TOPIC_ROWS)
        self.topic_id = int(row_counts.argmax()) if has_topic else None

    def find_groups(self, sign: int, max_count: int) -> list[MentionGroup]:
        """Return the user's groups, and the `max_count` largest others that no earlier group mostly contains."""
        table = self._table
        indices = np.flatnonzero(table.records["sign"] == sign)
        custom_indices = indices[self._has_kind(Kind.CUSTOM)[table.subject_ids[indices]]]
        groups = [
            self._build_group(sign, subject_id, 0, members)
            for subject_id, members in _split_by_id(custom_indices, table.subject_ids, 1)
        ]
        max_count += len(groups)
        candidates = [*self._generate_predicate_groups(sign, indices), *self._generate_subject_groups(sign, indices)]
        for candidate in sorted(candidates, key=lambda group: -len(group.rows)):
            if len(groups) >= max_count or len(candidate.rows) < self._min_count:
                break
            if not any(self._is_redundant(candidate, group) for group in groups):
                groups.append(candidate)
        return groups

    def _has_kind(self, kind: Kind) -> NDArray[np.bool_]:
        return np.equal(self._kinds, kind.value)

    def _build_group(self, sign: int, subject_id: int, predicate_id: int, indices: Indices) -> MentionGroup:
        return MentionGroup(sign, subject_id, predicate_id, indices, self._table.get_rows(indices))

    def _generate_predicate_groups(self, sign: int, indices: Indices) -> Iterator[MentionGroup]:
        """Yield a group for each specific problem or merit, whatever its subject."""
        table = self._table
        indices = indices[self._has_kind(Kind.SPECIFIC)[table.predicate_ids[indices]]]
        for predicate_id, members in _split_by_id(indices, table.predicate_ids, self._min_count):
            yield self._build_group(sign, 0, predicate_id, members)

    def _generate_subject_groups(self, sign: int, indices: Indices) -> Iterator[MentionGroup]:
        """Yield a group for each subject. The corpus's topic is in too many texts, so it is split by predicate."""
        table = self._table
        indices = indices[self.is_subject[table.subject_ids[indices]]]
        is_specific = self._has_kind(Kind.SPECIFIC)
        for subject_id, members in _split_by_id(indices, table.subject_ids, self._min_count):
            judged = members[table.predicate_ids[members] > 0]
            if subject_id == self.topic_id:
                judged = judged[~is_specific[table.predicate_ids[judged]]]
                for predicate_id, pairs in _split_by_id(judged, table.predicate_ids, self._min_count):
                    yield self._build_group(sign, subject_id, predicate_id, pairs)
            elif len(judged) >= MIN_JUDGED_RATIO * len(members) or table.concepts[subject_id].is_listed:
                yield self._build_group(sign, subject_id, 0, members)

    def _is_redundant(self, candidate: MentionGroup, group: MentionGroup) -> bool:
        """Return whether `group` has over `MAX_OVERLAP_RATIO` of the rows of `candidate`, and not by coincidence."""
        shared_rows = np.intersect1d(candidate.rows, group.rows, assume_unique=True)
        if len(shared_rows) <= MAX_OVERLAP_RATIO * len(candidate.rows):
            return False
        linked_rows = self._table.get_rows(np.intersect1d(candidate.indices, group.indices, assume_unique=True))
        is_custom = self._table.concepts[group.subject_id].kind is Kind.CUSTOM
        return is_custom or len(linked_rows) >= MIN_LINKED_RATIO * len(candidate.rows)


def _split_by_id(indices: Indices, ids: NDArray[np.intc], min_count: int) -> Iterator[tuple[int, Indices]]:
    """Yield each value of `ids` that at least `min_count` of `indices` have, with those indices."""
    indices = indices[np.argsort(ids[indices], kind="stable")]
    values, starts, counts = np.unique(ids[indices], return_index=True, return_counts=True)
    for index in np.flatnonzero(counts >= min_count):
        yield int(values[index]), indices[starts[index] : starts[index] + counts[index]]
