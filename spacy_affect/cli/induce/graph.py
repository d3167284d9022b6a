"""`induce graph` and `induce labels`."""

from pathlib import Path
from typing import Annotated

import typer
from spacy.language import Language

from ...errors import AffectError
from ...induction.corpus.counting import Corpus
from ...induction.corpus.graph import graph_propagation, label_propagation
from ...induction.corpus.polarity import DEFAULT_SIZE
from ...induction.corpus.shards import load_cached_model
from ...induction.seeds import read_polar_seeds
from ...induction.similarity import GraphSettings, similarity_graph
from ...induction.validation import validate_settings
from ..options import (
    EncodingOption,
    LexiconEncodingOption,
    ProcessesOption,
    SchedulerOption,
    SkipRowsOption,
    TextColumnOption,
)
from .corpus import TEXTS_HELP, CorpusOptions, TaggerOption, open_corpus
from .options import (
    MinCountOption,
    NegativeOption,
    NeutralOption,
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

GRAPH_DEFAULTS = get_defaults(similarity_graph)
PATH_DEFAULTS = get_defaults(graph_propagation)
LABEL_DEFAULTS = get_defaults(label_propagation)

OptionalTextsArgument = Annotated[Path | None, typer.Argument(help=TEXTS_HELP)]
VectorsOption = Annotated[
    str | None, typer.Option(metavar="NAME", help="Compare words by this pipeline's vectors, not by their contexts.")
]
CandidatesOption = Annotated[int, typer.Option(help="The number of most frequent terms that become nodes.")]
NeighboursOption = Annotated[int, typer.Option(help="The number of highest-weighted edges to keep per term.")]
MaxWordsOption = Annotated[int, typer.Option(help="The maximum number of words in a phrase.")]


def run_graph(
    output: OutputOption,
    texts: OptionalTextsArgument = None,
    vectors: VectorsOption = None,
    seeds: SeedsOption = None,
    lexicon_encoding: LexiconEncodingOption = None,
    positive: PositiveOption = None,
    negative: NegativeOption = None,
    size: SizeOption = DEFAULT_SIZE,
    steps: Annotated[int, typer.Option(help="T: the maximum number of edges in a path.")] = PATH_DEFAULTS["steps"],
    beta: Annotated[float | None, typer.Option(help="The weight of negative paths. Default: equal totals.")] = None,
    gamma: Annotated[float, typer.Option(help="The minimum magnitude of a score.")] = PATH_DEFAULTS["gamma"],
    candidates: CandidatesOption = GRAPH_DEFAULTS["candidates"],
    neighbours: NeighboursOption = GRAPH_DEFAULTS["neighbours"],
    max_words: MaxWordsOption = GRAPH_DEFAULTS["max_words"],
    min_count: MinCountOption = GRAPH_DEFAULTS["min_count"],
    window: WindowOption = GRAPH_DEFAULTS["window"],
    text_column: TextColumnOption = "text",
    encoding: EncodingOption = None,
    skip_rows: SkipRowsOption = None,
    model: TaggerOption = None,
    n_process: ProcessesOption = 1,
    scheduler: SchedulerOption = None,
    quiet: QuietOption = False,
) -> None:
    """Score words and phrases by their best paths from the seeds in a similarity graph (Velikovich et al.)."""
    check_output(output, texts, seeds)
    polar_seeds = read_polar_seeds(load_seeds(seeds, lexicon_encoding, positive, negative))
    settings = GraphSettings(
        candidates=candidates, neighbours=neighbours, max_words=max_words, min_count=min_count, window=window
    )
    validate_settings(size=size, steps=steps, beta=beta, gamma=gamma, **settings)
    settings["vectors"] = load_cached_model(vectors) if vectors else None
    options = CorpusOptions(text_column, encoding, skip_rows, model, n_process, scheduler, quiet)
    source = _open_graph_source(texts, settings["vectors"], options)
    lexicon = graph_propagation(
        source, polar_seeds, size=size, steps=steps, beta=beta, gamma=gamma, progress=not quiet, **settings
    )
    save_lexicon(lexicon, output)


def run_labels(
    output: OutputOption,
    texts: OptionalTextsArgument = None,
    vectors: VectorsOption = None,
    seeds: SeedsOption = None,
    lexicon_encoding: LexiconEncodingOption = None,
    positive: PositiveOption = None,
    negative: NegativeOption = None,
    neutral: NeutralOption = None,
    size: SizeOption = DEFAULT_SIZE,
    rounds: Annotated[int, typer.Option(help="The maximum number of iterations.")] = LABEL_DEFAULTS["rounds"],
    candidates: CandidatesOption = GRAPH_DEFAULTS["candidates"],
    neighbours: NeighboursOption = GRAPH_DEFAULTS["neighbours"],
    max_words: MaxWordsOption = GRAPH_DEFAULTS["max_words"],
    min_count: MinCountOption = GRAPH_DEFAULTS["min_count"],
    window: WindowOption = GRAPH_DEFAULTS["window"],
    text_column: TextColumnOption = "text",
    encoding: EncodingOption = None,
    skip_rows: SkipRowsOption = None,
    model: TaggerOption = None,
    n_process: ProcessesOption = 1,
    scheduler: SchedulerOption = None,
    quiet: QuietOption = False,
) -> None:
    """Score words and phrases by label propagation in a similarity graph (Zhu & Ghahramani)."""
    check_output(output, texts, seeds)
    polar_seeds = read_polar_seeds(load_seeds(seeds, lexicon_encoding, positive, negative, neutral))
    settings = GraphSettings(
        candidates=candidates, neighbours=neighbours, max_words=max_words, min_count=min_count, window=window
    )
    validate_settings(size=size, rounds=rounds, **settings)
    settings["vectors"] = load_cached_model(vectors) if vectors else None
    options = CorpusOptions(text_column, encoding, skip_rows, model, n_process, scheduler, quiet)
    source = _open_graph_source(texts, settings["vectors"], options)
    lexicon = label_propagation(source, polar_seeds, size=size, rounds=rounds, progress=not quiet, **settings)
    save_lexicon(lexicon, output)


def _open_graph_source(texts: Path | None, vectors: Language | None, options: CorpusOptions) -> Corpus | Language:
    if texts:
        return open_corpus(texts, options)
    if vectors is None or options.model:
        raise AffectError("Specify texts, --vectors, or both. --model requires texts.")
    return vectors
