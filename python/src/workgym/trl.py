"""An environment for TRL's `GRPOTrainer(environment_factory=...)`.

TRL turns a tool's exception into text and goes on. So a failure is kept, and reported when TRL asks for the reward.
"""

import functools
import inspect
import json
import logging
import re
from collections.abc import Callable, Iterable, Sequence
from importlib import metadata
from typing import Any, Literal

from typing_extensions import Unpack

from .breaker import Breaker
from .client import Client
from .episode import Episode
from .errors import BrokenEnvironment, ServerFull, ServerUnreachable, UsageError
from .trl_tools import ACTIONS, BrowserTools, Content
from .wire import Observation, Options, Verdict

__all__ = ["ACTIONS", "BrowserEnvironment", "environment_factory", "masked"]

Reward = Literal["reward", "score"]
RewardFunction = Callable[..., Any]

#: The oldest release that is known to keep a reward of None out of the advantages.
_OLDEST_TRL = (1, 20)
_ENDED = "The task has ended. Call no more tools."
_TOKEN_OPENING = re.compile(r"<(?=[|\uff5c]|/?\w+>)")

_log = logging.getLogger(__name__)


def _describe(observation: Observation) -> str:
    tabs = [f"{tab['index']} {_quote(tab['title'])}{' (open)' if tab['active'] else ''}" for tab in observation["tabs"]]
    downloads = [_quote(download["name"]) for download in observation.get("downloads", [])]
    lines = [
        f"The last action failed: {observation['error']}" if "error" in observation else "",
        f"URL: {observation['url']}",
        f"Tabs: {', '.join(tabs)}" if len(tabs) > 1 else "",
        f"Downloads: {', '.join(downloads)}" if downloads else "",
        observation.get("text") or observation.get("html", ""),
    ]
    # Pages echo what a policy types. Half a surrogate pair would crash the tokenizer, and <|image_pad|> the model.
    text = "\n".join(filter(None, lines)).encode(errors="replace").decode()
    return _TOKEN_OPENING.sub(r"\\u003c", text)


