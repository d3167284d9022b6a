import json

import numpy as np
import pytest

from spacy_affect.cli import main
from spacy_affect.errors import AffectError
from spacy_affect.evaluation.classifiers import cross_validate_classifier, evaluate_classifiers, extract_features
from spacy_affect.evaluation.corpora import Item
from spacy_affect.lexicon.entry import Entry
from spacy_affect.lexicon.lexicon import Lexicon

PLAIN = Lexicon([Entry("good", 1.0), Entry("bad", -1.0)])
SLANG = Lexicon([Entry("rad", 1.0), Entry("lame", -1.0)])


def compute_accuracies(items, lexicons):
    results = evaluate_classifiers(items, lexicons, resamples=0)
    return {result.system: result.value for result in results if result.measure == "accuracy"}


@pytest.mark.parametrize(
    ("text", "vote", "purity"),
    [
        ("good, good and bad", 1, 1 / 4),
        ("good and bad", 0, 0),
        ("It isn't good", -1, -1 / 2),
        ("It is not good and never was", 1, -1 / 2),
        ("It is bad. I will not return.", 1, -1 / 2),
        ("", 0, 0),
    ],
)
def test_extract_features_counts_all_negators_and_scopes_purity(text, vote, purity):
    (features,) = extract_features([text], PLAIN.rescaled(5))
    assert (features.vote_flip_label, features.purity) == (vote, pytest.approx(purity))


def test_contextual_classifier_uses_neighbours_within_document():
    reviews = list(enumerate([("good", 1.0), ("bad", -1.0)] * 20))
    items = [Item(text, valence, document=str(n)) for n, (word, valence) in reviews for text in (word, "I mean it")]
    assert compute_accuracies(items, {"plain": PLAIN}) == {"vote-flip and purity: plain": 0.5, "contextual: plain": 1.0}
    ungrouped_items = [item._replace(document="") for item in items]
    assert compute_accuracies(ungrouped_items, {"plain": PLAIN})["contextual: plain"] < 0.8


def test_meta_classifier_combines_lexicons():
    items = [Item(e.term, e.valence) for e in (*PLAIN, *SLANG)] * 10 + [Item("unlabelled")]
    accuracies = compute_accuracies(items, {"plain": PLAIN, "slang": SLANG})
    assert accuracies["meta"] == 1 and max(accuracies["contextual: plain"], accuracies["contextual: slang"]) < 0.8


def test_cross_validate_classifier_groups_folds_by_document():
    """Each document has its own count of words, so only leakage between folds could predict its label."""
    labels = np.random.default_rng(0).choice([-1.0, 1.0], 32).tolist()
    items = [
        Item("good " * (n % 4) + "bad " * (n // 4 % 4) + "not " * (n // 16), label, document=str(n))
        for n, label in enumerate(labels)
        for _ in range(10)
    ]
    assert compute_accuracies(items, {"plain": PLAIN})["contextual: plain"] < 0.75


def test_cross_validate_classifier_rejects_too_few_documents():
    with pytest.raises(AffectError, match="at least 10 documents"):
        cross_validate_classifier([Item("good", 1.0), Item("bad", -1.0)], [extract_features(["good", "bad"], PLAIN)])


def test_evaluate_command_compares_classifier_lexicons(tmp_path, capsys):
    corpus = tmp_path / "corpora" / "tackstrom" / "finegrained.txt"
    corpus.parent.mkdir(parents=True)
    sentences = "pos\tIt is good.\nneg\tIt is lame.\nneu\tIt is a book.\nmix\tGood but lame."
    corpus.write_text("\n\n".join(f"books_pos_{n}\n---\n{sentences}" for n in range(12)))
    options = ["--data", str(tmp_path), "--resamples", "10", "--output", str(tmp_path / "figures.json")]
    for name, rows in (("plain", "good,1"), ("slang", "lame,-1")):
        (tmp_path / f"{name}.csv").write_text(f"term,valence\n{rows}\n")
        options += ["--classifier-lexicon", str(tmp_path / f"{name}.csv")]
    with pytest.raises(SystemExit, match="^0$"):
        main(["evaluate", *options])
    assert "contextual: slang" in capsys.readouterr().out
    results = json.loads((tmp_path / "figures.json").read_text())["results"]
    accuracy = {row["system"]: row["value"] for row in results if row["measure"] == "accuracy"}
    assert (accuracy["meta"], accuracy["vote-flip and purity: plain"]) == (1, pytest.approx(2 / 3))
