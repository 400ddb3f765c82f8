"""An environment for SkyRL. Importing this registers it as "workgym".

SkyRL cannot mask a sample, and adds up a reward of None as 0. So a broken environment raises `BrokenEnvironment`.
"""

from collections.abc import Iterable, Mapping
from typing import Any

import skyrl_gym
from omegaconf import OmegaConf
from skyrl_gym.envs.base_text_env import BaseTextEnv, BaseTextEnvStepOutput

from .client import Client, shared_client
from .episode import Episode
from .errors import UsageError
from .rows import Row
from .wire import Message, Options, Verdict

ENV_CLASS = "workgym"


class BrowserEnv(BaseTextEnv):  # type: ignore[misc]
    """`extras` is a dataset row. `env_config` holds options for every reset, a server's `url`, and `reward`."""

    def __init__(
        self, env_config: Any = None, extras: Mapping[str, Any] | None = None, client: Client | None = None
    ) -> None:
        super().__init__()
        row = {name: value for name, value in (extras or {}).items() if value is not None}
        config: Any = (
            OmegaConf.to_container(env_config, resolve=True) if OmegaConf.is_config(env_config) else env_config
        )
        options = dict(config or {})
        url, self._reward = options.pop("url", None), options.pop("reward", "reward")
        options |= {name: row[name] for name in ("task", "seed", *Options.__annotations__) if name in row}
        if "task" not in options or "seed" not in options:
            raise UsageError('Each row of the dataset needs a "task" and a "seed".')
        if "dialect" not in options:
            raise UsageError('Give the model\'s "dialect", such as "qwen3" or "browsergym", in the rows or the config.')
        if "history" in options:
            raise UsageError('SkyRL keeps the chat itself. Leave out "history".')
        if self._reward not in ("reward", "score"):
            raise UsageError(f'"reward" is "reward" or "score", not {self._reward!r}.')
        self._reward = "score" if options.get("progress") else self._reward
        self.max_turns = row.get("max_turns")
        self._client = client or shared_client(url)
        self._options = options
        self._episode: Episode | None = None
        self._verdict: Verdict | None = None
        self._paid = 0.0

    def init(self, prompt: Any) -> tuple[list[Message], dict[str, Any]]:
        """The dialect's own prompt takes the place of the row's."""
        self.close()
        self.turns, self._verdict, self._paid = 0, None, 0.0
        self._episode = self._client.reset(**self._options)
        return list(self._episode.messages), {"tools": self._episode.tools}

    def step(self, action: str) -> BaseTextEnvStepOutput:
        """At `max_turns` the episode is graded as it stands."""
        if not self._episode:
            raise UsageError("There is no episode under way. Call init first.")
        step = self._episode.reply(action)
        self.turns += 1
        if not step.done and (not self.max_turns or self.turns < self.max_turns):
            self._paid += step.reward
            return {"observations": step.messages, "reward": float(step.reward), "done": False, "metadata": {}}
        verdict: Any = self._episode.grade()
        self._verdict = verdict
        self.close()
        reward = verdict[self._reward] - self._paid
        return {"observations": [], "reward": reward, "done": True, "metadata": {"verdict": verdict}}

    def get_metrics(self) -> dict[str, Any]:
        verdict = self._verdict
        return {"turns": self.turns, **({"passed": verdict["reward"], "score": verdict["score"]} if verdict else {})}

    def close(self) -> None:
        episode, self._episode = self._episode, None
        if episode:
            episode.close()


def skyrl_rows(rows: Iterable[Row], **columns: Any) -> list[dict[str, Any]]:
    """Adds the columns that SkyRL's datasets need, and any options of a reset, such as `dialect`."""
    return [
        {"prompt": [{"role": "user", "content": row["task"]}], "env_class": ENV_CLASS, **row, **columns} for row in rows
    ]


skyrl_gym.register(ENV_CLASS, entry_point=f"{__name__}:BrowserEnv")
