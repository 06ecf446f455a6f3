import json
import warnings
from functools import partial

import pytest

import nurikave as nk
from nurikave.studies import trials
from tests.studies.examples import OBLONG, OBLONG_SOLUTION, TWO_WAYS, UNIQUE, UNIQUE_CAVE
from tests.support import json_lines

METHODS = ["sat-lazy", "search"]
PUZZLES = [UNIQUE, TWO_WAYS]


@pytest.fixture
def asked(monkeypatch):
    """The puzzle, the method's name and the seed of each run that really happens."""
    calls, ask = [], trials.ask_method

    def spy(puzzle, method, solver, limits, seed, isolated):
        calls.append((puzzle, method.name, seed))
        return ask(puzzle, method, solver, limits, seed, isolated=isolated)

    monkeypatch.setattr(trials, "ask_method", spy)
    return calls


@pytest.fixture
def out(tmp_path):
    """The file of a finished benchmark."""
    path = tmp_path / "rows.jsonl"
    nk.bench(PUZZLES, METHODS, out=path)
    return path


def test_a_row_for_each_puzzle_method_solver_and_repeat():
    rows = nk.bench([UNIQUE, UNIQUE_CAVE], METHODS, solvers=["g4", "glucose4", "m22"], repeat=2)
    keys = rows.fillna({"solver": "-"})[["id", "repeat", "method", "solver"]].values.tolist()
    assert keys == [
        [id, repeat, *pair]
        for id in ("unique", "unique-cave")
        for repeat in (0, 1)
        for pair in (("sat-lazy", "glucose4"), ("sat-lazy", "minisat22"), ("search", "-"))
    ]
    assert set(rows.verdict) == {"unique"}


def test_a_row_has_statistics_size_grade_and_origin():
    [row] = nk.bench(OBLONG.replace(tier="expert", rating="2"), "sat-flow").to_dict("records")
    assert (row["format"], row["timeout"], row["rows"], row["cols"]) == (1, 60, 4, 6)
    assert (row["tier"], row["rating"]) == (nk.grade(OBLONG).tier, 2)
    assert row["variables"] > 0 and row["seconds"] > 0 and row["cpu_seconds"] > 0
    assert row["nurikave"] == nk.__version__ and "cores" in row["machine"]


def test_a_method_skips_the_kind_that_it_is_not_for():
    rows = nk.bench([UNIQUE, UNIQUE_CAVE], ["cpsat-loop", "search"])
    assert rows.id[rows.method == "cpsat-loop"].tolist() == ["unique-cave"]
    assert len(rows) == 3


def test_repeats_are_perturbed_and_solutions_turned_back(asked):
    rows = nk.bench(OBLONG, METHODS, repeat=9)
    assert sorted(seed for _, name, seed in asked if name == "sat-lazy") == list(range(9))
    turned = [puzzle for puzzle, name, _ in asked if name == "search"]
    assert len(set(turned)) == 8 and turned.count(OBLONG) == 1
    assert rows.solutions.tolist() == [[OBLONG_SOLUTION]] * 18


@pytest.mark.usefixtures("faulty_methods")
def test_a_crash_a_time_out_and_a_false_answer_are_rows():
    rows = nk.bench(UNIQUE, ["crasher", "forger", "search"])
    assert rows.verdict.tolist() == ["unknown", "unknown", "unique"]
    assert rows.error.notna().tolist() == [True, True, False]
    assert rows.refuted.tolist() == [False, True, False]
    [late] = nk.bench(UNIQUE, "sleeper", timeout=0.05).itertuples()
    assert (late.verdict, late.stopped_by, late.error) == ("unknown", "timeout", None)


