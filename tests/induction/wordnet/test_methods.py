import pytest
import spacy

from spacy_affect import add_pipes
from spacy_affect.errors import AffectError
from spacy_affect.induction import assess_rounds, classify_glosses, expand_concepts, propagate_scores, propagate_sets
from spacy_affect.lexicon.entry import Entry
from spacy_affect.lexicon.lexicon import Lexicon

pytestmark = pytest.mark.usefixtures("wordnet")

SEEDS = {"positive": ["good", "happy"], "negative": ["bad", "ugly"]}
METHODS = [expand_concepts, propagate_sets, propagate_scores, classify_glosses]


def test_expand_concepts_follows_similar_adjectives_and_hyponyms():
    lexicon = expand_concepts({"fear": ["cancer"], "joy": ["happy"], "sadness": ["kill"]})
    nlp = add_pipes(spacy.blank("en"), lexicon=lexicon)
    emotions = [nlp(word)._.affect_emotion for word in ("leukemia", "blissful", "assassinated", "tumor")]
    assert emotions == ["fear", "joy", "sadness", None]  # "tumor" is a hypernym
    assert lexicon["leukemia"].valence < 0 < lexicon["blissful"].valence
    assert "leukemia" not in expand_concepts({"fear": ["cancer"]}, depth=0)


def test_expand_concepts_accepts_sense_name_as_seed():
    assert "mulct" in expand_concepts({"cost": ["fine.n.01"]}, share=0)
    assert "mulct" not in expand_concepts({"cost": ["fine.a.01"]}, share=0)


def test_propagate_sets_follows_antonyms_and_decays():
    lexicon = propagate_sets(SEEDS, rounds=2)
    assert lexicon["unhappy"].valence < 0 < lexicon["beautiful"].valence < lexicon["good"].valence == 1
    assert len(lexicon) > len(propagate_sets(SEEDS, rounds=1))


def test_propagate_sets_accepts_any_classes():
    lexicon = propagate_sets({"strong": ["strong"], "joy": ["joyful"], "wet": ["wet"]}, rounds=1)
    assert lexicon["brawny"].categories == ("strong",)
    assert lexicon["soggy"].categories == ("wet",)
    assert lexicon["joyful"].emotions[3] == 1


def test_assess_rounds_uses_wordnet_words_except_seeds():
    valences = {"good": -1.0, "zzz": 1.0, "beautiful": 1.0, "unhappy": -1.0, "table": 0.0, "tax": -1.0}
    first, second = assess_rounds(Lexicon(Entry(*pair) for pair in valences.items()), SEEDS, rounds=1)
    assert (first.accuracy, second.accuracy) == (0.25, 0.75)
    assert second.negative == pytest.approx((1, 0.5, 2 / 3))


def test_propagate_scores_follows_relations_and_stops_at_neutral_seeds():
    default_lexicon, extended_lexicon = (
        propagate_scores(SEEDS, relations=relations) for relations in ((), ["similar"])
    )
    assert default_lexicon["unhappy"].valence < 0 < default_lexicon["beautiful"].valence
    assert "blissful" in extended_lexicon and "blissful" not in default_lexicon
    assert "unhappy" not in propagate_scores({**SEEDS, "neutral": ["unhappy"]})


def test_classify_glosses_scores_senses_by_eight_votes():
    seeds = {"positive": ["beautifully", "happily", "kindly"], "negative": ["badly", "sadly", "cruelly"]}
    lexicon = classify_glosses(seeds, parts_of_speech="r")
    for entry in lexicon:
        scores = dict(entry.attributes)
        assert scores["positive"] + scores["negative"] + scores["objective"] == 1
        assert entry.valence * 8 == round(entry.valence * 8) == (scores["positive"] - scores["negative"]) * 8
    assert lexicon["woefully"].valence < 0 < lexicon["merrily"].valence
    assert lexicon == classify_glosses(seeds, parts_of_speech="r")
    with pytest.raises(AffectError, match="No objective synsets"):
        classify_glosses(seeds, parts_of_speech="r", objective=Lexicon([Entry("quickly", 1.0)]))


@pytest.mark.parametrize("method", METHODS)
def test_wordnet_methods_reject_invalid_seeds_and_settings(method):
    with pytest.raises(AffectError, match="None of the negative seeds occurs in WordNet: 'zzzq'"):
        method({"positive": ["good"], "negative": ["zzzq"]})
    with pytest.raises(AffectError, match="in two classes"):
        method({"positive": ["good"], "negative": ["good"]})
    with pytest.raises(AffectError, match="senses must be"):
        method(SEEDS, senses=0)
