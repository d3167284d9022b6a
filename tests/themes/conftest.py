import pytest

import spacy_affect

VALENCES = {"awful": -0.8, "delay": -0.5, "lose": -0.5, "rude": -0.6, "damp": -0.5, "crash": -0.6, "great": 0.8}
VALENCES |= {"clean": 0.5, "friendly": 0.6, "painfully slow": -0.7}


@pytest.fixture(scope="session")
def lexicon():
    return spacy_affect.Lexicon([spacy_affect.Entry(term, valence) for term, valence in VALENCES.items()])


@pytest.fixture(scope="session")
def nlp(lexicon):
    return spacy_affect.load_pipeline(lexicon=lexicon)
