"""Output of the benchmark scripts."""

from pathlib import Path

from spacy_affect.tables import atomic_output


def print_tables(*tables: str, output: Path | None) -> None:
    """Print `tables`, and also write them to `output` if it is given."""
    text = "\n\n".join(tables)
    print(text)
    if output:
        with atomic_output(output) as temporary_path:
            temporary_path.write_text(text + "\n", encoding="utf-8")
