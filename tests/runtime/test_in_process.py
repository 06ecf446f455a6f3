"""Work in the core runs in the caller's process, and still obeys every limit."""

import signal
import subprocess
import sys
import threading

import pytest

import nurikave as nk
from nurikave.runtime.batch import map_batch

# Each would take far longer than any test, were it not stopped.
VAST = nk.Puzzle("nurikabe", 128, 128, {(5, 5): 4000, (90, 90): 4000, (20, 99): 4000})
ENDLESS = {
    "grade": lambda: nk.grade(VAST, timeout=3600),
    "explain": lambda: nk.explain(VAST, timeout=3600),
    "check": lambda: nk.check(VAST, "search", timeout=3600),
    "lcg": lambda: nk.check(VAST, "lcg", timeout=3600),
    "count": lambda: nk.count(nk.Puzzle("cave", 24, 24, {}), timeout=3600),
    "frontier": lambda: nk.check(nk.Puzzle("cave", 128, 128, {}), "frontier", timeout=3600),
    "generate": lambda: nk.generate("nurikabe", rows=128, difficulty="hard", seed=1, timeout=3600),
}


def run_python(script):
    return subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)


@pytest.mark.parametrize("name", ENDLESS)
def test_ctrl_c_stops_it(name):
    """Python drops an interrupt that falls in a finalizer, so it is pressed again after a while."""
    ended = threading.Event()

    def press(pause=0.3):
        while not ended.wait(pause):
            signal.pthread_kill(threading.main_thread().ident, signal.SIGINT)
            pause = 20

    threading.Thread(target=press).start()
    try:
        with pytest.raises(KeyboardInterrupt):
            ENDLESS[name]()
    finally:
        ended.set()


@pytest.mark.parametrize("name", ENDLESS)
def test_closing_a_batch_stops_it(name):
    started, ended = threading.Event(), threading.Event()

    def work(item):
        if not item:
            return started.wait(60)
        started.set()
        try:
            return ENDLESS[name]()
        finally:
            ended.set()

    results = map_batch(work, range(2), jobs=2)
    assert next(results)
    results.close()
    assert ended.wait(60)


@pytest.mark.parametrize("name", ["lcg", "count", "frontier"])
def test_the_memory_limit_stops_work_that_grows(name, monkeypatch):
    monkeypatch.setenv("NURIKAVE_MEMORY_MB", "1")
    assert "needed over 1 MB" in ENDLESS[name]().reason


def test_the_memory_of_other_threads_does_not_count(monkeypatch):
    monkeypatch.setenv("NURIKAVE_MEMORY_MB", "20")
    held = []
    threading.Timer(0.1, lambda: held.append(b"x" * 50_000_000)).start()
    assert "time ran out" in nk.check(VAST, "search", timeout=0.5).reason and held


def test_quick_work_starts_no_worker_and_loads_no_solver():
    script = """import sys, psutil, nurikave as nk
puzzle = nk.generate("nurikabe", difficulty="hard", seed=1)
assert nk.check(puzzle) and nk.count(puzzle) and nk.explain(puzzle) and nk.hint(puzzle)
print(psutil.Process().children(), {"pysat", "networkx", "cloudpickle"} & set(sys.modules))"""
    assert run_python(script).stdout == "[] set()\n"


def test_python_can_exit_while_a_daemon_thread_is_in_the_core():
    script = """import threading, time, nurikave as nk
class Slow:
    def __del__(self, sleep=time.sleep):
        sleep(0.3)
slow, grade = Slow(), nk.grade
puzzle = nk.Puzzle("nurikabe", 128, 128, {(5, 5): 4000, (90, 90): 4000})
threading.Thread(target=grade, args=[puzzle], daemon=True).start()
time.sleep(0.3)"""
    done = run_python(script)
    assert (done.returncode, done.stderr) == (0, "")
