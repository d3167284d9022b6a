import csv

import pytest

from spacy_affect import load_pipeline
from spacy_affect.cli import main


@pytest.fixture(scope="session")
def lexicon(tmp_path_factory):
    path = tmp_path_factory.mktemp("lexicon") / "lexicon.csv"
    path.write_text("term,valence,joy,anger\ngood,0.6,0.8,0\nawful,-0.9,0,0.7\n")
    return path


@pytest.fixture(scope="session")
def nlp(lexicon):
    return load_pipeline(lexicon=lexicon)


@pytest.fixture
def score(lexicon, capsys, tmp_path, monkeypatch):
    """Run the command in a temporary directory. It returns what it printed, or raises SystemExit with the error."""
    monkeypatch.chdir(tmp_path)

    def score(*args):
        try:
            main(["score", "--lexicon", str(lexicon), *map(str, args)])
        except SystemExit as exit:
            if exit.code:
                raise
        return capsys.readouterr()

    return score


@pytest.fixture
def write(tmp_path):
    def write(rows, name="in.csv"):
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        with path.open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows(rows)
        return path

    return write


@pytest.fixture
def reviews():
    texts = ["Good.", "Not good, and awful.", "", "A chair."]
    return [["id", "text"], *([f"{i:05}", texts[i % 4] * (1 + i % 3)] for i in range(3500))]
