"""What each sentence claims, checked on plain sets against a board with only the cells it shows."""

from tests.deduction.reference import SIDES, Reference


class TooManyShapesError(Exception):
    """The claim is about a ? island, or one whose shapes are too many to list."""


def shown_by(step):
    """The clues and the step's support, and nothing else."""
    marks = step.marks
    wall = {(row, col) for row, col in step.support if marks[row][col] == "#"}
    return Claims(step.puzzle, wall, set(step.support) - wall)


def replay(chain, wall, open_, checked):
    """Each link rests on what is decided by then, and says what follows from that.

    `checked` counts the techniques and faults whose claims were checked, and the rest as None.
    """
    wall, open_ = set(wall), set(open_)
    for link in chain:
        assert set(link.support) <= wall | open_, link
        if link.chain:
            replay(link.chain, wall | set(link.open), open_ | set(link.wall), checked)
        elif link.cases:
            (cell,) = link.facts["cells"]
            assert cell not in wall | open_
            assert {(c.cell, c.value) for c in link.cases} == {(cell, "wall"), (cell, "open")}
            for case in link.cases:
                supposed = (
                    (wall | {cell}, open_) if case.value == "wall" else (wall, open_ | {cell})
                )
                replay(case.chain, *supposed, checked)
            checked["cases"] += 1
        elif link.facts.get("fault") == "clash":
            assert set(link.facts["cells"]) & wall & open_
        else:
            shown = set(link.support)
            checked[check(link, Claims(link.puzzle, wall & shown, open_ & shown))] += 1
        wall.update(link.wall)
        open_.update(link.open)
        assert not (link.technique == "contradiction" and link is not chain[-1])


def check(step, board):
    is_fault = step.technique == "contradiction"
    try:
        if is_fault:
            holds = board.breaks(step.facts)
        else:
            claim = getattr(board, step.technique.replace("-", "_"))
            holds = claim(set(step.wall), set(step.open), step.facts)
    except TooManyShapesError:
        return None
    assert holds, (step.puzzle.grid, step.marks, step.support, step.reason)
    return f"fault {step.facts['fault']}" if is_fault else step.technique


def _clue(facts):
    return facts["clue"]["cell"]


def _clues(facts):
    return {clue["cell"] for clue in facts["clues"]}


