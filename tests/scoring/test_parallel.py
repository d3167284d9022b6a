import multiprocessing
import os
import signal
import subprocess
import sys
import threading
from itertools import count, islice

import pytest

from spacy_affect import AffectError
from spacy_affect.parallel import CHUNKS_PER_WORKER, open_runner, split_into_chunks


@pytest.mark.parametrize("n_process", [1, 2])
def test_run_preserves_order_and_bounds_read_ahead(n_process):
    numbers = count()
    with open_runner(n_process) as run:
        assert list(islice(run(sum, split_into_chunks(numbers, 2)), 20)) == [4 * i + 1 for i in range(20)]
        assert list(run(len, split_into_chunks("abcde", 2))) == [2, 2, 1]
    assert next(numbers) <= 2 * (20 + CHUNKS_PER_WORKER * n_process)
    assert not multiprocessing.active_children()


def test_run_reports_terminated_worker():
    with open_runner(2) as run, pytest.raises(AffectError, match="process was killed"):
        list(run(os._exit, [1]))


def test_score_output_is_independent_of_n_process(score, write, reviews):
    assert score(write(reviews), "--n-process", 2) == score("in.csv")


def test_run_reports_pickling_error():
    lock = threading.Lock()
    with open_runner(2) as run, pytest.raises(AffectError, match="Cannot pickle the pipeline.*lock"):
        list(run(lambda chunk: lock.locked(), [1]))
    with open_runner(2) as run, pytest.raises(AffectError, match="Cannot pickle the data"):
        list(run(str, [lock]))


def test_score_texts_runs_in_script_without_main_guard(lexicon, tmp_path):
    (tmp_path / "script.py").write_text(
        "from spacy_affect import score_texts\n"
        f"rows = score_texts(['Not good.', None, 'good'], lexicon={str(lexicon)!r}, n_process=2)\n"
        "print([row['label'] for row in rows])\n"
    )
    result = subprocess.run([sys.executable, tmp_path / "script.py"], capture_output=True, text=True)
    assert (result.stdout, result.stderr) == ("['negative', None, 'positive']\n", "")


@pytest.fixture
def start_process(lexicon, tmp_path):
    command = [sys.executable, "-m", "spacy_affect", "score", "--lexicon", lexicon, "--n-process", "2"]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    # Tests that a shell runs in the background ignore Ctrl-C, and the command would inherit that.
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield lambda *args: subprocess.Popen([*command, *args], cwd=tmp_path, start_new_session=True, **pipes)
    signal.signal(signal.SIGINT, before)


def test_score_exits_silently_on_closed_pipe(start_process, write, reviews):
    with start_process(write(reviews)) as process:
        assert process.stdout.readline().startswith(b"id,text,valence")
        process.stdout.close()
        assert process.stderr.read() == b""


@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP", "SIGKILL"])
def test_interrupted_run_leaves_no_output_and_no_process(start_process, tmp_path, name):
    with start_process("-o", "out.csv") as process:
        process.stdin.write(b"A good one.\n" * 30_000)  # more than the pipe and the read-ahead hold
        process.stdin.flush()
        (os.killpg if name == "SIGINT" else os.kill)(process.pid, signal.Signals[name])
        errors = process.stderr.read().strip()  # EOF comes only when every child process has exited
    assert process.returncode != 0
    assert not (tmp_path / "out.csv").exists()
    if name != "SIGKILL":  # which leaves the temporary file, and semaphores that the resource tracker reports
        assert (errors, list(tmp_path.iterdir())) == (b"", [])
