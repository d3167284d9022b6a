import pytest

from spacy_affect import AffectError, compute_arc, load_pipeline, score_texts
from spacy_affect.scoring.arcs import ARC_TYPES

BOOK = "Chapter 1\n\n" + "The day was good. " * 60 + "\n\nChapter 2\n\n" + "It was not good, but awful. " * 40


@pytest.fixture(scope="module")
def doc_nlp(lexicon):
    """A pipeline with a component that needs Docs."""
    nlp = load_pipeline(lexicon=lexicon)
    nlp.add_pipe("sentencizer", first=True)
    return nlp


@pytest.mark.parametrize("by", ["window", "chapter"])
def test_compute_arc_equals_span_scores(nlp, by):
    doc, rows = nlp(BOOK), compute_arc(BOOK, nlp, by=by)
    assert rows == compute_arc(doc, by=by)
    assert (rows[0]["label"], rows[-1]["label"]) == ("positive", "negative")
    for number, row in enumerate(rows, 1):
        span = doc.char_span(row["start"], row["end"])
        assert list(row) == list(ARC_TYPES)
        assert (row["number"], row["word_count"]) == (number, len(span.text.split()))
        assert row["valence"] == pytest.approx(span._.affect_valence)
        assert {name: row[name] for name in span._.affect_emotions} == pytest.approx(span._.affect_emotions)


def test_compute_arc_rates_do_not_depend_on_length(nlp):
    short, long = (compute_arc("The day was good. " * count, nlp, window=4 * count)[0] for count in (5, 500))
    for row in (short, long):
        assert (row["valence_rate"], row["positive_rate"], row["negative_rate"]) == pytest.approx((15, 15, 0))


def test_compute_arc_creates_no_doc_for_blank_pipeline(lexicon):
    nlp = load_pipeline(lexicon=lexicon)
    nlp.max_length = 10
    assert [row["title"] for row in compute_arc(BOOK + " zyzzyva", nlp, by="chapter")] == ["Chapter 1", "Chapter 2"]
    assert "zyzzyva" not in nlp.vocab.strings


@pytest.mark.parametrize("text", [BOOK, "good," * 100], ids=["sentences", "no whitespace"])
def test_compute_arc_joins_docs_past_max_length(doc_nlp, monkeypatch, text):
    expected = compute_arc(text, doc_nlp)
    monkeypatch.setattr(doc_nlp, "max_length", 200)
    for row, expected_row in zip(compute_arc(text, doc_nlp), expected, strict=True):
        assert row["end"] == expected_row["end"]
        assert row["valence"] == pytest.approx(expected_row["valence"], abs=0.01)


def test_compute_arc_scores_each_turn_separately(nlp, doc_nlp):
    turns = ["It is not", "good", None, "Awful!"]
    for pipeline in (nlp, doc_nlp):
        rows = compute_arc(turns, pipeline, speakers=["Ann", "Bo", None, "Ann"])
        assert [row["valence"] for row in rows] == [row["valence"] for row in score_texts(turns, pipeline)]
        assert [row["title"] for row in rows] == ["Ann", "Bo", None, "Ann"]


def test_compute_arc_does_not_score_speaker_labels(nlp):
    rows = compute_arc("Mr Good: Hello.\nAnn: Good.", nlp, by="turn")
    assert [(row["title"], row["label"]) for row in rows] == [("Mr Good", "neutral"), ("Ann", "positive")]


@pytest.mark.parametrize("text", ["", " \n", []])
@pytest.mark.parametrize("by", ["window", "chapter", "turn"])
def test_compute_arc_is_empty_for_blank_text(nlp, text, by):
    assert compute_arc(text, nlp, by=by) == []


@pytest.mark.parametrize(
    "text, options, message",
    [
        (None, {}, "not a NoneType"),
        ("a", {"by": "page"}, "window, chapter, turn"),
        ("a", {"by": "chapter", "window": 5}, "window applies only"),
        ("a", {"by": "turn", "speakers": ["Ann"]}, "needs a list"),
        (["a", "b"], {"speakers": ["Ann"]}, "2 turns"),
        (["a", "b"], {"speakers": "AB"}, "not a str"),
    ],
)
def test_compute_arc_rejects_invalid_arguments(nlp, text, options, message):
    with pytest.raises(AffectError, match=message):
        compute_arc(text, nlp, **options)


def test_compute_arc_rejects_text_in_unscored_language(default_nlp):
    text = "Het eten was niet lekker en de kamer was erg klein, maar het personeel is good."
    for source in (text, default_nlp(text), [text]):
        with pytest.raises(AffectError, match="check_language=False"):
            compute_arc(source)
    assert compute_arc(text, check_language=False)[0]["positive_rate"] > 0


def test_compute_arc_detects_language_of_whole_text():
    text = "Erstes Kapitel\n\nDer Tag war wunderbar.\n\nZweites Kapitel\n\nDie Nacht war schrecklich."
    assert [row["label"] for row in compute_arc(text, by="chapter")] == ["positive", "negative"]
