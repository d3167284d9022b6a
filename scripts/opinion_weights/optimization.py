"""Sparse feature matrices, and L-BFGS with a penalty that keeps the tables small."""

from array import array
from collections.abc import Callable
from pathlib import Path

import numpy
from scipy.optimize import minimize
from scipy.sparse import csr_array

from spacy_affect.opinions.core.weights import WEIGHT_COLUMNS, Feature, FeatureSum

type Vector = numpy.typing.NDArray[numpy.float64]
type Objective = Callable[[Vector], tuple[float, Vector]]
type Weights = dict[Feature, float]

MIN_WEIGHT = 0.03
MAX_ITERATIONS = 200
SMOOTHING = 1e-4  # makes the absolute value differentiable at 0


class FeatureMatrix:
    """Collects a row for each call of a scoring method, with the features that the method adds."""

    def __init__(self) -> None:
        self.columns: dict[Feature, int] = {}
        self._column_indices = array("i")
        self._row_starts = array("i", [0])

    def __len__(self) -> int:
        return len(self._row_starts) - 1

    def record_row[*Arguments](
        self, features: FeatureSum, score: Callable[[*Arguments], float], *arguments: *Arguments
    ) -> None:
        """Add a row with the features that `score(*arguments)` adds to `features`."""
        trace: list[Feature] = []
        features.trace = trace
        score(*arguments)
        features.trace = None
        self.add_row(trace)

    def add_row(self, features: list[Feature]) -> None:
        """Add a row with `features`."""
        columns = self.columns
        self._column_indices.extend([columns.setdefault(feature, len(columns)) for feature in features])
        self._row_starts.append(len(self._column_indices))

    def build(self, min_count: int) -> tuple[csr_array, list[Feature]]:
        """Return the matrix of the features that occur at least `min_count` times, and those features."""
        indices = numpy.array(self._column_indices)
        shape = len(self), len(self.columns)
        matrix = csr_array((numpy.ones(len(indices)), indices, numpy.array(self._row_starts)), shape=shape)
        kept = numpy.flatnonzero(numpy.bincount(indices, minlength=shape[1]) >= min_count)
        features = list(self.columns)
        return matrix[:, kept], [features[index] for index in kept]


def minimize_objective(
    objective: Objective, size: int, l1_penalty: float | Vector, l2_penalty: float | Vector
) -> Vector:
    """Return the `size` weights that minimize `objective`, a loss with its gradient, plus an elastic-net penalty."""

    def compute_penalized(weights: Vector) -> tuple[float, Vector]:
        loss, gradient = objective(weights)
        magnitudes = numpy.sqrt(weights**2 + SMOOTHING)
        penalty = numpy.sum(l1_penalty * magnitudes + l2_penalty * weights**2 / 2)
        return loss + penalty, gradient + l1_penalty * weights / magnitudes + l2_penalty * weights

    options = {"maxiter": MAX_ITERATIONS}
    return minimize(compute_penalized, numpy.zeros(size), jac=True, method="L-BFGS-B", options=options).x


def select_weights(features: list[Feature], values: Vector) -> Weights:
    """Return the rounded weights whose magnitude is at least `MIN_WEIGHT`."""
    pairs = zip(features, values.tolist(), strict=True)
    return {feature: round(value, 2) for feature, value in pairs if abs(value) >= MIN_WEIGHT}


def write_table(path: Path, unparsed: Weights, parsed: Weights) -> None:
    """Write a table of weights, sorted by feature."""
    rows = [
        [*feature, *(f"{column[feature]:.2f}" if feature in column else "" for column in (unparsed, parsed))]
        for feature in sorted(unparsed | parsed)
    ]
    path.parent.mkdir(exist_ok=True)
    path.write_text("".join("\t".join(row) + "\n" for row in [WEIGHT_COLUMNS, *rows]), encoding="utf-8")
