import re

from stars import ROOT


def run_snippets(guide):
    """Runs a guide's Python blocks in order, and returns the names that they define."""
    names = {}
    for block in re.findall(r"^```python\n(.*?)^```", (ROOT / "docs" / guide).read_text(), re.DOTALL | re.MULTILINE):
        exec(compile(block, guide, "exec"), names)
    return names
