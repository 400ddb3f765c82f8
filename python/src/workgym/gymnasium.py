"""Gymnasium's `Env` and `VectorEnv`. Importing this registers them as "workgym/Browser-v0"."""

import copy
import math
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from typing import Any

import gymnasium
import numpy as np
from gymnasium.spaces import Box, Dict, Space
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space, concatenate, create_empty_array
from numpy.typing import NDArray
from typing_extensions import Unpack

from .breaker import Breaker
from .client import Client, shared_client
from .episode import Episode
from .errors import BrokenEnvironment, UsageError
from .images import to_array
from .rows import Patterns, only_seeds, select_tasks
from .spaces import Actions, AnyText
from .transport import IN_FLIGHT
from .wire import Action, Options, Split

Seen = dict[str, Any]
Info = dict[str, Any]
Transition = tuple[Seen, float, bool, bool, Info]

_VIEWPORT = {"width": 1280, "height": 800}


class BrowserEnv(gymnasium.Env[Seen, Action | str]):
    """Each reset draws one of `tasks` and a training seed. With a `dialect`, an action is a model's raw reply.

    A broken environment raises `BrokenEnvironment`, and a run of them `TooManyErrors`.
    """

    metadata: dict[str, Any] = {"render_modes": ["rgb_array"], "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
        tasks: Patterns = (),
        *,
        client: Client | None = None,
        split: Split = "train",
        breaker: Breaker | None = None,
        render_mode: str | None = None,
        **options: Unpack[Options],
    ) -> None:
        if render_mode not in (None, "rgb_array"):
            raise UsageError(f'The only render mode is "rgb_array", not {render_mode!r}.')
        self.render_mode = render_mode
        self.client = client or shared_client()
        self.breaker = breaker or Breaker()
        self.episode: Episode | None = None
        catalog = self.client.catalog()
        self._tasks = select_tasks(catalog, tasks, split, split)
        self._only_seeds = only_seeds(catalog)
        first_test = catalog["firstTestSeed"]
        self._seeds = (0, first_test) if split == "train" else (first_test, 2**32)
        # A look or a task could otherwise change the screenshot's shape from one episode to the next.
        self._options: Options = {"viewport": _VIEWPORT, **options}
        seed = self._only_seeds.get(self._tasks[0], self._seeds[0])
        with self.client.reset(self._tasks[0], seed, **self._options) as trial:
            seen = _seen(trial)
        spaces: dict[str, Space[Any]] = {name: AnyText() for name in seen}
        height, width = self._options["viewport"]["height"], self._options["viewport"]["width"]
        if "screenshot" in seen:
            height, width, _ = seen["screenshot"].shape
            spaces["screenshot"] = Box(0, 255, (height, width, 3), np.uint8)
        self.observation_space = Dict(spaces)
        self.action_space = AnyText() if "dialect" in options else Actions(width, height)

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Seen, Info]:
        """`seed` seeds the draws. `options` such as {"task": ..., "seed": ...} choose this one episode."""
        super().reset(seed=seed)
        self.breaker.check()
        if shaping := {"viewport", "observe", "screenshot", "dialect"}.intersection(options or ()):
            raise UsageError(f"{min(shaping)!r} decides the spaces. Give it when the environment is made.")
        self.close()
        task = self._tasks[self.np_random.integers(len(self._tasks))]
        chosen: dict[str, Any] = {**self._options, "task": task, **(options or {})}
        chosen.setdefault("seed", self._only_seeds.get(chosen["task"], self.np_random.integers(*self._seeds)))
        self._scenario = {"task": chosen["task"], "seed": int(chosen["seed"])}
        try:
            self.episode = self.client.reset(**chosen)
        except BrokenEnvironment as error:
            self.breaker.failed(error)
            raise
        return _seen(self.episode), self._info(self.episode)

    def step(self, action: Action | str) -> Transition:
        self.breaker.check()
        if not (episode := self.episode):
            raise UsageError("There is no episode. Reset first.")
        try:
            is_reply = isinstance(action, str) and "dialect" in self._options
            step = episode.reply(str(action)) if is_reply else episode.step(action)  # type: ignore[arg-type]
        except BrokenEnvironment as error:
            self.close()
            self.breaker.failed(error)
            raise
        if step.done:
            self.breaker.succeeded()
        return _seen(episode), float(step.reward), step.terminated, step.truncated, self._info(episode)

    def render(self) -> Any:
        return to_array(self.episode.observation) if self.render_mode and self.episode else None

    def close(self) -> None:
        """Closes the episode, and leaves the client open."""
        episode, self.episode = self.episode, None
        if episode:
            episode.close()

    def _info(self, episode: Episode) -> Info:
        observation = episode.observation
        info: Info = {name: observation.get(name) for name in ("tabs", "elements", "downloads")}
        info |= {"zoom": observation["screenshot"].get("zoom")} if "screenshot" in observation else {}
        info |= {"verdict": episode.verdict, "messages": episode.messages or None, "tools": episode.tools or None}
        return {**self._scenario, **{name: value for name, value in info.items() if value is not None}}


