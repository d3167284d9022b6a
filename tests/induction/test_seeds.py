import pytest

from spacy_affect.errors import AffectError
from spacy_affect.induction.seeds import BUNDLED_SEEDS_DIRECTORY, filter_seeds, read_polar_seeds, read_seeds

SEEDS = {"positive": ["good", "top notch"], "negative": ["bad"]}


@pytest.mark.parametrize(
    "content",
    [
        "term,class\ngood,positive\ntop notch,positive\nbad,negative\n",
        "My seeds\n\nWord;Polarity\n GOOD ;Pos\n;\ntop  notch;POSITIVE\ngood;positive\nBad;neg\n",
        "Positive\tNegative\ngood\tbad\ntop notch\t\n",
        "term,valence\ngood,3\ntop notch,1\nbad,-2\n",
    ],
)
def test_read_seeds_accepts_each_table_layout(tmp_path, content):
    (tmp_path / "seeds.csv").write_text(content)
    assert read_seeds(tmp_path / "seeds.csv") == SEEDS


@pytest.mark.parametrize("path", sorted(BUNDLED_SEEDS_DIRECTORY.glob("*.tsv")), ids=lambda path: path.stem)
def test_read_seeds_finds_bundled_set_by_name(path):
    assert len(read_seeds(path.stem)) >= 3


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ({"positive": ["fine"], "negative": ["Fine"]}, "'fine' is in two classes, positive and negative"),
        ({"positive": []}, "There are no seeds"),
        ({"positive": "good"}, "must be a list of words"),
        ({"positive": [1]}, "must be strings"),
        ({"positive": ["good"]}, "needs positive and negative seeds"),
        ("smith_lee", "needs positive and negative seeds"),
        ("missing.tsv", "There is no seed file missing.tsv"),
        (["good"], "must be a dict"),
    ],
)
def test_read_polar_seeds_rejects_invalid_source(source, message):
    with pytest.raises(AffectError, match=message):
        read_polar_seeds(source)


@pytest.mark.parametrize(
    ("content", "message"),
    [("term,class\ngood,\n", "line 2: the seed 'good' has no class"), ("good\nbad\n", "needs the columns")],
)
def test_read_seeds_rejects_invalid_table(tmp_path, content, message):
    (tmp_path / "seeds.csv").write_text(content)
    with pytest.raises(AffectError, match=message):
        read_seeds(tmp_path / "seeds.csv")


def test_read_seeds_allows_shared_terms_only_between_emotions():
    shared = {"fear": ["war"], "anger": ["war"]}
    assert read_seeds(shared, shared_emotions=True) == shared
    with pytest.raises(AffectError, match="two classes"):
        read_seeds({"fear": ["war"], "negative": ["war"]}, shared_emotions=True)


def test_filter_seeds_warns_of_missing_seeds_and_rejects_empty_class():
    with pytest.warns(UserWarning, match="do not occur in the corpus.*'top notch'"):
        assert filter_seeds(SEEDS, {"good", "bad"}) == {"positive": ["good"], "negative": ["bad"]}
    with pytest.raises(AffectError, match="None of the negative seeds occurs in the corpus: 'bad'"):
        filter_seeds(SEEDS, {"good"})
