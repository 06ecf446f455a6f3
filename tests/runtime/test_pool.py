import _thread
import multiprocessing
import os
import signal
import subprocess
import sys
import threading
import time
from functools import partial

import psutil
import pytest

import nurikave as nk
from nurikave.errors import WorkerLostError
from nurikave.runtime import pool
from nurikave.runtime.batch import map_batch
from nurikave.runtime.pool import isolate
from tests.platforms import ON_WINDOWS, posix_only


def worker_pid():
    return isolate(lambda deadline: os.getpid(), 60)


def wait_until(condition):
    give_up = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < give_up
        time.sleep(0.02)


def test_a_worker_is_another_process_and_is_reused():
    assert worker_pid() == worker_pid() != os.getpid()


def test_work_that_ignores_its_deadline_is_killed_and_its_partial_result_kept():
    def stubborn(deadline):
        deadline.keep("so far")
        time.sleep(600)

    with pytest.raises(WorkerLostError) as caught:
        isolate(stubborn, 0.5)
    assert (caught.value.cause, caught.value.partial) == ("timeout", "so far")


@pytest.mark.parametrize(
    ("task", "message"),
    [
        (lambda deadline: os._exit(7), "status 7"),
        pytest.param(lambda deadline: os.kill(os.getpid(), 9), "signal 9", marks=posix_only),
        (lambda deadline: 1 / 0, "ZeroDivisionError"),
    ],
)
def test_a_crash_costs_one_task(task, message):
    with pytest.raises(WorkerLostError, match=message) as caught:
        isolate(task, 60)
    assert caught.value.cause == "crash"
    assert isolate(lambda deadline: 5, 60) == 5


def test_the_packages_own_errors_pass_through():
    with pytest.raises(nk.InputError, match="unknown kind"):
        isolate(lambda deadline: nk.Puzzle("x", 1, 1, {}), 60)


def test_printing_cannot_corrupt_the_answer():
    assert isolate(lambda deadline: os.write(1, b"noise"), 60) == 5


def test_a_worker_that_outgrows_the_memory_limit_is_killed(monkeypatch):
    def hoard(deadline):
        held = b"x" * 200_000_000
        time.sleep(600)
        return len(held)

    monkeypatch.setenv("NURIKAVE_MEMORY_MB", "150")
    monkeypatch.setattr(pool, "_pool", pool._Pool())
    with pytest.raises(WorkerLostError, match="150 MB"):
        isolate(hoard, 60)


def test_ctrl_c_kills_the_worker_and_leaves_the_pool_usable():
    pid = worker_pid()
    main = threading.main_thread().ident
    press = _thread.interrupt_main if ON_WINDOWS else lambda: signal.pthread_kill(main, 2)
    threading.Timer(0.3, press).start()
    with pytest.raises(KeyboardInterrupt):
        isolate(lambda deadline: time.sleep(600), 600)
    assert not psutil.pid_exists(pid)
    assert isolate(lambda deadline: "fresh", 60) == "fresh"


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
@posix_only
def test_a_forked_child_gets_workers_of_its_own():
    ours = worker_pid()
    context = multiprocessing.get_context("fork")
    answers = context.SimpleQueue()
    child = context.Process(target=lambda: answers.put(worker_pid()))
    child.start()
    child.join()
    assert answers.get() != ours == worker_pid()


@pytest.mark.parametrize("timeout", [0, -1, float("nan"), "3", None, True])
def test_refuses_a_bad_timeout(timeout):
    with pytest.raises(nk.InputError, match="time-out"):
        isolate(bool, timeout)


def test_a_batch_keeps_input_order_while_later_items_finish_first():
    second_done = threading.Event()

    def work(item):
        assert second_done.wait(60) if item == 0 else not second_done.set()
        return item

    assert list(map_batch(work, range(5), jobs=2)) == [0, 1, 2, 3, 4]


def test_a_batch_yields_before_its_input_ends():
    answered = threading.Event()

    def items():
        yield 1
        assert answered.wait(60)
        yield 2

    results = map_batch(str, items(), jobs=1)
    assert next(results) == "1"
    answered.set()
    assert list(results) == ["2"]


def test_an_error_in_the_input_comes_after_the_results_before_it():
    results = map_batch(str, (1 // n for n in (1, 0)))
    assert next(results) == "1"
    with pytest.raises(ZeroDivisionError):
        next(results)


def test_closing_a_batch_kills_its_workers(tmp_path):
    note = tmp_path / "pid"

    def task(item, deadline):
        if item:
            note.write_text(str(os.getpid()))
            time.sleep(600)

    results = map_batch(lambda item: isolate(partial(task, item), 600), range(2), jobs=2)
    next(results)
    wait_until(lambda: note.exists() and note.read_text())
    results.close()
    wait_until(lambda: not psutil.pid_exists(int(note.read_text())))


def test_where_there_is_no_alarm_a_watchdog_ends_a_busy_orphan():
    """As on Windows. The power is one call that holds the GIL for minutes."""
    script = "import signal; vars(signal).pop('alarm', 0)\n"
    script += "from nurikave.runtime.worker import _set_alarm\n"
    for rest, status in ("9**9**9", 1), ("_set_alarm(0); import time; time.sleep(1.5)", 0):
        command = [sys.executable, "-c", f"{script}_set_alarm(1); {rest}"]
        assert subprocess.run(command, capture_output=True, timeout=60).returncode == status


@posix_only
def test_only_a_signal_from_outside_is_noted():
    tasks = lambda deadline: time.sleep(60), lambda deadline: os.kill(os.getpid(), signal.SIGTERM)
    with pool.outside_signals() as signals:
        for task in *tasks, lambda deadline: os._exit(9):
            with pytest.raises(WorkerLostError):
                isolate(task, 0.3)
    assert signals == [signal.SIGTERM]
