// The easy techniques, on the board as the player has it. Tests hold them equal to the engine's.
//
// Each gives steps: the cells that become `wall` or `open`, the `support` and the `reason`.

import { OPEN, UNDECIDED, WALL } from "../shared/grid.js";
import { capitalised, cellNames, clueName, listing, settling } from "../shared/wording.js";

const FURTHEST_FRAMED = 8; // steps from a cell that is out of reach

export const NURIKABE_TECHNIQUES = {
  *"island-complete"(board) {
    for (const { cells, clue, spare } of islandsOf(board)) {
      const wall = spare === 0 ? exitsOf(board, cells) : [];
      if (!wall.length) continue;
      const complete = `The island of ${clueName(board, clue)} is complete`;
      yield { wall, support: cells, reason: `${complete}, so ${settling(board, wall)}.` };
    }
  },

  *"between-islands"(board) {
    for (const [cell, islands] of touching(board, islandsOf(board))) {
      if (islands.length < 2 || board.marks[cell] !== UNDECIDED) continue;
      const clues = listing(islands.map(({ clue }) => clueName(board, clue)));
      const reason = `${board.grid.name(cell)} touches the islands of ${clues}, so it is wall.`;
      yield { wall: [cell], support: islands.flatMap(({ cells }) => cells), reason };
    }
  },

  *"island-exit"(board) {
    const { grid, marks, clues } = board;
    for (const cells of grid.regions(marks, OPEN)) {
      const clue = cells.find((cell) => clues.has(cell));
      const open = exitsOf(board, cells);
      if (open.length !== 1 || (clue !== undefined && !(clues.get(clue) > cells.length))) continue;
      const need =
        clue === undefined
          ? `The open cell ${grid.name(cells[0])} must join a clue`
          : `The island of ${clueName(board, clue)} must grow`;
      const reason = `${need}, and its only way is through ${grid.name(open[0])}, so that is open.`;
      const walls = grid.around(cells).filter((cell) => marks[cell] === WALL);
      yield { open, support: [...cells, ...walls], reason };
    }
  },

  *"no-pool"(board) {
    const { grid, marks } = board;
    for (const block of grid.blocks()) {
      const [support, open] = [WALL, UNDECIDED].map((m) => block.filter((c) => marks[c] === m));
      if (support.length !== 3 || !open.length) continue;
      const pool = `a 2×2 block of wall with ${cellNames(board, support)}`;
      yield { open, support, reason: `${grid.name(open[0])} would make ${pool}, so it is open.` };
    }
  },

  *"wall-exit"(board) {
    const { grid, marks } = board;
    const pieces = grid.regions(marks, WALL).sort((a, b) => a.length - b.length);
    for (const cells of pieces.length > 1 ? pieces : []) {
      const wall = exitsOf(board, cells);
      if (wall.length !== 1) continue;
      const end = grid.neighbours(wall[0]).find((cell) => cells.includes(cell));
      const need = `The wall at ${grid.name(end)} must join the rest`;
      const reason = `${need}, and its only way is through ${grid.name(wall[0])}, so that is wall.`;
      yield { wall, support: [end, ...fenceOf(board, cells, wall[0])], reason };
    }
  },

  *"out-of-reach"(board) {
    const { grid, marks } = board;
    const reached = reachOf(board);
    const lost = grid.cells.map((cell) => marks[cell] === UNDECIDED && !reached.has(cell));
    for (const wall of grid.regions(lost, [true])) {
      const claim = `No clue can reach ${cellNames(board, wall)} with the cells it has to spare`;
      yield {
        wall,
        reason: `${claim}, so ${thatIs(wall)} wall.`,
        get support() {
          return barriersTo(board, wall); // which is slow, and needed of one step alone
        },
      };
    }
  },
};

