"""What can go wrong, sorted by who is to blame. A bad action is none of these: it sets `observation["error"]`."""

from .wire import Verdict


class WorkgymError(Exception):
    """The base of every error of this package."""


class UsageError(WorkgymError):
    """The calling code is wrong, so trying again will not help."""


class BrokenEnvironment(WorkgymError):
    """The episode says nothing about the policy. Mask the sample; a reward of 0 would train the wrong thing."""

    def __init__(self, message: str, verdict: Verdict | None = None) -> None:
        super().__init__(message)
        self.verdict = verdict


class ServerUnreachable(BrokenEnvironment):
    """The server did not answer, and retries did not help."""


class ServerFull(BrokenEnvironment):
    """No capacity came free within `waitMs`."""


class EpisodeGone(BrokenEnvironment):
    """The episode's lease ran out, or the server was restarted."""


class TooManyErrors(WorkgymError):
    """Stops training. It is not a `BrokenEnvironment`, so code that masks those lets it through."""
