"""Reads a language's weights for `affect_probabilities`."""

from pathlib import Path
from typing import Final

from .language_data import BUNDLED_DIRECTORY

LABEL_WEIGHTS_FILE: Final = "label_weights.tsv"


def read_label_weights(directory: Path = BUNDLED_DIRECTORY / "en") -> dict[str, list[float]]:
    """Return the table in `directory`, or else the English one, as arguments of `AggregationSettings`."""
    if not (directory / LABEL_WEIGHTS_FILE).exists():
        return read_label_weights()
    header, *rows = [line.split("\t") for line in (directory / LABEL_WEIGHTS_FILE).read_text("utf-8").splitlines()]
    return {f"{label}_weights": [float(row[index]) for row in rows] for index, label in enumerate(header) if index}
