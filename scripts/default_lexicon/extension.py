"""English entries for words that were not labelled: from public lexicons and from WordNet."""

from collections.abc import Iterable, Iterator
from importlib.resources import files
from statistics import fmean

from spacy_affect import Entry, Lexicon, read_lexicon
from spacy_affect.components.annotator import read_bundled_cues
from spacy_affect.evaluation.corpora import DOWNLOADS
from spacy_affect.induction.new_words import count_words, find_new_words
from spacy_affect.lang import get_language_data
from spacy_affect.lexicon.wordnet import load_wordnet

ENGLISH = get_language_data("en")
PUBLIC_WEIGHT = 0.7  # Liu's words are all 1 or -1
MIN_BASE_VALENCE = 0.4  # the minimum size of the valence of an adjective whose derived forms are added


def generate_public_entries(known: Lexicon) -> Iterator[Entry]:
    """Yield the words on whose sign at least two lexicons agree, and none disagrees."""
    lexicons = {
        "VADER": read_lexicon(str(files("vaderSentiment") / "vader_lexicon.txt"), "vader"),
        "AFINN": read_lexicon(str(files("afinn") / "data" / "AFINN-en-165.txt"), "afinn"),
        "Liu": read_lexicon(DOWNLOADS / "lexicons" / "bing_liu", "liu"),
    }
    for word in _find_uncovered((entry.term for lexicon in lexicons.values() for entry in lexicon), known):
        votes = {name: lexicon[word].valence / lexicon.scale for name, lexicon in lexicons.items() if word in lexicon}
        if len(votes) > 1 and min(votes.values()) * max(votes.values()) > 0:
            yield Entry(word, round(PUBLIC_WEIGHT * fmean(votes.values()), 2), source="+".join(votes))


def generate_wordnet_entries(known: Lexicon) -> Iterator[Entry]:
    """Yield the adverb and the noun of each strong adjective, with its values: "rudely", "rudeness"."""
    lemmas = set(load_wordnet().all_lemma_names("r")) | set(load_wordnet().all_lemma_names("n"))
    adjectives = set(load_wordnet().all_lemma_names("a"))
    derived = {}
    for entry in known:
        if (
            entry.term in adjectives
            and entry.term.isalpha()
            and abs(entry.valence) >= MIN_BASE_VALENCE
            and not (entry.pos or entry.sense)
        ):
            stem = entry.term[:-1] + "i" if entry.term.endswith("y") else entry.term
            forms = stem + "ness", stem + "ly", stem + "ally", stem.removesuffix("e") + "y"
            derived |= {form: entry for form in forms if form in lemmas and form.endswith(("ly", "ness"))}
    for word in _find_uncovered(derived, known):
        yield Entry(word, derived[word].valence, derived[word].emotions, source="WordNet")


def _find_uncovered(terms: Iterable[str], known: Lexicon) -> list[str]:
    words = find_new_words(count_words(terms, ENGLISH), known, read_bundled_cues("en"), ENGLISH, min_count=1)
    return [word for word in words if len(word) > 2 and ENGLISH.normalize_spelling(word) not in known]
