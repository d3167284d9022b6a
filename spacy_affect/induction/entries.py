"""Conversion of induced classes to lexicon entries."""

from collections.abc import Collection, Mapping

from ..lang import get_language_data
from ..lexicon.entry import EMOTIONS, Entry, build_emotion_strengths
from ..lexicon.formats.meanings import build_entry
from ..lexicon.lexicon import Lexicon
from .seeds import NEGATIVE, NEUTRAL, POSITIVE, SeedSource, read_seeds

POLARITY_SIGNS = {POSITIVE: 1.0, NEGATIVE: -1.0, NEUTRAL: 0.0}

type ClassStrengths = dict[str, float]  # from 0 to 1, by class name


def is_content_word(word: str, language: str = "en") -> bool:
    """Return False for a number, a single ASCII character, a function word or an identity term of `language`."""
    language_data = get_language_data(language)
    is_trivial = word.isdecimal() or (len(word) == 1 and word.isascii())
    return not (is_trivial or language_data.is_function_word(word) or word in language_data.identity_terms)


def build_class_entry(term: str, strengths: Mapping[str, float], source: str, pos: str = "") -> Entry:
    """Build an entry from `strengths` by class. Polarities and emotions set its valence; other classes, categories."""
    valence = sum((_get_class_valence(name) * strength for name, strength in strengths.items()), 0.0)
    return Entry(
        term,
        valence=round(max(-1.0, min(valence, 1.0)), 4),
        emotions=build_emotion_strengths(**{name: round(strengths[name], 4) for name in EMOTIONS if name in strengths}),
        categories=tuple(name for name in strengths if name not in POLARITY_SIGNS and name not in EMOTIONS),
        source=source,
        pos=pos,
    )


def _get_class_valence(name: str) -> float:
    """Return the sign of a polarity, the WordNet-Affect valence of an emotion, or 0."""
    return build_entry("wordnet_affect", name, [name]).valence if name in EMOTIONS else POLARITY_SIGNS.get(name, 0.0)


def seed_lexicon(source: SeedSource = "default") -> Lexicon:
    """Return a lexicon of only the seeds in `source`: the baseline for an induced lexicon."""
    strengths_by_term: dict[str, ClassStrengths] = {}
    for class_name, terms in read_seeds(source, shared_emotions=True).items():
        for term in terms:
            strengths_by_term.setdefault(term, {})[class_name] = 1.0
    entries = (build_class_entry(term, strengths, "seed") for term, strengths in strengths_by_term.items())
    return Lexicon(entries, name="seeds")


def build_sorted_lexicon(entries: Collection[Entry], name: str) -> Lexicon:
    """Build a lexicon sorted by descending valence magnitude, then by descending emotion strength, then by key."""
    ordered = sorted(entries, key=lambda entry: (-abs(entry.valence), -max(entry.emotions, default=0), entry.key))
    return Lexicon(ordered, name=name)
