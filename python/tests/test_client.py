import copy
import pickle
import socket
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import numpy as np
import pytest
import urllib3

from processes import until
from stars import CAPACITY, CRASH, FINISH, TASK, TEXT_ONLY, TOKEN, star_in
from workgym import (
    Breaker,
    BrokenEnvironment,
    Client,
    EpisodeGone,
    ServerFull,
    ServerUnreachable,
    TooManyErrors,
    UsageError,
    wire,
)
from workgym.images import to_array


def test_an_episode_and_its_fork_each_get_their_own_verdict(gym):
    episode = gym.reset(TASK, np.int64(1), screenshot={"width": 320})
    assert to_array(episode.observation).shape == (200, 320, 3)
    assert episode.step(star_in(episode)).reward == 0
    assert episode.grade()["score"] == 0.5
    twin = episode.fork()
    episode.step(star_in(episode))

    passed, failed = episode.step(FINISH), twin.step(FINISH)
    assert (passed.reward, passed.terminated, passed.verdict["status"]) == (1, True, "passed")
    assert (failed.reward, failed.verdict["score"]) == (0, 0.5)
    with pytest.raises(UsageError, match="has ended"):
        episode.step(FINISH)


def test_nothing_that_a_policy_writes_raises(gym):
    episode = gym.reset(TASK, 1, dialect="native", **TEXT_ONLY)
    nested = []
    for _ in range(5000):
        nested = [nested]
    too_long = {"type": "type", "text": "\N{OTTER}" * 200_000}
    for action in (None, {"type": "wait", "ms": float("nan")}, {"type": nested}, too_long, {"type": "\ud800"}):
        assert episode.step(action).observation["error"]
    step = episode.reply("\N{OTTER}" * 200_000)
    assert step.observation["error"] in step.messages[-1]["content"]
    assert episode.reply('{"type": "finish"}').verdict["status"] == "failed"


def test_a_crashed_grader_raises_at_the_step_and_ever_after(gym):
    episode = gym.reset(TASK, 1, **TEXT_ONLY)
    with pytest.raises(BrokenEnvironment, match="The grader crashed") as caught:
        episode.step(CRASH)
    assert caught.value.verdict["reward"] is None
    with pytest.raises(BrokenEnvironment):
        episode.grade()


def test_a_bug_in_the_app_is_logged(gym, caplog):
    episode = gym.reset(TASK, 1, **TEXT_ONLY)
    for keys in "jxe":  # Archives a conversation, which this project's mail cannot do.
        episode.step({"type": "key", "keys": keys})
    assert caplog.text == ""
    assert episode.step(FINISH).reward == 0
    assert "counts as failed in spite of a fault: A bug in mail.moveThreads" in caplog.text


def test_flags_that_a_running_server_cannot_take_are_logged(gym, caplog, monkeypatch, tmp_path):
    monkeypatch.setenv("WORKGYM_URL", gym.url)
    Client(out=tmp_path).close()
    assert "Unset that to apply: out" in caplog.text


def test_mistakes_of_the_caller_name_their_cause(gym):
    with pytest.raises(UsageError, match="stars/one"):
        gym.reset("stars/on", 1)
    with pytest.raises(UsageError, match="waitMs"):
        gym.reset(TASK, 1, waitMs="soon")
    with pytest.raises(UsageError, match="JSON"):
        gym.reset(TASK, float("nan"))
    with Client(gym.url) as stranger, pytest.raises(UsageError, match="WORKGYM_TOKEN"):
        stranger.status()
    with pytest.raises(UsageError, match="closed"):
        stranger.status()
    with pytest.raises(TypeError, match="another process"):
        pickle.dumps(gym)
    assert copy.deepcopy(gym) is gym


def test_a_held_episode_outlasts_its_lease_and_a_dropped_one_is_closed(gym):
    held = gym.reset(TASK, 1, leaseMs=1500, **TEXT_ONLY)
    gym.reset(TASK, 1, **TEXT_ONLY)
    gym.request("POST", "/v1/episodes", {"task": TASK, "seed": 1, "leaseMs": 1500, **TEXT_ONLY})
    with pytest.raises(ServerFull):
        gym.reset_group(TASK, 1, copies=CAPACITY, waitMs=0)
    until(lambda: gym.status()["free"] >= CAPACITY - 1)
    assert "error" not in held.step(star_in(held)).observation

    gym.request("DELETE", f"/v1/episodes/{held.id}")
    with pytest.raises(EpisodeGone):
        held.step(FINISH)


def test_a_request_whose_answer_is_lost_acts_once(gym):
    seen = set()

    class LosesFirstAnswers(BaseHTTPRequestHandler):
        def do_POST(self):
            body = self.rfile.read(int(self.headers["Content-Length"]))
            answer = urllib3.request("POST", gym.url + self.path, body=body, headers=dict(self.headers), timeout=120)
            if body in seen:
                self.send_response(answer.status)
                self.end_headers()
                self.wfile.write(answer.data)
            seen.add(body)

    with ThreadingHTTPServer(("127.0.0.1", 0), LosesFirstAnswers) as proxy:
        threading.Thread(target=proxy.serve_forever, args=(0.02,), daemon=True).start()
        with Client(f"http://127.0.0.1:{proxy.server_port}", token=TOKEN) as unlucky:
            episode = unlucky.reset(TASK, 1, **TEXT_ONLY)
            assert gym.status()["free"] == CAPACITY - 1
            episode.step(star_in(episode))
            assert episode.step(FINISH).verdict["score"] == 0.5
            assert episode.steps == 2
        proxy.shutdown()


def test_a_server_that_never_answers_is_a_broken_environment():
    with socket.socket() as bound:
        bound.bind(("127.0.0.1", 0))
        nowhere = Client(f"http://127.0.0.1:{bound.getsockname()[1]}", patience=0.1)
        with nowhere, pytest.raises(ServerUnreachable, match="workgym serve"):
            nowhere.reset(TASK, 1)


def test_the_breaker_trips_on_a_run_of_errors_and_stays_so():
    breaker, error = Breaker(2), BrokenEnvironment("No browser.")
    breaker.failed(error)
    breaker.succeeded()
    breaker.failed(error)
    with pytest.raises(TooManyErrors, match="No browser"):
        breaker.failed(error)
    breaker.succeeded()
    with pytest.raises(TooManyErrors):
        breaker.check()


def test_the_types_have_the_fields_of_the_openapi_document(gym):
    paths = gym.request("GET", "/openapi.json")["paths"]

    def fields(part):
        return part["content"]["application/json"]["schema"]["properties"]

    turn = fields(paths["/v1/episodes/{id}"]["get"]["responses"]["200"])
    reset = fields(paths["/v1/episodes"]["post"]["requestBody"])
    assert wire.Options.__annotations__.keys() == reset.keys() - {"task", "seed", "copies", "requestId"}
    assert wire.Turn.__annotations__.keys() == turn.keys()
    assert wire.Observation.__annotations__.keys() == turn["observation"]["properties"].keys()
    assert wire.Verdict.__annotations__.keys() == turn["verdict"]["properties"].keys()
    assert wire.Status.__annotations__.keys() == gym.status().keys()
