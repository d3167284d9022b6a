"""JSON Lines and Parquet, whose rows have their own column names and types."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from io import BufferedReader
from itertools import chain, count

lazy import pyarrow
lazy from pyarrow import parquet

from ..errors import AffectError, require_extra
from ..files import decode_stream, make_seekable, wrap_parser_errors
from .table import Cell, ReadOptions, Record, Table

_JSON_SHAPES = (
    'Accepted shapes are an object on each line, such as {"text": "Good."}, and one array of such objects. '
    'In pandas, use to_json(orient="records").'
)


@contextmanager
def open_json(stream: BufferedReader, options: ReadOptions) -> Iterator[Table]:
    """Read JSON Lines or an array of objects. A first pass collects the keys of all rows."""
    with make_seekable(stream) as file:
        merged: dict[str, Cell] = {}
        row_count = 0
        for _, item in _read_objects(file, options):
            merged.update(item)
            row_count += 1
        scalar_keys = [key for key, value in merged.items() if not isinstance(value, dict | list)]
        is_nested = row_count == 1 and len(scalar_keys) < len(merged)
        if is_nested and not options.count_expected_names(scalar_keys) and (options.required or not scalar_keys):
            raise AffectError(f"{options.source} is one JSON object with nested columns or rows. {_JSON_SHAPES}")
        items = _read_objects(file, options)
        records = (Record(options.source, line, list(map(item.get, merged))) for line, item in items)
        yield Table(options.source, list(merged), records)


def _read_objects(file: BufferedReader, options: ReadOptions) -> Iterator[tuple[int, dict[str, Cell]]]:
    file.seek(0)
    with decode_stream(file, options.source, options.encoding) as text:
        lines = ((number, line) for number, line in enumerate(text, 1) if number > (options.skip_rows or 0))
        first_number, first_line = next(((number, line) for number, line in lines if line.strip()), (1, ""))
        if is_array := first_line.lstrip().startswith("["):
            document = first_line + "".join(line for _, line in lines)
            items: Iterator[tuple[int, Cell]] = enumerate(_parse_json(document, options.source, first_number), 1)
        else:
            numbered = chain([(first_number, first_line)], lines)
            items = ((number, _parse_json(line, options.source, number)) for number, line in numbered if line.strip())
        for number, item in items:
            if not isinstance(item, dict):
                location = f"{options.source}, {'item' if is_array else 'line'} {number}"
                raise AffectError(f"{location}: expected a JSON object. {_JSON_SHAPES}")
            yield number, item


def _parse_json(text: str, source: str, line: int) -> Cell:
    try:
        return json.loads(text.rstrip())
    except json.JSONDecodeError as error:
        location = f"{source}, line {line + error.lineno - 1}"
        raise AffectError(f"{location}: not valid JSON ({error.msg}). {_JSON_SHAPES}") from None
    except RecursionError, ValueError:
        raise AffectError(f"{source}, line {line}: nested too deeply, or a number is too long.") from None


@contextmanager
def open_parquet(stream: BufferedReader, options: ReadOptions) -> Iterator[Table]:
    """Read Parquet. Each record refers to its Arrow batch, from which Parquet output copies the input columns."""
    require_extra("tables", "pyarrow.parquet")
    if options.skip_rows:
        raise AffectError(f"--skip-rows does not apply to the Parquet file {options.source}.")

    def read_records() -> Iterator[Record]:
        lines = count(1)
        with wrap_parser_errors(options.source, "Parquet"):
            for batch in reader.iter_batches(batch_size=1024, use_threads=False):
                for index, cells in enumerate(zip(*map(_convert_array, batch.columns), strict=True)):
                    yield Record(options.source, next(lines), list(cells), batch, index)

    with make_seekable(stream) as file:
        with wrap_parser_errors(options.source, "Parquet"):
            reader = parquet.ParquetFile(file, buffer_size=1 << 20, pre_buffer=False)
        yield Table(options.source, reader.schema_arrow.names, read_records(), schema=reader.schema_arrow)


def _convert_array(array: pyarrow.Array) -> list[Cell]:
    """Python's types cannot hold nanoseconds or years after 9999, so such values become text."""
    try:
        if pyarrow.types.is_timestamp(array.type):
            return array.cast(pyarrow.timestamp("us", array.type.tz)).to_pylist()
        return array.to_pylist()
    except ValueError, OverflowError:
        return array.cast(pyarrow.string()).to_pylist()
