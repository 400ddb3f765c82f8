import asyncio

import pytest

from processes import until
from stars import CAPACITY, CRASH, FINISH, TASK, TEXT_ONLY, star_in
from workgym import AsyncClient, BrokenEnvironment


def test_one_broken_episode_leaves_its_group_intact(gym):
    async def play(episode, stars, last):
        async with episode:
            for _ in range(stars):
                await episode.step(star_in(episode))
            return (await episode.step(last)).reward

    async def main():
        async with AsyncClient(gym) as client:
            group = await client.reset_group(TASK, 1, copies=3, **TEXT_ONLY)
            assert len({episode.checkpoint for episode in group}) == 1
            return await asyncio.gather(*map(play, group, (2, 0, 0), (FINISH, CRASH, FINISH)), return_exceptions=True)

    passed, broken, failed = asyncio.run(main())
    assert (passed, type(broken), failed) == (1, BrokenEnvironment, 0)


def test_a_cancelled_reset_gives_its_places_back(gym):
    async def main():
        client = AsyncClient(gym)
        first = await client.reset(TASK, 1, **TEXT_ONLY)
        waiting = asyncio.create_task(client.reset_group(TASK, 1, copies=CAPACITY, **TEXT_ONLY))
        await asyncio.to_thread(until, lambda: gym.status()["waiting"] == CAPACITY)
        waiting.cancel()
        with pytest.raises(asyncio.CancelledError) as kept:
            await waiting
        await first.close()
        return kept

    # Its traceback holds the episodes, so they are not closed merely for being dropped.
    _kept = asyncio.run(main())
    until(lambda: gym.status()["free"] == CAPACITY)
