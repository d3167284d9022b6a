import pytest
from hypothesis import given
from hypothesis import strategies as st

from spacy_affect import AffectError
from spacy_affect.engine.cues import CueSet


@given(st.text('[]=a"\n1. ', max_size=20))
def test_cue_set_refuses_malformed_toml(toml):
    with pytest.raises(AffectError):
        CueSet(f"version = 1\n[a]\n{toml}")


@pytest.mark.parametrize("name", ["ellipsis", "negation", "lexicon_degree", "contrast"])
def test_cue_class_name_does_not_affect_score(pipeline_with, tmp_path, name):
    def compute_value(booster_name):
        (path := tmp_path / "cues.toml").write_text(
            'version = 1\n[negator]\nrule = "negate"\npositive = -0.5\nterms = "not"\n'
            f'[{booster_name}]\nrule = "grade"\npositive = 1.5\nterms = "very"'
        )
        nlp = pipeline_with({"good": 0.5})
        nlp.get_pipe("lexicon_annotator").initialize(cues=path)
        return nlp("not very good")._.affect_evidence[0].value

    assert compute_value(name) == compute_value("booster") < 0
