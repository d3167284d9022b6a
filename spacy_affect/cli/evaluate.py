"""`spacy-affect evaluate`: score pipelines and rival tools on the benchmarks or on a labelled file."""

import json
import warnings
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import spacy
import typer
from spacy.language import Language

from ..errors import AffectError
from ..lexicon.lexicon import Lexicon
from ..tables import atomic_output, validate_output_path
from .options import (
    LEXICON_HELP,
    EncodingOption,
    LexiconEncodingOption,
    LexiconOption,
    PresetOption,
    SkipRowsOption,
    TextColumnOption,
    get_lexicon_paths,
    load_lexicon,
)
lazy from ..evaluation.benchmarks import (
    evaluate,
    evaluate_items,
    evaluate_majority_class,
    get_benchmark,
    list_default_benchmarks,
)
lazy from ..evaluation.classifiers import evaluate_classifiers
lazy from ..evaluation.corpora import Item, read_corpus
lazy from ..evaluation.diagnostics import format_confusion_matrix, format_errors
lazy from ..evaluation.labelled import LabelledTable, read_labelled
lazy from ..evaluation.results import Result, format_results
lazy from ..evaluation.systems import SYSTEM_NAME, System, build_pipeline_system, build_rival_system, memoize_system
lazy from ..pipelines import add_pipes, find_foreign_languages, load_pipeline
lazy from ..tables.table import deduplicate_names

BLANK_MODEL = "blank"
CLASSIFIER_CORPUS = "tackstrom"


def run_command(
    file: Path | None = typer.Argument(None, help="A table of labelled texts. Without it, the benchmarks run."),
    text_column: TextColumnOption = "text",
    label_column: str | None = typer.Option(None, help="The file's column of class names or numbers."),
    scale: tuple[float, float] | None = typer.Option(None, help="The most negative and the most positive label."),
    encoding: EncodingOption = None,
    skip_rows: SkipRowsOption = None,
    benchmark_names: list[str] = typer.Option(
        [],
        "--benchmark",
        help="labels, labels-tune, polarity, tweeteval, sst, phrases, semeval2007, goemotions, tune, umsab-LANGUAGE, "
        "brighter-LANGUAGE, or a corpus name. Repeatable.",
    ),
    data_directory: Path = typer.Option(Path("assets/downloads"), "--data", help="The project's downloads directory."),
    language: str = typer.Option("en", metavar="CODE", help="The language of the file, or of the default benchmarks."),
    models: list[str] = typer.Option([], "--model", help="A spaCy pipeline's name or path, or 'blank'. Repeatable."),
    preset: PresetOption = "default",
    lexicon: LexiconOption = None,
    lexicon_encoding: LexiconEncodingOption = None,
    rivals: list[str] = typer.Option([], "--rival", help="vader, textblob, asent or distilbert. Repeatable."),
    max_error_count: int = typer.Option(
        0, "--show-errors", metavar="N", min=0, help="Print up to N misclassified rows. Refused for a test set."
    ),
    classifiers: bool = typer.Option(
        False, "--classifiers", help="Compare with Velikovich's classifiers, on the file or Täckström's sentences."
    ),
    classifier_lexicon: list[str] = typer.Option(
        [], metavar="PATH", help=f"{LEXICON_HELP} Repeat it for the meta classifier. Implies --classifiers."
    ),
    cache_directory: Path | None = typer.Option(None, "--cache", help="A directory that caches rivals' predictions."),
    resamples: int = typer.Option(1000, min=0, max=100_000, help="Bootstrap resamples; 0 for no intervals."),
    output: Path | None = typer.Option(
        None, "--output", "-o", dir_okay=False, help="Also write the results to this JSON file."
    ),
) -> None:
    """Measure accuracy on the public benchmarks or on your labelled file, with 95% intervals."""
    if not file and (label_column or scale or encoding or skip_rows is not None):
        raise AffectError("--label-column, --scale, --encoding and --skip-rows require a labelled FILE.")
    validate_output_path(output, get_lexicon_paths(file, lexicon, *classifier_lexicon))
    classifier_sources = classifier_lexicon or ([lexicon or "default"] if classifiers else [])
    if not (benchmark_names or file or classifier_sources):
        benchmark_names = list(list_default_benchmarks(language))
    benchmarks = {name: get_benchmark(name) for name in benchmark_names}
    uses_test_set = any(benchmark.is_test for benchmark in benchmarks.values()) or (classifier_sources and not file)
    if max_error_count and uses_test_set:
        raise AffectError(
            "--show-errors does not print rows of a test set. Pass a labelled FILE, or --benchmark labels-tune."
        )

    table = None
    if file:
        table = read_labelled(file, text_column, label_column, scale, encoding=encoding, skip_rows=skip_rows)
        typer.echo(table.summary, err=True)
    pipeline_lexicon = load_lexicon(lexicon, encoding=lexicon_encoding) if lexicon else None
    classifier_lexicons = [load_lexicon(name, encoding=lexicon_encoding) for name in dict.fromkeys(classifier_sources)]
    rival_systems = [memoize_system(build_rival_system(name, cache_directory)) for name in dict.fromkeys(rivals)]

    @cache
    def get_systems(code: str) -> list[System]:
        texts = [item.text for item in table.items] if table and code == language else []
        return [*_load_pipeline_systems(models, code, preset, pipeline_lexicon, texts), *rival_systems]

    results: list[Result] = []
    if file and table:
        results += _report_table(get_systems(language), table, file.name, resamples, max_error_count)
    for name, benchmark in benchmarks.items():
        results += _report_benchmark(get_systems(benchmark.language), name, data_directory, resamples, max_error_count)
    if classifier_lexicons:
        source = file.name if file else CLASSIFIER_CORPUS
        items = table.items if table else read_corpus(CLASSIFIER_CORPUS, data_directory)
        results += _report_classifiers(get_systems(language), classifier_lexicons, items, source, resamples)
    if output:
        records = [result.to_dict() for result in results]
        with atomic_output(output) as temporary_path:
            temporary_path.write_text(json.dumps({"version": 1, "results": records}, indent=2) + "\n")


