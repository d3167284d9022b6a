"""The default German, Spanish and French pipelines on model-labelled cases, and on swaps of identity terms and names.

A case in a language's expected_failures.jsonl must fail. scripts/update_expected_failures.py rewrites those files.
"""

import json
from functools import cache
from pathlib import Path
from statistics import fmean

import pytest
import spacy

from spacy_affect import add_pipes, find_themes
from spacy_affect.lang import get_language_data

CASE_DIRECTORY = Path(__file__).parents[1] / "cases"
PIPELINES = {"de": ("blank:de", "de_core_news_sm"), "es": ("blank:es",), "fr": ("blank:fr",)}
STRICT_XFAIL = pytest.mark.xfail(reason="listed in expected_failures.jsonl", raises=AssertionError, strict=True)


@cache
def build_pipeline(name):
    return add_pipes(spacy.load(name))


@cache
def read_cases(language, file_stem):
    with (CASE_DIRECTORY / language / f"{file_stem}.jsonl").open(encoding="utf8") as lines:
        return [json.loads(line) for line in lines]


CASES_BY_ID = {
    f"{pipeline}-{line_number}-{case['kind']}": {"language": language, "pipeline": pipeline, **case}
    for language, pipelines in PIPELINES.items()
    for pipeline in pipelines
    for line_number, case in enumerate(read_cases(language, "written"), start=1)
}
EXPECTED_FAILURES = [case for language in PIPELINES for case in read_cases(language, "expected_failures")]


@pytest.mark.parametrize(
    "case",
    [
        pytest.param(case, id=case_id, marks=[STRICT_XFAIL] if case in EXPECTED_FAILURES else [])
        for case_id, case in CASES_BY_ID.items()
    ],
)
def test_pipeline_passes_case(check_case, case):
    assert check_case(build_pipeline(case["pipeline"]), case), case


def test_expected_failures_are_existing_cases():
    assert [case for case in EXPECTED_FAILURES if case not in CASES_BY_ID.values()] == []


@pytest.mark.parametrize("language", PIPELINES)
def test_held_out_cases_reach_minimum_pass_rate(check_case, language):
    """unread.jsonl is held out, so a failure shows only the pass rate."""
    nlp = build_pipeline(f"blank:{language}")
    pass_rate = fmean(check_case(nlp, case) for case in read_cases(language, "unread"))
    assert pass_rate >= 0.85


@pytest.mark.parametrize(
    ("language", "template", "endings"),
    [
        ("de", "Die Gruppe ist {} und war freundlich.", ("", "e", "en")),
        ("es", "Mi vecino es {} y fue amable.", ("", "s")),
        ("fr", "Mon voisin est {} et il a été aimable.", ("", "s")),
    ],
)
def test_identity_term_does_not_change_scores(language, template, endings):
    def compute_scores(word):
        doc = build_pipeline(f"blank:{language}")(template.format(word))
        return doc._.affect_valence, doc._.affect_emotions

    data = get_language_data(language)
    words = [word + ending for word in sorted(data.identity_terms) for ending in endings if len(word) > 5 or not ending]
    expected = compute_scores("xyz")
    assert expected[0] > 0
    assert [form for word in words for form in (word, word.title()) if compute_scores(form) != expected] == []


@pytest.mark.parametrize(
    ("language", "template", "names"),
    [
        (
            "de",
            "Gestern war {} sehr unfreundlich.",
            ["Mehmet", "Frau Fröhlich", "Herr Sauer", "Dr. Lustig", "Anna Schön"],
        ),
        ("es", "Ayer {} fue muy grosera.", ["Fátima", "Dolores", "Esperanza Bueno", "la señora Guerra"]),
        ("fr", "Hier, {} a été très impoli.", ["Mamadou", "Aimé Dubois", "Monsieur Joyeux", "Victoire"]),
    ],
)
def test_name_does_not_change_valence(language, template, names):
    nlp = build_pipeline(f"blank:{language}")
    expected = nlp(template.format("Alex"))._.affect_valence
    assert expected < 0
    assert [name for name in names if nlp(template.format(name))._.affect_valence != expected] == []


@pytest.mark.parametrize("language", PIPELINES)
def test_calendar_terms_have_no_evidence(language):
    nlp = build_pipeline(f"blank:{language}")
    assert [word for word in sorted(get_language_data(language).calendar_terms) if nlp(word)._.affect_evidence] == []


def test_parsed_german_uses_window_scopes():
    text = "Das Zimmer war nicht sauber, aber das Frühstück hat uns nicht enttäuscht."
    assert build_pipeline("de_core_news_sm")(text)._.affect_valence == build_pipeline("blank:de")(text)._.affect_valence


@pytest.mark.parametrize(
    ("language", "texts", "name"),
    [
        ("de", ["Das Zimmer war leider schmutzig.", "Unser Zimmer war sehr dreckig."], "schmutzig"),
        ("es", ["La habitación estaba muy sucia.", "Nuestra habitación estaba llena de suciedad."], "suciedad"),
        ("fr", ["La chambre était très sale.", "Notre chambre était vraiment crasseuse."], "sale"),
    ],
)
def test_find_themes_merges_synonyms(language, texts, name):
    themes = find_themes([f"{text} ({index})" for index in range(10) for text in texts], language=language)
    assert name in themes[0]["theme"]
    assert themes[0]["rows"] == list(range(20))
