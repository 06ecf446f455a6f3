"""Limits on CPU time and on conflicts: each stops a run, and none reads as a proof."""

import subprocess
import sys
import threading
import time
import weakref

import pytest

import nurikave as nk
from nurikave.backends.pysat_solvers import solver_names
from nurikave.backends.solvers import WITHOUT_CONFLICTS
from nurikave.generation.seeds import SeededRandom
from nurikave.solving import presets
from nurikave.suite.pigeonholes import cave_clues
from tests.platforms import posix_only
from tests.support import cli, json_lines, puzzle_of


def pigeonholes(side, excess=1):
    return nk.Puzzle("cave", side, side, cave_clues(side, SeededRandom(1), excess))


STRIP = puzzle_of("nurikabe", "2 . .")
SMALL, ENDLESS = pigeonholes(16), pigeonholes(46)
LOOSE = pigeonholes(13, excess=0)
METHODS = ["lcg", "sat", "sat:wall=propagator", "cpsat", "asp"]


@pytest.fixture(autouse=True)
def own_registry(monkeypatch):
    monkeypatch.setattr(presets, "known", dict(presets.known))


def outcome(result):
    return result.verdict, result.solutions, result.statistics.conflicts


@pytest.mark.parametrize("method", METHODS)
def test_too_few_conflicts_give_unknown_and_enough_change_nothing(method):
    free = nk.check(LOOSE, method)
    needed = free.statistics.conflicts
    assert free.verdict == "multiple" and needed > 2
    assert outcome(nk.check(LOOSE, method, conflict_limit=needed + 1)) == outcome(free)
    for limit in 1, needed - 1:
        stopped = nk.check(LOOSE, method, conflict_limit=limit)
        assert (stopped.verdict, stopped.stopped_by) == ("unknown", "conflict_limit")
        assert f"limit of {limit:,} conflict" in stopped.reason and stopped.error is None


@pytest.mark.parametrize("solver", [each for each in solver_names() if each != "cryptosat"])
def test_each_solver_stops_at_a_conflict_limit_or_is_refused(solver):
    if solver in WITHOUT_CONFLICTS:
        with pytest.raises(nk.InputError, match=f"{solver} cannot be given one"):
            nk.check(LOOSE, "sat", solver=solver, conflict_limit=5)
    else:
        result = nk.check(pigeonholes(28), "sat", solver=solver, conflict_limit=600)
        assert result.stopped_by == "conflict_limit" and 600 <= result.statistics.conflicts < 4000


@pytest.mark.parametrize("method", METHODS)
def test_with_a_conflict_limit_and_a_seed_two_runs_give_the_same_verdicts_and_conflicts(method):
    def outcomes(seed):
        runs = (LOOSE, 5000), (SMALL, 60)
        return [outcome(nk.check(p, method, conflict_limit=n, seed=seed)) for p, n in runs]

    first = outcomes(1)
    assert first == outcomes(1) != outcomes(2)
    assert [each[0] for each in first] == ["multiple", "unknown"]


@pytest.mark.parametrize(
    ("method", "solver"),
    [("auto", None), ("search", None), ("sat", None), ("cpsat", None), ("sat", "cadical195")],
)
def test_a_cpu_limit_stops_a_run_long_before_its_time_out(method, solver):
    result = nk.check(ENDLESS, method, solver=solver, cpu_limit=0.1, timeout=600)
    assert (result.verdict, result.stopped_by, result.error) == ("unknown", "cpu_limit", None)
    assert result.reason == "it reached the CPU limit of 0.1 s" and result.cpu_seconds >= 0.1


@posix_only
def test_the_cpu_limit_counts_a_program_that_a_method_starts_and_not_a_wait():
    def waits(puzzle):
        time.sleep(0.6)
        yield ["..#"]

    nk.register_method("waits", waits)
    nk.register_method("spins", lambda _: subprocess.run([sys.executable, "-c", "while 1: pass"]))
    assert nk.check(STRIP, "waits", cpu_limit=0.3).verdict == "unique"
    assert nk.check(STRIP, "spins", cpu_limit=0.05).stopped_by == "cpu_limit"


