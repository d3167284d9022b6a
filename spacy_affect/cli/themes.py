"""`spacy-affect themes`: the problems and praise that recur in a table's texts."""

import io
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated

import typer

from ..errors import AffectError
from ..lang import AUTO_LANGUAGE, DEFAULT_LANGUAGE
from ..tables import read_table, validate_output_path
from ..tables.table import Cell
from ..tables.writing import write_delimited, write_json_lines
from ..terminal import format_table
from . import options, reporting
from .aspect_terms import get_aspect_paths
lazy from ..themes.discovery import MentionScorer, Theme, ThemeSettings, build_themes
lazy from ..themes.index import open_mention_index

SUFFIXES = {".csv": ",", ".tsv": "\t", ".jsonl": "jsonl"}
THEME_COLUMNS = ("theme", "label", "texts", "terms", "examples")
ROW_COLUMNS = ("theme", "label", "row", "text")
MAX_PRINTED_TERMS = 4


def run_command(
    source: options.InputArgument,
    text_column: options.TextColumnOption = "text",
    themes: reporting.ThemesOption = None,
    themes_encoding: reporting.ThemesEncodingOption = None,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="A .csv, .tsv or .jsonl file. Without it, print a summary.")
    ] = None,
    by: Annotated[
        str, typer.Option(metavar="UNIT", help="In the output file, a row for each theme, or each text of each theme.")
    ] = "theme",
    max_themes: reporting.MaxThemesOption = 20,
    min_count: Annotated[int, typer.Option(metavar="N", min=1, help="The minimum number of texts in a theme.")] = 2,
    examples: Annotated[int, typer.Option(metavar="N", min=0, max=100, help="Examples of each theme to keep.")] = 3,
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
    """Name the problems and praise that recur in a table's texts, and list the rows behind each."""
    output = options.get_output_path(output)
    output_format = reporting.get_output_format(output, SUFFIXES)
    if by not in ("theme", "text"):
        raise AffectError(f"--by must be theme or text, not {by!r}.")
    if by == "text" and output is None:
        raise AffectError("--by text describes an output file. Name it with --output.")
    validate_output_path(output, [source, *options.get_lexicon_paths(lexicon), *get_aspect_paths(themes)])
    custom_themes = reporting.load_custom_themes(themes, themes_encoding)
    table = read_table(
        source, required=[text_column], format=input_format, sheet=sheet, encoding=encoding, skip_rows=skip_rows
    )
    nlp = options.build_pipeline(
        *(model, preset, lexicon, format, scale, lexicon_encoding),
        language=language,
        default_language=default_language,
        check_language=check_language,
    )
    scorer, mismatch_count = MentionScorer(nlp, custom_themes=custom_themes), 0
    with open_mention_index() as index:
        with reporting.map_table_texts(table, text_column, scorer, scorer.analyze_mentions, n_process) as results:
            for _, text, mentions in results:
                mismatch_count += mentions is None
                index.add_row(text, mentions or ())
        if mismatch_count:
            typer.echo(scorer.format_mismatch_message(mismatch_count), err=True)
        discovered = build_themes(index, ThemeSettings(max_themes, min_count, examples))
        if output_format is None:
            content = _format_summary(discovered)
        elif by == "text":
            rows = [[t["theme"], t["label"], row, index.read_text(row)] for t in discovered for row in t["rows"]]
            content = _format_rows(ROW_COLUMNS, rows, output_format)
        else:
            columns = (*THEME_COLUMNS, "rows") if output_format == "jsonl" else THEME_COLUMNS
            content = _format_rows(columns, list(_generate_theme_rows(discovered, output_format)), output_format)
    reporting.write_output(content, output)


def _format_summary(themes: list[Theme]) -> str:
    rows = [
        [theme["theme"], theme["label"], f"{len(theme['rows']):,}", ", ".join(theme["terms"][:MAX_PRINTED_TERMS])]
        for theme in themes
    ]
    return (format_table(THEME_COLUMNS[:4], rows) if rows else "No theme was found.") + "\n"


def _generate_theme_rows(themes: list[Theme], output_format: str) -> Iterator[list[Cell]]:
    """In a CSV or TSV, a cell has a term or an example on each line."""
    for theme in themes:
        cells: list[Cell] = [theme["theme"], theme["label"], len(theme["rows"])]
        if output_format == "jsonl":
            yield [*cells, theme["terms"], theme["examples"], theme["rows"]]
        else:
            yield [*cells, "\n".join(theme["terms"]), "\n".join(theme["examples"])]


def _format_rows(columns: Sequence[str], rows: list[list[Cell]], output_format: str) -> str:
    file = io.StringIO(newline="")
    if output_format == "jsonl":
        write_json_lines(file, columns, [rows])
    else:
        write_delimited(file, columns, [rows], output_format, guard_formulas=True)
    return file.getvalue()
