import random

import pytest
import spacy
from spacy.tokens import Doc, DocBin

from spacy_affect import AffectError, Entry, Lexicon, add_pipes, attach_auto
from spacy_affect.grammar.ccg import parse_auto

NOT_GOOD = "It/PRP/nsubj/1 is/VBZ/ROOT/1 not/RB/neg/1 good/JJ/acomp/1 ././punct/1"


@pytest.fixture(scope="module")
def nlp():
    return add_pipes(spacy.blank("en"), lexicon=Lexicon([Entry("good", 0.6), Entry("tasty", 0.6)]))


def get_scope_sources(doc):
    return [step.scope for item in doc._.affect_evidence for step in item.steps]


def test_constituent_valence_uses_only_contained_cues(nlp, build_parsed_doc):
    root = nlp(build_parsed_doc(NOT_GOOD))[:]._.affect_derivation
    nodes = {node.span.text: node for node in root.walk()}
    assert nodes["good"].valence > 0 > nodes["not good"].valence
    assert nodes["good"].grade > nodes["It"].grade == 2 > nodes["not good"].grade
    assert root.valence == pytest.approx(root.span._.affect_valence)
    assert (root.category, root.rule, root.logical_form) == ("S[dcl]", "rp", "is(not(good))(It)")
    assert str(root).splitlines()[-1] == "2 +0.00   .  ."


def test_span_derivation_is_smallest_containing_node(nlp, build_parsed_doc):
    doc = nlp(build_parsed_doc(NOT_GOOD))
    assert doc[2:4]._.affect_derivation.category == r"S[adj]\NP"
    assert doc[1:3]._.affect_derivation.span.text == "is not good"
    assert doc[2:2]._.affect_derivation is None


def test_doc_derivations_has_root_per_sentence(nlp, build_parsed_doc):
    doc = nlp(build_parsed_doc(NOT_GOOD + " Tea/NN/ROOT/5"))
    assert [root.category for root in doc._.affect_derivations] == ["S[dcl]", "NP"]
    assert doc[:]._.affect_derivation is None


def test_evidence_step_names_scope_source(nlp, build_parsed_doc):
    assert get_scope_sources(nlp(build_parsed_doc(NOT_GOOD))) == ["ccg"]
    for doc in (nlp("It is not good."), nlp(build_parsed_doc(NOT_GOOD.replace("acomp", "unheard_of")))):
        assert doc[:]._.affect_derivation is None
        assert get_scope_sources(doc) == ["window"]


def test_attach_auto_overrides_dependency_parse(nlp, build_parsed_doc):
    doc = build_parsed_doc("not/RB/neg/1 good/JJ/ROOT/1 or/CC/cc/1 tasty/JJ/conj/1")
    assert nlp(doc)[3]._.affect_negated
    narrow_scope_auto = (
        "(<T N 0 2> (<T N 1 2> (<L N/N X X not N/N>) (<L N X X good N>) ) "
        "(<T N[conj] 1 2> (<L conj X X or conj>) (<L N X X tasty N>) ) )"
    )
    doc = nlp(attach_auto(doc, narrow_scope_auto))
    assert doc[1]._.affect_negated and not doc[3]._.affect_negated


def test_attach_auto_invalidates_existing_scores(nlp, auto):
    doc = attach_auto(nlp("It isn't good."), auto)
    with pytest.raises(AffectError, match="again"):
        _ = doc._.affect_valence


@pytest.mark.parametrize(
    "copy_doc",
    [
        lambda doc: next(DocBin().from_bytes(DocBin(docs=[doc], store_user_data=True).to_bytes()).get_docs(doc.vocab)),
        lambda doc: Doc(doc.vocab).from_bytes(doc.to_bytes()),
        lambda doc: Doc(doc.vocab).from_json(doc.to_json(underscore=["affect_parse"])),
        lambda doc: doc[2:].as_doc(copy_user_data=True),
        lambda doc: Doc.from_docs([Doc(doc.vocab, ["So"]), doc]),
    ],
    ids=["DocBin", "bytes", "JSON", "slice", "join"],
)
def test_attached_parse_survives_serialisation_slicing_and_joining(nlp, auto, copy_doc):
    doc = nlp(copy_doc(attach_auto(nlp.make_doc("Hello. It isn't good.")[2:], auto)))
    assert [root.to_auto() for root in doc._.affect_derivations] == [auto]
    assert get_scope_sources(doc) == ["ccg"]


