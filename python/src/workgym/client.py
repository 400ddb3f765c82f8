"""The blocking client. It may be shared among threads."""

import contextlib
import logging
import os
import threading
import weakref
from typing import Any, NoReturn

from typing_extensions import Self, Unpack

from .episode import Episode, admission
from .errors import UsageError, WorkgymError
from .leases import Leases
from .local_server import Command, LocalServer, ServeFlags
from .transport import Body, HttpTransport, Transport
from .wire import Catalog, Options, Status

_log = logging.getLogger(__name__)

_ONE_PROCESS = "A client cannot be shared with another process. Make one there with Client(client.url)."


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
        if flags and isinstance(server, str):
            _log.warning("The server at WORKGYM_URL is used as it is. Unset that to apply: %s", ", ".join(flags))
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
        group = self.request("POST", "/v1/episodes", admission(task=task, seed=seed, copies=copies, **options))
        return [Episode(self, turn) for turn in group["episodes"]]

    def catalog(self) -> Catalog:
        """The server's tasks, and the first of the seeds that are kept for testing."""
        catalog: Catalog = self.request("GET", "/v1/tasks")
        return catalog

    def status(self) -> Status:
        status: Status = self.request("GET", "/v1/status")
        return status

    def request(self, method: str, path: str, body: Body | None = None) -> Any:
        """Calls any route, and returns its JSON."""
        self._assert_open()
        return self._transport.request(method, path, body)

    def _assert_open(self) -> None:
        if not self._finalizer.alive:
            raise UsageError("The client is closed. Make a new one.")
        if os.getpid() != self._owner:
            raise UsageError(_ONE_PROCESS)

    def _discard(self, episode_id: str) -> None:
        with contextlib.suppress(WorkgymError):
            self.request("DELETE", f"/v1/episodes/{episode_id}")

    def close(self) -> None:
        """Closes this client's episodes, and its server if it started one."""
        self._finalizer()

    def __deepcopy__(self, _: object) -> Self:
        """Trainers copy an environment's settings, and the copies must share the server."""
        return self

    def __reduce__(self) -> NoReturn:
        raise TypeError(_ONE_PROCESS)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


_shared: dict[tuple[int, str | None], Client] = {}
_sharing = threading.Lock()


def shared_client(url: str | None = None) -> Client:
    """One client for the process, so that environments which are given none do not each start a server."""
    with _sharing:
        key = (os.getpid(), url)
        client = _shared.get(key)
        if not client or not client._finalizer.alive or (client.server and client.server.has_stopped()):
            client = _shared[key] = Client(url)
        return client
