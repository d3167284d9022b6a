"""The grammar of German, Spanish and French, on small lexicons so that no test depends on a fitted value."""

from functools import cache

import pytest
import spacy

from spacy_affect import Lexicon, add_pipes

ENTRIES = {
    "de": {
        "gut": 0.6,
        "schön": 0.6,
        "großartig": 0.8,
        "hervorragend": 0.8,
        "gefallen": 0.5,
        "empfehlen": 0.5,
        "abstürzen": -0.6,
        "schlagen": -0.5,
        "problem": -0.5,
        "troll": -0.5,
        "reich": 0.5,
        "sauer": -0.5,
        "angst": -0.5,
        "schaden": -0.5,
        "blechschaden": 0.0,
    },
    "es": {
        "bueno": 0.6,
        "amable": 0.6,
        "rico": 0.6,
        "pésimo": -0.8,
        "gustar": 0.5,
        "insultar": -0.6,
        "engañar": -0.6,
        "problema": -0.5,
        "embargar": -0.5,
        "valer la pena": 0.6,
    },
    "fr": {
        "beau": 0.6,
        "aimer": 0.6,
        "fonctionner": 0.4,
        "déçu": -0.6,
        "écœurant": -0.7,
        "horreur": -0.7,
        "problème": -0.5,
        "plaire": 0.5,
        "tuer": -0.8,
        "valoir le détour": 0.6,
    },
}


@cache
def build_pipeline(language):
    return add_pipes(spacy.blank(language), lexicon=Lexicon().updated(ENTRIES[language], language))


def compute_valence(language, text):
    return build_pipeline(language)(text)._.affect_valence


@pytest.mark.parametrize(
    ("language", "text", "base"),
    [
        ("de", "ein schönes Haus", "schön"),
        ("de", "das schoenste Haus", "schön"),
        ("de", "grossartige Sicht", "großartig"),
        ("de", "Es gefiel uns", "gefallen"),
        ("de", "Die App ist abgestürzt", "abstürzen"),
        ("de", "Die App stürzt seit dem letzten Update ab.", "abstürzen"),
        ("de", "Es gab Verbindungsprobleme", "problem"),
        ("de", "ein Getriebeschaden", "schaden"),
        ("de", "ein Spitzenservice", "hervorragend"),
        ("de", "Wir sehen das Problem", "problem"),
        ("de", "weil meine Frau Angst hat", "angst"),
        ("es", "camas buenas", "bueno"),
        ("es", "una comida pesima", "pésimo"),
        ("es", "me gustaron", "gustar"),
        ("es", "vino a insultarme", "insultar"),
        ("es", "siguen engañándonos", "engañar"),
        ("es", "valió la pena", "valer la pena"),
        ("fr", "de belles photos", "beau"),
        ("fr", "elles sont decues", "déçu"),
        ("fr", "une odeur ecoeurante", "écœurant"),
        ("fr", "c'est l'horreur", "horreur"),
        ("fr", "J’aime", "aimer"),
        ("fr", "ça vaut donc le détour", "valoir le détour"),
    ],
)
def test_word_form_has_valence_of_its_base(language, text, base):
    assert compute_valence(language, text) == compute_valence(language, base) != 0


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("de", "die Kontrolle"),
        ("de", "der Wohnbereich"),
        ("de", "ein Blechschaden"),
        ("de", "Ich schlage den Montag vor."),
        ("de", "Dann kam Frau Sauer."),
        ("de", "ein Brief von Anna Schön"),
        ("es", "el embargo"),
        ("fr", "tu en veux plus"),
    ],
)
def test_lookalike_does_not_match(language, text):
    assert compute_valence(language, text) == 0


@pytest.mark.parametrize(
    ("language", "text", "sign"),
    [
        ("de", "Die Farbe gefällt mir nicht.", -1),
        ("de", "Ich empfehle dieses Hotel nicht.", -1),
        ("de", "Empfehlen kann ich den Laden nicht.", -1),
        ("de", "Gut ist das nicht.", -1),
        ("de", "Das ist kein gutes Zeichen.", -1),
        ("de", "Die App stürzt nicht ab.", 1),
        ("de", "Das schöne Hotel kannten wir nicht.", 1),
        ("de", "Es gefällt mir, ich weiß nicht warum.", 1),
        ("es", "No hubo ningún problema.", 1),
        ("es", "Nunca tuve ningún problema.", 1),
        ("es", "No me gustó nada.", -1),
        ("es", "No es ni bueno ni amable.", -1),
        ("es", "No hay nada que no me guste.", 1),
        ("fr", "Je n'aime pas ce film.", -1),
        ("fr", "J'aime pas ce film.", -1),
        ("fr", "Il ne fonctionne plus.", -1),
        ("fr", "Il est plus beau.", 1),
        ("fr", "Je n'ai jamais eu aucun problème.", 1),
        ("fr", "Ça ne vaut pas le détour.", -1),
    ],
)
def test_negation_gives_sign(language, text, sign):
    assert compute_valence(language, text) * sign > 0


@pytest.mark.parametrize(
    ("language", "text", "base"),
    [
        ("de", "megagut", "gut"),
        ("es", "buenísimas", "bueno"),
        ("es", "amabilísima", "amable"),
        ("es", "riquísimo", "rico"),
    ],
)
def test_intensive_affix_strengthens_base(language, text, base):
    assert compute_valence(language, text) > compute_valence(language, base)


def test_inverted_question_mark_starts_question():
    assert compute_valence("es", "Es bueno ¿hay problemas?") > compute_valence("es", "¿Es bueno?") > 0
