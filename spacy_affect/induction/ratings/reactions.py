"""Lexicons from readers' reactions, by the ratio of observed to expected counts, O/E (Potts 2011)."""

from ...errors import AffectError
from ...lexicon.lexicon import Lexicon
from ..entries import build_class_entry, build_sorted_lexicon
from ..validation import validate_range, validate_settings
from .reading import ProfileSource, ensure_profiles

SOURCE_NAME = "reactions"


def induce_from_reactions(
    source: ProfileSource, *, min_count: int = 5, min_ratio: float = 1.5, smoothing: float = 5.0, progress: bool = True
) -> Lexicon:
    """Induce classes from (text, reaction) pairs, `Profiles` or a table's path. Attributes hold the O/E values.

    A reaction becomes an entry's emotion, polarity or category, depending on its name, with the strength 1 - E/O.

    min_count: the minimum frequency of a word.
    min_ratio: the smoothed O/E that a reaction must exceed.
    smoothing: a pseudo-count for both O and E, which shrinks the ratios of rare words towards 1.
    """
    validate_settings(min_count=min_count, smoothing=smoothing)
    validate_range("min_ratio", min_ratio, 1.0, 1e6)
    profiles = ensure_profiles(source, numeric=False, progress=progress)
    names = [str(category).lower() for category in profiles.categories]
    if len(names) < 2:
        raise AffectError(f"There is a single reaction, {names[0]!r}. At least two are required.")
    profiles = profiles.select_content_words(min_count)
    raw_ratios = profiles.observed_over_expected.tolist()
    smoothed_ratios = ((profiles.counts + smoothing) / (profiles.expected_counts + smoothing)).tolist()
    entries = []
    for row, (word, pos) in enumerate(profiles.words):
        smoothed = dict(zip(names, smoothed_ratios[row], strict=True))
        strengths = {name: 1 - 1 / ratio for name, ratio in smoothed.items() if ratio > min_ratio}
        ratios = ((f"oe_{name}", round(ratio, 6)) for name, ratio in zip(names, raw_ratios[row], strict=True))
        attributes = ("count", float(profiles.counts[row].sum())), *ratios
        entry = build_class_entry(word, strengths, SOURCE_NAME, pos)
        entries.append(entry._replace(inflect=bool(pos), attributes=attributes))
    return build_sorted_lexicon(entries, SOURCE_NAME)
