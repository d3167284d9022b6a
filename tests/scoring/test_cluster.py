import os
import signal
import socket
import subprocess
import sys
from pathlib import Path

import pytest
from distributed import Client, LocalCluster

from spacy_affect import AffectError, parallel, score_texts
from spacy_affect.parallel import open_runner
from spacy_affect.scoring import scorer
from spacy_affect.scoring.rows import ScoredTable


@pytest.fixture(scope="module")
def cluster():
    settings = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "memory_limit": None}
    with LocalCluster(n_workers=2, threads_per_worker=2, **settings) as cluster:
        yield cluster


@pytest.fixture
def parts(write, reviews, monkeypatch):
    monkeypatch.setattr(scorer, "CHUNK_TEXTS", 50)
    header, *rows = reviews
    for part in range(12):
        path = write([header, *rows[300 * part : 300 * (part + 1)]], f"parts/{part}.part")
    return path.parent


def test_score_on_cluster_equals_local_run(cluster, score, write, reviews, parts):
    assert score(parts, "--scheduler", cluster.scheduler_address).out == score(write(reviews)).out


def test_score_texts_on_cluster_routes_languages(cluster):
    texts = ["The room was lovely.", "Das Zimmer war schrecklich.", "La camera era molto sporca."] * 500
    with pytest.warns(UserWarning, match="500 texts have no scores"):
        rows = score_texts(texts, scheduler=cluster.scheduler_address)
    assert [row["language"] for row in rows] == ["en", "de", None] * 500


def test_run_unpickles_function_once_per_worker(cluster):
    class Counter:
        calls = 0

        def __call__(self, chunk):
            self.calls += 1
            return os.getpid(), self.calls

    with open_runner(scheduler=cluster.scheduler_address) as run:
        results = list(run(Counter(), range(40)))
    assert len(set(results)) == 40 and os.getpid() not in dict(results)


def test_run_propagates_worker_exception(cluster):
    with open_runner(scheduler=cluster.scheduler_address) as run, pytest.raises(ValueError, match="'x'"):
        list(run(int, ["1", "x"]))


def test_open_runner_reports_unreachable_scheduler(monkeypatch):
    monkeypatch.setattr(parallel, "CLUSTER_TIMEOUT", 0.2)
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{unused.getsockname()[1]}"
        with pytest.raises(AffectError, match="Cannot reach a Dask scheduler"), open_runner(scheduler=address):
            pass


def test_score_survives_killed_dask_worker(cluster, score, parts, monkeypatch):
    score(parts, "-o", "local.csv")
    batches, killed = ScoredTable.iter_batches, []

    def iter_batches_and_kill_worker(self):
        for number, batch in enumerate(batches(self)):
            if number == 10:  # of 70
                with Client(cluster, set_as_default=False) as client:
                    held = client.has_what()
                    killed.append(client.run(os.getpid)[max(held, key=lambda worker: len(held[worker]))])
                os.kill(killed[0], signal.SIGKILL)
            yield batch

    monkeypatch.setattr(ScoredTable, "iter_batches", iter_batches_and_kill_worker)
    score(parts, "-o", "cluster.csv", "--scheduler", cluster.scheduler_address)
    assert killed and Path("cluster.csv").read_bytes() == Path("local.csv").read_bytes()


def test_score_names_scheduler_that_dies(lexicon, tmp_path):
    serve = (
        "import distributed, sys\n"
        "cluster = distributed.LocalCluster(1, processes=False, protocol='tcp', host='127.0.0.1',"
        " dashboard_address='127.0.0.1:0')\n"
        "print(cluster.scheduler_address, flush=True)\n"
        "sys.stdin.read()"
    )
    run_cli = "from spacy_affect import cli, parallel; parallel.CLUSTER_TIMEOUT = 5; cli.main()"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "cwd": tmp_path}
    with subprocess.Popen([sys.executable, "-c", serve], **pipes) as scheduler:
        address = scheduler.stdout.readline().strip()
        command = [sys.executable, "-c", run_cli, "score", "--lexicon", lexicon, "--scheduler", address, "-o", "a.csv"]
        with subprocess.Popen(command, stderr=subprocess.PIPE, **pipes) as process:
            process.stdin.write("A good one.\n" * 15_000)  # more than the pipe and the read-ahead hold
            process.stdin.flush()
            scheduler.kill()
            _, errors = process.communicate()
    assert errors == f"Error: Lost the connection to the Dask scheduler at {address}.\n"
    assert not list(tmp_path.iterdir())
