"""The server's curriculum. Its state is kept here, so it outlasts a server."""

import copy
import threading
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Literal

from typing_extensions import TypedDict, Unpack

from .client import Client
from .errors import UsageError
from .rows import Patterns, Row, as_list
from .wire import Verdict

Outcome = Verdict | Literal["passed", "failed", "error"]


class CurriculumOptions(TypedDict, total=False):
    difficulties: Sequence[int]
    seed: int
    explore: float
    halfLife: float


class Standing(TypedDict):
    task: str
    difficulty: int
    passRate: float | None
    share: float


class Curriculum:
    """Draws most from what the policy solves only sometimes. `state`, from `save`, goes on from there."""

    def __init__(
        self,
        client: Client,
        tasks: Patterns = (),
        *,
        state: Mapping[str, Any] | None = None,
        **options: Unpack[CurriculumOptions],
    ) -> None:
        patterns = as_list(tasks)
        if state is not None and (patterns or options):
            raise UsageError("A saved state holds its own tasks and options. Give either it or them.")
        self._client = client
        self._lock = threading.Lock()
        self._from: dict[str, Any] = {"options": {"tasks": patterns, **options}} if state is None else {"state": state}
        self._advance()

    def draw(self, count: int = 1) -> list[Row]:
        draws: list[Row] = self._advance(draw=count)["draws"]
        return draws

    def record(self, row: Row, outcomes: Iterable[Outcome]) -> None:
        """Takes the verdicts, or their statuses, of a drawn row's episodes."""
        scenario = {"task": row["task"], "seed": row["seed"], "difficulty": row["difficulty"]}
        statuses = [outcome["status"] if isinstance(outcome, Mapping) else outcome for outcome in outcomes]
        self._advance(results=[{**scenario, "status": status} for status in statuses])

    def standings(self) -> list[Standing]:
        standings: list[Standing] = self._advance()["standings"]
        return standings

    def save(self) -> dict[str, Any]:
        """Plain JSON, to keep with a checkpoint."""
        return dict(copy.deepcopy(self._from["state"]))

    def _advance(self, **request: Any) -> Any:
        with self._lock:
            reply = self._client.request("POST", "/v1/curriculum", {**self._from, **request})
            self._from = {"state": reply["state"]}
            return reply
