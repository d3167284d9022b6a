"""The registered scorer, through `nlp.evaluate`."""

import pytest
from spacy.tokens import DocBin
from spacy.tokens.underscore import Underscore
from spacy.training import Example

from spacy_affect.components.scorer import read_predictions

ENTRIES = {"good": {"valence": 0.9, "joy": 1.0}, "bad": {"valence": -0.9, "fear": 1.0}}


@pytest.fixture(scope="module")
def nlp(pipeline_with):
    return pipeline_with(ENTRIES)


def build_examples(nlp, labelled):
    return [Example.from_dict(nlp.make_doc(text), {"cats": cats}) for text, cats in labelled]


def test_score_affect_reads_gold_from_cats(nlp):
    positive_cats = {"POSITIVE": 1, "NEGATIVE": 0, "joy": 1, "fear": 0}
    negative_cats = {"POSITIVE": 0, "NEGATIVE": 1, "joy": 0, "fear": 1}
    scores = nlp.evaluate(
        build_examples(
            nlp, [("good", positive_cats), ("bad", negative_cats), ("good", negative_cats), ("a chair", positive_cats)]
        )
    )
    assert (scores["affect_sign_accuracy"], scores["affect_accuracy"]) == (2.5 / 4, 2 / 4)
    assert scores["affect_emotion_per_type"] == {
        "fear": {"p": 1, "r": 0.5, "f": pytest.approx(2 / 3)},
        "joy": {"p": 0.5, "r": 0.5, "f": 0.5},
    }


def test_score_affect_accepts_single_label_textcat(nlp):
    scores = nlp.evaluate(build_examples(nlp, [("good", {"NEGATIVE": 0}), ("bad", {"NEGATIVE": 1})]))
    assert (scores["affect_accuracy"], scores["affect_emotion_f"]) == (1, None)


def test_score_affect_reads_assigned_valences_from_docbin(nlp):
    doc_bin = DocBin(store_user_data=True)
    for text, valence in [("good", -0.5), ("bad", 0.5), ("a chair", 0.0)]:
        doc = nlp.make_doc(text)
        doc._.affect_valence = valence
        doc_bin.add(doc)
    references = DocBin().from_bytes(doc_bin.to_bytes()).get_docs(nlp.vocab)
    scores = nlp.evaluate([Example(nlp.make_doc(doc.text), doc) for doc in references])
    assert (scores["affect_sign_accuracy"], scores["affect_valence_r"]) == (0, pytest.approx(-1))


def test_score_affect_returns_none_without_gold(nlp):
    scores = nlp.evaluate(build_examples(nlp, [("good", {})]))
    assert {value for name, value in scores.items() if name.startswith("affect_")} == {None}


def test_read_predictions_takes_confidence_of_predicted_label(nlp, monkeypatch):
    probabilities = {"negative": 0.2, "neutral": 0.5, "positive": 0.3}
    monkeypatch.setitem(Underscore.doc_extensions, "affect_probabilities", (None, None, lambda _: probabilities, None))
    assert read_predictions(nlp.pipe(["good", "bad"]))["confidence"].tolist() == [0.3, 0.2]
