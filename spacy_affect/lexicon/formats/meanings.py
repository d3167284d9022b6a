"""Mappings from other lexicons' categories and symbols to entry fields. The tables are in data/formats."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path

from ...tables import Row, read_table
from ..entry import Entry, build_emotion_strengths

_DATA_DIRECTORY = Path(__file__).parents[2] / "data" / "formats"


@cache
def load_mapping(format: str) -> dict[str, Row]:
    """Return the rows of the mapping table of `format`, by name."""
    return {row["name"]: row for row in read_table(_DATA_DIRECTORY / f"{format}.tsv", required=["name"], comments=True)}


def build_entry(format: str, term: str, categories: Iterable[str]) -> Entry:
    """Return an entry with the valence and emotions of `categories`. Opposite valences cancel."""
    known = load_mapping(format)
    rows = [known[name] for name in categories if name in known]
    valence = sum({row.get_number("valence") or 0.0 for row in rows}, 0.0)
    emotions = build_emotion_strengths(**{row["emotion"]: 1.0 for row in rows if row["emotion"]})
    return Entry(term, valence, emotions, source=format)
