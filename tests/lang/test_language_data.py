import pytest
import spacy

from spacy_affect import AffectError, add_pipes


def test_language_without_data_scores_with_custom_lexicon(pipeline_with):
    assert pipeline_with({"hyvä": 0.5}, "fi")("Se on hyvä")._.affect_label == "positive"


def test_language_without_data_requires_lexicon():
    nlp = spacy.blank("fi")
    with pytest.raises(AffectError, match="lexicon in your language"):
        add_pipes(nlp)
    assert nlp.pipe_names == []


def test_language_without_data_has_no_english_rules(pipeline_with):
    nlp = pipeline_with({"love": 0.5}, "fi")
    assert (nlp("not love")._.affect_label, nlp("loving")._.affect_label) == ("positive", "neutral")
