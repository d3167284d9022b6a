import csv
from collections import Counter, defaultdict
from statistics import mean, pstdev

import numpy as np
import pytest
import spacy
from spacy.parts_of_speech import DET, NOUN
from spacy.tokens import Doc

from spacy_affect import AffectError, add_pipes, read_lexicon
from spacy_affect.cli import main
from spacy_affect.induction.collocations import Orientations, baron_hirst
from spacy_affect.induction.corpus import counting, shards
from spacy_affect.induction.corpus.counting import Corpus
from spacy_affect.induction.judgements import write_disagreements, write_samples
from spacy_affect.induction.xtract import relations, xtract
from spacy_affect.induction.xtract.pairs import find_significant_pairs
from spacy_affect.induction.xtract.relations import get_relation

SEEDS = {"positive": ["lovely"], "negative": ["awful"]}
PRONOUNS = ["We", "They", "You", "I"]
NOUNS = ["hotel", "cabin", "farm", "hostel", "cottage", "village", "beach", "camp", "lodge", "town", "inn", "house"]
ADJECTIVES = ["long", "new", "big", "small", "second", "short", "real", "huge", "late", "final", "quick", "large"]


def generate_reviews():
    for i, (noun, adjective) in enumerate(zip(NOUNS, ADJECTIVES, strict=True)):
        seed_word = "lovely" if i else "awful"
        yield f"It was {seed_word}. The {noun} {['is', 'was', 'lies'][i % 3]} off the beaten track. =So {seed_word}."
        yield f"It was awful. {PRONOUNS[i % 4]} filed a {adjective} complaint. So awful."
        yield f"It was {['lovely', 'awful'][i % 2]}. {PRONOUNS[i % 4]} liked {['my', 'our'][i % 2]} front desk."
        yield f"Some {noun} staff filed {adjective} papers, and a complaint came from that {adjective} {noun}."
        yield f"Their {noun} has a desk, a {adjective} track, and eggs beaten by {adjective} cooks out front."


@pytest.fixture(scope="module")
def corpus(model):
    return Corpus(generate_reviews(), model)


@pytest.fixture(scope="module")
def collocations(corpus):
    return xtract(corpus, strength=0.0)


@pytest.fixture(scope="module")
def orientations(corpus, collocations):
    return Orientations(corpus, SEEDS, sentences=1, threshold=0.8, min_count=10, collocations=collocations)


