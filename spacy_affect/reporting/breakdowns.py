"""Partitions of the rows by the values of a group column, or by the periods of a date column."""

import unicodedata
from array import array
from dataclasses import dataclass
from datetime import date
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from ..errors import AffectError
from ..tables import Row
from .dataset import MIN_RELIABLE_COUNT, Dataset, RowMask, Totals
from .dates import MAX_PERIODS, PERIODS, DateColumn, Period, Readings, select_period

MAX_GROUPS = 100_000
MAX_SHOWN_GROUPS = 25
MAX_NAME_LENGTH = 200
MIN_COMPARED_DAYS = {"week": 14, "month": 45}  # the span of dates from which a unit is the shortest one compared
NO_ID = -1


@dataclass(frozen=True)
class Partition:
    """Each row's index into `names`, or `NO_ID`. `title` is the column's name, or the unit of time."""

    title: str
    names: list[str]
    ids: NDArray[np.intp]

    def count_rows(self, mask: RowMask | None = None) -> NDArray[np.intp]:
        """Return the number of rows with each ID, among those in `mask`."""
        ids = self.ids if mask is None else self.ids[mask]
        return np.bincount(ids[ids != NO_ID], minlength=len(self.names))

    def get_mask(self, part_id: int) -> RowMask:
        """Return whether each row has the ID `part_id`."""
        return np.equal(self.ids, part_id)

    def compute_totals(self, dataset: Dataset, part_id: int) -> Totals:
        """Return the totals of the rows with the ID `part_id`."""
        return dataset.compute_totals(self.names[part_id], self.get_mask(part_id))

    def list_largest_ids(self, count: int) -> list[int]:
        """Return the `count` IDs with the most rows."""
        return [int(part_id) for part_id in np.argsort(-self.count_rows(), kind="stable")[:count]]


class GroupCollector:
    """Reads a group column. Values that differ only in case or spacing are one group."""

    def __init__(self, column: str) -> None:
        self._column = column
        self._ids_by_key: dict[str, int] = {}
        self._names: list[str] = []
        self._ids = array("i")

    def add_row(self, row: Row) -> None:
        """Append the group of `row`."""
        name = " ".join(row.get_text(self._column)[:MAX_NAME_LENGTH].split())
        group_id = self._ids_by_key.setdefault(unicodedata.normalize("NFKC", name).casefold(), len(self._names))
        if group_id == len(self._names):
            if group_id == MAX_GROUPS:
                raise AffectError(f"{row.location}: the column {self._column!r} has over {MAX_GROUPS:,} groups.")
            self._names.append(name or "(blank)")
        self._ids.append(group_id)

    def build_partition(self) -> Partition:
        """Return the rows by group."""
        return Partition(self._column, self._names, np.array(self._ids, np.intp))


def list_group_totals(dataset: Dataset, groups: Partition, outlier_id: int | None) -> list[Totals]:
    """Return the totals of the largest groups and `outlier_id`, the most negative first, then of all the others."""
    shown_ids = groups.list_largest_ids(MAX_SHOWN_GROUPS + (len(groups.names) == MAX_SHOWN_GROUPS + 1))
    if outlier_id is not None and outlier_id not in shown_ids:
        shown_ids[-1] = outlier_id
    rows = sorted(
        (groups.compute_totals(dataset, group_id) for group_id in shown_ids),
        key=lambda totals: (-totals.negative.value, totals.mean),
    )
    if other_count := len(groups.names) - len(shown_ids):
        rows.append(dataset.compute_totals(f"({other_count:,} smaller groups)", ~np.isin(groups.ids, shown_ids)))
    return rows


class DateCollector:
    """Reads a date column. `period_name` fixes the unit of time, which otherwise depends on the dates."""

    def __init__(self, column: str, order: str | None = None, period_name: str | None = None) -> None:
        periods = {period.name: period for period in PERIODS}
        if period_name not in (None, *periods):
            raise AffectError(f"Unknown period {period_name!r}. Use {', '.join(periods)}.")
        self.column = DateColumn(column, order)
        self._period = periods.get(period_name or "")
        self._ids_by_readings: dict[Readings | None, int] = {}
        self._ids = array("i")

    def add_row(self, row: Row) -> None:
        """Append the date of `row`."""
        self._ids.append(self._ids_by_readings.setdefault(self.column.read(row), len(self._ids_by_readings)))

    @cached_property
    def _days_by_id(self) -> dict[int, date]:
        days = {index: self.column.resolve(readings) for readings, index in self._ids_by_readings.items() if readings}
        if not days:
            raise AffectError(f"The column {self.column.name!r} has no dates beside the texts.")
        return days

    def build_timeline(self) -> Partition:
        """Return the rows by the periods of the timeline."""
        days = self._days_by_id.values()
        timeline = self._build_partition(self._period or select_period(days))
        if self._period and len(timeline.names) > 10 * MAX_PERIODS:
            raise AffectError(
                f"--period {self._period.name} gives {len(timeline.names):,} periods, over the limit of "
                f"{10 * MAX_PERIODS}. Use a longer period."
            )
        return timeline

    def build_compared_periods(self) -> Partition:
        """Return the rows by the shortest unit that suits the span of dates and has enough texts to compare."""
        if self._period:
            return self._build_partition(self._period)
        days = self._days_by_id.values()
        span = (max(days) - min(days)).days + 1
        start = max(
            index
            for index, period in enumerate(PERIODS)
            if period is select_period(days) or span >= MIN_COMPARED_DAYS.get(period.name, span + 1)
        )
        partitions = [self._build_partition(period) for period in PERIODS[start:]]
        for partition in partitions:
            counts = partition.count_rows()
            if (ids := select_compared_ids(partition)) and min(counts[list(ids)]) >= MIN_RELIABLE_COUNT:
                return partition
        return partitions[0]

    def _build_partition(self, period: Period) -> Partition:
        """The periods are in order, and include the empty ones unless there would be over `MAX_PERIODS`."""
        numbers_by_id = {day_id: period.number(day) for day_id, day in self._days_by_id.items()}
        numbers = sorted(set(numbers_by_id.values()))
        if numbers[-1] - numbers[0] < MAX_PERIODS:
            numbers = list(range(numbers[0], numbers[-1] + 1))
        period_ids = np.full(len(self._ids_by_readings), NO_ID, np.intp)
        period_ids[list(numbers_by_id)] = np.searchsorted(numbers, list(numbers_by_id.values()))
        return Partition(period.name, list(map(period.label, numbers)), period_ids[np.array(self._ids)])


def select_compared_ids(periods: Partition) -> tuple[int, int] | None:
    """Return the last two periods with texts, or None. A small last period is skipped if the two before are not."""
    counts = periods.count_rows()
    ids = np.flatnonzero(counts).tolist()
    if len(ids) > 2 and counts[ids[-1]] < MIN_RELIABLE_COUNT <= min(counts[ids[-3:-1]]):
        ids.pop()
    return (ids[-2], ids[-1]) if len(ids) > 1 else None
