"""Whatever a file holds, a reader gives a lexicon that works, or an AffectError."""

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from spacy_affect import AffectError, Lexicon, load_pipeline, read_lexicon, write_lexicon
from spacy_affect.lexicon.formats import FORMATS
from spacy_affect.pipelines import get_annotator

pytestmark = pytest.mark.filterwarnings("ignore")

# Each format's file name, its header, and a line with places for a term and a number.
LAYOUTS = {
    "table": ("words.tsv", "term\tvalence\tsense\tnote\n", "{0}\t{1}\t{1}\t{0}"),
    "liu": ("positive.txt", "", "{0}"),
    "mpqa": ("clues.tff", "", "type=weaksubj word1={0} stemmed1={1} priorpolarity=negative"),
    "sentiwordnet": ("senses.txt", "", "a\t1\t{1}\t0\t{0}#1 {0}#2\tgloss"),
    "inquirer": ("inquirer.tsv", "Entry\tPositiv\tNegativ\tDefined\n", "{0}\tPositiv\t\t| {1}%"),
    "liwc": ("words.dic", "%\n1\tposemo\n%\n", "{0}\t{1}"),
    "socal": ("verb.txt", "", "{0}\t{1}"),
    "wordnet_affect": ("joy.txt", "", "n#{1} {0}"),
    "nrc": ("nrc.txt", "", "{0}\tjoy\t{1}"),
    "afinn": ("afinn.txt", "", "{0}\t{1}"),
    "vader": ("vader.txt", "", "{0}\t{1}\t{1}\t{0}"),
    "treebank": ("train.txt", "", "({1} (2 {0}) ({1} good))"),
}
SYMBOLS = [*"*|_()[]#?+'\"\\-:;,=%<>/ \t\0\u200b\u2028\ufeffİß😀", "[...]", "[word]", "#NP?#", "--", "good", "not", "a"]
TERMS = st.lists(st.sampled_from(SYMBOLS) | st.characters(codec="utf-8"), max_size=5).map("".join)
NUMBERS = st.just("1") | st.sampled_from(["0", "-1", "0.5", "0,5", "", "7", "nan", "inf", "1e999", "²", "٣", "1_0"])


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    """Returns the lexicon, or the AffectError."""
    directory = tmp_path_factory.mktemp("hostile")

    def read(format, body):
        name, header, _ = LAYOUTS[format]
        (directory / name).write_bytes(header.encode() + body)
        try:
            return read_lexicon(directory / name, format)
        except AffectError as error:
            assert name in str(error)
            return error

    return read


@pytest.fixture(scope="module")
def nlp():
    return load_pipeline(lexicon=Lexicon())


def build_lines(format, pairs):
    return "\n".join(LAYOUTS[format][2].format(*pair) for pair in pairs).encode()


@pytest.mark.parametrize("format", FORMATS)
@settings(max_examples=30)
@given(pairs=st.lists(st.tuples(TERMS, NUMBERS), max_size=2))
@example(pairs=[])
def test_accepted_lexicon_scores_text_and_round_trips(read, nlp, tmp_path_factory, format, pairs):
    lexicon = read(format, build_lines(format, [*pairs, ("zesty", "1")]))
    if isinstance(lexicon, AffectError):
        assert pairs, lexicon
        return
    assert lexicon.lookup("zesty")
    get_annotator(nlp).initialize(lexicon=lexicon)
    assert -1 <= nlp(" ".join(term for term, _ in pairs))._.affect_valence <= 1
    write_lexicon(lexicon, copy := tmp_path_factory.getbasetemp() / "copy.tsv")
    assert read_lexicon(copy) == lexicon


@pytest.mark.parametrize("format", FORMATS)
@settings(max_examples=30)
@given(suffix=st.binary(max_size=40))
def test_read_lexicon_refuses_undecodable_bytes(read, format, suffix):
    """0x81 is invalid both in UTF-8 and in Windows-1252."""
    error = read(format, build_lines(format, [("zesty", "1")]) + b"\n\x81" + suffix)
    line = LAYOUTS[format][1].count("\n") + 2
    assert f"line {line}: not valid" in str(error)


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize("piece", ["'", "1", "a ", "(", "(2 ", "[a]?_", "<a", "#"])
def test_read_lexicon_refuses_oversized_term(read, format, piece):
    """At this length, a pattern that backtracks would run for minutes."""
    result = read(format, build_lines(format, [(f"{piece * 120_000}x", "1")]))
    if format in ("mpqa", "wordnet_affect") and " " in piece:  # there, a space ends the term
        assert {entry.term for entry in result} <= {piece.strip(), "x"}
    else:
        assert isinstance(result, AffectError)


@pytest.mark.parametrize("format", FORMATS)
def test_read_lexicon_uses_encoding(tmp_path, format):
    name, header, line = LAYOUTS[format]
    (tmp_path / name).write_text(header + line.format("добро", "1"), encoding="cp1251")
    assert read_lexicon(tmp_path / name, format, encoding="cp1251").lookup("добро")


def test_read_lexicon_reports_missing_tilde_path():
    with pytest.raises(AffectError, match="no such file"):
        read_lexicon("~$words.xlsx")
