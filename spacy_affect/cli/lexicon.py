"""`spacy-affect lexicon`: convert, compare and merge lexicons."""

import json
from pathlib import Path
from typing import Annotated

import typer

from ..errors import AffectError
from ..lexicon.formats import write_lexicon
from ..lexicon.formats.table import get_lexicon_separator
from ..lexicon.lexicon import Lexicon
from ..lexicon.merging import merge_lexicons
from ..tables import read_table, validate_output_path
from ..tables.table import deduplicate_names
from .options import (
    FORMAT_HELP,
    LEXICON_HELP,
    EncodingOption,
    FormatOption,
    LexiconEncodingOption,
    ModelOption,
    ScaleOption,
    SkipRowsOption,
    TextColumnOption,
    get_lexicon_paths,
    load_lexicon,
)
lazy from ..evaluation.lexicons import Comparison

app = typer.Typer(help="Convert, compare and merge lexicons.", no_args_is_help=True, rich_markup_mode=None)

Lexicons = Annotated[list[str], typer.Argument(help=f"{LEXICON_HELP} 'default' is the built-in one.")]
Formats = Annotated[
    list[str] | None, typer.Option("--format", metavar="NAME", help=f"{FORMAT_HELP} Give one for all, or one for each.")
]
OUTPUT_HELP = "The table to write: .tsv or .csv."


@app.command("convert")
def run_convert(
    lexicon: Annotated[str, typer.Argument(help=f"{LEXICON_HELP} 'default' is the built-in one.")],
    target: Annotated[Path | None, typer.Argument(metavar="[OUTPUT]", help=OUTPUT_HELP)] = None,
    output: Annotated[Path | None, typer.Option("--output", "-o", help="The same as OUTPUT.")] = None,
    format: FormatOption = "table",
    scale: ScaleOption = None,
    lexicon_encoding: LexiconEncodingOption = None,
) -> None:
    """Write any lexicon as a table that a spreadsheet can edit."""
    if (target and output) or not (output := output or target):
        raise AffectError("Name one table to write, such as --output lexicon.tsv.")
    _check_output(output, [lexicon])
    _save_lexicon(load_lexicon(lexicon, format, scale, lexicon_encoding), output)


@app.command("merge")
def run_merge(
    lexicons: Lexicons,
    output: Annotated[Path, typer.Option("--output", "-o", help=OUTPUT_HELP)],
    how: Annotated[str, typer.Option(help="priority (the first that has a term decides) or average.")] = "priority",
    formats: Formats = None,
    lexicon_encoding: LexiconEncodingOption = None,
) -> None:
    """Merge lexicons, whatever their scales, into one table."""
    _check_output(output, lexicons)
    _save_lexicon(merge_lexicons(_load_lexicons(lexicons, formats, lexicon_encoding), how), output)


@app.command("compare")
def run_compare(
    lexicons: Lexicons,
    formats: Formats = None,
    lexicon_encoding: LexiconEncodingOption = None,
    corpus: Annotated[
        str | None,
        typer.Option(metavar="PATH", help="Texts to measure coverage on: any table, text file or directory."),
    ] = None,
    text_column: TextColumnOption = "text",
    encoding: EncodingOption = None,
    skip_rows: SkipRowsOption = None,
    model: ModelOption = None,
    words: Annotated[int, typer.Option(min=0, help="How many disputed words to show for each pair.")] = 20,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, with every disputed word.")] = False,
) -> None:
    """Show sizes, coverage of a corpus, and how often each pair gives a word opposite polarities."""
    loaded = _load_lexicons(lexicons, formats, lexicon_encoding)
    table = read_table(corpus, required=[text_column], encoding=encoding, skip_rows=skip_rows) if corpus else None
    texts = [row.get_text(text_column) for row in table] if table else None
    comparison = Comparison(
        dict(zip(deduplicate_names(lexicon.name for lexicon in loaded), loaded, strict=True)), texts, model
    )
    typer.echo(json.dumps(comparison.to_dict(), indent=2) if as_json else comparison.format(words))


def _load_lexicons(names: list[str], formats: list[str] | None, encoding: str | None) -> list[Lexicon]:
    formats = formats or ["table"]
    if len(formats) not in (1, len(names)):
        raise AffectError(f"Give --format once, or once for each of the {len(names)} lexicons.")
    return [load_lexicon(name, formats[i % len(formats)], encoding=encoding) for i, name in enumerate(names)]


def _check_output(output: Path, inputs: list[str]) -> None:
    validate_output_path(output, get_lexicon_paths(*inputs))
    get_lexicon_separator(output)


def _save_lexicon(lexicon: Lexicon, output: Path) -> None:
    write_lexicon(lexicon, output)
    typer.echo(f"Wrote {len(lexicon):,} entries, from -{lexicon.scale:g} to {lexicon.scale:g}, to {output}")
