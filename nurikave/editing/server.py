"""The editor's server: one page and one socket, on this machine alone and for one token."""

import asyncio
import errno
import json
import secrets
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from tornado.httpserver import HTTPServer
from tornado.netutil import bind_sockets
from tornado.web import Application, HTTPError, RequestHandler
from tornado.websocket import WebSocketClosedError, WebSocketHandler

from nurikave.editing.answers import facts
from nurikave.editing.session import Session
from nurikave.editing.store import DraftStore
from nurikave.errors import InputError, OutputError
from nurikave.playing.board_data import Packed
from nurikave.web_assets import page

ADDRESS = "127.0.0.1"
USUAL_PORT = 8642  # a browser keeps unsaved changes by port, so one is better than any
_LARGEST_MESSAGE = 1 << 20
_LARGEST_REQUEST = 1 << 14
_SECONDS_FOR_A_REQUEST = 10


def serve(
    opening: Packed, port: int | None, timeout: float, on_ready: Callable[[str], object]
) -> None:
    """Until the process is interrupted. `on_ready` gets the page's address."""
    asyncio.run(_serve(opening, port, timeout, on_ready))


async def _serve(
    opening: Packed, port: int | None, timeout: float, on_ready: Callable[[str], object]
) -> None:
    token, tabs = secrets.token_urlsafe(24), set[_Socket]()
    application = Application(
        [("/", _Page), ("/socket", _Socket)],
        default_handler_class=_Nothing,
        log_function=lambda handler: None,  # an address holds the token
        websocket_max_message_size=_LARGEST_MESSAGE,
        websocket_ping_interval=30,
        token=token,
        opening=opening,
        timeout=timeout,
        tabs=tabs,
        store=DraftStore(),
    )
    server = HTTPServer(
        application,
        max_header_size=_LARGEST_REQUEST,
        max_body_size=_LARGEST_REQUEST,
        idle_connection_timeout=_SECONDS_FOR_A_REQUEST,
        body_timeout=_SECONDS_FOR_A_REQUEST,
    )
    sockets = _listening(port)
    server.add_sockets(sockets)
    try:
        on_ready(f"http://{ADDRESS}:{sockets[0].getsockname()[1]}/?token={token}")
        await asyncio.Event().wait()
    finally:
        server.stop()
        for tab in list(tabs):
            tab.on_close()


def _listening(port: int | None) -> list[Any]:
    try:
        return bind_sockets(USUAL_PORT if port is None else port, ADDRESS)
    except OSError as error:
        if port is None:
            return bind_sockets(0, ADDRESS)
        advice = ": give another --port, or none" if error.errno == errno.EADDRINUSE else ""
        raise InputError(f"cannot listen on port {port} ({error.strerror}){advice}") from error


class _Guarded(RequestHandler):
    def prepare(self) -> None:
        given = self.request.query_arguments.get("token", [b""])[-1]
        if not secrets.compare_digest(given, self.settings["token"].encode()):
            raise HTTPError(403)

    def set_default_headers(self) -> None:
        self.set_header("Cache-Control", "no-store")
        self.set_header("Referrer-Policy", "no-referrer")
        self.set_header("X-Content-Type-Options", "nosniff")

    def write_error(self, status_code: int, **details: Any) -> None:
        self.set_header("Content-Type", "text/plain; charset=utf-8")
        advice = ". Open the address that 'nurikave edit' printed last." * (status_code == 403)
        self.finish(f"{status_code} {self._reason}{advice}\n")


class _Nothing(_Guarded):
    def prepare(self) -> None:
        super().prepare()
        raise HTTPError(404)


class _Page(_Guarded):
    def get(self) -> None:
        nonce = secrets.token_hex(16)
        self.set_header(
            "Content-Security-Policy",
            f"default-src 'none'; script-src 'nonce-{nonce}'; style-src 'unsafe-inline'; "
            "img-src data:; connect-src 'self'; frame-ancestors 'none'",
        )
        opening, store = self.settings["opening"], self.settings["store"]
        draft = dict(opening["draft"])
        with suppress(OutputError):  # the editor says so when it saves
            draft["id"] = store.usable_id(draft["id"])
        data = json.dumps(opening | facts(store) | {"draft": draft}).replace("<", "\\u003c")
        element = f'<script id="data" type="application/json">{data}</script>'
        noscript = "Turn on JavaScript to use the editor."
        self.finish(page("edit", "nurikave editor", noscript, element, "editor", nonce))


class _Socket(_Guarded, WebSocketHandler):
    _session: Session | None = None

    def open(self, *args: str, **kwargs: str) -> None:
        loop = asyncio.get_running_loop()

        def send(message: Packed) -> None:
            with suppress(RuntimeError):  # the server has stopped
                loop.call_soon_threadsafe(self._deliver, message)

        self.set_nodelay(True)
        self._session = Session(send, self.settings["timeout"], self.settings["store"])
        self.settings["tabs"].add(self)

    def on_message(self, message: str | bytes) -> None:
        try:
            request = json.loads(message)
        except (ValueError, RecursionError):
            request = None
        if self._session:
            self._session.hear(request)

    def on_close(self) -> None:
        if self._session:
            self._session.close()
        self.settings["tabs"].discard(self)

    def _deliver(self, message: Packed) -> None:
        with suppress(WebSocketClosedError):
            # Taking the result keeps asyncio quiet about a tab that was closed meanwhile.
            self.write_message(message).add_done_callback(
                lambda sent: sent.cancelled() or sent.exception()
            )