@posix_only
def test_a_run_that_ends_past_its_cpu_limit_has_no_verdict():
    assert nk.check(STRIP, cpu_limit=1e-9).stopped_by == "cpu_limit"


def test_why_shares_the_cpu_limit():
    nk.register_method("knows", lambda puzzle: [])
    result = nk.check(ENDLESS, "knows", why=True, cpu_limit=0.1, timeout=600)
    assert (result.verdict, result.why_complete) == ("none", False)


@pytest.mark.parametrize(("told", "stopped_by"), [(4, None), (5, "conflict_limit")])
def test_an_outside_method_that_just_ends_at_its_limit_has_proved_nothing(told, stopped_by):
    def quiet(puzzle, *, conflict_limit, statistics):
        yield ["..#"]
        statistics["conflicts"] = told

    nk.register_method("quiet", quiet)
    result = nk.check(STRIP, "quiet", conflict_limit=5)
    assert (bool(result), result.stopped_by) == (stopped_by is None, stopped_by)


def test_an_outside_method_that_swallows_its_time_out_has_proved_nothing():
    def swallows(puzzle, *, check_limits):
        try:
            while True:
                check_limits()
        except nk.OutOfTimeError:
            return []

    nk.register_method("swallows", swallows)
    assert nk.check(STRIP, "swallows", timeout=0.05).stopped_by == "timeout"


@pytest.mark.parametrize("method", ["lcg", "asp"])
def test_a_proof_may_take_just_as_many_conflicts_as_are_allowed(method):
    needed = nk.check(SMALL, method).statistics.conflicts
    verdicts = [nk.check(SMALL, method, conflict_limit=n).verdict for n in (needed - 1, needed)]
    assert verdicts == ["unknown", "none"]


def test_an_outside_method_must_tell_its_conflicts_under_a_limit():
    nk.register_method("mute", lambda puzzle, *, conflict_limit, statistics: [])
    assert "did not tell its conflicts" in nk.check(STRIP, "mute", conflict_limit=5).error


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"method": "search", "conflict_limit": 5}, "search takes no conflict limit"),
        ({"method": "plain", "conflict_limit": 5}, "does not ask for conflict_limit"),
        ({"conflict_limit": 0}, "conflict limit is a whole number from 1"),
        ({"conflict_limit": 2.5}, "conflict limit is a whole number from 1"),
        ({"cpu_limit": 0}, "CPU limit is a number of seconds"),
        ({"cpu_limit": "1"}, "CPU limit is a number of seconds"),
        ({"method": "search", "seed": 1}, "search takes no seed"),
        ({"seed": -1}, "seed is a whole number"),
        ({"seed": 2**31}, "seed is a whole number"),
    ],
)
def test_what_cannot_be_kept_to_is_refused(arguments, cause):
    nk.register_method("plain", lambda puzzle: [])
    with pytest.raises(nk.InputError, match=cause):
        nk.check(STRIP, **arguments)


def test_the_command(tmp_path):
    nk.write([SMALL], tmp_path / "a.jsonl")
    flags = "--method=lcg", "--conflict-limit=20", "--cpu-limit=30", "--seed=2", "--json"
    done = cli("check", tmp_path / "a.jsonl", *flags)
    [line] = json_lines(done.stdout)
    assert (done.returncode, line["stopped_by"]) == (3, "conflict_limit")
    assert line["statistics"]["conflicts"] >= 20


def test_a_stopped_run_leaves_nothing_in_its_worker():
    def holds(puzzle, *, statistics):
        statistics["earlier"] = len(held := vars(sys).setdefault("held", weakref.WeakSet()))
        held.add(model := threading.Event())
        raise nk.OutOfTimeError(str(model))

    nk.register_method("holds", holds)
    assert [nk.check(STRIP, "holds").statistics.extra["earlier"] for _ in range(4)] == [0] * 4
