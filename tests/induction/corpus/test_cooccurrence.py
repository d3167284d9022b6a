from math import log, log2

import pytest

from spacy_affect import AffectError
from spacy_affect.induction.corpus.cooccurrence import so_pmi, yu_hatzivassiloglou
from spacy_affect.induction.corpus.counting import Corpus

SEEDS = {"positive": ["excellent"], "negative": ["poor"]}


def get_scores(lexicon):
    return {(entry.term, entry.pos): dict(entry.attributes)["score"] for entry in lexicon if entry.source != "seed"}


def test_yu_hatzivassiloglou_counts_seeds_in_same_sentence():
    texts = ["excellent fresh bread. stale poor bread", "fresh excellent excellent", "poor stale cake. fresh"]
    scores = get_scores(yu_hatzivassiloglou(texts, SEEDS, min_count=1))
    # Co-occurrences: 6 with positive seeds (fresh 3, bread 1, excellent 2), and 4 with negative seeds.
    assert scores["fresh", ""] == pytest.approx(log((3.5 / 6) / (0.5 / 4)), 1e-4)
    assert scores["bread", ""] == pytest.approx(log((1.5 / 6) / (1.5 / 4)), 1e-4)
    assert set(get_scores(yu_hatzivassiloglou(texts, SEEDS, min_count=3))) == {("fresh", "")}


def test_so_pmi_counts_each_text_once_within_window():
    texts = ["fresh excellent fresh", "excellent. So fresh", "excellent a b fresh", "fresh", "poor fresh", "poor stale"]
    scores = get_scores(so_pmi(texts, SEEDS, window=3, min_count=1))
    assert scores["fresh", ""] == pytest.approx(log2(3.01 * 2 / (1.01 * 3)), 1e-4)
    scores = get_scores(so_pmi(texts, SEEDS, window=2, min_count=1))
    assert scores["fresh", ""] == pytest.approx(log2(2 / 3), 1e-4)
    assert scores["stale", ""] == pytest.approx(log2(0.01 * 2 / (1.01 * 3)), 1e-4)


@pytest.fixture(scope="module")
def tagged_corpus(model):
    texts = ["The bank has low fees and excellent service.", "It has very long queues and the advice is poor."]
    return Corpus([*texts, "The staff are very rude and the service is poor."], model)


def test_so_pmi_finds_phrases_in_tagged_corpus(tagged_corpus):
    scores = get_scores(so_pmi(tagged_corpus, SEEDS, min_count=1))
    assert scores["low fees", ""] > 0 > max(scores["long queues", ""], scores["very rude", ""])
    assert not {"very long", "the", "excellent service"} & {term for term, _ in scores}


def test_yu_hatzivassiloglou_sets_pos_in_tagged_corpus(tagged_corpus):
    scores = get_scores(yu_hatzivassiloglou(tagged_corpus, SEEDS, min_count=1))
    assert scores["fees", "NOUN"] > 0 > scores["rude", "ADJ"]
    assert ("very", "ADV") in scores and "the" not in {term for term, _ in scores}


@pytest.mark.parametrize("method", [yu_hatzivassiloglou, so_pmi])
@pytest.mark.parametrize(
    "texts, seeds, message",
    [
        ([" "], SEEDS, "empty"),
        (["poor bread"], SEEDS, "None of the positive seeds occurs"),
        (["poor bread"], {"positive": ["fine"], "negative": ["Fine"]}, "two classes"),
        (["poor bread", "excellent cake"], SEEDS, "No new term"),
    ],
)
def test_cooccurrence_methods_reject_invalid_input(method, texts, seeds, message):
    with pytest.raises(AffectError, match=message):
        method(texts, seeds)
