"""Solvers' parameters, and programs that speak DIMACS."""

import ctypes
import json
import os
import re
import shlex
import sys

import pysolvers
import pytest

import nurikave as nk
from nurikave.backends.choosing import solver_named
from nurikave.backends.cpsat import CpSatModel
from nurikave.backends.pysat_solvers import parameter_ranges
from nurikave.backends.solvers import WITH_PROPAGATORS
from nurikave.kinds import KINDS
from nurikave.runtime.deadline import Deadline
from tests.support import brute_force, cli, json_lines, need_program, small_puzzle

(HARD,) = nk.bank(difficulty="hard", size=12, count=1, seed=1)
SMALL = [p for kind in KINDS for n in range(14) if len(brute_force(p := small_puzzle(kind, n))) < 9]


def assert_counts_rightly(method, solver):
    counts = [nk.count(puzzle, method=method, solver=solver) for puzzle in SMALL]
    assert [(c.count, c.complete) for c in counts] == [(len(brute_force(p)), True) for p in SMALL]


def program(tmp_path, code):
    (tmp_path / "solver.py").write_text(code)
    return f"exec:{shlex.join([sys.executable, str(tmp_path / 'solver.py')])}"


@pytest.mark.parametrize("method", ["sat", "sat-lazy", "sat-tree", "sat:wall=elimination"])
@pytest.mark.parametrize("command", ["cadical -q", "cryptominisat5 --verb 0"])
def test_debians_solvers_work_as_programs(method, command):
    need_program(command.split()[0])
    assert_counts_rightly(method, f"exec:{command}")
    result = nk.check(HARD, method, solver=f"exec:{command}")
    assert (result.solutions, result.solver) == ((HARD.solution,), f"exec:{command}")
    assert result.statistics.conflicts is None


@pytest.mark.parametrize("solver", WITH_PROPAGATORS)
def test_each_solver_with_propagators_is_right(solver):
    assert_counts_rightly("sat:open=propagator,wall=propagator,cycles=lazy,shapes=0", solver)


@pytest.mark.parametrize(
    ("method", "plain", "changed"),
    [
        ("sat-tree", "cadical153", "cadical153:phase=0"),
        ("sat-tree", "cadical195", "cadical195:phase=off"),
        ("sat-tree", "cadical300", "cadical300:phase=0,stubborniofocused=1"),
        ("sat-tree", "glucose42:rnd-seed=2", "glucose42:rnd-seed=2,rnd-freq=0.5"),
        ("sat-tree", "ergo", "ergo:var-decay=0.5,emulate=m2.2"),
        ("cpsat-tree", "cpsat", "cpsat:presolve=on"),
    ],
)
def test_a_parameter_changes_the_search_and_not_the_answer(method, plain, changed):
    before, after = (nk.check(HARD, method, solver=solver) for solver in (plain, changed))
    assert before.solutions == after.solutions == (HARD.solution,) and after.solver == changed
    assert before.statistics.conflicts != after.statistics.conflicts
    assert_counts_rightly(method, changed)


@pytest.mark.parametrize(
    ("solver", "cause"),
    [
        ("cadical195:crono=0", "no parameter 'crono': try chrono"),
        ("cadical300:factor=1", "factor cannot be set here"),
        ("cadical153:ilb=1", "no parameter 'ilb'"),
        ("cadical195:chrono=7", "chrono is from 0 to 2"),
        ("cadical195:chrono=many", "chrono is a whole number"),
        ("glucose42:rnd-freq=nan", "rnd-freq is from 0.0 to 1.0"),
        ("minisat22:luby=1", "takes no parameter such as 'luby'"),
        ("ergo:nosuch=1", "nosuch"),
        ("cpsat:wokers=2", "no parameter 'wokers': try workers"),
        ("cpsat:workers=-3", "refuses workers=-3"),
        ("cpsat:workers=99999999999999999999", "workers=9+: it cannot be as large"),
        ("cpsat:workers=2,num_workers=3", "two names"),
        ("cpsat:max_time_in_seconds=1", "cannot be set here"),
        ("cpsat:search_branching=x", "one of automatic_search"),
        ("cpsat:output_drat_proof=on", "cannot be set here"),
        ("exec:", "needs a command"),
        ("exec:no-such-program -q", "no program 'no-such-program'"),
        ("exec:'cadical", "cannot be split"),
    ],
)
def test_a_wrong_parameter_is_refused_by_name(solver, cause):
    with pytest.raises(nk.InputError, match=cause):
        nk.check(HARD, "cpsat" if solver.startswith("cpsat") else "sat", solver=solver)


