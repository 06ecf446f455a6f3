import json
import random
import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest

import nurikave as nk
from nurikave.editing.drafts import Change, content_of, new_id, packed, puzzle_of
from nurikave.editing.store import UNDO_STEPS, DraftStore

FORMAT_1 = Path(__file__).parents[1] / "released/b8358fb"
BLANK = packed(nk.Puzzle("nurikabe", 4, 4, {}))


@pytest.fixture
def store():
    return DraftStore()


class Tab:
    """An editor that hears of others' changes only when it refreshes."""

    def __init__(self, store, id="draft"):
        self.store, self.id, self.revision, self.content = store, id, None, BLANK
        self.refresh()

    def refresh(self):
        if draft := self.store.latest(self.id, self.revision):
            self.id, self.revision, self.content = draft["id"], draft["revision"], content_of(draft)

    def change(self, step="edit", **fields):
        after = self.content | fields
        change = Change(new_id(), self.id, self.revision, self.content, after, step)
        self.revision, self.content = change.id, after
        self.store.save(change)
        return change

    def type(self, place, clue, step="edit"):
        clues = dict(self.content["clues"]) | {place: clue}
        return self.change(step, clues=sorted(map(list, clues.items())))


def clues_by_copy(store):
    return {draft.get("copy"): dict(draft["clues"]) for draft in store.all()}


def test_stale_changes_are_merged_cell_by_cell_and_field_by_field(store):
    one, other = Tab(store), Tab(store)
    one.type(0, 1)
    one.change(title="Fir", locked=[0], cols=5)
    other.type(5, 2)
    other.change(author="Me")
    (draft,) = store.all()
    assert puzzle_of(draft) == nk.Puzzle("nurikabe", 4, 5, {(0, 0): 1, (1, 1): 2})
    assert (draft["title"], draft["author"], draft["locked"]) == ("Fir", "Me", [0])


def test_a_clue_that_is_overwritten_unseen_stays_in_a_copy(store):
    one, other = Tab(store), Tab(store)
    one.type(0, 1)
    one.type(2, 3)
    other.type(0, 2)
    assert clues_by_copy(store) == {None: {0: 2, 2: 3}, 1: {0: 1, 2: 3}}
    one.refresh()
    assert one.id == "draft" and store.latest("draft")["lastCopy"] == 1


@pytest.mark.parametrize(
    ("meanwhile", "place"),
    [({"locked": [0]}, 0), ({"rows": 2}, 15), ({"symmetric": True, "rows": 6}, 5)],
    ids=["locked", "off the board", "moved"],
)
def test_changes_that_cannot_join_go_on_in_one_copy(store, meanwhile, place):
    (one := Tab(store)).type(0, 1)
    other = Tab(store)
    one.change(**meanwhile)
    other.type(place, 7)
    other.type(3, 8)
    assert clues_by_copy(store) == {None: {0: 1}, 1: {0: 1, place: 7, 3: 8}}
    other.refresh()
    assert store.latest(other.id)["copy"] == 1


def test_a_change_that_comes_twice_counts_once(store):
    tab = Tab(store)
    typed = tab.type(0, 1)
    tab.change(clues=[])
    store.save(typed)
    assert clues_by_copy(store) == {None: {}}


def test_the_history_follows_undo_and_is_bounded(store):
    tab = Tab(store)

    def history():
        draft = store.latest("draft")
        return [[dict(each["clues"]).get(0) for each in draft[way]] for way in ("past", "future")]

    tab.type(0, 1)
    tab.type(0, 12, "amend")
    tab.type(0, 3)
    assert history() == [[None, 12], []]
    tab.type(0, 12, "undo")
    tab.change("undo", clues=[])
    assert history() == [[], [3, 12]]
    tab.type(0, 12, "redo")
    tab.type(0, 4)
    assert history() == [[None, 12], []]
    for number in range(5, UNDO_STEPS + 10):
        tab.type(0, number)
    assert history() == [list(range(9, UNDO_STEPS + 9)), []]


