import os
import signal
import sys

import pytest

from stars import FINISH, ROOT, TEXT_ONLY
from workgym import Client, ServerUnreachable, UsageError, local_server


def test_a_missing_node_is_named(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(UsageError, match=r"needs Node 20\.19"):
        Client()


def test_a_missing_or_unbuilt_workgym_is_named(monkeypatch, tmp_path):
    (tmp_path / "node").touch(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(local_server, "__file__", str(tmp_path / "local_server.py"))
    with pytest.raises(UsageError, match="Set WORKGYM_COMMAND"):
        Client()
    (tmp_path / "bin").mkdir()
    (tmp_path / "bin" / "workgym.js").touch()
    with pytest.raises(UsageError, match="not built"):
        Client()


def test_a_wrong_flag_is_a_usage_error():
    with pytest.raises(UsageError, match="'wokers' is not a server flag"):
        Client(wokers=1)
    with pytest.raises(UsageError, match="status 2"):
        Client(command=[sys.executable, "-c", "exit(2)"])


def test_a_killed_server_raises_and_gives_no_reward(monkeypatch):
    monkeypatch.chdir(ROOT)
    with Client(workers=1) as client:
        episode = client.reset("mail/find-order-number", 1, **TEXT_ONLY)
        os.kill(client.server.pid, signal.SIGKILL)
        with pytest.raises(ServerUnreachable, match="has stopped"):
            episode.step(FINISH)
        assert episode.verdict is None
