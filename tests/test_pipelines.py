import pickle
from itertools import product

import pytest
import spacy

from spacy_affect import AffectError, Lexicon, add_pipes, load_pipeline

# Texts that have a meaning in the syntax of a config.
SPECIAL_TEXTS = ["Staff: front desk", "#1", "@home", ":)", "a.k.a.", "$", "${x}", "50%", "a=b", "[1", "null", "7"]


def test_add_pipes_entries_add_override_and_remove_terms():
    nlp = add_pipes(spacy.blank("en"), entries={"zorp": 0.6, "sick": 0.7, "awful": None, "love": -0.5})
    labels = [nlp(text)._.affect_label for text in ("zorping", "sick", "awful", "loved", "loves", "excellent")]
    assert labels == ["positive", "positive", "neutral", "negative", "negative", "positive"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"preset": "vader"}, "Unknown preset"),
        ({"config": {"shifter": {}}}, "unknown component"),
        ({"config": {"valence_shifter": {"shift": 9}}}, "from 0 to 2"),
        ({"config": {"valence_shifter": {"skip": ["nots"]}}}, "unknown cue class"),
        ({"config": {"emotion_aggregator": {"neutral": -1}}}, "neutral must be from 0 to 1"),
        ({"config": {"lexicon_annotator": {"cues": "mine"}}}, "cues must be one of"),
        ({"lexicon": {"good": 1}}, "must be a Lexicon"),
    ],
)
def test_add_pipes_refuses_invalid_settings(arguments, message):
    with pytest.raises(AffectError, match=message):
        add_pipes(spacy.blank("en"), **{"lexicon": Lexicon(), **arguments})


def build_with_keywords(entries, aspects):
    return add_pipes(spacy.blank("en"), lexicon=Lexicon(), entries=entries, aspects=aspects)


def build_with_config(entries, aspects):
    config = {"lexicon_annotator": {"entries": entries}, "emotion_aggregator": {"aspects": aspects}}
    return add_pipes(spacy.blank("en"), lexicon=Lexicon(), config=config)


def build_with_add_pipe(entries, aspects):
    nlp = spacy.blank("en")
    nlp.add_pipe("lexicon_annotator", config={"entries": entries}).initialize(lexicon=Lexicon())
    nlp.add_pipe("emotion_aggregator", config={"aspects": aspects})
    return nlp


@pytest.mark.parametrize(
    ("build", "text"),
    [
        *product([build_with_keywords, build_with_config], SPECIAL_TEXTS),
        # spaCy resolves a key that starts with "@" as a registered function before it calls our factory.
        *((build_with_add_pipe, text) for text in SPECIAL_TEXTS if not text.startswith("@")),
    ],
)
def test_special_entry_and_aspect_survive_serialization(build, text, tmp_path):
    nlp = build({text: 0.25, "zorpy": 0.5}, {text: ["waiter"], "other": [f"{text} desk"]})
    nlp.to_disk(tmp_path)
    for copy in nlp, spacy.load(tmp_path), pickle.loads(pickle.dumps(nlp)):
        lexicon = copy.get_pipe("lexicon_annotator").lexicon
        assert {entry.term: entry.valence for entry in lexicon} == {text: 0.25, "zorpy": 0.5}
        assert [item.aspect for item in copy("The waiter is zorpy.")._.affect_evidence] == [text]
        assert copy.get_pipe("emotion_aggregator").to_bytes() == nlp.get_pipe("emotion_aggregator").to_bytes()


def test_load_pipeline_accepts_keywords_of_add_pipes():
    config = {"emotion_aggregator": {"neutral": 0.7}}
    nlp = load_pipeline(lexicon=Lexicon(), entries={"zorpy": 0.5}, aspects={"staff": ["waiter"]}, config=config)
    doc = nlp("The waiter is zorpy.")
    assert [(item.prior, item.aspect) for item in doc._.affect_evidence] == [(0.5, "staff")]
    assert doc._.affect_label == "neutral"


def test_load_pipeline_applies_entries_to_saved_pipeline_and_refuses_config(pipeline_with, tmp_path):
    pipeline_with({"zorp": 0.5}).to_disk(tmp_path)
    doc = load_pipeline(str(tmp_path), entries={"blick": -0.5})("zorp blick")
    assert [item.prior for item in doc._.affect_evidence] == [0.5, -0.5]
    with pytest.raises(AffectError, match="config cannot apply"):
        load_pipeline(str(tmp_path), config={"emotion_aggregator": {"neutral": 0.7}})
