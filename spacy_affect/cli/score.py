"""`spacy-affect score`: any table in, the same table with scores out."""

import sys
from pathlib import Path
from typing import Annotated

import typer
lazy from tqdm import tqdm

from ..errors import AffectError
from ..files import STANDARD_INPUT
from ..lang import AUTO_LANGUAGE, DEFAULT_LANGUAGE
from ..tables import read_table, validate_output_path
from . import options
from .aspect_terms import AspectsEncodingOption, AspectsOption, get_aspect_paths, load_aspects
lazy from ..parallel import open_runner
lazy from ..scoring.details import DETAIL_UNITS
lazy from ..scoring.output import Output
lazy from ..scoring.rows import ScoredTable, add_row_indices
lazy from ..scoring.scorer import Scorer

EXAMPLE = Path(__file__).parent.parent / "data" / "example.csv"


def run_command(
    source: Annotated[str | None, typer.Argument(metavar="[INPUT]", help=options.INPUT_HELP)] = None,
    text_column: options.TextColumnOption = "text",
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", help="A .csv, .tsv, .jsonl, .parquet or .spacy file. Without it, print."),
    ] = None,
    by: Annotated[
        str, typer.Option(metavar="UNIT", help="A row for each: document, sentence, evidence, opinion or mention.")
    ] = "document",
    aspects: AspectsOption = None,
    aspects_encoding: AspectsEncodingOption = None,
    example: Annotated[bool, typer.Option("--example", help="Score a small bundled file.")] = False,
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
    scheduler: options.SchedulerOption = None,
    input_format: options.InputFormatOption = None,
    sheet: options.SheetOption = None,
    encoding: options.EncodingOption = None,
    skip_rows: options.SkipRowsOption = None,
    output_format: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="csv, tsv, jsonl, parquet, docbin or brief. Without it, the suffix decides."),
    ] = None,
    bom: Annotated[bool, typer.Option("--bom", help="Mark a CSV as UTF-8, which Excel needs.")] = False,
    guard_formulas: Annotated[
        bool, typer.Option(help="In a CSV, put ' before a cell that a spreadsheet would run.")
    ] = True,
    max_length: Annotated[
        int, typer.Option(metavar="N", min=1, help="A text of more characters gets empty scores and a warning.")
    ] = 1_000_000,
    progress: Annotated[
        bool | None, typer.Option("--progress/--no-progress", help="Show a progress bar. By default, on a terminal.")
    ] = None,
) -> None:
    """Add valence, label, emotion, six emotion scores and the language to every row of a table."""
    if lexicon is None and format != "table":
        raise AffectError("--format describes a --lexicon. For the tables, use --input-format or --output-format.")
    if aspects is not None and by not in ("opinion", "mention"):
        raise AffectError("--aspects needs --by opinion or --by mention.")
    source = _resolve_source(source, example)
    destination = Output(options.get_output_path(output), output_format, guard_formulas, bom)
    validate_output_path(destination.path, [source, *options.get_lexicon_paths(lexicon), *get_aspect_paths(aspects)])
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
    scorer = Scorer(nlp, by, load_aspects(aspects, nlp, aspects_encoding))
    scorer.nlp.max_length = max_length
    if by in DETAIL_UNITS:
        table = add_row_indices(table)
    if progress is None:  # rows on the screen would break up the bar
        progress = sys.stderr.isatty() and not (destination.path is None and sys.stdout.isatty())
    with open_runner(n_process, scheduler) as run, tqdm(unit=" rows", disable=not progress) as bar:
        destination.write(ScoredTable(table, table.get_column(text_column), scorer, run, bar))


def _resolve_source(source: str | None, example: bool) -> str:
    if example and source is not None:
        raise AffectError("Give an input or --example, not both.")
    if example:
        return str(EXAMPLE)
    if source is None and sys.stdin.isatty():
        raise AffectError("Name a file or directory to score, or try --example.")
    return STANDARD_INPUT if source is None else source
