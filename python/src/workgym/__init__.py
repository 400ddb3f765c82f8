"""The client for `workgym serve`. Modules that need an extra, such as `workgym.gymnasium`, are imported by name."""

from .async_client import AsyncClient, AsyncEpisode
from .breaker import Breaker
from .client import Client
from .curriculum import Curriculum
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
from .rows import Row, task_rows
from .wire import Action, Element, Message, Observation, Options, Verdict

__all__ = [
    "Action",
    "AsyncClient",
    "AsyncEpisode",
    "Breaker",
    "BrokenEnvironment",
    "Client",
    "Curriculum",
    "Element",
    "Episode",
    "EpisodeGone",
    "Message",
    "Observation",
    "Options",
    "Row",
    "ServerFull",
    "ServerUnreachable",
    "Step",
    "TooManyErrors",
    "UsageError",
    "Verdict",
    "WorkgymError",
    "task_rows",
]
