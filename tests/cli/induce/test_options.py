import pytest

from spacy_affect.cli.induce.options import check_output, load_seeds
from spacy_affect.errors import AffectError
from spacy_affect.induction.seeds import read_seeds

SEEDS = {"positive": ["good", "top notch"], "negative": ["bad"]}


def test_load_seeds_reads_inline_words_or_lexicon(tmp_path):
    assert load_seeds(None, positive=["good, top notch"], negative=["bad"]) == SEEDS
    (tmp_path / "afinn.txt").write_text("good\t3\ntop notch\t2\nbad\t-3\n")
    assert read_seeds(load_seeds(f"afinn:{tmp_path / 'afinn.txt'}")) == SEEDS
    with pytest.raises(AffectError, match="not both"):
        load_seeds("potts", positive=["good"])


def test_check_output_rejects_inputs_and_unknown_suffixes(tmp_path):
    source = tmp_path / "texts.csv"
    source.write_text("text\n")
    check_output(tmp_path / "new.tsv", source, "default", None)
    for name in (source, f"table:{source}", tmp_path):
        with pytest.raises(AffectError, match="also an input|inside the input directory"):
            check_output(source, name)
    with pytest.raises(AffectError, match=r"ends in \.tsv or \.csv"):
        check_output(tmp_path / "lexicon.xlsx")


@pytest.mark.parametrize("content", ["term,class\nschön,positive\n", "term,valence\nschön,1\n"])
def test_load_seeds_uses_encoding(tmp_path, content):
    (tmp_path / "seeds.csv").write_text(content, "cp1252")
    assert load_seeds(str(tmp_path / "seeds.csv"), "cp1252") == {"positive": ["schön"]}
