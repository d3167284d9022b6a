"""Fits valence weights, rule factors and emotion strengths to labels, with an L2 penalty toward their priors."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
lazy from scipy import optimize, sparse, special

from .match_table import MatchTable

MAX_ITERATIONS = 120
INITIAL_SLOPE = 5.0
FACTOR_PENALTY = 30.0
DILUTION_UNIT = 1e-4  # the scale of the optimizer's variable

type Bounds = tuple[np.ndarray, np.ndarray]
type Objective = Callable[[np.ndarray], tuple[float, np.ndarray]]  # returns the loss and its gradient


@dataclass(frozen=True)
class ValenceTargets:
    """For each text: the probability that it is positive, that it is negative, its weight and its corpus."""

    positive: np.ndarray
    negative: np.ndarray
    row_weights: np.ndarray
    corpus_indices: np.ndarray


@dataclass(frozen=True)
class ValenceParameters:
    weights: np.ndarray
    factor_logs: np.ndarray  # the logarithm of the change in each of the table's `factor_keys`
    dilution: float


def build_targets(valences: np.ndarray, balance: float = 1.0) -> ValenceTargets:
    """Convert one corpus's gold `valences`, NaN where unknown. Each class weighs its share ** -`balance`."""
    is_known = ~np.isnan(valences)
    positive, negative = (((sign * np.nan_to_num(valences) - 0.1) / 0.25).clip(0, 1) for sign in (1, -1))
    classes = np.column_stack([negative, 1 - negative - positive, positive]) * is_known[:, None]
    row_weights = classes @ (classes.sum(axis=0) + 1) ** -balance
    row_weights *= is_known.sum() / max(row_weights.sum(), 1e-9)
    return ValenceTargets(positive, negative, row_weights, np.zeros(len(valences), int))


class ValenceModel:
    """The engine's valence formula over a `table`, with its gradient."""

    def __init__(self, table: MatchTable, parameters: ValenceParameters) -> None:
        self._table, self._weight_count = table, len(parameters.weights)
        texts, count = table.text_indices, len(table.excess_words)
        self._coefficients = table.coefficients * np.exp(table.factor_counts @ parameters.factor_logs)
        self._values = parameters.weights[table.weight_indices] * self._coefficients
        sizes = abs(self._values)
        self._peaks = np.zeros(count)
        np.maximum.at(self._peaks, texts, sizes)
        self._is_peak = sizes == self._peaks[texts]
        self._totals = np.bincount(texts, self._values, count)
        neutral_mass = parameters.dilution * table.excess_words
        self._divisors = np.maximum(self._peaks + np.bincount(texts, sizes, count) + neutral_mass, 1e-12)
        self._sums = 2 * self._peaks * self._totals / self._divisors
        self.valences = np.tanh(self._sums)

    def compute_gradient(self, valence_gradient: np.ndarray) -> ValenceParameters:
        """Return the gradient of a loss by the parameters, given that by `valences`."""
        table, texts = self._table, self._table.text_indices
        scaled = valence_gradient * (1 - self.valences**2) / self._divisors
        by_mass = -scaled * self._sums
        by_size = by_mass[texts] + self._is_peak * (by_mass + 2 * scaled * self._totals)[texts]
        # Where every weight is 0, the formula's limit for one growing value is that value.
        by_total = np.where(self._peaks > 1e-9, 2 * scaled * self._peaks, valence_gradient)
        by_value = by_total[texts] + np.sign(self._values) * by_size
        return ValenceParameters(
            np.bincount(table.weight_indices, by_value * self._coefficients, self._weight_count),
            table.factor_counts.T @ (by_value * self._values),
            float(by_mass @ table.excess_words),
        )


