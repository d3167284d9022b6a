"""Markup and line breaks change no score, and offsets still point into the original text."""

import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spacy_affect import score_texts

SENTENCES = ["The room was not very clean.", "I don't like the new menu!", "Great value, but slow delivery."]
WRAPPERS = [
    "<strong>{}</strong>",
    "<p class='error bad'>{}</p>",
    '<a href="https://example.com/best-deal">{}</a>',
    "**{}**",
    "_{}_",
    "[{}](https://example.com/awful_thing)",
    "> {}",
    ">> {}",
    "{} `kill -9 broken`",
    "{}<!-- terrible -->",
    "{}<script>fail(error)</script>",
    "{}\n```\nraise FatalError\n```",
]


@pytest.mark.parametrize("wrapper", WRAPPERS)
@pytest.mark.parametrize("sentence", SENTENCES)
def test_markup_around_sentence_keeps_valence(default_nlp, wrapper, sentence):
    expected = default_nlp(sentence)._.affect_valence
    assert default_nlp(wrapper.format(sentence))._.affect_valence == expected != 0
    assert score_texts([wrapper.format(sentence)], default_nlp)[0]["valence"] == expected


@pytest.mark.parametrize("wrapper", WRAPPERS[:6])
@pytest.mark.parametrize("word", ["not", "very", "clean"])
def test_inline_markup_around_word_keeps_valence(default_nlp, wrapper, word):
    marked = SENTENCES[0].replace(word, wrapper.replace("<p", "<span").replace("</p", "</span").format(word))
    assert default_nlp(marked)._.affect_valence == default_nlp(SENTENCES[0])._.affect_valence


def test_markup_does_not_mislead_parse(parsing_nlp):
    assert parsing_nlp("It is <em>not</em> <b>good</b>.")._.affect_label == "negative"


@pytest.mark.parametrize("apostrophe", ["â€™", "''", "\\'", "\ufffd", "&#39;", "&apos;", "&amp;#39;", "&rsquo;"])
def test_damaged_apostrophe_negates(default_nlp, apostrophe):
    assert default_nlp(f"It wasn{apostrophe}t good")._.affect_valence == default_nlp("It wasn't good")._.affect_valence


def test_evidence_points_into_original_text(default_nlp):
    (evidence,) = default_nlp('<p class="x">It is not <b> clean </b></p>')._.affect_evidence
    assert (evidence.span.text, evidence.span.start_char, evidence.steps[0].cue.text) == ("clean", 27, "not")


@pytest.mark.parametrize("text", ["I <3 it", "2 < 3 is good and 5 > 4", "what the f*** is this sh*t", "^_^", ">:("])
def test_marks_that_are_not_markup_keep_their_evidence(default_nlp, text):
    assert default_nlp(text)._.affect_evidence


@pytest.mark.parametrize("separator", ["\n", "\r\n", "<br>", "<br/>", "\n- ", "\n* ", "\n2. ", "</li><li>"])
def test_line_is_clause(default_nlp, separator):
    lines = ["No parking", "Great breakfast", "Friendly staff"]
    assert default_nlp(separator.join(lines))._.affect_valence == default_nlp(". ".join(lines))._.affect_valence


@pytest.mark.parametrize("width", range(32, 90, 7))
def test_hard_wrap_is_not_clause_boundary(default_nlp, width):
    text = "After a month with this kettle I can not say that it is good. "
    text += "The lid does not feel sturdy and I would never call it quiet."
    wrapped = textwrap.fill(text, width)
    assert default_nlp(wrapped)._.affect_valence == default_nlp(text)._.affect_valence
    assert len(score_texts([wrapped], default_nlp, by="sentence")) == 2


def test_by_sentence_splits_list_items(default_nlp):
    rows = score_texts(["No parking\nGreat breakfast"], default_nlp, by="sentence")
    assert [row["sentence"] for row in rows] == ["No parking", "Great breakfast"]


PIECES = [
    "<b>",
    "</b>",
    "<br>",
    "&amp;",
    "&#0;",
    "&",
    "**",
    "_",
    "`",
    "[",
    "](x)",
    "\n",
    "> ",
    "- ",
    " ",
    "not",
    "good",
    "#",
    "â€™",
]


@given(st.lists(st.sampled_from(PIECES), min_size=1, max_size=14).map("".join))
def test_any_markup_gives_consistent_scores(default_nlp, text):
    doc = default_nlp(text)
    assert sum(item.contribution for item in doc._.affect_evidence) == pytest.approx(doc._.affect_valence)
    assert all(len(item.span) for item in doc._.affect_evidence)
    assert (score_texts([text], default_nlp)[0]["valence"] or 0) == doc._.affect_valence
