"""One clue's lines of sight.

All of it can be remembered: it uses nothing of the position but its board and deadline.
"""

from typing import NamedTuple

from nurikave.deduction.position import ContradictionError, Position


class Sight(NamedTuple):
    """The cells that a clue decides, by their reason."""

    closed_off: int
    too_much: int
    needed: int


def rays(position: Position, index: int) -> tuple[int, int, int, int]:
    """The cells in line with one cell: up, left, right and down."""
    board = position.board
    row, col = board.cell(index)
    across = (1 << board.cols) - 1 << row * board.stride
    upright = position.recall(_first_column) << col
    before, after = (1 << index) - 1, -2 << index
    return upright & before, across & before, across & after, upright & after


def cross(position: Position, index: int, clue: int) -> int:
    """The cells that can matter to a clue: itself, and those in line and within its count."""
    up, left, right, down = position.recall(rays, index)
    stride = position.board.stride
    far = min(clue, position.board.rows + position.board.cols)
    before = up & ~(up >> far * stride) | left & ~(left >> far)
    after = right & ~(right << far) | down & ~(down << far * stride)
    return int(before | 1 << index | after)


def run(index: int, ray: int, through: int) -> int:
    """The cells of a ray that come before the first one outside `through`."""
    stops = ray & ~through
    return ray & ((stops & -stops) - 1 if ray >> index else -1 << stops.bit_length())


def look(
    position: Position, index: int, clue: int, clear: int, open_: int
) -> tuple[int, Sight | None]:
    """The cells that a clue may yet see, given those not known as wall, and what it decides."""
    position.deadline.check()
    stride = position.board.stride
    seen = possible = 1 << index
    blocked, shut = ~clear, ~open_
    unseen_lines = []  # the way that each goes, and its cells from the first undecided one on
    # This is `run`, written out, as no code is hotter.
    for ray, step in zip(position.recall(rays, index), (-stride, -1, 1, stride), strict=True):
        stops = ray & blocked
        ray &= (stops & -stops) - 1 if step > 0 else -1 << stops.bit_length()
        possible |= ray
        if stops := ray & shut:
            unseen = ray & (-(stops & -stops) if step > 0 else (1 << stops.bit_length()) - 1)
            unseen_lines.append((step, unseen))
            ray ^= unseen
        seen |= ray
    missing, slack = clue - seen.bit_count(), possible.bit_count() - clue
    if missing < 0 or slack < 0:
        raise ContradictionError("sees-too-much" if missing < 0 else "sees-too-little", 1 << index)
    ends = needed = 0
    for step, unseen in unseen_lines:
        length = unseen.bit_count()
        if length > missing:  # opening the first cell shows too much if the next ones are open
            first = _nearest(unseen, step, 1)
            if _nearest(unseen, step, missing + 1) & shut == first:
                ends |= first
        if length > slack:
            needed |= _nearest(unseen, step, length - slack) & shut
    if not (ends or needed):
        return possible, None
    return possible, Sight(0, ends, needed) if missing else Sight(ends, 0, 0)


def _nearest(line: int, step: int, count: int) -> int:
    """The first `count` cells of an unbroken line."""
    return line & ~(line << count * step if step > 0 else line >> count * -step)


def _first_column(position: Position) -> int:
    return position.board.mask((row, 0) for row in range(position.board.rows))
