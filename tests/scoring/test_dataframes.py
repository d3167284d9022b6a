import json

import narwhals
import pandas
import polars
import pyarrow
import pytest

from spacy_affect import AffectError, score_dataframe, score_texts
from spacy_affect.scoring.scorer import UNIT_TYPES

TEXTS = ["Good.", None, "Not good. Awful.", " "]


@pytest.fixture(params=[pandas.DataFrame, polars.DataFrame, pyarrow.table], ids=["pandas", "polars", "pyarrow"])
def build_frame(request):
    return request.param


def get_values(frame, name):
    return [None if pandas.isna(value) else value for value in narwhals.from_native(frame)[name].to_list()]


def test_score_dataframe_appends_scores_without_modifying_input(build_frame, nlp):
    frame = build_frame({"id": [1, 2, 3, 4], "text": TEXTS})
    scored, expected = score_dataframe(frame, nlp=nlp), score_texts(TEXTS, nlp)
    assert type(scored) is type(frame)
    assert narwhals.from_native(frame).columns == ["id", "text"]
    assert narwhals.from_native(scored).columns == ["id", "text", *expected[0]]
    for name in expected[0]:
        assert get_values(scored, name) == [row[name] for row in expected]


@pytest.mark.parametrize("by", UNIT_TYPES)
@pytest.mark.parametrize("texts", [[], [None, None], ["", " "], ["A chair."]], ids=str)
def test_score_dataframe_column_types_do_not_depend_on_data(build_frame, nlp, by, texts):
    def get_types(texts):
        scored = score_dataframe(build_frame({"text": texts}), nlp=nlp, by=by)
        return list(scored.dtypes if isinstance(scored, pandas.DataFrame) else pyarrow.table(scored).schema)[1:]

    assert get_types(texts) == get_types(["Good."])
    assert not {"object", "null"} & {str(getattr(column, "type", column)) for column in get_types(texts)}


def test_score_dataframe_prefixes_clashing_names(build_frame, nlp):
    frame = build_frame({"Review": ["Good."], "Label": ["mine"], "affect_label": ["mine too"], "joy": [7]})
    scored = score_dataframe(frame, "review", nlp=nlp)
    expected = {"Label": "mine", "affect_label": "mine too", "affect_affect_label": "positive", "joy": 7}
    assert {name: get_values(scored, name)[0] for name in expected} == expected
    assert get_values(scored, "affect_joy") == [0.8]


def test_score_dataframe_repeats_rows_by_evidence(build_frame, nlp):
    scored = score_dataframe(build_frame({"id": list("abcd"), "text": TEXTS}), nlp=nlp, by="evidence")
    assert (get_values(scored, "id"), get_values(scored, "row")) == (["a", "c", "c"], [0, 2, 2])
    assert json.loads(get_values(scored, "steps")[1])[0]["cue"] == "Not"


@pytest.mark.parametrize(
    "index",
    [pandas.Index([7, 7, 0, 7], name="id"), pandas.MultiIndex.from_arrays([list("bbaa"), [1, 1, 0, 0]])],
    ids=["duplicates", "multi"],
)
def test_score_dataframe_keeps_pandas_index_and_column_types(nlp, index):
    frame = pandas.DataFrame({0: pandas.Categorical(TEXTS), "stars": [5, 4, 1, 3]}, index=index)
    original = frame.copy()
    scored = score_dataframe(frame, 0, nlp=nlp)
    assert get_values(scored, "label") == ["positive", None, "negative", None]
    pandas.testing.assert_frame_equal(scored[[0, "stars"]], original)
    scored.iloc[0, 1] = 0
    pandas.testing.assert_frame_equal(frame, original)
    pandas.testing.assert_index_equal(score_dataframe(frame, 0, nlp=nlp, by="sentence").index, index[[0, 1, 2, 2, 3]])


@pytest.mark.parametrize(
    "frame, message",
    [
        (["Good."], "not a list"),
        (pandas.Series(["Good."]), "not a Series"),
        (polars.LazyFrame({"text": ["Good."]}), "Collect a lazy frame"),
        (pandas.DataFrame({"review": ["Good."]}), r"no column 'text'.*\['review'\]"),
        (pandas.DataFrame([["a", "b"]], columns=["text", "text"]), "duplicate column names"),
    ],
)
def test_score_dataframe_rejects_invalid_frame(nlp, frame, message):
    with pytest.raises(AffectError, match=message):
        score_dataframe(frame, nlp=nlp)


def test_score_dataframe_passes_language(build_frame):
    frame = build_frame({"text": ["The room was very nice.", "Das Zimmer war leider nicht sauber."]})
    assert get_values(score_dataframe(frame), "language") == ["en", "de"]
    assert get_values(score_dataframe(frame, language="de", check_language=False), "language") == ["de", "de"]
