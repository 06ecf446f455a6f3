import pickle

import pytest

import nurikave as nk
from nurikave.studies import puzzle_check
from tests.studies.examples import (
    IMPOSSIBLE,
    QUICK,
    TWO_WAYS,
    UNIQUE,
    UNIQUE_CAVE,
    UNIQUE_SOLUTION,
    codes,
)
from tests.support import brute_force, small_puzzle


def row_of(puzzle, methods=QUICK, **options):
    return nk.crosscheck(puzzle, methods, jobs=1, **options).to_dict("records")[0]


def test_by_default_both_backends_both_searches_and_the_engine_judge():
    rows = nk.crosscheck([UNIQUE, UNIQUE_CAVE], jobs=1)
    judges = ["lcg", "sat-lazy", "deduction", "search", "cpsat-tree"]
    assert rows.verdicts.tolist() == [dict.fromkeys(judges, "unique")] * 2
    assert rows[["id", "kind", "index", "ok", "tier", "problems"]].values.tolist() == [
        ["unique", "nurikabe", 0, True, "easy", []],
        ["unique-cave", "cave", 1, True, "easy", []],
    ]
    assert pickle.loads(pickle.dumps(rows)).equals(rows)


@pytest.mark.parametrize("kind", ["nurikabe", "cave"])
def test_results_match_brute_force(kind):
    boards = (small_puzzle(kind, seed) for seed in range(60))
    puzzles = [puzzle for puzzle in boards if puzzle.rows * puzzle.cols <= 12]
    rows = nk.crosscheck(puzzles, QUICK, jobs=1).to_dict("records")
    expected = [{0: ["none"], 1: []}.get(len(brute_force(p)), ["multiple"]) for p in puzzles]
    assert [[code for code in codes(row) if code != "duplicate"] for row in rows] == expected
    assert all(row["ok"] == (not row["problems"]) for row in rows)
    assert len(set(map(tuple, expected))) == 3


def test_a_stuck_engine_has_no_opinion():
    row = row_of(TWO_WAYS)
    assert (row["ok"], codes(row), row["tier"]) == (False, ["multiple"], None)
    assert row["verdicts"]["deduction"] == "unknown"


@pytest.mark.usefixtures("faulty_methods")
class TestFaultyMethods:
    @pytest.mark.parametrize(
        ("puzzle", "liar", "expected", "words"),
        [
            (UNIQUE, "denier", ["disagreement"], "denier finds no solution"),
            (UNIQUE, "forger", ["disagreement"], "forger gave a false solution"),
            (IMPOSSIBLE, "forger", ["none", "disagreement"], "forger gave a false solution"),
            (TWO_WAYS, "first-only", ["multiple", "disagreement"], "first-only finds exactly one"),
        ],
    )
    def test_a_liar_is_caught_and_named(self, puzzle, liar, expected, words):
        row = row_of(puzzle, [*QUICK, liar])
        assert (row["ok"], codes(row)) == (False, expected)
        assert words in row["problems"][-1]["message"]

    def test_two_uniques_with_different_solutions_disagree(self):
        row = row_of(TWO_WAYS, ["first-only", "last-only"])
        assert set(row["verdicts"].values()) == {"unique"}
        assert codes(row) == ["multiple", "disagreement"]
        assert [board["by"] for board in row["boards"]] == [["first-only"], ["last-only"]]

    def test_a_true_claim_refutes_a_method(self):
        row = row_of(TWO_WAYS.replace(solution=["..", "##"]), ["first-only"])
        assert codes(row) == ["multiple", "disagreement"]

    @pytest.mark.parametrize(("method", "reason"), [("sleeper", "time ran"), ("crasher", "died")])
    def test_a_method_that_fails_has_no_opinion(self, method, reason, monkeypatch):
        monkeypatch.setattr(puzzle_check, "SHORT_WHILE", 0.3)
        row = row_of(UNIQUE, [method, *QUICK], timeout=600)
        assert (row["ok"], row["verdicts"][method]) == (True, "unknown")
        assert reason in row["runs"][0]["reason"]
        assert row["runs"][0]["timeout"] == 0.3

    def test_a_method_with_no_backend_is_no_family(self):
        row = row_of(UNIQUE, ["first-only", "search"])
        assert (row["ok"], row["problems"]) == (False, []) and row["reason"]


