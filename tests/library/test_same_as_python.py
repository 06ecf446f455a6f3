"""The library against the Python, on seeded boards. experiments/library does far more."""

import random
import shutil

import pytest

import nurikave as nk
from experiments.library.run import comparable, in_library, in_python, orders, questions
from nurikave.kinds import KINDS
from nurikave.locales import languages
from tests.playing.samples import AMBIGUOUS, IMPOSSIBLE, hard_puzzles
from tests.support import planted

pytestmark = pytest.mark.skipif(not shutil.which("node"), reason="needs Node.js")


def assert_same(calls):
    results = [result for result, _ in in_library(calls)]
    for call, result in zip(calls, results, strict=True):
        assert comparable(result) == comparable(in_python(*call)), call
    return results


def record_of(puzzle):
    return {"id": puzzle.id, "kind": puzzle.kind, "grid": puzzle.grid}


def test_a_seed_gives_the_same_record():
    seeds = "2031-02-03", " e\u0301té ", "月曜日", "４２", "+1_000", -5, 0, "007"
    calls = [("generate", {"kind": "Corral", "level": 1, "seed": seed}) for seed in seeds]
    sizes = {"rows": 1, "cols": 9}, {"cols": 6}, {"rows": 4, "cols": 70}
    calls += [("generate", {"kind": "cave", "difficulty": "easy", "seed": 1} | s) for s in sizes]
    assert_same([*calls, *orders(16, expert_side=6)])


def test_a_seed_too_large_for_a_number_comes_back_as_its_digits():
    order = {"kind": "cave", "level": 1, "seed": str(10**30 + 1)}
    ((record, _),) = in_library([("generate", order)])
    assert record == comparable(in_python("generate", order)) | {"seed": order["seed"]}


@pytest.mark.parametrize("language", languages())
def test_unique_puzzles_get_the_same_verdict_grade_and_hints(language):
    experts = [nk.generate(kind, rows=7, difficulty="expert", seed=1) for kind in KINDS]
    puzzles = [*experts, *(each for kind in KINDS for each in hard_puzzles(kind))]
    calls = [call for puzzle in puzzles for call in questions(puzzle)]
    for puzzle in experts:
        calls.append(("hint", record_of(puzzle), nk.grade(puzzle, max_tier="hard").marks))
    calls = [(*call, {"language": language}) if call[0] == "hint" else call for call in calls]
    results = assert_same(calls)
    assert {"undo", "deduce"} <= {result.get("action") for result in results}
    assert {r["step"]["tier"] for r in results if r.get("step")} >= {"easy", "hard", "expert"}


@pytest.mark.parametrize("kind", KINDS)
def test_any_board_gets_the_same_verdict_and_grade(kind):
    rng, records = random.Random(kind), []
    for seed in range(60):
        puzzle, _ = planted(kind, rng.randint(1, 5), rng.randint(2, 6), seed, unknown=0.15)
        clues = {cell: n and n + (rng.random() < 0.15) for cell, n in puzzle.clues.items()}
        records.append(record_of(puzzle.replace(clues=clues)))
    verdicts = [result["verdict"] for result, _ in in_library([("check", r) for r in records])]
    assert verdicts == [in_python("check", record)["verdict"] for record in records]
    assert set(verdicts) == {"unique", "multiple", "none"}
    options = {"max_tier": "hard", "without": ["no-pool"]}
    grades = assert_same([("grade", record, options) for record in records])
    assert {grade["outcome"] for grade in grades} == {"solved", "stuck", "contradiction"}


def test_other_forms_of_a_record_read_as_in_python():
    forms = [
        {"grid": [[2, 0, 2], [None, "", "0"], [0, 0, 0]], "variant": "Classic", "height": 3},
        {"grid": [[11], *[[0]] * 11], "rows": 12, "cols": 1},
        {"grid": ["11", *"." * 11], "format": 1},
    ]
    verdicts = assert_same([("check", {"id": 7, "kind": "nurikabe"} | form) for form in forms])
    assert {each["verdict"] for each in verdicts} == {"unique"}


