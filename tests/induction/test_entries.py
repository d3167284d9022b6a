from spacy_affect.induction.entries import build_class_entry, is_content_word, seed_lexicon

SEEDS = {"positive": ["good", "top notch"], "negative": ["bad"]}


def test_build_class_entry_maps_classes_to_valence_emotions_and_categories():
    entry = build_class_entry("word", {"positive": 0.75, "negative": 0.25, "joy": 0.25, "strong": 1.0}, "test")
    assert (entry.valence, entry.emotions, entry.categories) == (0.75, (0, 0, 0, 0.25, 0, 0), ("strong",))
    assert {entry.term: entry.valence for entry in seed_lexicon(SEEDS)} == {"good": 1, "top notch": 1, "bad": -1}


def test_is_content_word_rejects_function_words_fragments_and_identity_terms():
    assert list(filter(is_content_word, ["not", "na", "x", "10", "catholic", "bad", "好"])) == ["bad", "好"]
    assert is_content_word("because", "de")
