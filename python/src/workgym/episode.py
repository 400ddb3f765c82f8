"""One episode on a server."""

import json
import logging
import threading
import uuid
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from typing_extensions import Self

from .errors import BrokenEnvironment, UsageError
from .transport import Body, NotJson, encode
from .wire import Action, Message, Observation, Turn, Verdict

if TYPE_CHECKING:
    from .client import Client

_log = logging.getLogger(__name__)

DEFAULT_WAIT_MS = 60_000
# Past these the server would refuse the request, and a policy must get an action error instead of stopping a run.
_MAX_ACTION_BYTES = 1_900_000
_MAX_REPLY_CHARACTERS = 150_000


@dataclass(frozen=True)
class Step:
    """What a step gave. `reward` is an increment, so an episode's rewards add up."""

    observation: Observation
    reward: float
    terminated: bool
    truncated: bool
    verdict: Verdict | None
    messages: list[Message]

    @property
    def done(self) -> bool:
        return self.terminated or self.truncated


class EpisodeView:
    """An episode as it stood after its last step."""

    @property
    def _latest(self) -> Turn:
        raise NotImplementedError

    @property
    def id(self) -> str:
        return self._latest["id"]

    @property
    def instruction(self) -> str:
        return self._latest["instruction"]

    @property
    def observation(self) -> Observation:
        return self._latest["observation"]

    @property
    def steps(self) -> int:
        """How many actions have been taken. A model's reply can hold several."""
        return self._latest["steps"]

    @property
    def done(self) -> bool:
        return self._latest["terminated"] or self._latest["truncated"]

    @property
    def verdict(self) -> Verdict | None:
        """None until the episode has ended."""
        return self._latest.get("verdict")

    @property
    def checkpoint(self) -> str:
        """A hash of the state and the words shown."""
        return self._latest["checkpoint"]

    @property
    def messages(self) -> list[Message]:
        """With a dialect: what to add to the chat, or with `history` the whole chat."""
        return self._latest.get("messages", [])

    @property
    def tools(self) -> list[dict[str, Any]]:
        """With a dialect: its tools, as OpenAI functions."""
        return self._latest.get("tools", [])


def _sound(verdict: Verdict) -> Verdict:
    if verdict["status"] == "error":
        raise BrokenEnvironment(verdict.get("error", "The environment failed."), verdict)
    if "error" in verdict:
        _log.warning("An episode counts as %s in spite of a fault: %s", verdict["status"], verdict["error"])
    return verdict


def _sendable(action: Action) -> Any:
    try:
        encoded = encode(action)
        return json.loads(encoded) if len(encoded) <= _MAX_ACTION_BYTES else {"unreadable": "it is too long"}
    except (NotJson, RecursionError):  # Python reads NaN in a model's JSON.
        return {"unreadable": "it is not plain JSON"}


def admission(**fields: Any) -> Body:
    """The body of a reset or a fork. With its id, a retry gets the same episodes."""
    return {"requestId": uuid.uuid4().hex, "waitMs": DEFAULT_WAIT_MS, **fields}


class Episode(EpisodeView):
    """Made by `Client.reset`. Once a step has raised `BrokenEnvironment`, so does every later call but `close`."""

    def __init__(self, client: "Client", turn: Turn) -> None:
        self._client = client
        self._turn = turn
        self._broken: BrokenEnvironment | None = None
        self._closed = False
        self._stepping = threading.Lock()
        client._leases.hold(turn["id"], self, turn["leaseMs"])

    @property
    def _latest(self) -> Turn:
        return self._turn

    def step(self, action: Action) -> Step:
        """An action that is not valid takes a step too, and `observation["error"]` says why."""
        return self._take({"action": _sendable(action)})

    def reply(self, text: str) -> Step:
        """Takes a model's raw reply, in the episode's dialect. The first 150,000 characters are read."""
        return self._take({"text": text[:_MAX_REPLY_CHARACTERS]})

    def _take(self, move: Body) -> Step:
        with self._stepping:
            self._assert_usable()
            if self.done:
                raise UsageError("The episode has ended. Read its verdict, and reset for another.")
            try:
                turn: Turn = self._post("step", {**move, "turn": self._turn["turn"]})
                verdict = _sound(turn["verdict"]) if "verdict" in turn else None
                if (reward := turn["reward"]) is None:
                    raise BrokenEnvironment("The server gave the step no reward.")
            except BrokenEnvironment as error:
                # A copy, as the traceback would keep this episode alive.
                self._broken = type(error)(str(error), error.verdict)
                self._client._leases.release(self._turn["id"])
                raise
            self._turn = {"tools": self.tools, **turn}
            if self.done:
                self._client._leases.release(self._turn["id"])
            return Step(self.observation, reward, turn["terminated"], turn["truncated"], verdict, self.messages)

    def fork(self) -> "Episode":
        """An independent episode at the same point."""
        return self.fork_group(1)[0]

    def fork_group(self, copies: int) -> list["Episode"]:
        self._assert_usable()
        with self._stepping:
            turns: list[Turn] = self._post("fork", admission(copies=copies))["episodes"]
            return [self._twin({"tools": self.tools, **turn}) for turn in turns]

    def _twin(self, turn: Turn) -> "Episode":
        return Episode(self._client, turn)

    def grade(self) -> Verdict:
        """The verdict as things stand. The episode goes on."""
        if self.verdict:
            return self.verdict
        self._assert_usable()
        with self._stepping:
            return _sound(self._post("grade", {}))

    def close(self) -> None:
        """Frees the episode's capacity. It never raises, since the lease runs out anyway."""
        if self._closed:
            return
        self._closed = True
        self._client._leases.release(self._turn["id"])
        self._client._discard(self._turn["id"])

    def _post(self, route: str, body: Body) -> Any:
        return self._client.request("POST", f"/v1/episodes/{self._turn['id']}/{route}", body)

    def _assert_usable(self) -> None:
        if self._broken:
            raise type(self._broken)(str(self._broken), self._broken.verdict)
        if self._closed:
            raise UsageError("The episode is closed. Reset for another.")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
