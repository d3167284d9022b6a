"""One self-contained HTML page about a table of texts."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np

from ..errors import AffectError
from ..lexicon.entry import EMOTIONS
from ..tables import Row
from ..themes.discovery import Theme, ThemeSettings, build_themes
from ..themes.index import open_mention_index
from .aspects import AspectRow
from .breakdowns import NO_ID, DateCollector, GroupCollector, Partition, list_group_totals
from .comparisons import Comparison, PeriodChange, build_theme_mask, compare_periods, find_group_outlier
from .dataset import MIN_RELIABLE_COUNT, Dataset, Duplicate, RowMask, TermTotal, Totals
from .excerpts import MAX_EXCERPT_LENGTH, Excerpt, build_excerpt
from .explanation import Explanation
from .headlines import Headline, describe_change, describe_duplicates, describe_outlier, describe_state, describe_themes
from .intervals import Proportion
from .markup import render_template
from .summaries import DocumentAnalyzer, DocumentSummary, SkipReason
from .terminal import format_signed

POLAR_LABELS = ("negative", "positive")
MAX_ASPECTS = 8
MAX_TERMS = 10
MIN_TERM_TOTAL = 0.005  # a smaller sum would be shown as zero
MAX_EXTREMES = 5
MAX_DUPLICATES = 5
MAX_TREND_PERIODS = 12
MAX_CROSSED_GROUPS = 12
BINS_PER_SIDE = 10  # of the histogram, beside the bin that is centred on 0


@dataclass(frozen=True)
class ThemeSection:
    """A theme with its proportion of the texts in each recent period, and its `change` if that is significant."""

    theme: Theme
    trend: dict[str, Proportion]
    change: Comparison | None


@dataclass(frozen=True)
class CrossTable:
    """The negative texts of each of the largest groups in each recent period."""

    column: str
    unit: str
    period_names: list[str]
    rows: dict[str, list[Proportion]]


@dataclass(frozen=True)
class ExtremeText:
    """One of the most negative or positive texts. `derivations` come from `Explanation.to_dict`."""

    excerpt: Excerpt
    location: str
    copy_count: int
    derivations: Sequence[object]


def build_report(
    results: Iterable[tuple[Row, str, DocumentSummary | SkipReason]],
    analyzer: DocumentAnalyzer,
    title: str,
    groups: Sequence[GroupCollector],
    dates: DateCollector | None,
    theme_settings: ThemeSettings,
) -> str:
    """Return the page for `results`, which yields each row with its text and the summary from `analyzer`."""
    collectors: list[GroupCollector | DateCollector] = [*groups, *([dates] if dates else [])]
    with open_mention_index() as index:
        dataset = Dataset(index)
        for row, text, summary in results:
            if isinstance(summary, SkipReason):
                dataset.skipped_counts[summary] += 1
                continue
            dataset.add_row(row, text, summary)
            for collector in collectors:
                collector.add_row(row)
        if not index.row_count:
            causes = (f" Rows that are {reason.value}: {count:,}." for reason, count in dataset.skipped_counts.items())
            raise AffectError(f"There is no text to report on.{''.join(causes)}")
        partitions = [group.build_partition() for group in groups]
        page = ReportPage(dataset, analyzer, build_themes(index, theme_settings), partitions, dates)
        return render_template("report.html", title=title, page=page, dataset=dataset, totals=page.totals)


class ReportPage:
    """Computes each section's values for the template."""

    min_reliable_count = MIN_RELIABLE_COUNT

    def __init__(
        self,
        dataset: Dataset,
        analyzer: DocumentAnalyzer,
        themes: list[Theme],
        groups: list[Partition],
        dates: DateCollector | None,
    ) -> None:
        self._dataset = dataset
        self._themes = {label: [theme for theme in themes if theme["label"] == label] for label in POLAR_LABELS}
        self.analyzer = analyzer
        self.totals = dataset.compute_totals()
        self.groups = groups
        self._outliers = {
            group.title: find_group_outlier(dataset.is_negative, group, self._themes["negative"]) for group in groups
        }
        self.date_column = dates.column.name if dates else None
        self.timeline = dates.build_timeline() if dates else None
        self.periods = dates.build_compared_periods() if dates else None
        self.change: PeriodChange | None = None
        if self.periods:
            self.change = compare_periods(dataset.is_negative, self.periods, groups, self._themes["negative"])

    def generate_headlines(self) -> Iterator[Headline]:
        """Yield the opening sentences."""
        complaints, text_count = self._themes["negative"], self.totals.text_count
        yield describe_state(self.totals)
        yield from describe_themes(complaints, self._themes["positive"], text_count)
        if self.change:
            yield from describe_change(self.change)
        for groups in self.groups:
            if len(groups.names) > 1:
                yield describe_outlier(groups.title, self._outliers[groups.title])
        yield from describe_duplicates(self._dataset.duplicate_count, text_count)

    def generate_theme_sections(self, label: str) -> Iterator[ThemeSection]:
        """Yield the themes with `label`. Only complaints are tested for a change."""
        changes = {item.name: item for item in self.change.themes} if self.change and label == "negative" else {}
        for theme in self._themes[label]:
            trend: dict[str, Proportion] = {}
            if self.periods and self.change:
                mask = build_theme_mask(theme, self.totals.text_count)
                trend = _compute_recent_proportions(self.periods, mask, None)
            change = changes.get(theme["theme"])
            yield ThemeSection(theme, trend, change if change and change.is_significant else None)

    def generate_cross_tables(self) -> Iterator[CrossTable]:
        """Yield a table for each group column, if there are several periods."""
        if not (self.periods and self.change):
            return
        for groups in self.groups:
            rows = {
                groups.names[group_id]: list(
                    _compute_recent_proportions(
                        self.periods, self._dataset.is_negative, groups.get_mask(group_id)
                    ).values()
                )
                for group_id in groups.list_largest_ids(MAX_CROSSED_GROUPS)
            }
            yield CrossTable(groups.title, self.periods.title, self.periods.names[-MAX_TREND_PERIODS:], rows)

    def list_period_totals(self, timeline: Partition) -> list[Totals]:
        """Return the totals of each period of `timeline`."""
        return [timeline.compute_totals(self._dataset, period_id) for period_id in range(len(timeline.names))]

    def count_undated(self, timeline: Partition) -> int:
        """Return the number of texts that are in no period of `timeline`."""
        return int(timeline.get_mask(NO_ID).sum())

    def list_group_totals(self, groups: Partition) -> list[Totals]:
        """Return the rows of the table for `groups`."""
        outlier = self._outliers[groups.title]
        return list_group_totals(self._dataset, groups, outlier.group_id if outlier else None)

    def list_histogram_bins(self) -> list[Totals]:
        """Return the totals of each range of valence."""
        bins = np.rint(self._dataset.valences * BINS_PER_SIDE)
        return [
            self._dataset.compute_totals(format_signed(number / BINS_PER_SIDE, 1), bins == number)
            for number in range(-BINS_PER_SIDE, BINS_PER_SIDE + 1)
        ]

    def list_emotions(self) -> list[str]:
        """Return the emotions, the most frequent first."""
        return sorted(EMOTIONS, key=lambda emotion: -self.totals.emotion_counts[emotion])

    def list_aspects(self, column: Literal["praise", "complaints"]) -> list[AspectRow]:
        """Return the rows of the aspect table with the highest counts in `column`."""
        rows = (row for row in self._dataset.aspects.list_rows() if row[column])
        return sorted(rows, key=lambda row: -row[column])[:MAX_ASPECTS]

    def list_terms(self, label: str) -> list[TermTotal]:
        """Return the terms with the largest sums of the sign of `label`."""
        return [term for term in self._dataset.list_terms(label)[:MAX_TERMS] if abs(term.total) >= MIN_TERM_TOTAL]

    def list_duplicates(self) -> list[Duplicate]:
        """Return the most repeated texts."""
        return self._dataset.list_duplicates(MAX_DUPLICATES)

    def generate_extremes(self, label: str) -> Iterator[ExtremeText]:
        """Yield the texts with `label` and the largest absolute valence. With a parser, short ones have derivations."""
        dataset, analyzer = self._dataset, self.analyzer
        rows = dataset.find_extreme_rows(label, MAX_EXTREMES)
        texts = analyzer.prepare_texts([dataset.index.read_text(row) for row in rows])
        for row, text, result in zip(rows, texts, filter(None, analyzer.analyze_texts(texts)), strict=True):
            is_parsed = analyzer.text_engine is None and len(text) <= MAX_EXCERPT_LENGTH
            derivations = Explanation(analyzer.nlp(text)[:]).to_dict()["derivations"] if is_parsed else []
            excerpt = build_excerpt(text, result.scores)
            yield ExtremeText(excerpt, dataset.format_location(row), dataset.get_copy_count(row), derivations)


def _compute_recent_proportions(periods: Partition, mask: RowMask, rows: RowMask | None) -> dict[str, Proportion]:
    """Return, for the last `MAX_TREND_PERIODS` periods, how many of `rows` (or of all rows) are in `mask`."""
    counts, totals = periods.count_rows(mask if rows is None else mask & rows), periods.count_rows(rows)
    proportions = map(Proportion, counts.tolist(), totals.tolist(), strict=True)
    return dict(list(zip(periods.names, proportions, strict=True))[-MAX_TREND_PERIODS:])
