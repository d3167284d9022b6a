"""Reading a corpus by name, and removing held-out texts from training data."""

import re
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path

from ...errors import AffectError
from .items import AirlineTweet, Item, OpinionItem
from .registry import AIRLINE_CORPORA, CORPORA, OPINION_CORPORA, Corpus
from .sentiment import read_sst_phrases

DOWNLOADS = Path("assets/downloads")

_IGNORED_TEXT = re.compile(r"@\w+|https?://\S*|[\W_]")


def read_corpus(name: str, root: Path = DOWNLOADS) -> list[Item]:
    """Read one of CORPORA from the downloads directory `root`. Apply `drop_held_out` before fitting to it."""
    return _read_items(CORPORA, name, root)


def read_opinion_corpus(name: str, root: Path = DOWNLOADS) -> list[OpinionItem]:
    """Read one of OPINION_CORPORA, whose labels apply to character spans."""
    return _read_items(OPINION_CORPORA, name, root)


def read_airline_corpus(name: str, root: Path = DOWNLOADS) -> list[AirlineTweet]:
    """Read one of AIRLINE_CORPORA, which have complaint reasons, airlines and dates."""
    return _read_items(AIRLINE_CORPORA, name, root)


def _read_items[ItemT](corpora: Mapping[str, Corpus[ItemT]], name: str, root: Path) -> list[ItemT]:
    if name not in corpora:
        raise AffectError(f"Unknown corpus {name!r}. The corpora are {', '.join(corpora)}.")
    corpus = corpora[name]
    path = Path(root, "corpora", corpus.path)
    if not path.exists():
        raise AffectError(f"{path} is missing. In a clone, fetch the corpora with: spacy project run assets")
    return list(corpus.reader(path))[corpus.rows]


def normalize_text(text: str) -> str:
    """Return a deduplication key: `text` without case, whitespace, punctuation, user mentions and URLs."""
    return _IGNORED_TEXT.sub("", text.casefold()) or text.strip()


def drop_held_out[ItemT: (Item, OpinionItem)](items: Iterable[ItemT], root: Path = DOWNLOADS) -> list[ItemT]:
    """Return the `items` whose normalized text is in no tune or test corpus, of any task or language."""
    held_out_texts = _read_held_out_texts(Path(root).resolve())
    return [item for item in items if normalize_text(item.text) not in held_out_texts]


@cache
def _read_held_out_texts(root: Path) -> frozenset[str]:
    # SST is held out by sentence, because its splits share most single-word phrases.
    names = [name for name, corpus in CORPORA.items() if corpus.role != "fit" and corpus.reader is not read_sst_phrases]
    opinion_names = [name for name, corpus in OPINION_CORPORA.items() if corpus.role != "fit"]
    texts = [item.text for name in names for item in read_corpus(name, root)]
    texts += [item.text for name in opinion_names for item in read_opinion_corpus(name, root)]
    return frozenset(map(normalize_text, texts))
