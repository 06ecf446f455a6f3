import asyncio
import json
import signal
from http.client import HTTPConnection
from urllib.parse import urlsplit

import psutil
import pytest
from tornado.httpclient import HTTPClientError, HTTPRequest
from tornado.websocket import websocket_connect

import nurikave as nk
from nurikave.editing.drafts import content_of, packed
from nurikave.editing.store import DraftStore
from tests.editing.server import running_editor
from tests.support import cli, puzzle_of

DRAFT = packed(puzzle_of("nurikabe", "2 . ."))
CHANGE = {"id": "first", "draft": "mine", "before": DRAFT, "after": DRAFT, "step": "edit"}


@pytest.fixture
def server():
    with running_editor() as running:
        yield running


def status(server, target, method="GET", **options):
    connection = HTTPConnection(urlsplit(server.url).netloc, timeout=60)
    connection.request(method, target, **options)
    return connection.getresponse().status


def talk(server, *messages, query=None, origin=None):
    """The first reply to each message. None if the socket is closed instead."""
    parts = urlsplit(server.url)
    url = f"ws://{parts.netloc}/socket?{parts.query if query is None else query}"

    async def run():
        socket = await websocket_connect(
            HTTPRequest(url, headers={"Origin": origin} if origin else {})
        )
        replies = []
        for message in messages:
            socket.write_message(message if isinstance(message, str) else json.dumps(message))
            replies.append((reply := await socket.read_message()) and json.loads(reply))
        socket.close()
        return replies

    return asyncio.run(run())


def test_it_listens_on_loopback_alone_and_stops_at_ctrl_c(server):
    listening = [c for c in psutil.Process(server.pid).net_connections() if c.status == "LISTEN"]
    assert [connection.laddr.ip for connection in listening] == ["127.0.0.1"]
    server.send_signal(signal.SIGINT)
    assert server.wait(60) == 130 and "Traceback" not in server.stderr.read()


def test_it_answers_only_to_its_token(server):
    query = urlsplit(server.url).query
    assert status(server, f"/?{query}") == 200
    for target in "/", "/?token=", f"/?{query}x", "/?token=%ff", "/socket", "/pyproject.toml":
        assert status(server, target) == 403
    assert status(server, f"/../pyproject.toml?{query}") == 404
    for refused in {"query": "token=other"}, {"origin": "http://127.0.0.1:1"}:
        with pytest.raises(HTTPClientError, match="403"):
            talk(server, **refused)


def test_a_request_that_is_too_large_is_refused(server):
    target = f"/?{urlsplit(server.url).query}"
    assert status(server, target, "POST", headers={"Content-Length": "100000"}) == 400
    assert talk(server, "x" * (2 << 20)) == [None]
    assert status(server, target) == 200


def test_bad_requests_get_an_error_and_no_file_is_read(server, tmp_path):
    nk.write(puzzle_of("cave", "2 ."), tmp_path / "secret.jsonl")
    bad = [
        "{",
        [],
        {"topic": "shell", "number": 1},
        {"topic": "analyse", "number": 1},
        {"topic": "analyse", "number": 1, "draft": DRAFT | {"rows": 100}},
        {"topic": "write", "number": 1, "draft": DRAFT, "to": "../x"},
        {"topic": "save", "number": 1, "change": CHANGE | {"draft": "../x"}},
        {"topic": "save", "number": 1, "change": CHANGE | {"after": None}},
        {"topic": "latest", "number": 1},
        {"topic": "paste", "number": 1, "kind": "cave", "text": str(tmp_path / "secret.jsonl")},
    ]
    *refusals, saved = talk(server, *bad, {"topic": "save", "number": 2, "change": CHANGE})
    assert all(reply["error"] for reply in refusals)
    assert saved["answer"] == {} and list(map(content_of, DraftStore().all())) == [DRAFT]


def test_a_port_that_is_taken_is_named(server):
    port = urlsplit(server.url).port
    run = cli("edit", "--no-browser", "--port", port)
    assert run.returncode == 2 and f"cannot listen on port {port}" in run.stderr
