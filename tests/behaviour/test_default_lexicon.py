"""The default English lexicon, and its source files in assets/lexicon/en."""

from collections import Counter
from pathlib import Path

import pytest

from spacy_affect import Lexicon, default_lexicon

SOURCE_DIRECTORY = Path(__file__).parents[2] / "assets" / "lexicon" / "en"
ENTRY_FILE_NAMES = ("words.tsv", "phrases.tsv", "emoji.tsv", "neutral.tsv")


def read_rows(file_name):
    header, *rows = (line.split("\t") for line in (SOURCE_DIRECTORY / file_name).read_text("utf8").splitlines())
    return [dict(zip(header, row, strict=True)) for row in rows]


def normalize_term(term):
    """Lower-case `term`, and replace its hyphens with spaces unless it is an emoticon."""
    spaced_term = term.lower().replace("-", " ")
    return spaced_term if spaced_term.replace(" ", "").isalpha() else term.lower()


def find_duplicates(keys):
    return [key for key, count in Counter(keys).items() if count > 1]


def test_source_files_have_one_row_per_term_and_pos():
    rows = [row for file_name in ENTRY_FILE_NAMES for row in read_rows(file_name)]
    assert find_duplicates((normalize_term(row["term"]), row["pos"]) for row in rows) == []


@pytest.mark.parametrize("file_name", ENTRY_FILE_NAMES)
def test_source_file_is_sorted_by_term(file_name):
    terms = [row["term"] for row in read_rows(file_name)]
    assert terms == sorted(terms)


def test_topic_senses_have_one_row_per_term_and_sense():
    assert find_duplicates((row["term"], row["sense"]) for row in read_rows("topic_senses.tsv")) == []


def test_each_topic_has_one_cue_class_with_its_own_terms(default_nlp):
    terms = [term for term in default_nlp.get_pipe("lexicon_annotator").cue_set.terms if term.cue_class.rule == "topic"]
    assert {term.cue_class.name for term in terms} == {entry.topic for entry in default_lexicon() if entry.topic}
    assert find_duplicates(term.text for term in terms) == []


def test_default_entries_are_valid_and_have_source():
    validated_lexicon = Lexicon(default_lexicon(), scale=1)
    assert [entry.term for entry in validated_lexicon if not entry.source] == []


@pytest.mark.parametrize("word", ["good", "great", "happy", "helpful", "nice", "worth", "funny", "impressed", "ok"])
def test_negated_word_matches_negator_rule_instead_of_phrase_entry(default_nlp, word):
    (evidence,) = default_nlp(f"It is not {word}")._.affect_evidence
    assert (evidence.span.text, [step.name for step in evidence.steps]) == (word, ["negator"])
