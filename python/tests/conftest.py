import os

import pytest

from processes import until
from stars import CAPACITY, CONFIG, ROOT, TOKEN
from workgym import Client

for name in ("WORKGYM_URL", "WORKGYM_TOKEN", "WORKGYM_COMMAND"):
    os.environ.pop(name, None)


@pytest.fixture(scope="session")
def command():
    return ["node", str(ROOT / "bin" / "workgym.js")]


@pytest.fixture(scope="session")
def stars_server(command):
    with Client(command=command, token=TOKEN, config=CONFIG, workers=1, capacity=CAPACITY, rebuilds=0) as started:
        yield started


@pytest.fixture
def gym(stars_server):
    """A new client of the server of tests/project. Closing it must free every place."""
    with Client(stars_server.url, token=TOKEN) as connected:
        yield connected
    until(lambda: stars_server.status()["free"] == CAPACITY)
