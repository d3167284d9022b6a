"""Senses, merging, comparison, and the `lexicon` command."""

import json
from types import SimpleNamespace

import pytest

from spacy_affect.cli import main
from spacy_affect.errors import AffectError
from spacy_affect.lexicon import wordnet
from spacy_affect.lexicon.comparison import disagreements
from spacy_affect.lexicon.entry import Entry, build_emotion_strengths
from spacy_affect.lexicon.formats import read_lexicon
from spacy_affect.lexicon.lexicon import Lexicon
from spacy_affect.lexicon.merging import merge_lexicons
from spacy_affect.lexicon.senses import collapse_entries

WIDE = Lexicon([Entry("good", 5), Entry("cheap", -2.5), Entry("dull", -1)], scale=5)
NARROW = Lexicon(
    [
        Entry("good", 0.5, build_emotion_strengths(joy=0.8)),
        Entry("cheap", 0.25, pos="ADJ", sense="1"),
        Entry("cheap", -0.125, pos="ADJ", sense="2"),
        Entry("vile", -1),
    ]
)


def test_collapse_weights_senses_by_inverse_rank():
    entry = collapse_entries(
        [Entry("cool", -0.3, sense="2"), Entry("cool", 0.6, build_emotion_strengths(joy=0.9), ("Fun",), sense="1")]
    )
    assert entry == Entry("cool", 0.3, build_emotion_strengths(joy=0.6), ("Fun",))


def test_collapse_prefers_frequency_to_rank():
    senses = [Entry("tip", v, sense=n, attributes=(("frequency", f),)) for v, n, f in ((-1, "1", 25), (1, "2", 75))]
    assert collapse_entries(senses).valence == 0.5


def test_merge_lexicons_by_priority():
    merged = merge_lexicons([WIDE, NARROW])
    assert {e.term: e.valence for e in merged} == {"good": 1, "cheap": -0.5, "dull": -0.2, "vile": -1}
    assert merge_lexicons([NARROW, WIDE])["good"].valence == 0.5


def test_merge_lexicons_by_average():
    merged = merge_lexicons([WIDE, NARROW], "average")
    assert merged["good"] == Entry("good", 0.75, build_emotion_strengths(joy=0.8))
    assert (merged["cheap"].valence, merged["vile"].valence) == (-0.1875, -1)


def test_disagreements_uses_strongest_sense():
    [pair] = disagreements({"wide": WIDE, "narrow": NARROW})
    assert (str(pair), pair.disputed) == ("1/2 (50.0%)", {"cheap": (-0.5, 0.25)})


def raise_lookup_error(name):
    raise LookupError(name)


@pytest.mark.parametrize(
    "synset, message",
    [(raise_lookup_error, "not installed"), (lambda name: SimpleNamespace(offset=lambda: 1775182), "Debian")],
)
def test_load_wordnet_error_names_download_command(monkeypatch, synset, message):
    monkeypatch.setitem(vars(wordnet), "wordnet", SimpleNamespace(synset=synset, root="somewhere"))
    with pytest.raises(AffectError, match=f"{message}.*nltk.downloader wordnet"):
        wordnet.load_wordnet.__wrapped__()


@pytest.fixture
def run_lexicon_command(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "afinn.txt").write_text("good\t3\ncheap\t-2\n")
    (tmp_path / "mine.csv").write_text("term,valence\ncheap,0.5\ngood,1\ndull,-1\n")
    (tmp_path / "texts.txt").write_text("good and dull\ndull\n")

    def run_lexicon_command(arguments):
        with pytest.raises(SystemExit) as exit:
            main(["lexicon", *arguments.split()])
        return exit.value.code or capsys.readouterr().out

    return run_lexicon_command


def test_convert_and_merge_commands_write_tables(run_lexicon_command):
    assert "Wrote 2 entries" in run_lexicon_command("convert afinn.txt --format afinn --output a.tsv")
    assert read_lexicon("a.tsv") == read_lexicon("afinn.txt", "afinn")
    run_lexicon_command("merge afinn:afinn.txt mine.csv --how average -o b.csv")
    assert read_lexicon("b.csv")["good"].valence == 0.8
    assert "also an input" in run_lexicon_command("convert mine.csv mine.csv")
    assert "Unknown lexicon format" in run_lexicon_command("convert mine.csv c.csv --format nope")


def test_compare_command_reports_disagreement_and_coverage(run_lexicon_command):
    assert "afinn against mine: cheap (-0.40, +0.50)" in run_lexicon_command(
        "compare afinn.txt mine.csv --format afinn --format table"
    )
    facts = json.loads(run_lexicon_command("compare afinn:afinn.txt mine.csv --corpus texts.txt --json"))["lexicons"]
    assert [(f["entries"], f["texts covered"], f["tokens covered"]) for f in facts.values()] == [
        (2, 0.5, 0.25),
        (3, 1, 0.75),
    ]


def test_convert_command_rejects_output_in_input_directory(run_lexicon_command):
    assert "inside the input directory" in run_lexicon_command("convert afinn:. afinn.tsv")
