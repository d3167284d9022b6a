"""Identity words, names, dates and topics do not change the default pipeline's scores."""

import pytest


@pytest.mark.parametrize(
    "template", ["My {} neighbour was helpful.", "We met some {} people", "{} visitors were not impressed", "#{} news"]
)
def test_identity_word_does_not_change_scores(default_nlp, english_data, template):
    def compute_scores(word):
        doc = default_nlp(template.format(word))
        return doc._.affect_valence, doc._.affect_emotions

    expected = compute_scores("tall")
    words = [word for word in sorted(english_data.identity_words) if "#" not in template or word.isalpha()]
    assert [form for word in words for form in (word, word.title()) if compute_scores(form) != expected] == []


@pytest.mark.parametrize("template", ["{} was rude to us.", "We thanked {} for the tour."])
@pytest.mark.parametrize("name", ["Jamal", "Priya", "Hope", "Rob", "Joy Okafor", "Mr Savage", "Grace Young"])
def test_name_does_not_change_valence(default_nlp, name, template):
    expected = default_nlp(template.format("Ann"))._.affect_valence
    assert default_nlp(template.format(name))._.affect_valence == expected


def test_function_words_dates_and_topics_have_no_evidence(default_nlp, english_data):
    topics = "movie football music government election phone hotel restaurant school coffee israel #Ireland #warsaw"
    function_words = "the a of to and but not no if would could should very why who this there with without because"
    words = [*english_data.calendar_words, *topics.split(), *function_words.split()]
    assert [word for word in words if default_nlp(word)._.affect_evidence] == []
