"""Child processes belong to the run that started them."""

import multiprocessing
import os
import shlex
import subprocess
import sys
import time
from functools import partial

import psutil
import pytest

import nurikave as nk
from nurikave.errors import WorkerLostError
from nurikave.runtime import pool, processes, worker
from nurikave.runtime.pool import isolate
from nurikave.solving import presets
from tests.platforms import ON_WINDOWS, posix_only
from tests.runtime.test_pool import wait_until
from tests.support import puzzle_of

STRIP = puzzle_of("nurikabe", "2 . .")
BURN = "import time\nwhile time.process_time() < 0.5: pass\n"
HOG = "import time; hoard = b'x' * (400 << 20); time.sleep(600)"


@pytest.fixture(autouse=True)
def fresh(monkeypatch):
    monkeypatch.setattr(presets, "known", dict(presets.known))
    pool.retire_workers()
    yield
    pool.retire_workers()


def has_ended(pid_file):
    try:
        return psutil.Process(int(pid_file.read_text())).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.mark.parametrize("ending", ["returns", "raises", "overruns", "dies"])
@pytest.mark.parametrize("start", ["sleep 600 &", "setsid sleep 600 &"])
@posix_only
def test_a_child_ends_with_its_task(tmp_path, ending, start):
    def task(deadline):
        subprocess.run(["sh", "-c", f"{start} echo $! > {tmp_path}/pid"])
        if ending == "dies" and "setsid" not in start:  # else nothing is left to trace it by
            os._exit(1)
        time.sleep(600 if ending == "overruns" else 0)
        return 1 / (ending != "raises")

    try:
        isolate(task, 1 if ending == "overruns" else 60)
    except WorkerLostError:
        assert ending != "returns"
    wait_until(partial(has_ended, tmp_path / "pid"))


@pytest.mark.parametrize("ending", ["timeout", "SIGTERM", "SIGKILL"])
@posix_only
def test_nothing_of_a_solver_program_outlives_the_command(tmp_path, ending):
    (tmp_path / "tmp").mkdir()
    script = f"sleep 600 & echo $! > {tmp_path}/new; mv {tmp_path}/new {tmp_path}/pid; wait"
    flags = "--method", "sat", "--solver", f"exec:sh -c {shlex.quote(script)}"
    timeout = "--timeout", "2" if ending == "timeout" else "600"
    command = sys.executable, "-m", "nurikave", "check", "nurikabe/3/1/2h", *flags, *timeout
    with subprocess.Popen(command, env=os.environ | {"TMPDIR": str(tmp_path / "tmp")}) as run:
        wait_until((tmp_path / "pid").exists)
        {"timeout": run.wait, "SIGTERM": run.terminate, "SIGKILL": run.kill}[ending]()
    assert ending != "timeout" or run.returncode == 3
    wait_until(lambda: has_ended(tmp_path / "pid") and not os.listdir(tmp_path / "tmp"))


@pytest.mark.parametrize("then", ["", "open('done', 'w'); time.sleep(600)"])
@pytest.mark.parametrize("stalls", [False, True])
def test_cpu_time_includes_childrens(tmp_path, then, stalls):
    def solutions(puzzle):
        child = subprocess.Popen([sys.executable, "-c", BURN + then], cwd=tmp_path)
        while child.poll() is None and not (tmp_path / "done").exists():
            time.sleep(0.05)
        if stalls:
            os._exit(1) if not then else time.sleep(600)
        return [["..#"]]

    nk.register_method("outsourced", solutions)
    result = nk.check(STRIP, "outsourced", timeout=4 if stalls and then else 60).to_json()
    is_unknown = ON_WINDOWS or (stalls and sys.platform != "linux")
    assert result["cpu_seconds"] is None if is_unknown else result["cpu_seconds"] >= 0.45


def test_memory_is_counted_where_its_details_are_kept_from_us(monkeypatch):
    """As on macOS."""

    def refuse(process):
        raise psutil.AccessDenied

    monkeypatch.setattr(psutil.Process, "memory_full_info", refuse)
    assert processes.memory_of([psutil.Process()], exactly=True) > 10 << 20


def test_the_memory_limit_sees_children(monkeypatch):
    monkeypatch.setenv("NURIKAVE_MEMORY_MB", "300")
    with pytest.raises(WorkerLostError, match="over 300 MB"):
        isolate(lambda deadline: subprocess.run([sys.executable, "-c", HOG]), 60)


@posix_only
def test_memory_that_forked_children_share_counts_once(monkeypatch):
    def task(deadline):
        hoard = b"x" * (150 << 20)
        with multiprocessing.get_context("fork").Pool(4) as children:
            children.map(time.sleep, [1] * 4)
        return len(hoard)

    monkeypatch.setenv("NURIKAVE_MEMORY_MB", "500")
    assert isolate(task, 60)


@posix_only
def test_a_forked_child_neither_stops_the_clock_nor_hides_a_crash():
    def forking(then):
        def task(deadline):
            if not os.fork():
                with worker.off_the_clock():
                    time.sleep(600)
            then()

        with pytest.raises(WorkerLostError) as caught:
            isolate(task, 2)
        return caught.value.cause

    assert forking(lambda: time.sleep(600)) == "timeout"
    assert forking(lambda: os._exit(3)) == "crash"


@posix_only
def test_behind_a_launcher_the_real_worker_is_watched_and_killed(tmp_path, monkeypatch):
    """As in a virtual environment on Windows."""
    launcher = tmp_path / "python"
    launcher.write_text(f'#!/bin/sh\n{shlex.quote(sys.executable)} "$@"\nexit $?\n')
    launcher.chmod(0o755)
    monkeypatch.setattr(sys, "executable", str(launcher))
    monkeypatch.setenv("NURIKAVE_MEMORY_MB", "300")

    def task(deadline):
        (tmp_path / "pid").write_text(str(os.getpid()))
        exec(HOG)

    with pytest.raises(WorkerLostError, match="over 300 MB"):
        isolate(task, 60)
    wait_until(partial(has_ended, tmp_path / "pid"))


@posix_only
def test_a_method_that_calls_check_is_not_charged_for_a_workers_start(tmp_path):
    def solutions(puzzle):
        if sys.executable != str(tmp_path / "slow"):
            (tmp_path / "slow").write_text(f'#!/bin/sh\nsleep 5\nexec {sys.executable} "$@"\n')
            (tmp_path / "slow").chmod(0o755)
            sys.executable = str(tmp_path / "slow")
        (tmp_path / f"worker{os.getpid()}").touch()
        return nk.check(puzzle, "cpsat-tree").solutions

    nk.register_method("borrowed", solutions)
    assert [nk.check(STRIP, "borrowed", timeout=4).verdict for _ in range(2)] == ["unique"] * 2
    assert len(list(tmp_path.glob("worker*"))) == 1  # its own worker is no stray child
