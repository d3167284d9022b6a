"""`spacy-affect arc`: valence and emotion rates along a book or a conversation."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from ..errors import AffectError, require_extra
from ..files import STANDARD_INPUT, get_table_suffix
from ..lang import AUTO_LANGUAGE
from ..tables import open_text, read_table, validate_output_path
from . import options, reporting
lazy from ..reporting import plots
lazy from ..reporting.arc_plot import plot_arc
lazy from ..reporting.terminal import format_arc
lazy from ..scoring.arcs import ARC_TYPES, compute_arc
lazy from ..scoring.output import Output

TEXT_SUFFIXES = ("", ".txt", ".text", ".md")


def run_command(
    source: Annotated[
        str, typer.Argument(metavar="INPUT", help="A text file, a table with a turn in each row, or - for piped text.")
    ],
    by: Annotated[
        str | None,
        typer.Option(metavar="UNIT", help="window, chapter or turn. Default: window for a text, turn for a table."),
    ] = None,
    window: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="Words in a window. Default: a twentieth of the text.")
    ] = None,
    step: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="Words between windows' starts. Default: a fifth of one.")
    ] = None,
    heading: Annotated[
        str | None, typer.Option(metavar="REGEX", help="Matches the start of each chapter's heading.")
    ] = None,
    text_column: Annotated[
        str | None, typer.Option(metavar="NAME", help="A table's column of turns. Default: text.")
    ] = None,
    speaker_column: Annotated[str | None, typer.Option(metavar="NAME", help="A table's column of speakers.")] = None,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="A .csv, .tsv, .jsonl or .parquet file. Without it, print.")
    ] = None,
    plot: Annotated[Path | None, typer.Option(help="Also write a plot to this .png, .svg or .pdf file.")] = None,
    language: options.LanguageOption = AUTO_LANGUAGE,
    check_language: options.CheckLanguageOption = True,
    model: options.ModelOption = None,
    preset: options.PresetOption = "default",
    lexicon: options.LexiconOption = None,
    format: options.FormatOption = "table",
    scale: options.ScaleOption = None,
    lexicon_encoding: options.LexiconEncodingOption = None,
    sheet: options.SheetOption = None,
    encoding: options.EncodingOption = None,
    skip_rows: options.SkipRowsOption = None,
) -> None:
    """Compute valence and emotion rates along a book or a conversation, by window, chapter or turn."""
    destination = Output(options.get_output_path(output))
    if destination.format == "docbin":
        raise AffectError(f"An arc is a table. End {output} in .csv, .tsv, .jsonl or .parquet.")
    for path in (destination.path, plot):
        validate_output_path(path, [source, *options.get_lexicon_paths(lexicon)])
    if plot:
        plots.validate_plot_path(plot)
        require_extra("learn", "matplotlib")
    text: str | list[str]
    speakers = None
    if text_column or speaker_column or Path(source).is_dir() or get_table_suffix(Path(source)) not in TEXT_SUFFIXES:
        columns = [text_column or "text", *filter(None, [speaker_column])]
        turns = list(read_table(source, required=columns, sheet=sheet, encoding=encoding, skip_rows=skip_rows))
        text = [turn.get_text(columns[0]) for turn in turns]
        speakers = [turn.get_text(speaker_column) for turn in turns] if speaker_column else None
    else:
        with open_text(source, encoding) as file:
            text = file.read()
    if not "".join(text).strip():
        raise AffectError(f"{'Standard input' if source == STANDARD_INPUT else source} has no text.")
    nlp = options.build_pipeline(
        model, preset, lexicon, format, scale, lexicon_encoding, language=language, check_language=check_language
    )
    rows = compute_arc(text, nlp, by=by, window=window, step=step, heading=heading, speakers=speakers)
    if destination.path is None and sys.stdout.isatty():
        reporting.write_output(format_arc(rows) + "\n", None)
    else:
        destination.write_rows(ARC_TYPES, rows)
    if plot:
        plots.save_plot(plot_arc(rows, title=None if source == STANDARD_INPUT else Path(source).stem), plot)