def test_two_encodings_are_one_family():
    row = row_of(UNIQUE, ["sat-lazy", "sat-tree"])
    assert (row["ok"], row["problems"], list(row["verdicts"])) == (
        False,
        [],
        ["sat-lazy", "sat-tree"],
    )
    assert "add search or lcg or deduction" in row["reason"]


def test_a_method_skips_the_kind_that_it_is_not_for():
    row = row_of(UNIQUE, ["cpsat-loop", "search", "deduction"])
    assert (row["ok"], list(row["verdicts"])) == (True, ["search", "deduction"])


@pytest.mark.parametrize(
    ("claims", "expected"),
    [
        ({"solution": UNIQUE_SOLUTION, "tier": "easy"}, []),
        ({"solution": None, "tier": None}, []),
        ({"solution": "", "tier": " Easy "}, []),
        ({"tier": "hard"}, ["wrong-tier"]),
        ({"solution": ["...", "...", "..."]}, ["wrong-solution"]),
        *[({"tier": tier}, ["wrong-tier"]) for tier in ("tricky", 0, False, ["easy"], {})],
        *[
            ({"solution": solution}, ["wrong-solution"])
            for solution in ([], 7, [".#."], ["?#.", ".#.", "###"], [[0, 1, 0]] * 3, {"a": 1})
        ],
    ],
)
def test_claims(claims, expected):
    row = row_of(UNIQUE.replace(**claims))
    assert (row["ok"], codes(row), row["tier"]) == (not expected, expected, "easy")


def test_a_tier_is_checked_even_if_the_engine_is_not_named():
    assert codes(row_of(UNIQUE.replace(tier="hard"), ["sat-lazy", "search"])) == ["wrong-tier"]


def test_the_tier_field_takes_the_place_of_tier():
    assert row_of(UNIQUE.replace(tier="hard", level="easy"), tier_field="level")["ok"]
    assert not row_of(UNIQUE.replace(tier="easy", level="hard"), tier_field="level")["ok"]


def test_duplicates_under_all_symmetries_name_the_first():
    turned = [nk.transform(UNIQUE, n).replace(id=f"turn-{n}") for n in range(8)]
    other_kind = nk.Puzzle("cave", 3, 3, UNIQUE.clues)
    rows = nk.crosscheck([*turned, other_kind], QUICK, jobs=2).to_dict("records")
    assert ["duplicate" in codes(row) for row in rows] == [False, *[True] * 7, False]
    assert all("turn-0" in row["problems"][0]["message"] for row in rows[1:8])


def test_no_puzzles_give_an_empty_frame_with_columns():
    rows = nk.crosscheck([])
    assert rows.empty and {"id", "ok", "verdicts", "tier", "problems"} <= set(rows)


@pytest.mark.parametrize(
    "arguments",
    [
        {"puzzles": "book.txt"},
        {"puzzles": [UNIQUE, 3]},
        {"methods": []},
        {"methods": ["guess"]},
        {"methods": 3},
        {"timeout": 0},
        {"jobs": 0},
        {"tier_field": None},
    ],
)
def test_bad_arguments(arguments):
    with pytest.raises(nk.InputError):
        nk.crosscheck(**{"puzzles": [UNIQUE], "methods": QUICK} | arguments)


def test_an_undecided_puzzle_is_no_pass_in_pandas_and_no_failure_in_a_report():
    rows = nk.crosscheck([UNIQUE, TWO_WAYS], ["search"], jobs=1)
    assert rows.ok.dtype == bool and not rows[:1].ok.all()
    report = nk.report(rows)
    assert report["puzzles"].result.tolist() == ["undecided", "failed"]
    assert "1 failed (1 multiple). 1 stayed undecided." in report.findings[0]
