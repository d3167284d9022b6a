import csv

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spacy_affect.errors import AffectError
from spacy_affect.lexicon.entry import Entry
from spacy_affect.lexicon.formats import read_lexicon, write_lexicon
from spacy_affect.lexicon.lexicon import Lexicon


@pytest.fixture
def read(tmp_path):
    def read(text, **options):
        (tmp_path / "words.csv").write_text(text, encoding="utf-8")
        return read_lexicon(tmp_path / "words.csv", **options)

    return read


@pytest.mark.parametrize(
    "text",
    [
        "term,valence\nnull,0.5\nTRUE,-1.125\n",
        "My words;;\n\nValence;Term;\n0,5;null;\n;;\n−1,125; TRUE ;\n",
        '# A comment, with "quotes\nword\tvalence\nnull\t+.5\n# another\nTRUE\t-1.125',
    ],
)
def test_read_lexicon_accepts_table_variants(read, text):
    assert read(text) == Lexicon([Entry("null", 0.5), Entry("TRUE", -1.125)], scale=2)


def test_read_lexicon_reads_workbook(tmp_path):
    book = openpyxl.Workbook()
    for row in (["Term", "Valence", "Note"], [True, 1, "mine"], [404, -0.5]):
        book.active.append(row)
    book.save(tmp_path / "words.xlsx")
    expected = [Entry("TRUE", 1, attributes=(("Note", "mine"),)), Entry("404", -0.5)]
    assert list(read_lexicon(tmp_path / "words.xlsx")) == expected


@pytest.mark.parametrize(
    "text, scale",
    [
        ("term,valence\ngood,9\nso,5\nbad,3\nblank,", (1, 9)),
        ("term,valence\ngood,1\nso,0.5\nbad,0.25\nblank,", "0..1"),
        ("term,valence,scale\ngood,9,1..9\nso,5,\nbad,3,\nblank,,", None),
        (",Word,V.Mean.Sum\n1,good,9\n2,so,5\n3,bad,3\n4,blank,", None),
    ],
)
def test_read_lexicon_centers_scale(read, text, scale):
    assert [entry.valence for entry in read(text, scale=scale).rescaled(1)] == [1, 0, -0.5, 0]


def test_read_lexicon_requires_scale_without_negatives(read):
    with pytest.warns(UserWarning, match="no negative valence"):
        read("term,valence\na,1\nb,5\nc,9")
    large = "term,valence\n" + "".join(f"word{i},{i % 9 + 1}\n" for i in range(60))
    with pytest.raises(AffectError, match="--scale"):
        read(large)
    assert read(large, scale=10)["word0"].valence == 1


def test_read_lexicon_warns_of_outlier(read):
    with pytest.warns(UserWarning, match="one valence of size 75"):
        read("term,valence\ngood,75\nfine,0.5\nbad,-0.75")


def test_read_lexicon_accepts_total_as_term(read):
    assert read("term,valence\ngood,3\nbad,-1\ntotal,1")["total"].valence == 1


def test_read_lexicon_warns_of_duplicate_term(read):
    with pytest.warns(UserWarning, match="line 3: 'OK' replaces"):
        assert read("term,valence\nok,1\nOK,-1")["ok"].valence == -1


@pytest.mark.parametrize(
    "text, message",
    [
        ("term,score\ngood,1", "no column 'valence'. Its columns are 'term', 'score'"),
        ("term,valence\n", "a header but no entries"),
        ("term,valence\ngood,3\nbad,-1\nTotal,2", "line 4: this row sums the others"),
        ("term,valence\n,1", "line 2: the term is blank"),
        ("term,valence\n#NAME?,1", "line 2: a spreadsheet"),
        ("term,valence,joy\ngood,1,80", "line 2: The joy"),
        ("term,valence,format_version\ngood,1,2", "newer format"),
        ("term,valence,scale\ngood,1,1\nbad,-1,5", "one scale"),
        ("term,valence,scale\ngood,1,9..1", "A scale is"),
    ],
)
def test_read_lexicon_rejects_invalid_table(read, text, message):
    with pytest.raises(AffectError, match=message):
        read(text)


def test_write_lexicon_escapes_formulas_and_numbers(tmp_path):
    terms = ["=)", "-_-", "+1", "@you", "007", "10/10", "true", "'=(", "# 1", "'tis"]
    lexicon = Lexicon(Entry(term, -0.5) for term in terms)
    write_lexicon(lexicon, path := tmp_path / "words.csv")
    rows = list(csv.DictReader(path.read_text().splitlines()))
    assert {(row["term"][0], row["valence"]) for row in rows} == {("'", "-0.5")}
    assert read_lexicon(path) == lexicon


TEXT = st.text("a1=-'\",;\t\n\r #é.", max_size=5)
NUMBER = st.floats(-3, 3)
ENTRIES = st.builds(
    Entry,
    term=TEXT.filter(str.strip),
    valence=NUMBER,
    emotions=st.just(()) | st.tuples(*[st.floats(0, 1)] * 6),
    categories=st.lists(TEXT, max_size=2).map(tuple),
    source=TEXT,
    negated=st.none() | NUMBER,
    rising=st.none() | NUMBER,
    pos=st.sampled_from(["", "ADJ", "X"]),
    sense=TEXT,
    degree=st.none() | NUMBER,
    inflect=st.booleans(),
    attributes=st.lists(st.tuples(TEXT | st.sampled_from(["Joy", "pmi", "PMI"]), TEXT | NUMBER), max_size=2).map(tuple),
)


@settings(derandomize=True, deadline=None, database=None, max_examples=150)
@given(st.lists(ENTRIES, max_size=3), TEXT, st.sampled_from(["csv", "tsv"]))
def test_write_lexicon_round_trips_any_entry(tmp_path_factory, entries, name, suffix):
    lexicon = Lexicon(entries, scale=3.5, name=name)
    write_lexicon(lexicon, path := tmp_path_factory.getbasetemp() / f"round.{suffix}")
    copy = read_lexicon(path)
    assert (list(copy), copy.scale, copy.name) == (list(lexicon), 3.5, name)