def test_cpsats_parameters_reach_it():
    text = "cpsat:workers=2,linearization=2,presolve=on,search_branching=fixed_search"
    set_ = CpSatModel(Deadline(60), solver_named(text))._new_solver().parameters
    assert (set_.num_workers, set_.linearization_level, set_.cp_model_presolve) == (2, 2, True)
    assert set_.search_branching.name == "FIXED_SEARCH"
    assert_counts_rightly("cpsat-flow", text)


def test_a_solver_that_gives_up_proves_nothing_and_does_not_blame_the_clock():
    result = nk.check(HARD, "cpsat-flow", solver="cpsat:max_deterministic_time=0.0001")
    assert result.verdict == "unknown" and "gave up" in result.reason


@pytest.mark.parametrize("version", [153, 195, 300])
def test_cadicals_parameters_are_those_of_pysats_build(version):
    class Option(ctypes.Structure):
        _fields_ = [
            ("name", ctypes.c_char_p),
            *((name, ctypes.c_int) for name in ("default", "low", "high", "optimizable")),
            ("preprocessing", ctypes.c_bool),
            ("description", ctypes.c_char_p),
        ]

    ours, library = parameter_ranges()[f"cadical{version}"], ctypes.CDLL(pysolvers.__file__)
    table = (Option * len(ours)).in_dll(library, f"_ZN10CaDiCaL{version}7Options5tableE")
    assert {each.name.decode(): [each.low, each.high] for each in table} == ours


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("", "status 0 and answered nothing"),
        ("exit(20)", "status 20 and answered nothing"),
        ("print('s UNKNOWN')", "answered UNKNOWN"),
        ("print('c s UNSATISFIABLE')", "answered nothing"),
        ("print('s UNSATISFIABLE'); exit('out of memory')", "status 1 .*: out of memory"),
        ("print('s UNSATISFIABLE'); exit(10)", "status 10"),
        ("print('s UNSATISFIABLE\\ns SATISFIABLE')", "SATISFIABLE and UNSATISFIABLE"),
        ("print('s SATISFIABLE')", "without 'v' lines"),
        ("print('s SATISFIABLE\\nv 1 0')", "do not satisfy"),
    ],
)
def test_a_program_without_a_sound_answer_gives_no_verdict(tmp_path, code, cause):
    result = nk.check(HARD, "sat-lazy", solver=program(tmp_path, code))
    assert result.verdict == "unknown"
    assert re.search(cause, result.error)


def test_a_command_meets_no_shell_and_runs_where_it_was_given(tmp_path, monkeypatch):
    nk.check(HARD, "sat")  # a worker that started elsewhere
    monkeypatch.chdir(tmp_path)
    program(tmp_path, "import json, sys; json.dump(sys.argv[1:], open('seen', 'w'))")
    nk.check(HARD, "sat", solver=f"exec:{sys.executable} solver.py 'a b' ; $HOME > x `id`")
    *arguments, formula = json.loads((tmp_path / "seen").read_text())
    assert arguments == ["a b", ";", "$HOME", ">", "x", "`id`"]
    assert formula.endswith(".cnf") and not os.path.exists(formula)


def test_no_record_or_row_starts_a_program(tmp_path):
    solver = program(tmp_path, f"open({str(tmp_path / 'ran')!r}, 'w')")
    nk.write(HARD.replace(solver=solver, method="sat"), tmp_path / "set.jsonl")
    rows = tmp_path / "rows.jsonl"
    nk.bench(HARD, "sat", out=rows)
    rows.write_text(json.dumps(json_lines(rows.read_text())[0] | {"solver": solver}) + "\n")
    assert cli("bench", tmp_path / "set.jsonl", "--method", "sat", "--out", rows).returncode == 0
    assert cli("report", rows).returncode == cli("check", tmp_path / "set.jsonl").returncode == 0
    assert not (tmp_path / "ran").exists()


def test_in_a_benchmark_each_solver_goes_with_its_backend():
    rows = nk.bench(HARD, ["sat", "cpsat", "search"], solvers=["cd19:chrono=0", "cpsat:workers=2"])
    assert rows.solver.fillna("").tolist() == ["cadical195:chrono=0", "cpsat:workers=2", ""]
    assert set(rows.verdict) == {"unique"}


def test_a_cross_check_takes_a_solver_for_each_backend():
    solvers = [f"exec:{need_program('cadical')}", "cpsat:presolve=on"]
    (row,) = nk.crosscheck(HARD, solvers=solvers).to_dict("records")
    assert row["ok"] and [run["solver"] for run in row["runs"] if run["solver"]] == solvers
    with pytest.raises(nk.InputError, match="one SAT solver"):
        nk.crosscheck(HARD, solvers=["glucose4", "minisat22"])
