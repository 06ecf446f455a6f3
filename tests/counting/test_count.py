"""`count` and `solutions`, as `auto` and the methods that list do them."""

import json
import pickle
import tracemalloc
from itertools import islice, repeat
from xml.etree import ElementTree

import pytest

import nurikave as nk
from nurikave.checking.forcing import Forcing
from nurikave.counting import listing, race, solutions
from nurikave.counting.bound import LowerBound
from nurikave.drawing.heat import Heat
from nurikave.kinds import KINDS
from nurikave.runtime import deadline
from nurikave.solving import presets
from nurikave.solving.frontier import Frontier
from tests.counting.test_frontier import BLANK_CAVES, fit, some_marks, walls_of
from tests.counting.ways import let_win
from tests.support import brute_force, cli, json_lines, planted, puzzle_of, searched, small_puzzle

CORNER = puzzle_of("cave", "2 . / . .")
LOOSE = puzzle_of("cave", "3 . . . / . . . . / . . ? .")
VAST = nk.Puzzle("cave", 24, 24, {})


def tick_at_each_look(monkeypatch, seconds):
    """A clock that goes by how often it is read, and a function that moves it on."""
    now = 0

    def wait(more=seconds):
        nonlocal now
        return (now := now + more)

    for module in deadline, solutions:
        monkeypatch.setattr(module, "perf_counter", wait)
    return wait


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("winner", ["listing", "frontier"])
def test_auto_equals_brute_force_whichever_way_wins(kind, winner, monkeypatch):
    let_win(winner, monkeypatch)
    raced = 0
    for seed in range(60):
        puzzle = small_puzzle(kind, seed)
        marks = some_marks(puzzle, seed) if seed % 2 else ["?" * puzzle.cols] * puzzle.rows
        expected = fit(marks, brute_force(puzzle))
        result = nk.count(puzzle, marks=marks, per_cell=True)
        assert (result.count, result.complete) == (len(expected), True)
        assert result.wall_counts == walls_of(puzzle, expected)
        if result.statistics.extra:
            raced += 1
            assert (result.statistics.extra["states"] > 0) == (winner == "frontier")
    assert raced >= 3


@pytest.mark.parametrize("method", ["search", "lcg", "sat-lazy", "auto:shapes=0", "own"])
def test_every_method_takes_marks_and_counts_each_cell(method, monkeypatch):
    monkeypatch.setattr(presets, "known", dict(presets.known))
    everything = sorted(brute_force(LOOSE))
    nk.register_method("own", lambda puzzle: everything)
    marks = ["?#??", "???.", "????"]
    expected = fit(marks, everything)
    result = nk.count(LOOSE, marks=marks, per_cell=True, method=method)
    assert 2 < result.count == len(expected) < len(everything)
    assert result.wall_counts == walls_of(LOOSE, expected)
    assert sorted(nk.solutions(LOOSE, marks=marks, method=method)) == expected
    assert nk.count(LOOSE, marks=["#???", "????", "????"], method=method).count == 0


@pytest.mark.parametrize("method", ["auto", "frontier"])
@pytest.mark.parametrize("limit", [1, 16, 17, 213, 214])
def test_a_limit_is_kept_to(method, limit):
    result = nk.count(nk.Puzzle("cave", 3, 3, {}), limit, method=method, per_cell=True)
    assert (result.count, result.complete) == (min(limit, 213), limit > 213)
    assert (result.wall_counts is not None) == result.complete and result.reason is None


def test_a_limit_is_reached_where_the_frontier_cannot_finish(monkeypatch):
    monkeypatch.setenv("NURIKAVE_MEMORY_MB", "2")
    result = nk.count(VAST, 100)
    assert (result.count, result.reason) == (100, None)


def test_the_listing_goes_on_while_no_cell_can_be_settled(monkeypatch):
    monkeypatch.setattr(Forcing, "questions", lambda self: repeat(False))
    result = nk.count(nk.Puzzle("cave", 9, 9, {(4, 4): 5}), 100)
    assert (result.count, result.reason) == (100, None)


def test_the_listing_goes_on_where_only_the_frontier_lacks_memory(monkeypatch):
    def refuse(*_):
        raise nk.errors.MemoryLimitError("too large")

    monkeypatch.setattr(Frontier, "advance", refuse)
    assert nk.count(nk.Puzzle("cave", 3, 3, {})).complete
    hopeless = nk.count(nk.Puzzle("cave", 10, 10, {}))
    assert (hopeless.complete, hopeless.reason) == (False, "too large")


