import numpy as np
import pytest
import spacy

from spacy_affect import read_lexicon

SEEDS = "--positive good --negative bad"
METHODS = pytest.mark.parametrize("method", ["graph", "labels", "orientation", "pmi"])


@pytest.fixture(autouse=True)
def review_files(tmp_path):
    rows = ["1;good fresh warm tasty bread", "2;bad stale cold soggy toast", "3;"] * 20
    (tmp_path / "reviews.csv").write_text("\n".join(["Id;Review", *rows]))
    (tmp_path / "empty.csv").write_text("text\n")


@METHODS
def test_command_gives_same_lexicon_for_table_and_saved_corpus(run_induce, method, tmp_path, capsys):
    assert run_induce(f"{method} reviews.csv --text-column review {SEEDS} -o a.tsv") == 0
    assert "Tokenising" in capsys.readouterr().err
    assert run_induce("tokenize reviews.csv --text-column review -o a.corpus -q") == 0
    assert run_induce(f"{method} a.corpus {SEEDS} -o b.tsv --n-process 2 -q") == 0
    assert capsys.readouterr().err == ""
    assert (tmp_path / "a.tsv").read_bytes() == (tmp_path / "b.tsv").read_bytes()
    assert read_lexicon("a.tsv")["stale"].valence < 0 < read_lexicon("a.tsv")["fresh"].valence


def test_graph_command_reads_vectors_of_saved_pipeline(run_induce):
    nlp = spacy.blank("en")
    for word, vector in {"good": [1, 0], "bad": [0, 1], "fresh": [0.9, 0.1]}.items():
        nlp.vocab.set_vector(word, np.array(vector, "f"))
    nlp.to_disk("vectors")
    assert run_induce(f"graph --vectors vectors {SEEDS} -o a.tsv") == 0
    assert read_lexicon("a.tsv")["fresh"].valence > 0


@pytest.mark.parametrize(
    "arguments, message",
    [
        ("graph empty.csv -o a.tsv", "corpus is empty"),
        ("collocations empty.csv -o a.tsv", "corpus is empty"),
        ("pmi reviews.csv -o a.tsv", "no column 'text'"),
        ("pmi reviews.csv --text-column review --positive zesty --negative bad -o a.tsv", "None of the positive"),
        ("labels empty.csv --positive good --negative good -o a.tsv", "two classes"),
        ("orientation reviews.csv -o reviews.csv", "also an input"),
        ("orientation . -o a.tsv", "inside the input directory"),
        ("collocations empty.csv --threshold 70 -o a.tsv", "threshold must be"),
        ("graph empty.csv --candidates 1000000 -o a.tsv", "to 200,000"),
        ("graph -o a.tsv", "Specify texts, --vectors"),
        ("graph reviews.csv --text-column review --model nowhere -o a.tsv", "Cannot load"),
        ("pmi missing.corpus -o a.tsv", "as a saved corpus"),
        ("tokenize reviews.csv -o a.tsv", "ends in .corpus"),
    ],
)
def test_command_rejects_invalid_input_and_writes_nothing(run_induce, arguments, message, tmp_path):
    assert message in run_induce(arguments)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["empty.csv", "reviews.csv"]


@pytest.mark.parametrize("command", [f"pmi {SEEDS}", f"graph {SEEDS}", "ratings", "reactions --reaction-column rating"])
def test_command_uses_encoding_and_skip_rows(run_induce, tmp_path, command):
    rows = ["good süß bread,5", "bad stale toast,1"] * 20
    (tmp_path / "export.csv").write_text("\n".join(["text,exported", "text,rating", *rows]), "cp1252")
    assert run_induce(f"{command} export.csv --encoding cp1252 --skip-rows 1 -o a.tsv") == 0
    assert "süß" in read_lexicon("a.tsv")