def test_no_change_brings_a_deleted_draft_back(store):
    (tab := Tab(store)).type(0, 1)
    store.set_deleted("draft", True)
    tab.type(5, 2)
    assert store.latest("draft")["deleted"] and store.usable_id("draft") != "draft"
    store.set_deleted("draft", False)
    assert clues_by_copy(store) == {None: {0: 1, 5: 2}} and store.usable_id("draft") == "draft"


def test_editors_that_save_at_once_lose_nothing(store):
    tabs = [Tab(store) for _ in range(4)]
    with ThreadPoolExecutor(4) as threads:
        list(threads.map(lambda n: [tabs[n].type(4 * n + col, 1) for col in range(4)], range(4)))
    assert clues_by_copy(store) == {None: dict.fromkeys(range(16), 1)}


@pytest.mark.parametrize("seed", range(8))
def test_every_clue_that_nobody_saw_go_is_in_some_draft(store, seed):
    rng, tabs, wanted = random.Random(seed), [Tab(store) for _ in range(3)], set()
    for number in range(1, 50):
        tab = rng.choice(tabs)
        seen = dict(tab.content["clues"])
        place, rows = rng.randrange(4 * tab.content["rows"]), rng.randint(2, 5)
        match rng.choice(["type", "type", "type", "erase", "lock", "resize", "refresh"]):
            case "type":
                tab.type(place, number)
                wanted.add(number)
            case "erase" if place not in tab.content["locked"]:
                tab.change(clues=[[p, clue] for p, clue in seen.items() if p != place])
            case "lock" if place in seen:
                tab.change(locked=[place])
            case "resize":
                clues = [[p, clue] for p, clue in seen.items() if p < 4 * rows]
                tab.change(rows=rows, clues=clues, locked=[])
            case "refresh":
                tab.refresh()
                continue
        wanted -= set(seen.values()) - set(dict(tab.content["clues"]).values())
        assert wanted <= {clue for draft in store.all() for _, clue in draft["clues"]}


def test_a_store_in_format_1_opens_whole_and_takes_changes(store):
    store.path.parent.mkdir(parents=True)
    shutil.copy(FORMAT_1 / "drafts.sqlite", store.path)
    with closing(sqlite3.connect(store.path)) as database:
        rows = database.execute("SELECT draft FROM drafts ORDER BY changed DESC").fetchall()
    written = [json.loads(text) for (text,) in rows]
    assert [draft["title"] for draft in written] == ["", "Only a title", "Fir tree 木"]
    for old, draft in zip(written, store.all(), strict=True):
        assert {name: draft[name] for name in old.keys() - {"format"}} | {"format": 1} == old
    Tab(store, written[2]["id"]).type(1, 9)
    changed = store.latest(written[2]["id"])
    assert changed["past"] == [content_of(written[2])] and dict(changed["clues"])[1] == 9

    late = content_of(written[2]) | {"title": "Renamed while the server was away"}
    for _ in range(2):
        assert store.take_format_1(written[2]["id"], written[2]["changed"] + 1, [late])
    assert [content_of(draft) for draft in store.all() if "copy" in draft] == [late]


def test_a_draft_in_a_later_format_is_left_alone(store):
    Tab(store).type(0, 1)
    with closing(sqlite3.connect(store.path)) as database:
        with database:
            database.execute("UPDATE drafts SET format = 99, draft = '?'")
        with pytest.raises(nk.InputError, match="a later release"):
            Tab(store).type(0, 2)
        assert database.execute("SELECT draft FROM drafts").fetchall() == [("?",)]
    assert store.all() == [] and store.usable_id("draft") != "draft"


def test_a_store_that_is_damaged_is_named_and_left_alone(store):
    store.path.parent.mkdir(parents=True)
    store.path.write_text("my notes" * 99)
    with pytest.raises(nk.InputError, match="cannot keep drafts in"):
        store.save(Change("change", "draft", None, BLANK, BLANK))
    assert store.path.read_text() == "my notes" * 99
