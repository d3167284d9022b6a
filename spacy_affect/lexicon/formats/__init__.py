"""Reading lexicons as they are distributed, and writing our own table."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path

from ...errors import AffectError
from ..lexicon import Lexicon
from ..scales import ScaleLike
from . import afinn, inquirer, liu, liwc, mpqa, nrc, sentiwordnet, socal, table, treebank, vader, wordnet_affect
from .table import write_lexicon

__all__ = ["FORMATS", "read_lexicon", "write_lexicon"]

FORMATS: dict[str, Callable[..., Lexicon]] = {
    "table": table.read_table_lexicon,
    "liu": liu.read_liu,
    "mpqa": mpqa.read_mpqa,
    "sentiwordnet": sentiwordnet.read_sentiwordnet,
    "inquirer": inquirer.read_inquirer,
    "liwc": liwc.read_liwc,
    "socal": socal.read_socal,
    "wordnet_affect": wordnet_affect.read_wordnet_affect,
    "nrc": nrc.read_nrc,
    "afinn": afinn.read_afinn,
    "vader": vader.read_vader,
    "treebank": treebank.read_treebank,
}
_MULTI_FILE_FORMATS = ("liu", "socal", "wordnet_affect")

Location = str | os.PathLike[str]


def read_lexicon(
    path: Location | Sequence[Location],
    format: str = "table",
    *,
    scale: ScaleLike | None = None,
    encoding: str | None = None,
) -> Lexicon:
    """Read a lexicon from its file or its directory or, if it comes in several files, a list of them.

    `scale` gives the range of a table's valences: 5 for -5..5, or a pair such as (1, 9).
    `encoding` defaults to that of the format: Windows-1252 for "liu" and "socal", otherwise UTF-8.
    """
    if format not in FORMATS:
        raise AffectError(f"Unknown lexicon format {format!r}. The formats are {', '.join(FORMATS)}.")
    paths = [Path(os.path.expanduser(item)) for item in ([path] if isinstance(path, str | os.PathLike) else path)]
    if not paths or (len(paths) > 1 and format not in _MULTI_FILE_FORMATS):
        raise AffectError(f"The format {format!r} takes one path, not {len(paths)}.")
    if missing := [item for item in paths if not item.exists()]:
        raise AffectError(f"Cannot read the lexicon {missing[0]}: no such file or directory.")
    if format == "table":
        return table.read_table_lexicon(paths[0], scale, encoding)
    if scale is not None:
        raise AffectError(f"Only a table takes a scale. The format {format!r} has its own.")
    lexicon = FORMATS[format](*paths, encoding=encoding)
    if not len(lexicon):
        raise AffectError(f"{paths[0]} has no entries in the format {format!r}.")
    return lexicon
