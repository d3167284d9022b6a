import json
from pathlib import Path
from statistics import fmean

import pytest

CASE_DIRECTORY = Path(__file__).parents[1] / "cases"


def find_span(doc, words):
    start = doc.text.index(words)
    return doc.char_span(start, start + len(words), alignment_mode="expand")


def compute_pass_rate(nlp, file_stem):
    def check_case(case):
        label = find_span(nlp(case["text"]), case["target"])._.affect_targeted_label
        return label != case["expect"][4:] if case["expect"].startswith("not_") else label == case["expect"]

    lines = (CASE_DIRECTORY / f"{file_stem}.jsonl").read_text(encoding="utf-8").splitlines()
    return fmean(check_case(json.loads(line)) for line in lines)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("I love Apple but Samsung is terrible", {"Apple": "positive", "Samsung": "negative"}),
        ("The union criticised the firm.", {"union": "neutral", "firm": "negative"}),
        ("Tolwick cheated Ilse Marrow.", {"Tolwick": "negative", "Ilse Marrow": "neutral"}),
        ("Norvane is better than Tolwick.", {"Norvane": "positive", "Tolwick": "negative"}),
        ("Norvane is not friendly, but Tolwick is.", {"Norvane": "negative", "Tolwick": "positive"}),
        ("Norvane outsells Tolwick.", {"Norvane": "positive", "Tolwick": "negative"}),
        ("We flew with Tolwick. They were rude.", {"Tolwick": "negative"}),
        ("Ilse Marrow came on Monday. Later we heard that Marrow is superb.", {"Ilse Marrow": "positive"}),
        ("The shop near Tolwick is awful.", {"Tolwick": "neutral"}),
        ("Tolwick opens at nine. The soup is awful.", {"Tolwick": "neutral"}),
        ("Tolwick reports terrible quarter", {"Tolwick": "negative"}),
    ],
)
def test_targeted_label_follows_role_of_span(nlp, text, expected):
    doc = nlp(text)
    assert {words: find_span(doc, words)._.affect_targeted_label for words in expected} == expected


def test_targeted_evidence_adds_up_to_valence(nlp):
    span = find_span(nlp("Tolwick is superb. We love it."), "Tolwick")
    items = span._.affect_targeted_evidence
    assert [(item.span.text, item.mention.text) for item in items] == [("superb", "Tolwick"), ("love", "it")]
    assert sum(item.contribution for item in items) == pytest.approx(span._.affect_targeted_valence)


def test_targeted_valence_of_empty_span_is_zero(blank_nlp):
    assert [blank_nlp(text)[0:0]._.affect_targeted_valence for text in ("", "superb")] == [0, 0]


def test_targeted_valence_does_not_depend_on_name_or_identity(default_nlp):
    texts = [f"{subject} spoke for an hour and gave a dull speech to the council." for subject in ("Trump", "Obama")]
    assert len({default_nlp(text)[0:1]._.affect_targeted_valence for text in texts}) == 1
    texts = [f"Tolwick hires {group} staff" for group in ("muslim", "christian", "gay")]
    assert len({default_nlp(text)[0:1]._.affect_targeted_valence for text in texts}) == 1


@pytest.mark.parametrize(("pipeline", "min_rate"), [("parsing_nlp", 0.9), ("default_nlp", 0.85)])
def test_entity_cases_reach_minimum_pass_rate(request, pipeline, min_rate):
    assert compute_pass_rate(request.getfixturevalue(pipeline), "entities") >= min_rate


def test_held_out_entity_cases_reach_minimum_pass_rate(parsing_nlp):
    """entities_unread.jsonl is held out, so a failure shows only the pass rate."""
    pass_rate = compute_pass_rate(parsing_nlp, "entities_unread")
    assert pass_rate >= 0.85
