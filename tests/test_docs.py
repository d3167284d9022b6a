"""The manual's examples run, and its links and project commands exist, and its reference tables match the code."""

import json
import re
import runpy
from pathlib import Path

import pytest
import spacy
import srsly

from spacy_affect.components.annotator import read_bundled_cues
from spacy_affect.components.rule_pipe import COMPONENT_NAMES
from spacy_affect.engine.rules.registry import RULES

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").rglob("*.md"))]
EXAMPLE = re.compile(r"^```python\n(.*?)^```$", re.DOTALL | re.MULTILINE)

# A page requests a fixture if its examples match the pattern.
PATTERNS_BY_FIXTURE = {
    "model": "en_core_web_sm",
    "wordnet": "expand_concepts|propagate_sets|propagate_scores|classify_glosses",
}


def get_page_id(page):
    return page.relative_to(ROOT).as_posix()


def read_page(page):
    return page.read_text(encoding="utf-8")


@pytest.mark.parametrize("page", [page for page in PAGES if EXAMPLE.search(read_page(page))], ids=get_page_id)
def test_page_examples_run_in_order(page, tmp_path, monkeypatch, request):
    text = read_page(page)
    for fixture, pattern in PATTERNS_BY_FIXTURE.items():
        if re.search(pattern, "".join(EXAMPLE.findall(text))):
            request.getfixturevalue(fixture)
    monkeypatch.chdir(tmp_path)
    namespace = {"__name__": "__main__"}
    for example in EXAMPLE.finditer(text):
        padding = "\n" * text.count("\n", 0, example.start(1))  # so that a traceback shows the page's own lines
        exec(compile(padding + example[1], page, "exec"), namespace)


@pytest.mark.parametrize("page", PAGES, ids=get_page_id)
def test_page_links_resolve(page):
    for path, heading in re.findall(r"\]\((?!\w+:)([^)#\s]*)#?([^)\s]*)\)", read_page(page)):
        target = page.parent / path if path else page
        assert target.exists(), path
        if heading:
            titles = re.findall(r"^#+ (.*)", read_page(target), re.MULTILINE)
            assert heading in [re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles]


def test_documented_project_commands_equal_project_yml():
    project = srsly.read_yaml(ROOT / "project.yml")
    commands = {command["name"] for command in project["commands"]}
    names = commands | project["workflows"].keys()
    assert {step for steps in project["workflows"].values() for step in steps} <= commands
    assert {name for page in PAGES for name in re.findall(r"project run ([a-z][a-z-]*)", read_page(page))} <= names
    assert names <= set(re.findall(r"`([a-z-]+)`", read_page(ROOT / "docs" / "workflows.md")))


def test_api_reference_is_current():
    expected = runpy.run_path(str(ROOT / "scripts" / "api_reference.py"))["build_reference"]()
    assert read_page(ROOT / "docs" / "api.md") == expected, "Run scripts/api_reference.py."


def test_settings_table_equals_component_defaults():
    section = read_page(ROOT / "docs" / "components.md").partition("## Settings")[2]
    documented = {}
    for component, setting, default in re.findall(r"^\| (?:`(\w+)` )?\| `(\w+)` \| (?:`(.+?)` )?\|", section, re.M):
        if component:
            settings = documented[component] = {}
        settings[setting] = json.loads(default or "null")
    nlp = spacy.blank("en")
    for name in COMPONENT_NAMES:
        nlp.add_pipe(name)
        config = nlp.get_pipe_config(name)
        assert documented[name] == {key: config[key] for key in config.keys() - {"factory", "scorer"}}


def test_rule_tables_list_every_rule_and_cue_class():
    tables = read_page(ROOT / "docs" / "rules.md").partition("## Scope")[0]
    rows = "\n".join(line for line in tables.splitlines() if line.startswith("|"))
    expected = RULES.keys() | {cue_class.name for cue_class in read_bundled_cues("en").classes}
    assert set(re.findall(r"`(\w+)`", rows)) == expected
