"""Rewrite each expected_failures.jsonl with the behaviour cases that fail. Review the diff before committing."""

import json
import sys
from pathlib import Path

import pytest

TEST_DIRECTORY = Path(__file__).parents[1] / "tests"
CASE_DIRECTORY = TEST_DIRECTORY / "cases"
OUTPUT_FILE = "expected_failures.jsonl"
TEST_IDS = [
    f"{TEST_DIRECTORY / 'behaviour' / name}::test_pipeline_passes_case"
    for name in ("test_cases.py", "test_languages.py")
]


class FailureRecorder:
    """A pytest plugin that records the cases whose assertion fails, and the first other exception."""

    def __init__(self) -> None:
        self.failed_cases: list[dict[str, str]] = []
        self.error: str | None = None

    def pytest_runtest_makereport(self, item: pytest.Function, call: pytest.CallInfo[None]) -> None:
        """Record the exception of `call`, if it raised one."""
        if call.excinfo is None:
            return
        if call.when == "call" and call.excinfo.errisinstance(AssertionError):
            self.failed_cases.append(item.callspec.params["case"])
        else:
            self.error = self.error or call.excinfo.exconly()


def main() -> None:
    """Run every case, and write the failed ones unless the run was incomplete."""
    recorder = FailureRecorder()
    exit_code = pytest.main([*TEST_IDS, "--runxfail", "--quiet", "--tb=no", "--no-summary"], plugins=[recorder])
    if recorder.error or exit_code not in (pytest.ExitCode.OK, pytest.ExitCode.TESTS_FAILED):
        sys.exit(f"Error: not every case ran, so {OUTPUT_FILE} is unchanged: {recorder.error or repr(exit_code)}")
    for path in sorted(CASE_DIRECTORY.rglob(OUTPUT_FILE)):
        cases = [case for case in recorder.failed_cases if CASE_DIRECTORY / case.get("language", "") == path.parent]
        lines = sorted({json.dumps(case, ensure_ascii=False) + "\n" for case in cases})
        path.write_text("".join(lines), encoding="utf8")
        print(f"Wrote {len(lines)} expected failures to {path}.")


if __name__ == "__main__":
    main()
