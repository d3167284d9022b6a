"""Rebuild lang/en/word_tags.tsv and lang/en/opinion_weights/ from the `fit` corpora and the templates."""

from pathlib import Path

import typer

from spacy_affect.lang import get_language_directory
from spacy_affect.opinions.core.lexemes import WORD_TAGS_FILE
from spacy_affect.opinions.core.model import get_opinion_model
from spacy_affect.opinions.core.weights import WEIGHTS_DIRECTORY

from .examples import TEMPLATES, Example, read_examples
from .optimization import Weights, write_table
from .shares import ShareProblem
from .tags import fit_tags, write_word_tags
from .targets import fit_boundaries, fit_targets

ASTE = ("aste_14lap_train", "aste_14res_train")
DMASTE = ("dmaste_electronics", "dmaste_fashion", "dmaste_home")  # the beauty reviews are left out, to measure transfer
# The weight of each corpus's examples in the loss of a table.
TARGET_CORPORA = dict.fromkeys(ASTE, 1.5) | dict.fromkeys(DMASTE, 0.8) | {TEMPLATES: 0.25}
SHARE_CORPORA = dict.fromkeys(ASTE, 0.3) | {
    "mams_train": 0.7,
    "newsmtsc_train": 1.0,
    "sentfin_train": 1.0,
    TEMPLATES: 2.0,
}
BOUNDARY_CORPORA = (*ASTE, *DMASTE, "mams_train")
CORPORA = tuple(TARGET_CORPORA | SHARE_CORPORA)


def main(cache_directory: Path = Path("output/parses")) -> None:
    """Fit the tables. The model's parses are kept in `cache_directory`."""
    language_directory = get_language_directory("en")
    directory = language_directory / WEIGHTS_DIRECTORY
    directory.mkdir(exist_ok=True)
    parsed = [example for name in CORPORA for example in read_examples(name, cache_directory, is_parsed=True)]
    write_word_tags(language_directory / WORD_TAGS_FILE, [example for example in parsed if example.corpus != TEMPLATES])
    # A tag's features include the guess for the previous word, so the second round learns from better guesses.
    for _ in range(2):
        get_opinion_model.cache_clear()
        write_table(directory / "tags.tsv", fit_tags(parsed[::2]), {})
    get_opinion_model.cache_clear()
    unparsed = [example for name in CORPORA for example in read_examples(name, cache_directory, is_parsed=False)]
    columns = fit_tables(unparsed), fit_tables(parsed)
    for name in columns[0]:
        write_table(directory / f"{name}.tsv", *(column[name] for column in columns))


def fit_tables(examples: list[Example]) -> dict[str, Weights]:
    """Return one column of each table, by the table's name."""
    shares, context = ShareProblem([example for example in examples if example.corpus in SHARE_CORPORA]).fit(
        SHARE_CORPORA
    )
    return {
        "targets": fit_targets([example for example in examples if example.corpus in TARGET_CORPORA], TARGET_CORPORA),
        "boundaries": fit_boundaries([example for example in examples if example.corpus in BOUNDARY_CORPORA]),
        "shares": shares,
        "context": context,
    }


if __name__ == "__main__":
    typer.run(main)
