import pickle

import pytest
import spacy
import srsly
from spacy.tokens import Doc, DocBin

from spacy_affect import Entry, Lexicon, default_lexicon, load_pipeline

GERMAN = "Das Hotel war super und die Zimmer sind sauber."
ENGLISH = "The hotel was super."


@pytest.fixture(scope="module")
def nlp():
    return load_pipeline(entries={"laggy": -0.6})


def test_foreign_text_has_no_evidence(nlp):
    doc = nlp(GERMAN)
    assert doc._.affect_language_mismatch is True
    assert (doc._.affect_evidence, doc._.affect_valence, doc._.affect_label) == ([], 0, "neutral")


@pytest.mark.parametrize("text", [ENGLISH, ""])
def test_language_mismatch_is_false_for_other_texts(nlp, text):
    assert nlp(text)._.affect_language_mismatch is False


def test_language_mismatch_is_stored_with_doc(nlp):
    data = DocBin(docs=nlp.pipe([GERMAN, ENGLISH]), store_user_data=True).to_bytes()
    german, english = DocBin().from_bytes(data).get_docs(nlp.vocab)
    assert (german._.affect_language_mismatch, english._.affect_language_mismatch) == (True, False)
    assert german[:3].as_doc(copy_user_data=True)._.affect_language_mismatch
    assert not Doc.from_docs([german, english])._.affect_language_mismatch


def test_language_check_survives_saving_and_pickling(nlp, tmp_path):
    nlp.to_disk(tmp_path)
    assert spacy.load(tmp_path)(GERMAN)._.affect_language_mismatch
    assert pickle.loads(pickle.dumps(nlp))(GERMAN)._.affect_language_mismatch


def test_language_check_applies_to_explicit_bundled_lexicon():
    assert load_pipeline(lexicon=default_lexicon())(GERMAN)._.affect_language_mismatch


def test_language_check_skips_users_lexicon(tmp_path):
    load_pipeline(lexicon=Lexicon([Entry("sauber", 0.5)]), entries={"laggy": -0.6}).to_disk(tmp_path)
    assert spacy.load(tmp_path)(GERMAN)._.affect_label == "positive"


def test_language_check_skips_version_1_pipeline():
    nlp = load_pipeline()
    annotator = nlp.get_pipe("lexicon_annotator")
    stored = srsly.msgpack_loads(annotator.to_bytes())
    annotator.from_bytes(
        srsly.msgpack_dumps({key: stored[key] for key in ("lexicon", "cues", "entries")} | {"version": 1})
    )
    assert not nlp(GERMAN)._.affect_language_mismatch


def test_check_language_setting_disables_check():
    doc = load_pipeline(config={"lexicon_annotator": {"check_language": False}})(GERMAN)
    assert not doc._.affect_language_mismatch
    assert doc._.affect_evidence
