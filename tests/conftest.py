"""Shared fixtures. A test that needs an external model, corpus or program requests its fixture."""

import gc
import os
import runpy
import subprocess
import sys
from pathlib import Path

import pytest
import spacy
from hypothesis import settings

from spacy_affect import AffectError, Lexicon, add_pipes, engine, lang
from spacy_affect.lexicon.wordnet import load_wordnet
from spacy_affect.scoring import arguments

# The fixtures hold millions of objects. At the default threshold, collections take a third of the run time.
gc.set_threshold(200_000)

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def model():
    """The name of an installed pipeline that tags and parses."""
    name = "en_core_web_sm"
    if not spacy.util.is_package(name):
        pytest.skip(f"This needs {name}. Get it with: python -m spacy download {name}")
    return name


@pytest.fixture(scope="session")
def wordnet():
    try:
        return load_wordnet()
    except AffectError as error:
        pytest.skip(str(error))


@pytest.fixture(scope="session")
def chromium():
    """A function that loads a page in a headless browser and returns its standard output."""
    screenshots = runpy.run_path(str(Path(__file__).parents[1] / "scripts" / "screenshots.py"))
    if not screenshots["BROWSER"]:
        pytest.skip("This needs Chromium on PATH. On Debian, get it with: apt-get install chromium")
    return screenshots["run_chromium"]


@pytest.fixture(scope="session")
def default_nlp():
    return add_pipes(spacy.blank("en"))


@pytest.fixture(scope="session")
def parsing_nlp(model):
    return add_pipes(spacy.load(model))


@pytest.fixture(scope="session")
def pipeline_with():
    """A function that builds a pipeline whose lexicon contains only `entries`."""

    def build_pipeline(entries, lang="en", **config):
        return add_pipes(spacy.blank(lang), lexicon=Lexicon().updated(entries), config=config)

    return build_pipeline


@pytest.fixture(scope="session")
def summarize():
    """A function that returns the scores and the evidence of a Doc or Span as comparable values."""

    def build_summary(target):
        evidence = [
            (item.span.text, item.value, [(step.name, step.cue.text) for step in item.steps])
            for item in target._.affect_evidence
        ]
        return target._.affect_valence, target._.affect_emotions, evidence

    return build_summary


@pytest.fixture
def run_python(tmp_path):
    """A function that runs `code` in a new interpreter in `tmp_path` and returns its standard output."""

    def run_code(code):
        command = [sys.executable, "-c", code]
        return subprocess.run(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True, check=True).stdout.strip()

    return run_code


def pytest_report_header():
    return f"spacy_affect: {engine.__path__[0]}, {'compiled' if engine.IS_COMPILED else 'interpreted'}"


def pytest_sessionfinish(session):
    """With NO_SKIPS set, fail the session if a test was skipped for a missing model or program."""
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if os.environ.get("NO_SKIPS") and reporter and reporter.stats.get("skipped"):
        session.exitstatus = pytest.ExitCode.TESTS_FAILED


@pytest.fixture(autouse=True)
def clear_registered_packs():
    """Unregister language packs after each test, since they are global. A test may also call this earlier."""

    def clear_packs():
        if lang._pack_directories:
            lang._pack_directories.clear()
            lang.get_language_data.cache_clear()
            arguments._load_shared_pipeline.cache_clear()

    yield clear_packs
    clear_packs()
