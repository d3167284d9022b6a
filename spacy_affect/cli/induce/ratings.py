"""`induce ratings` and `induce reactions`."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated

import typer
lazy from matplotlib.figure import Figure

from ...errors import AffectError, require_extra
from ...induction import Profiles, induce_from_ratings, induce_from_reactions, read_profiles
from ...induction.corpus.shards import BLANK_ENGLISH
from ...lexicon.lexicon import Lexicon
from ...reporting import plots
from ..options import (
    EncodingOption,
    ProcessesOption,
    SchedulerOption,
    SkipRowsOption,
    TextColumnOption,
)
from .corpus import CorpusOptions
from .options import (
    MinCountOption,
    OutputOption,
    QuietOption,
    check_output,
    get_defaults,
    save_lexicon,
    split_values,
)

RATING_DEFAULTS = get_defaults(induce_from_ratings)
REACTION_DEFAULTS = get_defaults(induce_from_reactions)
DEFAULT_PLOT_WORD_COUNT = 12

TableArgument = Annotated[
    Path, typer.Argument(help="A table of labelled texts, or of counts: Word, Category, Count, Total and optional Tag.")
]
ScoreOption = Annotated[str, typer.Option(help="expected (the expected rating) or slope (of the logistic fit).")]
MinValenceOption = Annotated[float, typer.Option(help="The minimum magnitude of a valence, from 0 to 1.")]
MinRatioOption = Annotated[float, typer.Option(help="The O/E that a word must exceed to get a reaction.")]
SmoothingOption = Annotated[float, typer.Option(help="A pseudo-count that shrinks the scores of rare words.")]
PlotOption = Annotated[Path | None, typer.Option(help="Also plot words' profiles: .png, .svg or .pdf.")]
WordsOption = Annotated[
    list[str] | None, typer.Option("--words", metavar="WORDS", help="The words to plot. Default: the strongest.")
]
TokenizerOption = Annotated[str, typer.Option(metavar="NAME", help="The spaCy pipeline that tokenises, as blank:de.")]


def run_ratings(
    table: TableArgument,
    output: OutputOption,
    rating_column: Annotated[str, typer.Option(metavar="NAME", help="The column of ratings.")] = "rating",
    score: ScoreOption = RATING_DEFAULTS["score"],
    significance: Annotated[
        float | None, typer.Option(help="The maximum p-value. Default: 0.05 for slope, and 1 for expected.")
    ] = None,
    min_count: MinCountOption = RATING_DEFAULTS["min_count"],
    min_valence: MinValenceOption = RATING_DEFAULTS["min_valence"],
    smoothing: SmoothingOption = RATING_DEFAULTS["smoothing"],
    plot: PlotOption = None,
    words: WordsOption = None,
    text_column: TextColumnOption = "text",
    encoding: EncodingOption = None,
    skip_rows: SkipRowsOption = None,
    model: TokenizerOption = BLANK_ENGLISH,
    n_process: ProcessesOption = 1,
    scheduler: SchedulerOption = None,
    quiet: QuietOption = False,
) -> None:
    """Score words by the star ratings of the texts that contain them (Potts)."""
    _check_outputs(table, output, plot, words)
    options = CorpusOptions(text_column, encoding, skip_rows, model, n_process, scheduler, quiet)
    profiles = _read_table_profiles(table, [rating_column], options, numeric=True)
    lexicon = induce_from_ratings(
        profiles,
        score=score,
        significance=significance,
        min_count=min_count,
        min_valence=min_valence,
        smoothing=smoothing,
    )
    save_lexicon(lexicon, output)
    if plot:
        _write_plot(plots.plot_ratings, profiles, lexicon, words, plot)


def run_reactions(
    table: TableArgument,
    output: OutputOption,
    reaction_column: Annotated[
        str, typer.Option(metavar="NAMES", help="The column of reactions, or comma-separated columns of vote counts.")
    ] = "reaction",
    min_count: MinCountOption = REACTION_DEFAULTS["min_count"],
    min_ratio: MinRatioOption = REACTION_DEFAULTS["min_ratio"],
    smoothing: SmoothingOption = REACTION_DEFAULTS["smoothing"],
    plot: PlotOption = None,
    words: WordsOption = None,
    text_column: TextColumnOption = "text",
    encoding: EncodingOption = None,
    skip_rows: SkipRowsOption = None,
    model: TokenizerOption = BLANK_ENGLISH,
    n_process: ProcessesOption = 1,
    scheduler: SchedulerOption = None,
    quiet: QuietOption = False,
) -> None:
    """Associate words with reactions or emotions, by observed / expected counts (Potts)."""
    _check_outputs(table, output, plot, words)
    options = CorpusOptions(text_column, encoding, skip_rows, model, n_process, scheduler, quiet)
    profiles = _read_table_profiles(table, split_values(reaction_column), options, numeric=False)
    lexicon = induce_from_reactions(profiles, min_count=min_count, min_ratio=min_ratio, smoothing=smoothing)
    save_lexicon(lexicon, output)
    if plot:
        _write_plot(plots.plot_reactions, profiles, lexicon, words, plot)


def _check_outputs(table: Path, output: Path, plot: Path | None, words: list[str] | None) -> None:
    check_output(output, table)
    if plot:
        check_output(plot, table, suffixes=tuple(plots.FORMATS))
        require_extra("learn", "matplotlib")
    elif words:
        raise AffectError("--words selects the words to plot, so it requires --plot.")


def _read_table_profiles(table: Path, columns: list[str], options: CorpusOptions, *, numeric: bool) -> Profiles:
    return read_profiles(
        table,
        numeric=numeric,
        text_column=options.text_column,
        columns=columns,
        model=options.model or BLANK_ENGLISH,
        encoding=options.encoding,
        skip_rows=options.skip_rows,
        n_process=options.n_process,
        scheduler=options.scheduler,
        progress=not options.quiet,
    )


def _write_plot(
    build_figure: Callable[[Profiles], Figure],
    profiles: Profiles,
    lexicon: Lexicon,
    words: list[str] | None,
    path: Path,
) -> None:
    strongest_terms = list(dict.fromkeys(entry.term for entry in lexicon))[:DEFAULT_PLOT_WORD_COUNT]
    terms = split_values(*words) if words else strongest_terms
    plots.save_plot(build_figure(profiles.select(terms)), path)
    typer.echo(f"Plotted {', '.join(terms)} in {path}")
