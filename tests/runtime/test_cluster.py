"""On a real scheduler and real worker processes, all on loopback."""

import json
import socket
import subprocess
import sys
import time
from contextlib import closing
from functools import partial
from pathlib import Path

import psutil
import pytest

import nurikave as nk
from nurikave import extras
from nurikave.runtime import cluster
from nurikave.runtime.batch import map_batch
from nurikave.runtime.pool import isolate
from nurikave.solving import presets
from tests.support import cli, json_lines, need_program, planted

distributed = pytest.importorskip("distributed")

LOOPBACK = ["--host=127.0.0.1", "--no-dashboard", "--dashboard-address=127.0.0.1:0"]
PUZZLES = [planted("nurikabe", 5, 5, seed)[0].replace(id=f"p{seed}") for seed in range(12)]


def wait_for(condition):
    deadline = time.monotonic() + 90
    while not (value := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return value


class Cluster:
    def __init__(self, folder):
        self.folder, self.processes = folder, []
        file = folder / "scheduler.json"
        self.scheduler = self._start("scheduler", "--port=0", f"--scheduler-file={file}")
        wait_for(lambda: file.exists() and file.read_text().rstrip().endswith("}"))
        self.address = json.loads(file.read_text())["address"]

    def add_workers(self, count):
        flags = self.address, "--nthreads=1", "--no-nanny", f"--local-directory={self.folder}"
        workers = [self._start("worker", *flags) for _ in range(count)]
        with distributed.Client(self.address, set_as_default=False) as client:
            client.wait_for_workers(count, timeout=90)
        return workers

    def close(self):
        for process in self.processes:
            process.kill()
            process.wait()

    def _start(self, *arguments):
        command = [sys.executable, "-m", "dask", *arguments, *LOOPBACK]
        self.processes.append(subprocess.Popen(command, cwd=self.folder, stderr=subprocess.DEVNULL))
        return self.processes[-1]


@pytest.fixture(scope="module")
def staffed(tmp_path_factory):
    with closing(Cluster(tmp_path_factory.mktemp("dask"))) as running:
        running.workers = running.add_workers(2)
        yield running


@pytest.mark.sweep
def test_a_registered_connectivity_and_a_program_reach_a_cluster(staffed, tmp_path):
    nk.write(PUZZLES, tmp_path / "set.jsonl")
    example = Path(__file__).parents[2] / "models" / "border_cuts.py"
    flags = "--plugin", example, "--method", "sat:open=border,wall=border", "--json"
    solvers = "--solver", "cadical195:chrono=0", "--solver", f"exec:{need_program('cadical')}"
    done = cli("bench", tmp_path / "set.jsonl", *flags, *solvers, "--scheduler", staffed.address)
    verdicts = [row["verdict"] for row in json_lines(done.stdout)]
    assert verdicts == [nk.check(puzzle).verdict for puzzle in PUZZLES for _ in range(2)]


def test_a_sweep_runs_and_carries_on(staffed, tmp_path):
    run = partial(nk.bench, PUZZLES[:2], out=tmp_path / "rows.jsonl", scheduler=staffed.address)
    first = run(sweep={"wall": ["flow"]})
    more = run(sweep={"wall": ["flow", "tree"]})
    assert more.method.tolist() == ["sat:wall=flow", "sat:wall=tree"] * 2
    assert more.seconds[::2].tolist() == first.seconds.tolist()


def test_generate_and_crosscheck_give_what_they_give_locally(staffed):
    arguments = "generate", "cave", "--level=2", "--count=4", "--seed=1", "--json"
    made = cli(*arguments, "--scheduler", staffed.address)
    assert made.returncode == 0, made.stderr
    puzzles = [nk.parse(record) for record in json_lines(made.stdout)]
    assert puzzles == list(nk.generate_many("cave", 4, level=2, seed=1, jobs=1))
    check = partial(nk.crosscheck, [*puzzles, *PUZZLES[:3], puzzles[0]], ["auto", "search"])
    columns = ["id", "ok", "verdicts", "tier", "problems"]
    assert check(scheduler=staffed.address)[columns].equals(check(jobs=1)[columns])


def test_an_error_arrives_as_itself(staffed):
    with pytest.raises(nk.InputError, match="unknown kind"):
        list(map_batch(nk.generate, ["sudoku"], scheduler=staffed.address))


def test_leaving_kills_what_is_running(staffed, tmp_path):
    mark = tmp_path / "pid"

    def stall(deadline):
        mark.write_text(str(psutil.Process().pid))
        time.sleep(600)

    with cluster.cluster_executor(staffed.address) as executor:
        executor.submit(isolate, stall, 600)
        pid = int(wait_for(lambda: mark.exists() and mark.read_text()))
    assert wait_for(lambda: not psutil.pid_exists(pid))


def test_a_worker_with_another_release_is_refused(staffed, monkeypatch):
    monkeypatch.setattr(nk, "__version__", "99")
    with pytest.raises(nk.NurikaveError, match="needs nurikave 99"):
        nk.bench(PUZZLES, scheduler=staffed.address)


@pytest.mark.sweep
def test_a_bench_survives_the_death_of_a_worker(tmp_path, monkeypatch):
    mark, out = tmp_path / "killed", tmp_path / "rows.jsonl"

    def deadly(puzzle):
        """Midway, kills the Dask worker that it runs under, if that is one of this test's."""
        parent = psutil.Process().parent()
        if puzzle.id == "p6" and parent.pid in pids and not mark.exists():
            mark.touch()
            parent.kill()
        return nk.check(puzzle, "search").solutions

    monkeypatch.setattr(presets, "known", dict(presets.known))
    with closing(Cluster(tmp_path)) as running:
        workers = running.add_workers(2)
        pids = [worker.pid for worker in workers]
        nk.register_method("deadly", deadly)
        rows = nk.bench(PUZZLES, ["deadly", "auto"], out=out, scheduler=running.address)
        assert sorted(worker.poll() is None for worker in workers) == [False, True]
    assert rows.verdict.tolist() == [nk.check(p).verdict for p in PUZZLES for _ in range(2)]
    assert len(json_lines(out.read_text())) == len(rows)


@pytest.mark.sweep
def test_each_way_to_lose_a_cluster_is_an_error_and_no_hang(tmp_path, monkeypatch):
    monkeypatch.setattr(cluster, "_FIRST_WORKER_SECONDS", 0.3)
    monkeypatch.setattr(cluster, "_NO_WORKER_SECONDS", 0.3)
    with closing(Cluster(tmp_path)) as running:
        with pytest.raises(nk.NurikaveError, match="has no workers"):
            nk.bench(PUZZLES, scheduler=running.address)
        for victim, message in ("worker", "has had no workers"), ("scheduler", "was lost"):
            [worker] = running.add_workers(1)
            with cluster.cluster_executor(running.address) as executor:
                future = executor.submit(time.sleep, 600)
                (worker if victim == "worker" else running.scheduler).kill()
                with pytest.raises(nk.NurikaveError, match=message):
                    future.result(60)


def test_an_unreachable_scheduler(monkeypatch):
    monkeypatch.setattr(cluster, "_CONNECT_SECONDS", 0.5)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        with pytest.raises(nk.NurikaveError, match="cannot reach a Dask scheduler"):
            nk.crosscheck(PUZZLES, scheduler=f"tcp://127.0.0.1:{deaf.getsockname()[1]}")


@pytest.mark.parametrize("address", ["", 8786, "nonsense://127.0.0.1:port"])
def test_a_malformed_address(address):
    with pytest.raises(nk.NurikaveError, match="scheduler"):
        nk.crosscheck(PUZZLES, scheduler=address)


def test_a_missing_extra_is_named(monkeypatch):
    monkeypatch.setattr(extras, "find_spec", lambda name: None)
    with pytest.raises(nk.NurikaveError, match="'dask' extra"):
        nk.bench(PUZZLES, scheduler="nonsense://unused")
