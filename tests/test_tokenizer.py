"""The guarded tokenizer is spaCy's own, except on a long unbroken run."""

import pickle
from itertools import product

import pytest
import spacy
from hypothesis import given
from hypothesis import strategies as st
from spacy.lang.en import English
from spacy.tokens import Doc
from spacy.util import compile_infix_regex

from spacy_affect import Lexicon, add_pipes, load_pipeline
from spacy_affect.tokenizer import CACHE_SIZE, MAX_RUN_LENGTH, create_tokenizer_factory

PIECES = [
    *"aZé5_.,!?:/@#$€%&*+-–…()\"'’°😀",
    *("good", "GOOD", "US$", "A$", "km", "MB", "10", "°C", "...", "'s", "n't", ":)", "e.g.", "http://", "x.com"),
]


@pytest.fixture(scope="module")
def guarded_nlp():
    return load_pipeline(lexicon=Lexicon())


@pytest.fixture(scope="module")
def stock_tokenizer():
    return spacy.blank("en").tokenizer


def list_tokens(tokenizer, text):
    return [(token.text_with_ws, token.norm_) for token in tokenizer(text)]


def test_guarded_tokenizer_equals_stock_on_short_words(guarded_nlp, stock_tokenizer):
    assert guarded_nlp.tokenizer.suffix_search != stock_tokenizer.suffix_search
    for first in PIECES:
        text = " ".join(first + second + third for second, third in product(["", *PIECES], repeat=2))
        assert [token.text for token in guarded_nlp.tokenizer(text)] == [token.text for token in stock_tokenizer(text)]


@given(st.lists(st.sampled_from([*PIECES, " ", "\n"]) | st.characters(codec="utf-8"), max_size=12).map("".join))
def test_guarded_tokenizer_equals_stock_on_any_short_text(guarded_nlp, stock_tokenizer, text):
    assert list_tokens(guarded_nlp.tokenizer, text) == list_tokens(stock_tokenizer, text)


@given(st.lists(st.sampled_from([" ", "  ", "\n", "a", "don't", "!" * 101, "😀" * 60, "www.a" * 30]), max_size=8))
def test_guarded_tokenizer_preserves_text_of_long_runs(guarded_nlp, parts):
    assert guarded_nlp("".join(parts)).text == "".join(parts)


def test_factory_keeps_custom_suffix_between_letters():
    class Custom(English):
        class Defaults(English.Defaults):
            suffixes = (*English.Defaults.suffixes, "ish")

    assert [token.text for token in create_tokenizer_factory()(Custom())("goodish")] == ["good", "ish"]


def test_factory_tokenizer_survives_serialization(guarded_nlp, stock_tokenizer, tmp_path):
    text = "(US$5 for 10km isn't well-priced: see x.com/a.)"
    guarded_nlp.to_disk(tmp_path)
    for copy in spacy.load(tmp_path), pickle.loads(pickle.dumps(guarded_nlp)):
        assert (list_tokens(copy.tokenizer, text), copy.tokenizer.max_cache_size) == (
            list_tokens(stock_tokenizer, text),
            CACHE_SIZE,
        )


def load_from_disk(nlp, directory):
    nlp.to_disk(directory)
    return spacy.load(directory)


COPY_FUNCTIONS = {
    "original": lambda nlp, _: nlp,
    "disk": load_from_disk,
    "bytes": lambda nlp, _: English.from_config(nlp.config).from_bytes(nlp.to_bytes()),
    "pickle": lambda nlp, _: pickle.loads(pickle.dumps(nlp)),
}


@pytest.mark.parametrize("method", COPY_FUNCTIONS)
def test_add_pipes_guards_tokenizer_and_keeps_its_settings(method, tmp_path):
    nlp = spacy.blank("en")
    nlp.tokenizer.add_special_case("gimme", [{"ORTH": "gim"}, {"ORTH": "me"}])
    nlp.tokenizer.infix_finditer = compile_infix_regex(["~"]).finditer
    nlp.tokenizer.url_match, nlp.tokenizer.faster_heuristics, nlp.tokenizer.max_cache_size = None, False, 123
    tokenizer = COPY_FUNCTIONS[method](add_pipes(nlp, lexicon=Lexicon()), tmp_path).tokenizer
    assert (tokenizer.url_match, tokenizer.faster_heuristics, tokenizer.max_cache_size) == (None, False, 123)
    assert [token.text for token in tokenizer("gimme a~b well-run")] == ["gim", "me", "a", "~", "b", "well-run"]

    # The stock tokenizer is quadratic because it searches the rest of the run for each suffix.
    searched_lengths, search = [], tokenizer.suffix_search
    tokenizer.suffix_search = lambda text: searched_lengths.append(len(text)) or search(text)
    assert len(tokenizer("Wow! " + "!" * 4000)) == 4002
    assert 0 < max(searched_lengths) <= MAX_RUN_LENGTH


def test_add_pipes_keeps_tokenizer_of_custom_class():
    nlp = spacy.blank("en")
    tokenizer = nlp.tokenizer = lambda text: Doc(nlp.vocab, text.split("/"))
    assert add_pipes(nlp, lexicon=Lexicon()).tokenizer is tokenizer
