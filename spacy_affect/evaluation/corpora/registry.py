"""The name, role, path, reader and language of each corpus."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Literal

from . import emotions, opinions, reviews, sentiment
from .items import AirlineTweet, Item, OpinionItem

# "fit" may train the default lexicon, "tune" selects settings, and "test" is only scored.
type Role = Literal["fit", "tune", "test"]

EVEN_ROWS, ODD_ROWS = slice(0, None, 2), slice(1, None, 2)
FINANCIAL_TRAIN_ROWS = slice(9543)  # the later rows of the file belong to another data set


@dataclass(frozen=True)
class Corpus[ItemT]:
    """The metadata of one split of a corpus."""

    role: Role
    path: str  # relative to corpora/ in the downloads directory
    reader: Callable[[Path], Iterable[ItemT]]
    language: str = "en"
    unlabelled: tuple[str, ...] = ()  # emotions that the corpus does not annotate; their strength reads as 0
    rows: slice = slice(None)  # the reader's items that belong to this split


def _name_splits(tune_split: str) -> dict[str, Role]:
    return {"train": "fit", tune_split: "tune", "test": "test"}


_DYNASENT_FILE = "dynasent-v1.1/dynasent-v1.1-round0{}.jsonl"
_AIRLINE_FILE = "airline_tweets/Tweets.csv"
_AMAZON_FILE = "amazon_electronics/electronics_small.csv"
_MOBASA_SPLITS: dict[str, tuple[Role, str]] = {
    "train": ("fit", "mobasa/de/train-base-sim3s-mobasa_v1.xml"),
    "dev": ("tune", "mobasa/de/dev-sim3s-mobasa_v1.xml"),
}

CORPORA: dict[str, Corpus[Item]] = {
    # English sentiment
    **{
        f"sst_{split}{suffix}": Corpus(role, f"sst/{split}.txt", reader)
        for suffix, reader in (("", sentiment.read_sst), ("_phrases", sentiment.read_sst_phrases))
        for split, role in _name_splits("dev").items()
    },
    "semeval_tweets": Corpus("fit", "semeval_tweets", sentiment.read_semeval_tweets),
    "tweeteval_val": Corpus("tune", "tweeteval/val_text.txt", sentiment.read_tweeteval),
    "tweeteval_test": Corpus("test", "tweeteval/test_text.txt", sentiment.read_tweeteval),
    "tweet_extraction": Corpus("fit", "tweet_extraction/original_train.csv", sentiment.read_tweet_extraction),
    "airline_tweets_tune": Corpus("tune", _AIRLINE_FILE, sentiment.read_airline_labels, rows=EVEN_ROWS),
    "airline_tweets_test": Corpus("test", _AIRLINE_FILE, sentiment.read_airline_labels, rows=ODD_ROWS),
    "financial_tweets_train": Corpus(
        "fit", "financial_tweets/sent_train.csv", sentiment.read_financial_tweets, rows=FINANCIAL_TRAIN_ROWS
    ),
    "financial_tweets_test": Corpus("test", "financial_tweets/sent_valid.csv", sentiment.read_financial_tweets),
    "senti4sd_train": Corpus("fit", "senti4sd/train3098itemPOLARITY.csv", sentiment.read_senti4sd),
    "senti4sd_test": Corpus("test", "senti4sd/test1326itemPOLARITY.csv", sentiment.read_senti4sd),
    "dynasent_r1": Corpus("fit", "dynasent/dynasent-v1.1-round01-yelp-dev.jsonl", sentiment.read_dynasent),
    "dynasent_r2": Corpus("test", "dynasent/dynasent-v1.1-round02-dynabench-dev.jsonl", sentiment.read_dynasent),
    "dynasent_r1_train": Corpus("fit", f"dynasent_r1/{_DYNASENT_FILE.format('1-yelp-train')}", sentiment.read_dynasent),
    "dynasent_r2_train": Corpus(
        "fit", f"dynasent_r2/{_DYNASENT_FILE.format('2-dynabench-train')}", sentiment.read_dynasent
    ),
    "dynasent_r2_test": Corpus(
        "test", f"dynasent_r2/{_DYNASENT_FILE.format('2-dynabench-test')}", sentiment.read_dynasent
    ),
    "emobank": Corpus("tune", "emobank/emobank.csv", sentiment.read_emobank),
    "amazon": Corpus(
        "test", "vader/hutto_ICWSM_2014/amazonReviewSnippets_GroundTruth.txt", sentiment.read_amazon_snippets
    ),
    "tackstrom": Corpus("test", "tackstrom/finegrained.txt", sentiment.read_tackstrom),
    # English reviews
    "imdb": Corpus("fit", "imdb/aclImdb/train", reviews.read_imdb),
    "sfu": Corpus("test", "sfu/SFU_Review_Corpus_Raw", reviews.read_sfu),
    "google_play": Corpus(
        "fit", "google_play/reviews.csv", partial(reviews.read_star_reviews, text_column="review", rating_column="star")
    ),
    "amazon_electronics": Corpus(
        "fit", _AMAZON_FILE, partial(reviews.read_star_reviews, text_column="review", rating_column="rating")
    ),
    "amazon_electronics_titles": Corpus("fit", _AMAZON_FILE, reviews.read_amazon_titles),
    # English emotions
    "semeval2007_trial": Corpus("fit", "semeval2007/affectivetext_trial.xml", emotions.read_semeval2007),
    "semeval2007_test": Corpus("test", "semeval2007/affectivetext_test.xml", emotions.read_semeval2007),
    **{
        f"goemotions_{split}{suffix}": Corpus(
            role, f"goemotions/{split}.tsv", partial(emotions.read_goemotions, excluded_label=excluded_label)
        )
        for suffix, excluded_label in (("", None), ("_no_gratitude", "gratitude"))  # the corpus maps gratitude to joy
        for split, role in _name_splits("dev").items()
    },
    "brighter_train": Corpus("fit", "brighter/train.csv", emotions.read_brighter, unlabelled=("disgust",)),
    "brighter_dev": Corpus("tune", "brighter/dev.csv", emotions.read_brighter, unlabelled=("disgust",)),
    "goodnews": Corpus("fit", "goodnews/gne-release-v1.0.tsv", emotions.read_goodnews),
    "emoevent_train": Corpus("fit", "emoevent/train.tsv", emotions.read_emoevent),
    "emoevent_dev": Corpus("tune", "emoevent/dev.tsv", emotions.read_emoevent),
    "xed": Corpus("fit", "xed/en-annotated.tsv", emotions.read_xed),
    "xed_neutral": Corpus("fit", "xed/neu_en.txt", emotions.read_xed_neutral),
    # German, Spanish and French
    **{
        f"umsab_{language}_{split}": Corpus(
            role, f"umsab/{language}/{split}_text.txt", sentiment.read_tweeteval, language
        )
        for language in ("de", "es", "fr")
        for split, role in _name_splits("val").items()
    },
    **{
        f"brighter_{language}_{split}": Corpus(
            role, f"brighter/{language}/{split}.csv", emotions.read_brighter, language
        )
        for language in ("de", "es")
        for split, role in _name_splits("dev").items()
    },
    **{  # labels projected from English subtitles, and noisy
        f"xed_{language}": Corpus("fit", f"xed/{language}/{language}-projections.tsv", emotions.read_xed, language)
        for language in ("de", "es", "fr")
    },
    **{
        f"mobasa_{split}": Corpus(role, path, sentiment.read_mobasa, "de")
        for split, (role, path) in _MOBASA_SPLITS.items()
    },
    "muchocine": Corpus("fit", "muchocine/es", reviews.read_muchocine, "es"),
    "allocine": Corpus("fit", "allocine/fr/data/val.jsonl", reviews.read_allocine, "fr"),
}

OPINION_CORPORA: dict[str, Corpus[OpinionItem]] = {
    **{
        f"aste_{domain}_{split}": Corpus(role, f"aste_{domain}/{split}.txt", opinions.read_triplets)
        for domain in ("14lap", "14res")
        for split, role in _name_splits("dev").items()
    },
    **{
        f"dmaste_{domain}": Corpus("fit", f"dmaste/{domain}_train.txt", opinions.read_triplets)
        for domain in ("beauty", "electronics", "fashion", "home")
    },
    **{
        f"mams_{split}": Corpus(role, f"mams/{split}.xml", opinions.read_mams)
        for split, role in _name_splits("val").items()
    },
    "newsmtsc_train": Corpus("fit", "newsmtsc/train.jsonl", opinions.read_newsmtsc),
    "newsmtsc_test": Corpus("test", "newsmtsc/devtest_rw.jsonl", opinions.read_newsmtsc),
    "sentfin_train": Corpus("fit", "sentfin/SEntFiN.csv", opinions.read_sentfin, rows=EVEN_ROWS),
    "sentfin_test": Corpus("test", "sentfin/SEntFiN.csv", opinions.read_sentfin, rows=ODD_ROWS),
    **{
        f"mobasa_{split}": Corpus(role, path, opinions.read_mobasa_opinions, "de")
        for split, (role, path) in _MOBASA_SPLITS.items()
    },
}

AIRLINE_CORPORA: dict[str, Corpus[AirlineTweet]] = {
    "airline_tweets_tune": Corpus("tune", _AIRLINE_FILE, opinions.read_airline_tweets, rows=EVEN_ROWS),
    "airline_tweets_test": Corpus("test", _AIRLINE_FILE, opinions.read_airline_tweets, rows=ODD_ROWS),
}
