"""`spacy-affect fit`: adapt a lexicon to a file of labelled texts."""

from collections.abc import Sequence
from itertools import compress
from pathlib import Path
from zlib import crc32

import typer
from spacy.language import Language

from ..errors import AffectError
from ..lexicon.entry import EMOTIONS
from ..lexicon.formats import write_lexicon
from ..lexicon.lexicon import Lexicon
from ..pipelines import load_pipeline
from ..tables import validate_output_path
from ..terminal import format_table
from . import options
lazy from .. import metrics
lazy from ..evaluation.corpora import Item
lazy from ..evaluation.labelled import read_labelled
lazy from ..evaluation.systems import build_pipeline_system
lazy from ..induction.fitting import biggest_changes, build_language_mask, fit

FOLD_COUNT = 5  # one fold is held out
MIN_HELD_OUT_TEXTS = 20


def run_command(
    file: Path = typer.Argument(..., help="A table of texts, with class names, ratings or emotions."),
    output: Path = typer.Option(..., "--output", "-o", help="The lexicon table to write: .tsv or .csv."),
    text_column: options.TextColumnOption = "text",
    label_column: str | None = typer.Option(None, help="The column of class names or numbers."),
    scale: tuple[float, float] | None = typer.Option(None, help="The most negative and most positive label."),
    lexicon: options.LexiconOption = None,
    format: options.FormatOption = "table",
    model: options.ModelOption = None,
    language: str | None = typer.Option(None, metavar="CODE", help="The texts' language. Without it, English."),
    shrinkage: float = typer.Option(5.0, help="About how many texts move a weight half way from the prior."),
    min_count: int = typer.Option(5, help="The minimum number of texts in which a new word must occur."),
    learn_topics: bool = typer.Option(False, "--learn-topics", help="Also give valences to nouns, such as 'flight'."),
    show: int = typer.Option(20, min=0, help="How many of the biggest changes to list."),
    encoding: options.EncodingOption = None,
    skip_rows: options.SkipRowsOption = None,
    lexicon_encoding: options.LexiconEncodingOption = None,
) -> None:
    """Learn a lexicon's weights from your labelled texts, starting from the default one or --lexicon."""
    validate_output_path(output, [file, *options.get_lexicon_paths(lexicon)])
    if output.suffix.lower() not in (".tsv", ".csv"):
        raise AffectError(f"Cannot write a lexicon to {output}. Name the file .tsv or .csv.")
    table = read_labelled(file, text_column, label_column, scale, encoding=encoding, skip_rows=skip_rows)
    typer.echo(table.summary, err=True)
    prior = options.load_lexicon(lexicon, format, encoding=lexicon_encoding) if lexicon else None

    def fit_items(items: Sequence[Item]) -> Lexicon:
        return fit(
            [item.text for item in items],
            [item.valence for item in items],
            emotions=[dict(zip(EMOTIONS, item.emotions or (), strict=False)) for item in items],
            prior=prior,
            model=model,
            language=language,
            shrinkage=shrinkage,
            min_count=min_count,
            learn_topics=learn_topics,
            progress=True,
        )

    nlp = load_pipeline(model, lexicon=prior, language=language)
    items = list(compress(table.items, build_language_mask(nlp, [item.text for item in table.items])))
    fitted = fit_items(items)
    write_lexicon(fitted, output)
    rows = [
        [change.term, f"{change.prior:+.2f}", f"{change.valence:+.2f}", f"{change.texts:,}"]
        for change in biggest_changes(fitted, show)
    ]
    typer.echo(format_table(["term", "prior", "fitted", "texts"], rows))
    training, held_out = _split_items(items)
    if len(held_out) >= MIN_HELD_OUT_TEXTS and _has_both_signs(training):
        fitted_nlp = load_pipeline(model, lexicon=fit_items(training), language=language)
        before, after = _compute_macro_f1(nlp, held_out), _compute_macro_f1(fitted_nlp, held_out)
        typer.echo(f"Macro F1 on {len(held_out):,} held-out texts: {before:.1f} before fitting, {after:.1f} after.")
    else:
        typer.echo("There are too few distinct texts with valence labels for a held-out figure.")
    hint = f" Use it with --language {language}." if language else ""
    typer.echo(f"Wrote {len(fitted):,} entries to {output}.{hint}", err=True)


def _compute_macro_f1(nlp: Language, items: Sequence[Item]) -> float:
    gold = metrics.build_affect_array((item.valence, None) for item in items)
    predicted = build_pipeline_system(nlp).predict([item.text for item in items])
    return 100 * metrics.score_labels(gold, predicted)["macro F1"]


def _split_items(items: Sequence[Item]) -> tuple[list[Item], list[Item]]:
    """Split the items that have a valence by a hash of their text, so that duplicates stay on one side."""
    training: list[Item] = []
    held_out: list[Item] = []
    for item in items:
        if item.valence is not None:
            fold = crc32(item.text.casefold().encode(errors="replace")) % FOLD_COUNT
            (training if fold else held_out).append(item)
    return training, held_out


def _has_both_signs(items: Sequence[Item]) -> bool:
    valences = [item.valence or 0.0 for item in items]
    return min(valences, default=0.0) < 0 < max(valences, default=0.0)
