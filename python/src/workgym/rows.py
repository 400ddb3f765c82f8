"""Tasks and seeds as the rows of a dataset."""

import difflib
from collections.abc import Iterable
from fnmatch import fnmatchcase

from typing_extensions import TypedDict

from .client import Client
from .errors import UsageError
from .wire import Catalog, Split

Patterns = str | Iterable[str]


class Row(TypedDict):
    """What decides a world. `client.reset(**row)` starts it."""

    task: str
    seed: int
    difficulty: int


def as_list(patterns: Patterns) -> list[str]:
    return [patterns] if isinstance(patterns, str) else list(patterns)


def only_seeds(catalog: Catalog) -> dict[str, int]:
    """The seed of each family that holds for just one, as those from the studio do."""
    return {task["id"]: task["onlySeed"] for task in catalog["tasks"] if "onlySeed" in task}


def select_tasks(catalog: Catalog, patterns: Patterns, split: Split, seeds: Split) -> list[str]:
    """The split's families that match an id, a folder or a glob, or all of them, if they have a seed among `seeds`."""
    first_test = catalog["firstTestSeed"]
    seedless = {task for task, seed in only_seeds(catalog).items() if (seed >= first_test) != (seeds == "test")}
    splits = {task["id"]: task["split"] for task in catalog["tasks"]}
    chosen: set[str] = set()
    for pattern in as_list(patterns) or ["*"]:
        found = [task for task in splits if fnmatchcase(task, pattern) or task.startswith(f"{pattern.rstrip('/')}/")]
        if not found:
            hint = "".join(f' Did you mean "{near}"?' for near in difflib.get_close_matches(pattern, splits, 1))
            raise UsageError(f'No task matches "{pattern}".{hint} `workgym list` prints them all.')
        if not (allowed := [task for task in found if splits[task] == split]):
            raise UsageError(f'"{pattern}" matches no family of the {split} split. Choose another, or the other split.')
        if seedless.issuperset(allowed):
            raise UsageError(f'"{pattern}" matches only families whose one seed is not in the {seeds} split.')
        chosen.update(set(allowed) - seedless)
    return sorted(chosen)


def task_rows(
    client: Client,
    tasks: Patterns = (),
    *,
    seeds: int | Iterable[int] = 100,
    difficulties: Iterable[int] = (2,),
    split: Split = "train",
    families: Split | None = None,
) -> list[Row]:
    """A row for each family, seed and difficulty. A number of `seeds` means the split's first so many.

    `families` takes the families from another split than the seeds: training families on test seeds, say. A family
    that holds for one seed has that in place of `seeds`.
    """
    if split not in ("train", "test"):
        raise UsageError(f'A split is "train" or "test", not {split!r}.')
    catalog = client.catalog()
    chosen, levels = select_tasks(catalog, tasks, families or split, split), list(difficulties)
    first_test = catalog["firstTestSeed"]
    first = first_test if split == "test" else 0
    numbers = range(first, first + seeds) if isinstance(seeds, int) else [int(seed) for seed in seeds]
    for seed in numbers:
        if seed < 0 or (seed >= first_test) != (split == "test"):
            raise UsageError(f"Seed {seed} is not in the {split} split. Test seeds start at {first_test}.")
    if not numbers or not levels or not set(levels) <= {1, 2, 3}:
        raise UsageError("Give at least one seed, and difficulties among 1, 2 and 3.")
    fixed = only_seeds(catalog)
    return [
        {"task": task, "seed": fixed.get(task, seed), "difficulty": level}
        for index, seed in enumerate(numbers)
        for level in levels
        for task in chosen
        if index == 0 or task not in fixed
    ]
