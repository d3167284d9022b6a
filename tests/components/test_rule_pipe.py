import pytest
import spacy

from spacy_affect import AffectError
from spacy_affect.pipelines import COMPONENT_NAMES


@pytest.mark.parametrize(
    ("disabled_name", "text"), [("valence_shifter", "not good"), ("irrealis_blocker", "might be good")]
)
def test_shifter_and_blocker_are_optional(default_nlp, disabled_name, text):
    assert default_nlp(text, disable=[disabled_name])._.affect_valence == default_nlp("good")._.affect_valence


@pytest.mark.parametrize(
    ("order", "message"),
    [
        ([1, 0, 3], "needs lexicon_annotator"),
        ([0, 2, 1, 3], "too late"),
        ([0, 3, 1], "too late"),
        ([0, 1], "must run last"),
    ],
)
def test_wrong_component_order_raises_error(summarize, order, message):
    nlp = spacy.blank("en")
    for index in order:
        nlp.add_pipe(COMPONENT_NAMES[index])
    with pytest.raises(AffectError, match=message):
        summarize(nlp("not good"))
