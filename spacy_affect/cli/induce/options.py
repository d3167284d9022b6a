"""The options that the induction commands share, and the reading of seeds and writing of lexicons."""

from collections.abc import Callable
from inspect import signature
from pathlib import Path
from typing import Annotated, Any

import typer

from ...errors import AffectError
from ...induction.seeds import NEGATIVE, NEUTRAL, POSITIVE, Seeds, read_seeds
from ...lexicon.formats import FORMATS, write_lexicon
from ...lexicon.lexicon import Lexicon
from ...tables import validate_output_path
from ..options import get_lexicon_paths, load_lexicon

SEEDS_HELP = "A table with the columns term and class; a lexicon, as FORMAT:PATH; or default, potts or smith_lee."

OutputOption = Annotated[Path, typer.Option("--output", "-o", help="The lexicon to write: .tsv or .csv.")]
SeedsOption = Annotated[str | None, typer.Option("--seeds", metavar="PATH", help=SEEDS_HELP)]
PositiveOption = Annotated[
    list[str] | None, typer.Option("--positive", metavar="WORDS", help="Positive seeds, separated by commas.")
]
NegativeOption = Annotated[
    list[str] | None, typer.Option("--negative", metavar="WORDS", help="Negative seeds, separated by commas.")
]
NeutralOption = Annotated[
    list[str] | None, typer.Option("--neutral", metavar="WORDS", help="Neutral seeds, separated by commas.")
]
SizeOption = Annotated[int, typer.Option(help="The maximum number of new entries.")]
MinCountOption = Annotated[int, typer.Option(help="The minimum frequency of a term.")]
WindowOption = Annotated[int, typer.Option(help="The number of context tokens on each side of a term.")]
QuietOption = Annotated[bool, typer.Option("--quiet", "-q", help="Hide the progress bars.")]


def get_defaults(function: Callable[..., object]) -> dict[str, Any]:
    """Return the default values of the parameters of `function`, so that each default is defined once."""
    return {name: parameter.default for name, parameter in signature(function).parameters.items()}


def split_values(*values: str) -> list[str]:
    """Split the comma-separated `values` of a repeatable option."""
    return [item.strip() for item in ",".join(values).split(",") if item.strip()]


def load_seeds(
    seeds: str | None,
    encoding: str | None = None,
    positive: list[str] | None = None,
    negative: list[str] | None = None,
    neutral: list[str] | None = None,
    default: str = "default",
) -> Seeds:
    """Read the seeds from --seeds, or from --positive, --negative and --neutral, or else from the set `default`."""
    options = {POSITIVE: positive, NEGATIVE: negative, NEUTRAL: neutral}
    if inline_seeds := {name: split_values(*values) for name, values in options.items() if values}:
        if seeds is not None:
            raise AffectError("Specify --seeds, or --positive and --negative, but not both.")
        return read_seeds(inline_seeds)
    if seeds and ":" in seeds and seeds.partition(":")[0] in FORMATS:
        return read_seeds(load_lexicon(seeds, encoding=encoding))
    return read_seeds(default if seeds is None else seeds, shared_emotions=True, encoding=encoding)


def check_output(output: Path, *inputs: str | Path | None, suffixes: tuple[str, ...] = (".tsv", ".csv")) -> None:
    """Raise an AffectError if `output` lacks one of `suffixes`, is not writable, or would overwrite one of `inputs`."""
    if output.is_dir() or output.suffix.lower() not in suffixes:
        raise AffectError(f"Cannot write {output}. Specify a file that ends in {' or '.join(suffixes)}.")
    validate_output_path(output, get_lexicon_paths(*inputs))


def save_lexicon(lexicon: Lexicon, output: Path) -> None:
    """Write `lexicon` to `output`, and print its entry counts."""
    write_lexicon(lexicon, output)
    positive_count = sum(entry.valence > 0 for entry in lexicon)
    negative_count = sum(entry.valence < 0 for entry in lexicon)
    typer.echo(f"Wrote {len(lexicon):,} entries ({positive_count:,} positive, {negative_count:,} negative) to {output}")