def _seen(episode: Episode) -> Seen:
    observation: Mapping[str, Any] = episode.observation
    seen: Seen = {name: observation[name] for name in ("url", "title", "text", "html") if name in observation}
    if "screenshot" in observation:
        seen["screenshot"] = to_array(episode.observation)
    return {"instruction": episode.instruction, "error": observation.get("error", ""), **seen}


class BrowserVectorEnv(VectorEnv[Seen, Any, Any]):
    """Steps `num_envs` episodes at once, and takes the arguments of `BrowserEnv`.

    One that breaks leaves the others intact: it is truncated with a reward of NaN, and `infos["_broken"]` masks it.
    """

    metadata: dict[str, Any] = {**BrowserEnv.metadata, "autoreset_mode": AutoresetMode.NEXT_STEP}  # noqa: RUF012

    def __init__(self, num_envs: int, tasks: Patterns = (), **arguments: Any) -> None:
        if num_envs < 1:
            raise UsageError(f"num_envs is at least 1, not {num_envs}.")
        first = BrowserEnv(tasks, **arguments)
        self.envs = [copy.copy(first) for _ in range(num_envs)]
        self.num_envs = num_envs
        self.render_mode = first.render_mode
        self.single_observation_space = first.observation_space
        self.single_action_space = first.action_space
        self.observation_space = batch_space(first.observation_space, num_envs)
        self.action_space = batch_space(first.action_space, num_envs)
        self._threads = ThreadPoolExecutor(min(num_envs, IN_FLIGHT), "workgym env")
        self._latest: list[Transition] = []

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Seen, Info]:
        """One `seed` gives the environments seed, seed + 1 and so on."""
        seeds = seed if isinstance(seed, Sequence) else [None if seed is None else int(seed) + i for i in self._indices]
        self._assert_one_each(seeds, "seeds")
        seen, *_, infos = self._run(lambda i: _start(self.envs[i], seeds[i], options))
        return seen, infos

    def step(self, actions: Sequence[Action | str]) -> tuple[Seen, Any, Any, Any, Info]:
        """An environment whose last step ended its episode ignores its action, and starts the next."""
        self._assert_one_each(actions, "actions")
        if not self._latest:
            raise UsageError("There are no episodes. Reset first.")
        return self._run(lambda i: _advance(self.envs[i], self._latest[i], actions[i]))

    def render(self) -> tuple[Any, ...] | None:
        return tuple(env.render() for env in self.envs) if self.render_mode else None

    def close_extras(self, **_: Any) -> None:
        for env in getattr(self, "envs", ()):
            env.close()

    @property
    def _indices(self) -> range:
        return range(self.num_envs)

    def _assert_one_each(self, items: Sequence[object], name: str) -> None:
        if isinstance(items, str | Mapping) or len(items) != self.num_envs:
            raise UsageError(f"Give a list of {self.num_envs} {name}, one for each environment.")

    def _run(self, work: Callable[[int], Transition]) -> tuple[Seen, Any, Any, Any, Info]:
        running = [self._threads.submit(work, i) for i in self._indices]
        wait(running)
        # If one raises, the others have moved on unseen, and only a reset makes sense.
        self._latest = []
        self._latest = [future.result() for future in running]
        seen, rewards, terminated, truncated, infos = zip(*self._latest, strict=True)
        space = self.single_observation_space
        empty: Any = create_empty_array(space, self.num_envs)
        batch: Any = concatenate(space, seen, empty)
        return batch, np.array(rewards), np.array(terminated), np.array(truncated), _batch_infos(infos)


def _start(env: BrowserEnv, seed: int | None = None, options: dict[str, Any] | None = None) -> Transition:
    """A reset that breaks has no sample to mask, so it is tried until it works or the breaker trips."""
    while True:
        try:
            seen, info = env.reset(seed=seed, options=options)
        except BrokenEnvironment:
            seed = None
        else:
            return seen, 0.0, False, False, info


def _advance(env: BrowserEnv, last: Transition, action: Action | str) -> Transition:
    seen, _, terminated, truncated, info = last
    if terminated or truncated:
        return _start(env)
    try:
        return env.step(action)
    except BrokenEnvironment as error:
        return seen, math.nan, False, True, {"task": info["task"], "seed": info["seed"], "broken": str(error)}


def _batch_infos(infos: Sequence[Info]) -> Info:
    """Keeps values whole. Gymnasium's own batching would cut a score of 0.5 to 0 beside a verdict whose score is 1."""
    batch: Info = {}
    for name in sorted({"broken", "verdict"}.union(*infos)):
        values: NDArray[np.object_] = np.empty(len(infos), dtype=object)
        for i, info in enumerate(infos):
            values[i] = info.get(name)
        batch |= {name: values, f"_{name}": np.array([name in info for info in infos])}
    return batch


gymnasium.register("workgym/Browser-v0", f"{__name__}:BrowserEnv", vector_entry_point=f"{__name__}:BrowserVectorEnv")
