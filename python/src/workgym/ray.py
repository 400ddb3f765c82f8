"""A client whose episodes are spread over a Ray cluster, and outlive their nodes."""

import contextlib
import json
import logging
from typing import Any

from typing_extensions import Unpack

from .client import Client
from .episode import Episode, admission
from .errors import BrokenEnvironment, EpisodeGone, ServerUnreachable, UsageError
from .local_server import Command, ServeFlags
from .ray_cluster import MAX_LOSSES, Cluster
from .ray_node import Node
from .transport import Body, encode
from .wire import Options, Status, Turn

_log = logging.getLogger(__name__)


class RayClient(Client):
    """Starts a server with `command` and `flags` on each node, or on each that has the custom `resource`."""

    url = "ray"

    def __init__(
        self,
        *,
        resource: str | None = None,
        timeout: float = 600,
        command: Command | None = None,
        **flags: Unpack[ServeFlags],
    ) -> None:
        if "out" in flags:
            raise UsageError('"out" needs one folder for each server, and nodes come and go. Leave it out.')
        self._cluster = Cluster(resource, {"timeout": timeout, "command": command, **flags})
        self._connect(self._cluster)

    def reset_group(self, task: str, seed: int, *, copies: int, **options: Unpack[Options]) -> list[Episode]:
        """The group starts on the node with the most free places."""
        self._assert_open()
        # A copy, since a replay must not see what the caller changes later.
        reset = json.loads(encode({"task": task, "seed": seed, **options}))

        def start(node: Node) -> list[Episode]:
            turns = node.request("POST", "/v1/episodes", admission(**reset, copies=copies))["episodes"]
            return [RayEpisode(self._cluster, node, turn, reset, []) for turn in turns]

        return self._cluster.place(copies, start)

    def statuses(self) -> dict[str, Status]:
        """Each server's own, by Ray's id of its node."""
        self._assert_open()
        statuses = {}
        for node in self._cluster.nodes:
            with contextlib.suppress(ServerUnreachable):
                statuses[node.id] = node.status()
        return statuses

    def status(self) -> Status:
        """The sum of `statuses`."""
        each: list[Any] = list(self.statuses().values())
        counts = Status.__annotations__.keys() - {"workers"}
        total: Any = {name: sum(status[name] for status in each) for name in counts}
        total["workers"] = [worker for status in each for worker in status["workers"]]
        return total  # type: ignore[no-any-return]


class RayEpisode(Episode):
    """Keeps its reset and its moves, from which any node can rebuild it."""

    _client: Node

    def __init__(self, cluster: Cluster, node: Node, turn: Turn, reset: Body, moves: list[Body]) -> None:
        super().__init__(node, turn)
        self._cluster = cluster
        self._reset = reset
        self._moves = moves
        self._first_id = turn["id"]
        self.rebuilds = 0
        """How often it has been rebuilt on another server."""

    @property
    def id(self) -> str:
        return self._first_id

    @property
    def node_id(self) -> str:
        return self._client.id

    def _twin(self, turn: Turn) -> Episode:
        return RayEpisode(self._cluster, self._client, turn, self._reset, list(self._moves))

    def _post(self, route: str, body: Body) -> Any:
        losses = 0
        while True:
            try:
                answer = super()._post(route, body)
            except (ServerUnreachable, EpisodeGone) as error:
                if self._closed or (losses := losses + 1) > MAX_LOSSES:
                    raise
                _log.warning("Episode %s is rebuilt by replay. %s", self.id, error)
                self._cluster.place(1, self._rebuild_on)
            else:
                if route == "step":
                    self._moves.append(body)
                return answer

    def _rebuild_on(self, node: Node) -> None:
        (turn,) = node.request("POST", "/v1/episodes", admission(**self._reset))["episodes"]
        try:
            for move in self._moves:
                if "verdict" not in turn:
                    turn = node.request("POST", f"/v1/episodes/{turn['id']}/step", move)
            if "verdict" in turn or turn["checkpoint"] != self.checkpoint:
                raise BrokenEnvironment(
                    f"The episode did not come out the same when its {len(self._moves)} moves were replayed on another "
                    "server. Check that all nodes have the same workgym, project and browser."
                )
        except BrokenEnvironment:
            node._discard(turn["id"])
            raise
        self._client._leases.release(self._turn["id"])
        self._client, self._turn = node, {**self._turn, "id": turn["id"]}
        node._leases.hold(turn["id"], self, turn["leaseMs"])
        self.rebuilds += 1
