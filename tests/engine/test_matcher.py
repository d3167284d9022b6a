import pytest
import spacy
from hypothesis import given, settings
from hypothesis import strategies as st
from spacy.tokens import Doc

from spacy_affect import AffectError, Entry, Lexicon, add_pipes

ENTRIES = {
    "good": 0.5,
    "love": 0.7,
    "hope": 0.3,
    "break": -0.5,
    "tasty": 0.6,
    "colorful": 0.4,
    "naive": -0.3,
    "break a leg": 0.4,
    "let [someone] down": -0.6,
    "wonder*": 0.8,
    "top|first notch|class": 0.7,
    "good morning": 0,
    "fine": {"valence": -0.4, "pos": "NOUN"},
    "👍": 0.5,
    ":-(": -0.5,
    "grace": 0.4,
    "best": 0.8,
    "day": {"categories": ["time"]},
}


@pytest.fixture(scope="module")
def nlp(pipeline_with):
    return pipeline_with(ENTRIES)


@pytest.mark.parametrize(
    ("text", "terms"),
    [
        ("It is good.", ["good"]),
        ("She loves it, he loved it, all are loving it", ["love"] * 3),
        ("It broke, and stays broken", ["break"] * 2),
        ("tastier and tastiest", ["tasty"] * 2),
        ("hopping and hoping", ["hope"]),
        ("Break a leg", ["break a leg"]),
        ("They let us down", ["let [someone] down"]),
        ("They let the whole team down", ["let [someone] down"]),
        ("They let it go. Down came the rain", []),
        ("wonderfully wondrous", ["wonder*"]),
        ("top-notch and first class", ["top|first notch|class"] * 2),
        ("Good morning", []),
        ("goooood", ["good"]),
        ("colourful but naïve", ["colorful", "naive"]),
        ("👍🏿👍", ["👍"] * 2),
        ("oh :-(", [":-("]),
        ("#BestDay #bestday", ["best", "day"] * 2),
        ("See https://example.com/good or write to love@example.com or @good", []),
        ("We met Grace Hopper at Best Buy today", []),
        ("A Good Year For The Harvest", ["good"]),
        ("GOOD NEWS FOR FARMERS", ["good"]),
        ("I paid a fine", ["fine"]),
    ],
)
def test_match_finds_terms(nlp, text, terms):
    assert [item.term for item in nlp(text)._.affect_evidence] == terms


@pytest.mark.parametrize(
    "variant",
    ["It isn’t good", "it isnt good", "IT ISN'T GOOD", "It   isn't\tgood", "It isn't\ngood", "It is not good"],
)
def test_match_ignores_spelling_variation(nlp, variant):
    assert nlp(variant)._.affect_valence == nlp("It isn't good")._.affect_valence < 0


def test_match_filters_by_part_of_speech(nlp):
    doc = Doc(nlp.vocab, ["fine", "fine"], pos=["ADJ", "NOUN"])
    assert [item.span.start for item in nlp(doc)._.affect_evidence] == [1]


def test_match_uses_lemma(nlp):
    assert nlp(Doc(nlp.vocab, ["luvd"], lemmas=["love"]))._.affect_valence > 0


def test_match_skips_named_entity(nlp):
    doc = Doc(nlp.vocab, ["It", "was", "Grace"], ents=["O", "O", "B-PERSON"])
    assert nlp(doc)._.affect_evidence == []


def test_match_excludes_gap_words(nlp):
    assert [token._.affect_valence < 0 for token in nlp("They let us down")] == [False, True, False, True]


def test_categories_are_counted_per_span(nlp):
    doc = nlp("One day, two days")
    assert (doc._.affect_categories, doc[:2]._.affect_categories) == ({"time": 2}, {"time": 1})


def test_valence_is_independent_of_lexicon_scale(nlp):
    rescaled_nlp = add_pipes(spacy.blank("en"), lexicon=Lexicon([Entry("good", 2.5)], scale=5))
    doc = rescaled_nlp("not very good")
    assert doc._.affect_valence == pytest.approx(nlp("not very good")._.affect_valence)
    assert doc._.affect_evidence[0].prior == 2.5


@pytest.fixture(scope="module")
def reusable_nlp():
    return add_pipes(spacy.blank("en"), lexicon=Lexicon())


# Each piece of a term, with a text that it matches.
TEXT_BY_PIECE = {
    "zorp": "zorp",
    "Blick": "blick",
    "ab|zorp": "ab",
    "quux*": "quuxify",
    "well-run": "well-run",
    "o'clock": "o’clock",
    "[...]": "wug",
    "[someone]": "the wug",
    "[my]": "her",
    "[number]": "12",
}
WORD_PIECES = [piece for piece in TEXT_BY_PIECE if not piece.startswith("[")]


@given(st.sampled_from(WORD_PIECES), st.lists(st.sampled_from(list(TEXT_BY_PIECE)), max_size=2))
def test_match_finds_any_well_formed_term(reusable_nlp, first_piece, inner_pieces):
    pieces = [first_piece, *inner_pieces, "zorp"]
    term, text = " ".join(pieces), " ".join(TEXT_BY_PIECE[piece] for piece in pieces)
    reusable_nlp.get_pipe("lexicon_annotator").initialize(lexicon=Lexicon().updated({term: 0.5}))
    assert [(item.term, item.span.text) for item in reusable_nlp(f"A {text}.")._.affect_evidence] == [(term, text)]


@settings(max_examples=300)
@given(st.lists(st.sampled_from([*"ab |*[]-'\u200d", "[...]", "[my]", "[end]", "not"]), max_size=10).map("".join))
def test_any_term_is_refused_or_matches_only_as_itself(reusable_nlp, term):
    try:
        lexicon = Lexicon().updated({term: 0.5})
    except AffectError as error:
        assert "term" in str(error) or repr(term) in str(error)
        return
    reusable_nlp.get_pipe("lexicon_annotator").initialize(lexicon=lexicon)
    assert {(item.term, item.prior) for item in reusable_nlp(term)._.affect_evidence} <= {(term, 0.5)}
    assert reusable_nlp("zzz qqq")._.affect_evidence == []
