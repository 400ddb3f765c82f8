"""Reads exports with other people's libraries, and prints what they found as JSON."""

import json
import sys
from pathlib import Path

from atif import Trajectory
from datasets import Dataset, load_dataset

root = Path(sys.argv[1])
cache = str(root / "cache")


def load(builder: str, **options: str) -> Dataset:
    return load_dataset(builder, split="train", cache_dir=cache, **options)


trl = load("imagefolder", data_dir=str(root / "trl"))
grounding = load("imagefolder", data_dir=str(root / "grounding"))
llama = load("json", data_files=str(root / "llamafactory" / "workgym.jsonl"))
atif = [Trajectory.model_validate_json(path.read_text()) for path in (root / "atif").glob("*.json")]
parts = [part["type"] for message in trl[-1]["messages"] for part in message["content"]]
found = {
    "trl": [len(trl), parts.count("image"), [image.size for image in trl[-1]["images"]]],
    "grounding": grounding[0]["image"].size,
    "llamafactory": [len(llama), len(llama[-1]["images"])],
    "atif": [len(trajectory.steps) for trajectory in atif],
}
print(json.dumps(found))
