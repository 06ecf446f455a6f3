"""A Dask cluster as an executor.

A Dask worker stands in for a local thread: it runs the same function, which hands its heavy part
to the core, or to a killable process on that worker's machine.
"""

import logging
import pickle
import threading
import time
import uuid
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Executor, Future, InvalidStateError
from contextlib import contextmanager, suppress
from functools import partial
from importlib import import_module
from typing import Any, TypeVar

import cloudpickle

from nurikave.errors import InputError, NurikaveError
from nurikave.extras import require_extra
from nurikave.runtime.deadline import cancellation

T = TypeVar("T")

_CONNECT_SECONDS = 5
_FIRST_WORKER_SECONDS = 5
_NO_WORKER_SECONDS = 30  # in mid-run: long enough for a lost worker to be restarted
_WATCH_INTERVAL = 0.5


class ClusterError(NurikaveError):
    """The cluster cannot be reached, or cannot do the work."""


@contextmanager
def cluster_executor(address: str) -> Iterator["ClusterExecutor"]:
    """An executor on the scheduler at `address`. Leaving the block cancels what is unfinished."""
    if not isinstance(address, str) or not address.strip():
        raise InputError(f"a scheduler's address is like tcp://127.0.0.1:8786, not {address!r}")
    require_extra("dask", "distributed", "running on a cluster")
    with _quiet(), _connected(address.strip()) as client:
        executor = ClusterExecutor(client, address)
        try:
            yield executor
        finally:
            executor.shutdown()


class ClusterExecutor(Executor):
    """Dask's own executor waits for ever when no worker is left; this one fails, and says why."""

    def __init__(self, client: Any, address: str) -> None:
        self._client = client
        self._address = address
        self._unfinished: dict[Future[Any], Any] = {}  # Dask drops a task when its handle is freed
        self._closed = threading.Event()
        self._failure: ClusterError | None = None
        self._require_workers()
        self._require_same_release()
        self.threads = max(1, sum(client.nthreads().values()))
        threading.Thread(target=self._watch, daemon=True).start()

    def submit(self, function: Callable[..., T], /, *args: Any, **kwargs: Any) -> Future[T]:
        if self._closed.is_set():
            raise self._failure or ClusterError("the connection to the cluster is closed")
        if self._client.status != "running":
            raise self._lost()
        # As bytes, the call is not searched by Dask for collections, nor loaded by the scheduler.
        call = cloudpickle.dumps(partial(function, *args, **kwargs))
        future: Future[T] = Future()
        task = self._client.submit(_run, call, key=f"nurikave-{uuid.uuid4().hex}")
        self._unfinished[future] = task
        task.add_done_callback(partial(self._settle, future))
        if self._failure:  # it came during this call, too early to see this future
            self._fail(self._failure)
        return future

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        """The tasks themselves end when the client leaves the scheduler."""
        self._closed.set()
        for future in list(self._unfinished):
            future.cancel()

    def _require_workers(self) -> None:
        try:
            self._client.wait_for_workers(1, timeout=_FIRST_WORKER_SECONDS)
        except TimeoutError:
            raise ClusterError(
                f"the scheduler at {self._address} has no workers: "
                f"start some with 'dask worker {self._address}'"
            ) from None

    def _require_same_release(self) -> None:
        def release() -> str:  # travels by value, so a worker without the package can answer too
            return str(import_module("nurikave").__version__)

        for worker, version in self._client.run(release, on_error="return").items():
            # A worker that has just gone is no fault: its share goes to the others.
            if version != release() and not isinstance(version, OSError):
                found = version if isinstance(version, str) else f"none ({version})"
                raise ClusterError(
                    f"the worker at {worker} needs nurikave {release()}, and has {found}"
                )

    def _settle(self, future: Future[Any], task: Any) -> None:
        from distributed import KilledWorker

        if self._closed.is_set():
            return
        with suppress(InvalidStateError):  # it was cancelled or failed meanwhile
            try:
                future.set_result(task.result())
            except KilledWorker:
                future.set_exception(ClusterError("Dask gave a task up: its workers kept dying"))
            except (CancelledError, Exception) as error:
                own = task.status == "error" and self._client.status == "running"
                future.set_exception(error if own else self._lost())
        self._unfinished.pop(future, None)

    def _watch(self) -> None:
        staffed_at = time.monotonic()
        while not self._closed.wait(_WATCH_INTERVAL):
            try:
                if self._client.nthreads():
                    staffed_at = time.monotonic()
            except (CancelledError, Exception):  # which one depends on how far Dask has closed
                self._fail(self._lost())
            if time.monotonic() > staffed_at + _NO_WORKER_SECONDS:
                lack = f"has had no workers for {_NO_WORKER_SECONDS:g} s"
                self._fail(ClusterError(f"the scheduler at {self._address} {lack}"))

    def _fail(self, failure: ClusterError) -> None:
        self._failure = failure
        self._closed.set()
        for future in list(self._unfinished):
            with suppress(InvalidStateError):
                future.set_exception(failure)

    def _lost(self) -> ClusterError:
        return ClusterError(f"the connection to the scheduler at {self._address} was lost")


@contextmanager
def _connected(address: str) -> Iterator[Any]:
    import distributed

    connect: Any = distributed.Client
    try:
        client = connect(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError, TypeError, RuntimeError, OverflowError) as error:
        cause = str(error.__cause__ or error).rpartition(">: ")[2] or "it does not answer"
        raise ClusterError(f"cannot reach a Dask scheduler at {address}: {cause}") from error
    try:
        yield client
    finally:
        with suppress(OSError):
            client.close(timeout=_CONNECT_SECONDS)


@contextmanager
def _quiet() -> Iterator[None]:
    """Dask's client logs tracebacks for the faults that are raised here in words."""
    import distributed  # noqa: F401  (importing it sets the level)

    logger = logging.getLogger("distributed.client")
    level = logger.level
    logger.setLevel(logging.CRITICAL + 1)
    try:
        yield
    finally:
        logger.setLevel(level)


def _run(call: bytes) -> object:
    token = cancellation.set(_Unwanted())
    try:
        return pickle.loads(call)()
    finally:
        cancellation.reset(token)


class _Unwanted(threading.Event):
    """Set once no client wants the current task, even if that client was killed.

    Dask cannot stop a running task, but its deadline, or the pool, can stop the work.
    """

    def __init__(self) -> None:
        from distributed import get_worker

        super().__init__()
        worker = get_worker()
        self._task = worker.state.tasks.get(worker.get_current_task())

    def is_set(self) -> bool:
        return self._task is None or self._task.state == "cancelled"
