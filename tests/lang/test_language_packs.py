import pickle
import shutil

import pytest
import spacy

from spacy_affect import AffectError, lang, load_pipeline, register_language, score_texts

SETTINGS = 'name = "Italian"\nsyntax_base = "en"\n[suffixes]\na = ["o"]\n'
CUES = 'version = 1\n[negator]\nrule = "negate"\npositive = -0.8\nnegative = -0.35\nterms = "non"\n'
TEXTS = ["La camera è buona", "La camera non è buona"]


@pytest.fixture
def pack(tmp_path):
    directory = tmp_path / "it"
    (directory / "cues").mkdir(parents=True)
    (directory / "language.toml").write_text(SETTINGS)
    (directory / "lexicon.tsv").write_text("term\tvalence\nbuono\t0.6\n")
    (directory / "cues" / "default.toml").write_text(CUES)
    return directory


def assert_uses_pack(nlp):
    assert [doc._.affect_label for doc in nlp.pipe(TEXTS)] == ["positive", "negative"]


def test_load_pipeline_accepts_pack_path(pack):
    assert_uses_pack(load_pipeline(language=pack))


def test_register_language_replaces_fallback_data(pack):
    assert lang.get_language_data("it").name == "it"
    assert register_language(pack) == "it"
    assert_uses_pack(load_pipeline(language="it"))


def test_score_texts_uses_pack_in_worker_processes(pack):
    rows = score_texts(TEXTS * 1100, language=str(pack), n_process=2)
    assert [(row["label"], row["language"]) for row in rows] == [("positive", "it"), ("negative", "it")] * 1100


def test_unpickling_registers_pack(pack, clear_registered_packs):
    data = pickle.dumps(load_pipeline(language=pack))
    clear_registered_packs()
    assert_uses_pack(pickle.loads(data))


def test_saved_pipeline_needs_its_pack(pack, clear_registered_packs, tmp_path):
    load_pipeline(language=pack).to_disk(tmp_path / "pipeline")
    clear_registered_packs()
    assert_uses_pack(spacy.load(tmp_path / "pipeline"))
    clear_registered_packs()
    moved = shutil.move(pack, tmp_path / "moved" / "it")
    with pytest.raises(AffectError, match="needs the language pack"):
        spacy.load(tmp_path / "pipeline")
    register_language(moved)
    assert_uses_pack(spacy.load(tmp_path / "pipeline"))


@pytest.mark.parametrize(
    "settings", ["name = ", 'name = "Italian"', 'syntax_base = "en"\nclitics = "("', "classes = 1"]
)
def test_register_language_refuses_invalid_settings(pack, settings):
    (pack / "language.toml").write_text(settings)
    with pytest.raises(AffectError, match="is invalid"):
        register_language(pack)


def test_register_language_refuses_directory_without_settings(tmp_path):
    with pytest.raises(AffectError, match="has no language.toml"):
        register_language(tmp_path)


def test_register_language_refuses_code_in_use(pack, tmp_path):
    register_language(pack)
    with pytest.raises(AffectError, match="registered already"):
        register_language(shutil.copytree(pack, tmp_path / "copy" / "it"))
    with pytest.raises(AffectError, match="is bundled"):
        register_language(shutil.copytree(pack, tmp_path / "en"))
