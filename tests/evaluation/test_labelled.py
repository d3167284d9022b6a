import numpy as np
import pytest

from spacy_affect.errors import AffectError
from spacy_affect.evaluation.labelled import read_labelled


@pytest.fixture
def read_csv_text(tmp_path):
    def read_content(content, **options):
        path = tmp_path / "labels.csv"
        path.write_text(content, encoding="utf-8")
        return read_labelled(path, **options)

    return read_content


def build_label_column(*labels):
    return "text\tlabel\n" + "".join(f"words\t{label}\n" for label in labels)


@pytest.mark.parametrize(
    ("labels", "scale", "valences"),
    [
        (["Positive", " NEG ", "neutral"], None, [1, -1, 0]),
        (["very negative", "negative", "Very_Positive"], None, [-1, -0.5, 1]),
        ([0, 1], None, [-1, 1]),
        ([-1, 0, "0,25"], None, [-1, 0, 0.25]),
        ([2, 3, 5], None, [-0.5, 0, 1]),
        ([1, 10], None, [-1, 1]),
        ([0, 1, 2], (0, 2), [-1, 0, 1]),
        ([1, 4], (5, 1), [1, -0.5]),
    ],
)
def test_read_labelled_converts_labels_to_valences(read_csv_text, labels, scale, valences):
    assert [item.valence for item in read_csv_text(build_label_column(*labels), scale=scale).items] == valences


def test_read_labelled_skips_preamble_and_incomplete_rows(read_csv_text):
    labelled = read_csv_text(
        "Survey\n\nREVIEW;Stars\nFine, really;5\n;;\nNo rating;\n;3\nPoor;1\n", text_column="review"
    )
    assert [item[:2] for item in labelled.items] == [("Fine, really", 1), ("Poor", -1)]
    assert labelled.line_numbers == [4, 8]
    assert labelled.summary == (
        "Read 2 texts, labelled by Stars. 1 is the most negative and 5 the most positive. "
        "Skipped 2 without a text or a label."
    )


def test_read_labelled_parses_emotion_names_and_strengths(read_csv_text):
    named = read_csv_text('text,emotion\na,"Fear, anger"\nb,none\n').items
    assert [item.emotions for item in named] == [(1, 0, 1, 0, 0, 0), (0,) * 6]
    [graded] = read_csv_text("text,joy,fear\na,0.75,\n").items
    np.testing.assert_array_equal(graded.emotions, [np.nan, np.nan, 0, 0.75, np.nan, np.nan])


@pytest.mark.parametrize(
    ("content", "options", "message"),
    [
        (build_label_column(0, 1, 2), {}, "--scale"),
        (build_label_column(4, 5), {}, "from 4 to 5"),
        (build_label_column(1, 7), {"scale": (1, 5)}, "line 3, column 'label': 7 is outside"),
        (build_label_column(1), {"scale": (1, 1)}, "two different"),
        (build_label_column("positive", "meh"), {}, "line 3, column 'label': 'meh'"),
        (build_label_column(1, "five"), {}, "line 3"),
        (build_label_column(), {}, "no row"),
        (build_label_column(1), {"label_column": "gold"}, "no column 'gold'"),
        ("text,gold\na,1\n", {}, "--label-column"),
        ("text,\x1b[31mgold\na,1\n", {}, r"'text', '\\x1b\[31mgold'"),
        ("text,label,stars\na,1,1\n", {}, "'label', 'stars'"),
        ("text,emotion\na,awe\n", {}, "unknown emotion 'awe'"),
        ("text,joy\na,70\n", {}, "from 0 to 1"),
    ],
)
def test_read_labelled_rejects_invalid_labels(read_csv_text, content, options, message):
    with pytest.raises(AffectError, match=message):
        read_csv_text(content, **options)
