import pytest
import spacy
from spacy.tokens import Doc


@pytest.fixture(scope="session")
def build_parsed_doc():
    """Make a Doc from "word/TAG/relation/head ...", without a model."""
    vocab = spacy.blank("en").vocab

    def build_doc(notation):
        words, tags, deps, heads = zip(*(item.split("/") for item in notation.split()), strict=True)
        spaces = [following != "n't" for following in (*words[1:], "")]
        return Doc(vocab, list(words), spaces, tags=list(tags), deps=list(deps), heads=list(map(int, heads)))

    return build_doc


@pytest.fixture(scope="session")
def parser(model):
    return spacy.load(model, exclude=["ner"])


@pytest.fixture(scope="session")
def auto():
    """A parser's analysis of "It is n't good .", in which the negator composes with the verb."""
    return (
        r"(<T S[dcl] 0 2> (<T S[dcl] 1 2> (<L NP PRP PRP It NP>) (<T S[dcl]\NP 0 2> "
        r"(<T (S[dcl]\NP)/(S[adj]\NP) 0 2> "
        r"(<L (S[dcl]\NP)/(S[adj]\NP) VBZ VBZ is (S[dcl]\NP_7)/(S[adj]_8\NP_7:B)_8>) "
        r"(<L (S\NP)\(S\NP) RB RB n't (S\NP)\(S\NP)>) ) (<L S[adj]\NP JJ JJ good S[adj]\NP>) ) ) (<L . . . . .>) )"
    )