def _load_pipeline_systems(
    models: Sequence[str], language: str, preset: str, lexicon: Lexicon | None, texts: Sequence[str]
) -> list[System]:
    """Return a system for each of `models`, or one for the blank pipeline of `language` if `models` is empty.

    Warn if some of `texts` fail a pipeline's language check.
    """

    def load_model(name: str) -> Language:
        if name != BLANK_MODEL:
            return load_pipeline(name, preset, lexicon)
        if language == "en":
            return load_pipeline(None, preset, lexicon)
        try:
            nlp = spacy.blank(language)
        except ImportError as error:
            raise AffectError(f"spaCy cannot load the language {language!r}. Pass a code such as en or de.") from error
        return add_pipes(nlp, preset, lexicon)

    pipelines = {name: load_model(name) for name in dict.fromkeys(models)} or {SYSTEM_NAME: load_model(BLANK_MODEL)}
    for name, nlp in pipelines.items():
        if foreign_count := sum(map(bool, find_foreign_languages(nlp, texts))):
            warnings.warn(
                f"{foreign_count:,} of {len(texts):,} texts are not in the language of {name}, {nlp.lang}, and are "
                "predicted as neutral. Set --language, and evaluate each language separately.",
                stacklevel=1,
            )
    return [memoize_system(build_pipeline_system(nlp, name)) for name, nlp in pipelines.items()]


def _print_section(text: str) -> None:
    typer.echo(f"{text}\n")


def _report_table(
    systems: Sequence[System], table: LabelledTable, source: str, resamples: int, max_error_count: int
) -> list[Result]:
    """Print the results, confusion matrices and errors on a labelled table, and return the results."""
    baseline_results = evaluate_majority_class(table.items, source, resamples=resamples)
    results = evaluate_items(systems, table.items, source, resamples=resamples) + baseline_results
    _print_section(format_results(results))
    if baseline_results:  # empty if the table has only emotion labels
        for system in systems:
            _print_section(format_confusion_matrix(system, table.items))
            if max_error_count:
                _print_section(format_errors(system, table.items, source, max_error_count, table.line_numbers))
    return results


def _report_benchmark(
    systems: Sequence[System], name: str, data_directory: Path, resamples: int, max_error_count: int
) -> list[Result]:
    """Print the results and errors on the benchmark `name`, and return the results."""
    results = evaluate(systems, [name], root=data_directory, resamples=resamples)
    _print_section(format_results(results))
    if max_error_count:
        benchmark = get_benchmark(name)
        for corpus in benchmark.corpora:
            items = read_corpus(corpus, data_directory)
            for system in systems:
                if system.language == benchmark.language:
                    _print_section(format_errors(system, items, corpus, max_error_count))
    return results


def _report_classifiers(
    systems: Sequence[System], lexicons: Sequence[Lexicon], items: Sequence[Item], source: str, resamples: int
) -> list[Result]:
    """Print the results of Velikovich's classifiers, with a row for each system, and return them."""
    lexicons_by_name = dict(zip(deduplicate_names(lexicon.name for lexicon in lexicons), lexicons, strict=True))
    results = evaluate_classifiers(items, lexicons_by_name, systems, f"{source}, classifiers", resamples=resamples)
    _print_section(format_results(result._replace(measure=result.system, system=result.measure) for result in results))
    return results
