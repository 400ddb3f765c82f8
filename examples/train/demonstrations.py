"""Learning from the episodes that `workgym export --format atif --observe dom` wrote."""

from __future__ import annotations

import json
from collections.abc import Iterator
from pathlib import Path

from options import View
from page import read_page, words_of
from policy import Action, Choice, Policy, choices_behind

EPOCHS = 30
RATE = 0.3


def family_of(files: list[Path]) -> tuple[str, int]:
    """The task and the difficulty that were demonstrated."""
    extras = [json.loads(file.read_text(encoding="utf-8"))["extra"] for file in files]
    families = {(extra["task"], extra["difficulty"]) for extra in extras}
    if len(families) != 1:
        raise SystemExit(
            f"Found demonstrations of {len(families)} tasks or difficulties. Give a folder in which "
            "`workgym export --format atif --observe dom` wrote those of one."
        )
    return families.pop()


def read_demonstration(file: Path) -> Iterator[tuple[View, Action]]:
    _system, opening, *steps = json.loads(file.read_text(encoding="utf-8"))["steps"]
    instruction, *shown = opening["message"]
    last_action = "nothing"
    for step in steps:
        [call] = step["tool_calls"]
        page = read_page("\n".join(part.get("text", "") for part in shown))
        if step["extra"]["learn"]:
            action = {"type": call["function_name"], **call["arguments"]}
            yield View(words_of(instruction["text"]), page, last_action), action
        last_action = call["function_name"]
        shown = [part for result in step.get("observation", {}).get("results", []) for part in result["content"]]


def imitate(policy: Policy, files: list[Path]) -> None:
    """Makes the demonstrated actions likelier."""
    demonstrations: list[list[Choice]] = [
        [choice for view, action in read_demonstration(file) for choice in choices_behind(view, action)]
        for file in files
    ]
    for _ in range(EPOCHS):
        for choices in demonstrations:
            policy.learn(((choice, 1.0) for choice in choices), RATE)