def read_rows(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_find_significant_pairs_matches_smadja_formulas(monkeypatch):
    def tokenize_with_noun_tags(texts, model):
        batch = shards.tokenize_batch(texts, model)
        batch.shard["pos"] = [DET if batch.strings[word_id] == "the" else NOUN for word_id in batch.shard["word_id"]]
        return batch

    monkeypatch.setattr(counting, "tokenize_batch", tokenize_with_noun_tags)
    monkeypatch.setattr(shards, "CHARACTERS_PER_SHARD", 500)
    rng = np.random.default_rng(0)
    phrases = [*NOUNS, "the", "sea view", "room the service", "hotel hotel"]
    texts = [" ".join(rng.choice(phrases, 6)) for _ in range(100)]
    positions = defaultdict(lambda: defaultdict(Counter))
    for words in map(str.split, texts):
        for i, head in enumerate(words):
            for j, other in enumerate(words):
                if 0 < abs(i - j) <= 5 and "the" not in (head, other):
                    positions[head][other][j - i] += 1
    expected = set()
    for head, collocates in positions.items():
        totals = [counts.total() for counts in collocates.values()]
        for other, counts in collocates.items():
            row = [counts[offset] for offset in range(-5, 6) if offset]
            if (counts.total() - mean(totals)) / pstdev(totals) >= 0.7 and pstdev(row) ** 2 >= 3.005:
                peaks = [offset for offset, count in counts.items() if count >= mean(row) + 1.1 * pstdev(row)]
                expected |= {(head, other, offset) if offset > 0 else (other, head, -offset) for offset in peaks}
    corpus = Corpus(texts)
    rows = zip(*find_significant_pairs(corpus, 0.7, 3.005, 1.1), strict=True)
    assert {(corpus.strings[a // 4], corpus.strings[b // 4], distance) for a, b, distance in rows} == expected
    assert {("sea", "view", 1), ("room", "service", 2)} < expected


def test_xtract_finds_rigid_phrases_and_templates(collocations):
    result = {collocation.term: collocation for collocation in collocations}
    phrase, template = result["off the beaten track"], result["filed a [word] complaint"]
    assert (phrase.relation, phrase.occurrence_count, phrase.is_template) == ("<amod", 12, False)
    assert (template.relation, template.occurrence_count, template.is_template) == ("dobj>", 12, True)
    assert "beaten track" not in result


@pytest.mark.parametrize(
    "first, second, expected", [(0, 2, "dobj>"), (1, 2, "<amod"), (2, 4, "prep+pobj>"), (1, 4, "")]
)
def test_get_relation_is_direct_or_through_preposition(first, second, expected):
    doc = Doc(
        spacy.blank("en").vocab,
        words=["Avoid", "total", "wastes", "of", "time"],
        pos=["VERB", "ADJ", "NOUN", "ADP", "NOUN"],
        heads=[0, 2, 0, 2, 3],
        deps=["ROOT", "amod", "dobj", "prep", "pobj"],
    )
    assert get_relation(doc[first], doc[second]) == expected


def test_xtract_limits_parses_and_drops_pairs_without_dominant_relation(corpus, monkeypatch):
    call_counts = Counter()

    def get_inconsistent_relation(first, second):
        call_counts[first.text, second.text, second.i - first.i] += 1
        return (
            "amod" if first.text == "beaten" or call_counts[first.text, second.text, second.i - first.i] % 2 else "nmod"
        )

    monkeypatch.setattr(relations, "get_relation", get_inconsistent_relation)
    assert all("beaten" in collocation.term for collocation in xtract(corpus, strength=0.0, parses=4))
    assert call_counts["beaten", "track", 1] == call_counts["front", "desk", 1] == 4


def test_orientations_follow_neighbourhood_polarity(orientations):
    lexicon = orientations.lexicon()
    assert lexicon["off the beaten track"].valence == pytest.approx(10 / 12, abs=1e-4)
    tied_term = "liked my|our front desk"
    assert tied_term in [collocation.term for collocation in orientations.collocations] and tied_term not in lexicon
    nlp = add_pipes(spacy.blank("en"), lexicon=lexicon)
    assert nlp("She filed a formal complaint")._.affect_valence < 0 < nlp("Far off the beaten track")._.affect_valence
    assert "off the beaten track" not in orientations.lexicon(0.95)


def test_orientations_exclude_own_words_and_other_texts(model):
    texts = ["It is lovely.", "We saw awful weather.", "It is lovely."] * 12 + ["Such awful food, such odd weather."]
    corpus = Corpus(texts, model)
    result = Orientations(corpus, SEEDS, sentences=5, min_count=1, collocations=xtract(corpus, strength=-9.0))
    row = [collocation.term for collocation in result.collocations].index("we saw awful weather")
    assert result.positive_votes[row] == result.negative_votes[row] == 0


def test_write_disagreements_lists_opposing_neighbourhoods_and_escapes_formulas(orientations, tmp_path):
    write_disagreements(orientations.neighbourhoods(), tmp_path / "out.csv")
    assert [row for row in read_rows(tmp_path / "out.csv") if "track" in row["collocation"]] == [
        {
            "collocation": "off the beaten track",
            "orientation": "positive",
            "neighbourhood": "negative",
            "text_number": "1",
            "before": "It was awful.",
            "sentence": "The hotel is off the beaten track.",
            "after": "'=So awful.",
        }
    ]


def test_write_samples_omits_labels_is_deterministic_and_never_overwrites(orientations, tmp_path):
    for name in "ab":
        assert write_samples(orientations.neighbourhoods(), tmp_path / f"{name}.csv", 2) == 2
    rows = read_rows(tmp_path / "a.csv")
    assert rows == read_rows(tmp_path / "b.csv") and len({row["collocation"] for row in rows}) == 2
    assert not {"positive", "negative"} & {cell for row in rows for cell in row.values()}
    with pytest.raises(AffectError, match="may contain judgements"):
        write_samples(orientations.neighbourhoods(), tmp_path / "a.csv")


def test_baron_hirst_rejects_invalid_input(corpus):
    with pytest.raises(AffectError, match="needs tags"):
        xtract(Corpus(["Some text."]))
    with pytest.raises(AffectError, match="decrease spread"):
        baron_hirst(corpus, SEEDS, min_count=1, spread=1000)
    with pytest.raises(AffectError, match="None of the negative seeds"):
        baron_hirst(corpus, {"positive": ["lovely"], "negative": ["dire"]})
    with pytest.raises(AffectError, match="threshold must be a number from 0.5 to 1.0"):
        baron_hirst(corpus, SEEDS, threshold=70)


def test_commands_write_samples_and_report_agreement(corpus, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    corpus.save("texts.corpus")
    command = (
        "induce collocations texts.corpus --positive lovely --negative awful --strength 0 --min-count 10 -o out.tsv"
    )
    with pytest.raises(SystemExit, match="0"):
        main(f"{command} --samples judge.csv --disagreements odd.tsv".split())
    assert read_lexicon("out.tsv")["off the beaten track"].valence > 0
    assert "off the beaten track\tpositive\tnegative" in (tmp_path / "odd.tsv").read_text("utf-8")
    samples = tmp_path / "judge.csv"
    samples.write_text(samples.read_text("utf-8").replace("track,,", "track,positive,"), "utf-8")
    with pytest.raises(SystemExit, match="0"):
        main(["induce", "judgements", "judge.csv", "--lexicon", "out.tsv"])
    assert "Agreement: 100.0%" in capsys.readouterr().out
    with pytest.raises(SystemExit, match="must be different files"):
        main(f"{command} --disagreements out.tsv".split())
