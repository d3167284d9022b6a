"""Each cue class and rule of the default cue file has an example that fails without it."""

import json
import re
import tomllib
from pathlib import Path

import pytest
import spacy

from spacy_affect import Lexicon, add_pipes, default_lexicon
from spacy_affect.lang import get_language_data

EXAMPLE_PATH = Path(__file__).parents[1] / "cases" / "cue_classes.jsonl"
EXAMPLES = [json.loads(line) for line in EXAMPLE_PATH.read_text(encoding="utf8").splitlines()]


@pytest.fixture(scope="module")
def cue_file(english_data):
    return tomllib.loads(english_data.cue_path.read_text(encoding="utf8"))


@pytest.fixture(scope="module")
def cue_classes(cue_file):
    return {name: fields for name, fields in cue_file.items() if isinstance(fields, dict)}


def build_example_lexicon():
    """Return the default entries whose words may all occur in the examples. They load much faster than all."""
    english = get_language_data("en")
    texts = " ".join(value for example in EXAMPLES for value in example.values())
    forms = {form for word in re.findall(r"[\w']+", texts.lower()) for form in english.split_words(word)}
    prefixes = {word[:3] for form in forms for word in (form, *english.list_bases(form))}

    def may_occur(word):
        return any(not choice.isalpha() or choice[:3] in prefixes for choice in word.split("|"))

    return Lexicon(entry for entry in default_lexicon() if all(map(may_occur, entry.term.lower().split())))


@pytest.fixture(scope="module")
def load_cue_classes(cue_file, tmp_path_factory):
    """A function that returns a pipeline whose cue file has only the given classes."""
    nlp = add_pipes(spacy.blank("en"), lexicon=build_example_lexicon())
    cue_path = tmp_path_factory.mktemp("cues") / "cues.toml"

    def load_cue_classes(enabled_classes):
        lines = [f"version = {cue_file['version']}"]
        for name, fields in enabled_classes.items():
            lines += [f"[{name}]", *(f"{key} = {json.dumps(fields[key], ensure_ascii=False)}" for key in fields)]
        cue_path.write_text("\n".join(lines), encoding="utf8")
        nlp.get_pipe("lexicon_annotator").initialize(cues=str(cue_path))
        return nlp

    return load_cue_classes


def test_every_cue_class_has_example(cue_classes):
    expected = {(name, fields["rule"]) for name, fields in cue_classes.items()}
    assert {(example["cue_class"], example["rule"]) for example in EXAMPLES} == expected


def test_examples_pass_with_rewritten_cue_file(load_cue_classes, cue_classes, check_case):
    nlp = load_cue_classes(cue_classes)
    assert [example for example in EXAMPLES if not check_case(nlp, example)] == []


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda example: example["cue_class"])
def test_example_passes_only_with_cue_class(default_nlp, load_cue_classes, cue_classes, check_case, example):
    assert check_case(default_nlp, example)
    nlp = load_cue_classes({name: fields for name, fields in cue_classes.items() if name != example["cue_class"]})
    assert not check_case(nlp, example)


@pytest.mark.parametrize("rule", sorted({example["rule"] for example in EXAMPLES}))
def test_example_fails_without_rule(load_cue_classes, cue_classes, check_case, rule):
    nlp = load_cue_classes({name: fields for name, fields in cue_classes.items() if fields["rule"] != rule})
    assert not all(check_case(nlp, example) for example in EXAMPLES if example["rule"] == rule)
