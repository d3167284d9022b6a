"""`score_texts` is safe beside other calls on the same pipeline, and its memory is bounded."""

import gc
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import batched, count, islice, product
from string import ascii_lowercase

import pytest

from spacy_affect import explain, load_pipeline, score_texts
from spacy_affect.engine.word_analyzer import CACHE_SIZE
from spacy_affect.scoring import scorer

WORDS_PER_TEXT = 50


def generate_texts(word_count, prefix):
    """Yield negative texts that have `word_count` distinct words in total."""
    words = (prefix + "".join(letters) for letters in islice(product(ascii_lowercase, repeat=4), word_count))
    return (f"Awful, terrible. {' '.join(batch)}" for batch in batched(words, WORDS_PER_TEXT, strict=True))


@pytest.fixture(params=["strings", "docs", "model"])
def shared_nlp(request, lexicon):
    """A new pipeline that scores strings directly, one that needs Docs, and one with a statistical model."""
    nlp = load_pipeline(request.getfixturevalue("model") if request.param == "model" else None, lexicon=lexicon)
    if request.param == "docs":
        nlp.add_pipe("sentencizer", first=True)
    return nlp


@pytest.fixture
def small_limits(monkeypatch):
    monkeypatch.setattr(scorer, "MAX_ADDED_WORDS", 100)
    monkeypatch.setattr(scorer, "CHUNK_CHARACTERS", 1000)


@pytest.mark.usefixtures("small_limits")
def test_score_texts_does_not_corrupt_docs_of_other_threads(shared_nlp):
    word_count = 5000
    docs_by_text = {}
    with ThreadPoolExecutor(2) as executor:
        large = executor.submit(score_texts, generate_texts(word_count, "zq"), shared_nlp)
        small = executor.submit(score_texts, generate_texts(1000, "zx"), shared_nlp)
        for index in count():
            text = f"The gadgets{index} were awful"
            docs_by_text[text] = shared_nlp(text)
            assert explain(f"A good widget{index}", shared_nlp).to_dict()["label"] == "positive"
            if large.done():
                break
    labels = [row["label"] for row in large.result() + small.result()]
    assert labels == ["negative"] * ((word_count + 1000) // WORDS_PER_TEXT)
    for text, doc in docs_by_text.items():
        assert (doc.text, doc._.affect_label, shared_nlp(text).text) == (text, "negative", text)


@pytest.mark.usefixtures("small_limits")
def test_score_texts_keeps_docs_in_callers_memory_zone(shared_nlp):
    for _ in range(2):
        with shared_nlp.memory_zone():
            doc = shared_nlp("An awful zyzzyva")
            assert {row["label"] for row in score_texts(generate_texts(1000, "zq"), shared_nlp)} == {"negative"}
            assert (doc.text, doc._.affect_label) == ("An awful zyzzyva", "negative")
            assert shared_nlp("zqaaaa zqabaa").text == "zqaaaa zqabaa"


@pytest.mark.usefixtures("small_limits")
def test_score_texts_bounds_vocabulary_growth_without_changing_scores(shared_nlp):
    texts, initial_size = list(generate_texts(2000, "zq")), len(shared_nlp.vocab)
    rows = score_texts(texts, shared_nlp)
    assert len(shared_nlp.vocab) - initial_size < 500
    assert [row["valence"] for row in rows] == [doc._.affect_valence for doc in shared_nlp.pipe(texts)]


@pytest.mark.parametrize("needs_docs", [False, True])
def test_scorer_memory_is_flat_over_new_words(lexicon, needs_docs, monkeypatch):
    """The engine's caches are emptied when full, so the peaks of two whole cache cycles are compared."""
    monkeypatch.setattr(scorer, "MAX_ADDED_WORDS", 0)
    nlp = load_pipeline(lexicon=lexicon)
    if needs_docs:
        nlp.add_pipe("sentencizer", first=True)
    text_scorer = scorer.Scorer(nlp)

    def measure_peak_blocks(prefix):
        block_counts = []
        for texts in batched(generate_texts(CACHE_SIZE, prefix), 100, strict=False):
            text_scorer.score_rows(texts)
            block_counts.append(sys.getallocatedblocks())
        return max(block_counts)

    gc.collect()
    baseline = sys.getallocatedblocks()
    first_peak, second_peak = measure_peak_blocks("zq"), measure_peak_blocks("zx")
    assert second_peak - first_peak < 0.2 * (first_peak - baseline)
