"""The what-ifs that the engine chooses on the bank, noted so that a page need not search for them.

Each is proved again when it is used, so a note that is missing or out of date costs only time.
After the bank changes, run ``python -m nurikave.playing.shortcuts``.
"""

import json
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import TypeAlias

from nurikave.board import Board
from nurikave.deduction.engine import Engine, blank_position
from nurikave.deduction.position import Position
from nurikave.deduction.solving import Move, Solver
from nurikave.deduction.steps import Narrator, Step
from nurikave.deduction.techniques import WHAT_IF
from nurikave.deduction.view import View
from nurikave.files import write_text
from nurikave.generation.bank import bank
from nurikave.puzzle import OPEN, WALL, Puzzle
from nurikave.runtime.deadline import DEFAULT_TIMEOUT, Deadline

Shortcut: TypeAlias = tuple[int, int, str]  # the row, column and value that a what-if proves

_FILE = Path(__file__).with_name("shortcuts.json")


@cache
def bank_shortcuts() -> dict[str, list[Shortcut]]:
    """By puzzle id."""
    noted: dict[str, list[Shortcut]] = json.loads(_FILE.read_text(encoding="utf-8"))
    return noted


def steps_of(puzzle: Puzzle, shortcuts: Sequence[Shortcut], deadline: Deadline) -> Iterator[Step]:
    """The engine's steps, with the shortcuts tried wherever it would search for a what-if."""
    view = View(puzzle)
    direct, searching = Solver(puzzle.kind, "medium"), Solver(puzzle.kind)
    narrator = Narrator(view, Engine(puzzle.kind, "medium"))
    position = blank_position(puzzle.kind, view.board, view.clues, deadline)
    position.decide(0, position.clue_cells)
    noted = [_move(view.board, shortcut) for shortcut in shortcuts]

    def next_move() -> Move | None:
        holding = (move for move in noted if _holds(move, position, direct.engine))
        return direct.next_move(position) or next(holding, None) or searching.next_move(position)

    while position.free and (move := next_move()):
        yield narrator.step(position, move)
        position.decide(move.wall, move.open)


def find_shortcuts(puzzle: Puzzle) -> list[Shortcut]:
    return [
        (*step.wall[0], WALL) if step.wall else (*step.open[0], OPEN)
        for step in steps_of(puzzle, (), Deadline(DEFAULT_TIMEOUT))
        if step.technique == WHAT_IF.name
    ]


def _move(board: Board, shortcut: Shortcut) -> Move:
    row, col, value = shortcut
    cell = board.mask([(row, col)])
    return Move(WHAT_IF, cell, 0) if value == WALL else Move(WHAT_IF, 0, cell)


def _holds(move: Move, position: Position, engine: Engine) -> bool:
    is_undecided = bool((move.wall | move.open) & position.free)
    return is_undecided and engine.suppose(position, move.open, move.wall) is None


def main() -> None:
    lines = [
        f"{json.dumps(puzzle.id)}: {json.dumps(find_shortcuts(puzzle))}"
        for puzzle in bank(difficulty="hard")
    ]
    write_text(_FILE, "{\n" + ",\n".join(lines) + "\n}\n")
    print(f"Wrote the what-ifs of {len(lines)} puzzles to {_FILE}")


if __name__ == "__main__":
    main()
