import csv
import re
from html import unescape

import pytest

import spacy_affect
from spacy_affect.cli import main

LEXICON = """term,valence,joy,anger
clean,0.5,,
good,0.5,,
superb,0.9,0.8,
love,0.8,0.9,
easy,0.5,,
rude,-0.6,,0.7
awful,-0.8,,0.5
die,-0.6,,
leak,-0.5,,
problem,-0.4,,
disappointed,-0.6,,
best,0.8,,
poor quality,-0.7,,
"""


@pytest.fixture(scope="session")
def lexicon(tmp_path_factory):
    path = tmp_path_factory.mktemp("lexicon") / "lexicon.csv"
    path.write_text(LEXICON)
    return path


@pytest.fixture(scope="session")
def nlp(lexicon):
    return spacy_affect.load_pipeline(lexicon=lexicon)


@pytest.fixture
def run_command(lexicon, tmp_path, monkeypatch, capsys):
    """Return a function that runs a command in an empty directory and returns its error or standard output."""
    monkeypatch.chdir(tmp_path)

    def run_main(command, *args):
        with pytest.raises(SystemExit) as exit_info:
            main([command, "--lexicon", str(lexicon), *map(str, args)])
        return exit_info.value.code or capsys.readouterr().out

    return run_main


@pytest.fixture
def write_table(tmp_path):
    def write_rows(*rows):
        path = tmp_path / "reviews.csv"
        with path.open("w", newline="", encoding="utf-8") as file:
            csv.writer(file).writerows(rows)
        return path

    return write_rows


@pytest.fixture(scope="session")
def read_section():
    def read_text(page, name):
        """Return the text of the section whose id or last class is `name`."""
        markup = re.search(rf'<section[^>]*[" ]{name}">(.*?)</section>', page, re.DOTALL)[1]
        return " ".join(unescape(re.sub("<[^>]*>", " ", markup)).split())

    return read_text
