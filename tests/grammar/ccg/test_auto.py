import random

import pytest

from spacy_affect.errors import AffectError
from spacy_affect.grammar.ccg import (
    build_derivation,
    format_auto,
    format_logical_form,
    parse_auto,
    read_auto,
    write_auto,
)
from spacy_affect.grammar.ccg.derivation import MAX_DEPTH, MAX_WORD_COUNT

NOUN = "(<L N NN NN tea N>)"
ADJECTIVE = "(<L N/N JJ JJ hot N/N>)"


def test_format_auto_round_trips_tree(auto):
    (tree,) = parse_auto(auto)
    assert format_auto(tree) == auto
    assert tree.text == "It is n't good ."
    assert not tree.find_invalid_steps()


def test_format_auto_preserves_redundant_brackets():
    text = r"(<L ((S\NP)\(S\NP)) RB RB here X>)"
    assert format_auto(*parse_auto(text)) == text


@pytest.mark.parametrize(
    "layout",
    [
        "ID=a.1 PARSER=GOLD NUMPARSE=1\n{0}\nID=a.2 PARSER=GOLD NUMPARSE=1\n{0} \n",
        "\ufeff# made by a parser\r\n\r\nID=1, Prob=-0.5\r\n{0}\r\n\r\nID=2\r\nID=3\r\n{0}",
        "{0}\n{0}",
    ],
)
def test_write_auto_round_trips_file(tmp_path, auto, layout):
    (tmp_path / "in.auto").write_bytes(layout.format(auto).encode())
    write_auto(read_auto(tmp_path / "in.auto"), tmp_path / "out.auto")
    assert list(map(format_auto, read_auto(tmp_path / "out.auto"))) == [auto, auto]


def test_parse_auto_accepts_multiline_tree(auto):
    assert format_auto(*parse_auto(auto.replace(" (<", "\n  (<"))) == auto


def test_parse_auto_accepts_extended_format():
    (tree,) = parse_auto("(<T N fa 1 2> (<L N/N hot hot JJ O I-NP N/N>) (<L N teas tea NNS O I-NP N>) )")
    assert [(leaf.word, leaf.tag) for leaf in tree.get_leaves()] == [("hot", "JJ"), ("teas", "NNS")]


@pytest.mark.parametrize("word", ["(", ">", ":)", "<3", "(<T", ">)", "#1", "ID=3"])
def test_format_auto_escapes_syntax_characters_in_words(build_parsed_doc, word):
    tree = build_derivation(build_parsed_doc(f"{word}/NN/ROOT/0")[:])
    assert parse_auto(format_auto(tree))[0].text == word


def test_check_rejects_invalid_step_that_parse_auto_accepts():
    (tree,) = parse_auto(f"(<T S 0 2> {ADJECTIVE} {NOUN} )")
    assert tree.rule is None and format_logical_form(tree) == "hot(tea)"
    with pytest.raises(AffectError, match="No CCG rule derives S from N/N and N, at 'hot tea'"):
        tree.check()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (f"(<T N 0 2> {NOUN} )", "fewer children"),
        (f"(<T N 0 1> {NOUN} {NOUN} )", "more children"),
        (f"(<T NP 0 1> {NOUN}", "ends inside"),
        (f"{NOUN}\n\n)", "tree 2, near line 3"),
        ("(<L N/ NN NN tea N>)", "not a CCG category"),
        ("(S (NP tea))", "Cannot parse"),
        ("(<T NP 0 1> " * (MAX_DEPTH + 1), "maximum depth"),
        (f"(<T N 1 2> {ADJECTIVE} " * (MAX_WORD_COUNT + 1), "words"),
    ],
    ids=lambda value: value[:20],
)
def test_parse_auto_error_names_cause(text, message):
    with pytest.raises(AffectError, match=message):
        parse_auto(text)


def test_read_auto_error_names_missing_file(tmp_path):
    with pytest.raises(AffectError, match="gone.auto"):
        read_auto(tmp_path / "gone.auto")


def test_deep_tree_does_not_overflow_stack():
    depth = 5000
    text = "(<T N/N 0 2> " * depth + ADJECTIVE + f" {ADJECTIVE} )" * depth
    (tree,) = parse_auto(text)
    assert format_auto(tree) == text
    assert format_logical_form(tree) == "λx1." + "hot(" * (depth + 1) + "x1" + ")" * (depth + 1)


def test_parse_auto_parses_or_rejects_corrupted_text(auto):
    rng = random.Random(0)
    fragments = [*"()<>/\\[] \n012", "(<T ", "(<L ", "NP", "[conj]", ""]
    parsed_count = 0
    for _ in range(3000):
        index = rng.randrange(len(auto))
        corrupted = auto[:index] + rng.choice(fragments) + auto[index + rng.randrange(4) :]
        try:
            trees = parse_auto(corrupted)
        except AffectError:
            continue
        parsed_count += 1
        for tree in trees:
            assert format_logical_form(*parse_auto(format_auto(tree))) == format_logical_form(tree)
    assert 0 < parsed_count < 3000
