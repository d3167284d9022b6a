import random

import pytest

from spacy_affect import load_pipeline
from spacy_affect.engine.identification import LanguageIdentifier
from spacy_affect.lang import get_word_weights
from spacy_affect.scoring.text_path import build_text_engine

FOREIGN_TEXTS = [
    ("de", "Das Zimmer war sauber und die Betten bequem."),
    ("de", "LEIDER NICHT ZU EMPFEHLEN"),
    ("de", "Sehr gut"),
    ("es", "La bateria dura poquisimo y ademas se calienta"),
    ("fr", "L'accueil était parfait, j'y retournerai."),
    ("it", "La consegna è stata veloce ma il prodotto non funziona."),
    ("pt", "Chegou rápido, mas a qualidade não é boa."),
    ("nl", "De kamer was klein en het ontbijt viel tegen."),
    ("pl", "Bardzo dobry produkt, polecam każdemu."),
    ("tr", "Ürün çok güzel ama kargo geç geldi."),
    ("id", "Barangnya bagus dan pengirimannya cepat."),
    ("sv", "Maten var god och personalen mycket trevlig."),
    ("fi", "Huone oli siisti ja aamiainen erittäin hyvä."),
    ("und", "Отлично"),
    ("und", "房间很干净，服务也很好。"),
    ("und", "الخدمة ممتازة"),
    ("und", "कमरा बहुत साफ था"),
]
ENGLISH_TEXTS = [
    "The war was long, and they die young.",
    "idk lmao ur da best",
    "We had carne asada in San Juan, and it was great.",
    "Thanks to Jürgen Müller and José de la Cruz!",
    "The sign said 欢迎光临 and the staff were kind.",
    "for row in rows: del row[key]",
    "ho ho ho",
    "¯\\_(ツ)_/¯ ಠ_ಠ",
    "𝓵𝓸𝓿𝓮 it",
    "@der_kleine https://example.com/das/ist/gut 10/10 👍",
    "super",
]


@pytest.fixture
def identify():
    tokenizer = build_text_engine(load_pipeline()).tokenizer
    identifier = LanguageIdentifier(get_word_weights(), "en", ["de", "en", "es", "fr"])
    return lambda text: identifier.find_foreign_language(tokenizer.tokenize(text))


def test_find_foreign_language_returns_code(identify):
    assert [(identify(text), text) for _, text in FOREIGN_TEXTS] == FOREIGN_TEXTS


def test_find_foreign_language_accepts_english_and_ambiguous_texts(identify):
    assert [text for text in ENGLISH_TEXTS if identify(text)] == []


def test_find_foreign_language_does_not_depend_on_cached_tokens(identify):
    words = " ".join([*ENGLISH_TEXTS * 3, *dict(FOREIGN_TEXTS).values()]).split()
    generator = random.Random(0)
    texts = [" ".join(generator.choices(words, k=generator.randint(1, 8))) for _ in range(500)]
    first_results = list(map(identify, texts))
    assert len(set(first_results)) > 3
    assert list(map(identify, texts)) == first_results
