"""The options that commands share, and the lexicon and pipeline that they name."""

from os.path import expanduser
from pathlib import Path
from typing import Annotated

import typer
from spacy.language import Language

from ..errors import AffectError
from ..lang import AUTO_LANGUAGE, DEFAULT_LANGUAGE
from ..lexicon.formats import FORMATS, read_lexicon
from ..lexicon.lexicon import Lexicon, default_lexicon
from ..tables import FORMATS as TABLE_FORMATS
lazy from ..scoring.routing import load_scoring_pipeline

INPUT_HELP = "A table, a text file, a directory, or - for standard input."
LEXICON_HELP = "A lexicon's file or directory, as PATH or FORMAT:PATH."
FORMAT_HELP = f"The lexicon's format: {', '.join(FORMATS)}."

LexiconOption = Annotated[
    str | None, typer.Option("--lexicon", metavar="PATH", help=f"{LEXICON_HELP} Replaces the default.")
]
FormatOption = Annotated[str, typer.Option("--format", "--lexicon-format", metavar="NAME", help=FORMAT_HELP)]
ScaleOption = Annotated[
    str | None,
    typer.Option(
        "--scale", metavar="RANGE", help="The range of a lexicon table's valences: 5 (for -5..5), 0..1, 1..9."
    ),
]
PresetOption = Annotated[str, typer.Option("--preset", metavar="NAME", help="The rules: default, socal or smith_lee.")]
ModelOption = Annotated[
    str | None,
    typer.Option("--model", metavar="NAME", help="A spaCy pipeline's name or directory. Without it, a blank one."),
]
LanguageOption = Annotated[
    str,
    typer.Option("--language", metavar="CODE", help="A code, a language pack's path, or auto for each text's own."),
]
DefaultLanguageOption = Annotated[
    str, typer.Option("--default-language", metavar="CODE", help="With auto, the language of an ambiguous text.")
]
CheckLanguageOption = Annotated[
    bool,
    typer.Option("--check-language/--no-check-language", help="Leave a text in another language without scores."),
]
InputArgument = Annotated[str, typer.Argument(metavar="INPUT", help=INPUT_HELP)]
InputFormatOption = Annotated[
    str | None, typer.Option(metavar="NAME", help=f"{', '.join(TABLE_FORMATS)}. Without it, the file decides.")
]
SheetOption = Annotated[
    str | None, typer.Option(metavar="NAME", help="A workbook's sheet. Without it, every one with the column.")
]
EncodingOption = Annotated[
    str | None, typer.Option("--encoding", metavar="NAME", help="The input's encoding, such as cp1252. Default: UTF-8.")
]
LexiconEncodingOption = Annotated[
    str | None,
    typer.Option("--lexicon-encoding", metavar="NAME", help="The lexicon's encoding. Default: that of its format."),
]
SkipRowsOption = Annotated[
    int | None,
    typer.Option("--skip-rows", metavar="N", min=0, help="Skip N rows, and read the next row as the header."),
]
TextColumnOption = Annotated[str, typer.Option("--text-column", metavar="NAME", help="The column of texts.")]
ProcessesOption = Annotated[int, typer.Option("--n-process", metavar="N", min=1, help="How many processes to use.")]
SchedulerOption = Annotated[
    str | None,
    typer.Option("--scheduler", metavar="ADDRESS", help="Run on this Dask cluster, such as tcp://127.0.0.1:8786."),
]


def load_lexicon(
    name: str | Path, format: str = "table", scale: str | None = None, encoding: str | None = None
) -> Lexicon:
    """Read PATH, FORMAT:PATH or "default"."""
    if not Path(name).exists():
        if name == "default":
            return default_lexicon()
        prefix, _, path = str(name).partition(":")
        if prefix in FORMATS and path:
            format, name = prefix, path
    return read_lexicon(name, format, scale=scale, encoding=encoding)


def get_lexicon_paths(*names: str | Path | None) -> list[str]:
    """Return the paths that each PATH or FORMAT:PATH may refer to, so that no output replaces it."""
    paths = (path for name in names if name for path in (str(name), str(name).partition(":")[2]))
    return [expanduser(path) for path in paths if path]


def get_output_path(output: Path | None) -> Path | None:
    """Return `output`, or None if it is "-" for standard output."""
    return None if str(output) == "-" else output


def build_pipeline(
    model: str | None = None,
    preset: str = "default",
    lexicon: str | Path | None = None,
    format: str = "table",
    scale: str | None = None,
    encoding: str | None = None,
    *,
    language: str = AUTO_LANGUAGE,
    default_language: str = DEFAULT_LANGUAGE,
    check_language: bool = True,
) -> Language:
    """Load the pipeline that the shared options describe."""
    if lexicon is None and (format != "table" or scale is not None or encoding is not None):
        raise AffectError("--format, --scale and --lexicon-encoding describe a lexicon. Name it with --lexicon.")
    entries = None if lexicon is None else load_lexicon(lexicon, format, scale, encoding)
    return load_scoring_pipeline(model, preset, entries, language, default_language, check_language)
