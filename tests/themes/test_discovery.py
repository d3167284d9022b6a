"""`find_themes`."""

import pytest
import spacy
from hypothesis import given, settings
from hypothesis import strategies as st

import spacy_affect
from spacy_affect import AffectError, Entry, Lexicon, find_themes
from spacy_affect.themes import index
from spacy_affect.themes.naming import MAX_EXAMPLE_LENGTH

TEXTS = [
    "My train was delayed.",
    "They lost my luggage.",
    None,
    "The train is late again.",
    "Our suitcase is missing.",
    "Friendly staff.",
    "Another delayed train!",
    "The crew were polite.",
    "We left at noon.",
]


def get_rows(themes):
    return {(theme["theme"], theme["label"]): theme["rows"] for theme in themes}


def test_find_themes_merges_synonyms_and_sorts_by_size(nlp):
    themes = find_themes(iter(TEXTS), nlp)
    assert list(get_rows(themes).items()) == [
        (("train delayed", "negative"), [0, 3, 6]),
        (("bag lost or missing", "negative"), [1, 4]),
        (("friendly staff", "positive"), [5, 7]),
    ]
    assert {"lost luggage", "suitcase missing"} <= set(themes[1]["terms"])
    assert sorted(themes[1]["examples"]) == [TEXTS[4], TEXTS[1]]


@pytest.mark.parametrize(
    ("texts", "expected"),
    [
        (["It won't connect.", "Won't connect!", "I am unable to connect."], [("won't connect", "negative")]),
        (["The room was not clean.", "A filthy room."], [("dirty room", "negative")]),
        (["The wifi was painfully slow.", "Sluggish wifi."], [("slow wifi", "negative")]),
        (["The carpet was damp.", "Our carpet is damp."], [("carpet damp", "negative")]),
        (["#AwfulCustomerService", "Awful tech support."], [("bad customer service", "negative")]),
        (["It crashes on my tablet.", "Crashed on the tablet."], [("crashes", "negative")]),
        (["It was not delayed.", "No delays.", "It never crashes."], []),
        (["I can't believe it.", "I can't believe it."], []),
        (["See you later.", "The latest one.", "Later, then."], []),
        (["Great screen but awful battery."] * 2, [("bad battery", "negative"), ("great screen", "positive")]),
        (["Rude staff and a dirty room."] * 2, [("rude staff", "negative"), ("dirty room", "negative")]),
        ([], []),
    ],
)
def test_find_themes_names(nlp, texts, expected):
    assert get_rows(find_themes(texts, nlp)) == {key: list(range(len(texts))) for key in expected}


def test_find_themes_splits_corpus_topic_by_predicate(nlp):
    texts = ["The app crashes."] * 30 + ["The app is slow."] * 20 + ["An awful app."] * 10
    assert [(theme["theme"], len(theme["rows"])) for theme in find_themes(texts, nlp)] == [
        ("app crashes", 30),
        ("slow app", 20),
        ("bad app", 10),
    ]


@pytest.mark.parametrize(("support_count", "expected"), [(3, {"bad customer service"}), (0, {"bad phone"})])
def test_find_themes_merges_ambiguous_subject_by_corpus(nlp, support_count, expected):
    texts = ["Awful phone."] * 2 + ["Awful customer support."] * support_count
    assert get_rows(find_themes(texts, nlp)) == {(name, "negative"): list(range(len(texts))) for name in expected}


def test_find_themes_custom_theme_replaces_discovered_one(nlp):
    custom = {"Punctuality": ["delay", "late"], "People": ["crew"]}
    assert get_rows(find_themes(TEXTS, nlp, themes=custom, max_themes=0)) == {
        ("Punctuality", "negative"): [0, 3, 6],
        ("People", "positive"): [7],
    }
    names = [theme["theme"] for theme in find_themes(TEXTS, nlp, themes=custom)]
    assert "train delayed" not in names
    assert "bag lost or missing" in names


