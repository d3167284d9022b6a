"""`spacy-affect aspects`: what a table's texts praise and complain about."""

import io
from pathlib import Path
from typing import Annotated

import typer

from ..lang import AUTO_LANGUAGE, DEFAULT_LANGUAGE
from ..tables import read_table, validate_output_path
from ..tables.writing import write_delimited, write_json_lines
from . import options, reporting
from .aspect_terms import AspectsEncodingOption, AspectsOption, get_aspect_paths, load_aspects
lazy from ..reporting.aspects import COLUMNS, AspectRow, AspectScorer, AspectTally
lazy from ..reporting.terminal import format_aspects

SUFFIXES = {".csv": ",", ".tsv": "\t", ".jsonl": "jsonl"}
MAX_PRINTED_ROWS = 30


def run_command(
    source: options.InputArgument,
    text_column: options.TextColumnOption = "text",
    aspects: AspectsOption = None,
    aspects_encoding: AspectsEncodingOption = None,
    output: Annotated[
        Path | None,
        typer.Option(
            "--output", "-o", help=f"A .csv, .tsv or .jsonl file. Without it, print the top {MAX_PRINTED_ROWS}."
        ),
    ] = None,
    examples: Annotated[int, typer.Option(metavar="N", min=0, max=100, help="Examples of each side to keep.")] = 3,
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
    """Count the mentions, praise and complaints of each thing that a table's texts are about."""
    output = options.get_output_path(output)
    kind = reporting.get_output_format(output, SUFFIXES)
    validate_output_path(output, [source, *options.get_lexicon_paths(lexicon), *get_aspect_paths(aspects)])
    table = read_table(
        source, required=[text_column], format=input_format, sheet=sheet, encoding=encoding, skip_rows=skip_rows
    )
    nlp = options.build_pipeline(
        model,
        preset,
        lexicon,
        format,
        scale,
        lexicon_encoding,
        language=language,
        default_language=default_language,
        check_language=check_language,
    )
    listed = load_aspects(aspects, nlp, aspects_encoding)
    scorer, tally = AspectScorer(nlp, aspects=listed), AspectTally(examples)
    with reporting.map_table_texts(table, text_column, scorer, scorer.summarize_texts, n_process) as results:
        for _, _, mentions in results:
            tally.add_text(mentions)
    if tally.foreign_count:
        typer.echo(scorer.format_mismatch_message(tally.foreign_count), err=True)
    rows = tally.list_rows()
    reporting.write_output(_format_rows(rows, kind) if kind else format_aspects(rows, MAX_PRINTED_ROWS) + "\n", output)


def _format_rows(rows: list[AspectRow], kind: str) -> str:
    """In a CSV or TSV, a cell has an example on each line."""
    file = io.StringIO(newline="")
    if kind == "jsonl":
        write_json_lines(file, COLUMNS, [[list(row.values()) for row in rows]])
    else:
        cells = [["\n".join(cell) if isinstance(cell, list) else cell for cell in row.values()] for row in rows]
        write_delimited(file, COLUMNS, [cells], kind, guard_formulas=True)
    return file.getvalue()
