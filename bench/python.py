"""The Python side of python.ts. It answers each line of JSON with one, and times a step by its own clock."""

import json
import sys
import time

import workgym

with workgym.Client(workers=1) as client:
    for line in sys.stdin:
        asked = json.loads(line)
        if "reset" in asked:
            episode = client.reset(**asked["reset"])
            print("{}", flush=True)
            continue
        start = time.perf_counter()
        step = episode.step(asked["action"])
        ms = (time.perf_counter() - start) * 1000
        print(json.dumps({"ms": ms, "reward": step.reward}), flush=True)