@pytest.mark.parametrize("cut", [0, 1, 5, 200, -2, -1])
def test_after_a_kill_only_the_missing_rows_are_made(out, asked, cut):
    lines = out.read_bytes().splitlines(keepends=True)
    out.write_bytes(b"".join(lines[:2]) + lines[2][:cut])
    rows = nk.bench(PUZZLES, METHODS, out=out)
    assert len(asked) == (1 if cut == -1 else 2)  # a row that lacks only its line end is whole
    assert out.read_bytes().startswith(b"".join(lines[:2]))
    assert sorted(row["seconds"] for row in json_lines(out.read_text())) == sorted(rows.seconds)


def test_a_torn_first_line_is_dropped(out):
    out.write_bytes(out.read_bytes()[:30])
    nk.bench(PUZZLES, METHODS, out=out)
    assert len(json_lines(out.read_text())) == 4


def test_a_study_can_be_built_up(out, asked):
    rows = nk.bench([TWO_WAYS, UNIQUE_CAVE], ["search"], out=out)
    assert [puzzle for puzzle, _, _ in asked] == [UNIQUE_CAVE]
    assert rows[["id", "index"]].values.tolist() == [["two-ways", 0], ["unique-cave", 1]]
    assert len(json_lines(out.read_text())) == 5


def test_rows_for_another_grid_are_set_aside(out, asked):
    before = json_lines(out.read_text())
    with pytest.warns(UserWarning, match="moved 2 rows"):
        rows = nk.bench([UNIQUE, OBLONG.replace(id="two-ways")], METHODS, out=out)
    assert len(asked) == 2 and set(rows.verdict) == {"unique"}
    assert [row["verdict"] for row in json_lines(out.read_text())] == ["unique"] * 4
    assert json_lines(out.with_name("rows.superseded.jsonl").read_text()) == before[2:]


def test_rows_for_another_time_out_are_set_aside(out):
    for timeout in 10, 20:
        with pytest.warns(UserWarning, match="moved"):
            nk.bench(PUZZLES, METHODS, timeout=timeout, out=out)
    assert [row["timeout"] for row in json_lines(out.read_text())] == [20] * 4
    assert len(json_lines(out.with_name("rows.superseded.jsonl").read_text())) == 8


@pytest.mark.usefixtures("faulty_methods")
def test_rows_of_a_method_that_was_since_edited_are_set_aside(tmp_path):
    def edited(puzzle):
        return [[".#.", ".#.", "###"]]

    nk.register_method("mine", lambda puzzle: [])
    assert nk.bench(UNIQUE, "mine", out=tmp_path / "rows.jsonl").verdict[0] == "none"
    nk.register_method("mine", edited)
    with pytest.warns(UserWarning, match="moved 1 row"):
        assert nk.bench(UNIQUE, "mine", out=tmp_path / "rows.jsonl").verdict[0] == "unique"


def test_rows_that_a_run_does_not_make_again_stay(out):
    before = json_lines(out.read_text())
    nk.bench([UNIQUE, OBLONG.replace(id="two-ways")], "auto", timeout=5, out=out)
    assert json_lines(out.read_text())[:4] == before
    assert not out.with_name("rows.superseded.jsonl").exists()


def first_solutions(puzzle, most=1):
    return nk.check(puzzle).solutions[:most]


def recursive(most):
    def listing(puzzle, left=most):
        return listing(puzzle, 0) if left else first_solutions(puzzle, most)

    return listing


def closure(most):
    return lambda puzzle: first_solutions(puzzle, most)


def with_default(most):
    return lambda puzzle, limits={"most": [most]}: first_solutions(puzzle, *limits["most"])


@pytest.mark.usefixtures("faulty_methods")
@pytest.mark.parametrize(
    "make", [lambda n: partial(first_solutions, most=n), closure, with_default, recursive]
)
def test_rows_are_reused_only_while_the_methods_values_are_equal(make, tmp_path, asked):
    verdicts = []
    for most in 1, 1, 2:
        nk.register_method("mine", make(most))
        with warnings.catch_warnings(record=True):
            verdicts += nk.bench(TWO_WAYS, "mine", out=tmp_path / "rows.jsonl").verdict.tolist()
    assert (verdicts, len(asked)) == (["unique", "unique", "multiple"], 2)


