import pytest
from hypothesis import given
from hypothesis import strategies as st

from spacy_affect.tables.formulas import escape_formulas, unescape_embedded_formulas


@pytest.mark.parametrize("text", ["a;{}=1", "a\t{}-2+3", 'a;{}"=A1', "a\n{}=A1", "a\n{}@SUM(A1)", "{}+A1;{}+B1"])
def test_escape_formulas_guards_each_cell_boundary(text):
    assert escape_formulas(["", text.replace("{}", ""), "ok"]) == ["", text.replace("{}", "'"), "ok"]


@pytest.mark.parametrize("text", ["Pros:\n- fast\n-cheap", "cold; -5 outside", "a;-5", "a;@ann", "x = 1; y = 2"])
def test_escape_formulas_keeps_ordinary_text(text):
    assert escape_formulas([text]) == [text]


@given(st.text("a1=-@(;\n'\" ", max_size=8))
def test_unescape_embedded_formulas_inverts_escape(suffix):
    [escaped] = escape_formulas(["a" + suffix])
    assert unescape_embedded_formulas(escaped) == "a" + suffix
