import base64
import queue

import pytest

import nurikave as nk
from nurikave.board import differences
from nurikave.editing import analysis, answers
from nurikave.editing.analysis import reports
from nurikave.editing.drafts import packed
from nurikave.editing.drafts import puzzle_of as unpacked
from nurikave.editing.session import Session
from nurikave.editing.store import DraftStore
from nurikave.kinds import KINDS
from nurikave.runtime.deadline import Deadline
from tests.support import brute_force, puzzle_of, small_puzzle


@pytest.mark.parametrize("kind", KINDS)
def test_every_report_is_true_of_its_board(kind):
    states = set()
    for seed in range(60):
        puzzle = small_puzzle(kind, seed)
        solutions = ["".join(each) for each in brute_force(puzzle)]
        *early, last = reports(puzzle, Deadline(60))
        for report in *early, last:
            assert not report.marks or not any(differences([report.marks], [s]) for s in solutions)
            assert all(len({each[place] for each in solutions}) == 2 for place in report.ambiguous)
        unsolved = "draft" if nk.draft(puzzle) else "impossible"
        assert last.state == [unsolved, "unique", "multiple"][min(2, len(solutions))]
        assert not solutions or last.marks.count("?") == len(last.ambiguous)
        assert last.is_final and not any(report.is_final for report in early)
        states.add(last.state)
    assert states >= {"impossible", "unique", "multiple"}


def test_the_verdict_comes_before_the_grade_and_the_map_covers_the_solve():
    (puzzle,) = nk.bank(difficulty="hard", size=10, count=1, seed=1)
    first, *_, last = reports(puzzle, Deadline(60))
    assert (first.title, first.tiers) == ("Unique", None)
    assert f"hard, score {puzzle.score:.1f}" in last.title
    assert last.techniques == nk.grade(puzzle).techniques
    assert sum(map(len, last.tiers.values())) == 100 - len(puzzle.clues)
    assert len(last.tiers["hard"]) == puzzle.what_ifs


def test_solutions_are_counted_with_each_cells_share_where_that_is_quick(monkeypatch):
    monkeypatch.setattr(answers, "_SECONDS_TO_COUNT", 60)

    def answer_for(puzzle, timeout=60):
        (answer,) = answers.counted({"draft": packed(puzzle)}, timeout)
        return answer

    few = answer_for(puzzle_of("cave", "2 . . / . . ?"))
    assert few == {"total": "3", "percents": [0, 67, 67, 33, 0, 0]}
    assert answer_for(nk.Puzzle("cave", 6, 6, {}))["total"] == "487,150,371"
    assert answer_for(nk.Puzzle("cave", 8, 8, {}))["total"] == "about 2.3 × 10¹⁵"
    assert answer_for(nk.Puzzle("cave", 30, 30, {}), timeout=0.02) == {}


def test_a_time_out_is_said():
    (report,) = reports(nk.bank()[0], Deadline(1e-9))
    assert report.is_final and "time ran out" in report.text


def test_a_time_out_in_a_part_names_the_whole_limit(monkeypatch):
    deadline = Deadline(20, spent=3.2722)

    def slow_check(puzzle, timeout):
        deadline.postpone(-timeout)
        return nk.check(nk.bank(size=10, count=1, seed=1)[0], timeout=1e-9)

    monkeypatch.setattr(analysis, "_solutions_at_a_glance", lambda puzzle, deadline: None)
    monkeypatch.setattr(analysis, "check", slow_check)
    *_, last = reports(puzzle_of("nurikabe", "2 . ."), deadline)
    assert last.text.endswith("time ran out after 20 s.")


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("is_symmetric", [False, True])
@pytest.mark.parametrize("other", [4, 99])
def test_finishing_keeps_locked_clues_and_others_that_can_stay(kind, is_symmetric, other):
    puzzle = nk.Puzzle(kind, 7, 7, {(0, 1): 3, (2, 4): other})
    draft = packed(puzzle) | {"locked": [1], "symmetric": is_symmetric}
    (answer,) = answers.finish({"draft": draft, "tier": "hard", "attempt": 0}, 120)
    result = unpacked(draft | answer)
    assert nk.check(result) and nk.grade(result).tier == "hard" and result.clues[0, 1] == 3
    assert (result.clues.get((2, 4)) == other) == (other == 4)
    assert not is_symmetric or nk.transform(result, 2).clues.keys() == result.clues.keys()


@pytest.mark.parametrize("to", answers.facts(DraftStore())["formats"])
def test_a_draft_is_written_in_every_format(to):
    puzzle = puzzle_of("nurikabe", "2 . . / . . .", title="../a")
    (answer,) = answers.write({"draft": packed(puzzle), "to": to}, 60)
    data = base64.b64decode(answer["base64"])
    assert "/" not in answer["name"]
    if start := {"svg": b"<svg", "png": b"\x89PNG", "pdf": b"%PDF"}.get(to):
        assert data.startswith(start)
    else:
        assert nk.parse(data, kind="nurikabe") == puzzle


def test_a_new_request_stops_the_one_before(monkeypatch):
    def endless(request, timeout):
        deadline = Deadline(timeout)
        yield {"started": request["number"]}
        while request["number"] == 1:
            deadline.check()

    monkeypatch.setitem(answers.QUESTIONS, "analyse", endless)
    replies = queue.SimpleQueue()
    session = Session(replies.put, 600, DraftStore())
    for number in 1, 2:
        session.hear({"topic": "analyse", "number": number})
        assert replies.get(timeout=60)["answer"] == {"started": number}
    session.close()


def test_the_widget_gives_a_puzzle_back_whole_until_it_is_changed():
    puzzle = nk.bank()[0]
    editor = nk.edit(puzzle)
    assert editor.puzzle.to_json() == puzzle.to_json()
    editor.set_state({"_draft": editor._draft | {"clues": [[0, 7]], "changed": 1}})
    assert dict(editor.puzzle.clues) == {(0, 0): 7} and "solution" not in editor.puzzle.fields
    editor.set_state({"_draft": editor._draft | {"locked": [0], "symmetric": True}})
    editor.puzzle = editor.puzzle.replace(clues={(0, 0): 7, (2, 2): 1})
    assert (editor._draft["locked"], editor._draft["symmetric"]) == ([0], True)
    with pytest.raises(nk.InputError, match="up to 64 cells a side"):
        editor.puzzle = nk.Puzzle("cave", 65, 2, {})


def test_a_puzzle_that_is_set_spares_the_one_before():
    first, second = nk.bank()[0], nk.Puzzle("cave", 5, 5, {(0, 0): 2})
    editor = nk.edit(first)
    editor.puzzle = second
    editor.puzzle = more = second.replace(clues={(0, 0): 2, (2, 2): 3})
    assert editor.puzzle == more
    assert {unpacked(draft) for draft in DraftStore().all()} == {first, more}
