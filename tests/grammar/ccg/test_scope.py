import re

import pytest
import spacy

from spacy_affect.grammar.ccg import parse_auto
from spacy_affect.grammar.ccg.alignment import align_derivation
from spacy_affect.grammar.ccg.scope import DerivationScope

# [cue] and {its scope}.
MARKED_SENTENCES = [
    "I did [not] {like it} because the staff were rude.",
    "It is [not] {cheap} but it is wonderful.",
    "I had [never] {tried Ethiopian food} and it was delicious.",
    "I do[n't] {think it is good or useful}.",
    "It is [not]{, in my opinion, very good}.",
    "People who do[n't] {like it} are fools.",
    "[Not] {surprisingly}, the film is great.",
    "[Not] {everyone enjoyed the show}.",
    "[No] {guest was happy with the room}.",
    "[No one] {liked the food}.",
    "[Nothing] {about the new page is an improvement}.",
    "[Nobody] {was surprised by the verdict}, which was fair.",
    "We had [no] {fun on the boat trip}, but the food was great.",
    "We left [without] {any trouble} and had a great time.",
    "[Without] {this app} I would have been lost.",
    "[If] {the food is good}, we will be happy.",
    "[Although] {the start is dull}, the novel is wonderful.",
    "It [would] {be great} if it worked.",
    "It [failed to] {impress the critics}, who were kind.",
    "A [lack of] {sleep} ruined my trip.",
    "The room was fine. It was [not] {noisy}. We slept well.",
    "{The violence} [ended] yesterday.",
    "{Profits} have sharply [fallen] since May.",
    "{Costs} rose and then [fell].",
    "{The pain}, which was awful, has [ended].",
]


@pytest.mark.parametrize("marked", MARKED_SENTENCES)
def test_reach_matches_marked_scope(parser, marked):
    doc = parser(re.sub(r"[][{}]", "", marked))
    unbraced = re.sub("[{}]", "", marked)
    cue = doc.char_span(unbraced.index("["), unbraced.index("]") - 1)
    side = "after" if marked.index("[") < marked.index("{") else "before"
    start, end = DerivationScope(doc).reach(cue.start, cue.end, side)
    assert doc[start:end].text == re.search("{(.*)}", marked)[1]


def test_reach_stops_at_subordinate_clause_boundary(build_parsed_doc):
    doc = build_parsed_doc("joy/NN/ROOT/0 about/IN/prep/0 ending/VBG/pcomp/1")
    assert DerivationScope(doc).reach(2, 3, "before") is None


def test_reach_is_none_without_derivation():
    assert DerivationScope(spacy.blank("en")("It is not good.")).reach(2, 3, "after") is None


def test_reach_uses_attached_derivation_without_parse(auto):
    doc = spacy.blank("en")("Hello. It isn't good. Not bad.")
    (tree,) = parse_auto(auto)
    align_derivation(tree, doc, 2)
    scope = DerivationScope(doc, [tree])
    assert scope.reach(4, 5, "after") == (5, 6)
    assert scope.reach(7, 8, "after") is None
