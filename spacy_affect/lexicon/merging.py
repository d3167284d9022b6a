"""Merging lexicons of any scales."""

from collections.abc import Sequence
from functools import reduce

from ..errors import AffectError
from .entry import Entry
from .lexicon import Lexicon
from .senses import collapse_entries, compute_weighted_mean


def merge_lexicons(lexicons: Sequence[Lexicon], how: str = "priority") -> Lexicon:
    """Merge by "priority", where the first lexicon that has a term decides, or by "average".

    The result keeps the lexicons' scale if they share one, and otherwise runs from -1 to 1.
    """
    if how not in ("priority", "average"):
        raise AffectError(f"Merge by 'priority' or by 'average', not by {how!r}.")
    if not lexicons:
        raise AffectError("There are no lexicons to merge.")
    scale = lexicons[0].scale if len({lexicon.scale for lexicon in lexicons}) == 1 else 1.0
    lexicons = [lexicon.rescaled(scale) for lexicon in lexicons]
    entries = reduce(Lexicon.overlaid, reversed(lexicons)) if how == "priority" else _average_lexicons(lexicons)
    return Lexicon(entries, scale=scale, name="+".join(lexicon.name for lexicon in lexicons))


def _average_lexicons(lexicons: Sequence[Lexicon]) -> list[Entry]:
    """A term that only one lexicon has is kept as it is. Others get a mean for each part of speech."""
    merged = []
    for term in dict.fromkeys(entry.key[0] for lexicon in lexicons for entry in lexicon):
        groups = [entries for lexicon in lexicons if (entries := lexicon.lookup(term))]
        if len(groups) == 1:
            merged += groups[0]
            continue
        for pos in dict.fromkeys(entry.pos for entries in groups for entry in entries):
            collapsed = [
                collapse_entries(selected) for entries in groups if (selected := _select_entries(entries, pos))
            ]
            merged.append(_average_entries(collapsed)._replace(pos=pos))
    return merged


def _select_entries(entries: list[Entry], pos: str) -> list[Entry]:
    """Return the `entries` for `pos`, or else those without one. An empty `pos` falls back to all."""
    exact = [entry for entry in entries if entry.pos == pos]
    return exact or [entry for entry in entries if not (pos and entry.pos)]


def _average_entries(entries: list[Entry]) -> Entry:
    """Each field is averaged over the entries that have it, so a lexicon without emotions dilutes none."""

    def compute_mean(values: Sequence[float | None]) -> float | None:
        known = [value for value in values if value is not None]
        return compute_weighted_mean(known, [1] * len(known)) if known else None

    strengths = zip(*(entry.emotions for entry in entries if entry.emotions), strict=True)
    return Entry(
        entries[0].term,
        valence=compute_mean([entry.valence for entry in entries if entry.valence or entry.degree is None]) or 0.0,
        emotions=tuple(compute_mean(values) or 0.0 for values in strengths),
        categories=tuple(dict.fromkeys(name for entry in entries for name in entry.categories)),
        source="+".join(dict.fromkeys(entry.source for entry in entries if entry.source)),
        negated=compute_mean([entry.negated for entry in entries]),
        rising=compute_mean([entry.rising for entry in entries]),
        degree=compute_mean([entry.degree for entry in entries]),
        inflect=any(entry.inflect for entry in entries),
        attributes=tuple(dict(pair for entry in reversed(entries) for pair in entry.attributes).items()),
    )
