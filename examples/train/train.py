"""Trains the policy on demonstrations and then on rewards, and tests it on unseen seeds after each stage."""

from __future__ import annotations

import argparse
import json
from pathlib import Path
from typing import Any

from demonstrations import family_of, imitate
from policy import Policy
from rewards import GROUP, Arena, reinforce

from workgym import Client

#: Clear of the seeds that were demonstrated.
FIRST_REWARD_SEED = 1001


def read_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter)
    parser.add_argument("demonstrations", type=Path, help="an ATIF export of one family")
    parser.add_argument("--out", type=Path, default=Path("runs/train/results.json"), help="results and weights")
    parser.add_argument("--groups", type=int, default=100, help=f"training seeds, each played {GROUP} times")
    parser.add_argument("--test-seeds", type=int, default=100, help="episodes in each test")
    parser.add_argument("--max-steps", type=int, default=6, help="after which an episode is graded as it stands")
    parser.add_argument("--resume", action="store_true", help="go on from --out, after a run with the same settings")
    arguments = parser.parse_args()
    if arguments.resume != arguments.out.exists():
        problem = "is missing. Leave out --resume" if arguments.resume else "exists. Add --resume"
        parser.error(f"{arguments.out} {problem}, or give another --out.")
    return arguments


def save(results: dict[str, Any], file: Path) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    draft = file.with_suffix(".draft")
    draft.write_text(json.dumps(results, indent=2) + "\n", encoding="utf-8")
    draft.replace(file)


def test(arena: Arena, policy: Policy, seeds: range) -> str:
    """A character for each seed: 1 passed, 0 failed, and - broke."""
    played = (arena.play(policy, seed, greedy=True) for seed in seeds)
    marks = "".join(str(one[0].reward) if one else "-" for one in played)
    print(f"{marks.count('1')} of {len(marks) - marks.count('-')} test seeds passed", flush=True)
    return marks


def main() -> None:
    arguments = read_arguments()
    files = sorted(arguments.demonstrations.glob("*.json"))
    task, difficulty = family_of(files)
    policy = Policy()
    imitate(policy, files)

    with Client() as client:
        arena = Arena(client, task, difficulty, arguments.max_steps)
        catalog = client.catalog()
        test_seeds = range(catalog["firstTestSeed"], catalog["firstTestSeed"] + arguments.test_seeds)
        if arguments.resume:
            results = json.loads(arguments.out.read_text(encoding="utf-8"))
            policy = Policy(results.get("weights", policy.weights))
        else:
            results = {
                "task": task,
                "version": next(one["version"] for one in catalog["tasks"] if one["id"] == task),
                "difficulty": difficulty,
                "demonstrations": len(files),
                "firstTestSeed": test_seeds[0],
                "tests": {"demonstrations": test(arena, policy, test_seeds)},
                "groups": [],
            }
            save(results, arguments.out)

        for seed in range(FIRST_REWARD_SEED + len(results["groups"]), FIRST_REWARD_SEED + arguments.groups):
            group = arena.play(policy, seed, copies=GROUP)
            reinforce(policy, group)
            results["groups"].append("".join(str(rollout.reward) for rollout in group))
            results["weights"] = policy.weights
            save(results, arguments.out)
            print(f"seed {seed}: rewards {results['groups'][-1]}", flush=True)

        results["tests"]["rewards"] = test(arena, policy, test_seeds)
        save(results, arguments.out)


if __name__ == "__main__":
    main()
