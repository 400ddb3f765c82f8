import json
import subprocess
import sys

import pytest
from openenv import GenericEnvClient

from stars import CRASH, FINISH, TASK, TEXT_ONLY, TOKEN, star
from workgym import Client


@pytest.fixture
def env(gym):
    with GenericEnvClient(
        gym.url, headers={"Authorization": f"Bearer {TOKEN}"}, message_timeout_s=300
    ).sync() as opened:
        yield opened


def test_its_client_plays_an_episode(env):
    result = env.reset(task=TASK, seed=1, **TEXT_ONLY)
    assert result.observation["instruction"] == "Star two more conversations."
    for _ in range(2):
        result = env.step(star(result.observation["text"]))
        assert (result.reward, result.done) == (0, False)
    assert env.state()["step_count"] == 2
    result = env.step(FINISH)
    assert (result.reward, result.done, result.metadata["verdict"]["status"]) == (1, True, "passed")


def test_its_client_gets_no_reward_from_a_broken_episode(env):
    env.reset(task=TASK, seed=1, **TEXT_ONLY)
    result = env.step(CRASH)
    assert (result.reward, result.done) == (None, True)
    with pytest.raises(RuntimeError, match="stars/one"):
        env.reset(task="stars/on", seed=1)


def test_its_validator_passes(command):
    # It sends no token, so it needs a server without one.
    with Client(command=command, workers=1) as client:
        validate = ["-m", "openenv.cli", "validate", "--url", client.url, "--json", "--timeout", "60"]
        report = json.loads(subprocess.run([sys.executable, *validate], stdout=subprocess.PIPE, check=True).stdout)
    assert report["passed"]
    assert {criterion["passed"] for criterion in report["criteria"]} == {True}
