"""Scores stay correct, or reading them raises an error, after any spaCy operation on a Doc."""

import json
import pickle

import pytest
import spacy
from spacy.tokens import Doc, DocBin

from spacy_affect import AffectError

FIRST, SECOND = "The well-run hotel isn't very clean. ", "I would be happy, but they let us down!"
TEXT = FIRST + SECOND


def round_trip_doc_bin(doc):
    stored = DocBin(docs=[doc], store_user_data=True).to_bytes()
    return next(DocBin().from_bytes(stored).get_docs(spacy.blank("en").vocab))


def round_trip_json(doc):
    stored = json.dumps(doc.to_json(underscore=["affect_record"]))
    return Doc(doc.vocab).from_json(json.loads(stored))


@pytest.mark.parametrize(
    "round_trip",
    [
        round_trip_doc_bin,
        round_trip_json,
        Doc.copy,
        lambda doc: Doc(doc.vocab).from_bytes(doc.to_bytes()),
        lambda doc: pickle.loads(pickle.dumps(doc)),
    ],
)
def test_serialized_doc_keeps_scores(summarize, default_nlp, round_trip):
    doc = default_nlp(TEXT)
    assert doc._.affect_evidence
    assert summarize(round_trip(doc)) == summarize(doc)
    assert summarize(round_trip(doc)[5:9]) == summarize(doc[5:9])
    assert summarize(default_nlp(round_trip(doc))) == summarize(doc)


def test_scores_export_to_json(default_nlp):
    doc = default_nlp(TEXT)
    exported = doc.to_json(underscore=["affect_valence", "affect_emotions"])
    assert Doc(doc.vocab).from_json(exported)._.affect_valence == doc._.affect_valence


def test_slice_keeps_scores(summarize, default_nlp):
    span = default_nlp(TEXT)[len(default_nlp(FIRST)) :]
    assert summarize(span.as_doc(copy_user_data=True)) == summarize(span)


def test_joined_docs_keep_scores(summarize, default_nlp):
    first, empty, second = default_nlp.pipe([FIRST, "", SECOND])
    joined = Doc.from_docs([first, empty, second])
    assert (summarize(joined[: len(first)]), summarize(joined[len(first) :])) == (summarize(first), summarize(second))


def test_merged_tokens_keep_scores(default_nlp):
    doc = default_nlp("The awful, dirty food was not cheap")
    before = doc._.affect_valence, doc[:5]._.affect_valence
    with doc.retokenize() as retokenizer:
        retokenizer.merge(doc[:5])
    assert (doc._.affect_valence, doc[0]._.affect_valence) == before


def test_split_token_raises_error_until_rerun(summarize, default_nlp):
    doc = default_nlp("The goodfood was awful")
    with doc.retokenize() as retokenizer:
        retokenizer.split(doc[1], ["good", "food"], heads=[doc[2], doc[2]])
    with pytest.raises(AffectError, match="Run the pipeline on it again"):
        summarize(doc)
    assert len(default_nlp(doc)._.affect_evidence) == 2


def test_joined_slices_keep_priors_or_raise_error(default_nlp):
    doc = default_nlp("good bad good bad awful nice good bad")
    for split_index in range(1, len(doc)):
        joined = Doc.from_docs([span.as_doc(copy_user_data=True) for span in (doc[split_index:], doc[:split_index])])
        try:
            priors = [item.prior for item in joined._.affect_evidence]
        except AffectError as error:
            assert "again" in str(error)
        else:
            assert priors == [item.prior for item in default_nlp(joined.text)._.affect_evidence]


def test_unprocessed_doc_raises_error(summarize, default_nlp):
    with pytest.raises(AffectError, match="no affect annotations"):
        summarize(default_nlp.make_doc("good"))


@pytest.mark.parametrize("is_saved_again", [False, True])
def test_doc_bin_read_before_import_keeps_scores(default_nlp, run_python, tmp_path, is_saved_again):
    doc = default_nlp(TEXT)
    DocBin(docs=[doc], store_user_data=True).to_disk(tmp_path / "docs.spacy")
    code = f"""
import sys
from spacy.tokens import DocBin
from spacy.vocab import Vocab
[doc] = DocBin().from_disk("docs.spacy").get_docs(Vocab())
if {is_saved_again}:
    [doc] = DocBin().from_bytes(DocBin(docs=[doc], store_user_data=True).to_bytes()).get_docs(Vocab())
assert "spacy_affect" not in sys.modules
import spacy_affect
print(doc._.affect_valence, doc[5:9]._.affect_valence, len(doc._.affect_evidence))
"""
    assert run_python(code) == f"{doc._.affect_valence} {doc[5:9]._.affect_valence} {len(doc._.affect_evidence)}"
