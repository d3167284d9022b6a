"""Fixtures for the behaviour tests. Only `english_data` depends on the package's internals."""

from types import SimpleNamespace

import pytest

from spacy_affect.lang import get_language_data


@pytest.fixture(scope="session")
def english_data():
    """The path of the default cue file, and the identity and calendar word lists."""
    english = get_language_data("en")
    return SimpleNamespace(
        cue_path=english.directory / "cues" / "default.toml",
        identity_words=english.identity_terms,
        calendar_words=english.calendar_terms,
    )


@pytest.fixture(scope="session")
def check_case():
    """A function that returns whether the pipeline `nlp` meets the expectation of `case`."""

    def check_case(nlp, case):
        scores = nlp(case["text"])._
        match case:
            case {"expect": label} if label.startswith("not_"):
                return scores.affect_label != label.removeprefix("not_")
            case {"expect": label}:
                return scores.affect_label == label
            case {"stronger_than": weaker_text}:
                weaker_valence = nlp(weaker_text)._.affect_valence
                return scores.affect_valence * weaker_valence > 0 and abs(scores.affect_valence) > abs(weaker_valence)
            case {"same_as": equivalent_text}:
                return scores.affect_valence == nlp(equivalent_text)._.affect_valence
            case {"emotion": emotion}:
                return scores.affect_emotion == emotion
            case {"not_emotion": emotion}:
                return scores.affect_emotion != emotion and scores.affect_emotions[emotion] < 0.1
        raise ValueError(f"The case has no expectation key: {case}")

    return check_case
