"""Measure the CPU time and peak memory of `spacy-affect report` beside those of `spacy-affect score`. Linux only."""

from pathlib import Path
from tempfile import TemporaryDirectory

import typer
from costs import measure_command
from throughput import write_rows

from spacy_affect.terminal import format_table

OUTPUT_NAMES = {"score": "scores.csv", "report --max-themes 0": "report.html", "report": "report.html"}


def measure_commands(row_count: int) -> list[list[str]]:
    """Return a table row for each command. Its seconds exclude the start-up, measured on a one-row table."""
    rows = []
    with TemporaryDirectory() as directory:
        source, minimal_source = Path(directory, "rows.csv"), Path(directory, "row.csv")
        write_rows(source, row_count)
        write_rows(minimal_source, 1)
        for command, output_name in OUTPUT_NAMES.items():
            cost, startup_cost = (
                measure_command(*command.split(), path, "-o", Path(directory, output_name))
                for path in (source, minimal_source)
            )
            seconds = cost["cpu"] - startup_cost["cpu"]
            rows.append([command, f"{row_count:,}", f"{seconds:.1f}", f"{cost['kib'] / 1000:.0f}"])
    return rows


def main(row_counts: list[int] = typer.Option([100_000], "--rows", help="Repeatable.")) -> None:
    rows = [row for row_count in row_counts for row in measure_commands(row_count)]
    print(format_table(["command", "rows", "CPU seconds", "peak MB"], rows))


if __name__ == "__main__":
    typer.run(main)
