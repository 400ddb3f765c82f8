"""Serves one copy of the site: serve.py PORT DATABASE. Requests that hold the secret reset and read it instead."""

import json
import os
import sys
import threading
from collections.abc import Iterable
from typing import TYPE_CHECKING

import django
import time_machine
from django.contrib.staticfiles.handlers import StaticFilesHandler
from django.core.handlers.wsgi import WSGIHandler
from django.core.serializers.json import DjangoJSONEncoder
from django.core.servers.basehttp import run
from django.http import FileResponse, HttpRequest

if TYPE_CHECKING:
    from _typeshed.wsgi import StartResponse, WSGIEnvironment

PORT, os.environ["NURSERY_DATABASE"] = sys.argv[1:]
SECRET = os.environ["NURSERY_SECRET"]
os.environ["DJANGO_SETTINGS_MODULE"] = "settings"
django.setup()

import records  # noqa: E402 (models can be imported only once Django is set up)


class CachedStaticFiles(StaticFilesHandler):
    """Spares each page a few dozen requests."""

    def serve(self, request: HttpRequest) -> FileResponse:
        response = super().serve(request)
        response["Cache-Control"] = "max-age=86400"
        return response


site = CachedStaticFiles(WSGIHandler())
# It moves only when a form is sent, by a second. So the history is in order, and is the same in a replay.
clock = time_machine.travel(0, tick=False).start()
# One request at a time, so that a read never sees half of a write, and a reset never meets one.
turn = threading.Lock()


def control(environ: "WSGIEnvironment", start_response: "StartResponse") -> Iterable[bytes]:
    if environ["REQUEST_METHOD"] == "PUT":
        given = json.load(environ["wsgi.input"])
        clock.move_to(given["now"] / 1000)
        records.reset(given["records"])
        start_response("204 No Content", [])
        return []
    body = json.dumps(records.read(), cls=DjangoJSONEncoder).encode()
    start_response("200 OK", [("Content-Type", "application/json")])
    return [body]


def application(environ: "WSGIEnvironment", start_response: "StartResponse") -> Iterable[bytes]:
    with turn:
        if environ.get("HTTP_X_SECRET") == SECRET:
            return control(environ, start_response)
        if environ["REQUEST_METHOD"] == "POST":
            clock.shift(1)
        return site({**environ, "REMOTE_USER": records.USERNAME}, start_response)


records.create_database()
run("127.0.0.1", int(PORT), application, threading=True)  # type: ignore[arg-type]  # Any WSGI callable will do.
