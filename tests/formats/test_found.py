"""Shapes that other programs' files have: each is read right or refused, and never misread."""

import json
import random

import pytest
from hypothesis import given, settings, strategies

import nurikave as nk
from nurikave.cli.main import main
from nurikave.formats.puzzlink import write as write_link
from tests.formats.examples import (
    FOUND,
    LINK,
    PUZZLE,
    entries,
    penpa_link,
    puzzles,
    refusal,
    spelled,
)
from tests.support import json_lines, puzzle_of

BOARD = nk.Puzzle("nurikabe", 4, 5, {(1, 4): 4, (3, 4): 5})
SHEET = spelled(",", "")


def found(name, **options):
    return list(nk.read(FOUND / name, kind="nurikabe", **options))


@pytest.mark.parametrize(
    "name",
    [
        "clues-key.json",
        "link-in-record.jsonl",
        "source-link-and-grid.txt",
        "info-mentions-sudoku.txt",
        "hash-size-header.txt",
    ],
)
def test_files_that_hold_the_board_once(name):
    assert found(name) == [BOARD]


def test_a_record_with_a_link_keeps_its_other_fields():
    assert found("link-in-record.jsonl")[0].name == "first"


def test_legup_with_its_old_root():
    assert found("legup-old-root.xml") == [puzzle_of("nurikabe", "2 . 2 / . . . / . . .")]


def test_blanks_for_empty_cells():
    assert nk.parse("2    \n     \n   3 \n", kind="cave").grid == (
        "2 . . . .",
        ". . . . .",
        ". . . 3 .",
    )
    with pytest.raises(nk.InputError, match=r"may part cells too.*--size 4x5"):
        found("spaces-for-empty.txt")
    assert found("spaces-for-empty.txt", size=(4, 5)) == [BOARD]


def test_a_cell_a_line_is_refused():
    with pytest.raises(nk.InputError, match=r"one column, or .* a cell a line"):
        found("one-cell-a-line.txt")
    assert found("one-cell-a-line.txt", size=(4, 5)) == [BOARD]


def test_the_advice_for_facts_and_for_an_answer_works(capsys):
    (puzzle,) = found("asp-facts.lp", clue_list="row,col,value", origin=1)
    assert puzzle.grid == (". . . . 1", "1 . . . .", ". 4 . . .", ". . . . .")
    link = write_link(
        puzzle_of("nurikabe", "....5 / ..... / ..1.. / 1.... / ....5".replace(".", " . "))
    )
    assert main(["hint", link.strip(), "--marks", str(FOUND / "solved-grid.txt"), "--json"]) == 0
    assert json_lines(capsys.readouterr().out)[0]["action"] == "done"


def test_a_list_of_clues_needs_its_flags(capsys):
    command = ["convert", str(FOUND / "clue-list.txt"), "--kind=nurikabe"]
    assert main(command) == 2
    assert "--clue-list" in capsys.readouterr().err
    assert main([*command, "--clue-list=row,col,value", "--origin=0"]) == 0
    assert nk.parse(capsys.readouterr().out) == BOARD


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("5\n", "--size 1x1"),
        ("\n1\n\n    1\n", "blanks for empty cells"),
        ("1\n2\n3\n", "--size 3x1"),
        ("..2...1..\n", "a larger board on one line"),
        ("0,0,0,2,0,0,0,0,1\n", "a larger board on one line"),
        ("12   \n     \n   3 \n", "two digits may be one clue"),
        (" 2        \n          \n     3    \n         1\n", "may part cells too"),
        ("10 10\n", "no cell here is empty"),
        ("0 0 2\n1 3 4\n2 2 1\n", "--clue-list"),
        ("1 0 2\n2 3 1\n3 2 4\n4 4 1\n", "--clue-list"),
        ("(0,0,2)\n(1,3,4)\n", "--clue-list"),
        ("5 5\n2\n0 0 2\n3 3 1\n", "--clue-list"),
        ("0 2\n5 1\n8 3\n", "list of clues"),
        ("[[1, 4, 4], [3, 4, 5]]", "list of clues"),
    ],
)
def test_fragments_are_no_boards(tmp_path, text, cause):
    errors = entries(tmp_path, text, "nurikabe")
    assert errors
    assert all(isinstance(error, str) and cause in error for error in errors)


@pytest.mark.parametrize("grid", ["1", "1 / . / 1", "2 2 2 / 2 2 2"])
def test_a_tiny_board_that_is_meant_stays_readable(tmp_path, grid):
    puzzle = puzzle_of("cave", grid)
    text = "\n".join(puzzle.grid)
    for content in (
        f"{puzzle.rows}x{puzzle.cols}\n{text}",
        write_link(puzzle).strip(),
        json.dumps(puzzle.to_json()),
    ):
        assert entries(tmp_path, content, "cave") == [puzzle]
    assert nk.parse(text, kind="cave") == puzzle


@settings(max_examples=400)
@given(puzzles(), strategies.booleans(), strategies.sampled_from(["", " "]))
def test_blanks_for_empty_cells_never_give_another_board_in_silence(
    tmp_path_factory, puzzle, trim, gap
):
    rng = random.Random(len(puzzle.clues))
    cells = [(r, c) for r in range(puzzle.rows + 3) for c in range(puzzle.cols + 3)]
    clues = {cell: rng.randint(1, 9) for cell in [*puzzle.clues, rng.choice(cells)]}
    puzzle = nk.Puzzle("nurikabe", puzzle.rows + 3, puzzle.cols + 3, clues)
    lines = [row.replace(" ", gap).replace(".", " ") for row in puzzle.grid]
    text = "\n".join(line.rstrip() if trim else line for line in lines) + "\n"
    read = entries(tmp_path_factory.getbasetemp(), text, "nurikabe")
    assert read == [puzzle] or any(isinstance(entry, str) for entry in read)


