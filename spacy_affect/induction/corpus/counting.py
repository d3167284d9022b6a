"""Streaming counts: texts are tokenised once into shards on disk, and the counts of the shards are summed."""

import json
import shutil
import weakref
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, nullcontext
from functools import cached_property, partial
from os import PathLike
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Protocol, Self, TypedDict
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

import numpy as np
from tqdm import tqdm
lazy from scipy.sparse import csr_array

from ...errors import AffectError, require_extra
from ...parallel import Run, open_runner
from ...tables import atomic_output
from .shards import BLANK_ENGLISH, TOKEN_DTYPE, batch_texts, tokenize_batch

FORMAT_VERSION = 1
MAX_WORD_LENGTH = 40

type SparseMatrix = csr_array


class Addable(Protocol):
    """A count that supports `+`, such as an array or a sparse matrix."""

    def __add__(self, other: Self, /) -> Self: ...


class WorkerOptions(TypedDict, total=False):
    """The keyword arguments of `Corpus`."""

    n_process: int
    scheduler: str | None
    progress: bool


class Corpus:
    """Texts that are tokenised once, for any number of passes. Only the vocabulary stays in memory.

    model: the spaCy pipeline that tokenises, and tags if it has a tagger. "blank:de" is a German tokenizer.
    n_process: the number of local worker processes. All passes share them, until the Corpus is garbage collected.
    scheduler: the address of a Dask scheduler, to use its workers instead.
    """

    def __init__(
        self,
        texts: Iterable[str],
        model: str = BLANK_ENGLISH,
        *,
        n_process: int = 1,
        scheduler: str | None = None,
        progress: bool = True,
    ) -> None:
        self.model, self.n_process, self.scheduler, self.progress = model, n_process, scheduler, progress
        directory = TemporaryDirectory(prefix="spacy-affect-")
        weakref.finalize(self, directory.cleanup)
        self._path = Path(directory.name, "corpus")
        self.string_ids: dict[str, int] = {}
        self.is_tagged = False
        self._shard_count = 0
        with ZipFile(self._path, "w", ZIP_DEFLATED, compresslevel=1) as archive:
            for shard in self._tokenize_texts(texts):
                archive.writestr(str(self._shard_count), shard.tobytes())
                self.is_tagged |= bool(shard["pos"].any())
                self._shard_count += 1
            index = {"version": FORMAT_VERSION, "model": model, "tagged": self.is_tagged, "strings": self.strings}
            archive.writestr("index.json", json.dumps(index))
        if not self._shard_count:
            raise AffectError("The corpus is empty: no text contains a token.")

    def _tokenize_texts(self, texts: Iterable[str]) -> Iterator[np.ndarray]:
        """Yield the non-empty shards of `texts` with corpus-wide ids and indices, and extend `string_ids`."""
        sentence_count = text_count = 0
        for batch in self.map_chunks(partial(tokenize_batch, model=self.model), batch_texts(texts), "Tokenising"):
            if len(batch.shard):
                ids = np.array([self.string_ids.setdefault(string, len(self.string_ids)) for string in batch.strings])
                shard = batch.shard.copy()  # an array from a worker may be read-only
                shard["word_id"], shard["orth_id"] = ids[shard["word_id"]], ids[shard["orth_id"]]
                shard["sentence_index"] += sentence_count
                shard["text_index"] += text_count
                sentence_count = int(shard["sentence_index"][-1]) + 1
                yield shard
            text_count += batch.text_count

    def save(self, path: str | PathLike[str]) -> None:
        """Write the tokens and tags to `path`, for `Corpus.load`."""
        with atomic_output(Path(path)) as temporary_path:
            shutil.copyfile(self._path, temporary_path)

    @classmethod
    def load(
        cls, path: str | PathLike[str], *, n_process: int = 1, scheduler: str | None = None, progress: bool = True
    ) -> Self:
        """Open the corpus that `Corpus.save` wrote to `path`."""
        corpus = cls.__new__(cls)
        corpus._path, corpus.n_process, corpus.scheduler, corpus.progress = Path(path), n_process, scheduler, progress
        try:
            with ZipFile(path) as archive:
                index, corpus._shard_count = json.loads(archive.read("index.json")), len(archive.namelist()) - 1
            if index["version"] > FORMAT_VERSION:
                raise ValueError(f"it has the newer format version {index['version']}, so upgrade spacy-affect")
            corpus.model, corpus.is_tagged = index["model"], index["tagged"]
            corpus.string_ids = {string: string_id for string_id, string in enumerate(index["strings"])}
        except (OSError, BadZipFile, zlib.error, KeyError, TypeError, ValueError) as error:
            raise AffectError(f"Cannot read {path} as a saved corpus: {error}") from error
        return corpus

    @cached_property
    def strings(self) -> list[str]:
        """The vocabulary, indexed by id."""
        return list(self.string_ids)

    @cached_property
    def word_mask(self) -> np.ndarray:
        """The result of `is_word`, indexed by id."""
        return np.array([is_word(string) for string in self.strings])

    @cached_property
    def frequencies(self) -> np.ndarray:
        """The number of occurrences of each lower-case form, indexed by id."""
        return self.sum_counts(partial(_count_words, vocabulary_size=len(self.strings)), "Counting words")

    def __iter__(self) -> Iterator[np.ndarray]:
        """Yield the shards, as non-empty arrays of `TOKEN_DTYPE`. No text spans two shards."""
        try:
            with ZipFile(self._path) as archive:
                for shard_index in range(self._shard_count):
                    yield np.frombuffer(archive.read(str(shard_index)), TOKEN_DTYPE)
        except (BadZipFile, zlib.error, KeyError, ValueError) as error:
            raise AffectError(f"The saved corpus {self._path} is corrupt: {error}") from error

    @cached_property
    def _run_in_pool(self) -> Run:
        """The runner that all passes share, because each new worker process imports spaCy."""
        stack = ExitStack()
        weakref.finalize(self, stack.close)
        return stack.enter_context(open_runner(self.n_process))

    def map_chunks[Chunk, Result](
        self, function: Callable[[Chunk], Result], chunks: Iterable[Chunk], description: str, total: int | None = None
    ) -> Iterator[Result]:
        """Apply `function` to `chunks` on the workers, in order. `description` and `total` are for the progress bar."""
        # Starting worker processes takes longer than processing a single chunk.
        n_process = min(self.n_process, total or self.n_process)
        is_pooled = n_process > 1 and self.scheduler is None
        with nullcontext(self._run_in_pool) if is_pooled else open_runner(n_process, self.scheduler) as run:
            yield from tqdm(run(function, chunks), description, total, unit="shard", disable=not self.progress)

    def map_shards[Result](self, function: Callable[[np.ndarray], Result], description: str) -> Iterator[Result]:
        """Apply `function` to each shard on the workers, in order."""
        return self.map_chunks(function, iter(self), description, self._shard_count)

    def sum_counts[Counts: Addable](self, function: Callable[[np.ndarray], Counts], description: str) -> Counts:
        """Sum the results of `function` over all shards."""
        return sum_pairwise(self.map_shards(function, description))


