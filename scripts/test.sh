#!/usr/bin/env bash
# Install the project in .venv, editable and so interpreted, and run the tests. Arguments go to pytest.
set -euo pipefail
cd "$(dirname "$0")/.."

python3 -m venv .venv
.venv/bin/pip install --quiet -e ".[dev]"
.venv/bin/pytest --numprocesses auto "$@"