@pytest.mark.usefixtures("faulty_methods")
@pytest.mark.parametrize(("versions", "runs"), [([None] * 3, 3), (["1", "1", "2"], 2)])
def test_a_method_that_reads_a_file_is_reused_only_by_its_version(versions, runs, tmp_path, asked):
    model = str(tmp_path / "model.txt")

    def reading(puzzle):
        with open(model) as file:
            return first_solutions(puzzle, int(file.read()))

    for most, version in zip("112", versions, strict=True):
        (tmp_path / "model.txt").write_text(most)
        nk.register_method("mine", reading, version=version)
        with warnings.catch_warnings(record=True) as said:
            rows = nk.bench(TWO_WAYS, "mine", out=tmp_path / "rows.jsonl")
        assert any("with a version" in str(each.message) for each in said) == (not version)
    assert (rows.verdict[0], len(asked)) == ("multiple", runs)


@pytest.mark.usefixtures("faulty_methods")
def test_the_records_solutions_refute_a_verdict(tmp_path):
    first, second = nk.check(TWO_WAYS).solutions
    false = ["#" * TWO_WAYS.cols] * TWO_WAYS.rows
    stored = [{}, {"solution": false}, {"solution": first}, {"solution": second}]
    stored.append({"solution": first, "second_solution": second})
    puzzles = [TWO_WAYS.replace(id=f"p{n}", **fields) for n, fields in enumerate(stored)]
    nk.register_method("nothing", closure(0))
    nk.register_method("first", closure(1))
    methods, out = ["nothing", "first"], tmp_path / "rows.jsonl"
    nk.bench([TWO_WAYS.replace(id=puzzle.id) for puzzle in puzzles], methods, out=out)
    with pytest.warns(UserWarning, match="moved 5 rows.*the record refutes"):
        rows = nk.bench(puzzles, methods, out=out)
    assert rows[rows.refuted].groupby("method").id.agg(list).to_dict() == {
        "nothing": ["p2", "p3", "p4"],
        "first": ["p3", "p4"],
    }
    assert set(rows.verdict[rows.refuted]) == {"unknown"}
    assert sorted(nk.report(rows).tables["summary"].wrong) == [2, 5]  # `first` refutes the rest


@pytest.mark.usefixtures("faulty_methods")
@pytest.mark.parametrize(("found", "part"), [(0, "solve_seconds"), (1, "prove_seconds")])
def test_the_parts_of_a_killed_run_add_up(found, part):
    solution = nk.check(UNIQUE).solutions[0]

    def stalling(puzzle):
        yield from [solution] * found
        while True:
            pass

    nk.register_method("mine", stalling)
    [row] = nk.bench(UNIQUE, "mine", cpu_limit=0.2).to_dict("records")
    parts = {name: row[name] for name in ("build_seconds", "solve_seconds", "prove_seconds")}
    assert sum(parts.values()) == pytest.approx(row["seconds"])
    assert parts[part] > 0.1  # a busy machine can only make it longer


def test_puzzles_that_share_an_id_keep_their_own_rows(tmp_path, asked):
    puzzles = [puzzle.replace(id="same") for puzzle in (UNIQUE, TWO_WAYS, UNIQUE)]
    for _ in range(2):
        rows = nk.bench(puzzles, "search", out=tmp_path / "rows.jsonl")
        assert rows.verdict.tolist() == ["unique", "multiple", "unique"]
    assert len(asked) == 3


@pytest.mark.parametrize(
    "spoil",
    [
        lambda text: "my notes",
        lambda text: json.dumps(UNIQUE.to_json()),
        lambda text: json.dumps(UNIQUE.to_json(), indent=1),
        lambda text: json.dumps({"id": "a", "verdicts": {}}),
        lambda text: text[:50] + "\n" + text,
        lambda text: text.replace('"format": 1', '"format": 2'),
    ],
)
def test_any_other_file_is_refused_and_left_alone(out, spoil):
    out.write_text(text := spoil(out.read_text()))
    with pytest.raises(nk.InputError, match="left as it is"):
        nk.bench(PUZZLES, METHODS, out=out)
    assert out.read_text() == text


