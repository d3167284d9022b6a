"""The model-labelled entries in assets/lexicon."""

from pathlib import Path

from spacy_affect import Entry, Lexicon, read_lexicon

from .extension import generate_public_entries, generate_wordnet_entries
from .fairness import protect_terms

LEXICON_DIRECTORY = Path("assets/lexicon")
EMOJI_PATH = LEXICON_DIRECTORY / "en" / "emoji.tsv"  # shared by all languages


def read_labelled_entries(language: str) -> list[Entry]:
    """Read the tables of `language`, which hold one row for each term, part of speech and sense."""
    paths = sorted({*(LEXICON_DIRECTORY / language).glob("*.tsv"), EMOJI_PATH})
    return [entry._replace(source="model-labelled") for path in paths for entry in read_lexicon(path, scale=1)]


def read_prior_entries(language: str) -> list[Entry]:
    """Return the entries from which fitting starts: the labelled ones and, for English, those derived from them."""
    lexicon = Lexicon(read_labelled_entries(language))
    for generate_entries in (generate_wordnet_entries, generate_public_entries) if language == "en" else ():
        lexicon = Lexicon([*lexicon, *generate_entries(lexicon)])
    return list(protect_terms(lexicon, language))
