"""The configs, the packaged pipeline and the wheel."""

import os
import shlex
import shutil
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path
from zipfile import ZipFile

import pytest
import spacy
import srsly
from spacy.cli.package import package
from typer.testing import CliRunner

from spacy_affect import AffectError
from spacy_affect.components.registered_functions import make_lexicon
from spacy_affect.pipelines import COMPONENT_NAMES
from spacy_affect.tokenizer import GuardedTokenizer

ROOT = Path(__file__).parents[1]
CONFIGS = ROOT / "configs"
TEXT = "Dr. Lee cannot realise the colour wasn't good, 'cause the theatre in Paris is awful."


def assemble_pipeline(config, directory, *overrides):
    result = CliRunner().invoke(spacy.cli.app, ["assemble", *map(str, (CONFIGS / config, directory, *overrides))])
    assert result.exit_code == 0, result.output
    return spacy.load(directory)


def test_blank_config_equals_default_pipeline(default_nlp, tmp_path):
    nlp = assemble_pipeline("blank.cfg", tmp_path)
    assert (nlp.pipe_names, type(nlp.tokenizer)) == (list(COMPONENT_NAMES), GuardedTokenizer)
    assert nlp(TEXT)._.affect_valence == default_nlp(TEXT)._.affect_valence < 0


def test_model_config_parses_as_en_core_web_sm(parsing_nlp, tmp_path):
    nlp = assemble_pipeline("en_core_web_sm.cfg", tmp_path)
    assert (nlp.pipe_names, type(nlp.tokenizer)) == (parsing_nlp.pipe_names, GuardedTokenizer)
    assembled_doc, expected_doc = nlp(TEXT), parsing_nlp(TEXT)
    assert [token.norm_ for token in assembled_doc] == [token.norm_ for token in expected_doc]
    assert assembled_doc.to_json(["affect_valence"]) == expected_doc.to_json(["affect_valence"])


def test_package_keeps_lexicon_and_declares_requirements(tmp_path):
    (words := tmp_path / "words.txt").write_text("chair\t4\n")
    assemble_pipeline("blank.cfg", tmp_path / "pipeline", "--lexicon.path", words, "--lexicon.format", "afinn")
    words.unlink()
    package(tmp_path / "pipeline", tmp_path, CONFIGS / "meta.json", create_sdist=False)

    assert srsly.read_json(CONFIGS / "meta.json")["version"] == version("spacy-affect")
    name = f"en_affect-{srsly.read_json(CONFIGS / 'meta.json')['version']}"
    assert f"output/{name}/dist" in (ROOT / "project.yml").read_text()
    directory = tmp_path / name / "en_affect" / name
    assert [item.prior for item in spacy.load(directory)("a good chair")._.affect_evidence] == [4]
    meta = srsly.read_json(directory.parents[1] / "meta.json")
    assert [requirement.partition(">")[0].replace("_", "-") for requirement in meta["requirements"]] == ["spacy-affect"]
    assert f"spacy{meta['spacy_version']}\n" in (ROOT / "setup.cfg").read_text()


def test_model_package_ships_licenses_of_en_core_web_sm(parsing_nlp, tmp_path):
    """Run the scripts of the project's commands, with `tmp_path` as the output directory."""
    scripts = {command["name"]: command["script"] for command in srsly.read_yaml(ROOT / "project.yml")["commands"]}
    for line in scripts["assemble-sm"] + scripts["package-pipeline-sm"]:
        arguments = [tmp_path / item if item.startswith("output") else item for item in shlex.split(line)[1:]]
        subprocess.run([sys.executable, *arguments], cwd=ROOT, check=True)
    [wheel] = tmp_path.glob("output/*/dist/*.whl")
    with ZipFile(wheel) as archive:
        for name in "LICENSE", "LICENSES_SOURCES":
            contents = {archive.read(member) for member in archive.namelist() if Path(member).name == name}
            assert contents == {(parsing_nlp.path / name).read_bytes()}


def test_make_lexicon_refuses_format_without_path():
    with pytest.raises(AffectError, match="path is null"):
        make_lexicon(None, "afinn")


def test_wheel_from_sdist_contains_exactly_package_files(tmp_path):
    shutil.copytree(
        ROOT / "spacy_affect", tmp_path / "spacy_affect", ignore=shutil.ignore_patterns("__pycache__", ".*")
    )
    expected = {path.relative_to(tmp_path).as_posix() for path in tmp_path.rglob("*") if path.is_file()}
    for name in ("setup.py", "setup.cfg", "pyproject.toml", "README.md", "LICENSE", "NOTICE"):
        shutil.copy(ROOT / name, tmp_path)
    subprocess.run(
        [sys.executable, "-m", "build", "--no-isolation"],  # builds the wheel from the sdist
        cwd=tmp_path,
        env=os.environ | {"SPACY_AFFECT_COMPILE": "0"},
        check=True,
    )
    [wheel] = tmp_path.glob("dist/*.whl")
    with ZipFile(wheel) as archive:
        assert {name for name in archive.namelist() if ".dist-info/" not in name} == expected
        assert {Path(name).name for name in archive.namelist() if "/licenses/" in name} == {"LICENSE", "NOTICE"}