def test_a_listing_that_lacks_memory_is_not_taken_to_be_finished(monkeypatch):
    def refuse(self):
        raise nk.errors.MemoryLimitError("too large")
        yield

    let_win("listing", monkeypatch)
    monkeypatch.setattr(listing.Listing, "__iter__", refuse)
    result = nk.count(nk.Puzzle("cave", 3, 3, {}))
    assert (result.complete, result.reason) == (False, "too large")


def test_the_frontier_leaves_room_for_python_and_for_what_is_beside_it(monkeypatch):
    monkeypatch.setenv("NURIKAVE_MEMORY_MB", "100")
    limits, held = deadline.Deadline(600), []
    frontier = Frontier(VAST, keeps_diagram=True)
    with pytest.raises(nk.errors.MemoryLimitError, match="over 100 MB"):
        while not frontier.advance(limits, 1000, beside=48 << 20):
            held.append(frontier.bytes)
    assert 1 << 20 < max(held) <= 2 << 20


def test_at_the_time_out_it_is_a_lower_bound_with_no_heat_map(monkeypatch):
    tick_at_each_look(monkeypatch, 0.01)
    monkeypatch.setattr(race, "_STATES_A_TURN", 100)
    monkeypatch.setattr(race, "_BOUND_SHARE", 100)
    result = nk.count(VAST, per_cell=True, timeout=6)
    assert not result.complete and result.wall_counts is None
    assert result.reason == "time ran out after 6 s" and result.count > 10**6


def test_at_the_memory_limit_it_is_a_lower_bound_too(monkeypatch):
    monkeypatch.setenv("NURIKAVE_MEMORY_MB", "2")
    monkeypatch.setattr(race, "_SECONDS_TO_BOUND", 60)
    result = nk.count(nk.Puzzle("cave", 12, 12, {}))
    assert "over 2 MB" in result.reason and 10**15 < result.count < 37 * 10**33


def test_a_limit_is_reached_that_could_never_be_listed():
    result = nk.count(VAST, 10**12)
    assert str(result) == "at least 1,000,000,000,000 solutions (stopped at the limit)"


def test_a_long_lower_bound_is_rounded_down():
    result = nk.Count(CORNER, "auto", None, reason="time ran out", count=2 * 10**20 - 1)
    assert str(result) == "at least 1.9 × 10^20 solutions (time ran out)"


@pytest.mark.parametrize("kind", KINDS)
def test_the_lower_bound_rises_to_the_count_and_never_past_it(kind):
    for seed in range(60):
        puzzle = small_puzzle(kind, seed)
        marks = some_marks(puzzle, seed)
        if expected := sorted(fit(marks, brute_force(puzzle))):
            bound = LowerBound(puzzle, "".join(marks), "".join(expected[0]))
            while bound.advance(deadline.Deadline(60), beside=0):
                assert bound.total <= len(expected)
            assert bound.total == len(expected)


def test_a_frontier_that_loses_solutions_is_caught(monkeypatch):
    monkeypatch.setattr(Frontier, "total", 3)
    with pytest.raises(nk.NurikaveError, match="lost solutions"):
        nk.count(nk.Puzzle("cave", 6, 6, {}))


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize(("work", "remembered"), [(0, 1 << 20), (0, 500), (30, 500), (30, 0)])
def test_the_listing_loses_and_repeats_nothing_when_lcg_takes_over(
    kind, work, remembered, monkeypatch
):
    monkeypatch.setattr(listing, "_WORK_A_TURN", work)
    monkeypatch.setattr(listing, "_WORK_A_SOLUTION", 0)
    monkeypatch.setattr(listing, "_BYTES_TO_REMEMBER", remembered)
    monkeypatch.setattr(listing, "_CONFLICTS_A_TURN", 1)
    for seed in range(25):
        puzzle = small_puzzle(kind, seed)
        if len(brute_force(puzzle)) < 300:
            assert sorted(nk.solutions(puzzle)) == sorted(brute_force(puzzle))
    puzzle, _ = planted(kind, 5, 5, 1, unknown=0.2)
    assert sorted(nk.solutions(puzzle)) == sorted(searched(puzzle))


