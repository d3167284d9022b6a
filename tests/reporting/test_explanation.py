import gc
import io
import json
import re
import weakref
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
import spacy
from spacy import displacy
from spacy.tokens import Doc

import spacy_affect
from spacy_affect import AffectError, Entry, Lexicon, explain, score_texts
from spacy_affect.reporting.explanation_layout import compute_grid_cells
from spacy_affect.scoring.arguments import resolve_pipeline

TEXT = "The room was not very clean, but the staff were good. Good!"
LONG_TEXT = "We came by train.\n\nThe room was not clean. The staff were <b>rude</b>! Still, a superb view.\n"


@pytest.fixture
def parsed_doc(nlp):
    words, tags = ["Rooms", "are", "not", "clean"], ["NNS", "VBP", "RB", "JJ"]
    return nlp(Doc(nlp.vocab, words, tags=tags, deps=["nsubj", "ROOT", "neg", "acomp"], heads=[1, 1, 1, 1]))


def test_explain_steps_and_contributions_add_up(nlp):
    explanation = json.loads(explain(TEXT, nlp, aspects=["room"]).to_json())
    matches = explanation["evidence"]
    assert explanation["version"] == 1
    assert sum(match["contribution"] for match in matches) == pytest.approx(nlp(TEXT)._.affect_valence)
    for match in matches:
        assert match["prior"] + sum(step["effect"] for step in match["steps"]) == pytest.approx(match["value"])
    ratios = [match["contribution"] / (match["value"] * match["weight"]) for match in matches]
    assert ratios == pytest.approx([ratios[0]] * 3)
    assert matches[2]["weight"] < 1
    assert [(step["cue"]["text"], step["rule"], step["scope"]) for step in matches[0]["steps"]] == [
        ("very", "grade", "window"),
        ("not", "negate", "window"),
        ("but", "weigh", "window"),
    ]
    assert matches[0]["target"] == {"text": "room", "start": 4, "end": 8}


def test_explain_span_uses_relative_offsets_and_names_outer_cues(nlp):
    doc = nlp(TEXT)
    for part in (doc[5], doc[5:6]):
        (match,) = explain(part).to_dict()["evidence"]
        assert (match["start"], match["end"]) == (0, 5)
        assert "not" in explain(part).to_html()
    sliced = explain(doc[5:6].as_doc(copy_user_data=True))
    assert "a cue outside this text" in str(sliced)
    assert "a cue outside this text" in sliced.to_html()


def test_explain_scores_each_derivation_node(parsed_doc):
    explanation = explain(parsed_doc)
    (derivation,) = explanation.to_dict()["derivations"]
    nodes = derivation["nodes"]
    assert derivation["logical_form"] == parsed_doc._.affect_derivations[0].logical_form
    assert nodes[0]["valence"] == pytest.approx(parsed_doc._.affect_valence)
    assert nodes[0]["valence"] < 0 < nodes[-1]["valence"]
    assert "rule negate, ccg scope" in str(explanation)
    assert re.search(r'\+0\.\d+ +└ S\[adj\]\\NP  "clean"$', str(explanation))
    assert explanation.to_html().count('class="node') == len(nodes)
    cells = compute_grid_cells(nodes)
    assert [(cell.node["word"], cell.start_column) for cell in cells if not cell.row] == [
        (t.text, t.i) for t in parsed_doc
    ]
    assert (cells[0].row, cells[0].start_column, cells[0].end_column) == (max(cell.row for cell in cells), 0, 4)


def test_explain_keeps_logical_form_of_undrawn_sentence(nlp):
    doc = Doc(
        nlp.vocab,
        ["good"] * 120 + ["tea"],
        tags=["JJ"] * 120 + ["NN"],
        deps=["amod"] * 120 + ["ROOT"],
        heads=[120] * 121,
    )
    page = explain(nlp(doc)).to_html()
    assert "too long to draw" in page
    assert "good(good(" in page


def test_repr_html_returns_fragment(nlp):
    fragment = explain(TEXT, nlp)._repr_html_()
    assert "<mark" in fragment
    assert not re.search("<html|<body|<script|:root", fragment)


@pytest.mark.parametrize("text", ["", " \n", "A table."])
def test_explain_reports_missing_evidence(nlp, parsing_nlp, text):
    for pipeline in (nlp, parsing_nlp):
        assert "No word of the text" in str(explain(text, pipeline))
        assert "No word of the text" in explain(text, pipeline).to_html()


def test_explain_escapes_control_characters(parsing_nlp):
    text = "good \x1b[2J\x1b]0;title\x07 \x9b31m \u202e tea\r\x08 \ud800"
    lexicon = Lexicon([Entry("good", 0.5, categories=("\x1b[31m",), source="\x1b[0m")])
    for nlp in (parsing_nlp, spacy_affect.load_pipeline(lexicon=lexicon)):
        for output in (str(explain(text, nlp)), explain(text, nlp).to_json(), explain(text, nlp).to_html()):
            assert output.replace("\n", "").isprintable()
    assert r"\x1b[2J" in str(explain(text, parsing_nlp))


def test_add_spans_escapes_labels(lexicon, tmp_path):
    nlp = spacy_affect.add_pipes(spacy.blank("en"), lexicon=lexicon, aspects=["room"])
    (tmp_path / "cues.toml").write_text('version = 1\n["<i>"]\nrule = "negate"\npositive = -1\nterms = "not"')
    nlp.get_pipe("lexicon_annotator").initialize(cues=tmp_path / "cues.toml")
    doc = nlp("The room was not clean")
    explanation = explain(doc)
    assert not doc.spans
    assert [span.text for span in explanation.add_spans().spans["sc"]] == ["room", "not", "clean"]
    page = displacy.render(doc, style="span", jupyter=False)
    assert "&lt;i&gt;" in page
    assert "<i>" not in page + explanation.to_html()


