"""Time `spacy-affect score` from CSV to CSV, and sample its memory, with one process and with several."""

import csv
import filecmp
import os
import random
import subprocess
import sys
import time
from contextlib import suppress
from itertools import accumulate
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import psutil
import typer
from printing import print_tables

from spacy_affect import default_lexicon
from spacy_affect.cli.score import EXAMPLE
from spacy_affect.tables import read_table
from spacy_affect.terminal import format_table


class Measurement(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: list[float]  # resident in all the processes, shared pages counted once, sampled through the run


def write_rows(path: Path, count: int) -> None:
    """Write `count` texts: an example sentence, four lexicon terms at Zipf frequencies and a unique word."""
    generator = random.Random(0)
    sentences = [row["text"] for row in read_table(EXAMPLE)]
    terms = sorted({entry.term for entry in default_lexicon() if entry.term.isalpha()})
    generator.shuffle(terms)
    weights = list(accumulate(1 / rank for rank in range(1, len(terms) + 1)))
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(["id", "text"])
        for row_index in range(count):
            words = " ".join(generator.choices(terms, cum_weights=weights, k=4))
            writer.writerow([f"{row_index:07}", f"{generator.choice(sentences)} {words} ref{row_index:x}"])


def measure_scoring(source: Path, target: Path, n_process: int) -> Measurement:
    command = [sys.executable, "-m", "spacy_affect", "score", source, "-o", target, f"--n-process={n_process}"]
    before, start, megabytes = os.times(), time.perf_counter(), []
    with psutil.Popen([*command, "--no-progress"]) as process:
        while process.poll() is None:
            with suppress(psutil.NoSuchProcess):
                megabytes.append(sum(p.memory_full_info().pss for p in (process, *process.children(True))) / 1e6)
            time.sleep(0.5)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, command)
    after = os.times()
    cpu = after.children_user + after.children_system - before.children_user - before.children_system
    return Measurement(time.perf_counter() - start, cpu, megabytes)


def main(
    rows: int = typer.Option(1_000_000, min=1),
    n_process: list[int] = typer.Option([1, 2], help="Repeatable. Speed-ups are against the first."),
    output: Path | None = typer.Option(None, help="Also write the table to this Markdown file."),
) -> None:
    with TemporaryDirectory() as directory:
        source, targets = Path(directory, "in.csv"), [Path(directory, f"out{count}.csv") for count in n_process]
        write_rows(source, rows)
        measurements = [
            measure_scoring(source, target, count) for target, count in zip(targets, n_process, strict=True)
        ]
        if not all(filecmp.cmp(targets[0], target, shallow=False) for target in targets):
            sys.exit("The outputs differ.")
    header = ["processes", "seconds", "CPU seconds", "rows a second", "speed-up", "MB at half way", "peak MB"]
    table_rows = [
        [
            str(count),
            f"{seconds:.1f}",
            f"{cpu_seconds:.1f}",
            f"{rows / seconds:,.0f}",
            f"{measurements[0].seconds / seconds:.2f}",
            f"{megabytes[len(megabytes) // 2]:.0f}",
            f"{max(megabytes):.0f}",
        ]
        for count, (seconds, cpu_seconds, megabytes) in zip(n_process, measurements, strict=True)
    ]
    print_tables(format_table(header, table_rows), output=output)


if __name__ == "__main__":
    typer.run(main)
