"""The CPU time and peak memory of a command in a child process. Linux only."""

import os
import sys
from pathlib import Path


def measure_command(*arguments: str | Path) -> dict[str, float]:
    """Run `spacy-affect` with `arguments`. Return its CPU seconds as "cpu" and its peak memory in KiB as "kib"."""
    process_id = os.spawnv(os.P_NOWAIT, sys.executable, [sys.executable, "-m", "spacy_affect", *arguments])
    _, status, usage = os.wait4(process_id, 0)
    if status:
        sys.exit(f"The command failed: spacy-affect {' '.join(map(str, arguments))}")
    return {"cpu": usage.ru_utime + usage.ru_stime, "kib": usage.ru_maxrss}
