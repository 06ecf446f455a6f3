"""Cells of one colour that must be joined: to each other, or each to the board's edge."""

from collections.abc import Iterator

from nurikave.board import Board, bits
from nurikave.deduction.position import ContradictionError, Position


def cut_off(position: Position, fault: str, known: int, *, to_edge: bool = False) -> int:
    """The undecided cells that cannot join the known cells, or the edge.

    If a known cell cannot, that is a contradiction by the name of `fault`.
    """
    if not (known or to_edge):
        return 0
    passable = known | position.free
    if position.notes.get(fault) == passable:
        return 0
    board = position.board
    lost = passable ^ board.flood(board.edge if to_edge else known & -known, passable)
    if lost & known:
        raise ContradictionError(fault, lost & known)
    if not lost:
        position.notes[fault] = passable
    return lost


def bottlenecks(
    position: Position, fault: str, known: int, *, to_edge: bool = False
) -> Iterator[tuple[int, int]]:
    """Each undecided cell that a join must pass through, and the known cells behind it."""
    if not known:
        return
    cut_off(position, fault, known, to_edge=to_edge)  # which fails if a join is already lost
    board, free = position.board, position.free
    passable = known | free
    blocked = board.all ^ passable
    note = fault + " bottlenecks"
    in_single_file = board.all if 1 in (board.rows, board.cols) else 0
    # An idle cell cuts off only pockets with no known cell, so it waits until they hold one.
    seen, due, idle, pockets = position.notes.get(note, (0, in_single_file, 0, 0))
    due |= _pinches(board, blocked, blocked ^ seen, fenced=not to_edge)
    if pockets & known:
        due, idle, pockets = due | idle, 0, 0
    due &= free
    anchor = board.edge if to_edge else known & -known
    for cell in bits(due):
        position.deadline.check()
        behind = passable ^ cell ^ board.flood(anchor, passable ^ cell)
        if behind & known:
            yield cell, behind & known
        else:
            due, idle, pockets = due ^ cell, idle | cell, pockets | behind
    position.notes[note] = blocked, due, idle, pockets


def _pinches(board: Board, blocked: int, fresh: int, *, fenced: bool) -> int:
    """The cells that would close a loop in a barrier that holds a fresh cell.

    A barrier is blocked cells that meet at sides or corners, and only a loop of them can part
    the other cells. On a fenced board, the outside is blocked too.
    """
    pinches = 0
    if fenced and fresh:
        rim = _barrier(board, blocked & board.edge, blocked)
        if rim & fresh:
            pinches = between(board, rim, fenced=True)
            fresh &= ~rim
    while fresh:
        barrier = _barrier(board, fresh & -fresh, blocked)
        if barrier & barrier - 1:
            pinches |= between(board, barrier, fenced=False)
        fresh &= ~barrier
    return pinches


def _barrier(board: Board, seeds: int, blocked: int) -> int:
    stride = board.stride
    while True:
        wide = seeds | seeds << 1 | seeds >> 1
        grown = (wide | wide << stride | wide >> stride) & blocked
        if grown == seeds:
            return seeds
        seeds = grown


def between(board: Board, barrier: int, *, fenced: bool) -> int:
    """The cells whose neighbours the barrier parts into two or more arcs."""
    stride = board.stride
    # Moved on by a row and a column, so that the outside has bits on every side.
    clear = (board.all ^ barrier) << stride + 1 if fenced else ~(barrier << stride + 1)
    north, west, east = clear >> 1, clear >> stride, clear >> stride + 2
    south = clear >> 2 * stride + 1
    # Going round clockwise, an arc ends at a clear side unless the corner and next side are clear.
    first = north & ~(clear >> 2 & east)
    second = east & ~(clear >> 2 * stride + 2 & south)
    third = south & ~(clear >> 2 * stride & west)
    fourth = west & ~(clear & north)
    return (first | second) & (third | fourth) | first & second | third & fourth
