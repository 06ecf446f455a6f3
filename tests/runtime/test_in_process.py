"""Work in the core runs in the caller's process, and still obeys every limit."""

import signal
import subprocess
import sys
import threading

import pytest

import nurikave as nk
from nurikave.errors import MemoryLimitError
from nurikave.runtime import deadline
from nurikave.runtime.batch import map_batch

# Each would take far longer than any test, were it not stopped.
VAST = nk.Puzzle("nurikabe", 128, 128, {(5, 5): 4000, (90, 90): 4000, (20, 99): 4000})
ENDLESS = {
    "grade": lambda: nk.grade(VAST, timeout=3600),
    "explain": lambda: nk.explain(VAST, timeout=3600),
    "check": lambda: nk.check(VAST, "search", timeout=3600),
    "count": lambda: nk.count(nk.Puzzle("cave", 12, 12, {}), timeout=3600),
    "generate": lambda: nk.generate("nurikabe", rows=128, difficulty="hard", seed=1, timeout=3600),
}


def run_python(script):
    return subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)


@pytest.mark.parametrize("name", ENDLESS)
def test_ctrl_c_stops_it(name):
    threading.Timer(
        0.3, signal.pthread_kill, (threading.main_thread().ident, signal.SIGINT)
    ).start()
    with pytest.raises(KeyboardInterrupt):
        ENDLESS[name]()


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


@pytest.mark.parametrize("name", ENDLESS)
def test_the_memory_limit_stops_it(name, monkeypatch):
    sizes = iter(range(500 << 20, 1 << 50, 40 << 20))
    monkeypatch.setattr(deadline, "resident_bytes", lambda: next(sizes))
    monkeypatch.setenv("NURIKAVE_MEMORY_MB", "100")
    try:
        reason = ENDLESS[name]().reason
    except MemoryLimitError as error:
        reason = str(error)
    assert "needed over 100 MB" in reason


def test_the_memory_limit_is_on_real_growth():
    script = """import os, nurikave as nk
os.environ["NURIKAVE_MEMORY_MB"] = "4"
held = b"x" * 50_000_000
print(nk.count(nk.Puzzle("cave", 12, 12, {}), 2000).reason)
print(nk.count(nk.Puzzle("cave", 12, 12, {}), timeout=3600).reason)"""
    within, beyond = run_python(script).stdout.splitlines()
    assert within == "None" and "needed over 4 MB" in beyond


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
