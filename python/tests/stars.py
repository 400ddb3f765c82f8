"""How to play the tasks of tests/project, which pass once two more conversations are starred."""

import re
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
CONFIG = Path(__file__).resolve().parent / "project"
TOKEN = "a-token-for-these-tests"
CAPACITY = 4
TASK = "stars/one"
TEXT_ONLY = {"observe": {"screenshot": False}}
FINISH = {"type": "finish"}
CRASH = {"type": "finish", "answer": "crash the grader"}


def star(text):
    """A starred conversation's button has [pressed] before its ref."""
    ref = re.search(r'button "Star: .*" \[ref=(\w+)', text)[1]
    return {"type": "click", "target": {"ref": ref}}


def star_in(episode):
    return star(episode.observation["text"])
