"""Bounds propagation on an outline, so that less is left to encode.

This is a presolve: it only removes values that no solution has, and the encoding that follows
still states every rule. It is written apart from the deduction engine and shares nothing with it.
"""

from nurikave.board import Board, indices
from nurikave.encodings.nurikabe.outline import (
    Island,
    Outline,
    bare_outline,
    few_placements,
    rings,
)
from nurikave.puzzle import Puzzle
from nurikave.runtime.deadline import Deadline


class _EmptyDomainError(Exception):
    pass


def narrowed_outline(puzzle: Puzzle, deadline: Deadline) -> Outline | None:
    """The outline at the fixed point, or None if the puzzle proves to have no solution."""
    outline = bare_outline(puzzle)
    try:
        _Narrowing(outline, deadline).run()
    except _EmptyDomainError:
        return None
    return outline


class _Narrowing:
    def __init__(self, outline: Outline, deadline: Deadline) -> None:
        self.outline = outline
        self.board = outline.board
        self.deadline = deadline
        self.held = outline.open  # the open cells whose island is known
        self.unfinished = outline.islands
        self.finished = 0
        self.lists_placements = False  # dear, so it waits until the rooms have shrunk

    def run(self) -> None:
        outline, board = self.outline, self.board
        self._propagate(board.all)
        self.lists_placements = True
        changed = board.all
        while changed and self.unfinished:
            self._propagate(changed)
            changed = _bottlenecks(board, outline.wall, board.all & ~outline.open) & ~outline.wall
            outline.wall |= changed

    def _propagate(self, changed: int) -> None:
        outline = self.outline
        while changed:
            self.deadline.check()
            wall, open_, held = outline.wall, outline.open, self.held
            self._narrow_islands(changed)
            self._open_last_cell_of_blocks()
            if outline.wall & outline.open:
                raise _EmptyDomainError
            changed = outline.wall ^ wall | outline.open ^ open_ | self.held ^ held

    def _narrow_islands(self, changed: int) -> None:
        outline = self.outline
        near_change = self.board.grow(changed)
        reached, contested = self.finished, 0
        unfinished = []
        for island in self.unfinished:
            if island.room & near_change:
                while self._narrow(island):
                    pass
            contested |= reached & island.room
            reached |= island.room
            if island.room == island.core:
                self.finished |= island.core
            else:
                unfinished.append(island)
        self.unfinished = unfinished
        outline.wall |= self.board.all ^ reached
        if adopted := outline.open & ~(self.held | contested):
            self.held |= adopted
            for island in unfinished:
                island.held |= adopted & island.room

    def _narrow(self, island: Island) -> bool:
        """Shrink one island's room. True if it gained cells, and so is worth another look."""
        outline, board = self.outline, self.board
        core = island.core
        while (around := board.grow(core)) & outline.open != core:
            core = around & outline.open
        others = self.held & ~island.held
        island.core = core
        island.held |= core
        self.held |= core
        island.room &= ~(outline.wall | board.grow(others))
        if island.held & ~island.room or island.spare < 0:
            raise _EmptyDomainError
        if island.spare == 0:
            if island.held != core:
                raise _EmptyDomainError
            island.room = core
            outline.wall |= around ^ core
            return False
        if self.lists_placements and island.placements is None:
            island.placements = few_placements(board, island)
        if island.placements is None:
            gained = self._keep_within_reach(island, around) & ~island.held
        else:
            gained = self._keep_fitting_placements(island, island.placements) & ~island.held
        island.held |= gained
        self.held |= gained
        outline.open |= gained
        return bool(gained)

    def _keep_within_reach(self, island: Island, around: int) -> int:
        """Returns cells that the island must cover."""
        board = self.board
        from_core = rings(board, island.core, island.room, island.spare)
        island.room = from_core[-1]
        if island.size is not None:
            for outpost in board.pieces(island.held ^ island.core):
                island.room &= _on_a_tree_to(board, island, outpost, from_core)
        if island.held & ~island.room or island.room.bit_count() < (island.size or 0):
            raise _EmptyDomainError
        if island.size is None:
            return 0
        if island.room.bit_count() == island.size:
            return island.room
        exits = around & island.room ^ island.core
        return exits if exits.bit_count() == 1 else 0

    def _keep_fitting_placements(self, island: Island, placements: list[int]) -> int:
        """Returns cells that the island must cover."""
        outline, board = self.outline, self.board
        island.placements = []
        room, always_covered, always_beside = 0, board.all, board.all
        for shape in placements:
            if shape & island.room == shape and shape & island.held == island.held:
                beside = board.grow(shape) ^ shape
                if not beside & outline.open:
                    island.placements.append(shape)
                    room |= shape
                    always_covered &= shape
                    always_beside &= beside
        if not room:
            raise _EmptyDomainError
        island.room = room
        outline.wall |= always_beside
        return always_covered

    def _open_last_cell_of_blocks(self) -> None:
        stride, wall = self.board.stride, self.outline.wall
        a, b, c, d = wall, wall >> 1, wall >> stride, wall >> stride + 1
        last = b & c & d | (a & c & d) << 1 | (a & b & d) << stride | (a & b & c) << stride + 1
        self.outline.open |= last & self.board.all


def _on_a_tree_to(board: Board, island: Island, outpost: int, from_core: list[int]) -> int:
    """The cells that the island can afford to cover while it also joins up with an outpost.

    With the core and the outpost each taken as one point, a tree that joins three points has at
    least half as many edges as the sum of their distances.
    """
    edges = island.spare - outpost.bit_count() + 1
    gap = next((steps for steps, ring in enumerate(from_core) if ring & outpost), edges + 1)
    if gap > edges:
        raise _EmptyDomainError
    from_outpost = rings(board, outpost, from_core[-1], 2 * edges - gap)

    def within(found: list[int], steps: int) -> int:
        return found[min(steps, len(found) - 1)]

    # A shortest way may run through the core or the outpost, and cross it for free.
    affordable = within(from_core, edges - gap) | within(from_outpost, edges - gap)
    for steps, ring in enumerate(from_core[: 2 * edges - gap + 1]):
        affordable |= ring & within(from_outpost, 2 * edges - gap - steps)
    return affordable


def _bottlenecks(board: Board, known: int, possible: int) -> int:
    """The cells on every path between two known cells, found as articulation points."""
    if not known:
        return 0
    stride = board.stride
    order = dict.fromkeys(indices(possible), 0)
    holds_known = set(indices(known))
    root = known.bit_length() - 1
    order[root] = visited = 1
    low = {root: 1}
    found = 0
    stack = [(root, iter((root - stride, root - 1, root + 1, root + stride)))]
    while True:
        cell, neighbours = stack[-1]
        for neighbour in neighbours:
            rank = order.get(neighbour)
            if rank == 0:
                visited += 1
                order[neighbour] = low[neighbour] = visited
                beside = neighbour - stride, neighbour - 1, neighbour + 1, neighbour + stride
                stack.append((neighbour, iter(beside)))
                break
            if rank and rank < low[cell]:
                low[cell] = rank
        else:
            stack.pop()
            if not stack:
                return found
            parent = stack[-1][0]
            if cell in holds_known:
                holds_known.add(parent)
                if low[cell] >= order[parent]:
                    found |= 1 << parent
            if low[cell] < low[parent]:
                low[parent] = low[cell]