def test_listing_keeps_no_more_as_it_goes_on(monkeypatch):
    monkeypatch.setattr(listing, "_BYTES_TO_REMEMBER", 10_000)
    found = nk.solutions(nk.Puzzle("cave", 6, 6, {}))
    assert len(set(islice(found, 200))) == 200
    tracemalloc.start()
    assert sum(1 for _ in islice(found, 1000)) == 1000
    held, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert held < 36 * 1000


def test_the_time_out_of_a_listing_leaves_out_the_callers_time(monkeypatch):
    wait = tick_at_each_look(monkeypatch, 1)
    found = nk.solutions(VAST, timeout=500)
    next(found)
    wait(1000)
    next(found)
    with pytest.raises(nk.OutOfTimeError):
        sum(1 for _ in found)


def test_the_search_takes_the_listing_back_from_lcg(monkeypatch):
    monkeypatch.setattr(listing, "_WORK_A_TURN", 50)
    monkeypatch.setattr(listing, "_WORK_A_SOLUTION", 10**6)
    learned, solve = [], listing.Listing._solve
    monkeypatch.setattr(
        listing.Listing, "_solve", lambda *given: learned.append(1) or solve(*given)
    )
    assert len(set(nk.solutions(nk.Puzzle("cave", 4, 4, {}), 3000))) == 3000
    assert 0 < len(learned) < 300


@pytest.mark.parametrize("call", [nk.count, nk.solutions, nk.sample])
@pytest.mark.parametrize(
    ("more", "keywords", "cause"),
    [
        ((0,), {}, "whole number from 1"),
        ((), {"marks": ["??"]}, "the marks have 1 row,"),
        ((), {"marks": ["?x", "??"]}, "'x'"),
        ((), {"timeout": 0}, "time-out"),
    ],
)
def test_a_bad_argument_is_refused_at_once(call, more, keywords, cause):
    with pytest.raises(nk.InputError, match=cause):
        call(CORNER, *more, **keywords)


def test_a_heat_map_shows_each_share():
    result = nk.count(puzzle_of("cave", "2 . . / . . ?"), per_cell=True)
    assert result.count == 3 and result.wall_counts == ((0, 2, 2), (1, 0, 0))
    assert [line.split() for line in str(result).splitlines()[1:]] == [
        ["2", "67%", "67%"],
        ["33%", ".", "?"],
    ]
    texts = ElementTree.fromstring(result._repr_svg_()).findall(".//{*}g/{*}text")
    assert [text.text for text in texts] == ["67%", "67%", "33%", "2", "?"]
    assert pickle.loads(pickle.dumps(result)) == result


def test_only_a_settled_cell_shows_as_always_or_never_wall():
    heat = Heat([[0, 1, 10**400 // 8, 10**400 - 1, 10**400]], 10**400)
    assert [heat.percent(0, col) for col in range(5)] == [0, 1, 13, 99, 100]


def test_the_command_prints_exact_integers():
    done = cli("count", "cave/10/10/zzzzz", "--per-cell", "--json")
    (line,) = json_lines(done.stdout)
    assert line["count"] == BLANK_CAVES[9] and str(BLANK_CAVES[9]) in done.stdout
    assert line["wall_counts"] == [
        list(column) for column in zip(*line["wall_counts"], strict=True)
    ]


def test_the_command_lists_what_fits_the_marks(tmp_path):
    path = tmp_path / "set.jsonl"
    path.write_text("".join(json.dumps(p.to_json()) + "\n" for p in (CORNER, LOOSE, CORNER)))
    done = cli("count", path, "--list", "--marks", "-", "--json", stdin="??\n?#\n")
    lines = json_lines(done.stdout)
    assert [(line["index"], "error" in line) for line in lines] == [
        *[(0, False)] * 2,
        (1, True),
        *[(2, False)] * 2,
    ]
    assert sorted(line["solution"] for line in lines[:2]) == [[".#", ".#"], ["..", "##"]]
    assert done.returncode == 2 and "2 rows" in done.stderr


def test_a_listing_that_is_cut_short_says_so():
    done = cli("count", "cave/10/10/zzzzz", "--list", "--timeout", 0.05)
    assert done.returncode == 3 and "time ran out" in done.stderr
