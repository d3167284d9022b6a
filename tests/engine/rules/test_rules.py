"""Each rule, on a minimal lexicon."""

import pytest
from spacy.tokens import Doc

ENTRIES = {
    "good": {"valence": 0.5, "joy": 0.5},
    "fun": 0.5,
    "happy": {"valence": 0.6, "joy": 0.9},
    "calm": 0.4,
    "recommend": 0.5,
    "bad": -0.5,
    "pain": -0.5,
    "violence": {"valence": -0.7, "fear": 0.6},
    "angry": {"valence": -0.6, "anger": 0.9},
    "delay": {"valence": -0.2, "anger": 0.3},
    "terribly": -0.6,
    "work": {"negated": -0.6},
    "profit": {"rising": 0.5},
    "cost": {"rising": -0.5},
}


@pytest.fixture(scope="module")
def nlp(pipeline_with):
    return pipeline_with(ENTRIES)


@pytest.mark.parametrize(
    ("text", "word", "classes", "sign"),
    [
        ("It is not good", "good", ["negator"], -1),
        ("It is not bad", "bad", ["negator"], 1),
        ("I doubt it is good", "good", ["negator"], -1),
        ("It is not (to my mind) good", "good", ["negator"], -1),
        ("It is not, to my mind, good", "good", ["negator"], -1),
        ("Nobody who came was happy", "happy", ["negator"], -1),
        ("It is neither good nor fun", "fun", ["negator"], -1),
        ("It is not good or fun", "fun", ["negator"], -1),
        ("There was never a day I was not happy", "happy", ["negator", "negator"], 1),
        ("Good it is not", "Good", ["ellipsis"], -1),
        ("They said it was fun, but it wasn't", "fun", ["ellipsis"], -1),
        ("It does not work", "work", ["negator"], -1),
        ("It is not new, it is good", "good", [], 1),
        ("We had no car so the bus was good", "good", [], 1),
        ("People who don't swim will be happy", "happy", [], 1),
        ("I did not order this bad soup", "bad", [], -1),
        ("It is not only good", "good", [], 1),
        ("I could not be happier", "happier", ["negated_comparison"], 1),
        ("It is really very good", "good", ["booster", "booster"], 1),
        ("It is slightly bad", "bad", ["downtoner"], -1),
        ("I recommend it a lot", "recommend", ["trailing_booster"], 1),
        ("It is too calm", "calm", ["excess"], -1),
        ("It is GOOD", "GOOD", ["emphasis"], 1),
        ("It is good!", "good", ["exclamation"], 1),
        ("It lacks fun", "fun", ["deprivation"], -1),
        ("It eases the pain", "pain", ["relief"], 1),
        ("The violence ended", "violence", ["vanishing"], 1),
        ("It was pain-free", "pain", ["remedy"], 1),
        ("Costs fell", "Costs", ["fall"], 1),
        ("Profits fell", "Profits", ["fall"], -1),
        ("Costs soared", "Costs", ["rise"], -1),
        ("It is good but old", "good", ["conceded"], 1),
        ("Although it is bad, we stay", "bad", ["concession"], -1),
        ("Calm after violence", "violence", ["aftermath"], -1),
        ("It might be good", "good", ["modal"], 1),
        ("It should have been good", "good", ["unmet"], -1),
        ("If it is bad, call us", "bad", ["conditional"], -1),
        ("If you come, the food is good", "good", [], 1),
        ("Is it good?", "good", ["question"], 1),
        ("Why is it bad?", "bad", [], -1),
        ("I would gladly recommend it", "recommend", [], 1),
        ("I am happy I could come", "happy", [], 1),
        ('The "good" room was small', "good", ["quotation"], 1),
        ("Report any pain", "pain", ["polarity_item"], -1),
    ],
)
def test_rule_records_steps_and_sets_sign(nlp, text, word, classes, sign):
    (item,) = (item for item in nlp(text)._.affect_evidence if item.span.text == word)
    assert [step.name for step in item.steps] == classes
    assert item.value * sign > 0
    assert item.prior + sum(step.effect for step in item.steps) == pytest.approx(item.value)


@pytest.mark.parametrize(
    "ascending",
    [
        ["slightly good", "good", "very good", "extremely good"],
        ["good", "good!", "good!!!"],
        ["not good", "not very good", "might be good", "not bad", "good"],
        ["good but bad", "good and bad", "bad but good"],
        ["good", "terribly good"],
    ],
)
def test_rules_order_valences(nlp, ascending):
    valences = [nlp(text)._.affect_valence for text in ascending]
    assert valences == sorted(set(valences))


@pytest.mark.parametrize("text", ["It is not blue", "It is very blue!", "It works", "Costs are listed"])
def test_rules_add_no_evidence_for_neutral_words(nlp, text):
    assert (nlp(text)._.affect_valence, nlp(text)._.affect_evidence) == (0, [])


@pytest.mark.parametrize("text", ["I am not angry", "If you are angry, call", "I am not angry about the delay"])
def test_negated_or_irrealis_match_has_no_emotion(nlp, text):
    assert nlp(text)._.affect_emotions["anger"] == 0


def test_token_flags_mark_negation_and_irrealis_scopes(nlp):
    doc = nlp("It is not good, and might be bad")
    assert [token.text for token in doc if token._.affect_negated] == ["good"]
    assert [token.text for token in doc if token._.affect_irrealis] == ["be", "bad"]


def test_explicit_sentence_boundary_ends_scope(nlp):
    doc = Doc(nlp.vocab, ["not", "today", "good", "soup"], sent_starts=[True, False, True, False])
    assert nlp(doc)._.affect_label == "positive"


@pytest.mark.parametrize("text", ["It is not good, but we are happy", "It is not good. However, we are happy"])
def test_span_valence_ignores_contrast_outside_span(nlp, text):
    clause, alone = nlp(text)[:4], nlp("It is not good")._.affect_valence
    assert clause._.affect_valence == pytest.approx(alone)
    assert clause.as_doc(copy_user_data=True)._.affect_valence == pytest.approx(alone)


def test_skip_disables_cue_class(pipeline_with):
    assert pipeline_with(ENTRIES, valence_shifter={"skip": ["negator"]})("not good")._.affect_label == "positive"


def test_long_text_valence_does_not_saturate(nlp):
    partly_positive, all_positive = (nlp(text * 300)._.affect_valence for text in ("Good. Fun. Bad. ", "Good. Fun. "))
    assert 0 < partly_positive < all_positive < 0.9


def test_doc_has_totals_mixed_flag_and_grade(nlp):
    mixed = nlp("Good food, bad room")._
    assert (mixed.affect_mixed, mixed.affect_positive, mixed.affect_grade) == (True, -mixed.affect_negative, 2)
    assert not nlp("Good food")._.affect_mixed
    grades = [nlp(text)._.affect_grade for text in ("extremely bad violence!", "bad", "good", "so very happy!")]
    assert grades == [0, 1, 3, 4]
