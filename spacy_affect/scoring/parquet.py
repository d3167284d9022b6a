"""Parquet output of a scored table."""

import pickle
from datetime import date, datetime, time
from itertools import groupby
from tempfile import TemporaryFile
from typing import BinaryIO

lazy import pyarrow
lazy from pyarrow import parquet

from ..tables.table import Cell, format_cell, replace_surrogates
from ..tables.writing import Cells
from .rows import ScoredBatch, ScoredTable

ROW_GROUP_BYTES = 16_000_000

# The Arrow type of a column, by the sorted types of its cells. A "long" is an int that a float cannot hold.
_ARROW_TYPES = {
    **dict.fromkeys(("int", "long", "int long"), "int64"),
    **dict.fromkeys(("float", "float int"), "float64"),
    **dict.fromkeys(("datetime", "date datetime"), "timestamp[us]"),
    "bool": "bool",
    "date": "date32",
}


def write_parquet(file: BinaryIO, scored: ScoredTable) -> None:
    """Write `scored`. A column that is not from Parquet input gets the type that its cells share, or else string.

    That type is known only after the last row, so the batches are spooled to a temporary file.
    """
    schema = _build_schema(scored)
    cell_types: dict[int, set[str]] = {}
    with TemporaryFile() as spool:
        batch_count = 0
        for batch in scored.iter_batches():
            columns = _build_columns(batch, scored)
            for index, cells in enumerate(columns):
                if schema.field(index).type == pyarrow.null() and not isinstance(cells, pyarrow.Array):
                    names = (_get_type_name(cell) for cell in cells if cell not in (None, ""))
                    cell_types.setdefault(index, set()).update(names)
            pickle.dump(columns, spool)
            batch_count += 1
        for index, type_names in cell_types.items():
            arrow_type = pyarrow.type_for_alias(_ARROW_TYPES.get(" ".join(sorted(type_names)), "string"))
            schema = schema.set(index, schema.field(index).with_type(arrow_type))
        spool.seek(0)
        with parquet.ParquetWriter(file, schema) as writer:
            group, size = [], 0
            for remaining in reversed(range(batch_count)):
                arrays = map(_build_array, pickle.load(spool), schema.types, strict=True)
                group.append(pyarrow.record_batch(list(arrays), schema=schema))
                size += group[-1].nbytes
                if size >= ROW_GROUP_BYTES or not remaining:
                    writer.write_table(pyarrow.Table.from_batches(group))
                    group, size = [], 0


def _get_type_name(cell: Cell) -> str:
    if type(cell) is int and cell.bit_length() > 53:
        return "long" if cell.bit_length() < 64 else "str"
    return "str" if isinstance(cell, datetime) and cell.tzinfo else type(cell).__name__


def _build_array(cells: Cells, arrow_type: pyarrow.DataType) -> pyarrow.Array:
    if isinstance(cells, pyarrow.Array):
        return cells
    if arrow_type == pyarrow.string():
        cells = [None if cell is None else replace_surrogates(format_cell(cell)) for cell in cells]
    elif pyarrow.types.is_timestamp(arrow_type):  # a spreadsheet's midnight is read as a date
        cells = [datetime.combine(cell, time()) if type(cell) is date else cell or None for cell in cells]
    else:
        cells = [None if cell == "" else cell for cell in cells]
    return pyarrow.array(cells, arrow_type)


def _build_schema(scored: ScoredTable) -> pyarrow.Schema:
    """Parquet input keeps its fields and metadata. Other input columns have the null type, for inference."""
    schema = scored.table.schema or pyarrow.schema([])
    fields = [field.with_name(name) for field, name in zip(schema, scored.columns, strict=False)]
    if scored.text_index < len(fields) and scored.scorer.by != "document":
        fields[scored.text_index] = fields[scored.text_index].with_nullable(True)
    for name in scored.columns[len(fields) :]:
        fields.append(pyarrow.field(replace_surrogates(name), scored.score_types.get(name, "null")))
    return pyarrow.schema(fields, schema.metadata)


def _build_columns(batch: ScoredBatch, scored: ScoredTable) -> list[Cells]:
    """Transpose `batch`. Columns from Parquet input are copied as Arrow arrays, not through Python values."""
    columns: list[Cells] = list(zip(*batch.rows, strict=True))
    if scored.table.schema is None:
        return columns
    # Slices of consecutive rows, since `take` does not support every Arrow type.
    runs = groupby(enumerate(batch.records), lambda item: (id(item[1].arrow_batch), item[1].arrow_index - item[0]))
    groups = ([record for _, record in run] for _, run in runs)
    slices = [pyarrow.RecordBatch.slice(group[0].arrow_batch, group[0].arrow_index, len(group)) for group in groups]
    arrays, index = pyarrow.concat_batches(slices).columns, scored.text_index
    if index < len(arrays) and columns[index].count(None) > arrays[index].null_count:  # a long text is not repeated
        arrays[index] = pyarrow.array(columns[index], arrays[index].type)
    return [*arrays, *columns[len(arrays) :]]
