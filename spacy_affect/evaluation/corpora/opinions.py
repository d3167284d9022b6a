"""Readers for corpora that label opinion targets or complaint reasons."""

import ast
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from xml.etree import ElementTree

import srsly

from .files import read_lines, read_rows
from .items import AirlineTweet, CharacterSpan, GoldOpinion, OpinionItem

TRIPLET_LABELS = {"NEG": "negative", "NEU": "neutral", "POS": "positive"}
NEWSMTSC_LABELS = {2.0: "negative", 4.0: "neutral", 6.0: "positive"}
# SEntFiN's labels were renamed by a global replacement, which also changed entities: "IIFL neutralings".
SENTFIN_ORIGINAL_LABELS = {"negative": "sell", "neutral": "hold", "positive": "buy"}

_SENTFIN_LABEL = re.compile("|".join(SENTFIN_ORIGINAL_LABELS))
# The column looks like a Python dict, but an apostrophe in an entity is not escaped.
_SENTFIN_DECISION = re.compile(rf"'(?P<entity>.+?)': '(?P<label>{_SENTFIN_LABEL.pattern})'")


def read_triplets(path: Path) -> Iterator[OpinionItem]:
    """Read ASTE or DMASTE lines: space-separated tokens, "####", then (target, expression, label) triplets."""
    for text, triplets, *_ in (line.split("####") for line in read_lines(path)):
        tokens = [CharacterSpan(*match.span()) for match in re.finditer(r"\S+", text)]
        opinions = (
            GoldOpinion(_join_tokens(tokens, target), TRIPLET_LABELS[label], _join_tokens(tokens, expression))
            for target, expression, label in ast.literal_eval(triplets)
        )
        yield OpinionItem(text, tuple(opinions))


def _join_tokens(tokens: Sequence[CharacterSpan], indices: Sequence[int]) -> CharacterSpan | None:
    """Return the span from the first to the last of `indices`, or None for the implicit index -1."""
    return None if indices[0] == -1 else CharacterSpan(tokens[indices[0]].start, tokens[indices[-1]].end)


def read_mams(path: Path) -> Iterator[OpinionItem]:
    """Read MAMS's restaurant sentences and their aspect terms."""
    for sentence in ElementTree.parse(path).iter("sentence"):
        yield _parse_xml_item(sentence, "aspectTerm")


def read_mobasa_opinions(path: Path) -> Iterator[OpinionItem]:
    """Read the MobASA tweets that have an opinion target."""
    items = (_parse_xml_item(document, "Opinion") for document in ElementTree.parse(path).iter("Document"))
    return (item for item in items if item.opinions)


def _parse_xml_item(element: ElementTree.Element, opinion_tag: str) -> OpinionItem:
    """Parse the text and the `opinion_tag` descendants of `element`. An end offset is clipped to the text."""
    text = element.findtext("text", "")
    opinions = (
        GoldOpinion(CharacterSpan(int(node["from"]), min(int(node["to"]), len(text))), node["polarity"])
        for node in (child.attrib for child in element.iter(opinion_tag))
    )
    return OpinionItem(text, tuple(opinions))


def read_newsmtsc(path: Path) -> Iterator[OpinionItem]:
    """Read NewsMTSC's news sentences, with the primary mention of each target."""
    for row in srsly.read_jsonl(path):
        opinions = (
            GoldOpinion(CharacterSpan(target["from"], target["to"]), NEWSMTSC_LABELS[target["polarity"]])
            for target in row["targets"]
        )
        yield OpinionItem(row["sentence_normalized"], tuple(opinions))


def read_sentfin(path: Path) -> Iterator[OpinionItem]:
    """Read SEntFiN's headlines, one item for each row. An entity that is not in its headline is skipped."""
    for row in read_rows(path):
        opinions = (
            GoldOpinion(span, decision["label"])
            for decision in _SENTFIN_DECISION.finditer(row["Decisions"])
            if (span := _find_entity(decision["entity"], row["Title"]))
        )
        yield OpinionItem(row["Title"], tuple(opinions))


def _find_entity(entity: str, text: str) -> CharacterSpan | None:
    """Return the first occurrence of `entity` in `text`, preferring an exact match of whole words."""
    restored = _SENTFIN_LABEL.sub(lambda label: SENTFIN_ORIGINAL_LABELS[label[0]], entity)
    match = re.search(rf"(?<!\w){re.escape(entity)}(?!\w)", text) or re.search(re.escape(restored), text, re.IGNORECASE)
    return CharacterSpan(*match.span()) if match else None


def read_airline_tweets(path: Path) -> Iterator[AirlineTweet]:
    """Read the airline tweets, one item for each row."""
    for row in read_rows(path):
        yield AirlineTweet(
            text=row["text"],
            label=row["airline_sentiment"],
            reason=row["negativereason"] or None,
            airline=row["airline"],
            created=row["tweet_created"],
        )
