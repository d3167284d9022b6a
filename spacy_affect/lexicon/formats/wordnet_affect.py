"""WordNet-Affect: the six lists of SemEval 2007, or the XML of version 1.1 with its hierarchy."""

import re
import warnings
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from ...errors import AffectError
from ..entry import EMOTIONS, Entry
from ..lexicon import Lexicon
from ..terms import parse_term
from ..wordnet import UNIVERSAL_POS, get_synset_id, load_wordnet
from .lines import build_line_error, find_file, find_files, open_lines
from .meanings import build_entry, load_mapping

NAME = "wordnet_affect"
HIERARCHY, SYNSETS_30 = "a-hierarchy.xml", "a-synsets-30.xml"

_SYNSET_ID = re.compile(r"([nvar])#(\d{1,9})")


def read_wordnet_affect(*paths: Path, encoding: str | None = None) -> Lexicon:
    """Read the lists or the XML, which declares its own encoding."""
    path = paths[0]
    if path.is_dir():
        lists = [file for emotion in EMOTIONS for file in find_files(path, f"*{emotion}*.txt")]
        paths = tuple(lists or find_files(path, SYNSETS_30) or [find_file(path, "a-synsets*.xml")])
    entries = _read_xml(paths[0]) if paths[0].suffix.lower() == ".xml" else _read_lists(paths, encoding)
    return Lexicon(entries, name=NAME)


def _read_lists(paths: tuple[Path, ...], encoding: str | None) -> Iterator[Entry]:
    """A line is a synset's words, after its id in the task's own files."""
    word_emotions: dict[tuple[str, str], set[str]] = {}
    for path in paths:
        with open_lines(path, encoding) as lines:
            emotion = next((name for name in EMOTIONS if name in path.name.lower()), None)
            if emotion is None:
                raise AffectError(f"the file's name must contain one of {', '.join(EMOTIONS)}.")
            for line in lines:
                id = _SYNSET_ID.match(line)
                words = [word.replace("_", " ").lower() for word in line[id.end() if id else 0 :].split()]
                if not words or "#" in words[0]:
                    raise build_line_error(line, "words, after an optional id such as n#05588321")
                for word in words:
                    parse_term(word)
                    word_emotions.setdefault((word, UNIVERSAL_POS[id[1]] if id else ""), set()).add(emotion)
    return (build_entry(NAME, word, emotions)._replace(pos=pos) for (word, pos), emotions in word_emotions.items())


def _read_xml(path: Path) -> Iterator[Entry]:
    if path.name.lower() == HIERARCHY:
        path = find_file(path.parent, SYNSETS_30)
    categories = _read_categories(path)
    parents: dict[str, str] = {}
    for element in _read_elements(find_file(path.parent, HIERARCHY)):
        if element.tag == "categ":  # the first of two definitions is used; the second can make a cycle
            parents.setdefault(element.get("name", ""), element.get("isa", ""))
    synsets = {id: _find_synset(id) for id in categories}
    missing = [id for id, synset in synsets.items() if synset is None]
    if len(missing) * 2 > len(synsets):
        return _read_renumbered_copy(path)
    if missing:
        raise AffectError(f"{path}: {missing[0]} is not a synset of WordNet 3.0.")
    return (entry for id, synset in synsets.items() for entry in _build_senses(synset, categories[id], parents))


def _read_renumbered_copy(path: Path) -> Iterator[Entry]:
    copy = path.with_name(SYNSETS_30)
    problem = f"{path} contains no words, and its ids are not WordNet 3.0's (the original has WordNet 1.6's)."
    if copy == path or not copy.exists():
        raise AffectError(f"{problem} Put {SYNSETS_30}, the copy for 3.0, beside it, or read the six lists.")
    warnings.warn(f"{problem} Reading {SYNSETS_30} instead.", stacklevel=2)
    return _read_xml(copy)


def _read_elements(path: Path) -> list[ElementTree.Element]:
    try:
        return list(ElementTree.parse(path).iter())
    except (ElementTree.ParseError, OSError, LookupError, ValueError) as error:
        raise AffectError(f"Cannot read {path}: {error}.") from error


def _read_categories(path: Path) -> dict[str, list[str]]:
    """Each synset's categories. Only nouns name theirs; the others point to a noun."""
    categories: dict[str, list[str]] = {}
    synsets = [element for element in _read_elements(path) if element.tag.endswith("-syn")]
    for element in sorted(synsets, key=lambda element: "categ" not in element.attrib):
        id, category = element.get("id", ""), element.get("categ")
        names = [category] if category else categories.get(element.get("noun-id", ""))
        if not _SYNSET_ID.fullmatch(id) or names is None:
            raise AffectError(f"{path}: the synset {id!r} needs an id, and a category or a listed noun.")
        categories[id] = list(dict.fromkeys(categories.get(id, []) + names))
    return categories


def _find_synset(id: str) -> Any:
    wordnet = load_wordnet()
    try:
        with warnings.catch_warnings(action="ignore"):
            return wordnet.synset_from_pos_and_offset(id[0], int(id[2:]))
    except Exception:  # NLTK fails in many ways on an offset inside a line
        return None


def _build_senses(synset: Any, categories: list[str], parents: dict[str, str]) -> Iterator[Entry]:
    """Each category takes its values from its nearest ancestor, or itself, in the mapping table."""
    ancestries = [_get_ancestors(category, parents) for category in categories]
    nearest = [next((name for name in names if name in load_mapping(NAME)), "") for names in ancestries]
    for word in synset.lemma_names():
        ranked = load_wordnet().synsets(word, get_synset_id(synset)[-1])
        yield build_entry(NAME, word.replace("_", " "), nearest)._replace(
            categories=tuple(dict.fromkeys(name for names in ancestries for name in names)),
            pos=UNIVERSAL_POS[synset.pos()],
            sense=str(ranked.index(synset) + 1),
            attributes=(("synset", get_synset_id(synset)),),
        )


def _get_ancestors(category: str, parents: dict[str, str]) -> list[str]:
    """Return `category` and its ancestors below "emotion"."""
    names = {category: None}
    while (category := parents.get(category, "")) and category not in names and category != "emotion":
        names[category] = None
    return list(names)
