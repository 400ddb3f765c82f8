"""The blocking client. It may be shared among threads."""

import contextlib
import os
import weakref
from typing import Any

from typing_extensions import Self, Unpack

from .episode import Episode
from .errors import UsageError, WorkgymError
from .leases import Leases
from .local_server import Command, LocalServer, ServeFlags
from .transport import Body, HttpTransport, Transport
from .wire import Catalog, Options, Status


def _shut_down(transport: Transport, leases: Leases, owner: int) -> None:
    if os.getpid() != owner:  # A forked child is exiting.
        return
    try:
        with contextlib.suppress(WorkgymError):
            for episode_id in leases.stop():
                transport.request("DELETE", f"/v1/episodes/{episode_id}")
    finally:
        transport.close()


class Client:
    """Talks to the server at `url` or WORKGYM_URL. With neither, it starts one with `command` and `flags`.

    A request has `timeout` seconds to be answered, and one that fails on the way is retried for `patience` seconds.
    """

    url: str
    server: LocalServer | None = None
    """The server that this client started, if it did."""

    def __init__(
        self,
        url: str | None = None,
        *,
        token: str | None = None,
        timeout: float = 600,
        patience: float = 30,
        command: Command | None = None,
        **flags: Unpack[ServeFlags],
    ) -> None:
        if url and flags:
            raise UsageError(f"{min(flags)!r} is for a server that the client starts. Leave out either it or the URL.")
        token = token or os.environ.get("WORKGYM_TOKEN")
        server = url or os.environ.get("WORKGYM_URL") or LocalServer(command, token, **flags)
        self.server = server if isinstance(server, LocalServer) else None
        transport = HttpTransport(server, token, timeout, patience)
        self.url = transport.url
        self._connect(transport)

    def _connect(self, transport: Transport) -> None:
        self._transport = transport
        self._leases = Leases(transport)
        self._owner = os.getpid()
        self._finalizer = weakref.finalize(self, _shut_down, transport, self._leases, self._owner)

    def reset(self, task: str, seed: int, **options: Unpack[Options]) -> Episode:
        return self.reset_group(task, seed, copies=1, **options)[0]

    def reset_group(self, task: str, seed: int, *, copies: int, **options: Unpack[Options]) -> list[Episode]:
        """Starts equal episodes, all or none, waiting up to `waitMs` for capacity."""
        return Episode._start(self, "/v1/episodes", {"task": task, "seed": seed, "copies": copies, **options})

    def catalog(self) -> Catalog:
        """The server's tasks, and the first of the seeds that are kept for testing."""
        catalog: Catalog = self.request("GET", "/v1/tasks")
        return catalog

    def status(self) -> Status:
        status: Status = self.request("GET", "/v1/status")
        return status

    def request(self, method: str, path: str, body: Body | None = None) -> Any:
        """Calls any route, and returns its JSON."""
        if not self._finalizer.alive:
            raise UsageError("The client is closed. Make a new one.")
        if os.getpid() != self._owner:
            raise UsageError("A client cannot be shared with a forked process. Make one there with Client(client.url).")
        return self._transport.request(method, path, body)

    def _discard(self, episode_id: str) -> None:
        with contextlib.suppress(WorkgymError):
            self.request("DELETE", f"/v1/episodes/{episode_id}")

    def close(self) -> None:
        """Closes this client's episodes, and its server if it started one."""
        self._finalizer()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
