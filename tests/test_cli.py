"""What holds for every command."""

import re
from importlib.metadata import version
from pathlib import Path

import pytest
from typer.main import get_command

from spacy_affect.cli import build_app, main
from spacy_affect.engine import IS_COMPILED

FILES = {"words.csv": "term,valence\ngood,0.5\n", "data/texts.csv": "text,rating\ngood,5\nbad,1\n"}


def iter_command_names(command):
    """Each subcommand's own name."""
    for name, inner in command.commands.items():
        yield from iter_command_names(inner) if hasattr(inner, "commands") else [name]


def test_version_option_prints_version_and_engine_mode(capsys):
    with pytest.raises(SystemExit, match="^0$"):
        main(["--version"])
    mode = "compiled" if IS_COMPILED else "interpreted"
    assert capsys.readouterr().out == f"spacy-affect {version('spacy-affect')} ({mode})\n"


def test_cli_page_lists_every_command():
    page = (Path(__file__).parents[1] / "docs" / "cli.md").read_text(encoding="utf-8")
    listed = re.findall("[a-z]+", " ".join(re.findall(r"^\| \[(.*?)\]\(", page, re.MULTILINE)))
    assert set(iter_command_names(get_command(build_app()))) <= set(listed)


@pytest.mark.parametrize(
    "arguments",
    [
        *(
            f"{command} data/texts.csv --lexicon table:words.csv -o words.csv"
            for command in ("score", "aspects", "evaluate", "fit")
        ),
        *(f"{command} data -o data/new.csv" for command in ("score", "aspects", "evaluate", "fit", "induce ratings")),
        "evaluate data/texts.csv --classifier-lexicon words.csv -o words.csv",
        "induce pmi data --seeds words.csv -o words.csv",
        "lexicon convert table:~/words.csv words.csv",
        "lexicon merge default words.csv -o words.csv",
    ],
)
def test_command_rejects_output_that_is_an_input(arguments, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", str(tmp_path))
    Path("data").mkdir()
    for name, text in FILES.items():
        Path(name).write_text(text)
    with pytest.raises(SystemExit, match="also an input|inside the input directory"):
        main(arguments.split())
    assert {path.as_posix(): path.read_text() for path in Path().rglob("*.csv")} == FILES
