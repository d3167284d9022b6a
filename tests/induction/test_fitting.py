import itertools
import re

import numpy as np
import pytest
import spacy
from scipy.optimize import approx_fprime

from spacy_affect import AffectError, Entry, Lexicon, add_pipes, default_lexicon, fit, load_pipeline, read_lexicon
from spacy_affect.cli import main
from spacy_affect.induction.fitting import biggest_changes
from spacy_affect.induction.match_table import build_match_table, get_strengths, get_weights
from spacy_affect.induction.solving import ValenceModel, ValenceParameters
from spacy_affect.lexicon.formats import write_lexicon

PRIOR = Lexicon([Entry("good", 0.5), Entry("sick", -0.5), Entry("awful", -0.7), Entry("good morning")])
SENTENCES = {
    "The trick was sick": 1,
    "The deck is not mushy": 1,
    "The woman on Friday was good": 1,
    "It came from Acme, good morning": 1,
    "The deck is mushy": -1,
    "The trick was not sick": -1,
    "It was not snappy": -1,
    "The man was awful": -1,
}
TEXTS, LABELS = list(SENTENCES) * 20, list(SENTENCES.values()) * 20


@pytest.fixture(scope="module")
def fitted():
    return fit(TEXTS, LABELS, prior=PRIOR)


def test_fit_learns_through_rules(fitted):
    assert fitted["sick"].valence > 0 > fitted["mushy"].valence
    assert fitted["snappy"].valence > 0  # seen only under negation


def test_fit_skips_function_words_identities_dates_and_names(fitted):
    assert not any(word in fitted for word in ("the", "was", "not", "woman", "man", "friday", "acme"))
    assert fitted["good morning"] == PRIOR["good morning"]


def test_biggest_changes_ranks_by_size_and_count(fitted):
    assert biggest_changes(fitted, 1) == [("sick", -0.5, fitted["sick"].valence, 40)]


def test_fit_shrinkage_preserves_prior():
    assert fit(TEXTS, LABELS, prior=PRIOR, shrinkage=1e5) == PRIOR


def test_fit_is_deterministic_and_keeps_scale(fitted):
    names = ["Positive" if label > 0 else "negative" for label in LABELS]
    assert fit(TEXTS, names, prior=PRIOR) == fitted
    stars = fit(TEXTS, [3 + 2 * label for label in LABELS], scale=(1, 5), prior=PRIOR.rescaled(5))
    assert stars["sick"].valence == pytest.approx(5 * fitted["sick"].valence)


def test_fit_learns_emotions():
    lexicon = fit(["a spider", "a teapot"] * 30, emotions=[{"fear": 1}, {"fear": 0}] * 30, prior=PRIOR)
    assert add_pipes(spacy.blank("en"), lexicon=lexicon)("spiders")._.affect_emotion == "fear"
    assert "teapot" not in lexicon


def test_match_table_reproduces_pipeline_scores(default_nlp):
    parts = ["not very good", "it doesn't work", "costs fell", "I'm scared but happy!", "if it lacks charm", "so " * 50]
    texts = [". ".join(pair) for pair in itertools.product(parts, repeat=2)]
    entries = list(default_lexicon())
    table = build_match_table(load_pipeline(lexicon=Lexicon()), texts, entries)
    dilution = default_nlp.get_pipe("emotion_aggregator").settings.dilution
    model = ValenceModel(table, ValenceParameters(get_weights(entries), np.zeros(len(table.factor_keys)), dilution))
    scores = [doc._ for doc in default_nlp.pipe(texts)]
    assert model.valences == pytest.approx([score.affect_valence for score in scores])
    emotions = np.array([list(score.affect_emotions.values()) for score in scores])
    assert (table.emotion_matrix @ get_strengths(entries)).clip(0, 1) == pytest.approx(emotions)


