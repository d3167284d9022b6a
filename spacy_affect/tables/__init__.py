"""Readers, header selection and writers for tabular data."""

from ..files import atomic_output, open_text
from .overwriting import validate_output_path
from .reading import FORMATS, list_table_files, read_table
from .table import Row, Table, format_cell, normalize_column_name, parse_number

__all__ = [
    "FORMATS",
    "Row",
    "Table",
    "atomic_output",
    "format_cell",
    "normalize_column_name",
    "open_text",
    "parse_number",
    "read_table",
    "validate_output_path",
    "list_table_files",
]
