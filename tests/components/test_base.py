"""The components follow spaCy's contract for serialization, processes and training."""

import pickle
from importlib import import_module
from importlib.metadata import distribution

import pytest
import spacy
import srsly
from spacy.cli.train import train
from spacy.tokens import DocBin

from spacy_affect import AffectError, Lexicon, add_pipes
from spacy_affect.components.scorer import MEASURES_BY_SCORE
from spacy_affect.pipelines import COMPONENT_NAMES


def test_pipeline_works_after_memory_zone(summarize, default_nlp):
    expected = summarize(default_nlp("A splendid zyzzyva"))
    nlp = add_pipes(spacy.blank("en"))
    for _ in range(2):
        with nlp.memory_zone():
            assert summarize(nlp("A splendid zyzzyva")) == expected


@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_pipe_works_in_two_processes(run_python, method):
    code = f"""
import multiprocessing, spacy, spacy_affect
multiprocessing.set_start_method({method!r})
nlp = spacy_affect.add_pipes(spacy.blank("en"), entries={{"zorp": -0.5}})
print(*(doc._.affect_label for doc in nlp.pipe(["good", "not good", "", "zorp"], n_process=2, batch_size=1)))
"""
    assert run_python(code) == "positive negative neutral negative"


def test_saved_pipeline_keeps_lexicon_and_settings(pipeline_with, tmp_path):
    nlp = pipeline_with({"zorp": 0.5}, emotion_aggregator={"neutral": 0.6})
    nlp.get_pipe("lexicon_annotator").update_lexicon({"blick": -0.9})
    nlp.to_disk(tmp_path)
    from_bytes = spacy.blank("en").from_config(nlp.config).from_bytes(nlp.to_bytes())
    for loaded in spacy.load(tmp_path), from_bytes, pickle.loads(pickle.dumps(nlp)):
        assert [token._.affect_label for token in loaded("zorp blick good")] == ["neutral", "negative", "neutral"]
        loaded.initialize()
        assert loaded("zorp")._.affect_valence == nlp("zorp")._.affect_valence > 0


@pytest.mark.parametrize(
    ("corrupt", "message"),
    [(lambda data: data[:100], "damaged"), (lambda _: srsly.msgpack_dumps({"version": 99}), "newer")],
)
def test_load_refuses_corrupt_or_newer_data(pipeline_with, tmp_path, corrupt, message):
    pipeline_with({"zorp": 0.5}).to_disk(tmp_path)
    stored = tmp_path / "lexicon_annotator" / "annotator.msgpack"
    stored.write_bytes(corrupt(stored.read_bytes()))
    with pytest.raises(AffectError, match=message):
        spacy.load(tmp_path)


def test_pipelines_share_no_state(pipeline_with):
    positive_nlp, negative_nlp = (
        pipeline_with({"zorp": 0.5}),
        pipeline_with({"zorp": -0.5}, emotion_aggregator={"neutral": 0.6}),
    )
    docs = positive_nlp("zorp"), negative_nlp("zorp")
    assert [(doc._.affect_valence > 0, doc._.affect_label) for doc in docs] == [(True, "positive"), (False, "neutral")]


def test_components_coexist_with_asent(summarize, default_nlp):
    import_module("asent")  # it has no entry point
    nlp = add_pipes(spacy.blank("en"))
    nlp.add_pipe("sentencizer", first=True)
    nlp.add_pipe("asent_en_v1")
    doc = nlp("It is very good")
    assert doc._.polarity.compound > 0
    assert summarize(doc) == summarize(default_nlp("It is very good"))


def test_factories_declare_requirements(default_nlp):
    assert not any(default_nlp.analyze_pipes()["problems"].values())


def test_factories_need_no_import_and_load_no_heavy_module(run_python):
    code = f"""
import sys, spacy
nlp = spacy.blank("en")
print(sys.modules["spacy_affect.lexicon.lexicon"]._read_bundled_lexicon.cache_info().currsize)
print({{"scipy", "sklearn", "nltk", "pandas", "dask"}} & set(sys.modules))
for name in {COMPONENT_NAMES}: nlp.add_pipe(name)
print(nlp("good")._.affect_label)
"""
    assert run_python(code).split() == ["0", "set()", "positive"]
    assert all(point.load() for point in distribution("spacy-affect").entry_points)


def test_pipe_yields_each_doc_before_reading_next_text(default_nlp):
    texts = iter(["good", "awful", "good"])
    docs = default_nlp.pipe(texts)
    assert next(docs)._.affect_label == "positive"
    assert list(texts) == ["awful", "good"]


def test_spacy_train_records_affect_scores(tmp_path):
    nlp = spacy.blank("en")
    nlp.add_pipe("textcat")
    add_pipes(nlp, lexicon=Lexicon()).config.to_disk(tmp_path / "config.cfg")
    docs = [nlp.make_doc("good"), nlp.make_doc("awful")]
    for doc, is_positive in zip(docs, (True, False), strict=True):
        doc.cats = {"positive": float(is_positive), "negative": float(not is_positive)}
    DocBin(docs=docs).to_disk(corpus := tmp_path / "docs.spacy")
    overrides = {"paths.train": str(corpus), "paths.dev": str(corpus), "training.max_steps": 1}
    train(tmp_path / "config.cfg", tmp_path / "output", overrides=overrides)
    performance = srsly.read_json(tmp_path / "output" / "model-last" / "meta.json")["performance"]
    assert performance.keys() >= MEASURES_BY_SCORE.keys()
    assert performance["affect_sign_accuracy"] == 1
