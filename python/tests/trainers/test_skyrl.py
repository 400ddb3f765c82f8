import json

import pytest
import skyrl_gym
from datasets import Dataset
from omegaconf import DictConfig
from skyrl_gym.metrics import aggregate_for_environment

from stars import CRASH, FINISH, TASK, TEXT_ONLY, TOKEN, star
from workgym import BrokenEnvironment, UsageError, task_rows
from workgym.skyrl import skyrl_rows


@pytest.fixture
def make(gym, monkeypatch, tmp_path):
    """Makes an environment as SkyRL's generator does, from a row that has been through Parquet."""
    monkeypatch.setenv("WORKGYM_TOKEN", TOKEN)
    path = str(tmp_path / "train.parquet")
    Dataset.from_list(skyrl_rows(task_rows(gym, TASK, seeds=[1]), dialect="native")).to_parquet(path)

    def make(max_turns, **config):
        row = Dataset.from_parquet(path, cache_dir=str(tmp_path))[0]
        name, prompt = row.pop("env_class"), row.pop("prompt")
        env_config = DictConfig({"url": gym.url, **config})
        env = skyrl_gym.make(name, env_config=env_config, extras={**row, "max_turns": max_turns})
        return env, env.init(prompt)[0]

    return make


def star_twice(env, chat):
    first = env.step(json.dumps(star(chat[-1]["content"])))
    return first, env.step(json.dumps(star(first["observations"][-1]["content"])))


def test_a_text_model_passes(make):
    env, chat = make(10, **TEXT_ONLY)
    assert [message["role"] for message in chat] == ["system", "user"]
    steps = [*star_twice(env, chat), env.step(json.dumps(FINISH))]
    assert [(step["reward"], step["done"]) for step in steps] == [(0, False), (0, False), (1, True)]
    env.close()
    assert aggregate_for_environment("workgym", [env.get_metrics()]) == {"turns": 3, "passed": 1, "score": 1}


@pytest.mark.parametrize(("config", "rewards"), [({}, [0, 1]), ({"progress": True}, [0.5, 0.5])])
def test_the_last_turn_is_graded_as_it_stands(make, config, rewards):
    steps = star_twice(*make(2, **TEXT_ONLY, **config))
    assert [step["reward"] for step in steps] == rewards
    assert steps[-1]["done"]


def test_screenshots_come_as_image_urls_and_a_broken_episode_raises(make):
    env, chat = make(10)
    assert chat[-1]["content"][-1]["image_url"]["url"].startswith("data:image/png;base64,")
    with pytest.raises(BrokenEnvironment, match="The grader crashed"):
        env.step(json.dumps(CRASH))
    with pytest.raises(UsageError, match="history"):
        make(10, history=2)
