"""`induce orientation` and `induce pmi`."""

from ...induction.corpus.cooccurrence import so_pmi, yu_hatzivassiloglou
from ...induction.corpus.polarity import DEFAULT_SIZE
from ...induction.seeds import read_polar_seeds
from ...induction.validation import validate_settings
from ..options import (
    EncodingOption,
    LexiconEncodingOption,
    ProcessesOption,
    SchedulerOption,
    SkipRowsOption,
    TextColumnOption,
)
from .corpus import CorpusOptions, TaggerOption, TextsArgument, open_corpus
from .options import (
    MinCountOption,
    NegativeOption,
    OutputOption,
    PositiveOption,
    QuietOption,
    SeedsOption,
    SizeOption,
    WindowOption,
    check_output,
    get_defaults,
    load_seeds,
    save_lexicon,
)

ORIENTATION_DEFAULTS = get_defaults(yu_hatzivassiloglou)
PMI_DEFAULTS = get_defaults(so_pmi)


def run_orientation(
    texts: TextsArgument,
    output: OutputOption,
    seeds: SeedsOption = None,
    lexicon_encoding: LexiconEncodingOption = None,
    positive: PositiveOption = None,
    negative: NegativeOption = None,
    size: SizeOption = DEFAULT_SIZE,
    min_count: MinCountOption = ORIENTATION_DEFAULTS["min_count"],
    text_column: TextColumnOption = "text",
    encoding: EncodingOption = None,
    skip_rows: SkipRowsOption = None,
    model: TaggerOption = None,
    n_process: ProcessesOption = 1,
    scheduler: SchedulerOption = None,
    quiet: QuietOption = False,
) -> None:
    """Score words by the seeds in the same sentences (Yu & Hatzivassiloglou)."""
    check_output(output, texts, seeds)
    polar_seeds = read_polar_seeds(load_seeds(seeds, lexicon_encoding, positive, negative))
    validate_settings(size=size, min_count=min_count)
    corpus = open_corpus(texts, CorpusOptions(text_column, encoding, skip_rows, model, n_process, scheduler, quiet))
    save_lexicon(yu_hatzivassiloglou(corpus, polar_seeds, size=size, min_count=min_count), output)


def run_pmi(
    texts: TextsArgument,
    output: OutputOption,
    seeds: SeedsOption = None,
    lexicon_encoding: LexiconEncodingOption = None,
    positive: PositiveOption = None,
    negative: NegativeOption = None,
    size: SizeOption = DEFAULT_SIZE,
    min_count: MinCountOption = PMI_DEFAULTS["min_count"],
    window: WindowOption = PMI_DEFAULTS["window"],
    text_column: TextColumnOption = "text",
    encoding: EncodingOption = None,
    skip_rows: SkipRowsOption = None,
    model: TaggerOption = None,
    n_process: ProcessesOption = 1,
    scheduler: SchedulerOption = None,
    quiet: QuietOption = False,
) -> None:
    """Score words, and two-word phrases if there is a tagger, by the seeds near them (Turney's SO-PMI)."""
    check_output(output, texts, seeds)
    polar_seeds = read_polar_seeds(load_seeds(seeds, lexicon_encoding, positive, negative))
    validate_settings(size=size, min_count=min_count, window=window)
    corpus = open_corpus(texts, CorpusOptions(text_column, encoding, skip_rows, model, n_process, scheduler, quiet))
    save_lexicon(so_pmi(corpus, polar_seeds, size=size, min_count=min_count, window=window), output)
