"""Plots what train.py saved, beside a run of the random agent on the same test seeds."""

from __future__ import annotations

import argparse
import json
from pathlib import Path
from statistics import NormalDist

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

WINDOW = 20
GREY, LIGHT, DARK = "#9aa3ad", "#b3cdee", "#4f8ad4"


def wilson(passed: int, played: int) -> tuple[float, float]:
    """The 95% interval of a pass rate."""
    z = NormalDist().inv_cdf(0.975)
    middle = (passed + z**2 / 2) / (played + z**2)
    spread = z * (passed * (played - passed) / played + z**2 / 4) ** 0.5 / (played + z**2)
    return max(0, middle - spread), min(1, middle + spread)


def read_marks(run: Path, task: str, seeds: range) -> str:
    lines = (run / "results.jsonl").read_text(encoding="utf-8").splitlines()
    rewards = {row["seed"]: row["reward"] for row in map(json.loads, lines) if row["task"] == task}
    marks = "".join(str(rewards[seed]) for seed in seeds if rewards.get(seed) is not None)
    if not marks:
        raise SystemExit(f"{run} has no test seed of {task}. Run it with --seeds {seeds[0]}-{seeds[-1]}.")
    return marks


def draw_tests(axes: Axes, tests: dict[str, str]) -> None:
    for (label, marks), colour in zip(tests.items(), (GREY, LIGHT, DARK), strict=True):
        passed, played = marks.count("1"), len(marks) - marks.count("-")
        rate, (low, high) = passed / played, wilson(passed, played)
        errors = [[max(0, rate - low)], [max(0, high - rate)]]
        axes.bar(label, rate, 0.6, color=colour, yerr=errors, capsize=5, ecolor="#222")
        axes.annotate(f"{passed} of {played}", (label, high), (0, 5), textcoords="offset points", ha="center")
        print(f"{label.replace(chr(10), ' ')}: {passed} of {played}, {low:.0%} to {high:.0%}")
    axes.set_title("Unseen test seeds, with 95% intervals", loc="left", fontsize=11)
    axes.set_ylabel("Episodes passed")


def draw_training(axes: Axes, groups: list[str]) -> None:
    ends = range(WINDOW, len(groups) + 1)
    windows = ["".join(groups[end - WINDOW : end]) for end in ends]
    axes.plot(ends, [marks.count("1") / len(marks) for marks in windows], color=DARK)
    axes.set_title(f"While learning from rewards, over the last {WINDOW} seeds", loc="left", fontsize=11)
    axes.set_xlabel("Training seeds played")
    axes.set_xlim(left=0)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("results", type=Path, help="what train.py wrote")
    parser.add_argument("random", type=Path, help="the folder of `workgym run --agent random`")
    parser.add_argument("image", type=Path, help="the file to write")
    arguments = parser.parse_args()
    results = json.loads(arguments.results.read_text(encoding="utf-8"))
    before, after = results["tests"]["demonstrations"], results["tests"]["rewards"]
    seeds = range(results["firstTestSeed"], results["firstTestSeed"] + len(after))

    figure = Figure(figsize=(10, 4.2), layout="constrained")
    figure.suptitle(f"{results['task']}, difficulty {results['difficulty']}", fontweight="bold")
    left, right = figure.subplots(1, 2, sharey=True)
    tests = {
        "Random\nagent": read_marks(arguments.random, results["task"], seeds),
        f"After {results['demonstrations']}\ndemonstrations": before,
        f"After rewards\non {len(results['groups'])} seeds": after,
    }
    draw_tests(left, tests)
    draw_training(right, results["groups"])
    for axes in (left, right):
        axes.set_ylim(0, 1.08)
        axes.yaxis.set_major_formatter(PercentFormatter(1))
        axes.spines[["top", "right"]].set_visible(False)
        axes.grid(axis="y", color="#e6e8eb")
        axes.set_axisbelow(True)
    figure.savefig(arguments.image, dpi=130)
    pairs = list(zip(before, after, strict=True))
    print(f"Rewards gained {pairs.count(('0', '1'))} test seeds and lost {pairs.count(('1', '0'))}.")


if __name__ == "__main__":
    main()
