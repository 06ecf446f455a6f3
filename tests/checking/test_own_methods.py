import importlib
import os
import re
import threading
import time
from itertools import combinations, product

import pytest

import nurikave as nk
from nurikave.errors import WrongAnswerError
from nurikave.solving import presets
from tests.support import cli, json_lines, puzzle_of

STRIP = puzzle_of("nurikabe", "2 . .")


@pytest.fixture(autouse=True)
def own_registry(monkeypatch):
    monkeypatch.setattr(presets, "known", dict(presets.known))


def test_a_lazy_method_gets_its_cuts():
    def cuts(puzzle, wall, shading):
        if nk.broken_rules(puzzle, shading):
            yield [-x if shading[row][col] == "#" else x for (row, col), x in wall.items()]

    nk.register_method("guess", lambda puzzle, wall, pool: [], backend="sat", cuts=cuts)
    assert nk.check(STRIP, "guess").solutions == (("..#",),)


def test_a_cpsat_encoding_gets_the_real_model():
    def one_wall_at_the_end(puzzle, wall, model):
        model.add(sum(wall.values()) == 1)
        model.add(model.new_int_var(1, 1, "") == wall[0, 2])

    nk.register_method("mine", one_wall_at_the_end, backend="cpsat")
    assert nk.check(STRIP, "mine").solutions == (("..#",),)


@pytest.mark.parametrize(
    ("claims", "cause"),
    [([[".##"]], "false solution"), ([["..#"], ["..#"]], "twice"), ([5], "no shading")],
)
def test_the_referee_stops_a_false_answer(claims, cause):
    nk.register_method("liar", lambda puzzle: claims)
    with pytest.raises(WrongAnswerError, match=cause):
        nk.check(STRIP, "liar")


def test_one_solution_without_the_proof_is_unknown():
    def stalls(puzzle):
        yield ["..#"]
        time.sleep(600)

    nk.register_method("stalls", stalls)
    result = nk.check(STRIP, "stalls", timeout=1)
    assert (result.verdict, result.solutions) == ("unknown", (("..#",),))


def test_a_crash_is_unknown_and_says_so():
    nk.register_method("dies", lambda puzzle: os._exit(1))
    result = nk.check(STRIP, "dies")
    assert result.verdict == "unknown" and "worker died" in result.error


def test_an_edited_method_runs_its_new_code(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path)
    for claims, verdict in ("[]", "none"), ("[['..#']]", "unique"):
        (tmp_path / "edited.py").write_text(f"def solutions(puzzle): return {claims}")
        module = importlib.reload(importlib.import_module("edited"))
        nk.register_method("edited", module.solutions)
        assert nk.check(STRIP, "edited").verdict == verdict


def test_a_plugin_may_print_cache_and_import_its_neighbour(tmp_path):
    (tmp_path / "neighbour.py").write_text("ANSWER = ['..#']")
    (tmp_path / "mine.py").write_text(
        "import functools, neighbour, nurikave as nk\n"
        "print('loading')\n"
        "@functools.cache\n"
        "def answer(): return neighbour.ANSWER\n"
        "nk.register_method('mine', lambda puzzle: [answer()])\n"
    )
    flags = "--plugin", tmp_path / "mine.py", "--method", "mine", "--json"
    assert json_lines(cli("check", "nurikabe/3/1/2h", *flags).stdout)[0]["verdict"] == "unique"


def test_a_method_that_cannot_be_pickled_is_refused():
    lock = threading.Lock()
    nk.register_method("locked", lambda puzzle: [lock])
    with pytest.raises(nk.InputError, match="cannot be sent to a worker"):
        nk.check(STRIP, "locked")


def test_a_bug_in_a_method_is_reported_with_its_line():
    nk.register_method("buggy", lambda puzzle: 1 / 0)
    assert re.search(r"ZeroDivision.*in <lambda>, line", nk.count(STRIP, method="buggy").error)


def test_why_does_not_explain_a_false_verdict():
    nk.register_method("hasty", lambda puzzle: [["#.."]])
    with pytest.raises(WrongAnswerError, match="auto finds a solution that hasty does not"):
        nk.check(puzzle_of("nurikabe", ". 2 ."), "hasty", why=True)


def test_a_killed_solver_leaves_the_size_of_its_model():
    def pigeons(puzzle, wall, pool):
        yield from ([pool.id((bird, hole)) for hole in range(29)] for bird in range(30))
        for hole, (one, other) in product(range(29), combinations(range(30), 2)):
            yield [-pool.id((one, hole)), -pool.id((other, hole))]

    nk.register_method("pigeons", pigeons, backend="sat")
    result = nk.check(STRIP, "pigeons", solver="cadical153", timeout=2)
    assert (result.verdict, result.statistics.variables) == ("unknown", 3 + 29 * 30)
    assert result.cpu_seconds > 0 and result.statistics.conflicts is None


@pytest.mark.parametrize("name", ["search", "lcg", "sat"])
def test_a_built_in_name_cannot_be_taken(name):
    with pytest.raises(nk.InputError, match="built-in"):
        nk.register_method(name, list)


def test_a_broken_plugin_is_named(tmp_path):
    (tmp_path / "bad.py").write_text("import nothing_of_the_sort")
    done = cli("methods", "--plugin", tmp_path / "bad.py")
    assert done.returncode == 2
    assert "bad.py failed: ModuleNotFoundError" in done.stderr and "Traceback" not in done.stderr
