"""Score worst-case texts at two sizes, each in a new process with limits on CPU time and memory."""

import itertools
import resource
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from statistics import median_low

import typer
from printing import print_tables
from spacy.language import Language
from spacy.tokens import Doc

from spacy_affect import load_pipeline
from spacy_affect.terminal import format_table

SIZES = 100_000, 1_000_000  # characters
MAX_SECONDS, MAX_BYTES = 120, 6 << 30
RUN_COUNT = 3  # each in a new process, so that the word caches are cold
PROSE = "The room wasn't very clean, but the staff were lovely. If it rains, we would stay in! "

Job = Callable[[Language, int], object]


def build_text_job(unit: str, read_scores: Callable[[Doc], object] = lambda doc: doc._.affect_evidence) -> Job:
    return lambda nlp, size: read_scores(nlp((unit * size)[: size - 5] + " good"))


def read_clause_evidence(doc: Doc) -> object:
    ends = [token.i + 1 for token in doc if token.is_punct]
    return [doc[start:end]._.affect_evidence for start, end in itertools.pairwise(ends)]


def score_parsed_sentence(nlp: Language, size: int) -> object:
    """Score one parsed sentence of `size` / 500 words, which is a chain of clauses."""
    clause_count = size // 2500
    heads = [5 * (i // 5) + 1 if i % 5 != 1 else max(i - 5, 1) for i in range(5 * clause_count)]
    deps = ["nsubj", "ccomp", "neg", "advmod", "acomp"] * clause_count
    deps[1] = "ROOT"
    tags = ["PRP", "VBZ", "RB", "RB", "JJ"] * clause_count
    return nlp(
        Doc(nlp.vocab, ["it", "is", "not", "very", "good"] * clause_count, tags=tags, heads=heads, deps=deps)
    )._.affect_evidence


JOBS: dict[str, Job] = {
    "prose": build_text_job(PROSE),
    "prose, every clause read": build_text_job(PROSE, read_clause_evidence),
    "prose, every token read": build_text_job(
        PROSE, lambda doc: [(t._.affect_valence, t._.affect_negated) for t in doc]
    ),
    "no punctuation": build_text_job("good food but not very nice staff if "),
    "negators": build_text_job("not "),
    "intensifiers": build_text_job("very "),
    "emoji, unbroken": build_text_job("😀😡"),
    "exclamation marks, unbroken": build_text_job("!"),
    "one huge token": build_text_job("a"),
    "capitals": build_text_job("Good Hope "),
    "hashtags": build_text_job("#notgoodatall "),
    "one parsed sentence": score_parsed_sentence,
}


def measure_job(name: str, size: int) -> tuple[float, float]:
    resource.setrlimit(resource.RLIMIT_CPU, (MAX_SECONDS, MAX_SECONDS))
    resource.setrlimit(resource.RLIMIT_DATA, (MAX_BYTES, MAX_BYTES))
    nlp = load_pipeline()
    start = time.process_time()
    JOBS[name](nlp, size)
    return time.process_time() - start, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def measure_in_subprocess(name: str, size: int) -> tuple[float, float]:
    with ProcessPoolExecutor(1) as executor:
        return executor.submit(measure_job, name, size).result()


def main(output: Path | None = typer.Option(None, help="Also write the table to this file.")) -> None:
    rows = []
    for name in JOBS:
        (small, _), (large, memory) = (
            median_low(measure_in_subprocess(name, size) for _ in range(RUN_COUNT)) for size in SIZES
        )
        rows.append([name, f"{small:.3f}", f"{large:.2f}", f"{large / small:.1f}", f"{memory:.0f}"])
    print_tables(
        format_table(["text", "100,000 characters, s", "1,000,000, s", "ratio", "peak MB"], rows), output=output
    )


if __name__ == "__main__":
    typer.run(main)
