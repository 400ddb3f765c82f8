import subprocess
import time


def _ps(field, pid):
    return subprocess.run(["ps", "-o", f"{field}=", "-p", str(pid)], capture_output=True, text=True).stdout.strip()


def is_running(pid):
    return _ps("stat", pid)[:1] not in ("", "Z")


def parent_of(pid):
    return int(_ps("ppid", pid))


def until(holds, seconds=60):
    deadline = time.monotonic() + seconds
    while not holds():
        assert time.monotonic() < deadline, "It never came to hold."
        time.sleep(0.02)
