"""Measure the CCG engine: its coverage, its agreement with gold AUTO files, and its cost."""

from collections.abc import Sequence
from pathlib import Path
from time import process_time

import spacy
import typer
from printing import print_tables
from spacy.language import Language
from spacy.tokens import Doc

from spacy_affect.evaluation.corpora import DOWNLOADS, read_corpus
from spacy_affect.grammar.ccg import Derivation, build_derivation, format_auto, read_auto
from spacy_affect.pipelines import add_pipes
from spacy_affect.terminal import format_table

AUTO_DIRECTORY = DOWNLOADS / "corpora/ccg"
GEOMETRY, DEPCCG, SWITCHBOARD = "geo-dev.auto", "geo-dev.depccg_default.auto", "test100.auto"
MODEL = "en_core_web_sm"

app = typer.Typer(help=__doc__)


def format_percentage(numerator: float, denominator: float) -> str:
    """Format a ratio as a percentage."""
    return f"{numerator / denominator:.1%}"


@app.command("coverage")
def measure_coverage(model: str = MODEL, output: Path | None = None) -> None:
    """Count the items in which every sentence has a valid derivation."""
    nlp = spacy.load(model)
    rows = []
    for name in ("sst_dev", "semeval2007_trial", "tweeteval_val"):
        docs = list(nlp.pipe(item.text for item in read_corpus(name)))
        derived = [
            doc
            for doc in docs
            if all((tree := build_derivation(sent)) and not tree.find_invalid_steps() for sent in doc.sents)
        ]
        labelled = [doc for doc in derived if all(token.dep_ != "dep" for token in doc)]
        rows.append(
            [
                name,
                str(len(docs)),
                format_percentage(len(derived), len(docs)),
                format_percentage(len(labelled), len(docs)),
            ]
        )
    print_tables(format_table(["corpus", "items", "derived", "derived, with no `dep` arc"], rows), output=output)


def derive_words(nlp: Language, gold: Derivation) -> Derivation | None:
    """Derive the words of `gold` as one sentence."""
    words = [leaf.word for leaf in gold.get_leaves()]
    spaces = [not next_word.startswith(("n't", "'")) for next_word in words[1:]]
    starts = [index == 0 for index in range(len(words))]
    return build_derivation(nlp(Doc(nlp.vocab, words, [*spaces, False], sent_starts=starts))[:])


def get_brackets(tree: Derivation) -> set[tuple[int, int]]:
    """Return the unlabelled spans of two or more words in `tree`, except the whole sentence."""
    return {(node.start, node.end) for node in tree.walk() if 1 < node.end - node.start < tree.end}


def compare_derivations(gold_trees: Sequence[Derivation], trees: Sequence[Derivation | None]) -> list[str]:
    """Format category accuracy with and without features, and bracket F1. A missing derivation is an error."""
    pairs = [(gold, tree) for gold, tree in zip(gold_trees, trees, strict=True) if tree]
    word_count = sum(gold.end for gold in gold_trees)
    categories = [
        (expected.category, predicted.category)
        for gold, tree in pairs
        for expected, predicted in zip(gold.get_leaves(), tree.get_leaves(), strict=True)
    ]
    matched_bracket_count = sum(len(get_brackets(gold) & get_brackets(tree)) for gold, tree in pairs)
    bracket_count = sum(len(get_brackets(tree)) for tree in (*gold_trees, *trees) if tree)
    return [
        f"{len(pairs)}/{len(gold_trees)}",
        format_percentage(sum(expected == predicted for expected, predicted in categories), word_count),
        format_percentage(sum(expected.bare == predicted.bare for expected, predicted in categories), word_count),
        format_percentage(2 * matched_bracket_count, bracket_count),
    ]


@app.command("agreement")
def measure_agreement(model: str = MODEL, output: Path | None = None) -> None:
    """Round-trip the AUTO files, validate their steps, and compare the built derivations with the gold ones."""
    files = {name: read_auto(AUTO_DIRECTORY / name) for name in (GEOMETRY, DEPCCG, SWITCHBOARD)}
    rows = []
    for name, trees in files.items():
        lines = (AUTO_DIRECTORY / name).read_text(encoding="utf-8").splitlines()[1::2]
        identical_count = sum(format_auto(tree) == line.strip() for tree, line in zip(trees, lines, strict=True))
        rows.append(
            [name, str(len(trees)), str(identical_count), str(sum(not tree.find_invalid_steps() for tree in trees))]
        )
    round_trips = format_table(["file", "trees", "written back identically", "every step valid"], rows)

    nlp = spacy.load(model)
    rows = [
        [name, model, *compare_derivations(files[name], [derive_words(nlp, gold) for gold in files[name]])]
        for name in (GEOMETRY, SWITCHBOARD)
    ]
    rows.append([GEOMETRY, "depccg", *compare_derivations(files[GEOMETRY], files[DEPCCG])])
    header = ["gold", "parser", "derived", "categories", "without features", "bracket F1"]
    print_tables(round_trips, format_table(header, rows), output=output)


@app.command("cost")
def measure_cost(model: str = MODEL, repeats: int = 5, output: Path | None = None) -> None:
    """Compare the CPU time of the four components with that of `model`, each the minimum of `repeats` runs."""
    parser = spacy.load(model)
    components = [
        component for name, component in add_pipes(spacy.load(model)).pipeline if name not in parser.pipe_names
    ]
    rows = []
    for name in ("sst_dev", "tweeteval_val"):
        texts = [item.text for item in read_corpus(name)]
        runs = []
        for _ in range(repeats):
            start_time = process_time()
            docs = list(parser.pipe(texts))
            parse_end_time = process_time()
            for doc in docs:
                for component in components:
                    component(doc)
            runs.append((parse_end_time - start_time, process_time() - parse_end_time))
        parser_time, component_time = (min(times) / len(texts) * 1e6 for times in zip(*runs, strict=True))
        rows.append(
            [name, f"{parser_time:,.0f}", f"{component_time:,.0f}", format_percentage(component_time, parser_time)]
        )
    print_tables(format_table(["corpus", f"{model}, µs a text", "our components, µs", "added"], rows), output=output)


if __name__ == "__main__":
    app()
