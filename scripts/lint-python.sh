#!/bin/sh
# Lints all Python and type-checks all but the tests, installing the tools first if need be.
set -eu
cd "$(dirname "$0")/.."
root=$PWD
python=$(node scripts/python-env.js scripts/requirements-lint.txt)/bin/python

packages_of() {
  "$(node "$root/scripts/python-env.js" "$1")/bin/python" -c 'import sysconfig; print(sysconfig.get_path("purelib"))'
}

# Each takes the settings of the nearest pyproject.toml or ruff.toml.
"$python" -m ruff check --no-cache
"$python" -m ruff format --no-cache --check

cd "$root/python"
PYTHONPATH=$(packages_of tests/requirements.txt) "$python" -m mypy --cache-dir ../node_modules/.cache/mypy-client src
# TRL, PyTorch and Matplotlib are too heavy to install for a lint.
MYPYPATH=src PYTHONPATH=$(packages_of tests/requirements.txt) "$python" -m mypy \
  --cache-dir ../node_modules/.cache/mypy-train --ignore-missing-imports ../examples/train

# mypy's Django plugin imports the project, and with it the packages that the project needs.
cd "$root/examples/django-admin"
PYTHONPATH=server:$(packages_of requirements.txt) "$python" -m mypy --cache-dir ../../node_modules/.cache/mypy server