def fit_valences(
    table: MatchTable,
    targets: ValenceTargets,
    prior: ValenceParameters,
    bounds: Bounds,
    l2_penalty: float,
    threshold: float,
    *,
    label_noise: float = 0.0,
    fits_slopes: bool = False,
    factor_bounds: Bounds | None = None,
) -> ValenceParameters:
    """Minimize the cross-entropy of the labels, whose boundaries are at valences of plus and minus `threshold`.

    bounds: the range of each weight.
    label_noise: the assumed share of wrong labels. It keeps a few of them from weakening a strong word.
    fits_slopes: give each corpus its own slope from valence to log-odds, since corpora differ in noise.
    factor_bounds: the range of each factor's logarithm. With it, the factors and the dilution are fitted too.
    """
    corpora, rows = targets.corpus_indices, targets.row_weights
    match_weights = rows[table.text_indices]
    # Dividing each variable by the root of its curvature makes common and rare ones converge alike.
    weight_units = (
        np.bincount(table.weight_indices, match_weights * table.coefficients**2, len(prior.weights)) + l2_penalty
    ) ** -0.5
    factor_units = (table.factor_counts.T @ match_weights / 10 + FACTOR_PENALTY) ** -0.5
    slope_units = (np.bincount(corpora, rows) / 100 + 1) ** -0.5
    units = np.concatenate([weight_units, factor_units, slope_units, [DILUTION_UNIT]])
    start = np.concatenate([prior.weights, prior.factor_logs, INITIAL_SLOPE + 0 * slope_units, [prior.dilution]])
    sections = np.cumsum([len(weight_units), len(factor_units), len(slope_units)])
    penalties = np.repeat(
        [l2_penalty, FACTOR_PENALTY, 0.0], [len(weight_units), len(factor_units), len(slope_units) + 1]
    )
    low, high = start.copy(), start.copy()
    low[: sections[0]], high[: sections[0]] = bounds
    if fits_slopes:
        low[sections[1] : sections[2]], high[sections[1] : sections[2]] = 1.0, 12.0
    if factor_bounds is not None:
        low[sections[0] : sections[1]], high[sections[0] : sections[1]] = factor_bounds
        low[-1], high[-1] = 0.0, 1.0

    def compute_loss(variables: np.ndarray) -> tuple[float, np.ndarray]:
        weights, factor_logs, slopes, (dilution,) = np.split(variables, sections)
        model = ValenceModel(table, ValenceParameters(weights, factor_logs, dilution))
        loss, by_valence, by_slope = 0.0, np.zeros(len(rows)), np.zeros(len(rows))
        for sign, target in (1, targets.positive), (-1, targets.negative):
            margins = sign * model.valences - threshold
            exact = special.expit(slopes[corpora] * margins)
            noisy = label_noise + (1 - 2 * label_noise) * exact
            loss -= rows @ (target * np.log(noisy) + (1 - target) * np.log1p(-noisy))
            errors = rows * (noisy - target) / (noisy * (1 - noisy)) * (1 - 2 * label_noise) * exact * (1 - exact)
            by_valence += errors * sign * slopes[corpora]
            by_slope += errors * margins
        gradient = model.compute_gradient(by_valence)
        by_slopes = np.bincount(corpora, by_slope)
        return loss, np.concatenate([gradient.weights, gradient.factor_logs, by_slopes, [gradient.dilution]])

    weights, factor_logs, _, (dilution,) = np.split(
        _minimize_objective(compute_loss, start, (low, high), units, penalties), sections
    )
    return ValenceParameters(weights, factor_logs, dilution)


def fit_strengths(
    matrix: sparse.csr_array,
    compute_loss: Objective,
    prior: np.ndarray,
    bounds: Bounds,
    l2_penalty: float,
) -> np.ndarray:
    """Fit one emotion's strengths. `compute_loss` takes the texts' scores, which are `matrix` times the strengths."""

    def compute_strength_loss(strengths: np.ndarray) -> tuple[float, np.ndarray]:
        loss, gradient = compute_loss(matrix @ strengths)
        return loss, matrix.T @ gradient

    units = (matrix.power(2).sum(axis=0) + l2_penalty) ** -0.5
    return _minimize_objective(compute_strength_loss, prior, bounds, units, np.full(len(prior), l2_penalty))


def _minimize_objective(
    objective: Objective, prior: np.ndarray, bounds: Bounds, units: np.ndarray, penalties: np.ndarray
) -> np.ndarray:
    """Minimize `objective` plus the `penalties` times half the squared distance from `prior`, by L-BFGS-B."""
    variables = prior.clip(*bounds)
    free = np.flatnonzero(bounds[0] < bounds[1])
    if not len(free):
        return variables

    def compute_penalized_loss(steps: np.ndarray) -> tuple[float, np.ndarray]:
        distances = steps * units[free]
        variables[free] = prior[free] + distances
        loss, gradient = objective(variables)
        return loss + penalties[free] @ distances**2 / 2, (gradient[free] + penalties[free] * distances) * units[free]

    low, high, start = ((values - prior)[free] / units[free] for values in (*bounds, variables))
    options = {"maxiter": MAX_ITERATIONS, "ftol": 1e-8}
    result = optimize.minimize(
        compute_penalized_loss, start, jac=True, method="L-BFGS-B", bounds=optimize.Bounds(low, high), options=options
    )
    variables[free] = prior[free] + result.x * units[free]
    return variables.clip(*bounds)
