"""Scoring a string directly gives the tokens and the scores of its Doc."""

import json
from pathlib import Path

import pytest
import spacy
from hypothesis import given, settings
from hypothesis import strategies as st
from spacy.tokens import Doc
from spacy.util import compile_infix_regex

from spacy_affect import Lexicon, add_pipes, load_pipeline, score_texts
from spacy_affect.annotations.scores import read_scores
from spacy_affect.scoring.text_path import build_text_engine
from spacy_affect.tables import read_table

ROOT = Path(__file__).parents[2]
PIECES = [
    *"aZé5_.,!?:;/@#$€%&*+=<>^~-–—…()[]\"'’°😀ßñ \n\t\xa0",
    *("good", "GOOD", "Awful", "not", "n't", "very", "but", "if", "café", "can", "wo", "Dr", "US$", "km", "MB", "10"),
    *("1990", "3rd", "pm", "°C", "...", "'s", ":)", ":-(", "e.g.", "http://", "www.", ".com", "example", " ", "  "),
    *("EE. UU.", "EE.", "UU.", "l'", "-t-il", "z.B.", "!" * 101),
]
TEXTS = st.lists(st.sampled_from(PIECES) | st.characters(codec="utf-8"), max_size=14).map("".join)


def assert_paths_agree(nlp, texts):
    engine = build_text_engine(nlp)
    for text in filter(None, texts):
        doc, tokens = nlp(text), engine.tokenizer.tokenize(text)
        assert [form.text for form in tokens.forms] == [token.text for token in doc]
        scores = engine.score(text)
        assert scores.analysis.token_offsets == [token.idx for token in doc]
        assert scores.to_row() == read_scores(doc).to_row(), text


@settings(max_examples=1000)
@given(TEXTS)
def test_string_path_equals_doc_path_on_any_text(default_nlp, text):
    assert_paths_agree(default_nlp, [text])


@pytest.fixture(scope="module", params=["de", "es", "fr", "xx"])
def other_nlp(request):
    return load_pipeline(language=request.param, lexicon=Lexicon().updated({"good": 0.5}))


@settings(max_examples=300)
@given(TEXTS)
def test_string_path_equals_doc_path_in_other_languages(other_nlp, text):
    assert_paths_agree(other_nlp, [text])


@pytest.mark.parametrize("preset", ["default", "socal", "smith_lee"])
def test_string_path_equals_doc_path_on_repository_texts(preset):
    texts = [row["text"] for path in sorted(ROOT.glob("assets/texts/*.tsv")) for row in list(read_table(path))[::10]]
    lines = (ROOT / "tests" / "cases" / "written.jsonl").read_text(encoding="utf-8").splitlines()
    texts += [json.loads(line)["text"] for line in lines]
    assert len(texts) > 2000
    assert_paths_agree(load_pipeline(preset=preset), texts)


def set_custom_class(nlp):
    nlp.tokenizer = lambda text: Doc(nlp.vocab, text.split("x"))


def set_custom_infix(nlp):
    nlp.tokenizer.infix_finditer = compile_infix_regex(["x"]).finditer


def add_special_case_with_space(nlp):
    nlp.tokenizer.add_special_case("a goodxa", [{"ORTH": "a "}, {"ORTH": "good"}, {"ORTH": "xa"}])


def add_special_case(nlp):
    nlp.tokenizer.add_special_case("goodxa", [{"ORTH": "good"}, {"ORTH": "xa"}])


@pytest.mark.parametrize(
    ("customize", "needs_docs", "text"),
    [
        (set_custom_class, True, "goodxa"),
        (set_custom_infix, True, "goodxa"),
        (add_special_case_with_space, False, "a goodxa"),
        (add_special_case, False, "goodxa"),
    ],
)
def test_score_texts_uses_tokenizer_customized_after_first_call(customize, needs_docs, text):
    nlp = add_pipes(spacy.blank("en"), lexicon=Lexicon().updated({"good": 0.5}))
    assert score_texts([text], nlp)[0]["valence"] == 0
    customize(nlp)
    assert (build_text_engine(nlp) is None) == needs_docs
    assert score_texts([text], nlp)[0]["valence"] == nlp(text)._.affect_valence > 0


def test_score_texts_uses_lexicon_updated_after_first_call(pipeline_with):
    nlp = pipeline_with({"zorp": 0.5})
    assert score_texts(["zorp"], nlp)[0]["label"] == "positive"
    nlp.get_pipe("lexicon_annotator").update_lexicon({"zorp": -0.5})
    assert score_texts(["zorp"], nlp)[0]["label"] == "negative"
