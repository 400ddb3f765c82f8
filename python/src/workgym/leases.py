"""Keeps episodes open while a trainer is busy elsewhere."""

import contextlib
import math
import threading
import time
import weakref

from .errors import WorkgymError
from .transport import Transport

_BATCH = 10_000
_RENEWALS_PER_LEASE = 4


class Leases:
    """Renews from a thread, since a trainer may block its event loop. An id lasts as long as its holder does."""

    def __init__(self, transport: Transport) -> None:
        self._transport = transport
        self._holders: weakref.WeakValueDictionary[str, object] = weakref.WeakValueDictionary()
        self._interval = math.inf
        self._changed = threading.Condition()
        self._stopped = False
        threading.Thread(target=self._renew_until_stopped, name="workgym leases", daemon=True).start()

    def hold(self, episode_id: str, holder: object, lease_ms: int) -> None:
        with self._changed:
            self._holders[episode_id] = holder
            self._interval = min(self._interval, lease_ms / 1000 / _RENEWALS_PER_LEASE)
            self._changed.notify()

    def release(self, episode_id: str) -> None:
        with self._changed:
            self._holders.pop(episode_id, None)

    def stop(self) -> list[str]:
        """Returns the ids that were still held."""
        with self._changed:
            self._stopped = True
            self._changed.notify()
            return list(self._holders)

    def _renew_until_stopped(self) -> None:
        while True:
            began = time.monotonic()
            with self._changed:
                while not self._stopped and (left := began + self._interval - time.monotonic()) > 0:
                    self._changed.wait(min(left, threading.TIMEOUT_MAX))
                if self._stopped:
                    return
                ids = list(self._holders)
            for start in range(0, len(ids), _BATCH):
                # An episode's next step reports the trouble, to someone who can act on it.
                with contextlib.suppress(WorkgymError):
                    self._transport.request("POST", "/v1/leases", {"ids": ids[start : start + _BATCH]})
