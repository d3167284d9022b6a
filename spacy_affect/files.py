"""Opening input files, and replacing output files atomically."""

import codecs
import io
import os
import shutil
import sys
import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from secrets import token_hex
from tempfile import TemporaryDirectory, TemporaryFile
from typing import Any, TextIO, cast
lazy from compression import bz2, gzip, lzma, zstd

from .errors import AffectError

STANDARD_INPUT = "-"
ENCODING_HINT = (
    "Save it as UTF-8, or name its encoding with --encoding (--lexicon-encoding or --aspects-encoding for "
    "those files; encoding= in Python). "
    "Excel writes cp1252 on Western Windows, mac_roman on a Mac, and utf-16 as Unicode Text."
)
COMPRESSORS: dict[str, Callable[[Any, Any], Any]] = {
    ".gz": lambda file, mode: gzip.GzipFile("", mode, compresslevel=6, fileobj=file, mtime=0),
    ".bz2": lambda file, mode: bz2.open(file, mode),
    ".xz": lambda file, mode: lzma.open(file, mode),
    ".zst": lambda file, mode: zstd.open(file, mode),
}


def get_table_suffix(path: Path) -> str:
    """Return the suffix of `path` in lower case, ignoring a compression suffix."""
    return (Path(path.stem) if path.suffix.lower() in COMPRESSORS else path).suffix.lower()


@contextmanager
def open_bytes(path: str | Path) -> Iterator[io.BufferedReader]:
    """Open a file, which is decompressed according to its suffix, or standard input."""
    try:
        with ExitStack() as stack:
            stream: Any = sys.stdin.buffer if str(path) == STANDARD_INPUT else stack.enter_context(open(path, "rb"))
            if open_compressed := COMPRESSORS.get(Path(path).suffix.lower()):
                stream = stack.enter_context(open_compressed(stream, "rb"))
            yield stream if hasattr(stream, "peek") else io.BufferedReader(stream)
    except (OSError, EOFError, zlib.error, lzma.LZMAError, zstd.ZstdError) as error:
        raise AffectError(f"Cannot read {path}: {getattr(error, 'strerror', None) or error}.") from error


def get_read_fraction(stream: io.BufferedReader) -> float:
    """Return the fraction of the underlying file that has been read, or 0 for a pipe."""
    try:
        return 1.0 if stream.closed else os.lseek(stream.fileno(), 0, os.SEEK_CUR) / os.fstat(stream.fileno()).st_size
    except OSError, ValueError, ZeroDivisionError:
        return 0.0


class _LineCounter(io.BufferedIOBase):
    """Counts the line endings read from `stream`, since a UnicodeDecodeError has only an offset in one block."""

    def __init__(self, stream: io.BufferedReader) -> None:
        self.stream = stream
        self.counts = {b"\n": 0, b"\r": 0}

    def readable(self) -> bool:
        return True

    def read(self, size: int | None = -1) -> bytes:
        return self._count_line_endings(self.stream.read(size))

    def read1(self, size: int = -1) -> bytes:
        return self._count_line_endings(self.stream.read1(size))

    def _count_line_endings(self, block: bytes) -> bytes:
        self.counts = {ending: count + block.count(ending) for ending, count in self.counts.items()}
        return block


@contextmanager
def decode_stream(stream: io.BufferedReader, source: str, encoding: str | None) -> Iterator[TextIO]:
    """Decode `stream` strictly as `encoding`, by default UTF-8. Line endings are not translated."""
    counter = _LineCounter(stream)
    try:
        codec = codecs.lookup(encoding or "utf-8").name
        text = io.TextIOWrapper(cast(Any, counter), "utf-8-sig" if codec == "utf-8" else codec, newline="")
    except LookupError as error:
        raise AffectError(f"Unknown encoding {encoding!r}.") from error
    try:
        yield text
    except UnicodeDecodeError as error:
        line = 1 + max(count - error.object.count(ending, error.start) for ending, count in counter.counts.items())
        raise AffectError(f"{source}, line {line}: not valid {encoding or 'UTF-8'}. {ENCODING_HINT}") from error


@contextmanager
def open_text(path: str | Path, encoding: str | None = None) -> Iterator[TextIO]:
    """Open a text file or standard input. Each line keeps its ending: LF, CRLF or CR."""
    with open_bytes(path) as stream, decode_stream(stream, str(path), encoding) as text:
        yield text


@contextmanager
def make_seekable(stream: io.BufferedReader) -> Iterator[Any]:
    """Yield `stream` or, for a pipe, a temporary copy."""
    if stream.seekable():
        yield stream
        return
    with TemporaryFile() as copy:
        shutil.copyfileobj(stream, copy)
        copy.seek(0)
        yield copy


@contextmanager
def wrap_parser_errors(source: str, format_name: str) -> Iterator[None]:
    """Convert to AffectError the many exception types that a library raises on a corrupt file."""
    try:
        yield
    except Exception as error:
        raise AffectError(f"{source} cannot be read as {format_name}: {error}") from error


@contextmanager
def atomic_directory(path: Path) -> Iterator[Path]:
    """Like `atomic_output`, for a directory that is new or empty."""
    if path.exists() and (not path.is_dir() or any(path.iterdir())):
        raise AffectError(f"{path} exists already. Name a new directory.")
    target = path.resolve()
    target.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=".partial-", dir=target.parent) as parent:
        temporary_path = Path(parent, target.name)
        temporary_path.mkdir()
        yield temporary_path
        temporary_path.replace(target)


@contextmanager
def atomic_output(path: str | Path) -> Iterator[Path]:
    """Yield a temporary path, which replaces `path` only if the block succeeds."""
    if Path(path).is_dir():
        raise AffectError(f"Cannot write {path}: it is a directory.")
    if Path(path).exists() and not Path(path).is_file():  # a device or a pipe cannot be replaced
        yield Path(path)
        return
    target = Path(os.path.realpath(path))
    temporary_path = target.with_name(f".partial-{token_hex(4)}{target.suffix}")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        temporary_path.touch(exist_ok=False)
    except OSError as error:
        raise AffectError(f"Cannot write {path}: {error.strerror}.") from error
    try:
        if target.exists():
            shutil.copymode(target, temporary_path)
        yield temporary_path
        temporary_path.replace(target)
    finally:
        temporary_path.unlink(missing_ok=True)
