import pytest

from spacy_affect.opinions import read_doc_opinions


@pytest.mark.parametrize(
    ("text", "edges"),
    [
        ("The hotel staff were rude", ["hotel compound staff", "staff nsubj were", "rude acomp were"]),
        ("The soup was sent by the chef", ["soup nsubjpass sent", "by agent sent", "chef pobj by"]),
        ("The lid that broke is awful", ["broke relcl lid", "lid nsubj is"]),
        ("The food and the wine were superb", ["wine conj food", "food nsubj were"]),
        ("I love the pool and the room is awful", ["pool dobj love", "room nsubj is", "is conj love"]),
        ("Ilse's new car is easy to drive", ["Ilse poss car", "new amod car", "drive xcomp easy"]),
        ("They called the plan awful", ["plan dobj called", "awful oprd called"]),
    ],
)
def test_shallow_parser_attaches_phrases(blank_nlp, text, edges):
    doc = blank_nlp(text)
    tree = read_doc_opinions(doc).structure.trees[0]
    assert set(edges) <= {f"{token} {tree.relations[token.i]} {doc[tree.heads[token.i]]}" for token in doc}


def test_tag_guesser_uses_context_of_ambiguous_word(blank_nlp):
    tags = read_doc_opinions(blank_nlp("We work late and the work is dull")).structure.trees[0].tags
    assert (tags[1], tags[5]) == ("VERB", "NOUN")
