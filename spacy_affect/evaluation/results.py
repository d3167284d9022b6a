"""Evaluation results, as JSON records and as tables."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from ..metrics import BootstrapScores, compute_interval
from ..terminal import format_table

_DECIMAL_MEASURE_SUFFIXES = (" r", "calibration error")


class Result(NamedTuple):
    """One measure of one system on one benchmark."""

    benchmark: str
    measure: str
    system: str
    values: np.ndarray  # the value on all texts, then on each bootstrap resample

    @property
    def value(self) -> float:
        """The value on all texts."""
        return float(self.values[0])

    def to_dict(self) -> dict[str, str | float | None]:
        """Return a JSON record. `low` and `high` bound the 95% interval, and are None without resamples."""
        low, high = compute_interval(self.values) or (None, None)
        return {
            "benchmark": self.benchmark,
            "measure": self.measure,
            "system": self.system,
            "value": self.value,
            "low": low,
            "high": high,
        }

    def __str__(self) -> str:
        """Format the value and its 95% interval: three decimals for r and calibration error, otherwise percent."""

        def format_value(value: float) -> str:
            return f"{value:.3f}" if self.measure.endswith(_DECIMAL_MEASURE_SUFFIXES) else f"{100 * value:z.1f}"

        bounds = compute_interval(self.values)
        return format_value(self.value) + (f" ({' to '.join(map(format_value, bounds))})" if bounds else "")


def build_results(benchmark: str, system: str, scores: BootstrapScores) -> list[Result]:
    """Return a Result for each measure in `scores`."""
    return [Result(benchmark, measure, system, values) for measure, values in scores.items()]


def format_results(results: Iterable[Result]) -> str:
    """Return a table for each benchmark, with a row for each measure and a column for each system."""
    cells_by_benchmark: dict[str, dict[tuple[str, str], str]] = {}
    for result in results:
        cells_by_benchmark.setdefault(result.benchmark, {})[result.measure, result.system] = str(result)
    tables = []
    for benchmark, cells in cells_by_benchmark.items():
        measures, systems = (list(dict.fromkeys(names)) for names in zip(*cells, strict=True))
        rows = ([measure, *(cells.get((measure, system)) for system in systems)] for measure in measures)
        tables.append(format_table([benchmark, *systems], rows))
    return "\n\n".join(tables)