def test_slice_drops_partially_covered_parse(nlp, auto):
    doc = attach_auto(nlp.make_doc("It isn't good."), auto)
    assert [part.as_doc(copy_user_data=True)._.affect_derivations for part in (doc[1:], doc[:3])] == [[], []]


@pytest.mark.parametrize("words", [["It", "isn’t", "good."], ["it", "\n", "is", "n", "'t", "GOOD", ".", "!"]])
def test_attach_auto_aligns_different_tokenisation(nlp, auto, words):
    (root,) = attach_auto(Doc(nlp.vocab, words), auto)._.affect_derivations
    assert root.logical_form == "n't(is(good))(It)"


def test_attach_auto_reads_tree_per_sentence_from_file(nlp, auto, tmp_path):
    (tmp_path / "two.auto").write_text(f"ID=1\n{auto}\nID=2\n{auto}\n")
    doc = attach_auto(nlp.make_doc("It isn't good. It isn't good."), tmp_path / "two.auto")
    attach_auto(doc[5:], parse_auto(auto.replace("S[dcl]", "S[q]")))
    assert [root.category for root in doc._.affect_derivations] == ["S[dcl]", "S[q]"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("It isn't bad.", "'good' where the text has 'bad'"),
        ("It is", "text ends"),
        ("It isn't good. Go", "before 'Go'"),
    ],
)
def test_attach_auto_rejects_mismatched_words(nlp, auto, text, message):
    doc = nlp(text)
    with pytest.raises(AffectError, match=message):
        attach_auto(doc, auto)
    assert doc._.affect_valence == nlp(text)._.affect_valence


def test_attach_auto_rejects_invalid_step_unless_check_is_false(nlp, auto):
    invalid_auto = auto.replace("(<L NP ", "(<L PP ")
    with pytest.raises(AffectError, match="No CCG rule"):
        attach_auto(nlp.make_doc("It isn't good."), invalid_auto)
    assert get_scope_sources(nlp(attach_auto(nlp.make_doc("It isn't good."), invalid_auto, check=False))) == ["ccg"]


def test_pipeline_rejects_newer_stored_parse_format(nlp, auto):
    doc = attach_auto(nlp.make_doc("It isn't good."), auto)
    doc[0]._.affect_parse = (2, "something else")
    with pytest.raises(AffectError, match="newer format"):
        nlp(doc)


def test_random_unchecked_tree_is_scored_and_formatted(nlp):
    rng = random.Random(0)
    categories = ["N", "NP", "conj", ",", ".", "N[conj]", "N/N", r"N\N", "S", r"S\NP", r"S/(S\NP)", r"(S\NP)\(S\NP)"]

    def generate_tree(words):
        category = rng.choice(categories)
        if rng.random() < 0.2:
            return f"(<T {category} {rng.randrange(2)} 1> {generate_tree(words)} )"
        if len(words) == 1:
            return f"(<L {category} X X {words[0]} X>)"
        split_index = rng.randrange(1, len(words))
        head_index, left, right = rng.randrange(2), words[:split_index], words[split_index:]
        return f"(<T {category} {head_index} 2> {generate_tree(left)} {generate_tree(right)} )"

    for _ in range(500):
        words = rng.choices(["not", "good", "would", "ended", "but", ","], k=rng.randint(1, 7))
        doc = nlp(attach_auto(Doc(nlp.vocab, words), generate_tree(words), check=False))
        (root,) = doc._.affect_derivations
        assert root.valence == pytest.approx(doc._.affect_valence)
        assert root.logical_form and str(root)


def test_long_sentence_uses_derivation_scope(nlp, build_parsed_doc):
    items = (f" and/CC/cc/0 not/RB/neg/{i + 2} good/JJ/conj/0" for i in range(1, 2000, 3))
    assert get_scope_sources(nlp(build_parsed_doc("tasty/JJ/ROOT/0" + "".join(items)))) == ["ccg"] * 667