class Claims(Reference):
    """A method for each technique, of the cells that it decides and its facts."""

    def having(self, wall=(), open_=()):
        return Claims(self.puzzle, self.wall | set(wall), self.open | set(open_))

    def island(self, cell):
        return self.spread({cell}, self.open)

    def reach(self, clue, kept=0):
        """What the island reaches if it keeps so many of its spare cells."""
        island, size = self.island(clue), self.clues[clue]
        others = set().union(*map(self.island, self.clues.keys() - {clue}))
        usable = self.cells - self.wall - others - self.beside(others)
        return self.spread(island, usable, size and size - len(island) - kept)

    def takers(self, stray):
        assert set(stray) <= self.open and not self.island(stray[0]) & self.clues.keys()
        return {clue for clue in self.clues if self.reach(clue, len(stray) - 1) & set(stray)}

    def reachers(self, cells):
        return {clue for clue in self.clues if self.reach(clue) & set(cells)}

    def shapes(self, clue, strays=(), blocks=()):
        """Those that do the duties, which must be this clue's alone."""
        assert all(self.takers(stray) <= {clue} for stray in strays)
        assert all(self.reachers(b) <= {clue} and not self.open & set(b) for b in blocks)
        size = self.clues[clue]
        shapes = size and self._shapes(self.island(clue), size, self.reach(clue))
        if shapes is None:
            raise TooManyShapesError
        return [shape for shape in shapes if all(shape & set(duty) for duty in (*strays, *blocks))]

    def is_uncovered(self, cells, hindered):
        """No island covers the cells: it is out of reach, or hindered as the sentence says."""
        named = {_clue(each): (each["strays"], each["blocks"]) for each in hindered}
        return self.reachers(cells) <= named.keys() and not any(
            shape & cells for clue, duties in named.items() for shape in self.shapes(clue, *duties)
        )

    def parts(self, known, cell, gate=()):
        """The known cells that this one cannot get to."""
        assert cell in known
        return known - self.spread({cell}, (known | self.free) - set(gate))

    def is_sealed(self, cell, gate=()):
        space = self.spread({cell}, self.cells - self.open - set(gate))
        return all(len(self.sides[each]) == 4 for each in space)

    def wall_size(self):
        return len(self.cells) - sum(self.clues.values())

    def is_block(self, cells):
        return any(set(block) == set(cells) for block in self.blocks)

    def is_checkerboard(self, cells):
        (block,) = (block for block in self.blocks if set(block) == set(cells))
        diagonals = set(block[:2]), set(block[2:])
        return any(a <= self.wall and b <= self.open for a, b in (diagonals, diagonals[::-1]))

    def least_seen(self, clue):
        return 1 + sum(self._run(self._line(*clue, *side)) for side in SIDES)

    def most_seen(self, clue):
        return 1 + sum(len(self._line(*clue, *side)) for side in SIDES)

    def island_complete(self, wall, open_, facts):
        island = self.island(_clue(facts))
        return len(island) == facts["clue"]["number"] and wall <= self.beside(island)

    def between_islands(self, wall, open_, facts):
        clues = _clues(facts)
        return len(clues) > 1 and all(wall <= self.beside(self.island(clue)) for clue in clues)

    def island_exit(self, wall, open_, facts):
        island = self.island(facts["island"][0])
        clue = facts["clue"]
        must_grow = len(island) < clue["number"] if clue else not island & self.clues.keys()
        return must_grow and self.beside(island) - self.wall == open_

    def no_pool(self, wall, open_, facts):
        return set(facts["others"]) <= self.wall and self.is_block({*facts["others"], *open_})

    def wall_exit(self, wall, open_, facts):
        return self.parts(self.wall, facts["end"][0], wall)

    def out_of_reach(self, wall, open_, facts):
        return not self.reachers(wall)

    def two_ways(self, wall, open_, facts):
        island, exits = self.island(_clue(facts)), set(facts["exits"])
        is_last = len(island) + 1 == facts["clue"]["number"]
        touches = all(wall <= self.sides[cell] for cell in exits)
        return is_last and touches and self.beside(island) - self.wall == exits

    def wall_pocket(self, wall, open_, facts):
        return self.wall - self.spread(open_, self.cells - self.open)

    def island_border(self, wall, open_, facts):
        return all(wall <= self.beside(shape) for shape in self.shapes(_clue(facts)))

    def island_room(self, wall, open_, facts):
        return all(self.having(wall=[cell]).is_cramped(_clue(facts)) for cell in open_)

    def is_cramped(self, clue):
        return len(self.reach(clue)) < self.clues[clue] or not self.shapes(clue)

    def wall_link(self, wall, open_, facts):
        return self.parts(self.wall, facts["behind"][0], wall)

    def way_to_clue(self, wall, open_, facts):
        stray = facts["stray"]
        is_only_way = not any(self.having(wall=[cell]).takers(stray) for cell in open_)
        return is_only_way and self.takers(stray) <= _clues(facts)

    def island_shapes(self, wall, open_, facts):
        shapes = self.shapes(_clue(facts), facts["strays"], facts["blocks"])
        agree = all(open_ <= shape and wall <= self.beside(shape) for shape in shapes)
        return agree and facts["shapes"] in (None, len(shapes))

    def no_shape(self, wall, open_, facts):
        return self.is_uncovered(wall, facts["hindered"])

    def blocked_way(self, wall, open_, facts):
        return self.having(open_=wall).breaks(facts["breaks"])

    def wall_count(self, wall, open_, facts):
        missing = self.wall_size() - len(self.wall)
        holds = missing > 0 and self.beside(self.wall) - self.open == wall if wall else not missing
        return holds and facts["wall_size"] == self.wall_size()

    def clue_complete(self, wall, open_, facts):
        is_complete = self.least_seen(_clue(facts)) == facts["clue"]["number"]
        return is_complete and self.too_much(wall, open_, facts)

    def too_much(self, wall, open_, facts):
        seen = (self.having(open_=[cell]).least_seen(_clue(facts)) for cell in wall)
        return min(seen) > facts["clue"]["number"]

    def must_see(self, wall, open_, facts):
        seen = (self.having(wall=[cell]).most_seen(_clue(facts)) for cell in open_)
        return max(seen) < facts["clue"]["number"]

    def checkerboard(self, wall, open_, facts):
        return self.having(open_, wall).is_checkerboard({*facts["others"], *wall, *open_})

    def no_way_out(self, wall, open_, facts):
        return all(map(self.is_sealed, open_))

    def no_way_in(self, wall, open_, facts):
        return self.open - self.spread(wall, self.cells - self.wall)

    def way_out(self, wall, open_, facts):
        return facts["behind"][0] in self.wall and self.is_sealed(facts["behind"][0], wall)

    def cave_link(self, wall, open_, facts):
        return self.parts(self.open, facts["behind"][0], open_)

    def breaks(self, facts):
        cells, clues = facts["cells"], _clues(facts)
        clue = min(clues, default=None)
        match facts["fault"]:
            case "pool":
                return set(cells) <= self.wall and self.is_block(cells)
            case "split-wall":
                return self.parts(self.wall, cells[0])
            case "no-clue" if facts["hindered"]:
                return set(cells) <= self.open and self.is_uncovered(set(cells), facts["hindered"])
            case "no-clue":
                return not self.takers(cells)
            case "two-clues":
                return len(clues) > 1 and clues <= self.island(clue)
            case "too-large":
                return len(self.island(clue)) == len(cells) > self.clues[clue]
            case "no-room":
                return self.is_cramped(clue)
            case "no-shape":
                return not self.shapes(clue, facts["strays"], facts["blocks"])
            case "too-much-wall":
                return len(self.wall) > self.wall_size()
            case "too-little-wall":
                return self.beside(self.wall) <= self.open and len(self.wall) < self.wall_size()
            case "too-much-land":
                return self.wall_size() < 0
            case "ring":
                reachers = self.reachers(cells)
                return reachers <= clues and not any(self.has_way(c, cells[0]) for c in reachers)
            case "sees-too-much":
                return self.least_seen(clue) == len(cells) > self.clues[clue]
            case "sees-too-little":
                return self.most_seen(clue) == len(cells) < self.clues[clue]
            case "checkerboard":
                return self.is_checkerboard(cells)
            case "sealed-wall":
                return cells[0] in self.wall and self.is_sealed(cells[0])
            case "split-cave":
                return self.parts(self.open, cells[0])
            case "no-cave":
                return self.wall == self.cells
        return False

    def has_way(self, clue, goal):
        """Whether some way from the island to the goal leaves the wall in one piece."""
        island, reach = self.island(clue), self.reach(clue)
        ways, tried = [(cell,) for cell in self.beside(island) & reach], 0
        while ways:
            way, tried = ways.pop(), tried + 1
            if tried > 2000:
                raise TooManyShapesError
            if self.wall and self.parts(self.wall, min(self.wall), way):
                continue
            if way[-1] == goal:
                return True
            behind = island | self.beside({*island, *way[:-1]}) | set(way)
            ways += [(*way, cell) for cell in self.sides[way[-1]] & reach - behind]
        return False
