"""Streaming a batch through local cores or a cluster."""

import os
import queue
import threading
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from typing import TypeVar

from nurikave.arguments import require_positive
from nurikave.runtime.deadline import cancellation

Item = TypeVar("Item")
Result = TypeVar("Result")

_READ_AHEAD = 256  # items a job: enough to keep cores busy behind one slow puzzle
_LONGEST_WAIT = 0.1  # seconds


def map_batch(
    function: Callable[[Item], Result],
    items: Iterable[Item],
    *,
    jobs: int | None = None,
    scheduler: str | None = None,
    ordered: bool = True,
) -> Generator[Result, None, None]:
    """Yield `function` of each item as soon as it is known, in input order if `ordered`.

    `function` runs in a thread, here or on a Dask worker, so it should hand its heavy part to
    the core or to `isolate`. Closing the generator, as Ctrl-C does, stops what is still running.
    """
    with _executor(job_count(jobs), scheduler) as (executor, width):
        pending: queue.SimpleQueue[Future[Result] | None] = queue.SimpleQueue()
        places = _READ_AHEAD * width
        room = threading.Semaphore(places)
        stopped = threading.Event()

        def take_place() -> bool:
            if not stopped.is_set():
                room.acquire()
            return not stopped.is_set()

        def feed() -> None:  # in a thread, so that a slow input never holds back a ready result
            last: Future[Result] | None = None
            try:
                for item in items:
                    if not take_place():
                        return
                    future = executor.submit(function, item)
                    if ordered:
                        pending.put(future)
                    else:
                        future.add_done_callback(pending.put)
            except BaseException as error:
                last = Future()
                last.set_exception(error)
            # Every place is free again only when every result has been taken.
            if ordered or all(take_place() for _ in range(places)):
                pending.put(last)

        threading.Thread(target=feed, daemon=True).start()
        try:
            while future := _next_in(pending):
                yield result_of(future)
                room.release()
        finally:
            stopped.set()
            room.release()


def result_of(future: Future[Result]) -> Result:
    """On Windows, Ctrl-C does not end a wait on a lock. So each wait is short."""
    while not future.done():
        with suppress(TimeoutError):
            future.exception(_LONGEST_WAIT)
    return future.result()


def _next_in(pending: queue.SimpleQueue[Item]) -> Item:
    while True:
        with suppress(queue.Empty):
            return pending.get(timeout=_LONGEST_WAIT)


def job_count(jobs: int | None) -> int:
    if jobs is None:
        return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else _cores()
    return require_positive("jobs", jobs)


def _cores() -> int:
    return os.cpu_count() or 1


@contextmanager
def _executor(jobs: int, scheduler: str | None) -> Iterator[tuple[Executor, int]]:
    """An executor, and how many items it works on at a time."""
    if scheduler is not None:
        from nurikave.runtime.cluster import cluster_executor

        with cluster_executor(scheduler) as remote:
            yield remote, remote.threads
        return
    cancelled = threading.Event()
    local = ThreadPoolExecutor(jobs, initializer=cancellation.set, initargs=(cancelled,))
    try:
        yield local, jobs
    finally:
        cancelled.set()
        local.shutdown(wait=False, cancel_futures=True)