def test_find_themes_applies_limits(nlp):
    (theme,) = find_themes(TEXTS, nlp, min_count=3, examples=1)
    assert len(theme["examples"]) == 1
    assert [theme["label"] for theme in find_themes(TEXTS, nlp, max_themes=1)] == ["negative", "positive"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"themes": "delay"}, "list of terms"),
        ({"themes": {"a": ["late"], "b": ["late"]}}, "under both themes"),
        ({"themes": [" "]}, "needs 1 to"),
        ({"min_count": 0}, "min_count"),
        ({"max_themes": "3"}, "max_themes"),
    ],
)
def test_find_themes_rejects_invalid_argument(nlp, arguments, cause):
    with pytest.raises(AffectError, match=cause):
        find_themes(TEXTS, nlp, **arguments)


def test_find_themes_needs_no_vocabulary_file():
    nlp = spacy_affect.load_pipeline(language="it", lexicon=Lexicon([Entry("sporca", -0.7)]))
    assert get_rows(find_themes(["Sporca camera.", "Ciao.", "Sporca camera!"], nlp)) == {
        ("sporca camera", "negative"): [0, 2]
    }


@pytest.mark.parametrize(
    ("language", "text", "name"),
    [
        ("de", "Der Deckel ist kaputt.", "Deckel kaputt"),
        ("de", "der akku ist kaputt.", "Akku kaputt"),
        ("de", "DER DECKEL IST KAPUTT.", "Deckel kaputt"),
        ("de", "Der Deckel ist eine Zumutung.", "Deckel Zumutung"),
        ("de", "Hässlicher Deckel.", "hässlicher Deckel"),
        ("es", "La funda es muy fea.", "funda fea"),
        ("fr", "Le Couvercle est moche.", "couvercle moche"),
    ],
)
def test_find_themes_capitalizes_only_german_nouns(language, text, name):
    themes = find_themes([text, text + "!", text + "!!"], spacy_affect.load_pipeline(language=language))
    assert [theme["theme"] for theme in themes] == [name]


def test_find_themes_warns_of_unscored_language():
    texts = ["Awful delays.", "Il treno era molto in ritardo e non abbiamo ricevuto nessuna informazione.", "So late."]
    with pytest.warns(UserWarning, match="1 text has no scores"):
        assert get_rows(find_themes(texts)) == {("delays", "negative"): [0, 2]}


def test_find_themes_is_equal_with_parser_processes_and_temporary_file(nlp, lexicon, model, monkeypatch):
    expected = find_themes(TEXTS, nlp)
    assert find_themes(TEXTS, spacy_affect.add_pipes(spacy.load(model), lexicon=lexicon)) == expected
    monkeypatch.setattr(index, "MAX_MEMORY_BYTES", 1)
    assert find_themes(TEXTS, nlp, n_process=2) == expected


def test_find_themes_quotes_sentence_of_long_text(nlp):
    texts = [f"{'We left at noon. ' * 30}The {noun} was lost. {'We left. ' * 30}" for noun in ("bag", "luggage")]
    assert sorted(find_themes(texts, nlp)[0]["examples"]) == ["The bag was lost.", "The luggage was lost."]


PIECES = ["not", "won't", "awful", "great", "bag", "the", "#", "#RudeStaff", "on", "hold", ".", "\n\n", "-", "😡", "é"]


@settings(max_examples=60)
@given(st.lists(st.lists(st.sampled_from([*PIECES, " ", " ", " "]), max_size=25).map("".join), max_size=4))
def test_find_themes_examples_come_from_its_rows(nlp, texts):
    for theme in find_themes(texts, nlp, themes=["bag"], min_count=1):
        assert theme["theme"].strip()
        assert theme["rows"] == sorted(set(theme["rows"]))
        for example in theme["examples"]:
            assert len(example) <= MAX_EXAMPLE_LENGTH
            assert any(example in texts[row] for row in theme["rows"])
