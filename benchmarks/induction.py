"""Run each induction method's command, and compare the lexicons in one table. Requires Linux."""

import json
import shlex
from pathlib import Path

import numpy as np
import typer
from costs import measure_command
from lexicons import read_public_lexicon
from printing import print_tables

from spacy_affect.evaluation.benchmarks import evaluate
from spacy_affect.evaluation.systems import build_pipeline_system
from spacy_affect.induction import seed_lexicon
from spacy_affect.lexicon.comparison import get_strongest_valences
from spacy_affect.lexicon.formats import read_lexicon
from spacy_affect.lexicon.lexicon import Lexicon
from spacy_affect.lexicon.wordnet import get_synset_id, load_wordnet
from spacy_affect.metrics import compute_pearson_r
from spacy_affect.pipelines import load_pipeline
from spacy_affect.terminal import format_table

OUTPUT_DIRECTORY = Path("output/induction")
IMDB_DIRECTORY = "assets/downloads/corpora/imdb/aclImdb/train"
REACTIONS = "anger,disgust,fear,joy,sadness,surprise,neutral"
TOP_TERM_COUNT = 500

# The arguments of `spacy-affect induce`. The project's `induction-tables` and `tag-imdb` write their inputs.
METHOD_ARGUMENTS = {
    "concepts": "concepts --seeds default",
    "propagate": "propagate",
    "scores": "scores",
    "scores-relations": "scores --relations similar,also,derivation,pertainym --senses 1",
    "sentiwordnet": "sentiwordnet",
    "sentiwordnet-inquirer": "sentiwordnet --inquirer assets/downloads/lexicons/general_inquirer/inquirerbasic.xls",
    "graph": f"graph {IMDB_DIRECTORY}",
    "labels": f"labels {IMDB_DIRECTORY}",
    "orientation": f"orientation {OUTPUT_DIRECTORY}/imdb.corpus",
    "pmi": f"pmi {OUTPUT_DIRECTORY}/imdb.corpus",
    "collocations": f"collocations {OUTPUT_DIRECTORY}/imdb.corpus",
    "ratings": f"ratings {OUTPUT_DIRECTORY}/imdb.csv",
    "ratings-slope": f"ratings {OUTPUT_DIRECTORY}/imdb.csv --score slope",
    "reactions": f"reactions {OUTPUT_DIRECTORY}/goemotions.csv --reaction-column {REACTIONS}",
}

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


@app.command("run")
def run_methods(names: list[str] = typer.Argument(None, help="By default, every method.")) -> None:
    """Induce each lexicon in a separate process, and record its CPU time and peak memory."""
    for name in names or METHOD_ARGUMENTS:
        cost = measure_command(
            "induce", *shlex.split(METHOD_ARGUMENTS[name]), "--output", OUTPUT_DIRECTORY / f"{name}.tsv"
        )
        (OUTPUT_DIRECTORY / f"{name}.json").write_text(json.dumps(cost))


def format_sign_agreement(induced: dict[str, float], reference: dict[str, float], max_count: int | None = None) -> str:
    """Format the sign agreement on the `max_count` shared words strongest in `induced`, with ties sorted by word."""
    shared = sorted(induced.keys() & reference.keys(), key=lambda word: (-abs(induced[word]), word))[:max_count]
    return (
        f"{np.mean([induced[word] * reference[word] > 0 for word in shared]):.1%} of {len(shared):,}" if shared else ""
    )


@app.command("compare")
def compare_lexicons(output: Path, suite: str = "polarity") -> None:
    """Compare the lexicons that `run` wrote. Seeds count neither as new terms nor towards agreement."""
    seeds = seed_lexicon()
    liu, inquirer = (get_strongest_valences(read_public_lexicon(name)) for name in ("Liu", "Inquirer"))

    def format_accuracy(lexicon: Lexicon) -> str:
        return str(evaluate([build_pipeline_system(load_pipeline(lexicon=lexicon))], [suite])[-1])

    rows = [["the seeds alone", "0", "", "", "", format_accuracy(seeds), "", ""]]
    for name in METHOD_ARGUMENTS:
        lexicon, cost = (
            read_lexicon(OUTPUT_DIRECTORY / f"{name}.tsv"),
            json.loads((OUTPUT_DIRECTORY / f"{name}.json").read_text()),
        )
        new_valences = {term: valence for term, valence in get_strongest_valences(lexicon).items() if term not in seeds}
        agreements = (
            format_sign_agreement(new_valences, liu, TOP_TERM_COUNT),
            format_sign_agreement(new_valences, liu),
            format_sign_agreement(new_valences, inquirer),
        )
        cost_cells = f"{cost['cpu']:.0f}", f"{cost['kib'] / 1024:,.0f}"
        rows.append([name, f"{len(new_valences):,}", *agreements, format_accuracy(lexicon), *cost_cells])
    header = ["lexicon", "new polar terms", "Liu, strongest", "Liu, all", "Inquirer", "suite accuracy", "CPU s", "MiB"]
    print_tables(format_table(header, rows), output=output)


@app.command("correlate")
def correlate_sentiwordnet(output: Path) -> None:
    """Correlate the induced SentiWordNets with release 3.0 over all synsets. A synset without entries is objective."""
    ids = [get_synset_id(synset) for synset in load_wordnet().all_synsets()]

    def get_synset_scores(lexicon: Lexicon) -> tuple[np.ndarray, ...]:
        scores_by_id = {
            row["synset"]: (row["positive"], row["negative"]) for row in (dict(entry.attributes) for entry in lexicon)
        }
        positive, negative = np.transpose([scores_by_id.get(synset_id, (0, 0)) for synset_id in ids])
        return positive, negative, positive - negative

    reference_scores, rows = get_synset_scores(read_public_lexicon("SentiWordNet")), []
    for name in (name for name in METHOD_ARGUMENTS if name.startswith("sentiwordnet")):
        pairs = zip(reference_scores, get_synset_scores(read_lexicon(OUTPUT_DIRECTORY / f"{name}.tsv")), strict=True)
        rows.append([name, *(f"{compute_pearson_r(*pair):.3f}" for pair in pairs)])
    print_tables(
        format_table([f"Pearson r, {len(ids):,} synsets", "positive", "negative", "difference"], rows), output=output
    )


if __name__ == "__main__":
    app()
