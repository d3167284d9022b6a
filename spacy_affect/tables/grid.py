"""Header selection for a grid of cells, from delimited text or a worksheet."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from statistics import mode

from ..errors import AffectError
from .table import Cell, ReadOptions, Record, Table, format_cell, normalize_column_name

SAMPLE_SIZE = 200  # rows searched for the header


def get_width(cells: Sequence[Cell]) -> int:
    """Return the number of cells up to the last non-blank one."""
    width = len(cells)
    while width and not format_cell(cells[width - 1]).strip():
        width -= 1
    return width


def drop_empty_records(records: Iterable[Record], options: ReadOptions) -> Iterator[Record]:
    """Drop blank rows and comments."""
    return (record for record in records if get_width(record.cells) and not _is_comment(record.cells, options))


def _is_comment(cells: list[Cell], options: ReadOptions) -> bool:
    return options.comments and format_cell(cells[0]).partition(" ")[0] == "#"


def find_header(sample: list[Record], options: ReadOptions) -> int:
    """Return the index of the header among non-empty records: 0, unless title rows precede the expected names.

    A title is narrower than both the header and the data, so a header is never skipped as one.
    """
    counts = [options.count_expected_names(record.cells) for record in sample]
    widths = [get_width(record.cells) for record in sample]
    # Without a match, a required column is missing: the widest row gives the most useful error.
    ranks = widths if options.required and not any(counts) else counts
    index = ranks.index(max(ranks))
    data_width = mode([len(record.cells) for record in sample[index + 1 :]] or [0])
    has_titles = options.skip_rows is None and max(widths[:index], default=0) < min(widths[index], data_width)
    return index if has_titles else 0


def _count_survey_headers(header: list[str], rows: list[list[Cell]]) -> int:
    """Return the number of additional header rows in a Qualtrics or SurveyMonkey export."""
    texts = [list(map(format_cell, cells)) for cells in rows]
    for count, cells in enumerate(texts, 1):
        if cells[0].startswith('{"ImportId":'):
            return count
    if not texts:
        return 0
    is_qualtrics = (header[0], texts[0][0]) == ("StartDate", "Start Date")
    has_respondent_id = normalize_column_name(header[0]) == "respondentid" and "Response" in texts[0]
    return int(is_qualtrics or (not texts[0][0] and (has_respondent_id or "Open-Ended Response" in texts[0])))


def build_table(records: Iterator[Record], options: ReadOptions) -> Table:
    """Split `records` into a header and data rows of the same width."""
    records = islice(records, options.skip_rows, None)
    first = next(drop_empty_records(records, options), None)
    if first is None:
        return Table(options.source, [])
    buffered = [first, *islice(records, SAMPLE_SIZE)]
    sample = list(drop_empty_records(buffered, options))
    index = find_header(sample, options)
    names = sample[index].cells
    width = max(get_width(record.cells[: len(names)]) for record in sample[index:])
    header = [format_cell(name).strip() for name in names[:width]]
    extra_count = _count_survey_headers(header, [record.cells for record in sample[index + 1 : index + 3]])
    notices = [
        f"{options.source}: skipped {count} {description}."
        for count, description in ((index, "line(s) above the header"), (extra_count, "survey header row(s)"))
        if count
    ]
    data = chain(buffered[buffered.index(sample[index + extra_count]) + 1 :], records)
    return Table(options.source, header, _align_records(data, width, options), notices)


def _align_records(records: Iterable[Record], width: int, options: ReadOptions) -> Iterator[Record]:
    for record in records:
        cells = record.cells
        if len(cells) == width and type(cells[0]) is str and cells[0].strip() and not options.comments:
            yield record  # the common case, without a function call
            continue
        used_width = get_width(cells)
        is_empty = _is_comment(cells, options) if used_width else not width == len(cells) == 1
        if is_empty or (width > 1 and cells == ["```"]):  # the end of a table copied from Markdown
            continue
        if used_width > width:
            raise AffectError(
                f"{record.source}, line {record.line}: {used_width} cells under a header of {width}. Name every "
                "column, and quote a cell that contains the separator. If the header is lower, use --skip-rows."
            )
        record.cells = cells[:width] + [""] * (width - len(cells))
        yield record
