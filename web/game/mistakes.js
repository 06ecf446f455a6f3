// What shows without the solution. This follows the referee, and a test holds the two equal.

import { OPEN, UNDECIDED, WALL } from "../shared/grid.js";
import { clueName } from "../shared/wording.js";

const MAYBE_OPEN = OPEN + UNDECIDED;
const MAYBE_WALL = WALL + UNDECIDED;

export function* nurikabeMistakes(puzzle, marks) {
  const { grid } = puzzle;
  yield* wallBlocks(grid, marks);
  for (const island of grid.regions(marks, OPEN)) yield* islandMistakes(puzzle, island);
  for (const room of grid.regions(marks, MAYBE_OPEN)) yield* roomMistakes(puzzle, marks, room);
  yield* cutOff(grid, marks, WALL, "wall");
}

function* wallBlocks(grid, marks) {
  for (const block of grid.blocks()) {
    if (holding(marks, block, WALL).length === 4) {
      yield mistake("wall-block", block, `The 2×2 block at ${grid.name(block[0])} is all wall.`);
    }
  }
}

function* islandMistakes(puzzle, island) {
  const held = cluesIn(puzzle, island);
  const names = held.map((cell) => clueName(puzzle, cell));
  if (held.length > 1) {
    yield mistake("two-clues", island, `One island holds ${names.join(" and ")}.`);
  } else if (island.length > (puzzle.clues.get(held[0]) ?? Infinity)) {
    const message = `The island of ${names[0]} has ${island.length} cells.`;
    yield mistake("island-too-big", island, message);
  }
}

function* roomMistakes(puzzle, marks, room) {
  const held = cluesIn(puzzle, room);
  const dots = holding(marks, room, OPEN);
  if (dots.length && !held.length) {
    yield mistake("no-clue", dots, `The dot at ${puzzle.grid.name(dots[0])} can reach no clue.`);
  }
  for (const cell of held.filter((cell) => room.length < (puzzle.clues.get(cell) ?? 0))) {
    const message = `Walls close in ${clueName(puzzle, cell)} with room for ${room.length}.`;
    yield mistake("island-too-small", room, message);
  }
}

export function* caveMistakes(puzzle, marks) {
  const { grid } = puzzle;
  for (const [cell, clue] of puzzle.clues) {
    if (clue === null) continue;
    const least = grid.seenFrom(cell, marks, OPEN);
    const most = grid.seenFrom(cell, marks, MAYBE_OPEN);
    const subject = `The ${clue} at ${grid.name(cell)}`;
    if (least.length > clue) {
      yield mistake("sees-too-much", least, `${subject} sees too much: ${least.length} cells.`);
    } else if (most.length < clue) {
      yield mistake("sees-too-little", most, `${subject} can see only ${most.length}.`);
    }
  }
  for (const group of grid.regions(marks, MAYBE_WALL)) {
    const walls = holding(marks, group, WALL);
    if (walls.length && group.every((cell) => grid.neighbours(cell).length === 4)) {
      const message = `The wall at ${grid.name(walls[0])} is sealed inside the cave.`;
      yield mistake("sealed-wall", walls, message);
    }
  }
  yield* cutOff(grid, marks, OPEN, "cave");
  if (grid.cells.every((cell) => marks[cell] === WALL)) {
    yield mistake("no-cave", [], "No cell is open.");
  }
}

/** Cells of one symbol that cannot join the space that holds the most of them. */
function* cutOff(grid, marks, symbol, noun) {
  const spaces = grid.regions(marks, symbol + UNDECIDED).sort((a, b) => b.length - a.length);
  const pieces = spaces.map((space) => holding(marks, space, symbol)).filter((p) => p.length);
  for (const piece of pieces.sort((a, b) => b.length - a.length).slice(1)) {
    const message = `The ${noun} at ${grid.name(piece[0])} is cut off from the rest.`;
    yield mistake(`split-${noun}`, piece, message);
  }
}

/**
 * What would be wrong if every empty cell stayed open, for a player who places only walls. While
 * that is so of most clues, only those with walls on two sides are named.
 */
export function caveLeftovers(puzzle, marks) {
  const { grid, clues } = puzzle;
  const found = [...caveMistakes(puzzle, marks.replaceAll(UNDECIDED, OPEN))];
  const hasWall = (ray) => holding(marks, ray, WALL).length > 0;
  const sidesWalled = ({ rule, cells: [clue] }) =>
    rule === "sees-too-much" ? grid.rays(clue).filter(hasWall).length : 0;
  const isLate = marks.includes(WALL) && found.length <= Math.ceil(clues.size / 2);
  return found
    .sort((a, b) => sidesWalled(b) - sidesWalled(a))
    .filter((each) => isLate || sidesWalled(each) > 1);
}

/** The same for Nurikabe, once the walls have closed every number in at its size. */
export function nurikabeLeftovers(puzzle, marks) {
  const open = marks.replaceAll(UNDECIDED, OPEN);
  if ([...doneIslands(puzzle, open)].length < puzzle.clues.size || !marks.includes(WALL)) return [];
  const unclued = (cell) => `The island at ${puzzle.grid.name(cell)} has no number.`;
  return [...nurikabeMistakes(puzzle, open)].map((each) =>
    each.rule === "no-clue" ? { ...each, message: unclued(each.cells[0]) } : each,
  );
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

function mistake(rule, cells, message) {
  return { rule, cells, message };
}

function cluesIn({ clues }, cells) {
  return cells.filter((cell) => clues.has(cell));
}

function holding(marks, cells, symbol) {
  return cells.filter((cell) => marks[cell] === symbol);
}
