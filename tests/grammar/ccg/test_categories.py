import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spacy_affect.errors import AffectError
from spacy_affect.grammar.ccg import parse_category
from spacy_affect.grammar.ccg.categories import make_atom, make_functor
from spacy_affect.grammar.ccg.rules import BINARY_RULES, UNARY_RULES, find_rule

categories = st.recursive(
    st.builds(make_atom, st.sampled_from(["S", "NP", "N", "PP"]), st.sampled_from(["", "dcl", "adj", "X"])),
    lambda parts: st.builds(make_functor, parts, st.sampled_from("/\\"), parts),
    max_leaves=8,
)
seeded = settings(derandomize=True, deadline=None, max_examples=200)

VALID_STEPS = [
    (">", r"S[dcl]\NP", r"(S[dcl]\NP)/NP NP[nb]"),
    (">", r"S[b]\NP", r"(S\NP)/(S\NP) S[b]\NP"),
    ("<", r"S[dcl]", r"NP S[dcl]\NP"),
    (">B", r"S[dcl]/NP", r"S[X]/(S[X]\NP) (S[dcl]\NP)/NP"),
    ("<B", r"S[dcl]\NP", r"S[dcl]\NP S\S"),
    ("<Bx", r"(S[dcl]\NP)/NP", r"(S[dcl]\NP)/NP (S\NP)\(S\NP)"),
    (">B2", r"((S[dcl]\NP)/PP)/NP", r"(S[dcl]\NP)/(S[b]\NP) ((S[b]\NP)/PP)/NP"),
    ("<Bx2", r"((S[dcl]\NP)/PP)/NP", r"((S[dcl]\NP)/PP)/NP (S\NP)\(S\NP)"),
    ("rp", "S[dcl]", "S[dcl] ."),
    ("lp", "NP", "LRB NP"),
    ("conj", r"S[dcl]\NP[conj]", r"conj S[dcl]\NP"),
    ("conj", r"NP\NP", ", NP"),
    ("coord", "NP", "NP NP[conj]"),
    (">T", r"S/(S\NP)", "NP"),
    ("<T", r"(S\NP)\((S\NP)/PP)", "PP"),
    ("change", "NP", "N"),
    ("change", r"NP\NP", r"S[pss]\NP"),
]
INVALID_STEPS = [
    ("S[dcl]", r"S[dcl]\NP NP"),
    ("S[q]", r"NP S[dcl]\NP"),
    (r"S[dcl]\NP", r"(S[dcl]\NP)/(S[b]\NP) S[ng]\NP"),
    (r"S[ng]\NP", r"S[dcl]\NP (S\NP)\(S\NP)"),
    (r"S[q]/NP", r"S[X]/(S[X]\NP) (S[dcl]\NP)/NP"),
    ("NP", "NP NP"),
    ("NP", "NP PP[conj]"),
    ("NP[conj]", "conj PP"),
    ("S", "NP"),
    (r"S/(S\PP)", "NP"),
]


def find_step_rule(parent, children):
    return find_rule(*map(parse_category, [parent, *children.split()]))


@pytest.mark.parametrize(("name", "parent", "children"), VALID_STEPS)
def test_find_rule_licenses_valid_step(name, parent, children):
    assert find_step_rule(parent, children).name == name


def test_valid_steps_cover_every_rule():
    assert {name for name, *_ in VALID_STEPS} == {rule.name for rule in UNARY_RULES + BINARY_RULES}


@pytest.mark.parametrize(("parent", "children"), INVALID_STEPS)
def test_find_rule_returns_none_for_invalid_step(parent, children):
    assert find_step_rule(parent, children) is None


def test_parse_category_is_left_associative():
    verb = parse_category(r"S[dcl]\NP/NP")
    assert (verb, verb.result.result.feature, verb.slash) == (r"(S[dcl]\NP)/NP", "dcl", "/")
    assert verb.bare == r"(S\NP)/NP"


def test_parse_category_applies_conj_to_whole_category():
    assert parse_category(r"S[dcl]\NP[conj]").conjunct == r"S[dcl]\NP"


@pytest.mark.parametrize(
    "text", ["", "S/", "(S", "S)", "S[dcl", "NP NP", "()", "(" * 400, "NP[conj]/N", "N/" * 300 + "N"]
)
def test_parse_category_rejects_malformed_text(text):
    with pytest.raises(AffectError, match="category"):
        parse_category(text)


@pytest.mark.parametrize("text", ["(" * 199 + "N" + ")" * 199, "N/" * 199 + "N"])
def test_category_at_max_depth_matches_its_bare_form(text):
    category = parse_category(text)
    assert category.matches(category.bare)


@seeded
@given(categories, categories)
def test_random_category_round_trips_and_applies(result, argument):
    assert parse_category(str(result)) == result
    assert find_rule(result.bare, make_functor(result, "/", argument), argument).name == ">"


@seeded
@given(st.lists(st.sampled_from(["S", "NP", "[dcl]", "[conj]", *"()/\\[], "]), max_size=12).map("".join))
def test_parse_category_parses_or_rejects_random_text(text):
    try:
        category = parse_category(text)
    except AffectError as error:
        assert "category" in str(error)
    else:
        assert category.source_text == text and parse_category(str(category)) == category
