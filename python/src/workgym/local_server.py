"""Runs `workgym serve` as a child that cannot outlive this process."""

import json
import os
import shlex
import shutil
import subprocess
import sys
import threading
from collections.abc import Sequence
from importlib import metadata
from pathlib import Path
from urllib.parse import urlparse
from urllib.request import url2pathname

from typing_extensions import TypedDict, Unpack

from .errors import ServerUnreachable, UsageError

Command = str | Sequence[str]

_STOP_SECONDS = 30


class ServeFlags(TypedDict, total=False):
    """The flags of `workgym serve`."""

    host: str
    workers: int
    capacity: int
    live: int
    lease: int
    rebuilds: int
    out: str | Path
    config: str | Path


def _installed_from() -> list[Path]:
    """The folder that pip installed this package from, and those above it."""
    try:
        origin = urlparse(json.loads(metadata.distribution("workgym").read_text("direct_url.json") or "")["url"])
    except (metadata.PackageNotFoundError, ValueError):
        return []
    return list(Path(url2pathname(origin.path)).parents) if origin.scheme == "file" else []


def _find_workgym() -> list[str]:
    """Never falls back on `npx`, which would fetch and run whatever a registry holds under the name."""
    upward = [Path.cwd(), *Path.cwd().parents]
    for folder in upward:
        if installed := shutil.which("workgym", path=folder / "node_modules" / ".bin"):
            return [installed]
    for folder in [*upward, *Path(__file__).resolve().parents, *_installed_from()]:
        if (script := folder / "bin" / "workgym.js").is_file():
            if not (folder / "dist").is_dir():
                raise UsageError(f"The workgym in {folder} is not built. Run there: node scripts/setup.js")
            return ["node", str(script)]
    if on_path := shutil.which("workgym"):
        return [on_path]
    raise UsageError(
        "The workgym command was not found in node_modules/.bin, a checkout or PATH. "
        'Set WORKGYM_COMMAND, such as "node /path/to/workgym/bin/workgym.js", or WORKGYM_URL for a running server.'
    )


def find_command(command: Command | None = None) -> list[str]:
    if given := command or os.environ.get("WORKGYM_COMMAND"):
        return shlex.split(given) if isinstance(given, str) else list(given)
    if not shutil.which("node"):
        raise UsageError(
            "A local server needs Node 20.19 or later, and `node` is not on PATH. "
            "Install it, or set WORKGYM_URL to a server that runs elsewhere."
        )
    return _find_workgym()


def _show(line: bytes) -> None:
    sys.stderr.write(line.decode(errors="replace"))


class LocalServer:
    """The server stops when its stdin closes, which the system does for us however this process dies."""

    def __init__(self, command: Command | None = None, token: str | None = None, **flags: Unpack[ServeFlags]) -> None:
        if unknown := flags.keys() - ServeFlags.__annotations__.keys():
            raise UsageError(
                f"{min(unknown)!r} is not a server flag. They are: {', '.join(ServeFlags.__annotations__)}."
            )
        words = [*find_command(command), "serve", "--port", "0", "--json", "--attached"]
        words += [f"--{name}={value}" for name, value in flags.items()]
        try:
            self._process = subprocess.Popen(
                words,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                env={**os.environ, **({"WORKGYM_TOKEN": token} if token else {})},
                # Ctrl-C in a notebook is meant for the cell.
                start_new_session=True,
            )
        except OSError as error:
            raise UsageError(
                f"{words[0]} could not be run: {error.strerror}. Check WORKGYM_COMMAND and PATH."
            ) from error
        self.pid = self._process.pid
        try:
            self.url = self._read_url(shlex.join(words))
        except BaseException:
            self.close()
            raise

    def _read_url(self, command: str) -> str:
        for line in self._process.stdout or ():
            if line.startswith(b'{"url"'):
                threading.Thread(target=self._pass_output_on, name="workgym output", daemon=True).start()
                return str(json.loads(line)["url"])
            _show(line)
        self._pass_output_on()
        status = self._process.wait()
        failure = UsageError if status == 2 else ServerUnreachable
        raise failure(f"`{command}` ended with status {status} before it was ready. Its own message is on stderr.")

    def _pass_output_on(self) -> None:
        """A project's own code may print, and a full pipe would stop the server."""
        if output := self._process.stdout:
            with output:
                for line in output:
                    _show(line)

    def has_stopped(self) -> bool:
        return self._process.poll() is not None

    def close(self) -> None:
        # A signal, since a forked child of ours may hold the pipe open.
        self._process.terminate()
        try:
            self._process.wait(_STOP_SECONDS)
        except subprocess.TimeoutExpired:
            self._process.kill()
            self._process.wait()
        if self._process.stdin:
            self._process.stdin.close()
