"""The default pipeline on model-labelled cases, one test for each case and pipeline.

A case in expected_failures.jsonl must fail. scripts/update_expected_failures.py rewrites that file.
"""

import json
from pathlib import Path
from statistics import fmean

import pytest

CASE_DIRECTORY = Path(__file__).parents[1] / "cases"
CASE_FILE_STEMS = ("reported", "written", "more", "constructions", "constructions_more")
PIPELINE_FIXTURES = {"blank": "default_nlp", "parsed": "parsing_nlp"}
STRICT_XFAIL = pytest.mark.xfail(reason="listed in expected_failures.jsonl", raises=AssertionError, strict=True)


def read_cases(file_stem):
    with (CASE_DIRECTORY / f"{file_stem}.jsonl").open(encoding="utf8") as lines:
        return [json.loads(line) for line in lines]


EXPECTED_FAILURES = read_cases("expected_failures")
CASES_BY_ID = {
    f"{pipeline}-{file_stem}-{line_number}-{case['kind']}": {"pipeline": pipeline, **case}
    for pipeline in PIPELINE_FIXTURES
    for file_stem in CASE_FILE_STEMS
    for line_number, case in enumerate(read_cases(file_stem), start=1)
}


@pytest.mark.parametrize(
    "case",
    [
        pytest.param(case, id=case_id, marks=[STRICT_XFAIL] if case in EXPECTED_FAILURES else [])
        for case_id, case in CASES_BY_ID.items()
    ],
)
def test_pipeline_passes_case(request, check_case, case):
    assert check_case(request.getfixturevalue(PIPELINE_FIXTURES[case["pipeline"]]), case), case


def test_expected_failures_are_existing_cases():
    assert [case for case in EXPECTED_FAILURES if case not in CASES_BY_ID.values()] == []


@pytest.mark.parametrize(("file_stem", "min_pass_rate"), [("unread", 0.85), ("constructions_unread", 0.8)])
def test_held_out_cases_reach_minimum_pass_rate(default_nlp, check_case, file_stem, min_pass_rate):
    """These files are held out, so a failure shows only the pass rate."""
    pass_rate = fmean(check_case(default_nlp, case) for case in read_cases(file_stem))
    assert pass_rate >= min_pass_rate
