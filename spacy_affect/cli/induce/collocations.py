"""`induce collocations` and `induce judgements`."""

from pathlib import Path
from typing import Annotated

import typer

from ...errors import AffectError
from ...induction.collocations import Orientations
from ...induction.judgements import (
    DEFAULT_SAMPLE_SIZE,
    agreement,
    check_samples_path,
    write_disagreements,
    write_samples,
)
from ...induction.seeds import read_polar_seeds
from ...induction.validation import validate_settings
from ...induction.xtract import PARSING_MODEL, XtractSettings, xtract
from ...terminal import escape_control_characters
from ..options import (
    EncodingOption,
    LexiconEncodingOption,
    ProcessesOption,
    SchedulerOption,
    SkipRowsOption,
    TextColumnOption,
    load_lexicon,
)
from .corpus import CorpusOptions, TextsArgument, open_corpus
from .options import (
    NegativeOption,
    OutputOption,
    PositiveOption,
    QuietOption,
    SeedsOption,
    check_output,
    get_defaults,
    load_seeds,
    save_lexicon,
)

DEFAULTS = get_defaults(Orientations) | get_defaults(xtract)

SentencesOption = Annotated[int, typer.Option(help="n: the number of sentences on each side in a neighbourhood.")]
ThresholdOption = Annotated[float, typer.Option(help="x: the minimum proportion of neighbourhoods that agree.")]
MinVotesOption = Annotated[int, typer.Option(help="The minimum number of polar neighbourhoods.")]
StrengthOption = Annotated[float, typer.Option(help="Xtract's k0: the minimum z-score of a collocate.")]
SpreadOption = Annotated[float, typer.Option(help="Xtract's U0: the minimum variance. Decrease it for a small corpus.")]
PeakOption = Annotated[float, typer.Option(help="Xtract's k1: the minimum z-score of a distance.")]
ShareOption = Annotated[float, typer.Option(help="Xtract's T: the proportion that makes a word or relation dominant.")]
ParsesOption = Annotated[int, typer.Option(help="The maximum number of sentences to parse per pair.")]
ParserOption = Annotated[
    str | None, typer.Option(metavar="NAME", help=f"A spaCy pipeline with a parser. Default: {PARSING_MODEL}.")
]


def run_collocations(
    texts: TextsArgument,
    output: OutputOption,
    seeds: SeedsOption = None,
    lexicon_encoding: LexiconEncodingOption = None,
    positive: PositiveOption = None,
    negative: NegativeOption = None,
    sentences: SentencesOption = DEFAULTS["sentences"],
    threshold: ThresholdOption = DEFAULTS["threshold"],
    min_count: MinVotesOption = DEFAULTS["min_count"],
    strength: StrengthOption = DEFAULTS["strength"],
    spread: SpreadOption = DEFAULTS["spread"],
    peak: PeakOption = DEFAULTS["peak"],
    share: ShareOption = DEFAULTS["share"],
    parses: ParsesOption = DEFAULTS["parses"],
    samples: Annotated[Path | None, typer.Option(help="Also write collocations in context here, to judge.")] = None,
    sample_size: Annotated[int, typer.Option(min=1, help="The number of rows to judge.")] = DEFAULT_SAMPLE_SIZE,
    disagreements: Annotated[
        Path | None, typer.Option(help="Also write the neighbourhoods that disagree with their collocation here.")
    ] = None,
    text_column: TextColumnOption = "text",
    encoding: EncodingOption = None,
    skip_rows: SkipRowsOption = None,
    model: ParserOption = None,
    n_process: ProcessesOption = 1,
    scheduler: SchedulerOption = None,
    quiet: QuietOption = False,
) -> None:
    """Find phrases and templates with Xtract, and orient each by the sentences around it (Baron & Hirst)."""
    output_paths = [path for path in (output, samples, disagreements) if path]
    for path in output_paths:
        check_output(path, texts, seeds)
    if len({path.resolve() for path in output_paths}) < len(output_paths):
        raise AffectError("--output, --samples and --disagreements must be different files.")
    if samples:
        check_samples_path(samples)
    polar_seeds = read_polar_seeds(load_seeds(seeds, lexicon_encoding, positive, negative))
    settings = XtractSettings(strength=strength, spread=spread, peak=peak, share=share, parses=parses)
    validate_settings(sentences=sentences, threshold=threshold, min_count=min_count, **settings)
    options = CorpusOptions(text_column, encoding, skip_rows, model, n_process, scheduler, quiet)
    corpus = open_corpus(texts, options, PARSING_MODEL)
    result = Orientations(
        corpus, polar_seeds, sentences=sentences, threshold=threshold, min_count=min_count, **settings
    )
    save_lexicon(result.lexicon(), output)
    oriented_count = (result.compute_valences() != 0).sum()
    typer.echo(f"Of {len(result.collocations):,} collocations, {oriented_count:,} have an orientation")
    if samples:
        typer.echo(f"Wrote {write_samples(result.neighbourhoods(), samples, sample_size):,} samples to {samples}")
    if disagreements:
        row_count = write_disagreements(result.neighbourhoods(), disagreements)
        typer.echo(f"Wrote {row_count:,} disagreeing neighbourhoods to {disagreements}")


def run_judgements(
    samples: Annotated[Path, typer.Argument(help="The file from `collocations --samples`, with your judgements.")],
    lexicon: Annotated[str, typer.Option(metavar="PATH", help="The lexicon of the same run.")],
    lexicon_encoding: LexiconEncodingOption = None,
    encoding: EncodingOption = None,
    skip_rows: SkipRowsOption = None,
) -> None:
    """Report the agreement between your judgements of collocations and their orientations."""
    result = agreement(
        samples, load_lexicon(lexicon, encoding=lexicon_encoding), encoding=encoding, skip_rows=skip_rows
    )
    typer.echo("\n".join(map(escape_control_characters, str(result).splitlines())))
