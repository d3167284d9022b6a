"""Write one of the project's corpora as a CSV that `spacy-affect score` can read."""

import csv
from collections.abc import Iterable, Sequence
from pathlib import Path

import typer

from spacy_affect.evaluation.corpora import read_corpus
from spacy_affect.tables import atomic_output


def write_csv(path: Path, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Write `header` and `rows` to `path` atomically."""
    with atomic_output(path) as temporary_path, temporary_path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([header, *rows])


def main(corpus: str, output: Path) -> None:
    """Write the text and gold valence of each item of `corpus` to `output`."""
    write_csv(output, ["text", "gold_valence"], ((item.text, item.valence) for item in read_corpus(corpus)))


if __name__ == "__main__":
    typer.run(main)