def _quote(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def _show(observation: Observation, preface: str = "") -> Content:
    text = preface + _describe(observation)
    if not (screenshot := observation.get("screenshot")):
        return text
    from .images import decode

    return [
        {"type": "text", "text": text},
        {"type": "image", "image": decode(screenshot.get("zoom", screenshot)["data"])},
    ]


def _preface(episode: Episode) -> str:
    targets = ['a ref such as "e12" from the latest page text'] if "text" in episode.observation else []
    targets += ['a point "x,y" in pixels of the screenshot'] if "screenshot" in episode.observation else []
    return (
        f"Operate the browser with the tools, and end by calling finish. A target is {', or '.join(targets)}.\n\n"
        f"Task: {episode.instruction}\n\n"
    )


class BrowserEnvironment(BrowserTools):
    """One rollout at a time; made by `environment_factory`.

    TRL offers the model every public method but `reset` and `get_reward`, so add none that it must not call.
    """

    def __init__(self, client: Client, breaker: Breaker, reward: Reward, options: Options) -> None:
        self._client = client
        self._breaker = breaker
        self._reward = reward
        self._options = options
        self._episode: Episode | None = None
        self._failure: Exception | None = None
        self._is_counted = False
        self.verdict: Verdict | None = None
        """The rollout's verdict, once `get_reward` has given a number."""

    def reset(self, task: str | None = None, seed: int | None = None, **row: Any) -> Content:
        """Starts a dataset row's episode. Columns that are options of a reset, such as `difficulty`, apply to it."""
        self._close()
        self._failure, self._is_counted, self.verdict = None, False, None
        self._breaker.check()
        if task is None or seed is None:
            raise UsageError('Each row of the dataset needs a "task" and a "seed".')
        columns: Any = {name: row[name] for name in Options.__annotations__ if row.get(name) is not None}
        try:
            self._episode = self._client.reset(task, seed, **{**self._options, **columns})
        except BrokenEnvironment as error:
            self._fail(error)
            return _ENDED
        return _show(self._episode.observation, _preface(self._episode))

    def get_reward(self) -> float | None:
        """Grades the episode as it stands and closes it. None, on which TRL masks the sample, if it broke."""
        if self._episode:
            try:
                self.verdict = self._episode.grade()
            except BrokenEnvironment as error:
                self._failure = error
            finally:
                self._close()
        if self._failure and not isinstance(self._failure, BrokenEnvironment):
            raise self._failure
        if not self._failure and not self.verdict:
            raise UsageError("There is no rollout to reward. Call reset first.")
        self._count()
        self._breaker.check()
        return self.verdict[self._reward] if self.verdict else None

    def _act(self, action: dict[str, Any]) -> Content:
        if not self._episode or self._episode.done:
            return _ENDED
        try:
            self._breaker.check()
            step = self._episode.step(action)
            return _ENDED if step.done else _show(step.observation)
        except Exception as error:  # Never the policy's doing: a bad action gets an observation that says so.
            self._fail(error)
            return _ENDED

    def _fail(self, error: Exception) -> None:
        self._failure = error
        self._close()
        # These two come after a long wait, which must not be repeated for a whole batch. The others are counted among
        # the rewards, where sound episodes break up their run.
        if isinstance(error, ServerUnreachable | ServerFull):
            self._count()

    def _count(self) -> None:
        if self._is_counted:
            return
        self._is_counted = True
        if self._failure:
            _log.warning("A sample is masked because its environment broke: %s", self._failure)
            self._breaker.failed(self._failure)
        else:
            self._breaker.succeeded()

    def _close(self) -> None:
        episode, self._episode = self._episode, None
        if episode:
            episode.close()


def environment_factory(
    client: Client | None = None,
    *,
    actions: Iterable[str] | None = None,
    reward: Reward = "reward",
    breaker: Breaker | None = None,
    **options: Unpack[Options],
) -> Callable[[], BrowserEnvironment]:
    """What to give `GRPOTrainer` as `environment_factory`. Without a client it makes one.

    `actions` are the tools to offer. `reward` names the verdict's field: "score" gives partial credit. `options` apply
    to every reset; observations are text unless `observe={"screenshot": True}`.
    """
    _assert_trl_masks()
    if reward not in ("reward", "score"):
        raise UsageError(f'`reward` is "reward" or "score", not {reward!r}.')
    options["observe"] = {"screenshot": False, "elements": False, **options.get("observe", {})}
    useless = set() if options["observe"]["screenshot"] else {"zoom"}
    offered = set(ACTIONS) - useless if actions is None else {*actions, "finish"}
    if unknown := offered.difference(ACTIONS):
        raise UsageError(f"{min(unknown)!r} is not an action. They are: {', '.join(ACTIONS)}.")
    # TRL finds the tools on the class, and logs the reward under its name.
    environment = type("workgym", (BrowserEnvironment,), dict.fromkeys(set(ACTIONS) - offered))
    return functools.partial(environment, client or Client(), breaker or Breaker(), reward, options)


def masked(reward_function: RewardFunction) -> RewardFunction:
    """Wrap each reward function of your own in this.

    TRL masks a sample only if all its rewards are None. Otherwise it would count a broken environment's as 0.
    """

    def mask(environments: Sequence[object], given: Sequence[float | None]) -> list[float | None]:
        broken = [isinstance(one, BrowserEnvironment) and one.get_reward() is None for one in environments]
        return [None if is_broken else value for is_broken, value in zip(broken, given, strict=True)]

    def rewards(**batch: Any) -> list[float | None]:
        return mask(batch["environments"], reward_function(**batch))

    async def awaited_rewards(**batch: Any) -> list[float | None]:
        return mask(batch["environments"], await reward_function(**batch))

    is_async = inspect.iscoroutinefunction(reward_function)
    return functools.update_wrapper(awaited_rewards if is_async else rewards, reward_function)


def _assert_trl_masks() -> None:
    try:
        version = metadata.version("trl")
    except metadata.PackageNotFoundError:
        return
    if tuple(map(int, re.findall(r"\d+", version)[:2])) < _OLDEST_TRL:
        raise UsageError(
            f"TRL {version} may train on a broken episode as if its reward were 0. "
            f"Run: pip install 'trl>={_OLDEST_TRL[0]}.{_OLDEST_TRL[1]}'"
        )
