import pytest

import nurikave as nk
from tests.support import puzzle_of


@pytest.mark.parametrize(
    ("kind", "grid", "shading", "expected"),
    [
        ("nurikabe", "2 . . / . . 1", ".## .#.", {}),
        ("nurikabe", "4 . / . .", ".. ..", {}),
        ("nurikabe", "? . .", "..#", {}),
        ("nurikabe", ". . .", "###", {}),
        ("nurikabe", "1 .", "##", {"walled-clue": [(0, 0)]}),
        ("nurikabe", "1 . .", ".#.", {"no-clue": [(0, 2)]}),
        ("nurikabe", "2 ?", "..", {"two-clues": [(0, 0), (0, 1)]}),
        ("nurikabe", "2 . .", ".##", {"island-size": [(0, 0)]}),
        ("nurikabe", ". 1 . .", "#.##", {"split-wall": [(0, 0)]}),
        ("nurikabe", ". . / . .", "## ##", {"wall-block": [(0, 0), (0, 1), (1, 0), (1, 1)]}),
        ("cave", "3 . / . .", ".. .#", {}),
        ("cave", "1 . / . .", ".# ##", {}),
        ("cave", ". .", "##", {"no-cave": []}),
        ("cave", "? . . .", ".#..", {"split-cave": [(0, 0)]}),
        ("cave", ". . . / . . . / . . .", "... .#. ...", {"sealed-wall": [(1, 1)]}),
        ("cave", ". . . / . . . / . . .", "#.. .#. ...", {"sealed-wall": [(1, 1)]}),
        ("cave", "2 . / . .", ".. ..", {"sight": [(0, 0), (0, 1), (1, 0)]}),
    ],
)
def test_names_each_broken_rule_and_its_cells(kind, grid, shading, expected):
    broken = nk.broken_rules(puzzle_of(kind, grid), shading.split())
    assert {each.rule: list(each.cells) for each in broken} == expected


def test_corners_do_not_connect():
    broken = nk.broken_rules(puzzle_of("nurikabe", "1 . / . 1"), [".#", "#."])
    assert [each.rule for each in broken] == ["split-wall"]


@pytest.mark.parametrize("name", ["janko-nurikabe", "janko-cave"])
def test_accepts_every_published_solution(corpus, name):
    puzzles = list(nk.read(corpus / f"{name}.jsonl"))
    assert puzzles
    assert [puzzle.id for puzzle in puzzles if nk.broken_rules(puzzle, puzzle.solution)] == []
