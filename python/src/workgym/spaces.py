"""Gymnasium's own `Text` takes only a fixed alphabet, and none of its spaces describes a JSON action."""

from collections.abc import Mapping
from typing import Any

from gymnasium import Space

from .wire import Action

_KEYS = ("Enter", "Escape", "Tab", "ArrowDown")


class AnyText(Space[str]):
    def sample(self, mask: Any = None, probability: Any = None) -> str:
        return "".join(map(chr, self.np_random.integers(ord("a"), ord("z") + 1, size=8)))

    def contains(self, x: Any) -> bool:
        return isinstance(x, str)

    @property
    def is_np_flattenable(self) -> bool:
        return False

    def __eq__(self, other: object) -> bool:
        return isinstance(other, AnyText)

    def __repr__(self) -> str:
        return "AnyText()"


class Actions(Space[Action]):
    """Any mapping with a `type`, since the server judges the rest. A sample is a click, a scroll or a key."""

    def __init__(self, width: int, height: int) -> None:
        super().__init__()
        self.size = (width, height)

    def sample(self, mask: Any = None, probability: Any = None) -> Action:
        x, y = map(int, self.np_random.integers(self.size))
        choices: list[Action] = [
            {"type": "click", "target": {"x": x, "y": y}},
            {"type": "scroll", "target": {"x": x, "y": y}, "dy": int(self.np_random.integers(-600, 600))},
            {"type": "key", "keys": _KEYS[self.np_random.integers(len(_KEYS))]},
        ]
        return choices[int(self.np_random.integers(len(choices)))]

    def contains(self, x: Any) -> bool:
        return isinstance(x, Mapping) and isinstance(x.get("type"), str)

    @property
    def is_np_flattenable(self) -> bool:
        return False

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Actions) and other.size == self.size

    def __repr__(self) -> str:
        return f"Actions{self.size}"
