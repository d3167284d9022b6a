import pytest
import spacy

from spacy_affect import Entry, Lexicon, add_pipes, default_lexicon, read_lexicon
from spacy_affect.lexicon.entry import build_emotion_strengths

PUBLISHED_VALUES = {"extraordinarily good": 4.5, "somewhat good": 2.1, "not good": -1, "not excellent": 1}
REVIEW_LEXICON = Lexicon(
    [Entry("good", 3), Entry("excellent", 5), Entry("terrible", -5), Entry("would-be", -2)], scale=5
)
NEWS_LEXICON = Lexicon(
    Entry(term, valence, build_emotion_strengths(**{emotion: 1}))
    for term, valence, emotion in [
        ("calm", 1, "joy"),
        ("win", 1, "joy"),
        ("violent", -1, "fear"),
        ("Gaza", -1, "fear"),
        ("protest", -1, "anger"),
        ("discover", 0, "surprise"),
    ]
)
BUDAPEST = "Budapest calm after night of violent protests"


@pytest.fixture(scope="module", params=["blank", "parsed"])
def base_nlp(request):
    """A pipeline without the affect components, with or without a tagger and a parser."""
    return spacy.blank("en") if request.param == "blank" else spacy.load(request.getfixturevalue("model"))


def build_preset_pipeline(name, lexicon=None, **options):
    return add_pipes(spacy.blank("en"), name, lexicon, **options)


@pytest.fixture(scope="module")
def socal():
    return build_preset_pipeline("socal", REVIEW_LEXICON)


@pytest.fixture(scope="module")
def smith_lee():
    return build_preset_pipeline("smith_lee", NEWS_LEXICON)


def list_values(doc):
    return [item.value for item in doc._.affect_evidence]


def get_present_emotions(doc):
    return {name for name, score in doc._.affect_emotions.items() if score}


@pytest.mark.parametrize("source", ["path", "table", "socal", "entries"])
def test_socal_gives_published_values_for_any_lexicon_source(base_nlp, source, tmp_path):
    table, dictionary = tmp_path / "words.csv", tmp_path / "adj_dictionary.txt"
    table.write_text("term,valence\ngood,3\nexcellent,5\n")
    dictionary.write_text("good\t3\nexcellent\t5\n")
    options = {
        "path": {"lexicon": table},
        "table": {"lexicon": read_lexicon(table)},
        "socal": {"lexicon": read_lexicon(dictionary, "socal")},
        "entries": {"entries": {"good": 3, "excellent": 5}},
    }
    nlp = build_preset_pipeline("socal", **options[source])
    for phrase, value in PUBLISHED_VALUES.items():
        for text in (phrase, f"The film was {phrase}."):
            assert list_values(nlp(base_nlp(text)))[-1] == value


@pytest.mark.parametrize("option", ["lexicon", "entries"])
def test_socal_widens_scale_of_table(option, tmp_path):
    (tmp_path / "words.csv").write_text("term,valence\ngood,3\nbad,-3\n")
    assert list_values(build_preset_pipeline("socal", **{option: tmp_path / "words.csv"})("not good")) == [-1]


def test_lexicon_intensifier_overrides_preset(tmp_path):
    (tmp_path / "adj.txt").write_text("good\t3\n")
    (tmp_path / "int.txt").write_text("very\t1\n")
    assert list_values(build_preset_pipeline("socal", read_lexicon(tmp_path, "socal"))("very good")) == [6]


@pytest.mark.parametrize(
    ("text", "published_values", "program_values"),
    [
        ("It is not terrible.", [-1], [0]),
        ("It is not very good.", [-0.4], [-0.4]),
        ("It has not been good.", [-1], [-1]),
        ("It is barely good.", [-1.5], [-1.5]),
        ("I don't think it is good.", [3], [3]),
        ("It is good. It would be excellent. It is good.", [3, 0, 3], [3, 0, 3]),
        ("It is good, and it could be excellent.", [0, 0], [3, 0]),
        ("It is good. Is it terrible? It is excellent.", [3, 0, 5], [3, 0, 5]),
        ('The "excellent" room is good.', [0, 0], [0, 3]),
        ("It is GOOD!!", [3], [12]),
        ("Although it is terrible, it is long but good.", [-5, 3], [-2.5, 6]),
    ],
)
def test_socal_settings_reproduce_original_program(socal, text, published_values, program_values):
    config = {"valence_shifter": {"negation": "shift_or_zero", "skip": []}, "irrealis_blocker": {"reach": "clause"}}
    assert list_values(socal(text)) == published_values
    assert list_values(build_preset_pipeline("socal", REVIEW_LEXICON, config=config)(text)) == program_values


def test_socal_weights_negatives_and_discounts_repetitions(socal):
    items = socal("Good, good, good, excellent and terrible.")._.affect_evidence
    relative_contributions = [item.contribution / items[0].contribution * 3 for item in items]
    assert relative_contributions == pytest.approx([3, 3 / 2, 3 / 3, 5, -7.5])


def test_socal_rescales_default_lexicon(base_nlp):
    nlp = build_preset_pipeline("socal")
    good = 5 * default_lexicon()["good"].valence
    assert list_values(nlp(base_nlp("good"))) == pytest.approx([good])
    assert list_values(nlp(base_nlp("not good"))) == pytest.approx([good - 4])
    assert nlp(base_nlp("The food was awful."))._.affect_label == "negative"
    assert nlp(base_nlp("They did not respond."))._.affect_valence <= 0
    assert all(abs(entry.valence) >= 1 for entry in nlp.get_pipe("lexicon_annotator").lexicon if entry.valence)


@pytest.mark.parametrize("lexicon", [None, NEWS_LEXICON], ids=["default", "own"])
def test_smith_lee_discounts_earlier_event(base_nlp, lexicon):
    nlp = build_preset_pipeline("smith_lee", lexicon)
    for text in (BUDAPEST, BUDAPEST.title(), BUDAPEST.upper()):
        doc = nlp(base_nlp(text))
        assert (doc._.affect_emotion, doc._.affect_emotions["fear"]) == ("joy", 0)


def test_smith_lee_takes_scope_from_parse(smith_lee, base_nlp):
    doc = smith_lee(base_nlp(BUDAPEST))
    scopes = {step.scope for item in doc._.affect_evidence for step in item.steps}
    assert scopes == {"ccg" if doc.has_annotation("DEP") else "window"}


@pytest.mark.parametrize(
    ("headline", "emotions"),
    [
        ("Violent protests mar win", {"anger", "fear"}),
        ("Calm captain wins amid protest", {"joy"}),
        ("Violent protests after night of calm", {"anger", "fear"}),
        ("Team does not win", set()),
        ("Police stop protest", set()),
        ("Team could win", set()),
        ("Reporter held in Gaza", {"fear"}),
        ("Divers discover wreck", {"surprise"}),
    ],
)
def test_smith_lee_gates_emotions_by_valence(smith_lee, base_nlp, headline, emotions):
    assert get_present_emotions(smith_lee(base_nlp(headline))) == emotions


def test_saved_preset_keeps_scores(socal, smith_lee, tmp_path):
    for nlp, text in ((socal, "Not good. It could be excellent."), (smith_lee, "Violent protests mar win in Gaza")):
        nlp.to_disk(tmp_path)
        before, after = nlp(text), spacy.load(tmp_path)(text)
        assert (list_values(after), after._.affect_emotions) == (list_values(before), before._.affect_emotions)
