from pathlib import Path

import pytest
import spacy

from spacy_affect import add_pipes, read_lexicon

pytestmark = pytest.mark.usefixtures("wordnet")


@pytest.mark.parametrize("command", ["concepts", "propagate --rounds 2", "scores", "sentiwordnet --pos r"])
def test_wordnet_command_writes_usable_lexicon(run_induce, capsys, command):
    assert run_induce(f"{command} --positive happy,happily --negative awful,badly --output lexicon.tsv") == 0
    captured = capsys.readouterr()
    assert "Wrote" in captured.out and "100%" in captured.err
    nlp = add_pipes(spacy.blank("en"), lexicon=read_lexicon("lexicon.tsv"))
    assert nlp("It ended happily.")._.affect_valence > 0 > nlp("It ended badly.")._.affect_valence


def test_propagate_assess_prints_metrics_per_round(run_induce, capsys):
    Path("reference.csv").write_text("term,valence\nunhappy,-1\ntable,0\ncafé,0\n", "cp1252")
    options = "--seeds potts --rounds 1 --assess reference.csv --lexicon-encoding cp1252"
    assert run_induce(f"propagate {options} -o lexicon.tsv") == 0
    header, _, *rows, _ = capsys.readouterr().out.splitlines()
    assert "negative P / R / F1" in header
    assert [row.split("|")[1].strip() for row in rows] == ["0", "1"]
