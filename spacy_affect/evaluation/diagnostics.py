"""Tables for error analysis: the confusion matrix and the misclassified rows."""

from collections.abc import Sequence

import numpy as np

from ..metrics import CLASS_VALENCES, compute_confusion_matrix
from ..terminal import escape_control_characters, format_table
from .benchmarks import predict_items
from .corpora import Item
from .systems import System

MAX_TEXT_LENGTH = 200  # characters of a text in the table of errors

_CLASS_NAMES = {valence: name for name, valence in CLASS_VALENCES.items()}


def format_confusion_matrix(system: System, items: Sequence[Item]) -> str:
    """Return a table of text counts, with a row for each gold label and a column for each predicted label."""
    matrix = compute_confusion_matrix(*predict_items(system, items))
    header = [f"{system.name}: confusion matrix", *(f"predicted {name}" for name in matrix)]
    return format_table(header, ([f"gold {name}", *counts.values()] for name, counts in matrix.items()))


def format_errors(
    system: System, items: Sequence[Item], source: str, max_count: int, line_numbers: Sequence[int] = ()
) -> str:
    """Return up to `max_count` misclassified `items`, by descending absolute valence error.

    A row is identified by its element of `line_numbers`, or by its index in `items` if there are none.
    """
    gold, predicted = predict_items(system, items)
    error_indices = np.flatnonzero(~np.isnan(gold["label"]) & (gold["label"] != predicted["label"]))
    valence_errors = abs(gold["valence"] - predicted["valence"])[error_indices]
    rows = []
    for index in error_indices[np.argsort(-valence_errors, kind="stable")][:max_count].tolist():
        text = items[index].text
        rows.append(
            [
                line_numbers[index] if line_numbers else index,
                _CLASS_NAMES[gold["label"][index]],
                _CLASS_NAMES[predicted["label"][index]],
                f"{predicted['valence'][index]:+.2f}",
                text if len(text) <= MAX_TEXT_LENGTH else f"{text[:MAX_TEXT_LENGTH]}...",
            ]
        )
    title = f"{system.name} on {source}: {len(rows):,} of {len(error_indices):,} errors"
    header = ["line" if line_numbers else "index", "gold", "predicted", "valence", "text"]
    return f"{escape_control_characters(title)}\n\n{format_table(header, rows)}"
