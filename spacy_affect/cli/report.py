"""`spacy-affect report`: any table in, one HTML page out."""

from pathlib import Path
from typing import Annotated

import typer

from ..errors import AffectError
from ..lang import AUTO_LANGUAGE, DEFAULT_LANGUAGE
from ..tables import read_table, validate_output_path
from . import options, reporting
from .aspect_terms import AspectsEncodingOption, AspectsOption, get_aspect_paths, load_aspects
lazy from ..reporting.breakdowns import DateCollector, GroupCollector
lazy from ..reporting.report import build_report
lazy from ..reporting.summaries import DocumentAnalyzer
lazy from ..themes.discovery import ThemeSettings

DEFAULT_OUTPUT = Path("report.html")
SUFFIXES = {".html": "html", ".htm": "html"}


def run_command(
    source: options.InputArgument,
    text_column: options.TextColumnOption = "text",
    group_column: Annotated[
        list[str] | None,
        typer.Option("--group-column", "--group", metavar="NAME", help="A column to break down by. Repeatable."),
    ] = None,
    date_column: Annotated[
        str | None, typer.Option("--date-column", "--date", metavar="NAME", help="A column of dates, for a timeline.")
    ] = None,
    date_order: Annotated[
        str | None, typer.Option(metavar="ORDER", help="dmy, mdy or ymd, where the dates themselves do not tell.")
    ] = None,
    period: Annotated[
        str | None,
        typer.Option(metavar="UNIT", help="day, week, month, quarter or year. Without it, the dates decide."),
    ] = None,
    themes: reporting.ThemesOption = None,
    themes_encoding: reporting.ThemesEncodingOption = None,
    max_themes: reporting.MaxThemesOption = 20,
    aspects: AspectsOption = None,
    aspects_encoding: AspectsEncodingOption = None,
    title: Annotated[
        str | None, typer.Option(metavar="TEXT", help="The heading. Without it, the input's name.")
    ] = None,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help=f"An .html file, or - to print. Without it, {DEFAULT_OUTPUT}.")
    ] = None,
    language: options.LanguageOption = AUTO_LANGUAGE,
    default_language: options.DefaultLanguageOption = DEFAULT_LANGUAGE,
    check_language: options.CheckLanguageOption = True,
    model: options.ModelOption = None,
    preset: options.PresetOption = "default",
    lexicon: options.LexiconOption = None,
    format: options.FormatOption = "table",
    scale: options.ScaleOption = None,
    lexicon_encoding: options.LexiconEncodingOption = None,
    n_process: options.ProcessesOption = 1,
    input_format: options.InputFormatOption = None,
    sheet: options.SheetOption = None,
    encoding: options.EncodingOption = None,
    skip_rows: options.SkipRowsOption = None,
) -> None:
    """Write one self-contained web page on a table's sentiment, its themes, and how they differ by date and group."""
    if output is None and DEFAULT_OUTPUT.exists():
        raise AffectError(f"{DEFAULT_OUTPUT} exists. To replace it, give --output {DEFAULT_OUTPUT}.")
    if (date_order or period) and date_column is None:
        raise AffectError("--date-order and --period describe a column of dates. Name it with --date-column.")
    output = options.get_output_path(output or DEFAULT_OUTPUT)
    reporting.get_output_format(output, SUFFIXES)
    inputs = [source, *options.get_lexicon_paths(lexicon), *get_aspect_paths(aspects), *get_aspect_paths(themes)]
    validate_output_path(output, inputs)
    required = [text_column, *(group_column or ()), *([] if date_column is None else [date_column])]
    table = read_table(
        source, required=required, format=input_format, sheet=sheet, encoding=encoding, skip_rows=skip_rows
    )
    groups = [GroupCollector(table.get_column(name)) for name in group_column or ()]
    dates = None
    if date_column is not None:
        dates = DateCollector(
            table.get_column(date_column), date_order and date_order.lower(), period and period.lower()
        )
    nlp = options.build_pipeline(
        *(model, preset, lexicon, format, scale, lexicon_encoding),
        language=language,
        default_language=default_language,
        check_language=check_language,
    )
    analyzer = DocumentAnalyzer(
        nlp,
        custom_themes=reporting.load_custom_themes(themes, themes_encoding),
        aspects=load_aspects(aspects, nlp, aspects_encoding),
        finds_themes=bool(max_themes or themes),
        finds_aspects=bool(aspects or model),
    )
    title = title or Path(table.source).name or "Report"
    with reporting.map_table_texts(table, text_column, analyzer, analyzer.summarize_texts, n_process) as results:
        page = build_report(results, analyzer, title, groups, dates, ThemeSettings(max_themes))
    reporting.write_output(page + "\n", output)
    if output:
        typer.echo(f"Wrote {output}", err=True)
