import pytest
import spacy

import spacy_affect
from spacy_affect import AffectError, aspect_table
from spacy_affect.reporting import aspects as aspects_module

ASPECTS = {"staff": ["waiter", "front desk"], "room": [], "battery": [], "soup": [], "Wi-Fi": ["wifi"]}


def get_counts(rows):
    return {row["aspect"]: (row["mentions"], row["praise"], row["complaints"]) for row in rows}


@pytest.fixture(scope="module")
def listed(lexicon):
    return spacy_affect.add_pipes(spacy.blank("en"), lexicon=lexicon, aspects=ASPECTS)


@pytest.fixture(params=["nlp", "parsing_nlp"])
def any_nlp(request):
    return request.getfixturevalue(request.param)


def test_aspect_table_counts_each_coordinated_target(any_nlp):
    rows = aspect_table(["The food and the wine were superb."], any_nlp)
    assert get_counts(rows) == {"food": (1, 1, 0), "wine": (1, 1, 0)}


def test_aspect_table_keeps_only_listed_aspects(any_nlp):
    texts = [
        "The battery life is superb.",
        "The waiter was rude.",
        "The view from the room was awful.",
        "The taste of the soup was awful.",
    ]
    expected = {"battery": (1, 1, 0), "staff": (1, 0, 1), "room": (1, 0, 0), "soup": (1, 0, 1)}
    assert get_counts(aspect_table(texts, any_nlp, aspects=ASPECTS)) == expected


@pytest.mark.parametrize("pipeline", ["default_nlp", "parsing_nlp"])
def test_aspect_table_counts_term_that_is_itself_the_complaint(request, pipeline):
    aspects = {"delay": ["delayed"], "flight": []}
    rows = aspect_table(["My flight was delayed"], request.getfixturevalue(pipeline), aspects=aspects)
    assert get_counts(rows) == {"delay": (1, 0, 1), "flight": (1, 0, 1)}


def test_aspect_table_counts_mentions_without_opinions(any_nlp):
    texts = ["Flight 12 leaves at noon", "The flight was awful.", "two flights and a flight attendant"]
    assert get_counts(aspect_table(texts, any_nlp)) == {"flight": (4, 0, 1)}


def test_aspect_table_merges_plurals_and_skips_blank_cells(nlp):
    texts = ["The rooms were clean.", "Rude staff, awful room!", "My wife loved the pool", None, float("nan"), " "]
    assert get_counts(aspect_table(texts, nlp)) == {"room": (2, 1, 1), "staff": (1, 0, 1), "pool": (1, 1, 0)}


def test_aspect_table_shortens_long_example(nlp):
    (row,) = aspect_table(["so " * 50 + "the room was awful" + " so" * 50], nlp)
    (example,) = row["complaint_examples"]
    assert (example[0], example[-1], "the room was awful" in example) == ("…", "…", True)


def test_aspect_table_keeps_strongest_examples(listed):
    texts = [
        "We slept. The room was good. We left.",
        "A superb room",
        "The room was not clean.",
        "Room 12",
        "Good room",
    ]
    (row,) = aspect_table(texts, listed, examples=2)
    assert row == {
        "aspect": "room",
        "mentions": 5,
        "praise": 3,
        "complaints": 1,
        "praise_examples": ["A superb room", "The room was good."],
        "complaint_examples": ["The room was not clean."],
    }
    docs = list(listed.pipe(texts))
    assert aspect_table([docs[0][:], *docs[1:]], examples=2) == [row]


def test_aspect_table_counts_each_repetition(nlp):
    assert get_counts(aspect_table(["The staff were rude. " * 50, nlp("")], nlp)) == {"staff": (50, 0, 50)}


def test_aspect_table_drops_rare_aspects_first(nlp, monkeypatch):
    monkeypatch.setattr(aspects_module, "MAX_ASPECTS", 10)
    monkeypatch.setattr(aspects_module, "MAX_PHRASES", 20)
    rows = aspect_table(nlp.pipe(f"Rude staff. The item{n} was awful." for n in range(50)))
    assert len(rows) <= 10
    assert get_counts(rows)["staff"] == (50, 0, 50)


@pytest.mark.parametrize(
    ("texts", "settings", "cause"),
    [
        ("one text", {}, "list of texts"),
        (["a"], {"aspects": "room"}, "list of terms"),
        (["a"], {"aspects": {"room": "suite"}}, "list of terms"),
        (["a"], {"aspects": [" "]}, "1 to 64 words"),
        (["a"], {"aspects": {"room": ["bed"], "sleep": ["beds"]}}, "under both"),
        (["a"], {"examples": -1}, "examples"),
        (["a" * 1_000_001], {}, "over the limit"),
    ],
    ids=range(7),
)
def test_aspect_table_refuses_invalid_argument(nlp, texts, settings, cause):
    with pytest.raises(AffectError, match=cause):
        aspect_table(texts, nlp, **settings)
