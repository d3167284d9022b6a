"""Tables of named weights, and the sums of their features."""

from pathlib import Path
from typing import Final, final

Feature = tuple[str, str, str]  # the first three of `WEIGHT_COLUMNS`

WEIGHTS_DIRECTORY: Final = "opinion_weights"
WEIGHT_COLUMNS: Final = ["feature", "value", "condition", "unparsed", "parsed"]

_COUNT_NAMES: Final = ["0", "1", "2", "3", "4", "5-6", "5-6", "7-9", "7-9", "7-9", *["10-14"] * 5, "15+"]


@final
class WeightTable:
    """The weights of one column of the file `path`, by feature, value and condition. None gives an empty table."""

    def __init__(self, path: Path | None, column: str) -> None:
        self.weights: dict[str, dict[str, dict[str, float]]] = {}
        column_index = WEIGHT_COLUMNS.index(column)
        for line in path.read_text(encoding="utf-8").splitlines()[1:] if path else []:
            cells = line.split("\t")
            if cells[column_index]:
                self.weights.setdefault(cells[0], {}).setdefault(cells[1], {})[cells[2]] = float(cells[column_index])

    def name_weights(self, features: list[Feature]) -> dict[str, float]:
        """Return the weight of each of `features` that has one, under a name such as "distance = 2 (before)"."""
        named: dict[str, float] = {}
        for feature, value, condition in features:
            weight = self.weights.get(feature, {}).get(value, {}).get(condition)
            if weight is not None:
                name = f"{feature} = {value} ({condition})" if condition else f"{feature} = {value}"
                named[name] = named.get(name, 0.0) + weight
        return named


@final
class FeatureSum:
    """Adds up weights. If `trace` is a list, it also gets each feature, for fitting or for an explanation."""

    def __init__(self, table: WeightTable) -> None:
        self.total = 0.0
        self.trace: list[Feature] | None = None
        self._weights = table.weights

    def add(self, feature: str, value: str, condition: str = "") -> None:
        """Add the weight of `feature` with `value` under `condition`. An empty `value` has none."""
        if not value:
            return
        if self.trace is not None:
            self.trace.append((feature, value, condition))
        by_value = self._weights.get(feature)
        if by_value is not None:
            by_condition = by_value.get(value)
            if by_condition is not None:
                weight = by_condition.get(condition)
                if weight is not None:
                    self.total += weight

    def pop_total(self) -> float:
        """Return the total, and reset it."""
        total, self.total = self.total, 0.0
        return total


@final
class WeightTables:
    """The tables in `directory`, for texts with a parse or without one. A missing file gives an empty table."""

    def __init__(self, directory: Path, is_parsed: bool) -> None:
        self.tags = _read_table(directory, "tags", False)
        self.targets = _read_table(directory, "targets", is_parsed)
        self.boundaries = _read_table(directory, "boundaries", is_parsed)
        self.shares = _read_table(directory, "shares", is_parsed)
        self.context = _read_table(directory, "context", is_parsed)


def format_count(count: int) -> str:
    """Return the name of the bucket of a non-negative `count`."""
    return _COUNT_NAMES[min(count, len(_COUNT_NAMES) - 1)]


def format_flag(flag: bool) -> str:
    """Return "yes" or "no"."""
    return "yes" if flag else "no"


def _read_table(directory: Path, name: str, is_parsed: bool) -> WeightTable:
    path = directory / f"{name}.tsv"
    return WeightTable(path if path.exists() else None, "parsed" if is_parsed else "unparsed")
