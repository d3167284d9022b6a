"""Readers for reviews whose valence is their author's rating."""

import html
import re
from collections.abc import Iterator
from pathlib import Path

import srsly

from .files import read_rows
from .items import Item

# A title such as "Five Stars" states the label.
_STAR_RATING = re.compile(r"\b(?:\d+|zero|one|two|three|four|five)[ -]*stars?\b", re.IGNORECASE)
# MuchoCine's files have unescaped "&" and quotes, so they are not well-formed XML.
_MUCHOCINE_REVIEW = re.compile(r' rank="(?P<rating>\d)".*<body>\s*(?P<text>\S.*)</body>', re.DOTALL)


def _convert_rating(rating: str, max_rating: int = 5) -> float:
    """Map a rating from 1..`max_rating` linearly to a valence in -1..1."""
    return (2 * float(rating) - 1 - max_rating) / (max_rating - 1)


def read_imdb(directory: Path) -> Iterator[Item]:
    """Read the IMDB reviews. A file's stem ends with its rating, from 1 to 10."""
    for path in sorted(directory.glob("*/*.txt")):
        text = path.read_text(encoding="utf-8").replace("<br />", "\n")
        yield Item(text, _convert_rating(path.stem.partition("_")[2], 10), document=path.stem)


def read_sfu(directory: Path) -> Iterator[Item]:
    """Read the SFU reviews. A file's name starts with "yes" if the review recommends the product."""
    for path in sorted(directory.glob("*/*.txt")):
        text = path.read_text(encoding="cp1252", errors="replace")
        valence = 1.0 if path.name.startswith("yes") else -1.0
        yield Item(text, valence, document=f"{path.parent.name}/{path.stem}")


def read_star_reviews(path: Path, text_column: str, rating_column: str) -> Iterator[Item]:
    """Read a CSV file of reviews rated from 1 to 5. Rows with a blank text are skipped."""
    for row in read_rows(path):
        if row[text_column].strip():
            yield Item(row[text_column], _convert_rating(row[rating_column]))


def read_amazon_titles(path: Path) -> Iterator[Item]:
    """Read the titles of the electronics reviews, except those that state a star rating."""
    return (item for item in read_star_reviews(path, "summary", "rating") if not _STAR_RATING.search(item.text))


def read_muchocine(directory: Path) -> Iterator[Item]:
    """Read the bodies of MuchoCine's Spanish film reviews. A review with a blank body is skipped."""
    for path in sorted(directory.glob("reviews_*/xml/*.xml")):
        for review in _MUCHOCINE_REVIEW.finditer(path.read_text(encoding="cp1252", errors="replace")):
            yield Item(html.unescape(review["text"]), _convert_rating(review["rating"]), document=path.stem)


def read_allocine(path: Path) -> Iterator[Item]:
    """Read Allociné's French film reviews, whose ratings are binarized."""
    for row in srsly.read_jsonl(path):
        yield Item(row["review"], 2.0 * row["polarity"] - 1)
