import base64
import html
import json
import re
import zlib
from itertools import accumulate

import pytest
from hypothesis import given

import nurikave as nk
from nurikave.formats import penpa
from nurikave.formats.writing import converted
from nurikave.locales import catalogue_of
from tests.formats.examples import puzzles
from tests.playing.samples import AMBIGUOUS, CAVE, HOSTILE_NAME, NURIKABE, solution_of
from tests.support import puzzle_of


def links(some, **options):
    return b"".join(converted(some, "penpa", jobs=1, **options)).decode().splitlines()


def parts(link):
    """The header's fields, all lines, and the answer if there is one."""
    address, _, rest = link.partition("#m=solve&p=")
    assert address == "https://swaroopg92.github.io/penpa-edit/"
    text, *answer = (
        zlib.decompress(base64.b64decode(part, validate=True), -15).decode()
        for part in rest.split("&a=")
    )
    lines = text.split("\n")
    return lines[0].split(","), lines, answer


def shown(field):
    """What a browser shows of a field. Penpa would spell out a short word, and obey a tag."""
    assert not re.search("z[A-Y0-9_]|<", field)
    return html.unescape(field.replace("zZ", "z").replace("%2C", ","))


@given(puzzles())
def test_a_link_reads_back_the_same(puzzle):
    assert nk.parse(penpa.encode(puzzle, "", "", None)) == puzzle


def test_the_largest_board_reads_back():
    clues = {(row, col): 16384 for row in range(128) for col in range(128)}
    puzzle = nk.Puzzle("nurikabe", 128, 128, clues)
    assert nk.parse(penpa.encode(puzzle, "", "", None)) == puzzle


def test_the_answer_is_the_proved_solution_in_penpas_own_spelling():
    puzzle = puzzle_of("nurikabe", "2 . 2 / . . . / . . .", solution=["...", "...", "..."])
    _, lines, answer = parts(*links(puzzle))
    assert answer == ['[["17","24","30","31","32"],[],[],[],[],[]]']
    assert (lines[2], lines[7]) == ('["1","2","1"]~zS~["",1]', '{"sol_surface":true}')


@pytest.mark.parametrize("puzzle", [CAVE, *nk.bank(size=10, count=1, seed=1)])
def test_the_answer_names_the_walls_and_is_sorted_as_text(puzzle):
    _, lines, (answer,) = parts(*links(puzzle))
    cells = zip(accumulate(json.loads(lines[5])), "".join(solution_of(puzzle)), strict=True)
    assert json.loads(answer)[0] == sorted(str(key) for key, mark in cells if mark == "#")
    assert json.loads(lines[17]) == [puzzle.kind]


@pytest.mark.parametrize(
    ("rows", "cols", "centre"), [(11, 11, 112), (10, 10, 286), (2, 3, 101), (3, 2, 146)]
)
def test_the_board_is_centred_on_its_canvas(rows, cols, centre):
    header, _, _ = parts(penpa.encode(nk.Puzzle("cave", rows, cols, {}), "", "", None))
    assert list(map(int, header[7:11])) == [38 * (cols + 1), 38 * (rows + 1), centre, centre]


@pytest.mark.parametrize(
    "words", [HOSTILE_NAME, "a, b %2C &lt;", "zO zZ zzN z_ quiz9", "Sudoku", "Nurikabe Pairs"]
)
def test_a_title_and_an_author_stay_text(words):
    (link,) = links(CAVE.replace(title=words, author=words))
    header, _, _ = parts(link)
    told = [
        f"Title: {words}",
        f"Author: {words}",
        "",
        catalogue_of("en").say("rules", kind="cave"),
        "OFF",
        "false",
    ]
    assert list(map(shown, header[15:])) == told
    assert nk.parse(link) == CAVE


def test_a_line_end_in_a_name_does_not_shift_the_lines():
    assert nk.parse(*links(CAVE.replace(id="a\nb\ud800"))) == CAVE


def test_the_rules_tell_of_a_question_mark():
    puzzle = puzzle_of("nurikabe", "1 . ?", id="Sudoku")
    (link,) = links(puzzle)
    assert parts(link)[0][18].endswith("A ? stands for any number.")
    assert nk.parse(link) == puzzle


def test_only_a_draft_goes_without_the_answer_check():
    draft, finished = map(parts, links([AMBIGUOUS, NURIKABE], drafts=True))
    assert (draft[0][15], draft[2]) == ("Title: (draft: several solutions) two-ways", [])
    assert (finished[0][15], len(finished[2])) == ("Title: islands", 1)


@pytest.mark.parametrize("size", [(1, 101), (101, 1)])
def test_a_board_that_penpa_cannot_open_is_refused(tmp_path, size):
    with pytest.raises(nk.InputError, match="at most 100 cells a side"):
        nk.write(nk.Puzzle("nurikabe", *size, {(0, 0): 1}), tmp_path / "links", to="penpa")
    nk.write(nk.Puzzle("nurikabe", 1, 100, {(0, 0): 1}), tmp_path / "links", to="penpa")
