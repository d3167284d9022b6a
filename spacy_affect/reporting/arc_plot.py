"""The plot of an arc: its valence, above a panel for each emotion."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import pairwise
from math import ceil
from statistics import median

lazy from matplotlib.axes import Axes
lazy from matplotlib.figure import Figure
lazy from matplotlib.ticker import MaxNLocator, PercentFormatter

from ..errors import AffectError, require_extra
from ..lexicon.entry import EMOTIONS
from ..scoring.arcs import RATE_WORDS
from ..tables.table import Cell
from ..terminal import escape_control_characters
from .plots import BLUE, GRAY, ORANGE

MAX_SPEAKERS = 6  # with more, the turns share one line
MAX_TICK_LABELS = 24
MAX_LABEL_LENGTH = 24
MAX_MARKERS = 150

type ArcRows = Sequence[Mapping[str, Cell]]


def plot_arc(arc: ArcRows, title: str | None = None) -> Figure:
    """Return a Matplotlib figure of the rows of `compute_arc`. A conversation has a line for each speaker."""
    require_extra("learn", "matplotlib")
    rows = [row for row in arc if row["valence"] is not None]
    if not rows:
        raise AffectError("The arc has no scored segment to plot.")
    figure = Figure((11, 8), layout="constrained")
    # The rate is smoother than the valence, but it is extreme in a segment of a few words.
    valence_name = "valence_rate" if median(row["word_count"] for row in rows) >= RATE_WORDS else "valence"
    layout = [[valence_name] * 3, list(EMOTIONS[:3]), list(EMOTIONS[3:])]
    panels = figure.subplot_mosaic(layout, height_ratios=[2.4, 1, 1])  # type: ignore[arg-type]
    speaker_rows = _group_by_speaker(rows)
    has_overlap = any(second["start"] < first["end"] for first, second in pairwise(rows))
    x_name = "position" if has_overlap else "number"
    for name, axes in panels.items():
        for series in speaker_rows.values() or [rows]:
            marker = "o" if len(rows) <= MAX_MARKERS and not has_overlap else ""
            x, y = [row[x_name] for row in series], [row[name] for row in series]
            axes.plot(x, y, color=None if speaker_rows else GRAY, marker=marker, markersize=3, linewidth=1.2)
        _style_axes(axes, name, has_overlap)
    valence_axes = panels[valence_name]
    if speaker_rows:
        legend = valence_axes.legend(valence_axes.lines, map(_format_label, speaker_rows), frameon=False)
        for label in legend.get_texts():
            label.set_parse_math(False)
    else:
        _fill_by_sign(valence_axes, [row[x_name] for row in rows], [row[valence_name] for row in rows])
        if labelled_rows := [row for row in rows if row["title"]]:
            _label_ticks(valence_axes, labelled_rows[:: ceil(len(labelled_rows) / MAX_TICK_LABELS)])
    valence_axes.axhline(0, color=GRAY, linewidth=0.8)
    max_score = max(row[name] for row in rows for name in EMOTIONS)
    for name in EMOTIONS:
        panels[name].set_ylim(0, max_score * 1.08 or 1)
    figure.supxlabel("Position in the text" if has_overlap else "Turn" if speaker_rows else "Segment", fontsize=10)
    if title:
        figure.suptitle(escape_control_characters(title), parse_math=False)
    return figure


def _group_by_speaker(rows: ArcRows) -> dict[str, ArcRows]:
    """Return the rows of each title if a few titles recur, as speakers do, or else an empty dict."""
    counts = Counter(row["title"] for row in rows if row["title"])
    if len(counts) > MAX_SPEAKERS or counts.total() == len(counts):
        return {}
    return {title: [row for row in rows if row["title"] == title] for title in counts}


def _style_axes(axes: Axes, name: str, is_percentage: bool) -> None:
    axes.spines[["top", "right"]].set_visible(False)
    axes.set_title(name.capitalize().replace("_rate", f" per {RATE_WORDS} words"), loc="left", fontsize=11)
    axes.tick_params(labelsize=8)
    if is_percentage:
        axes.set_xlim(0, 1)
        axes.xaxis.set_major_formatter(PercentFormatter(1))
    else:
        axes.xaxis.set_major_locator(MaxNLocator("auto", integer=True, min_n_ticks=1))


def _fill_by_sign(axes: Axes, x: list[float], y: list[float]) -> None:
    for color, sign in ((BLUE, 1), (ORANGE, -1)):
        mask = [value * sign >= 0 for value in y]
        axes.fill_between(x, y, where=mask, interpolate=True, color=color, alpha=0.35, linewidth=0)


def _label_ticks(axes: Axes, rows: ArcRows) -> None:
    labels = [_format_label(row["title"]) for row in rows]
    axes.set_xticks([row["number"] for row in rows], labels, rotation=35, ha="right", parse_math=False)


def _format_label(title: str) -> str:
    title = escape_control_characters(title)
    return title if len(title) <= MAX_LABEL_LENGTH else title[: MAX_LABEL_LENGTH - 1] + "…"
