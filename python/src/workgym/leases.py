"""Keeps episodes open while a trainer is busy elsewhere, and closes those that it drops."""

import contextlib
import math
import queue
import threading
import time
import weakref

from .errors import WorkgymError
from .transport import Body, Transport

_BATCH = 10_000
_RENEWALS_PER_LEASE = 4


class Leases:
    """Renews from a thread, since a trainer may block its event loop. An id lasts as long as its holder does."""

    def __init__(self, transport: Transport) -> None:
        self._transport = transport
        self._holders: dict[str, weakref.ref[object]] = {}
        self._lease_times: set[int] = set()
        self._stopped = False
        # Ids of dropped holders, or None to wake the thread. No other queue is safe to use from the garbage collector.
        self._news: queue.SimpleQueue[str | None] = queue.SimpleQueue()
        threading.Thread(target=self._run, name="workgym leases", daemon=True).start()

    @property
    def count(self) -> int:
        return len(self._holders)

    def hold(self, episode_id: str, holder: object, lease_ms: int) -> None:
        self._holders[episode_id] = weakref.ref(holder, lambda _: self._news.put(episode_id))
        self._lease_times.add(lease_ms)
        self._news.put(None)

    def release(self, episode_id: str) -> None:
        self._holders.pop(episode_id, None)

    def stop(self) -> list[str]:
        """Returns the ids that were still held."""
        self._stopped = True
        self._news.put(None)
        return list(self._holders.copy())

    def _run(self) -> None:
        renewed = time.monotonic()
        while not self._stopped:
            interval = min(self._lease_times.copy(), default=math.inf) / 1000 / _RENEWALS_PER_LEASE
            if (left := renewed + interval - time.monotonic()) <= 0:
                renewed = time.monotonic()
                ids = list(self._holders.copy())
                for start in range(0, len(ids), _BATCH):
                    self._send("POST", "/v1/leases", {"ids": ids[start : start + _BATCH]})
                continue
            with contextlib.suppress(queue.Empty):
                if dropped := self._news.get(timeout=None if left == math.inf else left):
                    self._send("DELETE", f"/v1/episodes/{dropped}")
                    self.release(dropped)

    def _send(self, method: str, path: str, body: Body | None = None) -> None:
        # An episode's next step reports the trouble, to someone who can act on it.
        with contextlib.suppress(WorkgymError):
            self._transport.request(method, path, body)
