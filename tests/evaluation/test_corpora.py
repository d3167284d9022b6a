from pathlib import Path

import pytest
import srsly

from spacy_affect.errors import AffectError
from spacy_affect.evaluation.corpora import (
    CORPORA,
    OPINION_CORPORA,
    AirlineTweet,
    Item,
    drop_held_out,
    read_airline_corpus,
    read_corpus,
    read_opinion_corpus,
)

PROJECT = Path(__file__).parents[2] / "project.yml"

EXPECTED = {
    "sst_dev": [Item("A good film", 1, None, "0"), Item("( bad cast/crew", -1, None, "1")],
    "semeval_tweets": [Item('@ann Good day, "mate" http://t.co/x', 1), Item("Tea & toast", 0)],
    "tweeteval_val": [Item("@user Good day, mate", 1), Item("Bad day", -1), Item("A day", 0)],
    "dynasent_r1": [Item("Good soup.", 1), Item("Cold soup.", -1)],
    "imdb": [Item("Dull.\nLong.", -1, None, "0_1"), Item("Superb.", 1, None, "0_10")],
    "semeval2007_trial": [
        Item("Good news for R&D", 0.6, (0, 0, 0, 0.7, 0, 0.1)),
        Item("Bad storm scares town", -0.8, (0, 0, 0.9, 0, 0.5, 0)),
    ],
    "goemotions_dev": [
        Item('So "good" to hear', 1, (0, 0, 0, 1, 0, 0)),
        Item("That scares me, bad idea", -1, (0, 0, 1, 0, 0, 0)),
        Item("It is a bus", 0, (0, 0, 0, 0, 0, 0)),
        Item("Oh, good", None, (0, 0, 0, 1, 0, 1)),
    ],
    "brighter_dev": [Item("Dark, so dark.", None, (0, 0, 1, 0, 0, 0)), Item("We won.", None, (0, 0, 0, 1, 0, 0))],
    "goodnews": [Item("Dam fails", -1, (0, 0, 0.5, 0, 0, 1))],
    "amazon": [
        Item("Good lens.", 0.5, None, "1"),
        Item("Bad strap.", -0.2, None, "1"),
        Item("A lens.", 0.1, None, "2"),
    ],
    "tackstrom": [
        Item("Bad plot.", -1, None, "books_neg_2"),
        Item("I read it.", None, None, "books_neg_2"),
        Item("Good disc.", 1, None, "dvds_pos_1"),
    ],
    "sfu": [Item("It isn’t good. A bad car.", -1, None, "CARS/no1"), Item("A good car.", 1, None, "CARS/yes1")],
    "airline_tweets_tune": [Item("@user Bad delay", -1), Item("Good morning from gate 4", 0)],
    "airline_tweets_test": [Item("Good crew", 1), Item("Which gate?", 0)],
    "tweet_extraction": [Item("I can't wait", 1)],
    "financial_tweets_train": [Item("Shares open", 0)] * 9543,
    "financial_tweets_test": [Item("Bad quarter", -1), Item("Good quarter", 1), Item("Results due", 0)],
    "senti4sd_train": [Item("Good fix; thanks", 1)],
    "emobank": [Item("A warm welcome", 0.5)],
    "google_play": [Item("Crashes", -1), Item("Usable", 0), Item("Handy", 0.5)],
    "amazon_electronics": [Item("Clear.\nLoud.", 1), Item("Hums.", -0.5), Item("Fine.", 0.5)],
    "amazon_electronics_titles": [Item("Star Wars hum", -0.5)],
    "emoevent_dev": [Item("What a goal", 1, (0, 0, 0, 1, 0, 0)), Item("Kick-off at nine", None, (0,) * 6)],
    "xed": [Item('Get "out"', -1, (1, 1, 0, 0, 0, 0)), Item("You came", None, (0, 0, 0, 1, 0, 1))],
    "xed_neutral": [Item("It is noon", 0, (0,) * 6)],
    "umsab_de_val": [Item("gut", 1), Item("schlecht", -1), Item("Tisch", 0)],
    "mobasa_dev": [Item("Alter Lift", -1)],
    "muchocine": [Item("Qué bien", 0.5, None, "7")],
    "allocine": [Item("Trop long", -1)],
}


@pytest.mark.parametrize("name", EXPECTED)
def test_read_corpus_parses_layout(downloads, name):
    assert read_corpus(name, downloads) == EXPECTED[name]


def test_read_corpus_excludes_gratitude_rows(downloads):
    assert read_corpus("goemotions_dev_no_gratitude", downloads) == EXPECTED["goemotions_dev"][1:]


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("aste_14lap_dev", [("track pad", "positive", "very good")]),
        ("dmaste_home", [(None, "positive", "Works very well")]),
        ("mams_val", [("rice", "negative", None)]),
        ("mobasa_dev", [("Lift", "negative", None)]),
        ("newsmtsc_test", [("Lee", "positive", None)]),
        ("sentfin_test", [("Zed", "positive", None)]),
    ],
)
def test_read_opinion_corpus_returns_character_spans(downloads, name, expected):
    [item] = read_opinion_corpus(name, downloads)

    def get_text(span):
        return span and item.text[span.start : span.end]

    assert [(get_text(gold.target), gold.label, get_text(gold.expression)) for gold in item.opinions] == expected


def test_read_sentfin_locates_apostrophes_whole_words_and_damaged_entities(downloads):
    [item] = read_opinion_corpus("sentfin_train", downloads)
    assert [opinion.target for opinion in item.opinions] == [(0, 9), (15, 19), (21, 33)]


def test_read_airline_corpus_returns_reasons(downloads):
    negative, neutral = read_airline_corpus("airline_tweets_tune", downloads)
    assert negative == AirlineTweet("@acme Bad delay", "negative", "Late Flight", "Acme", "2/24/2015 11:35")
    assert neutral.reason is None


def test_drop_held_out_covers_opinion_corpora_and_other_languages(downloads):
    kept = drop_held_out(read_opinion_corpus("aste_14lap_train", downloads), downloads)
    assert [item.text for item in kept] == ["Loud fan"]
    assert drop_held_out([Item("Zed gains!"), Item("Schlecht"), Item("New")], downloads) == [Item("New")]


def test_read_sst_phrases_yields_every_node(downloads):
    nodes = [item[:2] for item in read_corpus("sst_dev_phrases", downloads) if item.document == "0"]
    assert nodes == [("A", 0), ("good", 0.5), ("film", 0), ("good film", 1), ("A good film", 1)]


@pytest.mark.parametrize(("name", "kept"), [("semeval_tweets", "Tea & toast"), ("sst_train", "Good acting")])
def test_drop_held_out_ignores_case_punctuation_mentions_and_urls(downloads, name, kept):
    assert [item.text for item in drop_held_out(read_corpus(name, downloads), downloads)] == [kept]


def test_corpus_roles_match_project_assets():
    assets = srsly.read_yaml(PROJECT)["assets"]
    for corpus in (*CORPORA.values(), *OPINION_CORPORA.values()):
        path = f"assets/downloads/corpora/{corpus.path}"
        [asset, *_] = (
            asset
            for asset in assets
            if asset["dest"].startswith(path)
            or ("members" in asset and Path(path).is_relative_to(Path(asset["dest"]).parent))
        )
        assert corpus.role in asset["description"].partition("Role:")[2]


def test_read_corpus_rejects_missing_or_unknown_corpus(tmp_path):
    with pytest.raises(AffectError, match="spacy project run assets"):
        read_corpus("sfu", tmp_path)
    with pytest.raises(AffectError, match="sst_train"):
        read_corpus("sst", tmp_path)
