"""Tests whether the proportion of negative texts differs between periods or groups, and what accounts for it."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ..themes.discovery import Theme
from .breakdowns import Partition, select_compared_ids
from .dataset import RowMask
from .intervals import Estimate, Proportion, estimate_difference, estimate_stratified_difference

MIN_TESTED_COUNT = 10  # of texts on each side of a comparison
MIN_EVENT_COUNT = 5  # of texts behind the higher proportion; with fewer, the interval is too narrow
MIN_STRATIFIED_RATIO = 0.5  # of the smaller period's texts that must be in groups with texts in both periods


@dataclass(frozen=True)
class Comparison:
    """A proportion in two sets of texts. `difference` is `after` minus `before`."""

    name: str
    before: Proportion
    after: Proportion
    difference: Estimate

    @property
    def is_significant(self) -> bool:
        """Whether there are enough texts, and the interval of the difference excludes 0."""
        higher = self.after if self.difference.value > 0 else self.before
        return self.is_testable and higher.count >= MIN_EVENT_COUNT and self.difference.is_significant

    @property
    def is_testable(self) -> bool:
        """Whether both sets have at least `MIN_TESTED_COUNT` texts."""
        return min(self.before.total, self.after.total) >= MIN_TESTED_COUNT


@dataclass(frozen=True)
class MixEffect:
    """The change `within` the groups of `column`, and the `group_share` whose shift adds most to the overall change."""

    column: str
    within: Estimate
    group_share: Comparison


@dataclass(frozen=True)
class PeriodChange:
    """The negative texts and the `themes` in two periods. `skipped_name` is a later period with too few texts."""

    unit: str
    before_name: str
    after_name: str
    skipped_name: str | None
    negative: Comparison
    themes: list[Comparison]
    mix_effects: list[MixEffect]


@dataclass(frozen=True)
class GroupOutlier:
    """A group's negative texts against those of the other groups, with its most over-represented complaint."""

    group_id: int
    negative: Comparison
    theme: Comparison | None


def compare_rows(name: str, mask: RowMask, before: RowMask, after: RowMask, comparison_count: int = 1) -> Comparison:
    """Compare the proportion of rows in `mask` between the non-empty sets `before` and `after`."""
    first, second = (Proportion(int(np.sum(mask & rows)), int(np.sum(rows))) for rows in (before, after))
    return Comparison(name, first, second, estimate_difference(first, second, comparison_count))


def build_theme_mask(theme: Theme, row_count: int) -> RowMask:
    """Return whether each row is in `theme`."""
    return np.bincount(theme["rows"], minlength=row_count) > 0


def _compare_themes(themes: Sequence[Theme], before: RowMask, after: RowMask) -> list[Comparison]:
    return [
        compare_rows(theme["theme"], build_theme_mask(theme, len(before)), before, after, len(themes))
        for theme in themes
    ]


def compare_periods(
    is_negative: RowMask, periods: Partition, groups: Sequence[Partition], complaints: Sequence[Theme]
) -> PeriodChange | None:
    """Return the change between the last two `periods`, or None if there is only one."""
    ids = select_compared_ids(periods)
    if ids is None:
        return None
    before, after = map(periods.get_mask, ids)
    negative = compare_rows("", is_negative, before, after)
    effects = (_estimate_mix_effect(is_negative, group, before, after, negative) for group in groups)
    return PeriodChange(
        unit=periods.title,
        before_name=periods.names[ids[0]],
        after_name=periods.names[ids[1]],
        skipped_name=periods.names[-1] if ids[1] < len(periods.names) - 1 else None,
        negative=negative,
        themes=_compare_themes(complaints, before, after),
        mix_effects=list(filter(None, effects)),
    )


def _estimate_mix_effect(
    is_negative: RowMask, groups: Partition, before: RowMask, after: RowMask, negative: Comparison
) -> MixEffect | None:
    """Return None if too few texts are in groups that occur in both periods."""
    before_totals, after_totals = groups.count_rows(before), groups.count_rows(after)
    before_counts, after_counts = groups.count_rows(before & is_negative), groups.count_rows(after & is_negative)
    shared_ids = np.flatnonzero((before_totals > 0) & (after_totals > 0))
    shared_count = min(before_totals[shared_ids].sum(), after_totals[shared_ids].sum())
    if len(groups.names) < 2 or shared_count < MIN_STRATIFIED_RATIO * min(before.sum(), after.sum()):
        return None
    within = estimate_stratified_difference(
        (Proportion(before_counts[i], before_totals[i]), Proportion(after_counts[i], after_totals[i]))
        for i in shared_ids
    )
    rates = (before_counts + after_counts) / np.maximum(before_totals + after_totals, 1)
    shifts = after_totals / after.sum() - before_totals / before.sum()
    effects = shifts * (rates - is_negative[before | after].mean()) * np.sign(negative.difference.value - within.value)
    # Of a group that grew and one that shrank with the same effect, the one that grew is the clearer cause.
    group_id = int(np.argmax(np.where(shifts > 0, 2 * effects, effects)))
    return MixEffect(
        groups.title, within, compare_rows(groups.names[group_id], groups.get_mask(group_id), before, after)
    )


def find_group_outlier(is_negative: RowMask, groups: Partition, complaints: Sequence[Theme]) -> GroupOutlier | None:
    """Return the group that differs most clearly from the rest, or None. A more negative group has priority."""
    totals, counts = groups.count_rows(), groups.count_rows(is_negative)
    total, count = len(is_negative), int(is_negative.sum())
    tested_ids = np.flatnonzero((totals >= MIN_TESTED_COUNT) & (total - totals >= MIN_TESTED_COUNT)).tolist()
    comparisons: dict[int, Comparison] = {}
    for group_id in tested_ids:
        group = Proportion(int(counts[group_id]), int(totals[group_id]))
        others = Proportion(count - group.count, total - group.total)
        difference = estimate_difference(others, group, len(tested_ids))
        if (comparison := Comparison(groups.names[group_id], others, group, difference)).is_significant:
            comparisons[group_id] = comparison
    if not comparisons:
        return None
    group_id = max(comparisons, key=lambda i: (comparisons[i].difference.value > 0, comparisons[i].difference.margin))
    mask = groups.get_mask(group_id)
    themes = rank_significant(_compare_themes(complaints, ~mask, mask), comparisons[group_id].difference.value)
    return GroupOutlier(group_id, comparisons[group_id], themes[0] if themes else None)


def rank_significant(comparisons: Sequence[Comparison], direction: float) -> list[Comparison]:
    """Return the significant `comparisons` whose difference has the sign of `direction`, the largest first."""
    selected = (item for item in comparisons if item.is_significant and item.difference.value * direction > 0)
    return sorted(selected, key=lambda item: -abs(item.difference.value))