@pytest.mark.parametrize(
    ("text", "options"),
    [
        ("4 5\n1 4 4\n3 4 5", {"clue_list": "row,col,value", "origin": 0}),
        ("1 4 4\n3 4 5", {"clue_list": "row,col,value", "origin": 0, "size": (4, 5)}),
        ("4 5 2\n1 4 4\n3 4 5", {"clue_list": "row,col,value", "origin": 0}),
        ("rows(4).\ncols(5).\nc(2, 5, 4). c(4, 5, 5).", {"clue_list": "row,col,value"}),
        ("5 4\n4 1 4\n4 3 5", {"clue_list": "x,y,value", "origin": 0, "size": (4, 5)}),
        ("4 5\n2\n2,5,4\n4,5,5", {"clue_list": "row,col,value"}),
        ("# mine\n4x5\n(4, 4, 1)\n(5, 4, 3)", {"clue_list": "value,x,y", "origin": 0}),
    ],
)
def test_lists_of_clues(text, options):
    assert nk.parse(text, kind="nurikabe", **options) == BOARD


@pytest.mark.parametrize(
    ("text", "origin", "cause"),
    [
        ("4 5\n1 2 4", None, "give --origin"),
        ("4 5\n4 2 4", 0, "line 2: row 4, column 2, counted from 0, is outside"),
        ("4 5\n1 2 4\n1 2 3", 1, "R1C2 is given twice"),
        ("4 5\n3\n1 2 4", 1, "not the count of the clues, 1"),
        ("1 2 4\n1 3 3", 1, "starts with the size"),
        ("4 5 1\n1 2 4\n1 4 3", 1, "starts with the size"),
        ("4 5\n1 2 4 7", 1, "three numbers"),
    ],
)
def test_damaged_lists_of_clues(text, origin, cause):
    with pytest.raises(nk.InputError, match=cause):
        nk.parse(text, kind="nurikabe", clue_list="row,col,value", origin=origin)


@pytest.mark.parametrize("at", [1, 2, 3])
def test_a_blank_line_in_a_sheet_does_not_make_two_boards(tmp_path, at):
    lines = SHEET.splitlines()
    (error,) = entries(tmp_path, "\n".join([*lines[:at], "", *lines[at:]]), "nurikabe")
    assert f"one grid or a puzzle each, parted at line {at + 1}" in error


@pytest.mark.parametrize(
    "titles",
    [
        "My puzzles,,,,\nby me,,,,",
        ",,Weekly set,,\n,,Easy,,",
        "Nurikabe,,,,\n,by Al,,,",
        ",Puzzle 3,,,\nSetter,,Level,,3",
        "Weekly,,,,\n#Date,,,2024,",
    ],
)
def test_two_rows_of_titles_above_a_sheet(titles):
    assert nk.parse(f"{titles}\n{SHEET}", kind="nurikabe") == PUZZLE


def test_a_title_that_could_be_a_row_is_refused_with_the_remedy():
    assert "start it with #" in refusal(f"Date,,,2024,\n{SHEET}")


@pytest.mark.parametrize(
    "text",
    [
        "v:\npzprv3\nnurikabe\n1\n2\n1 .\n",
        "https://puzz.link/p?v:/pzprv3/nurikabe/1/2/1%20./",
        "https://puzz.link/p?variant=true&nurikabe/2/1/1g",
        "https://puzz.link/p?type=editor&variant=1&nurikabe/2/1/1g",
    ],
)
def test_variants_as_pzprjs_marks_them(text):
    assert "rules are changed" in refusal(text)


def test_a_file_in_a_link_may_hold_a_link():
    comment = f'info:{{"metadata":{{"comment":"{LINK}"}}}}'.replace("/", "%2F")
    link = f"https://puzz.link/p?pzprv3.1/nurikabe/1/2/1%20./{comment}"
    assert nk.parse(link) == puzzle_of("nurikabe", "1 .")


def test_large_clues_are_written_with_an_at_sign_and_read_with_either():
    puzzle = nk.Puzzle("cave", 1, 2, {(0, 0): 8192, (0, 1): 12239})
    assert write_link(puzzle).strip().endswith("/@000@fcf")
    assert (
        nk.parse(write_link(puzzle).strip())
        == nk.parse(write_link(puzzle).strip().replace("@", "%"))
        == puzzle
    )


def test_penpa_in_either_alphabet_of_base64():
    head, _, digits = penpa_link(PUZZLE, title="Nurikabe").partition("&p=")
    assert {"+", "/"} <= set(digits)
    for text in digits, digits.translate(str.maketrans("+/", "-_")), digits.rstrip("="):
        assert nk.parse(f"{head}&p={text}") == PUZZLE


@pytest.mark.parametrize("gap", ["\n", ", "])
def test_the_same_error_is_said_once_and_names_its_records(tmp_path, capsys, gap):
    records = gap.join(json.dumps({"id": f"no{n}", "name": "no board"}) for n in range(400))
    (tmp_path / "a.json").write_text(f"[{records}]")
    assert main(["check", str(tmp_path / "a.json"), "--json"]) == 2
    out, err = capsys.readouterr()
    assert "puzzle 'no399'" in json_lines(out)[399]["error"]
    assert err.count("has no 'grid'") == 1
    assert "400 times: no0, no1, no2, no3, no4 and 395 more" in err


def test_where_empty_cells_are_dots_a_line_of_separators_is_no_row(tmp_path):
    dotted = spelled(",")
    assert entries(tmp_path, f"Nurikabe,,,,\n,,,,\n{dotted},,,,\n{dotted},,,,\n") == [PUZZLE] * 2
