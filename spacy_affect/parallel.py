"""Map a function over chunks of work, in order: in this process, in several, or on a Dask cluster."""

import logging
import os
import pickle
import signal
import threading
import time
import warnings
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import CancelledError, Future
from contextlib import ExitStack, contextmanager
from functools import lru_cache, partial
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from uuid import uuid4

lazy import cloudpickle
lazy import distributed
lazy from joblib.externals.loky.process_executor import ProcessPoolExecutor, TerminatedWorkerError

from .errors import AffectError, require_extra

CHUNKS_PER_WORKER = 3  # submitted at once, which bounds memory
CLUSTER_TIMEOUT = 30  # seconds to wait for the scheduler, and then for its first worker
PARENT_POLL_INTERVAL = 0.5  # seconds

type AnyFuture = Future | distributed.Future
type Run = Callable[[Callable[[Any], Any], Iterable[Any]], Iterator[Any]]


@contextmanager
def open_runner(n_process: int = 1, scheduler: str | None = None) -> Iterator[Run]:
    """Yield `run(function, chunks)`, a lazy `map` that reads only a few chunks ahead.

    The function, chunks and results must pickle. Each worker unpickles the function once, so a callable object
    can cache what it loads. On Dask, threads share that object, and a chunk runs again if its worker dies.
    Workers do not import the main module, so a script needs no `__main__` guard. All calls of `run` share them.
    """
    if n_process < 1:
        raise AffectError(f"n_process must be at least 1, not {n_process}.")
    if scheduler is not None and n_process > 1:
        raise AffectError("Give a number of processes or a Dask scheduler, not both.")
    if scheduler is not None:
        with _connect_to_cluster(scheduler) as client:
            yield partial(_run_on_cluster, client, scheduler)
    elif n_process > 1:
        with TemporaryDirectory(prefix="spacy-affect-") as directory, _open_pool(n_process) as pool:
            yield partial(_run_in_pool, pool, n_process, Path(directory))
    else:
        yield map


def split_into_chunks[Item](
    items: Iterable[Item], size: float, weight: Callable[[Item], float] = lambda _: 1
) -> Iterator[list[Item]]:
    """Yield lists of `items`, each ending as soon as its total `weight` reaches `size`."""
    chunk: list[Item] = []
    total = 0.0
    for item in items:
        chunk.append(item)
        total += weight(item)
        if total >= size:
            yield chunk
            chunk, total = [], 0.0
    if chunk:
        yield chunk


def _collect_results(futures: Iterator[AnyFuture], count_workers: Callable[[], int]) -> Iterator[object]:
    pending: deque[AnyFuture] = deque()
    for future in futures:
        pending.append(future)
        if len(pending) >= CHUNKS_PER_WORKER * count_workers():
            yield pending.popleft().result()
    while pending:
        yield pending.popleft().result()


def _pickle_function(function: Callable) -> bytes:
    try:
        return cloudpickle.dumps(function)
    except Exception as error:  # __reduce__ can raise any type
        raise AffectError(f"Cannot pickle the pipeline or function for the workers: {error}") from error


@lru_cache(maxsize=2)
def _unpickle_function(payload: bytes) -> Callable:
    try:
        return pickle.loads(payload)
    except Exception as error:
        raise AffectError(f"A worker cannot unpickle the pipeline or function: {error}") from error


_unpickle_lock = threading.Lock()  # so that the threads of a Dask worker unpickle one copy


def _call_function(payload: bytes, chunk: object) -> object:
    with _unpickle_lock:
        function = _unpickle_function(payload)
    return function(chunk)


@contextmanager
def _open_pool(size: int) -> Iterator[ProcessPoolExecutor]:
    pool = ProcessPoolExecutor(size, initializer=_initialize_process, initargs=(os.getpid(),))
    try:
        yield pool
        pool.shutdown()
    finally:
        pool.shutdown(kill_workers=True)


def _run_in_pool(
    pool: ProcessPoolExecutor, size: int, directory: Path, function: Callable, chunks: Iterable[object]
) -> Iterator[object]:
    """Pass `function` through a file in `directory`, so that each worker reads it once and not with every chunk."""
    path = directory / uuid4().hex
    path.write_bytes(_pickle_function(function))
    try:
        yield from _collect_results((pool.submit(_call_in_process, path, chunk) for chunk in chunks), lambda: size)
    except TerminatedWorkerError as error:
        raise AffectError("A worker process was killed, perhaps for lack of memory. Use fewer processes.") from error
    except pickle.PicklingError as error:
        raise AffectError(f"Cannot pickle the data for the workers: {error}") from error
    path.unlink()


def _initialize_process(parent_id: int) -> None:
    """Leave SIGINT to the parent, and exit when the parent does, even by SIGKILL."""

    def exit_with_parent() -> None:
        while os.getppid() == parent_id:
            time.sleep(PARENT_POLL_INTERVAL)
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if os.name == "posix":  # on Windows, an orphan keeps its parent's id
        threading.Thread(target=exit_with_parent, daemon=True).start()


_read_payload = lru_cache(maxsize=1)(Path.read_bytes)


def _call_in_process(path: Path, chunk: object) -> object:
    return _call_function(_read_payload(path), chunk)


@contextmanager
def _connect_to_cluster(address: str) -> Iterator[distributed.Client]:
    def is_installed() -> bool:  # a local function is pickled by value, so it runs without the package
        return find_spec("spacy_affect") is not None

    require_extra("dask", "distributed")
    with ExitStack() as stack:
        for logger in map(logging.getLogger, ("distributed.client", "distributed.batched")):
            stack.callback(logger.setLevel, logger.level)
            logger.setLevel(logging.CRITICAL)  # they log a traceback for each lost connection
        try:
            client = stack.enter_context(distributed.Client(address, timeout=CLUSTER_TIMEOUT, set_as_default=False))
        except (OSError, ValueError) as error:
            raise AffectError(f"Cannot reach a Dask scheduler at {address}: {error}") from error
        try:
            client.wait_for_workers(1, timeout=CLUSTER_TIMEOUT)
        except TimeoutError as error:
            raise AffectError(f"The Dask cluster at {address} has no workers.") from error
        nodes = {address: client.run_on_scheduler(is_installed), **client.run(is_installed, on_error="ignore")}
        if missing := [node for node, installed in nodes.items() if not installed]:
            raise AffectError(f"Install spacy-affect on the scheduler and every worker. {missing[0]} lacks it.")
        yield client


def _run_on_cluster(
    client: distributed.Client, address: str, function: Callable, chunks: Iterable[object]
) -> Iterator[object]:
    """Everything is a task and nothing is scattered, so the scheduler can recompute what a dead worker held."""
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Sending large graph")
        payload = client.submit(partial(bytes, _pickle_function(function)), pure=False)
    # A partial hides the chunk from Dask, which would search it for task keys.
    futures = (client.submit(partial(_call_function, chunk=chunk), payload, pure=False) for chunk in chunks)
    try:
        yield from _collect_results(futures, lambda: len(client.nthreads()))
    except distributed.KilledWorker as error:
        raise AffectError(f"The workers of the Dask cluster at {address} died repeatedly on one chunk.") from error
    except Exception as error:
        if client.status == "running" and not isinstance(error, CancelledError | distributed.comm.CommClosedError):
            raise
        raise AffectError(f"Lost the connection to the Dask scheduler at {address}.") from error
