import os
import subprocess
import sys

from stars import ROOT

SCRIPT = """
import importlib.resources, workgym
assert importlib.resources.files(workgym).joinpath("py.typed").is_file()
with workgym.Client(workers=1) as client:
    print(client.reset("mail/find-order-number", 1).step({"type": "finish"}).verdict["status"])
"""


def test_a_clean_install_finds_the_checkout_that_it_came_from(tmp_path):
    clean = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}

    def run(*command):
        return subprocess.run(command, cwd=tmp_path, env=clean, check=True, stdout=subprocess.PIPE, text=True).stdout

    run(sys.executable, "-m", "venv", "venv")
    run("venv/bin/python", "-m", "pip", "install", "--quiet", str(ROOT / "python"))
    assert run("venv/bin/python", "-c", SCRIPT) == "failed\n"
