import subprocess
import sys

from processes import is_running, until
from stars import ROOT


def test_the_server_ends_with_a_killed_trainer():
    script = (
        "import workgym; client = workgym.Client(workers=1);"
        "print(client.server.pid, client.status()['workers'][0]['pid'], flush=True); input()"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", script], cwd=ROOT, **pipes) as trainer:
        server, worker = map(int, trainer.stdout.readline().split())
        assert is_running(server)
        trainer.kill()
    until(lambda: not is_running(server) and not is_running(worker))
