import asyncio
import functools
import os
import shlex
import signal
from pathlib import Path

import pytest

from processes import is_running, parent_of, until
from snippets import run_snippets
from stars import CONFIG, FINISH, TASK, TEXT_ONLY, star_in
from workgym import AsyncClient, AsyncEpisode, BrokenEnvironment, Curriculum, UsageError

# Ray reads these on import. Without them it finds its address by a route to a public one, and reports that it does not
# report usage.
os.environ |= {
    "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",
    "RAY_USAGE_STATS_ENABLED": "0",
    "RAY_USAGE_STATS_REPORT_URL": "nowhere",
    # On a busy machine, its usual 15 would starve the servers.
    "RAY_worker_niceness": "0",
}
NODE = {"node_ip_address": "127.0.0.1", "resources": {"browser": 1}}


@pytest.fixture(scope="module")
def cluster(tmp_path_factory, command):
    import ray
    from ray.cluster_utils import Cluster

    home = tmp_path_factory.mktemp("home")
    # With this file, Ray does not ask the clouds' metadata services where it runs.
    (home / "ray_bootstrap_config.yaml").write_text("{}")
    with pytest.MonkeyPatch.context() as patch:
        # A browser that Playwright downloaded lies in the real home.
        patch.setenv("WORKGYM_COMMAND", shlex.join(["env", f"HOME={Path.home()}", *command]))
        patch.setenv("HOME", str(home))
        started = Cluster(initialize_head=True, head_node_args={**NODE, "include_dashboard": False})
        try:
            ray.init(address=started.address)
            yield started
        finally:
            ray.shutdown()
            started.shutdown()


@pytest.fixture
def connect(cluster):
    from workgym.ray import RayClient

    return functools.partial(RayClient, config=CONFIG, workers=1, capacity=8)


def test_every_episode_gets_its_verdict_when_a_node_is_killed(cluster, connect):
    doomed = cluster.add_node(**NODE)

    async def finish(episode, stars, killed):
        await episode.step(star_in(episode) if stars else {"type": "wait", "ms": 0})
        await killed.wait()
        return await episode.step(FINISH)

    async def finish_all(client, episodes):
        """The node is killed as a step of each episode is sent."""
        killed = asyncio.Event()
        playing = asyncio.gather(*(finish(AsyncEpisode(client, one), stars, killed) for one, stars in episodes))
        await asyncio.to_thread(cluster.remove_node, doomed, allow_graceful=False)
        await asyncio.to_thread(until, lambda: doomed.node_id not in client.blocking.statuses())
        killed.set()
        return await playing

    with connect() as client:
        groups = [client.reset_group(TASK, 1, copies=copies, **TEXT_ONLY) for copies in (3, 2, 1)]
        homes = [{episode.node_id for episode in group} for group in groups]
        assert homes[0] != homes[1] == homes[2]
        assert [status["free"] for status in client.statuses().values()] == [5, 5]
        episodes = [episode for group in groups for episode in group]
        for episode in episodes:
            episode.step(star_in(episode))
        lost = [episode for episode in episodes if episode.node_id == doomed.node_id]
        lost.append(lost[0].fork())
        kept = [episode for episode in episodes if episode not in lost]
        ids = [episode.id for episode in lost]
        worker = client.statuses()[doomed.node_id]["workers"][0]["pid"]

        more_stars = [1, 0, 1, 1, 0, 1, 0]
        steps = asyncio.run(finish_all(AsyncClient(client), zip(lost + kept, more_stars, strict=True)))

        assert [(step.reward, step.verdict["score"]) for step in steps] == [(n, (1 + n) / 2) for n in more_stars]
        assert [episode.steps for episode in lost + kept] == [3] * 7
        assert [episode.rebuilds for episode in lost + kept] == [1] * 4 + [0] * 3
        assert [episode.id for episode in lost] == ids
        assert client.status()["free"] == client.status()["capacity"] == 8
        assert Curriculum(client, "stars").draw()[0]["task"].startswith("stars/")
        until(lambda: not is_running(worker))


def test_a_new_node_is_used_and_a_replay_that_differs_is_broken(cluster, connect):
    with connect() as client:
        first = client.reset(TASK, 1, **TEXT_ONLY)
        added = cluster.add_node(**NODE)
        until(lambda: client.catalog() and len(client.statuses()) == 2, 300)
        second = client.reset(TASK, 1, **TEXT_ONLY)
        assert second.node_id == added.node_id != first.node_id

        second.step(star_in(second))
        # As if the other node's app were of another version.
        second._moves[0] = {"action": {"type": "wait", "ms": 0}}
        cluster.remove_node(added, allow_graceful=False)
        until(lambda: added.node_id not in client.statuses())
        with pytest.raises(BrokenEnvironment, match="did not come out the same"):
            second.step(FINISH)
        assert client.status()["free"] == 7


def test_a_node_that_has_just_died_is_passed_over_and_a_killed_server_is_started_again(cluster, connect):
    cluster.remove_node(cluster.add_node(**NODE), allow_graceful=False)
    with connect(resource="browser") as client:
        episode = client.reset(TASK, 1, **TEXT_ONLY)
        episode.step(star_in(episode))
        os.kill(parent_of(client.status()["workers"][0]["pid"]), signal.SIGKILL)
        episode.step(star_in(episode))
        assert (episode.step(FINISH).reward, episode.rebuilds) == (1, 1)


def test_a_cluster_that_cannot_serve_says_why(connect):
    with pytest.raises(UsageError, match="No node has the resource 'browsers'"):
        connect(resource="browsers")
    with pytest.raises(UsageError, match=r"No server could be started on node .* could not be run"):
        connect(command="no-such-workgym")


def test_the_guide(cluster, capsys):
    run_snippets("ray.md")
    assert "[0, 0] 256" in capsys.readouterr().out
