"""Keeps identity terms and dates out of the evidence."""

import sys

from spacy_affect import Entry, Lexicon, load_pipeline
from spacy_affect.lang import get_language_data


def protect_terms(lexicon: Lexicon, language: str) -> Lexicon:
    """Refuse a value for a protected word, and add empty entries where one would match as an inflection or in part."""
    data = get_language_data(language)
    protected = sorted(data.identity_terms | data.calendar_terms)
    if valued := [word for word in protected if any(entry.has_values for entry in lexicon.lookup(word))]:
        sys.exit(f"Error: these words may carry no sentiment. Remove them from assets/lexicon: {', '.join(valued)}")
    forms = [*protected, *(word + data.plural_suffix for word in protected if word.isalpha())]
    docs = load_pipeline(lexicon=lexicon, language=language).pipe(forms)
    empty = [Entry(doc.text, source="protected") for doc in docs if doc._.affect_evidence or "-" in doc.text]
    return lexicon.overlaid(Lexicon(empty))
