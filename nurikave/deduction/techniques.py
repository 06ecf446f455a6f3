"""The table of techniques, simplest first."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple, TypeAlias

from nurikave.deduction.cave import finding as cave
from nurikave.deduction.cave import words as cave_words
from nurikave.deduction.nurikabe import easy, medium
from nurikave.deduction.nurikabe import words as nurikabe_words
from nurikave.deduction.position import Argument, Finding, Position
from nurikave.deduction.view import View
from nurikave.errors import InputError
from nurikave.puzzle import TIERS, Kind

Find: TypeAlias = Callable[[Any], Iterator[Finding]]  # takes a position of the technique's kind


def _whole(position: Position, finding: Finding) -> Finding:
    return finding


def _one_cell(position: Position, finding: Finding) -> Finding:
    wall, open_, subject = finding
    first = (wall | open_) & -(wall | open_)
    return wall & first, open_ & first, subject


def _one_piece(position: Position, finding: Finding) -> Finding:
    wall, open_, subject = finding
    piece = next(position.board.pieces(wall | open_))
    return wall & piece, open_ & piece, subject


def _nothing(position: Position) -> Iterator[Finding]:
    return iter(())


class Technique(NamedTuple):
    name: str
    kind: Kind | None  # None for both
    tier: str
    effort: float  # how hard a step is to see, for the score
    description: str
    find: Find = _nothing
    tell: Callable[[Any, Finding, View], Argument] | None = None  # a what-if is told by its chain
    stage: int = 0  # cheap techniques share a stage, and run together where no steps are wanted
    first_step: Callable[[Any, Finding], Finding] = _whole  # of a finding that spans the board


WHAT_IF = Technique(
    "what-if",
    None,
    "hard",
    12,
    "One value of a cell leads to a contradiction, so it has the other.",
)
NESTED_WHAT_IF = Technique(
    "nested-what-if", None, "expert", 24, "A what-if whose contradiction needs what-ifs of its own."
)

# fmt: off
TECHNIQUES = (
    Technique("island-complete", "nurikabe", "easy", 0,
              "A complete island is ringed with wall.",
              easy.island_complete, nurikabe_words.island_complete, 0, easy.one_island),
    Technique("between-islands", "nurikabe", "easy", 0,
              "A cell that touches two clued islands is wall.",
              easy.between_islands, nurikabe_words.between_islands, 0, _one_cell),
    Technique("island-exit", "nurikabe", "easy", 0,
              "An unfinished island with one free neighbour takes it.",
              easy.island_exit, nurikabe_words.island_exit, 0),
    Technique("no-pool", "nurikabe", "easy", 0,
              "The fourth cell of a 2×2 block with three walls is open.",
              easy.no_pool, nurikabe_words.no_pool, 0, _one_cell),
    Technique("wall-exit", "nurikabe", "easy", 0,
              "A piece of wall that must join another and has one free neighbour takes it.",
              easy.wall_exit, nurikabe_words.wall_exit, 1),
    Technique("out-of-reach", "nurikabe", "easy", 1,
              "A cell that no clue can reach with the cells it has to spare is wall.",
              easy.out_of_reach, nurikabe_words.out_of_reach, 2, _one_piece),
    Technique("two-ways", "nurikabe", "medium", 0.5,
              "If either of two cells completes an island, a cell that touches both is wall.",
              medium.two_ways, nurikabe_words.two_ways, 2),
    Technique("wall-pocket", "nurikabe", "medium", 0.5,
              "A cell with no way to the wall is open.",
              medium.wall_pocket, nurikabe_words.wall_pocket, 3, _one_piece),
    Technique("island-border", "nurikabe", "medium", 1,
              "A cell that an island cannot take, and must touch however it grows, is wall.",
              medium.island_border, nurikabe_words.island_border, 3),
    Technique("island-room", "nurikabe", "medium", 1.5,
              "A cell without which an island has too little room is open.",
              medium.island_room, nurikabe_words.island_room, 3),
    Technique("wall-link", "nurikabe", "medium", 1.5,
              "A cell is wall if opening it would cut the wall in two.",
              medium.wall_link, nurikabe_words.wall_link, 3),
    Technique("way-to-clue", "nurikabe", "medium", 4,
              "A cell on every way from a clueless open cell to a clue is open.",
              medium.way_to_clue, nurikabe_words.way_to_clue, 4),
    Technique("island-shapes", "nurikabe", "medium", 4,
              "What all of an island's shapes cover is open, and what all of them touch is wall.",
              medium.island_shapes, nurikabe_words.island_shapes, 5),
    Technique("no-shape", "nurikabe", "medium", 4,
              "A cell that no shape of any island covers is wall.",
              medium.no_shape, nurikabe_words.no_shape, 5, _one_piece),
    Technique("blocked-way", "nurikabe", "medium", 4,
              "A cell is wall if adding it to its island would leave an open cell without a clue.",
              medium.blocked_way, nurikabe_words.blocked_way, 6),
    Technique("wall-count", "nurikabe", "medium", 4,
              "The wall has as many cells as the clues leave over.",
              medium.wall_count, nurikabe_words.wall_count, 6),
    Technique("clue-complete", "cave", "easy", 0,
              "A clue that sees its count is closed off with wall.",
              cave.clue_complete, cave_words.clue_complete, 0),
    Technique("too-much", "cave", "easy", 0.25,
              "A cell is wall if opening it would show a clue too much.",
              cave.too_much, cave_words.too_much, 0),
    Technique("must-see", "cave", "easy", 0.25,
              "What three directions cannot supply, the fourth must.",
              cave.must_see, cave_words.must_see, 0),
    Technique("checkerboard", "cave", "medium", 0.5,
              "No 2×2 block is a checkerboard.",
              cave.checkerboard, cave_words.checkerboard, 1, _one_cell),
    Technique("no-way-out", "cave", "medium", 0.5,
              "A cell with no way to the edge through possible wall is open.",
              cave.no_way_out, cave_words.no_way_out, 2, _one_piece),
    Technique("no-way-in", "cave", "medium", 0.5,
              "A cell with no way to the cave is wall.",
              cave.no_way_in, cave_words.no_way_in, 2, _one_piece),
    Technique("way-out", "cave", "medium", 1.5,
              "A cell on every way from a wall cell to the edge is wall.",
              cave.way_out, cave_words.way_out, 2),
    Technique("cave-link", "cave", "medium", 1.5,
              "A cell on every way between two open cells is open.",
              cave.cave_link, cave_words.cave_link, 2),
    WHAT_IF,
    NESTED_WHAT_IF,
)
# fmt: on

FAULT_WORDS: dict[Kind, Callable[[Any, str, int, View], Argument]] = {
    "nurikabe": nurikabe_words.fault,
    "cave": cave_words.fault,
}


def require_tier(tier: str) -> str:
    if tier not in TIERS:
        raise InputError(f"unknown tier {tier!r}: use {', '.join(TIERS)}")
    return tier


def require_techniques(names: Iterable[str]) -> frozenset[str]:
    """The names of some techniques, or of one."""
    given = list(names) if isinstance(names, Iterable) and not isinstance(names, str) else [names]
    known = [technique.name for technique in TECHNIQUES]
    for name in given:
        if name not in known:
            raise InputError(f"unknown technique {name!r}: use {', '.join(known)}")
    return frozenset(map(str, given))
