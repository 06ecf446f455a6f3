"""Streaming a batch through local cores or a cluster."""

import os
import queue
import threading
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from contextlib import contextmanager
from typing import TypeVar

from nurikave.errors import InputError
from nurikave.puzzle import is_whole
from nurikave.runtime.pool import cancellation

Item = TypeVar("Item")
Result = TypeVar("Result")

_READ_AHEAD = 256  # items a job: enough to keep cores busy behind one slow puzzle


def map_batch(
    function: Callable[[Item], Result],
    items: Iterable[Item],
    *,
    jobs: int | None = None,
    scheduler: str | None = None,
) -> Generator[Result, None, None]:
    """Yield `function` of each item, in input order, as soon as it is known.

    `function` runs in a thread, here or on a Dask worker, so it should hand its heavy part to
    `isolate`. Closing the generator, as Ctrl-C does, kills what is still running.
    """
    jobs = job_count(jobs)
    with _executor(jobs, scheduler) as executor:
        pending: queue.SimpleQueue[Future[Result] | None] = queue.SimpleQueue()
        room = threading.Semaphore(_READ_AHEAD * jobs)
        stopped = threading.Event()

        def feed() -> None:  # in a thread, so that a slow input never holds back a ready result
            try:
                for item in items:
                    room.acquire()
                    if stopped.is_set():
                        return
                    pending.put(executor.submit(function, item))
            except BaseException as error:
                failed: Future[Result] = Future()
                failed.set_exception(error)
                pending.put(failed)
            pending.put(None)

        threading.Thread(target=feed, daemon=True).start()
        try:
            while future := pending.get():
                yield future.result()
                room.release()
        finally:
            stopped.set()
            room.release()


def job_count(jobs: int | None) -> int:
    if jobs is None:
        return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else _cores()
    if not is_whole(jobs) or jobs < 1:
        raise InputError(f"jobs is a whole number from 1, not {jobs!r}")
    return int(jobs)


def _cores() -> int:
    return os.cpu_count() or 1


@contextmanager
def _executor(jobs: int, scheduler: str | None) -> Iterator[Executor]:
    if scheduler is not None:
        from nurikave.runtime.cluster import cluster_executor

        with cluster_executor(scheduler) as remote:
            yield remote
        return
    cancelled = threading.Event()
    local = ThreadPoolExecutor(jobs, initializer=cancellation.set, initargs=(cancelled,))
    try:
        yield local
    finally:
        cancelled.set()
        local.shutdown(wait=False, cancel_futures=True)