@pytest.mark.parametrize(
    "arguments",
    [
        {"puzzles": []},
        {"methods": ["cpsat-loop"]},
        {"methods": ["search"], "solvers": ["g4"]},
        {"solvers": ["no-such-solver"]},
        {"repeat": 0},
        {"repeat": 1.5},
        {"timeout": -1},
        {"timeout": float("inf")},
        {"out": 3},
        {"out": "."},
    ],
)
def test_bad_arguments(arguments):
    with pytest.raises(nk.InputError):
        nk.bench(**{"puzzles": [UNIQUE]} | arguments)


def test_a_row_whose_worker_was_killed_from_outside_is_run_again(faulty_methods, tmp_path):
    for _ in range(2):
        with warnings.catch_warnings(record=True) as said:
            rows = nk.bench(TWO_WAYS, ["crasher", "forger"], out=tmp_path / "rows.jsonl")
        assert rows.killed.tolist() == [True, False]
    assert "moved 1 row" in str(said[0].message) and "killed from outside" in str(said[0].message)


@pytest.mark.parametrize(("limit", "words"), [("cpu_limit", "CPU"), ("conflict_limit", "conflict")])
def test_rows_stand_only_for_the_limits_that_they_had(tmp_path, asked, limit, words):
    bench = partial(nk.bench, UNIQUE, "lcg", out=tmp_path / "rows.jsonl")
    for _ in range(2):
        assert bench(**{limit: 5})[limit].tolist() == [5]
    assert len(asked) == 1
    for other in 6, None:
        with pytest.warns(UserWarning, match=f"for another {words} limit"):
            bench(**{limit: other})
    assert len(asked) == 3


def test_a_limit_that_cannot_be_met_is_refused_or_told(asked):
    with pytest.raises(nk.InputError, match="search takes no conflict limit"):
        nk.bench(UNIQUE, ["lcg", "search"], conflict_limit=5)
    assert not asked
    with pytest.warns(UserWarning, match="time-out of 60 s stops a run"):
        nk.bench(UNIQUE, "lcg", cpu_limit=100)


def test_grades_can_be_left_out_and_added_later_with_no_new_run(tmp_path, asked):
    bench = partial(nk.bench, UNIQUE, "lcg", out=tmp_path / "rows.jsonl")
    plain, graded = bench(no_grade=True), bench()
    assert (plain.tier[0], graded.tier[0]) == (None, nk.grade(UNIQUE).tier)
    [saved] = json_lines((tmp_path / "rows.jsonl").read_text())
    assert (saved["tier"], saved["seconds"], len(asked)) == (graded.tier[0], plain.seconds[0], 1)


def test_rows_that_stay_take_what_their_record_has_gained(tmp_path, asked):
    nk.bench(UNIQUE, out=tmp_path / "rows.jsonl")
    rows = nk.bench(UNIQUE.replace(family="mine", rating=3), out=tmp_path / "rows.jsonl")
    [saved] = json_lines((tmp_path / "rows.jsonl").read_text())
    assert (rows.family[0], saved["family"], saved["rating"], len(asked)) == ("mine", "mine", 3, 1)


def test_rows_of_an_outside_method_go_stale_when_its_default_changes(tmp_path, faulty_methods):
    def bench(depth):
        nk.register_method("mine", lambda puzzle, depth: [], options={"depth": depth}, version="1")
        return nk.bench(UNIQUE, "mine", out=tmp_path / "rows.jsonl")

    assert bench(1).seconds[0] == bench(1).seconds[0]
    with pytest.warns(UserWarning, match="for other options"):
        assert bench(2).options[0] == {"depth": 2}