def test_marks_on_a_puzzle_with_several_solutions():
    record = record_of(AMBIGUOUS)
    calls = [("hint", record, marks) for marks in (["?#", "??"], ["??", "#?"], ["??", "?."])]
    assert_same(
        [*calls, ("mistakes", record, ["#.", ".."]), ("hint", record | {"marks": ["..", "##"]})]
    )


def test_bad_input_gets_an_error_that_names_the_cause():
    good = {"kind": "cave", "grid": ["2 .", ". ."]}
    causes = [
        (("check", None), "a puzzle is a record"),
        (("check", {"kind": "cave", "grid": "2 ."}), 'not a grid of "2 ."'),
        (("check", good | {"kind": "sudoku"}), 'nurikabe or cave, not "sudoku"'),
        (("check", good | {"format": 2}), "format 1, not 2"),
        (("check", good | {"grid": []}), "a number from 1 to 128"),
        (("check", good | {"grid": ["."] * 129}), "not 129×1"),
        (("check", good | {"grid": ["2 .", "."]}), "row 2 of the grid has 1 cell, not 2"),
        (("check", good | {"grid": ["2 0"]}), 'R1C2 holds "0"'),
        (("check", good | {"grid": [f"{10**15} ."]}), "up to 15 digits"),
        (("check", good | {"grid": [[2, 1.5]]}), 'R1C2 holds "1.5"'),
        (("check", good | {"grid": ["1000", "0010"]}), "put a space between cells"),
        (("check", good | {"grid": ["2.", ".."]}), "put a space between cells"),
        (("check", good | {"Variant": "toroidal"}), 'the variant "toroidal"'),
        (("check", good | {"rows": 3, "cols": 2}), "the record says 3×2"),
        (("check", good, {"timeout": 0}), "seconds above 0, not 0"),
        (("check", good, {"timout": 1}), 'no option "timout"'),
        (("grade", good, {"without": ["magic"]}), 'not "magic"'),
        (("hint", good, ["??"]), "the marks have 1 row, and the puzzle has 2"),
        (("hint", good, ["??", "x?"]), 'the marks hold "x"'),
        (("hint", good, None, {"language": "xx"}), 'not "xx"'),
        (("hint", record_of(IMPOSSIBLE)), "has no solution"),
        (("mistakes", good, 5), "one string a row"),
        (("generate", {"kind": "cave", "level": 9}), "1 to 8, not 9"),
        (("generate", {"kind": "cave", "level": 1, "rows": 6}), "level 1 is 5×5 and easy"),
        (("generate", {"kind": "nurikabe", "level": 1}), "has no levels"),
        (("generate", {"kind": "cave", "rows": 2.5}), "not 2.5×2.5"),
        (("generate", {"kind": "cave", "seed": 0.5}), "a seed is"),
        (("generate", {"kind": "cave", "symmetry": "mirror"}), 'no option "symmetry"'),
        (("generate", {"kind": "cave", "rows": 1, "difficulty": "hard"}), "there may be none"),
    ]
    for (call, cause), (result, _) in zip(causes, in_library([c for c, _ in causes]), strict=True):
        assert result.get("error", "").startswith("InputError") and cause in result["error"], call


def test_long_work_ends_at_its_time_out_and_the_next_call_works():
    record, soon = record_of(hard_puzzles("cave")[0]), {"timeout": 1e-9}
    order = {"kind": "nurikabe", "rows": 128, "difficulty": "hard", "timeout": 0.05}
    calls = [("generate", order), *((name, record, soon) for name in ("check", "grade"))]
    calls += [("hint", record, None, soon), ("check", record)]
    made, verdict, grade, hint, after = (result for result, _ in in_library(calls))
    assert made["error"].startswith("OutOfTimeError: no hard 128×128 nurikabe was found in 0.05 s")
    assert (verdict["verdict"], grade["outcome"], after["verdict"]) == (
        "unknown",
        "timeout",
        "unique",
    )
    assert hint["error"].startswith("OutOfTimeError")
