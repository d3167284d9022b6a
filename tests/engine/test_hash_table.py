from spacy_affect import score_texts
from spacy_affect.engine.hash_table import HashTable, hash_text, hash_token_id
from spacy_affect.engine.tokens import TokenForm


def build_form(text):
    return TokenForm(hash_text(text), text, None, [], False)


def test_find_returns_every_item_after_growth():
    table, forms = HashTable(), [build_form(f"word{index}") for index in range(5000)]
    for form in forms:
        table.add(form)
    assert [table.find(hash_text(form.text)) for form in forms] == forms
    assert table.find(hash_text("other")) is None


def test_add_bounded_empties_a_full_table():
    table = HashTable()
    for text in "abc":
        table.add_bounded(build_form(text), 2)
    assert [text for text in "abc" if table.find(hash_text(text))] == ["c"]


def test_strings_with_the_same_stored_bytes_have_different_keys():
    assert "❤".encode("utf-16-le") == b"d'"
    assert hash_text("❤") != hash_text("d'")
    assert score_texts(["d'", "❤"])[1]["label"] == "positive"


def test_hash_token_id_accepts_all_unsigned_64_bit_ids():
    assert len({hash_token_id(token_id) for token_id in (0, 1, 2, 2**64 - 1)}) == 4
