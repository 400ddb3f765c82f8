#!/bin/sh
# Lints the Python of the Django example and the tests, and type-checks the former, installing the tools first if need be.
set -eu
cd "$(dirname "$0")/../examples/django-admin"

site=$(node ../../scripts/python-env.js requirements.txt)
tools=$(node ../../scripts/python-env.js requirements-lint.txt)
# mypy's Django plugin imports the project, and with it the packages that the project needs.
PYTHONPATH="server:$("$site/bin/python" -c 'import sysconfig; print(sysconfig.get_path("purelib"))')"
export PYTHONPATH

"$tools/bin/python" -m ruff check --no-cache server ../../tests
"$tools/bin/python" -m ruff format --no-cache --check server ../../tests
"$tools/bin/python" -m mypy --cache-dir ../../node_modules/.cache/mypy server
