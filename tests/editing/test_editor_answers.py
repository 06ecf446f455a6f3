import base64
import queue
import sqlite3

import pytest

import nurikave as nk
from nurikave.editing import answers
from nurikave.editing.analysis import reports
from nurikave.editing.drafts import DraftStore, packed_draft
from nurikave.editing.drafts import puzzle_of as unpacked
from nurikave.editing.session import Session
from nurikave.kinds import KINDS
from nurikave.puzzle import differences
from nurikave.runtime.deadline import Deadline
from tests.support import brute_force, puzzle_of, small_puzzle

# As format 1 stores a draft.
STORED = (
    '{"format": 1, "kind": "cave", "rows": 1, "cols": 3, "clues": [[0, 2], [1, null]], '
    '"title": "T", "author": "A", "id": "a1", "changed": 7, "locked": [0], "symmetric": false}'
)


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


def test_a_time_out_is_said():
    (report,) = reports(nk.bank()[0], Deadline(1e-9))
    assert report.is_final and "time ran out" in report.text


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("is_symmetric", [False, True])
@pytest.mark.parametrize("other", [4, 99])
def test_finishing_keeps_locked_clues_and_others_that_can_stay(kind, is_symmetric, other):
    puzzle = nk.Puzzle(kind, 7, 7, {(0, 1): 3, (2, 4): other})
    draft = packed_draft(puzzle) | {"locked": [1], "symmetric": is_symmetric}
    (answer,) = answers.finish({"draft": draft, "tier": "hard"}, 120)
    result = unpacked(draft | answer)
    assert nk.check(result) and nk.grade(result).tier == "hard" and result.clues[0, 1] == 3
    assert (result.clues.get((2, 4)) == other) == (other == 4)
    assert not is_symmetric or nk.transform(result, 2).clues.keys() == result.clues.keys()


@pytest.mark.parametrize("to", answers.FACTS["formats"])
def test_a_draft_is_written_in_every_format(to):
    puzzle = puzzle_of("nurikabe", "2 . . / . . .", title="../a")
    (answer,) = answers.write({"draft": packed_draft(puzzle), "to": to}, 60)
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
    session = Session(replies.put, 600)
    for number in 1, 2:
        session.hear({"topic": "analyse", "number": number})
        assert replies.get(timeout=60)["answer"] == {"started": number}
    session.close()


def test_the_store_keeps_the_later_state_and_what_a_later_release_wrote():
    store, draft = DraftStore(), packed_draft(puzzle_of("cave", "2 ."), "a", changed=5)
    store.keep(draft)
    store.keep(draft | {"changed": 4, "title": "stale"})
    with sqlite3.connect(store.path) as database:
        rows = [("a1", 1, 7, STORED), ("new", 2, 1, "?")]
        database.executemany("INSERT INTO drafts VALUES (?, ?, ?, ?)", rows)
    store.keep(draft | {"id": "new"})
    stored, kept = store.all()
    assert kept == draft
    assert unpacked(stored).to_json()["grid"] == ["2 ? ."] and unpacked(stored).author == "A"
    assert database.execute("SELECT draft FROM drafts WHERE id = 'new'").fetchall() == [("?",)]
    database.close()


def test_a_store_that_is_damaged_is_named_and_left_alone():
    store = DraftStore()
    store.path.parent.mkdir(parents=True)
    store.path.write_text("my notes" * 99)
    with pytest.raises(nk.InputError, match="cannot keep drafts in"):
        store.keep(packed_draft(puzzle_of("cave", "2 .")))
    assert store.path.read_text() == "my notes" * 99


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
