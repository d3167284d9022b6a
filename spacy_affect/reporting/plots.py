"""Plots of words' rating and reaction profiles, a panel for each word."""

from collections.abc import Iterator
from math import ceil
from os import PathLike
from pathlib import Path

import numpy as np
lazy import matplotlib
lazy from matplotlib.axes import Axes
lazy from matplotlib.figure import Figure

from ..errors import AffectError, require_extra
from ..tables import atomic_output
lazy from ..induction.ratings import Profiles, expected_rating, get_rating_levels, logistic_fit

MAX_PANELS = 48
PANELS_PER_ROW = 4
# The metadata to omit from each format, so that the output is deterministic.
FORMATS = {".png": {}, ".svg": {"Date": None}, ".pdf": {"CreationDate": None}}

BLUE, ORANGE, GRAY = "#2166ac", "#b35806", "#777777"


def plot_ratings(profiles: Profiles) -> Figure:
    """Return a Matplotlib figure of Pr at each rating, with the logistic fit on the same scale."""
    levels, expected, fit = get_rating_levels(profiles), expected_rating(profiles), logistic_fit(profiles)
    figure = _create_figure(profiles, "Rating", "Pr(rating | word)")
    for row, (axes, title) in enumerate(_iter_panels(figure, profiles)):
        rates = np.exp(-np.logaddexp(0, -fit.intercept[row] - fit.slope[row] * levels))
        axes.axhline(1 / len(levels), color=GRAY, linewidth=0.8)
        axes.plot(levels, profiles.pr[row], "o-", color=BLUE, label="observed")
        axes.plot(levels, rates / rates.sum(), "--", color=ORANGE, label="logistic fit")
        axes.set_xticks(levels[:: ceil(len(levels) / 11)])
        statistics = f"ER {expected[row]:+.2f}, slope {fit.slope[row]:+.2f}, p {fit.p[row]:.1g}"
        axes.set_title(f"{title}\n{statistics}", fontsize=10, parse_math=False)
    figure.axes[0].set_ylim(bottom=0)
    figure.axes[0].legend(frameon=False, fontsize=8)
    return figure


def plot_reactions(profiles: Profiles) -> Figure:
    """Return a Matplotlib figure of O/E for each reaction. Bars start at 1, which is chance."""
    figure = _create_figure(profiles, "Reaction", "Observed / expected")
    positions, names = range(len(profiles.categories)), [str(name)[:20] for name in profiles.categories]
    for (axes, title), ratios in zip(_iter_panels(figure, profiles), profiles.observed_over_expected, strict=True):
        axes.axhline(1, color=GRAY, linewidth=0.8)
        axes.bar(positions, ratios - 1, bottom=1, color=np.where(ratios > 1, BLUE, ORANGE))
        axes.set_xticks(positions, names, rotation=45, ha="right", parse_math=False)
        axes.set_title(title, fontsize=10, parse_math=False)
    return figure


def validate_plot_path(path: str | PathLike[str]) -> None:
    """Raise an `AffectError` unless the suffix of `path` is one of `FORMATS`."""
    if Path(path).suffix.lower() not in FORMATS:
        raise AffectError(f"Cannot write {path}. Name a file that ends in {' or '.join(FORMATS)}.")


def save_plot(figure: Figure, path: str | PathLike[str]) -> None:
    """Write `figure` atomically to `path`, a PNG, SVG or PDF file."""
    validate_plot_path(path)
    with atomic_output(Path(path)) as temporary_path, matplotlib.rc_context({"svg.hashsalt": "affect"}):
        figure.savefig(temporary_path, dpi=120, metadata=FORMATS[Path(path).suffix.lower()])


def _create_figure(profiles: Profiles, x_label: str, y_label: str) -> Figure:
    word_count = len(profiles.words)
    if not 0 < word_count <= MAX_PANELS:
        raise AffectError(f"A plot takes 1 to {MAX_PANELS} words, not {word_count:,}. Use Profiles.select().")
    row_count, column_count = ceil(word_count / PANELS_PER_ROW), min(word_count, PANELS_PER_ROW)
    require_extra("learn", "matplotlib")
    figure = Figure((3 * column_count + 0.5, 2.6 * row_count + 0.4), layout="constrained")
    for axes in figure.subplots(row_count, column_count, sharey=True, squeeze=False).flat[word_count:]:
        axes.remove()
    figure.supxlabel(x_label, fontsize=10)
    figure.supylabel(y_label, fontsize=10)
    return figure


def _iter_panels(figure: Figure, profiles: Profiles) -> Iterator[tuple[Axes, str]]:
    for axes, (word, pos), counts in zip(figure.axes, profiles.words, profiles.counts, strict=True):
        axes.spines[["top", "right"]].set_visible(False)
        yield axes, f"{word[:30]} ({pos + ', ' if pos else ''}{counts.sum():,.0f} occurrences)"
