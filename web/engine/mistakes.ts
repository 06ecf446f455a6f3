// The rules that marks already break. This follows the referee, and a test holds the two equal.

import type { Catalogue, Cell, Facts } from "../shared/catalogue.ts";
import { type Grid, OPEN, UNDECIDED, WALL } from "../shared/grid.js";

export const MAYBE_OPEN = OPEN + UNDECIDED;
const MAYBE_WALL = WALL + UNDECIDED;

/** A cell is its index in reading order, and the number of a `?` is null. */
export interface Board {
  kind: string;
  grid: Grid;
  clues: Map<number, number | null>;
}

export interface BrokenRule {
  rule: string;
  cells: number[];
  clue?: number; // the cell of the one clue that it is about
}

export interface Mistake {
  rule: string;
  cells: number[];
  message: string;
}

type Found = Generator<BrokenRule>;

const RULES: Record<string, (board: Board, marks: string) => Found> = {
  nurikabe: nurikabeRules,
  cave: caveRules,
};

/** On a board with no undecided cell, there is none just when the marks are a solution. */
export function findMistakes(board: Board, marks: string, catalogue: Catalogue): Mistake[] {
  return brokenRules(board, marks).map((broken) => {
    const message = catalogue.say(`mistake-${broken.rule}`, factsOf(board, broken));
    return { rule: broken.rule, cells: broken.cells, message };
  });
}

/** The same without words. A clue that is undecided counts as open. */
export function brokenRules(board: Board, marks: string): BrokenRule[] {
  const opened = (mark: string, cell: number) =>
    mark === UNDECIDED && board.clues.has(cell) ? OPEN : mark;
  const walled = holding(marks, inOrder(board.clues.keys()), WALL);
  return [
    ...walled.map((cell) => ({ rule: "walled-clue", cells: [cell] })),
    ...RULES[board.kind](board, Array.from(marks, opened).join("")),
  ];
}

export function factsOf(board: Board, { cells, clue }: BrokenRule): Facts {
  const place = (cell: number) => board.grid.place(cell) as unknown as Cell;
  return {
    cells: cells.map(place),
    held: cluesIn(board, cells).map(place),
    clue: clue === undefined ? null : { cell: place(clue), number: board.clues.get(clue) },
  };
}

function* nurikabeRules(board: Board, marks: string): Found {
  const { grid, clues } = board;
  for (const cells of grid.blocks()) {
    if (holding(marks, cells, WALL).length === 4) yield { rule: "wall-block", cells };
  }
  for (const cells of regions(grid, marks, OPEN)) {
    const [clue, ...others] = cluesIn(board, cells);
    if (others.length) yield { rule: "two-clues", cells };
    else if (cells.length > (clues.get(clue) ?? Infinity)) {
      yield { rule: "island-too-big", cells, clue };
    }
  }
  // Dots are only notes, so walls alone can close an island in.
  for (const cells of regions(grid, marks, MAYBE_OPEN)) {
    const [held, dots] = [cluesIn(board, cells), holding(marks, cells, OPEN)];
    if (dots.length && !held.length) yield { rule: "no-clue", cells: dots };
    for (const clue of held) {
      if (cells.length < (clues.get(clue) ?? 0)) yield { rule: "island-too-small", cells, clue };
    }
  }
  for (const cells of cutOff(grid, marks, WALL)) yield { rule: "split-wall", cells };
}

function* caveRules({ grid, clues }: Board, marks: string): Found {
  for (const clue of holding(marks, inOrder(clues.keys()), OPEN)) {
    const number = clues.get(clue);
    if (!number) continue;
    const [least, most] = [OPEN, MAYBE_OPEN].map((each) => grid.seenFrom(clue, marks, each));
    if (least.length > number) yield { rule: "sees-too-much", cells: inOrder(least), clue };
    else if (most.length < number) yield { rule: "sees-too-little", cells: inOrder(most), clue };
  }
  for (const group of regions(grid, marks, MAYBE_WALL)) {
    const cells = holding(marks, group, WALL);
    if (cells.length && group.every((cell) => grid.neighbours(cell).length === 4)) {
      yield { rule: "sealed-wall", cells };
    }
  }
  for (const cells of cutOff(grid, marks, OPEN)) yield { rule: "split-cave", cells };
  if ([...marks].every((mark) => mark === WALL)) yield { rule: "no-cave", cells: [] };
}

/** The pieces of one symbol that cannot join the space that holds the most of it. */
function cutOff(grid: Grid, marks: string, symbol: string): number[][] {
  const largestFirst = (a: number[], b: number[]) => b.length - a.length;
  const spaces = regions(grid, marks, symbol + UNDECIDED).sort(largestFirst);
  const pieces = spaces.map((space) => holding(marks, space, symbol));
  return pieces
    .filter((piece) => piece.length)
    .sort(largestFirst)
    .slice(1);
}

function regions(grid: Grid, marks: string, symbols: string): number[][] {
  return grid.regions(marks, symbols).map(inOrder);
}

function inOrder(cells: Iterable<number>): number[] {
  return [...cells].sort((a, b) => a - b);
}

export function cluesIn({ clues }: Board, cells: number[]): number[] {
  return cells.filter((cell) => clues.has(cell));
}

export function holding(marks: string, cells: number[], symbol: string): number[] {
  return cells.filter((cell) => marks[cell] === symbol);
}
