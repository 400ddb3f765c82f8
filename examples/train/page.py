"""Reads an observation's text, the accessibility tree, into nodes and words."""

from __future__ import annotations

import json
import re
from dataclasses import dataclass, field

QUOTED = r'"(?:[^"\\]|\\.)*"'
LINE = re.compile(
    rf"(?P<indent> *)- (?P<role>\S+?)(?: (?P<name>{QUOTED}))?(?P<states>(?: \[.*?\])*)(?:: (?P<value>{QUOTED}))?"
)
WORD = re.compile(r"[$€£#@]?\w+(?:[-'.,]\w+)*")


@dataclass
class Node:
    role: str
    words: list[str]
    ref: str | None
    is_named: bool
    ancestors: list[Node] = field(repr=False)
    #: In lower case: its own words and those of all that it holds.
    contents: set[str] = field(default_factory=set)


def words_of(text: str) -> list[str]:
    return WORD.findall(text)


def shape_of(word: str) -> str:
    """Gives "Aa" for "Monday" and "$9" for "$1,200"."""
    for pattern, mark in ((r"[a-z]+", "a"), (r"[A-Z]+", "A"), (r"\d[\d,.]*", "9")):
        word = re.sub(pattern, mark, word)
    return word


def read_page(text: str) -> list[Node]:
    """The nodes in reading order. Lines that are not part of the tree are skipped."""
    nodes: list[Node] = []
    path: list[Node] = []
    for line in filter(None, map(LINE.fullmatch, text.split("\n"))):
        words = [word for part in line.group("name", "value") if part for word in words_of(json.loads(part))]
        ref = re.search(r"\[ref=(\w+)\]", line["states"])
        ancestors = path[: len(line["indent"]) // 2]
        node = Node(line["role"], words, ref[1] if ref else None, line["name"] is not None, ancestors)
        nodes.append(node)
        path = [*ancestors, node]
        for holder in path:
            holder.contents.update(word.lower() for word in words)
    return nodes
