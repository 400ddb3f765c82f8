"""Runs BrowserGym for the benchmark: a line of JSON in for each reset or move, and a line of timings out."""

import json
import logging
import os
import re
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

from browsergym.core import _get_global_playwright
from browsergym.core.action.highlevel import HighLevelActionSet
from browsergym.core.env import BrowserEnv
from browsergym.core.task import OpenEndedTask

Json = dict[str, Any]


def use_browser(browser: str, folder: str) -> None:
    """BrowserGym's chat window takes no browser path, so ours is linked where Playwright looks."""
    os.environ["PLAYWRIGHT_BROWSERS_PATH"] = folder
    expected = Path(_get_global_playwright().chromium.executable_path)
    expected.parent.mkdir(parents=True)
    expected.symlink_to(browser)


def make_env(proxy: Json, settings: Json) -> Any:
    delay = {"pre_observation_delay": settings["delay"]} if "delay" in settings else {}
    return BrowserEnv(
        OpenEndedTask,
        viewport={"width": 1280, "height": 800},
        # Its tasks slow every Playwright call by a second unless told not to. That would flatter us.
        slow_mo=0,
        pw_context_kwargs={"proxy": proxy},
        pw_chromium_kwargs={"proxy": proxy},
        action_mapping=HighLevelActionSet(["bid", "coord"]).to_python_code,
        **delay,
    )


def action_for(move: Json, env: Any, point: Json) -> str:
    if "type" in move:
        return f"keyboard_type({move['type']!r})"
    if "key" in move:
        return f"keyboard_press({move['key']!r})"
    if "scroll" in move:
        return f"scroll_at({point['x']}, {point['y']}, 0, {move['scroll']})"
    wanted = move["click"]
    scope = env.page.get_by_role("table", name=wanted["within"]) if "within" in wanted else env.page
    target = scope.get_by_role(wanted["role"], name=re.compile(wanted.get("name", ".")))
    target = target.nth(wanted.get("nth", 0))
    if target.get_attribute("bid") is None:
        # It observed before the page was drawn. An agent would lose a step here, which is not counted.
        env.step("noop(0)")
    return f"click({target.get_attribute('bid')!r})"


def step(env: Any, action: str) -> Json:
    start = time.time()
    observation, _, _, _, info = env.step(action)
    end = time.time()
    if observation["last_action_error"]:
        raise RuntimeError(f"{action} failed: {observation['last_action_error']}")
    acted, observing = info["action_exec_stop"], info["get_observation_start"]
    seconds = {"act": acted - start, "wait": observing - acted, "observe": end - observing, "total": end - start}
    return {name: value * 1000 for name, value in seconds.items()} | {"url": observation["url"]}


def serve(settings: Json) -> None:
    env = None
    for line in sys.stdin:
        message = json.loads(line)
        if "reset" in message:
            env = env or make_env(message["reset"]["proxy"], settings)
            env.task_kwargs["start_url"] = message["reset"]["startUrl"]
            start = time.time()
            env.reset()
            reply = {"total": (time.time() - start) * 1000}
        else:
            reply = step(env, action_for(message["move"], env, settings["point"]))
        print(json.dumps(reply), flush=True)
    if env:
        env.close()


if __name__ == "__main__":
    # It would warn at each reset of the two settings that are overridden.
    logging.getLogger("browsergym").setLevel(logging.ERROR)
    given = json.loads(sys.argv[1])
    with tempfile.TemporaryDirectory() as browsers:
        use_browser(given["browser"], browsers)
        serve(given)
