import json
import os
import signal

import pytest

import nurikave as nk
from nurikave.solving.presets import method_named
from nurikave.studies.sweeps import swept
from tests.studies.examples import UNIQUE, UNIQUE_CAVE
from tests.support import cli, json_lines


def test_every_combination_for_each_method():
    sweep = {"wall": ["flow", "Tree"], "shapes": [0, 30]}
    rows = nk.bench(UNIQUE, ["sat:open=tree,wall=layers", "search"], sweep=sweep)
    assert rows.method.tolist() == [
        "search",
        *(f"sat:open=tree,wall={w},shapes={n}" for w in ("flow", "tree") for n in (0, 30)),
    ]
    assert [each["shapes"] for each in rows.options[1:]] == [0, 30, 0, 30]
    assert set(rows.verdict) == {"unique"}
    assert set(nk.report(rows, baseline="sat:wall=flow,open=tree")["factors"].option) == set(sweep)


def test_a_sweep_holds_the_solver_equal_and_leaves_out_what_cannot_work():
    with pytest.warns(UserWarning, match="left out 1 combination|run on cadical195") as notices:
        rows = nk.bench(UNIQUE_CAVE, ["sat", "cpsat"], sweep={"wall": ["lazy", "propagator"]})
    assert len(notices) == 2
    assert rows.solver.fillna("").tolist() == ["cadical195", "cadical195", ""]


@pytest.mark.parametrize(
    ("method", "sweep", "cause"),
    [
        ("sat", {"walls": ["flow"]}, "no option 'walls'"),
        ("sat", {"wall": ["flow", "flwo"]}, "not 'flwo'"),
        ("sat", {"wall": []}, "no value"),
        ("sat", ["wall"], "a sweep is such as"),
        ("sat", {"shapes": range(2000)}, "at most 1,000"),
        ("search", {"wall": ["flow"]}, "no options"),
        ("cpsat", {"wall": ["propagator"]}, "needs CaDiCaL"),
    ],
)
def test_bad_sweeps(method, sweep, cause):
    with pytest.raises(nk.InputError, match=cause):
        nk.bench(UNIQUE, method, sweep=sweep)


def test_a_sweep_carries_on(tmp_path):
    command = "bench", "cave/2/2/2i", "--sweep=wall=flow,tree", "--out", tmp_path / "r", "--json"
    first = json_lines(cli(*command).stdout)
    more = json_lines(cli(*command, "--sweep=wall=lazy").stdout)
    assert (more[:2], more[2]["method"]) == (first, "sat:wall=lazy")


@pytest.mark.parametrize(("library", "redone"), [("pysat", "sat-lazy"), ("ortools", "cpsat-tree")])
def test_an_upgrade_redoes_the_rows_of_its_backend(tmp_path, library, redone):
    path, methods = tmp_path / "r.jsonl", ["sat-lazy", "cpsat-tree", "search"]
    nk.bench(UNIQUE, methods, out=path)
    old = [row | {library: "0.1"} for row in json_lines(path.read_text())]
    path.write_text("".join(json.dumps(row) + "\n" for row in old))
    with pytest.warns(UserWarning, match=r"moved 1 row .* another version of (PySAT|OR-Tools)"):
        rows = nk.bench(UNIQUE, methods, out=path)
    assert rows.method[rows[library] != "0.1"].tolist() == [redone]


@pytest.mark.filterwarnings("ignore:moved 1 row")
@pytest.mark.parametrize(("number", "verdict"), [("SIGKILL", "unique"), ("SIGABRT", "unknown")])
def test_a_kill_from_outside_is_redone_and_a_crash_is_a_result(tmp_path, number, verdict):
    def once(puzzle):
        if not (tmp_path / "died").exists():
            (tmp_path / "died").touch()
            os.kill(os.getpid(), getattr(signal, number))
        return nk.check(puzzle, "search").solutions

    nk.register_method("dies-once", once)
    verdicts = [nk.bench(UNIQUE, "dies-once", out=tmp_path / "r").verdict[0] for _ in range(2)]
    assert verdicts == ["unknown", verdict]


def pairs(methods, solvers, sweep):
    found, notices = swept(list(map(method_named, methods)), solvers, sweep)
    return [(method.name, solver and solver.text) for method, solver in found], notices


def test_a_parameter_goes_to_the_solvers_that_have_it():
    sweep = {"solver.chrono": [0, 1], "wall": "tree"}
    found, notices = pairs(["sat", "lcg"], ["cadical195:phase=0,chrono=2", "g4"], sweep)
    assert found == [
        ("lcg", None),
        ("sat:wall=tree", "cadical195:phase=0,chrono=0"),
        ("sat:wall=tree", "cadical195:phase=0,chrono=1"),
        ("sat:wall=tree", "glucose4"),
    ]
    assert [notice.partition(";")[0] for notice in notices] == [
        "glucose4 runs without solver.chrono"
    ]
    assert pairs(["cpsat"], None, {"solver.presolve": "on"})[0] == [("cpsat", "cpsat:presolve=on")]


def test_an_option_goes_to_the_methods_that_have_it():
    sweep = {"wall": "tree", "configuration": ["Handy", "handy", "jumpy"]}
    assert [name for name, _ in pairs(["sat", "asp"], None, sweep)[0]] == [
        "sat:wall=tree",
        "asp:configuration=handy",
        "asp:configuration=jumpy",
    ]


@pytest.mark.parametrize(
    ("method", "solvers", "values", "cause"),
    [
        ("sat", None, [0], "gluecard4 takes no parameter such as 'chrono'"),
        ("lcg", None, [0], "no method has a solver"),
        ("sat", ["cadical195"], [0, 9], "chrono is from 0 to 2, not 9"),
        ("sat", ["cadical195"], ["0,phase=1"], "one value"),
    ],
)
def test_bad_sweeps_of_a_parameter(method, solvers, values, cause):
    with pytest.raises(nk.InputError, match=cause):
        pairs([method], solvers, {"solver.chrono": values})
