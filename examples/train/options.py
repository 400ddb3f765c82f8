"""What the policy can choose from, and the features by which it tells the options apart.

Nothing here names an app, a control or a phrase: which features matter is learned.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from page import Node, shape_of

Features = dict[str, float]

KEYS = ("Enter", "Escape", "Tab", "PageDown")
FIELDS = ("textbox", "searchbox")


@dataclass(frozen=True)
class View:
    """All that the policy sees."""

    instruction: list[str]
    page: list[Node]
    last_action: str


class Move(NamedTuple):
    type: str
    #: A ref, or the name of a key.
    target: str = ""


def flags(prefix: str, names: Iterable[str]) -> Features:
    return {f"{prefix} {name}": 1.0 for name in names}


def bag(prefix: str, words: Iterable[str]) -> Features:
    """Scaled so that a long text does not outweigh a short one."""
    distinct = sorted({word.lower() for word in words})
    return {f"{prefix} {word}": len(distinct) ** -0.5 for word in distinct}


def neighbours(words: list[str], index: int) -> list[str]:
    before, after = ["^", *words][index], [*words, "$"][index + 1]
    return [f"after {before.lower()}", f"before {after.lower()}"]


def moves(view: View) -> dict[Move, Features]:
    """Click a control, fill a field, press a key or finish."""
    asked = {word.lower() for word in view.instruction}
    last = f"after {view.last_action}"
    options = {Move("key", key): flags(f"key {key}", [last]) for key in KEYS}
    options[Move("finish")] = flags("finish", [last])
    for node in view.page:
        if node.ref is None:
            continue
        group = next((above for above in reversed(node.ancestors) if above.is_named), node)
        for kind in ("click", "fill") if node.role in FIELDS else ("click",):
            options[Move(kind, node.ref)] = {
                **flags(kind, [last, f"role {node.role}"]),
                **bag(f"{kind} {last} name", node.words),
                **bag(f"{kind} inside", (above.role for above in node.ancestors)),
                f"{kind} overlap": len(asked & group.contents) ** 0.5 / 3,
            }
    return options


def copying(view: View, index: int) -> dict[bool, Features]:
    """Whether one word of the instruction goes into the field."""
    word = view.instruction[index]
    traits = ["any", f"word {word.lower()}", f"shape {shape_of(word)}", *neighbours(view.instruction, index)]
    return {False: {}, True: flags("copy", traits)}


def answer_shapes(view: View) -> dict[str, Features]:
    """What kind of word on the page to answer with. The empty shape is no answer."""
    shapes = sorted({"", *(shape_of(word) for node in view.page for word in node.words)})
    return {shape: flags("answer shape", [shape]) for shape in shapes}


def answers(view: View, shape: str) -> dict[str, Features]:
    """Which word of that shape, by the words around each place where it stands."""
    options: dict[str, Features] = defaultdict(dict)
    places: dict[str, int] = defaultdict(int)
    for at, node in enumerate(view.page):
        for index, word in enumerate(node.words):
            if shape_of(word) != shape:
                continue
            following = next((later.words for later in view.page[at + 1 :] if later.role == node.role), [])
            places[word] += 1
            options[word] |= {
                **flags("answer", [f"role {node.role}", *neighbours(node.words, index)]),
                **bag("answer line", node.words),
                **bag("answer next line", following),
            }
    for rank, (word, features) in enumerate(options.items()):
        features |= flags("answer", [f"rank {rank}", f"rank from end {len(options) - rank}", f"places {places[word]}"])
    return dict(options)
