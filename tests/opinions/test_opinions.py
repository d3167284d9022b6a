import pickle

import pytest
import spacy
from hypothesis import given
from hypothesis import strategies as st
from spacy.tokens import Doc, DocBin

from spacy_affect import Opinion, add_pipes, load_pipeline
from spacy_affect.opinions import read_doc_opinions, read_text_opinions
from spacy_affect.scoring.text_path import build_text_engine

ASPECTS = {"staff": ["waiter", "front desk"], "room": [], "battery": [], "soup": [], "Wi-Fi": ["wifi"]}
FUNCTION_WORDS = (
    """the a my 's - " , . ! : \n\n it they he her she who that than to of by as not was is and but while &"""
)
CONTENT_WORDS = "said according room Orsolo Lund superb love criticised rude better afraid called beats praise 3 #awful"
WORDS = f"{FUNCTION_WORDS} {CONTENT_WORDS}".split(" ")


def list_signed_targets(doc):
    return [(opinion.target and opinion.target.text, opinion.valence > 0) for opinion in doc._.affect_opinions]


@pytest.fixture(scope="module")
def listed_nlp(lexicon):
    return add_pipes(spacy.blank("en"), lexicon=lexicon, aspects=ASPECTS)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The battery died.", [("battery", False)]),
        ("We met rude staff.", [("staff", False)]),
        ("The battery life is superb.", [("battery life", True)]),
        ("The food at night is awful.", [("food", False)]),
        ("We had problems with the keyboard.", [("keyboard", False)]),
        ("The best part is the pool.", [("pool", True)]),
        ("The room was not clean.", [("room", False)]),
        ("The food and the wine were superb.", [("food", True), ("wine", True)]),
        ("The host was friendly and superb.", [("host", True)]),
        ("I love Apple but Samsung is terrible", [("Apple", True), ("Samsung", False)]),
        ("The staff at the desk were rude, but the view was superb.", [("staff", False), ("view", True)]),
        ("The Bank of Orsolo is terrible.", [("Bank of Orsolo", False)]),
        ("Norvane is better than Tolwick.", [("Norvane", True), ("Tolwick", False)]),
        ("We met Ilse Marrow on Monday. She was rude.", [("Ilse Marrow", False)]),
        ("It is awful.", [(None, False)]),
    ],
)
def test_opinions_have_expected_targets(nlp, text, expected):
    assert sorted(list_signed_targets(nlp(text))) == sorted(expected)


@pytest.mark.parametrize(
    ("text", "holder", "target"),
    [
        ("The union criticised the firm.", "union", "firm"),
        ("The firm was criticised by the union.", "union", "firm"),
        ("Ilse Marrow praised Tolwick Motors.", "Ilse Marrow", "Tolwick Motors"),
        ("My wife was disappointed with the room.", "wife", "room"),
        ("The menu impressed the critic.", "critic", "menu"),
        ("Ilse said that the food was awful.", "Ilse", "food"),
        ('"The food was awful," said Ilse Marrow.', "Ilse Marrow", "food"),
        ('"I love the pool," Ilse said.', "Ilse", "pool"),
        ("According to Ilse Marrow, the food is awful.", "Ilse Marrow", "food"),
        ("Ilse Marrow came on Monday. She loved the pool.", "Ilse Marrow", "pool"),
        ("Tolwick cheated Ilse Marrow.", None, "Tolwick"),
        ("The food was awful.", None, "food"),
    ],
)
def test_opinion_separates_holder_from_target(nlp, text, holder, target):
    (opinion,) = nlp(text)._.affect_opinions
    assert (opinion.holder and opinion.holder.text, opinion.target.text) == (holder, target)


def test_opinion_has_emotions_of_its_holder(nlp):
    opinion, other = nlp("Ilse was afraid of the dog. The pool was superb.")._.affect_opinions
    assert isinstance(opinion, Opinion)
    assert (opinion.holder.text, opinion.emotions["fear"], other.emotions["fear"]) == ("Ilse", pytest.approx(0.9), 0)


def test_opinion_evidence_adds_up_to_valence(nlp):
    (opinion,) = nlp("The host was friendly and superb.")._.affect_opinions
    assert [item.span.text for item in opinion.evidence] == ["friendly", "superb"]
    assert sum(item.contribution for item in opinion.evidence) == pytest.approx(opinion.valence)


def test_opinion_valence_ignores_contrast(nlp):
    conceded, _ = nlp("The pool was superb but the room was awful.")._.affect_opinions
    assert conceded.valence == pytest.approx(nlp("The pool was superb.")._.affect_valence)


def test_span_has_only_opinions_expressed_in_it(nlp):
    doc = nlp("The pool was superb. The room was awful.")
    assert (list_signed_targets(doc[8:9]), list_signed_targets(doc[5:7])) == ([("room", False)], [])


def test_target_weights_name_role_of_target(nlp):
    (item,) = nlp("The room was awful.")._.affect_evidence
    assert item.target.text == "room"
    assert item.target_weights["role = described"] > 0


