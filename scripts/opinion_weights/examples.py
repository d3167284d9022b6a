"""Labelled texts as scored Docs, with a parse and without one."""

import hashlib
import random
import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import spacy
from spacy.language import Language
from spacy.tokens import Doc, DocBin

from spacy_affect import load_pipeline
from spacy_affect.evaluation.corpora import drop_held_out, read_opinion_corpus
from spacy_affect.evaluation.corpora.items import CharacterSpan, GoldOpinion, OpinionItem

MODEL = "en_core_web_sm"
TEMPLATES = "templates"  # the corpus name of `TEMPLATE_FILE`
TEMPLATE_FILE = Path("assets/opinions/targets.txt")
VARIANT_COUNT = 6
LABELS = {"+": "positive", "-": "negative", "0": "neutral"}
NAME_STARTS = ["Al", "Bren", "Cor", "Dal", "El", "Fal", "Gar", "Hol", "Is", "Kel", "Lor", "Mar", "Nor", "Ros", "Tar"]
NAME_ENDS = ["a", "by", "den", "ex", "ia", "ick", "io", "is", "ley", "mont", "on", "ova", "son", "ton", "well", "yn"]
COMPANY_SUFFIXES = ["", "", "", "", " Group", " Air", " Systems", " Bank", " House", " Motors"]

_MARKUP = re.compile(r"\[([^|\]]+)\|([-+0])\]")


@dataclass(frozen=True)
class Example:
    """A scored `doc` with its gold `opinions`, from the corpus named `corpus`."""

    corpus: str
    doc: Doc
    opinions: tuple[GoldOpinion, ...]


def read_examples(corpus: str, cache_directory: Path, *, is_parsed: bool) -> list[Example]:
    """Return the examples of `corpus`, without those of held-out texts. Parses are cached in `cache_directory`."""
    items = read_items(corpus)
    docs = score_docs([item.text for item in items], cache_directory, is_parsed=is_parsed)
    return [Example(corpus, doc, item.opinions) for doc, item in zip(docs, items, strict=True)]


@cache
def read_items(corpus: str) -> list[OpinionItem]:
    """Return the items of a `fit` corpus, or of the templates."""
    if corpus != TEMPLATES:
        return drop_held_out(read_opinion_corpus(corpus))
    generator = random.Random(0)
    lines = [line for line in TEMPLATE_FILE.read_text(encoding="utf-8").splitlines() if not line.startswith("#")]
    # One variant has no final stop, like a headline.
    variants = [variant for line in lines for variant in [line.removesuffix("."), *[line] * (VARIANT_COUNT - 1)]]
    return [fill_template(variant, generator) for variant in variants]


def fill_template(template: str, generator: random.Random) -> OpinionItem:
    """Return the text of `template`, with invented names, and the opinions that it marks."""

    def generate_name() -> str:
        return generator.choice(NAME_STARTS) + generator.choice(NAME_ENDS)

    text, opinions, position = "", [], 0
    for match in _MARKUP.finditer(template):
        words = match[1]
        if words == "ORG":
            words = generate_name() + generator.choice(COMPANY_SUFFIXES)
        elif words == "PERSON":
            words = " ".join(generate_name() for _ in range(generator.choice((1, 2, 2))))
        text += template[position : match.start()] + words
        opinions.append(GoldOpinion(CharacterSpan(len(text) - len(words), len(text)), LABELS[match[2]]))
        position = match.end()
    return OpinionItem(text + template[position:], tuple(opinions))


def score_docs(texts: list[str], cache_directory: Path, *, is_parsed: bool) -> list[Doc]:
    """Return a scored Doc for each of `texts`."""
    nlp = _load_blank_pipeline()
    if not is_parsed:
        return list(nlp.pipe(texts))
    parser = _load_parser()
    digest = hashlib.sha256("\n".join([parser.meta["version"], *texts]).encode()).hexdigest()
    path = cache_directory / f"{digest[:16]}.spacy"
    if not path.exists():
        cache_directory.mkdir(parents=True, exist_ok=True)
        DocBin(docs=parser.pipe(texts)).to_disk(path)
    return list(nlp.pipe(DocBin().from_disk(path).get_docs(nlp.vocab)))


@cache
def _load_blank_pipeline() -> Language:
    return load_pipeline()


@cache
def _load_parser() -> Language:
    return spacy.load(MODEL)
