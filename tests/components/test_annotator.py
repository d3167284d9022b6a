import pytest
import spacy

from spacy_affect import AffectError


def test_initialize_reads_cue_file(pipeline_with, tmp_path):
    cues = tmp_path / "cues.toml"
    cues.write_text('version = 1\n[nicht]\nrule = "negate"\npositive = -1.0\nterms = "nicht; kein"')
    nlp = pipeline_with({"gut": 0.5}, "xx")
    nlp.get_pipe("lexicon_annotator").initialize(cues=cues)
    nlp.to_disk(tmp_path / "saved")
    assert spacy.load(tmp_path / "saved")("nicht gut")._.affect_evidence[0].value == -0.5
    cues.write_text('version = 1\n[nicht]\nrule = "flip"')
    with pytest.raises(AffectError, match="'nicht' is malformed"):
        nlp.get_pipe("lexicon_annotator").initialize(cues=cues)
