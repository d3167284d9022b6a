import pytest

from spacy_affect.cli import main


@pytest.fixture
def run_induce(tmp_path, monkeypatch):
    """Run `spacy-affect induce` in `tmp_path`. Return 0, or the error message."""
    monkeypatch.chdir(tmp_path)

    def run_command(arguments):
        with pytest.raises(SystemExit) as exit_info:
            main(["induce", *arguments.split()])
        return exit_info.value.code

    return run_command
