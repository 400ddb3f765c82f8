"""Turns a run of masked samples into a stop."""

import threading

from .errors import TooManyErrors, UsageError


class Breaker:
    """Counts the episodes that broke since one last ended in a verdict. Share one among a run's environments.

    Once tripped it stays so, since some trainers swallow the first exception.
    """

    def __init__(self, limit: int = 16) -> None:
        if limit < 1:
            raise UsageError(f"A breaker's limit is at least 1, not {limit}.")
        self.limit = limit
        self.errors = 0
        """How many episodes have broken in all."""
        self._in_a_row = 0
        self._tripped_by: BaseException | None = None
        self._lock = threading.Lock()

    def succeeded(self) -> None:
        """Records an episode that passed or failed."""
        with self._lock:
            self._in_a_row = 0

    def failed(self, error: BaseException) -> None:
        """Records a broken episode, and raises `TooManyErrors` at the limit."""
        with self._lock:
            self.errors += 1
            self._in_a_row += 1
            if self._in_a_row >= self.limit:
                self._tripped_by = error
        self.check()

    def check(self) -> None:
        """Raises `TooManyErrors` if the limit has ever been reached."""
        if cause := self._tripped_by:
            raise TooManyErrors(
                f"The environment broke in {self.limit} episodes in a row. The last: {cause}"
            ) from cause
