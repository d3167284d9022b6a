import pytest
from hypothesis import given
from hypothesis import strategies as st

from spacy_affect import AffectError, Lexicon


@pytest.mark.parametrize(
    ("entries", "message"),
    [
        ({"good": 2}, "from -1 to 1"),
        ({"good": float("nan")}, "from -1 to 1"),
        ({"good": "high"}, "from -1 to 1"),
        ({"good": {"happiness": 1}}, "unknown field 'happiness'"),
        ({"good": {"joy": 3}}, "from 0 to 1"),
        ({"good": {"pos": "adjective"}}, "part of speech"),
        ({"": 0.5}, "needs 1 to 64 words"),
        ({"word " * 65: 0.5}, "needs 1 to 64 words"),
        ({"[someone] left": 0.5}, "starts with a gap"),
        ({"let [someone down": 0.5}, "malformed gap"),
        ({"a|b|c|d " * 6: 0.5}, "more than 1024 phrases"),
    ],
)
def test_updated_refuses_invalid_entry(entries, message):
    with pytest.raises(AffectError, match=message):
        Lexicon().updated(entries)


@given(st.binary(max_size=40))
def test_from_bytes_refuses_corrupt_data(data):
    with pytest.raises(AffectError, match="damaged"):
        Lexicon.from_bytes(data)
