"""The server on one node of a Ray cluster. It stays on loopback, and Ray carries the requests."""

import asyncio
import os
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import ray
from ray.exceptions import RayError
from ray.util.scheduling_strategies import NodeAffinitySchedulingStrategy

from .client import Client
from .errors import ServerUnreachable, WorkgymError
from .transport import IN_FLIGHT, Body, seconds_to_wait

_STOP_SECONDS = 40
_QUEUED_CALLS = 100_000


class _Server:
    """The actor. It returns our errors instead of raising them, so that only a lost node raises."""

    async def start(self, arguments: dict[str, Any]) -> Any:
        os.environ.pop("WORKGYM_URL", None)
        # Apart, or resets that wait for capacity could hold every thread from the steps that would free it.
        self._admissions, self._calls = ThreadPoolExecutor(IN_FLIGHT), ThreadPoolExecutor(IN_FLIGHT)
        try:
            self._client = Client(**arguments)
            return self._client.status()["capacity"]
        except WorkgymError as error:
            return error

    async def request(self, method: str, path: str, body: Body | None) -> Any:
        threads = self._admissions if seconds_to_wait(body) else self._calls
        try:
            return await asyncio.wrap_future(threads.submit(self._client.request, method, path, body))
        except WorkgymError as error:
            return error

    async def stop(self) -> None:
        self._client.close()


class _ActorTransport:
    def __init__(self, node_id: str, arguments: dict[str, Any]) -> None:
        self.loss: str | None = None
        self._name = f"node {node_id[:8]}"
        self._timeout = arguments["timeout"]
        pinned = NodeAffinitySchedulingStrategy(node_id, soft=False)
        actor_class: Any = ray.remote(_Server)
        # No CPU is reserved, since a trainer may have claimed them all and the actor would then never start.
        self._actor = actor_class.options(
            num_cpus=0, max_concurrency=_QUEUED_CALLS, scheduling_strategy=pinned
        ).remote()
        try:
            self.capacity: int = self._await(self._actor.start.remote(arguments), self._timeout)
        except WorkgymError as error:
            ray.kill(self._actor)
            raise type(error)(f"No server could be started on {self._name}. {error}") from error

    def request(self, method: str, path: str, body: Body | None = None) -> Any:
        # A call after `ray.shutdown()` would start a new cluster.
        if self.loss or not ray.is_initialized():
            raise ServerUnreachable(self.loss or "Ray has been shut down.")
        return self._await(self._actor.request.remote(method, path, body), self._timeout + seconds_to_wait(body))

    def _await(self, answer: Any, timeout: float) -> Any:
        try:
            result = ray.get(answer, timeout=timeout)
        except RayError as error:
            result = ServerUnreachable(str(error) or type(error).__name__)
        if isinstance(result, ServerUnreachable):
            self.loss = self.loss or f"The server on {self._name} was lost: {result}"
            ray.kill(self._actor)
            raise ServerUnreachable(self.loss)
        if isinstance(result, WorkgymError):
            raise result
        return result

    def close(self) -> None:
        if not self.loss and ray.is_initialized():
            ray.wait([self._actor.stop.remote()], timeout=_STOP_SECONDS)
            ray.kill(self._actor)


class Node(Client):
    """The only client of a node's server, so it knows the free places without asking."""

    def __init__(self, node_id: str, arguments: dict[str, Any]) -> None:
        self.id = node_id
        self.promised = 0
        """Places for episodes that are starting."""
        self._actor = _ActorTransport(node_id, arguments)
        self._connect(self._actor)

    @property
    def is_lost(self) -> bool:
        return self._actor.loss is not None

    @property
    def free(self) -> int:
        return self._actor.capacity - self._leases.count - self.promised
