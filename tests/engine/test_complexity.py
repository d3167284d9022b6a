"""Work grows linearly with the text. It is measured in executed lines, so that the tests need no clock."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import spacy_affect

UNITS = [
    "It wasn't very good, but if it fell we would cry! ",
    *("not ", "very ", "😀😡", "!", "a", "good but ", '"bad" ', "? ", "Good Hope ", "#notgood ", "let it "),
]
REPEAT_COUNTS = 120, 240, 480
CACHE_PROBE_LINES = 100  # collisions in the caches depend on the random hash seed


@pytest.fixture(scope="module")
def line_counts(tmp_path_factory):
    """Compiled code emits no line events, so count on a copy of the package without its extension modules."""
    directory = tmp_path_factory.mktemp("interpreted")
    ignore = shutil.ignore_patterns("*.so", "*.pyd")
    shutil.copytree(Path(spacy_affect.__file__).parent, directory / "spacy_affect", ignore=ignore)
    command = [sys.executable, "-P", Path(__file__).with_name("count_lines.py"), directory]
    arguments = json.dumps({"units": UNITS, "repeat_counts": REPEAT_COUNTS})
    return json.loads(subprocess.run(command, input=arguments, stdout=subprocess.PIPE, text=True, check=True).stdout)


@pytest.mark.parametrize("unit", UNITS)
def test_executed_line_count_is_linear(line_counts, unit):
    small, medium, large = line_counts[unit]
    assert small > 0
    assert large - medium <= 2.1 * (medium - small) + CACHE_PROBE_LINES


def test_pipeline_refuses_text_over_max_length(default_nlp):
    with pytest.raises(ValueError, match="exceeds maximum of 1000000"):
        default_nlp("a " * 500_001)
