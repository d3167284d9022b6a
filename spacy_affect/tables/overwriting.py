"""Validation of an output path, before any work starts."""

import os
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path
from stat import S_ISREG
from typing import TextIO

from ..errors import AffectError
from ..files import STANDARD_INPUT
from .reading import list_table_files


def validate_output_path(output: Path | None, inputs: Iterable[str | Path]) -> None:
    """Refuse an `output` (None for standard output) that is not writable, or is or would join one of `inputs`."""
    if output is not None:
        _check_writable(output)
    target = _get_file_id(sys.stdout if output is None else output)
    for path in map(Path, inputs):
        is_standard = str(path) == STANDARD_INPUT
        if not is_standard and path.is_dir():
            if output and output.resolve().is_relative_to(path.resolve()):
                raise AffectError(f"{output} is inside the input directory {path}. Write it somewhere else.")
            files: Sequence[Path | TextIO] = list_table_files(path) if target else []
        else:
            files = [sys.stdin if is_standard else path]
        if target and target in map(_get_file_id, files):
            raise AffectError(f"{output or 'Standard output'} is also an input. Name another output.")


def _check_writable(output: Path) -> None:
    if output.is_dir() and output.suffix:
        raise AffectError(f"Cannot write {output}: it is a directory.")
    ancestor = next(path for path in output.resolve().parents or [output] if path.exists())
    is_special = output.exists() and not output.is_file()
    if not is_special and not (ancestor.is_dir() and os.access(ancestor, os.W_OK)):
        raise AffectError(f"Cannot write {output}: {ancestor} is not a writable directory.")


def _get_file_id(file: Path | TextIO) -> tuple[int, int] | None:
    """Return the device and inode of a regular file."""
    try:
        status = os.stat(file if isinstance(file, Path) else file.fileno())
    except OSError:
        return None
    return (status.st_dev, status.st_ino) if S_ISREG(status.st_mode) else None
