import importlib
import os
import re
import threading
from itertools import combinations, product

import pytest

import nurikave as nk
from nurikave.errors import WrongAnswerError
from nurikave.solving import asp, presets
from tests.support import cli, json_lines, planted, puzzle_of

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
        while True:
            pass

    nk.register_method("stalls", stalls)
    result = nk.check(STRIP, "stalls", cpu_limit=0.2)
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
    result = nk.check(STRIP, "pigeons", solver="cadical153", cpu_limit=1)
    assert (result.verdict, result.statistics.variables) == ("unknown", 3 + 29 * 30)
    assert result.cpu_seconds > 0 and result.statistics.conflicts is None


@pytest.mark.parametrize("name", ["search", "lcg", "sat", "asp"])
def test_a_built_in_name_cannot_be_taken(name):
    with pytest.raises(nk.InputError, match="built-in"):
        nk.register_method(name, list)


def test_a_broken_plugin_is_named(tmp_path):
    (tmp_path / "bad.py").write_text("import nothing_of_the_sort")
    done = cli("methods", "--plugin", tmp_path / "bad.py")
    assert done.returncode == 2
    assert "bad.py failed: ModuleNotFoundError" in done.stderr and "Traceback" not in done.stderr


def telling(puzzle, *, order, depth, seed, statistics):
    statistics.update(conflicts=seed, depth=depth, is_spiral=order == "spiral")
    yield ["..#"]


def test_a_method_gets_its_options_and_seed_and_tells_its_statistics():
    nk.register_method("mine", telling, options={"order": ["rows", "spiral"], "depth": 2})
    assert nk.methods()[-1].options == {"order": "rows", "depth": 2}
    assert nk.check(STRIP, "mine").statistics.extra == {"depth": 2, "is_spiral": False}
    told = nk.check(STRIP, "mine:order=Spiral,depth=7", seed=5).to_json()["statistics"]
    assert (told["conflicts"], told["extra"]) == (5, {"depth": 7, "is_spiral": True})
    for settings, cause in [
        ("order=up", "order is one of rows, spiral"),
        ("depth=x", "depth is a whole number"),
        ("wall=flow", "no option 'wall': use order, depth"),
    ]:
        with pytest.raises(nk.InputError, match=cause):
            nk.check(STRIP, f"mine:{settings}")


def test_an_encoding_and_its_cuts_get_the_options_that_they_name():
    def cuts(puzzle, wall, shading, is_open):
        return [[-wall[0, 1]]] if is_open and shading[0][1] == "#" else []

    def ends(puzzle, wall, pool, last):
        return [[-wall[0, 0]], [wall[0, last]]]

    options = {"last": 2, "is_open": True}
    nk.register_method("mine", ends, backend="sat", cuts=cuts, options=options)
    assert nk.check(STRIP, "mine").solutions == (("..#",),)
    assert nk.check(STRIP, "mine:last=1").verdict == "none"


def test_a_parameter_with_a_default_is_left_alone():
    nk.register_method("mine", lambda puzzle, *, seed="..#": [[seed]])
    assert nk.check(STRIP, "mine")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"options": ["order"]}, "options are such as"),
        ({"options": {"Order": 1}}, "in lower case"),
        ({"options": {"order": []}}, "the values of order"),
        ({"options": {"order": ["a,b"]}}, "no space, comma or ="),
        ({"options": {"seed": 1}}, "cannot be an option"),
        ({"options": {"speed": 1}}, "no such parameter"),
        ({"family": ""}, "family's name"),
    ],
)
def test_a_bad_declaration_is_refused(arguments, cause):
    with pytest.raises(nk.InputError, match=cause):
        nk.register_method("mine", telling, **arguments)


@pytest.mark.parametrize(("family", "ok"), [(None, False), ("lcg", False), ("guessing", True)])
def test_a_family_of_its_own_counts_towards_a_pass(family, ok):
    nk.register_method("mine", lambda puzzle: [["..#"]], family=family)
    assert nk.crosscheck(STRIP, ["mine", "lcg"]).ok.tolist() == [ok]


def test_asp_is_a_family_and_needs_nothing_that_a_user_lacks():
    assert nk.crosscheck(STRIP, ["asp", "sat"]).ok.all()
    nk.register_method("mine", asp.solutions, options=asp.OPTIONS, version=asp.version)
    puzzle = planted("nurikabe", 6, 6, 1)[0]
    rows = nk.bench(puzzle, ["asp", "mine"], sweep={"configuration": "crafty"}, conflict_limit=999)
    same = ["verdict", "solutions", "conflicts", "extra", "options", "method_version"]
    theirs, mine = rows[same].to_dict("records")
    assert theirs == mine and mine["extra"]["choices"] > 0 and "clingo-5" in mine["method_version"]


def test_asp_lists_only_what_fits_the_marks():
    """Without them there would be more solutions than it could ever list."""
    puzzle, shading = planted("cave", 8, 8, 1, unknown=1.0)
    marks = ["?" * 8, *shading[1:]]
    assert nk.count(puzzle, method="asp", marks=marks).count == nk.count(puzzle, marks=marks).count


def test_asp_without_clingo_names_the_extra(monkeypatch):
    monkeypatch.setattr("nurikave.extras.find_spec", lambda module: None)
    with pytest.raises(ImportError, match="the method asp needs the 'asp' extra"):
        nk.bench(STRIP, ["lcg", "asp"])