@pytest.mark.parametrize(
    "parse",
    [
        "Rooms/NOUN/nsubj/2 are/AUX/cop/2 clean/ADJ/ROOT/2",  # Universal Dependencies
        "Rooms//nsubj/1 are//ROOT/1 clean//acomp/1",  # no tags
    ],
)
def test_target_is_found_in_other_annotation_schemes(blank_nlp, parse):
    words, pos, deps, heads = map(list, zip(*(word.split("/") for word in parse.split()), strict=True))
    doc = blank_nlp(Doc(blank_nlp.vocab, words, pos=pos, deps=deps, heads=list(map(int, heads))))
    assert list_signed_targets(doc) == [("Rooms", True)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The ROOMS were clean but the front desk was rude.", [("ROOMS", "room"), ("front desk", "staff")]),
        ("The room was clean and staff rude", [("room", "room"), ("staff", "staff")]),
        ("The soup was thin, salty and awful.", [("soup", "soup")]),
        ("The soup was superb, and the view was awful.", [("soup", "soup"), ("view", None)]),
        ("The battery life is awful.", [("battery life", "battery")]),
        ("Awful\n\nRoom 12", [(None, None)]),
        ("The staff love the wi-fi", [("wi-fi", "Wi-Fi")]),
    ],
)
def test_evidence_has_listed_aspect(listed_nlp, text, expected):
    items = listed_nlp(text)._.affect_evidence
    assert [(item.target and item.target.text, item.aspect) for item in items] == expected


def test_aspects_survive_serialization_and_slicing(listed_nlp):
    doc = listed_nlp("It rained. The waiter was rude.")
    (restored,) = DocBin().from_bytes(DocBin(docs=[doc], store_user_data=True).to_bytes()).get_docs(listed_nlp.vocab)
    for copy in (restored, doc[3:].as_doc(copy_user_data=True), doc[6], doc[5:7]):
        (item,) = copy._.affect_evidence
        assert (item.target.text, item.aspect) == ("waiter", "staff")


def test_opinions_follow_retokenization(blank_nlp):
    doc = blank_nlp("Our tour guide was rude.")
    assert doc._.affect_opinions[0].target.end == 3
    with doc.retokenize() as retokenizer:
        retokenizer.merge(doc[1:3])
    assert doc._.affect_opinions[0].target.end == 2


def test_reading_each_sentence_reuses_analysis_of_doc(blank_nlp):
    doc = blank_nlp("The room was clean. " * 200)
    targets = [doc[start : start + 5]._.affect_opinions[0].target.start for start in range(0, len(doc), 5)]
    assert targets == list(range(1, len(doc), 5))
    assert read_doc_opinions(doc) is read_doc_opinions(doc)


@pytest.mark.parametrize(
    ("language", "text", "target"),
    [
        ("de", "Das Zimmer war schrecklich.", "Zimmer"),
        ("es", "La comida era horrible.", "comida"),
        ("fr", "La chambre est magnifique.", "chambre"),
    ],
)
def test_language_without_tables_finds_target(language, text, target):
    doc = load_pipeline(language=language)(text)
    assert [opinion.target.text for opinion in doc._.affect_opinions] == [target]
    assert doc[1:2]._.affect_targeted_label == doc._.affect_label


@pytest.mark.parametrize(
    ("language", "text", "targets"),
    [
        ("de", "Der Service war eine Katastrophe.", ["Service"]),
        ("de", "Mit dem Service bin ich sehr zufrieden.", ["Service"]),
        ("de", "Der Kellner war ein unfreundlicher Mensch.", ["Kellner"]),
        ("es", "La calidad es un desastre.", ["calidad"]),
        ("es", "Muy buena calidad.", ["calidad"]),
        ("es", "Tiene una pantalla preciosa y un sonido horrible.", ["pantalla", "sonido"]),
        ("fr", "La qualité est une catastrophe.", ["qualité"]),
        ("fr", "J'adore cette lampe.", ["lampe"]),
    ],
)
def test_language_without_tables_tags_nouns_by_position(language, text, targets):
    opinions = load_pipeline(language=language)(text)._.affect_opinions
    assert [opinion.target.text for opinion in opinions if opinion.target] == targets


@given(st.lists(st.sampled_from(WORDS), max_size=25).map(" ".join))
def test_text_path_equals_doc_path(listed_nlp, text):
    engine, doc = build_text_engine(listed_nlp), listed_nlp(text)
    tokens = engine.tokenizer.tokenize(text)
    from_text, from_doc = read_text_opinions(tokens, engine.score_tokens(tokens), "en"), read_doc_opinions(doc)
    assert pickle.loads(pickle.dumps(from_text.list_opinions())) == from_doc.list_opinions()
    assert from_text.list_mentions() == from_doc.list_mentions()
    assert all(-1 <= doc[index : index + 2]._.affect_targeted_valence <= 1 for index in range(len(doc)))
