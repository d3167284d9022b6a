"""`spacy-affect evaluate`, on the corpus fixtures and on labelled files."""

import json
from pathlib import Path

import pytest

from spacy_affect.cli import main
from spacy_affect.evaluation.benchmarks import DEFAULT_BENCHMARKS, POLARITY_SUITE

LABELLED_CSV = "text,label\ngood,positive\nbad,negative\ngood \x1b[31m,negative\nbad,negative\nchair,negative\n"


@pytest.fixture
def run_evaluate(tmp_path, monkeypatch):
    """A function that returns each value by (benchmark, measure, system), or the error message."""
    monkeypatch.chdir(tmp_path)
    Path("words.csv").write_text("term,valence\ngood,1\nbad,-1\ngut,1\nschlecht,-1\n")
    Path("labelled.csv").write_text(LABELLED_CSV)

    def run_command(*arguments):
        with pytest.raises(SystemExit) as exit_info:
            main(["evaluate", "--lexicon", "words.csv", "--resamples", "5", "-o", "out.json", *map(str, arguments)])
        if exit_info.value.code:
            return exit_info.value.code
        results = json.loads(Path("out.json").read_text())["results"]
        return {(row["benchmark"], row["measure"], row["system"]): row["value"] for row in results}

    return run_command


def parse_rows(output):
    return [[cell.strip() for cell in line.split("|")[1:-1]] for line in output.splitlines()]


def test_evaluate_runs_default_benchmarks_with_rivals(run_evaluate, downloads):
    values = run_evaluate("--data", downloads, "--rival", "vader", "--rival", "textblob", "--rival", "asent")
    benchmarks = tuple(dict.fromkeys(benchmark for benchmark, _, _ in values))
    assert benchmarks == DEFAULT_BENCHMARKS and benchmarks[0] == "labels"
    accuracies = {corpus: values["polarity", corpus, "spacy-affect"] for corpus in POLARITY_SUITE}
    assert (accuracies["amazon"], accuracies["dynasent_r2"]) == (1, 0.75)  # "Cold soup." has valence 0
    assert values["polarity", "mean", "spacy-affect"] == pytest.approx(sum(accuracies.values()) / 7)
    assert [values["polarity", "amazon", rival] for rival in ("VADER", "TextBlob", "asent")] == [1, 1, 1]


def test_evaluate_builds_blank_pipeline_for_benchmark_language(run_evaluate, downloads):
    values = run_evaluate("--data", downloads, "--benchmark", "umsab-de", "--rival", "vader")
    assert values["umsab-de", "macro F1", "spacy-affect"] == 1
    assert {system for _, _, system in values} == {"spacy-affect"}


def test_evaluate_selects_default_benchmarks_by_language(run_evaluate, downloads):
    values = run_evaluate("--data", downloads, "--language", "de")
    assert {benchmark for benchmark, _, _ in values} == {"umsab-de", "brighter-de"}


def test_evaluate_file_reports_majority_baseline_and_confusion_matrix(run_evaluate, capsys):
    values = run_evaluate("labelled.csv")
    assert values["labelled.csv", "accuracy", "spacy-affect"] == 0.6
    assert values["labelled.csv", "accuracy", "majority class"] == 0.8
    output = capsys.readouterr().out
    assert ["gold negative", "2", "1", "1"] in parse_rows(output)
    assert "chair" not in output


def test_evaluate_file_omits_emotion_accuracy(run_evaluate):
    Path("emotions.csv").write_text("text,emotion\ngood,joy\nbad,none\n")
    measures = {measure for _, measure, _ in run_evaluate("emotions.csv")}
    assert "emotion F1" in measures and not any("accuracy" in measure for measure in measures)


def test_show_errors_prints_largest_errors_escaped(run_evaluate, capsys):
    run_evaluate("labelled.csv", "--show-errors", 1)
    output = capsys.readouterr().out
    line, gold, predicted, _, text = parse_rows(output.strip())[-1]
    assert (line, gold, predicted, text) == ("4", "negative", "positive", r"good \x1b[31m")
    assert "1 of 2 errors" in output


def test_show_errors_prints_rows_of_tune_benchmark(run_evaluate, downloads, capsys):
    run_evaluate("--data", downloads, "--benchmark", "labels-tune", "--show-errors", 5)
    assert "Good morning from gate 4" in capsys.readouterr().out


@pytest.mark.parametrize("arguments", ["", "--benchmark sst_test", "labelled.csv --benchmark labels", "--classifiers"])
def test_show_errors_rejects_test_sets(run_evaluate, arguments):
    assert "does not print rows of a test set" in run_evaluate(*arguments.split(), "--show-errors", 5)


def test_evaluate_applies_encoding_options_and_skip_rows(run_evaluate):
    Path("words.csv").write_text("term,valence\nхорошо,1\n", encoding="cp1251")
    Path("export.csv").write_text("text,label\nold,export\ntext,label\nхорошо,positive\n", encoding="koi8-r")
    values = run_evaluate(
        "export.csv", "--encoding", "koi8-r", "--skip-rows", 2, "--lexicon-encoding", "cp1251", "--language", "xx"
    )
    assert values["export.csv", "accuracy", "spacy-affect"] == 1


def test_evaluate_checks_output_before_reading_input(run_evaluate):
    assert "Cannot write" in run_evaluate("missing.csv", "-o", "words.csv/out.json")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--benchmark nope", "Unknown benchmark 'nope'. The benchmarks are"),
        ("--rival nope", "Unknown rival 'nope'. The rivals are"),
        ("--language nl", "No benchmark is in the language 'nl'"),
        ("labelled.csv --language nope", "cannot load the language 'nope'"),
        ("--skip-rows 0", "require a labelled FILE"),
    ],
)
def test_evaluate_rejects_invalid_option(run_evaluate, arguments, message):
    assert message in run_evaluate(*arguments.split())
    assert not list(Path().glob("*.json"))


def test_evaluate_warns_of_texts_in_other_language(tmp_path):
    path = tmp_path / "labelled.csv"
    path.write_text(f"{LABELLED_CSV}Das Zimmer war schrecklich.,negative\n")
    with pytest.warns(UserWarning, match="1 of 6 texts .* Set --language"), pytest.raises(SystemExit, match="0"):
        main(["evaluate", str(path), "--resamples", "0"])
