"""Keeps a server on each node of a Ray cluster, and chooses among them."""

import logging
import math
import threading
import time
from collections.abc import Callable
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from typing import Any, TypeVar

import ray

from .errors import ServerUnreachable, UsageError
from .ray_node import Node
from .transport import IN_FLIGHT, Body

T = TypeVar("T")

MAX_LOSSES = 3
"""How many servers one request may see lost. A request that kills them must not go through the whole cluster."""
_LOOK_AGAIN_SECONDS = 10

_log = logging.getLogger(__name__)


class Cluster:
    def __init__(self, resource: str | None, arguments: dict[str, Any]) -> None:
        self._resource = resource
        self._arguments = arguments
        self._starts: dict[str, Future[Node]] = {}
        self._starting = ThreadPoolExecutor(IN_FLIGHT, "workgym node")
        self._looked = -math.inf
        self._lock = threading.RLock()
        try:
            self._look()
            if not self._starts:
                raise UsageError(f"No node has the resource {resource!r}. Give it to one with `ray start --resources`.")
            failures = [failure for start in self._starts.values() if (failure := start.exception())]
            for failure in failures:
                # A node may have died without Ray knowing it yet.
                if not isinstance(failure, ServerUnreachable) or not self.nodes:
                    raise failure
        except BaseException:
            self.close()
            raise

    @property
    def nodes(self) -> list[Node]:
        """Those whose server is up, as far as is known."""
        with self._lock:
            started = [start.result() for start in self._starts.values() if start.done() and not start.exception()]
            return [node for node in started if not node.is_lost]

    def place(self, copies: int, work: Callable[[Node], T]) -> T:
        """Runs `work` on the node with the most free places, and on the next if that one is lost meanwhile."""
        losses = 0
        while True:
            node = self._promise(copies)
            try:
                return work(node)
            except ServerUnreachable:
                if (losses := losses + 1) > MAX_LOSSES:
                    raise
            finally:
                with self._lock:
                    node.promised -= copies

    def request(self, method: str, path: str, body: Body | None = None) -> Any:
        """For the routes that any server can answer."""
        return self.place(0, lambda node: node.request(method, path, body))

    def close(self) -> None:
        self._starting.shutdown()
        for start in self._starts.values():
            if not start.exception():
                start.result().close()

    def _promise(self, copies: int) -> Node:
        has_looked = False
        while True:
            with self._lock:
                if not has_looked and (not self.nodes or time.monotonic() - self._looked > _LOOK_AGAIN_SECONDS):
                    self._look()
                    has_looked = True
                starting = [start for start in self._starts.values() if not start.done()]
                if nodes := self.nodes:
                    node = max(nodes, key=lambda node: node.free)
                    node.promised += copies
                    return node
            if not starting:
                raise ServerUnreachable("No node of the Ray cluster has a server left. Check `ray status`.")
            wait(starting, return_when=FIRST_COMPLETED)

    def _look(self) -> None:
        """Starts a server, in the background, on each living node that has none."""
        if not ray.is_initialized():
            raise UsageError("Ray is not connected. Call ray.init() first.")
        self._looked = time.monotonic()
        living = [
            node["NodeID"]
            for node in ray.nodes()
            if node["Alive"] and (self._resource is None or self._resource in node["Resources"])
        ]
        for node_id, start in list(self._starts.items()):
            if not start.done():
                continue
            if failure := start.exception():
                _log.warning("%s", failure)
            if failure or start.result().is_lost or node_id not in living:
                del self._starts[node_id]
        for node_id in living:
            if node_id not in self._starts:
                self._starts[node_id] = self._starting.submit(Node, node_id, self._arguments)
