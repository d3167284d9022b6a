"""Readers for corpora with a class label or a graded valence for each text."""

import html
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from xml.etree import ElementTree

import srsly

from ...lexicon.formats.treebank import iter_tree_phrases
from ...metrics import CLASS_VALENCES
from .files import read_lines, read_rows
from .items import Item
from .opinions import read_airline_tweets

FINANCIAL_VALENCES = {"0": -1.0, "1": 1.0, "2": 0.0}  # bearish, bullish, neutral


def read_sst_phrases(path: Path) -> Iterator[Item]:
    """Yield every node of every tree, duplicates included, as Socher et al. count them."""
    for tree_index, tree in enumerate(read_lines(path)):
        for text, grade in iter_tree_phrases(tree):
            yield Item(text, (grade - 2) / 2, document=str(tree_index))


def read_sst(path: Path) -> Iterable[Item]:
    """Return the root node of each tree."""
    return {item.document: item for item in read_sst_phrases(path)}.values()


def _unescape_tweet(text: str) -> str:
    text = text.strip()
    if text.startswith('"') and text.endswith('"'):
        text = text[1:-1]
    text = re.sub(r'\\?"+', '"', text)
    return html.unescape(re.sub(r"\\u([0-9a-ce][0-9a-f]{3})", lambda match: chr(int(match[1], 16)), text))


def read_semeval_tweets(directory: Path) -> Iterable[Item]:
    """Return the tweets of all years, deduplicated by tweet id."""
    rows = (line.split("\t") for path in sorted(directory.glob("*.tsv")) for line in read_lines(path))
    return {tweet_id: Item(_unescape_tweet(text), CLASS_VALENCES[label]) for tweet_id, label, text, *_ in rows}.values()


def read_tweeteval(path: Path) -> Iterator[Item]:
    """Read a TweetEval or UMSAB text file, and the label file in the same directory."""
    labels = read_lines(path.with_name(path.name.replace("text", "labels")))
    for text, label in zip(read_lines(path), labels, strict=True):
        yield Item(_unescape_tweet(text), float(label) - 1)


def read_tweet_extraction(path: Path) -> Iterator[Item]:
    """Read the tweets of Kaggle's sentiment extraction task, whose file has a backtick for each apostrophe."""
    for row in read_rows(path):
        if text := row["text"].strip():
            yield Item(text.replace("`", "'"), CLASS_VALENCES[row["sentiment"]])


def read_airline_labels(path: Path) -> Iterator[Item]:
    """Read the airline tweets with their class label. Mentions become "@user", since "@united" is polar to VADER."""
    for tweet in read_airline_tweets(path):
        yield Item(re.sub(r"@\w+", "@user", tweet.text), CLASS_VALENCES[tweet.label])


def read_financial_tweets(path: Path) -> Iterator[Item]:
    """Read the financial tweets. Bearish is negative and bullish is positive."""
    for row in read_rows(path):
        yield Item(row["text"], FINANCIAL_VALENCES.get(row["label"]))


def read_senti4sd(path: Path) -> Iterator[Item]:
    """Read the Stack Overflow posts of Senti4SD."""
    for row in read_rows(path, ";", ("id", "label", "text")):
        yield Item(row["text"], CLASS_VALENCES[row["label"]])


def read_dynasent(path: Path) -> Iterator[Item]:
    """Read DynaSent. A sentence with a mixed label or no majority label has no valence."""
    for row in srsly.read_jsonl(path):
        yield Item(row["sentence"], CLASS_VALENCES.get(row["gold_label"]))


def read_emobank(path: Path) -> Iterator[Item]:
    """Read EmoBank's valences, without its SemEval-2007 headlines, which are a test set."""
    categories = {row["id"]: row["category"] for row in read_rows(path.with_name("meta.tsv"), "\t")}
    for row in read_rows(path):
        if categories[row["id"]] != "SemEval":
            yield Item(row["text"], (float(row["V"]) - 3) / 2)


def read_amazon_snippets(path: Path) -> Iterator[Item]:
    """Read Hutto and Gilbert's review sentences, rated from -4 to 4."""
    for snippet_id, rating, text in (line.split("\t") for line in read_lines(path)):
        yield Item(text, float(rating) / 4, document=snippet_id.partition("_")[0])


def read_tackstrom(path: Path) -> Iterator[Item]:
    """Yield sentences in order, with document ids such as `books_neg_2`. Mixed and irrelevant ones have no valence."""
    valences = {label[:3]: valence for label, valence in CLASS_VALENCES.items()}
    for review in path.read_text(encoding="utf-8").strip().split("\n\n"):
        document, _, *sentences = review.split("\n")
        for label, _, text in (line.partition("\t") for line in sentences):
            yield Item(text, valences.get(label), document=document.strip())


def read_mobasa(path: Path) -> Iterator[Item]:
    """Read the MobASA tweets about public transport. Off-topic tweets, all labelled neutral, are skipped."""
    for document in ElementTree.parse(path).iterfind("Document[relevance='true']"):
        yield Item(document.findtext("text", ""), CLASS_VALENCES[document.findtext("sentiment", "")])
