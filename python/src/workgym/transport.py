"""Carries requests to a server. Every request is safe to send twice."""

import json
import random
import time
from collections.abc import Mapping
from numbers import Real
from typing import Any, Protocol

import urllib3

from .errors import BrokenEnvironment, EpisodeGone, ServerFull, ServerUnreachable, UsageError, WorkgymError
from .local_server import LocalServer

Body = Mapping[str, Any]

_REFUSALS: dict[int, type[WorkgymError]] = {410: EpisodeGone, 429: ServerFull}
_PASSING_STATUSES = {502, 503, 504}
_CONNECT_SECONDS = 10
IN_FLIGHT = 256
"""How many requests are worth having under way at once. A server queues the rest anyway."""


class Transport(Protocol):
    def request(self, method: str, path: str, body: Body | None = None) -> Any: ...

    def close(self) -> None: ...


class NotJson(UsageError):
    """NaN, a cycle, or nesting past Python's limit."""


def _plain(value: Any) -> Any:
    if isinstance(value, Mapping):
        return dict(value)
    if hasattr(value, "tolist"):  # The numbers and arrays of NumPy and PyTorch.
        return value.tolist()
    raise UsageError(f"A {type(value).__name__} cannot be sent as JSON. Use dicts, lists, strings and numbers.")


def encode(value: Any) -> bytes:
    try:
        return json.dumps(value, default=_plain, allow_nan=False).encode()
    except (ValueError, RecursionError) as error:
        raise NotJson(f"The request cannot be sent as JSON: {error}.") from error


def seconds_to_wait(body: Body | None) -> float:
    """How long a request may wait for capacity. A `waitMs` of the wrong kind is for the server to refuse."""
    wait_ms = (body or {}).get("waitMs")
    return max(0, float(wait_ms)) / 1000 if isinstance(wait_ms, Real) else 0


class HttpTransport:
    def __init__(self, server: str | LocalServer, token: str | None, timeout: float, patience: float) -> None:
        self._local = server if isinstance(server, LocalServer) else None
        self.url = server.url if isinstance(server, LocalServer) else server.rstrip("/")
        if not self.url.startswith(("http://", "https://")):
            raise UsageError(f"{self.url!r} is not a server's URL. Write it as http://HOST:PORT.")
        self._timeout = timeout
        self._patience = patience
        headers = {"Content-Type": "application/json", **({"Authorization": f"Bearer {token}"} if token else {})}
        self._http = urllib3.PoolManager(headers=headers, maxsize=IN_FLIGHT, retries=False)

    def request(self, method: str, path: str, body: Body | None = None) -> Any:
        content = None if body is None else encode(body)
        timeout = urllib3.Timeout(connect=_CONNECT_SECONDS, read=self._timeout + seconds_to_wait(body))
        # A lease ends what a close could not, so a dead server must not hold up each of a batch's closes.
        patience = 0 if method == "DELETE" else self._patience
        deadline, pause = None, 0.02
        while True:
            try:
                response = self._http.request(method, self.url + path, body=content, timeout=timeout)
            except urllib3.exceptions.HTTPError as error:
                problem = str(error)
            else:
                if response.status not in _PASSING_STATUSES:
                    return self._read(response.status, response.data)
                problem = f"status {response.status}"
            if self._local and self._local.has_stopped():
                raise ServerUnreachable(f"The local server at {self.url} has stopped. Start a new Client.")
            deadline = deadline or time.monotonic() + patience
            if time.monotonic() >= deadline:
                raise ServerUnreachable(
                    f"No answer from {self.url} ({problem}). Check that `workgym serve` runs there."
                )
            # Not the module's generator, which the trainer has seeded.
            time.sleep(pause * random.SystemRandom().uniform(0.5, 1))
            pause = min(pause * 2, 2)

    def _read(self, status: int, content: bytes) -> Any:
        try:
            answer = json.loads(content) if status != 204 else None
            if status < 300:
                return answer
            message = answer["error"]["message"]  # type: ignore[index]
        except (ValueError, KeyError, TypeError):
            message = f"{self.url} did not answer as workgym does (status {status}): {content[:200]!r}"
        raise _REFUSALS.get(status, UsageError if status < 500 else BrokenEnvironment)(message)

    def close(self) -> None:
        self._http.clear()
        if self._local:
            self._local.close()
