"""Plain text for a terminal. It contains no escape sequences, and passes on none from the input."""

import re
import sys
from collections.abc import Iterable, Sequence
from io import StringIO

lazy from rich.box import MARKDOWN
lazy from rich.console import Console
lazy from rich.table import Table
lazy from rich.text import Text

# Control characters, bidirectional overrides and lone surrogates.
_CONTROL_CHARACTERS = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_LINE_BREAKS = re.compile("[\t\n\r\u2028\u2029]+")
_NUMERIC_CELL = re.compile(r"[-+]?(?:\d[\d,.]*[%x]?)?")


def escape_control_characters(text: str) -> str:
    """Return `text` on one line, with each control character written as a Python escape sequence."""
    return _CONTROL_CHARACTERS.sub(lambda match: ascii(match[0])[1:-1], _LINE_BREAKS.sub(" ", text))


def format_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """Return an aligned Markdown table with no final newline. Numeric columns are right-aligned; None is blank."""
    cell_rows = [[_format_cell(cell) for cell in row] for row in rows]
    table = Table(box=MARKDOWN)
    for index, name in enumerate(header):
        is_numeric = all(_NUMERIC_CELL.fullmatch(cell.plain) for row in cell_rows for cell in row[index : index + 1])
        table.add_column(_format_cell(name), justify="right" if is_numeric else "left", no_wrap=True)
    for row in cell_rows:
        table.add_row(*row)
    output = StringIO()
    Console(file=output, width=sys.maxsize, color_system=None, force_jupyter=False, legacy_windows=False).print(table)
    return "\n".join(line for line in output.getvalue().split("\n") if line.strip())


def _format_cell(cell: object) -> Text:
    return Text("" if cell is None else escape_control_characters(str(cell)).replace("|", r"\|"))
