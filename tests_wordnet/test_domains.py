"""These need the `wordnet` extra, which pins an old NLTK, so they run in a separate virtual environment."""

import pickle

import pytest
import spacy
from spacy.tokens import Doc, DocBin

from spacy_affect import add_pipes, read_lexicon
from spacy_affect.errors import AffectError
from spacy_affect.lexicon.domains import get_token_senses

# Real synsets with scores of our own. The sense of "positive" in chess is a satellite adjective.
SENTIWORDNET = """\
a\t01817500\t0.75\t0\tpositive#1\taffirming
a\t00065064\t0.125\t0\tpositive#3\tadvantageous
a\t01820481\t0\t0.5\tpositive#4\tshowing a disease
"""
SYNSET_NAME_TABLE = "term,valence,pos,sense\nbull,-0.5,NOUN,bull.n.01\nbull,0.8,NOUN,bull.n.06\n"
TEXT = "The test was positive."


@pytest.fixture
def build_pipeline(tmp_path):
    def build_pipeline(content=SENTIWORDNET, format="sentiwordnet", **settings):
        (tmp_path / "senses.txt").write_text(content)
        config = {"lexicon_annotator": {"senses": {"@misc": "spacy_affect.wordnet_senses.v1", **settings}}}
        return add_pipes(spacy.blank("en"), lexicon=read_lexicon(tmp_path / "senses.txt", format), config=config)

    return build_pipeline


def get_prior(doc):
    [evidence] = doc._.affect_evidence
    return evidence.prior


def test_domain_selects_sense(build_pipeline):
    assert build_pipeline()(TEXT)._.affect_label == "positive"
    assert build_pipeline(domain="medicine")(TEXT)._.affect_label == "negative"
    assert get_prior(build_pipeline(domain=["chess"])(TEXT)) == 0.125


def test_senses_are_weighted_by_rank_outside_domain(build_pipeline):
    assert get_prior(build_pipeline(domain="law")(TEXT)) == pytest.approx(
        (0.75 + 0.125 / 3 - 0.5 / 4) / (1 + 1 / 3 + 1 / 4)
    )
    assert get_prior(build_pipeline(first_sense=True)(TEXT)) == 0.75


def test_sense_column_accepts_synset_names(build_pipeline):
    assert get_prior(build_pipeline(SYNSET_NAME_TABLE, "table", domain="commerce")("a bull")) == 0.8
    assert get_prior(build_pipeline(SYNSET_NAME_TABLE, "table")("a bull")) == pytest.approx(
        (-0.5 + 0.8 / 6) / (1 + 1 / 6)
    )


def test_get_token_senses_filters_by_pos():
    verb, preposition = Doc(spacy.blank("en").vocab, words=["bull", "in"], pos=["VERB", "ADP"])
    assert {sense.synset_id[-1] for sense in get_token_senses(verb)} == {"v"}
    assert get_token_senses(preposition) == ()


def test_unknown_domain_error_suggests_similar_names(build_pipeline):
    with pytest.raises(AffectError, match="medicine"):
        build_pipeline(domain="medical")


def test_docs_and_pipelines_survive_serialisation(build_pipeline, tmp_path):
    nlp = build_pipeline(domain="medicine")
    nlp.to_disk(tmp_path / "model")
    [restored] = DocBin().from_bytes(DocBin(docs=[nlp(TEXT)], store_user_data=True).to_bytes()).get_docs(nlp.vocab)
    docs = [restored, spacy.load(tmp_path / "model")(TEXT), pickle.loads(pickle.dumps(nlp))(TEXT)]
    assert [get_prior(doc) for doc in docs] == [-0.5] * 3


def test_worker_processes_do_not_share_wordnet_files(build_pipeline):
    words = ["depression", "virus", "cancer", "bank", "crane", "strike", "court", "charge"]
    nlp = build_pipeline(
        SYNSET_NAME_TABLE + "".join(f"{word},-0.25,NOUN,{word}.n.01\n" for word in words), "table", domain="commerce"
    )
    assert get_prior(nlp("a bull")) == 0.8  # opens WordNet before the fork
    assert [get_prior(doc) for doc in nlp.pipe(words, n_process=2, batch_size=1)] == [-0.25] * len(words)
