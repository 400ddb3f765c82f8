"""A log-linear policy. An action is a few choices, each a softmax over its options' features."""

from __future__ import annotations

import math
import random
from collections import defaultdict
from collections.abc import Iterable
from typing import Any, NamedTuple, TypeVar

from options import Features, Move, View, answer_shapes, answers, copying, moves
from page import shape_of, words_of

Action = dict[str, Any]
T = TypeVar("T")


class Choice(NamedTuple):
    options: dict[Any, Features]
    taken: Any


class Policy:
    def __init__(self, weights: Features | None = None) -> None:
        self.weights: Features = dict(weights or {})

    def odds(self, options: dict[T, Features]) -> dict[T, float]:
        scores = [sum(self.weights.get(name, 0.0) * x for name, x in one.items()) for one in options.values()]
        best = max(scores)
        powers = [math.exp(score - best) for score in scores]
        total = sum(powers)
        return {option: power / total for option, power in zip(options, powers, strict=True)}

    def act(self, view: View, rng: random.Random, *, greedy: bool = False) -> tuple[Action, list[Choice]]:
        """Samples an action, or takes the likeliest option of each choice with ties drawn at random."""
        choices: list[Choice] = []

        def choose(options: dict[T, Features]) -> T:
            odds = self.odds(options)
            best = max(odds.values())
            [taken] = rng.choices(list(odds), [float(p == best) if greedy else p for p in odds.values()])
            choices.append(Choice(options, taken))
            return taken

        move = choose(moves(view))
        action: Action = {"type": move.type}
        if move.type == "key":
            action["keys"] = move.target
        elif move.target:
            action["target"] = {"ref": move.target}
        if move.type == "fill":
            action["text"] = " ".join(word for at, word in enumerate(view.instruction) if choose(copying(view, at)))
        if move.type == "finish" and (shape := choose(answer_shapes(view))):
            action["answer"] = choose(answers(view, shape))
        return action, choices

    def learn(self, weighted: Iterable[tuple[Choice, float]], rate: float) -> None:
        """One step up the gradient of the choices' log-probabilities, each times its weight."""
        gradient: Features = defaultdict(float)
        for (options, taken), weight in weighted:
            for option, p in self.odds(options).items():
                for name, x in options[option].items():
                    gradient[name] += weight * ((option == taken) - p) * x
        for name, slope in gradient.items():
            self.weights[name] = self.weights.get(name, 0.0) + rate * slope


def choices_behind(view: View, action: Action) -> list[Choice]:
    """The choices by which `Policy.act` comes closest to an action. It leaves out those that were not on offer."""
    move = Move(action["type"], action.get("keys") or action.get("target", {}).get("ref", ""))
    choices = [Choice(moves(view), move)]
    if move.type == "fill":
        typed = words_of(action["text"])
        choices += [Choice(copying(view, at), word in typed) for at, word in enumerate(view.instruction)]
    if move.type == "finish":
        answer = action.get("answer", "")
        choices += [Choice(answer_shapes(view), shape_of(answer)), Choice(answers(view, shape_of(answer)), answer)]
    return [choice for choice in choices if choice.taken in choice.options]
