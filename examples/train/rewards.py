"""Playing episodes through the Python client, and learning from their rewards."""

from __future__ import annotations

import random
from contextlib import ExitStack
from statistics import fmean
from typing import NamedTuple

from options import View
from page import read_page, words_of
from policy import Action, Choice, Policy

from workgym import Breaker, BrokenEnvironment, Client, Episode, Options

GROUP = 4
RATE = 0.5


class Rollout(NamedTuple):
    reward: int
    choices: list[Choice]


class Outcome(NamedTuple):
    view: View
    #: None while the episode goes on.
    reward: int | None


class Arena:
    """One family at one difficulty. An episode that breaks is left out, and a run of those stops the program."""

    def __init__(self, client: Client, task: str, difficulty: int, max_steps: int) -> None:
        self._breaker = Breaker()
        self._client = client
        self._task = task
        self._max_steps = max_steps
        self._options: Options = {"difficulty": difficulty, "observe": {"screenshot": False, "elements": False}}

    def play(self, policy: Policy, seed: int, *, copies: int = 1, greedy: bool = False) -> list[Rollout]:
        # The same actions always lead to the same place, so a rollout that repeats another needs no browser.
        known: dict[str, Outcome] = {}
        rollouts = []
        for copy in range(copies):
            try:
                rollouts.append(self._roll_out(policy, seed, known, random.Random(f"{seed} {copy}"), greedy))
                self._breaker.succeeded()
            except BrokenEnvironment as error:
                self._breaker.failed(error)
        return rollouts

    def _roll_out(
        self, policy: Policy, seed: int, known: dict[str, Outcome], rng: random.Random, greedy: bool
    ) -> Rollout:
        actions: list[Action] = []
        choices: list[Choice] = []
        episode = None
        with ExitStack() as cleanup:
            while True:
                if (route := repr(actions)) not in known:
                    episode = episode or cleanup.enter_context(self._client.reset(self._task, seed, **self._options))
                    known[route] = self._catch_up(episode, actions)
                view, reward = known[route]
                if reward is not None:
                    return Rollout(reward, choices)
                action, made = policy.act(view, rng, greedy=greedy)
                actions.append(action)
                choices += made

    def _catch_up(self, episode: Episode, actions: list[Action]) -> Outcome:
        for action in actions[episode.steps :]:
            episode.step(action)
        last_action = actions[-1]["type"] if actions else "nothing"
        view = View(words_of(episode.instruction), read_page(episode.observation["text"]), last_action)
        is_over = episode.done or episode.steps >= self._max_steps
        return Outcome(view, episode.grade()["reward"] if is_over else None)


def reinforce(policy: Policy, group: list[Rollout]) -> None:
    """Makes what the better rollouts of one seed did likelier, and what the worse did less so."""
    if len({reward for reward, _ in group}) < 2:
        return
    baseline = fmean(reward for reward, _ in group)
    policy.learn(((choice, reward - baseline) for reward, choices in group for choice in choices), RATE)
