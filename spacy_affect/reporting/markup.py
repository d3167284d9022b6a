"""Renders the HTML templates, in which every value is escaped."""

from functools import cache
from math import ceil

from jinja2 import Environment, PackageLoader, StrictUndefined

from ..terminal import escape_control_characters
from .explanation_layout import compute_grid_cells, split_segments
from .terminal import format_emotions, format_signed


def format_tint_style(valence: float) -> str:
    """Return a style that tints an element blue or orange, with an opacity that grows with `valence`."""
    if not round(valence, 2):
        return ""
    color = "positive" if valence > 0 else "negative"
    return f"background:rgb(var(--{color})/{0.1 + 0.42 * min(abs(valence), 1):.2f})"


def round_axis_limit(number: float, min_step: int = 2) -> int:
    """Return a round, even number that is at least `number`."""
    step = max(10 ** (len(str(ceil(number))) - 1) // 5, min_step)
    return max(ceil(number / step), 1) * step


def format_compact(count: int) -> str:
    """Return `count` for an axis label: 1500 is "1.5k"."""
    return f"{count / 1e6:g}M" if count >= 1e6 else f"{count / 1e3:g}k" if count >= 1e3 else str(count)


def format_percent(ratio: float) -> str:
    """Return `ratio` as a whole percentage. Only exactly 0 and 1 give "0%" and "100%"."""
    return "<1%" if 0 < ratio <= 0.005 else ">99%" if 0.995 <= ratio < 1 else f"{ratio:.0%}"


def _finalize_value(value: object) -> object:
    """Escape the control characters and bidirectional overrides in a string. A macro's Markup is left unchanged."""
    return escape_control_characters(value) if type(value) is str else value


@cache
def _get_environment() -> Environment:
    environment = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        undefined=StrictUndefined,
        finalize=_finalize_value,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals.update(split_segments=split_segments, compute_grid_cells=compute_grid_cells)
    environment.filters.update(
        format_tint_style=format_tint_style,
        round_axis_limit=round_axis_limit,
        format_compact=format_compact,
        format_signed=lambda number, digits=2: format_signed(number, digits).replace("-", "\N{MINUS SIGN}"),
        format_emotions=format_emotions,
        format_count="{:,}".format,
        format_percent=format_percent,
    )
    return environment


def render_template(template: str, **values: object) -> str:
    """Return the named `template` filled with `values`."""
    return _get_environment().get_template(template).render(values)
