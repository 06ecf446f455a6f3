"""Refuting the verifier's plain formula, with the cuts and the proof that show it."""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from pysat.solvers import Glucose4

from nurikave.bitboard import Board
from nurikave.board import Shading, cell_name
from nurikave.certificates.verifier.formula import Cut, Formula, Region
from nurikave.errors import WrongAnswerError
from nurikave.puzzle import Puzzle
from nurikave.runtime.deadline import Deadline


class Refutation(NamedTuple):
    cuts: list[Cut]
    formula: bytes
    proof: bytes


def refute(puzzle: Puzzle, solutions: Sequence[Shading], deadline: Deadline) -> Refutation:
    """Prove that there is no solution but these, which are one or none.

    What Glucose learns before a cut is added follows from the whole formula too, so the proof of
    all its solves together is a proof of that formula.
    """
    lines: list[str] = []
    with Glucose4(with_proof=True) as solver:
        add_clause = solver.add_clause

        def add(clause: Sequence[int]) -> None:
            deadline.check()
            add_clause(clause)
            lines.append(f"{' '.join(map(str, clause))} 0\n")

        formula, board, cuts = Formula(puzzle, add), Board(puzzle.rows, puzzle.cols), []
        rules = len(lines)
        for solution in solutions:
            formula.forbid(solution)
        last, lines[rules:] = lines[rules:], []
        finders = [_CutFinder(board, *entry) for entry in formula.regions.items()]
        with deadline.calling_at_end(solver.interrupt):
            while is_satisfiable := solver.solve_limited(expect_interrupt=True):
                values = solver.get_model()
                found = [cut for finder in finders for cut in finder.cuts(values)]
                if not found:
                    raise WrongAnswerError("the plain formula has a solution that auto does not")
                for cut in found:
                    formula.add_cut(cut)
                cuts += found
        if is_satisfiable is None:
            raise deadline.error()
        # Glucose does not always state the empty clause.
        proof = "\n".join([*takewhile("0".__ne__, solver.get_proof()), "0", ""]).encode()
    names = [f"c wall {cell_name(cell)} {variable}\n" for cell, variable in formula.wall.items()]
    header = f"p cnf {formula.variables} {len(lines) + len(last)}\n"
    return Refutation(cuts, "".join([*names, header, *lines, *last]).encode(), proof)


class _CutFinder:
    """A minimal fence for each stray piece of a region. The verifier takes none on trust."""

    def __init__(self, board: Board, name: str, region: Region) -> None:
        self._board, self._name = board, name
        self._literals = [(1 << board.index(cell), x) for cell, x in region.member.items()]
        self._possible = board.mask(region.member)
        self._roots = None if region.roots is None else board.mask(region.roots)

    def cuts(self, values: list[int]) -> Iterator[Cut]:
        board = self._board
        members = sum([bit for bit, x in self._literals if values[abs(x) - 1] == x])
        if self._roots is None:
            *strays, main = sorted(board.pieces(members), key=int.bit_count) or [0]
        else:
            main = self._roots
            strays = list(board.pieces(members ^ board.flood(main, members)))
        for stray in strays:
            fence = board.fence(stray, main, self._possible)
            ends = [stray] if self._roots is not None else [stray, main]
            cells = tuple(board.cells(end & -end)[0] for end in ends)
            yield Cut(self._name, cells, board.cells(fence))
