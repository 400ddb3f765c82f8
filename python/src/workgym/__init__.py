"""The client for `workgym serve`. Modules that need an extra, such as `workgym.gymnasium`, are imported by name."""

from .breaker import Breaker
from .client import Client
from .episode import Episode, Step
from .errors import (
    BrokenEnvironment,
    EpisodeGone,
    ServerFull,
    ServerUnreachable,
    TooManyErrors,
    UsageError,
    WorkgymError,
)
from .wire import Action, Element, Message, Observation, Options, Verdict

__all__ = [
    "Action",
    "Breaker",
    "BrokenEnvironment",
    "Client",
    "Element",
    "Episode",
    "EpisodeGone",
    "Message",
    "Observation",
    "Options",
    "ServerFull",
    "ServerUnreachable",
    "Step",
    "TooManyErrors",
    "UsageError",
    "Verdict",
    "WorkgymError",
]
