import pandas
import polars
import pytest
import spacy
from hypothesis import given, settings
from hypothesis import strategies as st

from spacy_affect import EMOTIONS, AffectError, score_texts

EMPTY = dict.fromkeys(["valence", "label", "emotion", *EMOTIONS, "confidence", "language"])


def build_expected_row(target):
    scores = target._
    main = {"valence": scores.affect_valence, "label": scores.affect_label, "emotion": scores.affect_emotion}
    return (
        main
        | scores.affect_emotions
        | {"confidence": scores.affect_probabilities[scores.affect_label], "language": "en"}
    )


@settings(max_examples=50)
@given(st.lists(st.lists(st.sampled_from(["good ", "awful ", "not ", ". ", "\n"]) | st.text(max_size=3)).map("".join)))
def test_score_texts_equals_extensions(nlp, texts):
    assert score_texts(texts, nlp) == [build_expected_row(nlp(text)) if text.strip() else EMPTY for text in texts]


def test_score_texts_uses_default_pipeline():
    assert [row["label"] for row in score_texts(iter(["good", "awful"]))] == ["positive", "negative"]


@pytest.mark.parametrize("dtype", [object, "string", "category", "string[pyarrow]"])
def test_score_texts_accepts_pandas_series_with_missing_values(nlp, dtype):
    rows = score_texts(pandas.Series(["good", None, float("nan"), " \n", "nan"], dtype=dtype), nlp)
    assert rows == [build_expected_row(nlp("good")), EMPTY, EMPTY, EMPTY, build_expected_row(nlp("nan"))]


def test_score_texts_converts_numbers_bytes_and_surrogates(lexicon):
    rows = score_texts([5, b"good", "awful \ud83d"], lexicon=lexicon)
    assert [row["label"] for row in rows] == ["neutral", "positive", "negative"]


def test_score_texts_by_sentence_does_not_modify_pipeline(nlp):
    names = nlp.pipe_names
    rows = score_texts([None, "It is good.\n\nThe end is awful. "], nlp, by="sentence")
    assert [(row["row"], row["sentence_number"], row["sentence"], row["label"]) for row in rows] == [
        (0, None, None, None),
        (1, 1, "It is good.", "positive"),
        (1, 2, "The end is awful.", "negative"),
    ]
    assert nlp.pipe_names == names


def test_score_texts_skips_only_oversized_text(nlp):
    with pytest.warns(UserWarning, match="Text 0: not scored.*1,000,005 characters"):
        assert score_texts(["good " * 200_001, "good"], nlp) == [EMPTY, build_expected_row(nlp("good"))]


@pytest.mark.parametrize(
    "texts, options, message",
    [
        ("good", {}, "not a str"),
        (None, {}, "not a NoneType"),
        (pandas.DataFrame({"text": ["good"]}), {}, "not a DataFrame"),
        (polars.DataFrame({"text": ["good"]}), {}, "not a DataFrame"),
        (polars.LazyFrame({"text": ["good"]}), {}, "not a LazyFrame"),
        (["good"], {"by": "word"}, "document or sentence"),
        (["good"], {"n_process": 0}, "at least 1"),
        (["good"], {"nlp": "en_core_web_sm"}, "must be a spaCy pipeline"),
        (["good"], {"nlp": spacy.blank("en")}, "add_pipes"),
        (["good"], {"nlp": spacy.blank("en"), "preset": "socal"}, "either nlp"),
    ],
)
def test_score_texts_refuses_invalid_arguments(texts, options, message):
    with pytest.raises(AffectError, match=message):
        score_texts(texts, **options)
