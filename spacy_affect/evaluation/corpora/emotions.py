"""Readers for corpora with emotion labels."""

import html
import re
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import NamedTuple

import srsly

from ...lexicon.entry import EMOTIONS
from ...metrics import CLASS_VALENCES
from .files import read_lines, read_rows, unquote_field
from .items import Item


class EmotionLabel(NamedTuple):
    """A corpus's label as an Ekman emotion and a valence. Either is None if the label implies none."""

    emotion: str | None
    valence: float | None


EKMAN_LABELS = {
    "anger": EmotionLabel("anger", -1.0),
    "disgust": EmotionLabel("disgust", -1.0),
    "fear": EmotionLabel("fear", -1.0),
    "joy": EmotionLabel("joy", 1.0),
    "sadness": EmotionLabel("sadness", -1.0),
    "surprise": EmotionLabel("surprise", None),
}
EMOEVENT_LABELS = {**EKMAN_LABELS, "others": EmotionLabel(None, None)}
GOODNEWS_LABELS = {
    **EKMAN_LABELS,
    "annoyance": EmotionLabel("anger", -1.0),
    "guilt": EmotionLabel("sadness", -1.0),
    "love_including_like": EmotionLabel("joy", 1.0),
    "negative_anticipation_including_pessimism": EmotionLabel(None, -1.0),
    "negative_surprise": EmotionLabel("surprise", -1.0),
    "positive_anticipation_including_optimism": EmotionLabel("joy", 1.0),
    "positive_surprise": EmotionLabel("surprise", 1.0),
    "pride": EmotionLabel("joy", 1.0),
    "shame": EmotionLabel("sadness", -1.0),
    "trust": EmotionLabel(None, 1.0),
}
XED_LABELS = {
    "1": EKMAN_LABELS["anger"],
    "2": EmotionLabel(None, None),  # anticipation
    "3": EKMAN_LABELS["disgust"],
    "4": EKMAN_LABELS["fear"],
    "5": EKMAN_LABELS["joy"],
    "6": EKMAN_LABELS["sadness"],
    "7": EKMAN_LABELS["surprise"],
    "8": EmotionLabel(None, 1.0),  # trust
}


def _build_item(text: str, labels: Collection[EmotionLabel]) -> Item:
    """Give each emotion in `labels` the strength 1. The item has a valence only if all `labels` agree on it."""
    valences, emotions = {label.valence for label in labels}, {label.emotion for label in labels}
    valence = valences.pop() if len(valences) == 1 else None
    return Item(text, valence, tuple(float(emotion in emotions) for emotion in EMOTIONS))


def read_semeval2007(path: Path) -> Iterator[Item]:
    """Read the headlines at `path`, and the two gold files with the same stem."""

    def read_gold_scores(suffix: str) -> dict[str, tuple[float, ...]]:
        rows = map(str.split, read_lines(path.with_suffix(suffix)))
        return {headline_id: tuple(int(score) / 100 for score in scores) for headline_id, *scores in rows}

    valences, emotions = read_gold_scores(".valence.gold"), read_gold_scores(".emotions.gold")
    # The file has unescaped "&", so it is not well-formed XML.
    for headline_id, text in re.findall(r'<instance id="(\d+)">(.*?)</instance>', path.read_text(encoding="utf-8")):
        yield Item(html.unescape(text), valences[headline_id][0], emotions[headline_id])


def read_goemotions(path: Path, excluded_label: str | None = None) -> Iterator[Item]:
    """Read GoEmotions through its own label mappings, skipping the rows that have `excluded_label`."""

    def read_mapping(file_name: str) -> dict[str, str]:
        return {name: group for group, names in srsly.read_json(path.with_name(file_name)).items() for name in names}

    label_names = read_lines(path.with_name("emotions.txt"))
    emotions, classes = read_mapping("ekman_mapping.json"), read_mapping("sentiment_mapping.json")
    labels = {
        name: EmotionLabel(emotions.get(name), CLASS_VALENCES.get(classes.get(name, name))) for name in label_names
    }
    for text, label_indices, _ in (line.split("\t") for line in read_lines(path)):
        names = [label_names[int(index)] for index in label_indices.split(",")]
        if excluded_label not in names:
            yield _build_item(unquote_field(text), [labels[name] for name in names])


def read_brighter(path: Path) -> Iterator[Item]:
    """Read BRIGHTER, whose intensities run from 0 to 3."""
    for row in read_rows(path):
        yield Item(row["text"], emotions=tuple(int(row.get(emotion, 0)) / 3 for emotion in EMOTIONS))


def read_goodnews(path: Path) -> Iterator[Item]:
    """Read GoodNewsEveryone. The dominant emotion has strength 1 and sets the valence; a second has strength 0.5."""
    for row in read_rows(path, "\t"):
        dominant = GOODNEWS_LABELS[row["dominant_emotion"]]
        secondary = GOODNEWS_LABELS.get(row["other_emotions"], EmotionLabel(None, None))
        strengths = {secondary.emotion: 0.5, dominant.emotion: 1.0}
        yield Item(row["headline"], dominant.valence, tuple(strengths.get(emotion, 0.0) for emotion in EMOTIONS))


def read_emoevent(path: Path) -> Iterator[Item]:
    """Read EmoEvent's tweets, which have one label each."""
    for row in read_rows(path, "\t"):
        yield _build_item(row["tweet"], [EMOEVENT_LABELS[row["emotion"]]])


def read_xed(path: Path) -> Iterator[Item]:
    """Read XED's subtitles. Lines without exactly two fields are residue of the subtitle alignment, and are skipped."""
    for line in read_lines(path):
        if line.count("\t") == 1:
            text, codes = line.split("\t")
            yield _build_item(unquote_field(text), [XED_LABELS[code.strip()] for code in codes.split(",")])


def read_xed_neutral(path: Path) -> Iterator[Item]:
    """Read XED's neutral subtitles, whose lines start with the label."""
    for _, text, *_ in (line.split("\t") for line in read_lines(path)):
        if text:
            yield _build_item(unquote_field(text), [EmotionLabel(None, 0.0)])
