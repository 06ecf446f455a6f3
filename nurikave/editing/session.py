"""One editor's talk with Python, over a socket or a notebook's channel (web/channel.js)."""

import logging
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, ThreadPoolExecutor
from typing import Any

from nurikave.editing.answers import QUESTIONS
from nurikave.editing.drafts import DraftStore, checked_draft
from nurikave.errors import NurikaveError
from nurikave.playing.board_data import Packed
from nurikave.runtime.deadline import cancellation


class Session:
    """Each topic has a thread, in which a new request cancels the one before it."""

    def __init__(
        self,
        send: Callable[[Packed], object],
        timeout: float,
        on_save: Callable[[Packed], object] = lambda draft: None,
    ) -> None:
        self._on_save = on_save
        self._send, self._timeout, self._store = send, timeout, DraftStore()
        self._questions = {**QUESTIONS, "save": self._save, "drafts": self._drafts}
        self._threads = {topic: ThreadPoolExecutor(1) for topic in self._questions}
        self._unwanted: dict[str, threading.Event] = {}

    def hear(self, request: Any) -> None:
        """A request with no `number` only cancels."""
        topic = request.get("topic") if isinstance(request, dict) else None
        if not isinstance(topic, str) or topic not in self._questions:
            self._send({"error": "that is no request of the editor"})
            return
        if topic in self._unwanted and topic != "save":
            self._unwanted[topic].set()
        if "number" in request:
            self._unwanted[topic] = unwanted = threading.Event()
            self._threads[topic].submit(self._answer, request, unwanted)

    def close(self) -> None:
        """What is still to be saved, is."""
        for topic, unwanted in self._unwanted.items():
            if topic != "save":
                unwanted.set()
        for thread in self._threads.values():
            thread.shutdown(wait=False)

    def _answer(self, request: Packed, unwanted: threading.Event) -> None:
        if unwanted.is_set():
            return
        cancellation.set(unwanted)
        address = {"topic": request["topic"], "number": request["number"]}
        try:
            for answer in self._questions[request["topic"]](request, self._timeout):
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

    def _save(self, request: Packed, timeout: float) -> Iterator[Packed]:
        self._on_save(draft := checked_draft(request["draft"]))
        self._store.keep(draft)
        yield {}

    def _drafts(self, request: Packed, timeout: float) -> Iterator[Packed]:
        yield {"drafts": self._store.all()}
