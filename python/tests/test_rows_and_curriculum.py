import json

import pytest

from workgym import Curriculum, UsageError, task_rows


def test_rows_keep_to_their_split(gym):
    first_test = gym.catalog()["firstTestSeed"]

    def listed(*tasks, **options):
        return [tuple(row.values()) for row in task_rows(gym, *tasks, **options)]

    assert listed("stars", seeds=1) == [("stars/one", 0, 2), ("stars/two", 0, 2)]
    assert listed("*/t*", seeds=[7], difficulties=[1, 3]) == [("stars/two", 7, 1), ("stars/two", 7, 3)]
    assert listed(seeds=1, split="test") == [("stars/unseen", first_test, 2)]
    assert listed("stars/one", seeds=1, split="test", families="train") == [("stars/one", first_test, 2)]


def test_a_family_of_one_seed_has_one_row_in_its_own_split(gym):
    def listed(**options):
        return [(row["task"], row["seed"]) for row in task_rows(gym, ["*/one", "*e*"], seeds=2, **options)]

    assert listed() == [("fixed/seed", 5), ("stars/one", 0), ("stars/one", 1)]
    assert {task for task, _ in listed(split="test", families="train")} == {"stars/one"}


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"tasks": "stars/on"}, 'Did you mean "stars/one"'),
        ({"tasks": "stars/unseen"}, "no family of the train split"),
        ({"seeds": [2**32 - 1]}, "not in the train split"),
        ({"seeds": [1], "split": "test"}, "not in the test split"),
        ({"tasks": "fixed", "split": "test", "families": "train"}, "one seed is not in the test split"),
        ({"seeds": 0}, "at least one seed"),
        ({"split": "dev"}, "not 'dev'"),
    ],
)
def test_rows_refuse_a_mistake(gym, options, message):
    with pytest.raises(UsageError, match=message):
        task_rows(gym, **options)


def test_a_curriculum_favours_mixed_results_and_goes_on_from_its_state(gym):
    curriculum = Curriculum(gym, "stars", difficulties=[1], seed=1)
    for row in curriculum.draw(12):
        mixed = row["task"] == "stars/one"
        curriculum.record(row, ["passed" if mixed else "failed", {"status": "failed"}, "error"])
    one, two = curriculum.standings()
    assert (one["task"], two["passRate"]) == ("stars/one", 0)
    assert one["share"] > 2 * two["share"]

    state = json.loads(json.dumps(curriculum.save()))
    with pytest.raises(UsageError, match="stars/unseen"):
        curriculum.record({"task": "stars/unseen", "seed": 1, "difficulty": 1}, ["passed"])
    assert Curriculum(gym, state=state).draw(5) == curriculum.draw(5)
