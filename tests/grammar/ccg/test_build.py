import random

import pytest
import spacy
from spacy.tokens import Doc

from spacy_affect.grammar.ccg import build_derivation, format_auto, format_logical_form, parse_auto
from spacy_affect.grammar.ccg.derivation import MAX_WORD_COUNT
from spacy_affect.grammar.ccg.phrases import RELATIONS
from spacy_affect.grammar.ccg.scope import DerivationScope

# A parse, its words' categories and its logical form.
ANALYSES = {
    "Smith and Lee's example": (
        "Female/JJ/amod/1 astronaut/NN/nsubj/2 sets/VBZ/ROOT/2 new/JJ/amod/4 record/NN/dobj/2",
        r"N/N N (S[dcl]\NP)/NP N/N N",
        "sets(new(record))(Female(astronaut))",
    ),
    "verbless headline": (
        "Calm/NN/ROOT/0 after/IN/prep/0 the/DT/det/3 storm/NN/pobj/1",
        r"N (NP\NP)/NP NP[nb]/N N",
        "after(the(storm))(Calm)",
    ),
    "negated copula": (
        "It/PRP/nsubj/1 is/VBZ/ROOT/1 not/RB/neg/1 good/JJ/acomp/1 ././punct/1",
        r"NP (S[dcl]\NP)/(S[adj]\NP) (S[adj]\NP)/(S[adj]\NP) S[adj]\NP .",
        "is(not(good))(It)",
    ),
    "clitic": (
        "It/PRP/nsubj/3 did/VBD/aux/3 n't/RB/neg/3 work/VB/ROOT/3",
        r"NP (S[dcl]\NP)/(S[b]\NP) (S\NP)\(S\NP) S[b]\NP",
        "n't(did(work))(It)",
    ),
    "object relative": (
        "soup/NN/ROOT/0 that/WDT/dobj/4 we/PRP/nsubj/4 had/VBD/aux/4 made/VBN/relcl/0",
        r"N (NP\NP)/(S[dcl]/NP) NP (S[dcl]\NP)/(S[pt]\NP) (S[pt]\NP)/NP",
        "that(λx1.had(made(x1))(we))(soup)",
    ),
    "question": (
        "What/WP/dobj/3 do/VBP/aux/3 you/PRP/nsubj/3 like/VB/ROOT/3",
        r"S[wq]/(S[q]/NP) (S[q]/(S[b]\NP))/NP NP (S[b]\NP)/NP",
        "What(λx1.do(you)(like(x1)))",
    ),
    "coordination": (
        "We/PRP/nsubj/1 ate/VBD/ROOT/1 and/CC/cc/1 left/VBD/conj/1",
        r"NP S[dcl]\NP conj S[dcl]\NP",
        "and(left)(ate)(We)",
    ),
    "subordinate clause": (
        "If/IN/mark/2 it/PRP/nsubj/2 rains/VBZ/advcl/5 ,/,/punct/5 we/PRP/nsubj/5 stay/VBP/ROOT/5",
        r"(S/S)/S[dcl] NP S[dcl]\NP , NP S[dcl]\NP",
        "If(rains(it))(stay(we))",
    ),
    "possessive": (
        "Ann/NNP/poss/2 's/POS/case/0 cat/NN/ROOT/2",
        r"N (NP[nb]/N)\NP N",
        "'s(Ann)(cat)",
    ),
    "crossing arc": (
        "Guests/NNS/nsubj/1 came/VBD/ROOT/1 with/IN/prep/0 dogs/NNS/pobj/2",
        r"N (S[dcl]\NP)/PP PP/NP N",
        "came(with(dogs))(Guests)",
    ),
}


@pytest.mark.parametrize(("notation", "categories", "expected_form"), ANALYSES.values(), ids=ANALYSES)
def test_build_derivation_assigns_categories_and_logical_form(build_parsed_doc, notation, categories, expected_form):
    tree = build_derivation(build_parsed_doc(notation)[:])
    tree.check()
    assert [leaf.category for leaf in tree.get_leaves()] == categories.split()
    assert format_logical_form(tree) == expected_form


@pytest.mark.parametrize(
    "notation",
    [
        "tea/NN/ROOT/0 hot/JJ/unheard_of/0",
        "it/PRP/nsubj/1 rains/VBZ/compound/2 day/NN/ROOT/2",
        "tea/NN/ROOT/0 milk/NN/ROOT/1",
    ],
    ids=["unknown relation", "no such type change", "two sentences"],
)
def test_build_derivation_returns_none_for_unsupported_parse(build_parsed_doc, notation):
    assert build_derivation(build_parsed_doc(notation)[:]) is None


@pytest.mark.parametrize("text", ["", " ", "Fine", "Not parsed at all"])
def test_build_derivation_returns_none_without_parse(text):
    assert build_derivation(spacy.blank("en")(text)[:]) is None


def test_build_derivation_skips_whitespace_tokens(parser):
    assert build_derivation(parser("The soup was\n  not good.")[:]).text == "The soup was not good ."


def test_build_derivation_handles_long_sentence_up_to_limit(build_parsed_doc):
    def build_coordination(conjunct_count):
        return build_parsed_doc(
            "tea/NN/ROOT/0" + "".join(f" or/CC/cc/{2 * i} tea/NN/conj/{2 * i}" for i in range(conjunct_count))
        )

    tree = build_derivation(build_coordination(1000)[:])
    assert not tree.find_invalid_steps()
    assert format_logical_form(*parse_auto(format_auto(tree))).count("or(") == 1000
    assert build_derivation(build_coordination(MAX_WORD_COUNT // 2)[:]) is None


def test_build_derivation_returns_valid_derivation_or_none_for_random_tree(parser):
    rng = random.Random(0)
    tags = [tag for tag in parser.get_pipe("tagger").labels if tag != "_SP"]
    relations = sorted(RELATIONS - {"ROOT"}) + ["conj", "cc", "punct", "neg", "aux", "nsubj"] * 4
    derived_count = 0
    for _ in range(3000):
        size = rng.randint(1, 9)
        order = rng.sample(range(size), size)
        heads = [rng.choice(order[: order.index(i)] or [i]) for i in range(size)]
        deps = ["ROOT" if head == i else rng.choice(relations) for i, head in enumerate(heads)]
        spaces = rng.choices([True, False], k=size)
        doc = Doc(parser.vocab, ["w"] * size, spaces, tags=rng.choices(tags, k=size), heads=heads, deps=deps)
        if tree := build_derivation(doc[:]):
            derived_count += 1
            assert not tree.find_invalid_steps()
            assert [(leaf.start, leaf.end) for leaf in tree.get_leaves()] == [(i, i + 1) for i in range(size)]
            assert format_logical_form(tree).count("w") == len(get_unabsorbed_leaves(tree))
            cue = rng.randrange(size)
            after, before = (DerivationScope(doc).reach(cue, cue + 1, side) for side in ("after", "before"))
            assert after is None or cue < after[0] < after[1] <= size
            assert before is None or 0 <= before[0] < before[1] <= cue
    assert derived_count > 2000


def get_unabsorbed_leaves(tree):
    """Return the words that are not absorbed as punctuation."""
    steps = [node for node in tree.walk() if node.rule and node.rule.kind == "punctuation"]
    absorbed = {leaf for node in steps for leaf in node.children[1 - node.rule.primary_index].get_leaves()}
    return [leaf for leaf in tree.get_leaves() if leaf not in absorbed]
