import pytest
import spacy

from spacy_affect import Lexicon, add_pipes

VALENCES = {
    **dict.fromkeys(["superb", "love", "praise", "friendly", "better", "clean", "easy", "best", "impress"], 0.7),
    **dict.fromkeys(["awful", "terrible", "rude", "criticise", "cheat", "die", "leak", "delayed", "problem"], -0.7),
    "disappointed": -0.7,
}
ENTRIES = {**VALENCES, "afraid": {"valence": -0.6, "fear": 0.9}}


@pytest.fixture(scope="package")
def lexicon():
    return Lexicon().updated(ENTRIES)


@pytest.fixture(scope="package")
def blank_nlp(lexicon):
    return add_pipes(spacy.blank("en"), lexicon=lexicon)


@pytest.fixture(scope="package")
def parsed_nlp(lexicon, model):
    return add_pipes(spacy.load(model), lexicon=lexicon)


@pytest.fixture(params=["blank_nlp", "parsed_nlp"])
def nlp(request):
    """Each test runs without a parser and with one."""
    return request.getfixturevalue(request.param)
