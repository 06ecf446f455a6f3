"""One editor's talk with Python, over a socket or a notebook's channel (web/editor/channel.ts)."""

import logging
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, ThreadPoolExecutor
from functools import partial
from typing import Any

from nurikave.editing.answers import QUESTIONS, Answers
from nurikave.editing.drafts import checked_change, checked_content, checked_id
from nurikave.editing.store import DraftStore
from nurikave.errors import NurikaveError
from nurikave.playing.board_data import Packed
from nurikave.runtime.deadline import cancellation

_STORE_TOPICS = "save", "latest", "drafts", "delete", "format-1"


class Session:
    """Each question has a thread, in which a new request cancels the one before it.

    Requests to the store share one. They are done in order, and never cancelled.
    """

    def __init__(self, send: Callable[[Packed], object], timeout: float, store: DraftStore) -> None:
        self._send, self._timeout, self._store = send, timeout, store
        self._threads = {topic: ThreadPoolExecutor(1) for topic in QUESTIONS}
        self._store_thread = ThreadPoolExecutor(1)
        self._unwanted: dict[str, threading.Event] = {}

    def hear(self, request: Any) -> None:
        """A question with no `number` only cancels."""
        topic = request.get("topic") if isinstance(request, dict) else None
        if topic in _STORE_TOPICS:
            answers = partial(self._use_store, request)
            self._store_thread.submit(self._answer, request, answers, threading.Event())
        elif isinstance(topic, str) and topic in QUESTIONS:
            self._ask(topic, request)
        else:
            self._send({"error": "that is no request of the editor"})

    def close(self) -> None:
        """What is still to be saved, is."""
        for unwanted in self._unwanted.values():
            unwanted.set()
        for thread in *self._threads.values(), self._store_thread:
            thread.shutdown(wait=False)

    def _ask(self, topic: str, request: Packed) -> None:
        if topic in self._unwanted:
            self._unwanted[topic].set()
        if "number" in request:
            self._unwanted[topic] = unwanted = threading.Event()
            answers = partial(QUESTIONS[topic], request, self._timeout)
            self._threads[topic].submit(self._answer, request, answers, unwanted)

    def _answer(
        self, request: Packed, answers: Callable[[], Answers], unwanted: threading.Event
    ) -> None:
        if unwanted.is_set():
            return
        cancellation.set(unwanted)
        address = {"topic": request["topic"], "number": request.get("number")}
        try:
            for answer in answers():
                if unwanted.is_set():
                    return
                self._send(address | {"answer": answer})
        except CancelledError:
            pass
        except NurikaveError as error:
            self._send(address | {"error": str(error)})
        except Exception as error:  # the editor must not wait for ever
            logging.getLogger("nurikave").debug("the editor's request failed", exc_info=True)
            self._send(address | {"error": f"the request could not be answered: {error!r}"})

    def _use_store(self, request: Packed) -> Iterator[Packed]:
        store = self._store
        match request["topic"]:
            case "save":
                store.save(checked_change(request["change"]))
                yield {}
            case "latest":
                yield {"draft": store.latest(checked_id(request["id"]), request.get("revision"))}
            case "drafts":
                yield {"drafts": store.all()}
            case "delete":
                store.set_deleted(checked_id(request["id"]), bool(request["deleted"]))
                yield {}
            case "format-1":
                id, changed = checked_id(request["id"]), int(request["changed"])
                contents = [checked_content(content) for content in request["contents"]]
                yield {"taken": store.take_format_1(id, changed, contents)}
