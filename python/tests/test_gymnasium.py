import math
import warnings

import gymnasium
import pytest
from gymnasium.utils.env_checker import check_env
from gymnasium.wrappers.vector import RecordEpisodeStatistics

from stars import CRASH, FINISH, TASK, TEXT_ONLY, star
from workgym import Breaker, TooManyErrors, UsageError
from workgym.gymnasium import BrowserEnv

SMALL = {"viewport": {"width": 640, "height": 400}}


def test_check_env_passes_without_a_warning(gym):
    env = gymnasium.make("workgym/Browser-v0", client=gym, **SMALL).unwrapped
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        check_env(env)


def test_draws_keep_to_their_split_and_a_dialect_takes_text(gym):
    env = BrowserEnv(client=gym, split="test", dialect="qwen2.5", **SMALL)
    seen, info = env.reset(seed=3)
    assert (info["task"], info["seed"] >= gym.catalog()["firstTestSeed"]) == ("stars/unseen", True)
    assert seen in env.observation_space
    assert seen["screenshot"].shape == (392, 644, 3)
    reply = '<tool_call>{"name": "computer_use", "arguments": {"action": "terminate", "status": "success"}}</tool_call>'
    _, reward, terminated, _, info = env.step(reply)
    assert (reward, terminated, info["verdict"]["status"]) == (0, True, "failed")
    with pytest.raises(UsageError, match="decides the spaces"):
        env.reset(options={"viewport": {"width": 800, "height": 600}})


def test_a_family_of_one_seed_gets_it_here_and_over_openenv(gym):
    env = BrowserEnv("fixed", client=gym, **TEXT_ONLY)
    assert env.reset(seed=3)[1]["seed"] == 5
    with pytest.raises(UsageError, match="seed 5 alone"):
        env.reset(options={"seed": 6})

    gym.request("POST", "/reset", {"task": "fixed/seed", **TEXT_ONLY})
    assert gym.request("GET", "/state")["seed"] == 5
    gym.request("POST", "/step", {"action": FINISH})
    with pytest.raises(UsageError, match="seed 5 alone"):
        gym.request("POST", "/reset", {"task": "fixed/seed", "seed": 6})


def test_a_vector_masks_a_broken_episode_and_a_run_of_them_stops_it(gym):
    vector = gymnasium.make_vec("workgym/Browser-v0", 2, tasks=TASK, client=gym, breaker=Breaker(2), **TEXT_ONLY)
    envs = RecordEpisodeStatistics(vector)
    seen, _ = envs.reset(seed=0, options={"seed": 1})
    assert seen in envs.observation_space
    for _ in range(2):
        seen, *_ = envs.step([star(text) for text in seen["text"]])

    _, rewards, terminated, truncated, infos = envs.step([FINISH, CRASH])
    assert rewards[0] == 1
    assert math.isnan(rewards[1])
    assert (list(terminated), list(truncated), list(infos["_broken"])) == ([True, False], [False, True], [False, True])
    assert infos["verdict"][0]["status"] == "passed"

    _, rewards, terminated, truncated, infos = envs.step(envs.action_space.sample())
    assert not (rewards.any() or terminated.any() or truncated.any() or infos["_broken"].any())
    assert infos["seed"][0] != infos["seed"][1]

    with pytest.raises(TooManyErrors):
        envs.step([CRASH, CRASH])
    with pytest.raises(TooManyErrors):
        envs.reset()
    envs.close()