def count_cells(rows: np.ndarray, columns: np.ndarray, shape: tuple[int, int]) -> SparseMatrix:
    """Return a sparse matrix that counts the occurrences of each (row, column) pair."""
    require_extra("learn", "scipy")
    return csr_array((np.ones(len(rows), int), (rows, columns)), shape)


def sum_pairwise[Counts: Addable](counts: Iterable[Counts]) -> Counts:
    """Sum `counts` in a balanced binary tree, so that a large total is not copied for every shard."""
    stack: list[Counts] = []
    for item_count, subtotal in enumerate(counts, 1):
        while item_count % 2 == 0:
            subtotal, item_count = stack.pop() + subtotal, item_count // 2
        stack.append(subtotal)
    total = stack.pop()
    while stack:
        total = total + stack.pop()
    return total


def is_word(string: str) -> bool:
    """Return whether `string` starts with a letter, and has no ASCII non-letter except hyphens and apostrophes."""
    has_symbol = any(char not in "'-" for char in string if char.isascii() and not char.isalpha())
    return string[0].isalpha() and len(string) <= MAX_WORD_LENGTH and not has_symbol


def ensure_corpus(texts: Iterable[str] | Corpus, progress: bool, model: str = BLANK_ENGLISH) -> Corpus:
    """Return `texts` if it is a Corpus, and otherwise tokenise it with `model`."""
    return texts if isinstance(texts, Corpus) else Corpus(texts, model, progress=progress)


def _count_words(shard: np.ndarray, vocabulary_size: int) -> np.ndarray:
    return np.bincount(shard["word_id"], minlength=vocabulary_size)
