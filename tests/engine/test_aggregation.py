"""Long texts, emotion rates and label probabilities."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spacy_affect import EMOTIONS

FILLER = "The clerk walked along the corridor and opened the second door on the left. "


@pytest.mark.parametrize("repeats", [1, 10, 300])
def test_sparse_evidence_stays_neutral_at_any_length(pipeline_with, repeats):
    nlp = pipeline_with({"fine": 0.4, "tidy": 0.3})
    assert nlp((FILLER * 8 + "It was fine and tidy. ") * repeats)._.affect_label == "neutral"


def test_dense_evidence_stays_polar_in_long_text(pipeline_with):
    nlp = pipeline_with({"fine": 0.6, "tidy": 0.5, "bright": 0.5})
    assert nlp("It was fine and tidy and bright. " * 15)._.affect_label == "positive"


def test_long_text_emotion_is_its_own_rate(pipeline_with):
    nlp = pipeline_with({"glee": {"joy": 1.0}, "dread": {"fear": 1.0}})

    def get_joy(extra_word):
        return nlp((FILLER * 12 + f"glee {extra_word} ") * 30)._.affect_emotions["joy"]

    assert get_joy("dread") == pytest.approx(get_joy("table"), rel=0.02)
    assert get_joy("table") == pytest.approx(40 / (15 * 12 + 2), rel=0.05)


@pytest.mark.parametrize(
    ("word", "emotion"),
    [
        ("furious", "anger"),
        ("revolting", "disgust"),
        ("terrified", "fear"),
        ("delighted", "joy"),
        ("heartbroken", "sadness"),
        ("astonished", "surprise"),
    ],
)
def test_emotion_word_gives_only_its_emotion(default_nlp, word, emotion):
    emotions = default_nlp(word)._.affect_emotions
    assert [name for name in EMOTIONS if emotions[name] >= 0.1] == [emotion]


@pytest.mark.parametrize("text", ["Thanks.", "Thank you for the update.", "Sorry, which gate is it?", "Kind regards"])
def test_courtesy_has_no_emotion(default_nlp, text):
    assert default_nlp(text)._.affect_emotion is None


@given(st.lists(st.sampled_from(["good", "awful", "not", "but", "table", "very", "!"]), max_size=12).map(" ".join))
def test_probabilities_sum_to_one(default_nlp, text):
    doc = default_nlp(text)
    for target in doc, doc[1:4]:
        assert list(target._.affect_probabilities) == ["negative", "neutral", "positive"]
        assert sum(target._.affect_probabilities.values()) == pytest.approx(1)


def test_probabilities_follow_evidence(default_nlp):
    texts = ["Absolutely dreadful.", "It is a table.", "Decent.", "Absolutely wonderful!"]
    probabilities = [doc._.affect_probabilities for doc in default_nlp.pipe(texts)]
    assert [row["positive"] for row in probabilities] == sorted(row["positive"] for row in probabilities)
    assert [max(row, key=row.get) for row in probabilities] == ["negative", "neutral", "positive", "positive"]
