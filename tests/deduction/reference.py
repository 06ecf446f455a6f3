"""The easy and medium tiers as their definitions read, on plain sets and with no cleverness."""

from itertools import product

SIDES = (-1, 0), (1, 0), (0, -1), (0, 1)
MOST_SHAPES = 2000


class Reference:
    """Gives the wall and open cells that a tier finds at once, on a board that has a solution."""

    def __init__(self, puzzle, wall=(), open_=()):
        self.puzzle, self.clues = puzzle, dict(puzzle.clues)
        self.cells = set(product(range(puzzle.rows), range(puzzle.cols)))
        self.wall, self.open = set(wall), set(open_) | set(self.clues)
        self.sides = {
            (r, c): {(r + d, c + e) for d, e in SIDES} & self.cells for r, c in self.cells
        }
        self.blocks = [
            [(r, c), (r + 1, c + 1), (r, c + 1), (r + 1, c)]
            for r, c in product(range(puzzle.rows - 1), range(puzzle.cols - 1))
        ]

    @classmethod
    def marked(cls, puzzle, marks):
        cells = list(product(range(puzzle.rows), range(puzzle.cols)))
        return cls(puzzle, *([(r, c) for r, c in cells if marks[r][c] == mark] for mark in "#."))

    @property
    def free(self):
        return self.cells - self.wall - self.open

    @property
    def marks(self):
        symbols = dict.fromkeys(self.wall, "#") | dict.fromkeys(self.open, ".")
        rows, cols = range(self.puzzle.rows), range(self.puzzle.cols)
        return tuple("".join(symbols.get((r, c), "?") for c in cols) for r in rows)

    def finds(self, tier):
        wall, open_ = set(), set()
        for more_wall, more_open in getattr(self, f"_{self.puzzle.kind}_{tier}")():
            wall.update(more_wall)
            open_.update(more_open)
        return wall & self.free, open_ & self.free

    def settle(self, tier):
        while any(found := self.finds("easy")) or any(found := self.finds(tier)):
            self.wall |= found[0]
            self.open |= found[1]
        return self

    def beside(self, cells):
        return {side for cell in cells for side in self.sides[cell]} - set(cells)

    def spread(self, start, within, steps=None):
        reached, ring = set(start), set(start)
        for _ in range(len(self.cells) if steps is None else steps):
            ring = self.beside(ring) & within - reached
            if not ring:
                break
            reached |= ring
        return reached

    def pieces(self, cells):
        left = set(cells)
        while left:
            piece = self.spread({min(left)}, left)
            left -= piece
            yield piece

    def reaches(self, wall, open_):
        """For each clue: its size, its island, and the cells that it reaches."""
        islands = {clue: self.spread({clue}, open_) for clue in self.clues}
        halos = {clue: island | self.beside(island) for clue, island in islands.items()}
        for clue, island in islands.items():
            foreign = set().union(*(halo for other, halo in halos.items() if other != clue))
            size = self.clues[clue]
            spare = size and size - len(island)
            yield size, island, self.spread(island, self.cells - wall - foreign, spare)

    def _nurikabe_easy(self):
        touched, reached = set(), set()
        for size, island, reach in self.reaches(self.wall, self.open):
            yield touched & self.beside(island), ()
            touched |= self.beside(island)
            reached |= reach
            if len(island) == size:
                yield self.beside(island), ()
        yield self.cells - reached, ()
        yield (), [c for block in self.blocks if len(self.wall & set(block)) == 3 for c in block]
        for piece in self.pieces(self.wall):
            if piece != self.wall and len(exits := self.beside(piece) & self.free) == 1:
                yield exits, ()
        for piece in self.pieces(self.open):
            sizes = [self.clues[cell] for cell in piece if cell in self.clues]
            unfinished = not sizes or (sizes[0] or 0) > len(piece)
            if unfinished and len(exits := self.beside(piece) & self.free) == 1:
                yield (), exits

    def _nurikabe_medium(self):
        coverable = set()
        for size, island, reach in self.reaches(self.wall, self.open):
            shapes = size and self._shapes(island, size, reach)
            coverable |= set().union(*shapes) if shapes else reach
            if shapes:
                yield set.intersection(*map(self.beside, shapes)), frozenset.intersection(*shapes)
        yield self.cells - coverable, ()
        for cell in self.free:
            if self._parted(self.wall, cell) or self._cramped(self.wall, self.open | {cell}):
                yield [cell], ()
            if self._cramped(self.wall | {cell}, self.open):
                yield (), [cell]

    def _shapes(self, island, size, reach):
        grown, shapes = {frozenset(island)}, set()
        while grown:
            shapes |= {shape for shape in grown if len(shape) == size}
            grown = {
                frozenset(shape | self.spread({cell}, self.open - shape))
                for shape in grown
                if len(shape) < size
                for cell in self.beside(shape) & reach
            }
            if len(grown) > MOST_SHAPES:
                return None
        return shapes

    def _cramped(self, wall, open_):
        reaches = list(self.reaches(wall, open_))
        reached = set().union(*(reach for _, _, reach in reaches))
        return open_ - reached or any(size and len(reach) < size for size, _, reach in reaches)

    def _parted(self, known, cell):
        return known and known - self.spread({min(known)}, (known | self.free) - {cell})

    def _cave_easy(self):
        for (row, col), clue in self.clues.items():
            if clue is None:
                continue
            lines = [self._line(row, col, *side) for side in SIDES]
            seen = 1 + sum(self._run(line) for line in lines)
            for line in lines:
                others = 1 + sum(map(len, lines)) - len(line)
                yield (), line[: max(0, clue - others)]
                run = self._run(line)
                if seen + 1 + self._run(line[run + 1 :]) > clue:
                    yield line[run : run + 1], ()

    def _line(self, row, col, down, right):
        line = []
        while (cell := (row := row + down, col := col + right)) in self.cells - self.wall:
            line.append(cell)
        return line

    def _run(self, line):
        return next((n for n, cell in enumerate(line) if cell not in self.open), len(line))

    def _cave_medium(self):
        edge = {cell for cell in self.cells if len(self.sides[cell]) < 4}
        may_be_wall = self.cells - self.open
        yield (), self.cells - self.spread(edge & may_be_wall, may_be_wall)
        if self.open:
            yield self.cells - self.spread(self.open, self.free), ()
        for cell in self.free:
            if self.wall - self.spread(edge & may_be_wall - {cell}, may_be_wall - {cell}):
                yield [cell], ()
            if self._parted(self.open, cell):
                yield (), [cell]
        for block in self.blocks:
            for pair, other in (block[:2], block[2:]), (block[2:], block[:2]):
                if set(pair) <= self.wall and self.open & set(other):
                    yield other, ()
                if set(pair) <= self.open and self.wall & set(other):
                    yield (), other
