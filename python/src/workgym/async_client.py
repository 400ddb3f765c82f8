"""The client for asyncio. It waits for a blocking client on threads, so both retry and fail alike."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

from typing_extensions import Self, Unpack

from .client import Client
from .episode import Episode, EpisodeView, Step
from .transport import IN_FLIGHT
from .wire import Action, Catalog, Options, Status, Turn, Verdict

T = TypeVar("T")


class AsyncClient:
    """Wraps a client, which it then owns, or makes one from a URL. It serves any event loop."""

    def __init__(self, client: Client | str | None = None) -> None:
        self.blocking = client if isinstance(client, Client) else Client(client)
        # Apart, or resets that wait for capacity could hold every thread from the steps that would free it.
        self._admissions = ThreadPoolExecutor(IN_FLIGHT, "workgym reset")
        self._calls = ThreadPoolExecutor(IN_FLIGHT, "workgym step")

    async def reset(self, task: str, seed: int, **options: Unpack[Options]) -> "AsyncEpisode":
        return (await self.reset_group(task, seed, copies=1, **options))[0]

    async def reset_group(
        self, task: str, seed: int, *, copies: int, **options: Unpack[Options]
    ) -> list["AsyncEpisode"]:
        return await self._admit(lambda: self.blocking.reset_group(task, seed, copies=copies, **options))

    async def catalog(self) -> Catalog:
        return await self._call(self.blocking.catalog)

    async def status(self) -> Status:
        return await self._call(self.blocking.status)

    async def close(self) -> None:
        await asyncio.to_thread(self.blocking.close)

    async def _call(self, work: Callable[[], T]) -> T:
        return await asyncio.wrap_future(self._calls.submit(work))

    async def _admit(self, start: Callable[[], list[Episode]]) -> list["AsyncEpisode"]:
        starting = self._admissions.submit(start)
        try:
            return [AsyncEpisode(self, episode) for episode in await asyncio.wrap_future(starting)]
        except asyncio.CancelledError:
            starting.add_done_callback(self._close_unclaimed)
            raise

    def _close_unclaimed(self, started: Future[list[Episode]]) -> None:
        if not started.cancelled() and not started.exception():
            for episode in started.result():
                self._calls.submit(episode.close)

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()


class AsyncEpisode(EpisodeView):
    """`Episode`, awaited. A step that is cancelled after it was sent is still taken."""

    def __init__(self, client: AsyncClient, episode: Episode) -> None:
        self._client = client
        self._episode = episode

    @property
    def _latest(self) -> Turn:
        return self._episode._latest

    async def step(self, action: Action) -> Step:
        return await self._client._call(lambda: self._episode.step(action))

    async def reply(self, text: str) -> Step:
        return await self._client._call(lambda: self._episode.reply(text))

    async def fork(self) -> "AsyncEpisode":
        return (await self.fork_group(1))[0]

    async def fork_group(self, copies: int) -> list["AsyncEpisode"]:
        return await self._client._admit(lambda: self._episode.fork_group(copies))

    async def grade(self) -> Verdict:
        return await self._client._call(self._episode.grade)

    async def close(self) -> None:
        await asyncio.shield(self._client._call(self._episode.close))

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()
