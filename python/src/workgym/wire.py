"""The JSON that the server takes and gives, with the server's own field names."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal

from typing_extensions import NotRequired, TypedDict

Action = Mapping[str, Any]
Split = Literal["train", "test"]


class Options(TypedDict, total=False):
    """What a reset takes besides the task and the seed."""

    difficulty: int
    look: str | Mapping[str, str]
    mishaps: Sequence[str]
    progress: bool
    viewport: Mapping[str, int]
    observe: Mapping[str, bool | int]
    screenshot: Mapping[str, str | int | bool]
    dialect: str
    history: int
    scrollUnit: float
    author: Mapping[str, str]
    leaseMs: int
    waitMs: int


class Box(TypedDict):
    x: float
    y: float
    width: float
    height: float


class Element(TypedDict):
    ref: str
    role: str
    name: str
    value: NotRequired[str]
    box: Box


class Tab(TypedDict):
    index: int
    url: str
    title: str
    active: bool


class Download(TypedDict):
    name: str
    size: int


class Picture(TypedDict):
    data: str  # Base64.
    width: int
    height: int


class Screenshot(Picture):
    format: Literal["png", "jpeg", "webp"]
    zoom: NotRequired[Picture]


class Observation(TypedDict):
    url: str
    title: str
    tabs: list[Tab]
    screenshot: NotRequired[Screenshot]
    text: NotRequired[str]
    html: NotRequired[str]
    elements: NotRequired[list[Element]]
    downloads: NotRequired[list[Download]]
    error: NotRequired[str]


class Check(TypedDict):
    name: str
    passed: bool
    gate: bool
    weight: float
    expected: NotRequired[Any]
    found: NotRequired[Any]
    message: NotRequired[str]
    step: NotRequired[int]
    rule: NotRequired[str]


class Harm(TypedDict):
    step: int
    check: str
    rule: NotRequired[str]


class Verdict(TypedDict):
    """`reward` and `score` are None only in the verdict that a `BrokenEnvironment` carries."""

    status: Literal["passed", "failed", "error"]
    reward: int | None
    score: float | None
    stopReason: str
    checks: list[Check]
    harm: NotRequired[Harm]
    error: NotRequired[str]


class Message(TypedDict):
    """An OpenAI chat message, whose parts are `text` and `image_url`."""

    role: Literal["system", "user", "assistant"]
    content: str | list[dict[str, Any]]


class Turn(TypedDict):
    id: str
    turn: int
    steps: int
    instruction: str
    observation: Observation
    reward: float | None
    terminated: bool
    truncated: bool
    verdict: NotRequired[Verdict]
    checkpoint: str
    leaseMs: int
    messages: NotRequired[list[Message]]
    tools: NotRequired[list[dict[str, Any]]]


class Task(TypedDict):
    id: str
    version: int
    apps: list[str]
    kind: str
    split: Split
    maxSteps: int
    onlySeed: NotRequired[int]


class Catalog(TypedDict):
    tasks: list[Task]
    firstTestSeed: int


class Worker(TypedDict):
    pid: int | None
    live: int


class Status(TypedDict):
    capacity: int
    free: int
    live: int
    parked: int
    waiting: int
    workers: list[Worker]
