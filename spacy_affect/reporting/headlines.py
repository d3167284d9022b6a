"""The sentences that open a report. Each claim of a difference rests on a significant comparison."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ..themes.discovery import Theme
from .comparisons import Comparison, GroupOutlier, MixEffect, PeriodChange, rank_significant
from .dataset import Totals
from .markup import format_percent

MAX_NAMED_THEMES = 3
MAX_NAME_LENGTH = 60
MAX_WITHIN_RATIO = 0.5  # of the overall change, up to which the mix of groups explains it
MIN_DUPLICATE_RATIO = 0.05


@dataclass(frozen=True)
class Headline:
    """A `topic` of one or two words, and its sentences."""

    topic: str
    text: str


def describe_state(totals: Totals) -> Headline:
    """Return the proportions of negative and positive texts."""
    negative, positive = (format_percent(totals.get_share(label)) for label in ("negative", "positive"))
    if totals.text_count == 1:
        return Headline("Overall", f"The one text is {max(totals.label_counts, key=totals.get_share)}.")
    caveat = " That is too few texts to generalise from." if totals.is_small else ""
    return Headline(
        "Overall", f"Of {totals.text_count:,} texts, {negative} are negative and {positive} positive.{caveat}"
    )


def describe_themes(complaints: Sequence[Theme], praise: Sequence[Theme], text_count: int) -> Iterator[Headline]:
    """Yield the largest of `complaints` and of `praise`, if there are any."""
    sentences = []
    for noun, themes in (("complaint", complaints[:MAX_NAMED_THEMES]), ("praise", praise[:1])):
        names = [
            f"{_quote_name(theme['theme'])} ({format_percent(len(theme['rows']) / text_count)})" for theme in themes
        ]
        if names:
            sentences.append(f"The most common {noun}{'s are' if len(names) > 1 else ' is'} {_join_items(names)}.")
    if sentences:
        yield Headline("Themes", " ".join(sentences).replace("%)", "% of texts)", 1))


def describe_change(change: PeriodChange) -> Iterator[Headline]:
    """Yield whether the proportion of negative texts changed, and then why."""
    negative = change.negative
    before, after = (
        f"{format_percent(proportion.value)} of {proportion.total:,} {_name_period(change.unit, name)}"
        for proportion, name in ((negative.before, change.before_name), (negative.after, change.after_name))
    )
    if negative.is_significant:
        low, high = sorted(abs(100 * bound) for bound in (negative.difference.low, negative.difference.high))
        verb = "rose" if negative.difference.value > 0 else "fell"
        text = f"Negative texts {verb} from {before} to {after}: a change of {low:.1f} to {high:.1f} points."
    else:
        reason = (
            "A difference of that size could be chance" if negative.is_testable else "There are too few texts to tell"
        )
        text = f"No clear change: negative texts were {before} and {after}. {reason}."
    if change.skipped_name:
        text += f" There are too few texts {_name_period(change.unit, change.skipped_name)} to compare."
    yield Headline("Change", text)
    if cause := _describe_cause(change):
        yield Headline("Behind it", cause)


def _describe_cause(change: PeriodChange) -> str:
    difference = change.negative.difference.value
    if not change.negative.is_significant:
        sentences = [_describe_hidden_change(effect) for effect in change.mix_effects if effect.within.is_significant]
        if themes := rank_significant(change.themes, 1):
            sentences.append(f"Complaints did grow about {_list_changes(themes)}.")
        return " ".join(sentences) if change.negative.is_testable else ""
    effect = min(change.mix_effects, key=lambda effect: effect.within.value / difference, default=None)
    if effect and effect.within.value / difference <= MAX_WITHIN_RATIO and effect.group_share.is_significant:
        return _describe_mix(effect, difference)
    if themes := rank_significant(change.themes, difference):
        return f"It was driven by {'more' if difference > 0 else 'fewer'} complaints about {_list_changes(themes)}."
    return "No single theme accounts for it." if change.themes else ""


def _describe_mix(effect: MixEffect, difference: float) -> str:
    share, column, within = effect.group_share, _quote_name(effect.column), effect.within
    is_partial = within.is_significant and within.value * difference > 0
    shift = (
        f"The mix of {column} groups explains {'most of it' if is_partial else 'it'}: "
        f"{_quote_name(share.name)} went from "
        f"{format_percent(share.before.value)} to {format_percent(share.after.value)} of the texts."
    )
    if within.is_significant:
        return f"{shift} {_describe_hidden_change(effect)}"
    return f"{shift} Within the groups there is no clear change."


def _describe_hidden_change(effect: MixEffect) -> str:
    verb, points = "rose" if effect.within.value > 0 else "fell", abs(100 * effect.within.value)
    return f"Within {_quote_name(effect.column)} groups, negative texts {verb} by {points:.1f} points on average."


def describe_outlier(column: str, outlier: GroupOutlier | None) -> Headline:
    """Return which group of `column` stands out, if any."""
    if outlier is None:
        return Headline("Groups", f"No {_quote_name(column)} group differs clearly from the others.")
    negative, theme = outlier.negative, outlier.theme
    text = (
        f"By {_quote_name(column)}, {_quote_name(negative.name)} stands out: "
        f"{format_percent(negative.after.value)} of its "
        f"{negative.after.total:,} texts are negative, against {format_percent(negative.before.value)} elsewhere."
    )
    if theme:
        text += (
            f" The largest gap is in {_quote_name(theme.name)} "
            f"({format_percent(theme.after.value)} against {format_percent(theme.before.value)})."
        )
    return Headline("Groups", text)


def describe_duplicates(duplicate_count: int, text_count: int) -> Iterator[Headline]:
    """Yield a warning if at least `MIN_DUPLICATE_RATIO` of the texts are duplicates."""
    if (ratio := duplicate_count / text_count) >= MIN_DUPLICATE_RATIO:
        yield Headline(
            "Duplicates",
            f"{format_percent(ratio)} of the texts repeat an earlier one. All are counted, so if they are copies "
            "and not separate opinions, these figures are less certain than they look.",
        )


def _name_period(unit: str, name: str) -> str:
    return {"day": "on ", "week": "in the week of "}.get(unit, "in ") + name


def _list_changes(themes: Sequence[Comparison]) -> str:
    return _join_items(
        [
            f"{_quote_name(theme.name)} "
            f"(from {format_percent(theme.before.value)} to {format_percent(theme.after.value)})"
            for theme in themes[:MAX_NAMED_THEMES]
        ]
    )


def _quote_name(name: str) -> str:
    return f"“{name[:MAX_NAME_LENGTH]}{'…' * (len(name) > MAX_NAME_LENGTH)}”"


def _join_items(items: Sequence[str]) -> str:
    return f"{', '.join(items[:-1])} and {items[-1]}" if len(items) > 1 else items[0]