export const CAVE_TECHNIQUES = {
  *"clue-complete"(board) {
    for (const { clue, lines, missing } of sightsOf(board)) {
      const wall = missing ? [] : lines.flatMap(({ ahead }) => ahead.slice(0, 1));
      if (!wall.length) continue;
      const complete = `${capitalised(clueName(board, clue))} already sees its count`;
      const reason = `${complete}, so ${settling(board, wall)}.`;
      yield { wall, support: [clue, ...lines.flatMap(({ seen }) => seen)], reason };
    }
  },

  *"too-much"(board) {
    for (const { clue, lines, missing } of sightsOf(board)) {
      const ended = lines.filter(({ ahead, beyond }) => ahead.length && beyond.length >= missing);
      if (!missing || !ended.length) continue;
      const wall = ended.map(({ ahead }) => ahead[0]);
      const shown = `would show ${clueName(board, clue)} too many cells`;
      const reason = `Opening ${anyOne(board, wall)} ${shown}, so ${thatIs(wall)} wall.`;
      const support = [clue, ...lines.flatMap((l) => l.seen), ...ended.flatMap((l) => l.beyond)];
      yield { wall, support, reason };
    }
  },

  *"must-see"(board) {
    for (const { clue, lines, missing } of sightsOf(board)) {
      const slack = lines.reduce((sum, { ahead }) => sum + ahead.length, 0) - missing;
      const needs = lines.map(({ ahead }) =>
        ahead.slice(0, Math.max(0, ahead.length - slack)).filter((c) => board.marks[c] !== OPEN),
      );
      const open = needs.flat();
      if (!open.length) continue;
      const short = `${capitalised(clueName(board, clue))} could not see enough`;
      const reason = `${short} with a wall at ${anyOne(board, open)}, so ${thatIs(open)} open.`;
      const others = lines.filter((_, way) => needs[way].length < open.length);
      yield { open, support: [clue, ...others.flatMap(({ stop }) => stop ?? [])], reason };
    }
  },
};

function islandsOf({ grid, marks, clues }) {
  const islands = grid.regions(marks, OPEN).flatMap((cells) => {
    const clue = cells.find((cell) => clues.has(cell));
    const spare = (clues.get(clue) ?? Infinity) - cells.length;
    return clue === undefined ? [] : { cells, clue, spare };
  });
  return islands.sort((a, b) => a.clue - b.clue);
}

function exitsOf({ grid, marks }, cells) {
  return grid.around(cells).filter((cell) => marks[cell] === UNDECIDED);
}

/** For each cell beside an island, the islands that it is beside. */
function touching({ grid }, islands) {
  const found = new Map();
  for (const island of islands) {
    for (const cell of grid.around(island.cells)) {
      found.set(cell, [...(found.get(cell) ?? []), island]);
    }
  }
  return found;
}

function reachOf(board) {
  const islands = islandsOf(board);
  const beside = touching(board, islands);
  const reach = (island) => {
    const isOwn = (cell) => (beside.get(cell) ?? []).every((other) => other === island);
    const isFree = (cell) => board.marks[cell] !== WALL && isOwn(cell);
    return board.grid.spread(island.cells, isFree, island.spare);
  };
  return new Set(islands.flatMap(reach));
}

/** The marks without which some clue would reach these cells. */
function barriersTo(board, cells) {
  const { grid, clues } = board;
  const marks = [...board.marks];
  const near = grid.spread(cells, () => true, FURTHEST_FRAMED);
  const needed = near.filter((cell) => marks[cell] !== UNDECIDED && !clues.has(cell)).reverse();
  return needed.filter((cell) => {
    marks[cell] = UNDECIDED;
    const reached = reachOf({ grid, clues, marks });
    const isNeeded = cells.some((lost) => reached.has(lost));
    if (isNeeded) marks[cell] = board.marks[cell];
    return isNeeded;
  });
}

/** The nearest other wall, and the open cells that stand between it and this piece. */
function fenceOf({ grid, marks }, piece, exit) {
  const [inside, ring] = [new Set(piece), new Set(grid.around(piece))];
  const other = grid.spread([exit], () => true).find((c) => marks[c] === WALL && !inside.has(c));
  const beyond = grid.spread([other], (cell) => !ring.has(cell));
  return [other, ...grid.around(beyond).filter((cell) => cell !== exit)];
}

/** A line has the cells `seen`, those `ahead` up to its `stop`, and dots `beyond` the first. */
function* sightsOf({ grid, marks, clues }) {
  const dots = (cells) => cells.slice(0, [...cells, null].findIndex((c) => marks[c] !== OPEN));
  for (const [clue, count] of clues) {
    if (count === null) continue;
    const lines = grid.rays(clue).map((ray) => {
      const end = [...ray, null].findIndex((cell) => cell === null || marks[cell] === WALL);
      const seen = dots(ray);
      const ahead = ray.slice(seen.length, end);
      return { seen, ahead, beyond: dots(ahead.slice(1)), stop: ray[end] };
    });
    yield { clue, lines, missing: lines.reduce((left, { seen }) => left - seen.length, count - 1) };
  }
}

function anyOne(board, cells) {
  return `${cells.length > 1 ? "any one of " : ""}${cellNames(board, cells)}`;
}

function thatIs(cells) {
  return cells.length > 1 ? "they are" : "it is";
}
