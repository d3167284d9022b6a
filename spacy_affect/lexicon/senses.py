"""Reduction of a word's senses to one entry."""

import re
from collections.abc import Iterable, Sequence

from .entry import EMOTIONS, Entry

MIN_FREQUENCY_PERCENT = 0.5  # for a sense whose frequency was rounded to 0

_SENSE_NUMBER = re.compile(r"0*([1-9]\d{0,5})")


def collapse_entries(entries: Sequence[Entry]) -> Entry:
    """Return the weighted mean of `entries`, which are the senses of one word.

    The weight is the `frequency` attribute if any sense has one, and otherwise 1 / the sense number.
    Categories and other non-numeric fields come from the sense with the highest weight.
    """
    if len(entries) == 1:
        return entries[0]
    weights = _compute_weights(entries)
    emotions: tuple[float, ...] = ()
    if any(entry.emotions for entry in entries):
        rows = (entry.emotions or (0.0,) * len(EMOTIONS) for entry in entries)
        emotions = tuple(compute_weighted_mean(strengths, weights) for strengths in zip(*rows, strict=True))
    valence = compute_weighted_mean([entry.valence for entry in entries], weights)
    return get_most_frequent_sense(entries)._replace(valence=valence, emotions=emotions, sense="", attributes=())


def collapse_senses(entries: Iterable[Entry]) -> list[Entry]:
    """Return one entry per term, part of speech and topic, so that scoring does not average senses."""
    groups: dict[tuple[str, str, str], list[Entry]] = {}
    for entry in entries:
        groups.setdefault((*entry.key[:2], entry.topic), []).append(entry)
    return [collapse_entries(group) if group[0].sense else group[-1] for group in groups.values()]


def get_most_frequent_sense(entries: Sequence[Entry]) -> Entry:
    """Return the first of `entries` with the highest weight, as `collapse_entries` defines it."""
    weights = _compute_weights(entries)
    return entries[weights.index(max(weights))]


def compute_weighted_mean(values: Sequence[float], weights: Sequence[float]) -> float:
    """Return the weighted mean, clamped to the range of `values` and rounded so that values that cancel give 0."""
    mean = sum(value * weight for value, weight in zip(values, weights, strict=True)) / sum(weights)
    return min(max(round(mean, 12), min(values)), max(values))


def _compute_weights(entries: Sequence[Entry]) -> list[float]:
    frequencies = [dict(entry.attributes).get("frequency") for entry in entries]
    if any(isinstance(value, int | float) for value in frequencies):
        return [max(value if isinstance(value, int | float) else 0, MIN_FREQUENCY_PERCENT) for value in frequencies]
    matches = (_SENSE_NUMBER.match(entry.sense) for entry in entries)
    return [1 / int(match[1]) if match else 1.0 for match in matches]
