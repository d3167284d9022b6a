"""Concatenation of the files of a directory, or the sheets of a workbook."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from .table import Record, Table, normalize_column_name


def join_tables(source: str, readers: Sequence[Callable[[], Table]]) -> Table:
    """Concatenate tables by column name. Each reader is called twice, so that only one table is open at a time."""
    columns: list[str] = []
    notices: list[str] = []
    schemas = []
    for read in readers:
        part = read()
        columns += [name for name in _match_columns(part, columns) if name not in columns]
        notices += part.notices
        schemas.append(part.schema)

    def get_progress(part_index: int, part: Table) -> float:
        return (part_index + part.get_progress()) / len(readers)

    def read_records() -> Iterator[Record]:
        for part_index, read in enumerate(readers):
            part = read()
            table.get_progress = partial(get_progress, part_index, part)
            names = _match_columns(part, columns)
            indices = [names.index(name) if name in names else None for name in columns]
            for record in part.records:
                if names != columns:
                    record.cells = [None if index is None else record.cells[index] for index in indices]
                yield record

    schema = schemas[0] if all(schema == schemas[0] for schema in schemas) else None
    table = Table(source, columns, read_records(), notices, schema)
    return table


def _match_columns(part: Table, columns: list[str]) -> list[str]:
    """Return the columns of `part`, each spelled as in `columns` if it occurs there."""
    spellings = {normalize_column_name(name): name for name in columns if name not in part.columns}
    return [name if name in columns else spellings.pop(normalize_column_name(name), name) for name in part.columns]
