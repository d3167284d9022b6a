"""Data that a release stored opens in every later one. Add a directory for a new format; never regenerate one."""

from pathlib import Path

import pytest
import spacy
import srsly
from spacy.tokens import Doc, DocBin

from spacy_affect import Lexicon, read_lexicon

VERSION_1 = Path(__file__).parent / "stored" / "1"
# What release 0.1.1 read from the Docs of variants.spacy, in order, and then from exported.json.
VARIANTS = {variant.pop("name"): variant for variant in srsly.read_jsonl(VERSION_1 / "variants.jsonl")}


def assert_docs_equal_expected(docs):
    for doc, (text, scores) in zip(docs, srsly.read_json(VERSION_1 / "expected.json").items(), strict=True):
        assert (doc.text, doc._.affect_label) == (text, scores["label"])
        assert doc._.affect_valence == pytest.approx(scores["valence"])
        assert doc._.affect_emotions == pytest.approx(scores["emotions"])
        evidence = [[item.span.text, [step.name for step in item.steps]] for item in doc._.affect_evidence]
        assert evidence == scores["evidence"]


def read_doc_bin(data):
    return list(DocBin().from_bytes(data).get_docs(spacy.blank("en").vocab))


@pytest.mark.filterwarnings(r"ignore:\[W095\]")  # another patch release of spaCy saved it
def test_version_1_pipeline_keeps_scores():
    assert_docs_equal_expected(spacy.load(VERSION_1 / "pipeline").pipe(srsly.read_json(VERSION_1 / "expected.json")))


def test_version_1_doc_bin_keeps_scores():
    assert_docs_equal_expected(read_doc_bin((VERSION_1 / "docs.spacy").read_bytes()))


def test_version_1_lexicon_keeps_entries():
    lexicon = read_lexicon(VERSION_1 / "lexicon.tsv")
    assert lexicon == Lexicon.from_bytes((VERSION_1 / "lexicon.json.gz").read_bytes())
    assert (len(lexicon), lexicon["work"].negated, lexicon["good"].categories) == (6, -0.6, ("praise",))


def describe_evidence(item):
    steps = [
        {"name": step.name, "cue": step.cue and step.cue.text, "effect": step.effect, "scope": step.scope}
        for step in item.steps
    ]
    fields = {name: getattr(item, name) for name in ("term", "prior", "value", "contribution", "emotions", "aspect")}
    return {"span": item.span.text, **fields, "steps": steps}


def describe_doc(doc, score_names):
    return {
        "text": doc.text,
        "scores": {name: doc._.get(f"affect_{name}") for name in score_names},
        "span_valences": [doc[start : start + 5]._.affect_valence for start in range(0, len(doc), 3)],
        "negated": [token.i for token in doc if token._.affect_negated],
        "irrealis": [token.i for token in doc if token._.affect_irrealis],
        "evidence": list(map(describe_evidence, doc._.affect_evidence)),
    }


def approximate_floats(value):
    if isinstance(value, dict):
        return {key: approximate_floats(item) for key, item in value.items()}
    if isinstance(value, list):
        return list(map(approximate_floats, value))
    return pytest.approx(value, abs=1e-9) if isinstance(value, float) else value


@pytest.mark.parametrize("name", VARIANTS)
def test_version_1_doc_keeps_scores_and_evidence_also_when_saved_again(name):
    docs = read_doc_bin((VERSION_1 / "variants.spacy").read_bytes())
    docs.append(Doc(docs[0].vocab).from_json(srsly.read_json(VERSION_1 / "exported.json")))
    doc, expected = dict(zip(VARIANTS, docs, strict=True))[name], approximate_floats(VARIANTS[name])
    assert describe_doc(doc, expected["scores"]) == expected
    [saved_doc] = read_doc_bin(DocBin(docs=[doc], store_user_data=True).to_bytes())
    assert describe_doc(saved_doc, expected["scores"]) == expected
