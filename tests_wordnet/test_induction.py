"""The WordNet methods that need only NLTK must also work with NLTK 3.5, which the `wordnet` extra pins."""

import pytest

from spacy_affect import read_lexicon
from spacy_affect.cli import main


@pytest.mark.parametrize("command", ["concepts", "propagate --rounds 1"])
def test_induce_command_expands_seeds(tmp_path, command):
    output = tmp_path / "lexicon.tsv"
    with pytest.raises(SystemExit, match="^0$"):
        main(["induce", *command.split(), "--positive", "happy", "--negative", "ugly", "--output", str(output)])
    lexicon = read_lexicon(output)
    assert lexicon["blissful"].valence > 0 > lexicon["hideous"].valence


def test_induce_command_without_scipy_names_learn_extra(tmp_path):
    with pytest.raises(SystemExit, match=r"pip install .*\[learn\]"):
        main(["induce", "scores", "--output", str(tmp_path / "lexicon.tsv")])