def test_explain_rejects_invalid_input(nlp):
    for text, message in ((["a"], "one text"), (None, "one text"), (nlp.make_doc("good"), "no affect annotations")):
        with pytest.raises(AffectError, match=message):
            explain(text, nlp)
    with pytest.raises(AffectError, match="over the limit"):
        explain("a" * 1_000_001, nlp)


def test_explain_command_writes_each_format(run_command, nlp, monkeypatch):
    assert run_command("explain", TEXT) == f"{explain(TEXT, nlp)}\n"
    assert json.loads(run_command("explain", "not", "good", "--json"))["label"] == "negative"
    assert 'about "room"' in run_command("explain", TEXT, "--aspects", "room, staff")
    run_command("explain", TEXT, "-o", "why.html")
    assert Path("why.html").read_text(encoding="utf-8") == run_command("explain", TEXT, "--html")
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO("Café: good\n".encode())))
    assert json.loads(run_command("explain", "-", "--json"))["text"] == "Café: good"


def test_explain_command_rejects_invalid_options(run_command):
    assert "Choose one" in run_command("explain", TEXT, "--json", "-o", "why.html")
    assert "End why.csv in" in run_command("explain", TEXT, "-o", "why.csv")
    assert "--json or --html" in run_command("explain", TEXT, "--format", "json")
    assert "Cannot read missing.txt" in run_command("explain", TEXT, "--aspects", "missing.txt")
    Path("terms.txt").write_text("room")
    assert "also an input" in run_command("explain", TEXT, "--aspects", "terms.txt", "-o", "terms.txt")


@pytest.mark.parametrize("pipeline_name", ["nlp", "parsing_nlp"])
def test_explain_sentence_contributions_add_up(pipeline_name, request):
    pipeline = request.getfixturevalue(pipeline_name)
    explanation = explain(LONG_TEXT, pipeline).to_dict()
    sentences = explanation["sentences"]
    expected = [(row["sentence"], row["valence"]) for row in score_texts([LONG_TEXT], pipeline, by="sentence")]
    assert [(LONG_TEXT[item["start"] : item["end"]], item["valence"]) for item in sentences] == expected
    assert sum(sentence["contribution"] for sentence in sentences) == pytest.approx(explanation["valence"])
    for key, indices_key in (("evidence", "evidence_indices"), ("derivations", "derivation_indices")):
        pairs = [(sentence, explanation[key][index]) for sentence in sentences for index in sentence[indices_key]]
        assert [item for _, item in pairs] == explanation[key]
        assert all(sentence["start"] <= item["start"] < sentence["end"] for sentence, item in pairs)


def test_explain_shows_long_text_by_sentence(nlp):
    explanation = explain(LONG_TEXT, nlp)
    assert re.search(r'\[2] The room was not clean.\n +negative, .*contribution -0\.\d+\n +"clean"', str(explanation))
    page = explanation.to_html()
    assert (page.count("<details"), page.count("<table")) == (4, 3)
    assert "<b>" not in page
    assert "<details" not in explain(TEXT, nlp).to_html()
    assert "No word of the text" in explain("A table. A chair. A lamp.", nlp).to_html()


def test_explain_clips_sentences_to_span(nlp):
    sentences = explain(nlp(LONG_TEXT)[9:14]).to_dict()["sentences"]
    assert [(item["text"], item["start"]) for item in sentences] == [("not clean.", 0), ("The staff", 11)]


def test_explain_default_pipeline_frees_vocabulary_and_keeps_docs_valid(monkeypatch):
    monkeypatch.setattr("spacy_affect.scoring.single_docs.MAX_VOCABULARY_STRINGS", 0)
    first = explain("The zyzzyva was wonderful.")
    expected, vocabulary = first.to_json(), first.span.vocab
    assert "quokka" not in vocabulary.strings
    assert explain("A quokka.").span.vocab is not vocabulary
    assert first.to_json() == expected
    assert "zyzzyva" not in resolve_pipeline(None).vocab.strings
    reference = weakref.ref(vocabulary.lookups)
    del first, vocabulary
    gc.collect()
    assert reference() is None


def test_explain_default_pipeline_is_thread_safe(monkeypatch):
    monkeypatch.setattr("spacy_affect.scoring.single_docs.MAX_VOCABULARY_STRINGS", 2500)
    texts = [f"Order {' '.join(f'{i}x{j}' for j in range(20))} was {'not ' * (i % 2)}good." for i in range(200)]
    with ThreadPoolExecutor(8) as executor:
        results = list(executor.map(lambda text: explain(text).to_dict(), texts))
    assert [result["text"] for result in results] == texts
    assert [result["valence"] for result in results] == [row["valence"] for row in score_texts(texts)]


def test_explain_scores_text_in_its_own_language():
    text = "Das Zimmer war leider nicht sauber."
    explanation = explain(text).to_dict()
    assert (explanation["language"], explanation["label"]) == ("de", "negative")
    assert explanation["valence"] == score_texts([text])[0]["valence"]


def test_explain_reports_language_mismatch(run_command):
    text = "Het eten was niet lekker en de kamer was erg klein, maar het personeel is good."
    assert "its language is not en" in str(explain(text, language="en"))
    assert "its language is not en" in explain(text).to_html()
    assert explain(text, check_language=False).evidence
    assert json.loads(run_command("explain", text, "--json", "--language", "nl"))["label"] == "positive"
