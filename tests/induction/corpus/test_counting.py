import json
import multiprocessing
import os
from zipfile import ZipFile

import numpy as np
import pytest
from distributed import LocalCluster

from spacy_affect import AffectError
from spacy_affect.induction.corpus import shards
from spacy_affect.induction.corpus.counting import Corpus, is_word, sum_pairwise

TEXTS = [f"Room {index} was Clean. The staff were {'very ' * (index % 4)}rude!" for index in range(40)]


@pytest.fixture
def small_shards(monkeypatch):
    monkeypatch.setattr(shards, "CHARACTERS_PER_SHARD", 200)


def get_word_counts(corpus):
    return {word: count for word, count in zip(corpus.strings, corpus.frequencies, strict=True) if count}


def get_sentences(corpus):
    tokens = np.concatenate(list(corpus))
    groups = (tokens[tokens["sentence_index"] == index] for index in np.unique(tokens["sentence_index"]))
    return [(int(group["text_index"][0]), " ".join(corpus.strings[i] for i in group["orth_id"])) for group in groups]


def test_corpus_counts_do_not_depend_on_shard_size(monkeypatch):
    single_shard = Corpus(TEXTS)
    monkeypatch.setattr(shards, "CHARACTERS_PER_SHARD", 200)
    multi_shard = Corpus(iter(TEXTS))
    assert len(list(single_shard)) == 1 < len(list(multi_shard))
    assert (
        get_word_counts(multi_shard) == get_word_counts(single_shard)
        and get_word_counts(single_shard)["very"] == 60
        and get_word_counts(single_shard)["clean"] == 40
    )
    assert get_sentences(multi_shard) == get_sentences(single_shard)


def test_corpus_counts_match_across_processes_and_dask(small_shards):
    expected = get_word_counts(Corpus(TEXTS))
    assert get_word_counts(Corpus(TEXTS, n_process=2)) == expected
    with LocalCluster(
        n_workers=2, processes=False, protocol="tcp", host="127.0.0.1", dashboard_address=None
    ) as cluster:
        assert get_word_counts(Corpus(TEXTS, scheduler=cluster.scheduler_address)) == expected


def test_corpus_splits_sentences_at_punctuation_and_blank_lines_only():
    corpus = Corpus(["", "A title\r\n\r\nOne\nline. Two<br /><br />Three", " \n", "Four\ud800five"])
    assert get_sentences(corpus) == [(1, "A title"), (1, "One line ."), (1, "Two"), (1, "Three"), (3, "Four five")]


def test_corpus_keeps_all_words_of_text_over_max_length():
    assert get_word_counts(Corpus(["abcdefghijklmnopqrstuvwxyz " * 40_000])) == {"abcdefghijklmnopqrstuvwxyz": 40_000}


@pytest.mark.parametrize("size", range(1, 10))
def test_sum_pairwise_adds_each_count_once(size):
    assert sum_pairwise(2**power for power in range(size)) == 2**size - 1


def test_is_word_accepts_any_script_and_rejects_symbols():
    assert all(map(is_word, ["schön", "अच्छा", "好", "n't", "sci-fi"]))
    assert not any(map(is_word, ["10", "!", "a|b", "f*", "[br]", "http://a.org", "a" * 50]))


@pytest.mark.parametrize(
    "texts, message", [([], "empty"), (["", " \n"], "empty"), ("one text", "not one string"), ([None], "NoneType")]
)
def test_corpus_rejects_invalid_texts(texts, message):
    with pytest.raises(AffectError, match=message):
        Corpus(texts)


def test_corpus_save_and_load_preserve_tags(tmp_path, model):
    corpus = Corpus(TEXTS[:2], model)
    corpus.save(tmp_path / "a.corpus")
    loaded = Corpus.load(tmp_path / "a.corpus")
    assert loaded.is_tagged and not Corpus(TEXTS[:2]).is_tagged
    assert loaded.strings == corpus.strings and np.array_equal(*loaded, *corpus)


def test_corpus_load_rejects_corrupt_or_newer_file(tmp_path):
    path = tmp_path / "a.corpus"
    path.write_text("text")
    with pytest.raises(AffectError, match="as a saved corpus"):
        Corpus.load(path)
    with ZipFile(path, "w") as archive:
        archive.writestr("index.json", json.dumps({"version": 99}))
    with pytest.raises(AffectError, match="newer format"):
        Corpus.load(path)


def test_corpus_passes_share_worker_processes(small_shards):
    corpus = Corpus(TEXTS, n_process=2, progress=False)
    worker_ids = {process.pid for process in multiprocessing.active_children()}
    for _ in range(3):
        assert set(corpus.map_shards(lambda _: os.getpid(), "Reading process ids")) <= worker_ids
    del corpus
    assert worker_ids.isdisjoint(process.pid for process in multiprocessing.active_children())