def test_valence_model_gradient_matches_finite_differences():
    entries = [Entry("good", 0.5), Entry("bad", -0.7), Entry("nice", 0.3)]
    texts = ["very good but bad", "not nice, good" + " word" * 30, "bad"]
    table = build_match_table(load_pipeline(lexicon=Lexicon()), texts, entries)
    weight_count = len(get_weights(entries))

    def build_model(variables):
        return ValenceModel(
            table, ValenceParameters(variables[:weight_count], variables[weight_count:-1], variables[-1])
        )

    start = np.concatenate([get_weights(entries), np.zeros(len(table.factor_keys)), [0.04]])
    gradient = build_model(start).compute_gradient(np.ones(len(texts)))
    expected = approx_fprime(start, lambda variables: build_model(variables).valences.sum())
    assert [*gradient.weights, *gradient.factor_logs, gradient.dilution] == pytest.approx(expected, abs=1e-4)


@pytest.mark.parametrize(("learn_topics", "expected"), [(False, "neutral"), (True, "negative")])
def test_fit_learns_topic_nouns_only_on_request(learn_topics, expected):
    texts = ["My flight was in a queue", "The flight was mushy", "The seat was good", "My seat was snappy"] * 30
    lexicon = fit(texts, [-1, -1, 1, 1] * 30, prior=PRIOR, learn_topics=learn_topics)
    assert load_pipeline(lexicon=lexicon)("My flight is at six")._.affect_label == expected
    assert lexicon["mushy"].valence < 0


def test_fit_command_prints_held_out_figures(tmp_path, capsys):
    rows = [f"Deck {number} is {'mushy,negative' if number % 2 else 'snappy,positive'}" for number in range(200)]
    (path := tmp_path / "decks.csv").write_text("\n".join(["text,label", *rows]))
    write_lexicon(PRIOR, prior_path := tmp_path / "prior.tsv")
    with pytest.raises(SystemExit, match="0"):
        main(["fit", str(path), "--lexicon", str(prior_path), "--output", str(tmp_path / "mine.tsv")])
    before, after = re.search(r"held-out texts: (\S+) before fitting, (\S+) after", capsys.readouterr().out).groups()
    assert float(before) < 60 < float(after)


@pytest.mark.parametrize(
    ("labels", "message"),
    [
        ([1], "2 texts, but 1 labels"),
        ([1, 1], "both positive and negative"),
        ([5, 1], "not on the scale"),
        (["good", "bad"], "not a number or one of"),
        ([None, None], "no labelled texts"),
    ],
)
def test_fit_rejects_bad_labels(labels, message):
    with pytest.raises(AffectError, match=message):
        fit(["one", "two"], labels, prior=PRIOR)


def test_fit_command_writes_lexicon(tmp_path, capsys):
    data, output = tmp_path / "reviews.csv", tmp_path / "mine.tsv"
    data.write_text("Text;Stars\n" + "".join(f"{t};{3 + 2 * n}\n" for t, n in zip(TEXTS, LABELS, strict=True)))
    with pytest.raises(SystemExit, match="0"):
        main(["fit", str(data), "--output", str(output)])
    assert "sick" in capsys.readouterr().out
    lexicon = read_lexicon(output)
    assert lexicon["sick"].valence > 0
    assert lexicon["excellent"].valence > 0
    with pytest.raises(SystemExit, match="also an input"):
        main(["fit", str(data), "--output", str(data)])


GERMAN_TEXTS = ["Das Personal war sehr freundlich.", "Das Zimmer war leider sehr schmutzig."]


def test_fit_rejects_majority_in_other_language():
    with pytest.raises(AffectError, match="2 of 2 texts are not in .* en. Set language"):
        fit(GERMAN_TEXTS, [1, -1])


def test_fit_excludes_minority_in_other_language():
    texts, labels = [*SENTENCES] * 5, [*SENTENCES.values()] * 5
    with pytest.warns(UserWarning, match="10 of .* not fitted"):
        fitted = fit(texts + GERMAN_TEXTS * 5, labels + [1, -1] * 5)
    assert list(fitted) == list(fit(texts, labels))
