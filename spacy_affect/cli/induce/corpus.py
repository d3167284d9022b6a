"""The corpus input of the commands for unlabelled text, and `induce tokenize`."""

from pathlib import Path
from typing import Annotated, NamedTuple

import typer

from ...errors import AffectError
from ...induction.corpus.counting import Corpus
from ...induction.corpus.shards import BLANK_ENGLISH
from ...tables import read_table
from ..options import EncodingOption, ProcessesOption, SchedulerOption, SkipRowsOption, TextColumnOption
from .options import QuietOption, check_output

CORPUS_SUFFIX = ".corpus"
TEXTS_HELP = f"A table, a text file with a text per line, a directory of either, or a saved {CORPUS_SUFFIX} file."

TextsArgument = Annotated[Path, typer.Argument(help=TEXTS_HELP)]
TaggerOption = Annotated[
    str | None,
    typer.Option("--model", metavar="NAME", help="The spaCy pipeline that tokenises and tags; blank:de for German."),
]


class CorpusOptions(NamedTuple):
    """The values of the options that control how texts are read and counted."""

    text_column: str
    encoding: str | None
    skip_rows: int | None
    model: str | None
    n_process: int
    scheduler: str | None
    quiet: bool


def open_corpus(path: Path, options: CorpusOptions, default_model: str = BLANK_ENGLISH) -> Corpus:
    """Load the saved corpus at `path`, or tokenise the texts there."""
    n_process, scheduler, progress = options.n_process, options.scheduler, not options.quiet
    if path.suffix.lower() == CORPUS_SUFFIX and not path.is_dir():
        corpus = Corpus.load(path, n_process=n_process, scheduler=scheduler, progress=progress)
        if options.model not in (None, corpus.model):
            raise AffectError(f"{path} was tokenised by {corpus.model}, which conflicts with --model {options.model}.")
        return corpus
    table = read_table(path, required=[options.text_column], encoding=options.encoding, skip_rows=options.skip_rows)
    texts = (row.get_text(options.text_column) for row in table)
    return Corpus(texts, options.model or default_model, n_process=n_process, scheduler=scheduler, progress=progress)


def run_tokenize(
    texts: TextsArgument,
    output: Annotated[Path, typer.Option("--output", "-o", help=f"The {CORPUS_SUFFIX} file to write.")],
    text_column: TextColumnOption = "text",
    encoding: EncodingOption = None,
    skip_rows: SkipRowsOption = None,
    model: TaggerOption = None,
    n_process: ProcessesOption = 1,
    scheduler: SchedulerOption = None,
    quiet: QuietOption = False,
) -> None:
    """Tokenise and tag texts once, for several methods to read."""
    check_output(output, texts, suffixes=(CORPUS_SUFFIX,))
    corpus = open_corpus(texts, CorpusOptions(text_column, encoding, skip_rows, model, n_process, scheduler, quiet))
    corpus.save(output)
    typer.echo(f"Wrote {corpus.frequencies.sum():,} tokens to {output}")
