// What the board shows a player who places only walls: the clues that are done, and what is left.

import { MAYBE_OPEN, brokenRules, cluesIn, factsOf, holding } from "../engine/mistakes.ts";
import { say } from "../shared/catalogue.ts";
import { OPEN, UNDECIDED, WALL } from "../shared/grid.js";

/**
 * What would be wrong if every empty cell stayed open. While that is so of most clues, only those
 * with walls on two sides are named. Each has the `cell` that its `message` names.
 */
export function caveLeftovers(puzzle, marks) {
  const { grid, clues } = puzzle;
  const found = brokenRules(puzzle, marks.replaceAll(UNDECIDED, OPEN));
  const hasWall = (ray) => holding(marks, ray, WALL).length > 0;
  const sidesWalled = ({ rule, clue }) =>
    rule === "sees-too-much" ? grid.rays(clue).filter(hasWall).length : 0;
  const isLate = marks.includes(WALL) && found.length <= Math.ceil(clues.size / 2);
  return found
    .sort((a, b) => sidesWalled(b) - sidesWalled(a))
    .filter((each) => isLate || sidesWalled(each) > 1)
    .map((each) => leftover(puzzle, each));
}

/** The same for Nurikabe, once the walls have closed every number in at its size. */
export function nurikabeLeftovers(puzzle, marks) {
  const open = marks.replaceAll(UNDECIDED, OPEN);
  if ([...doneIslands(puzzle, open)].length < puzzle.clues.size || !marks.includes(WALL)) return [];
  return brokenRules(puzzle, open).map((each) => leftover(puzzle, each));
}

function leftover(puzzle, broken) {
  const id = broken.rule === "no-clue" ? "leftover-no-clue" : `mistake-${broken.rule}`;
  return { cell: broken.clue ?? broken.cells[0], message: say(id, factsOf(puzzle, broken)) };
}

export function* doneIslands(puzzle, marks) {
  for (const room of puzzle.grid.regions(marks, MAYBE_OPEN)) {
    const held = cluesIn(puzzle, room);
    const size = puzzle.clues.get(held[0]) ?? holding(marks, room, OPEN).length;
    if (held.length === 1 && room.length === size) yield [held[0], room];
  }
}

export function* doneSights({ grid, clues }, marks) {
  for (const [cell, clue] of clues) {
    const needsNoWall = clue === grid.rows + grid.cols - 1;
    const seen = grid.seenFrom(cell, marks, needsNoWall ? OPEN : MAYBE_OPEN);
    if (seen.length === clue) yield [cell, seen];
  }
}
