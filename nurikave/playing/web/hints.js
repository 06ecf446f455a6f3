// Choosing a hint among the steps that the deduction engine took. No technique is written here.

import { capitalised } from "./dom.js";
import { OPEN, UNDECIDED, WALL } from "./grid.js";
import { findDoneClues } from "./kinds.js";

export function wrongCells({ grid, solution }, marks) {
  return grid.cells.filter((cell) => marks[cell] !== UNDECIDED && marks[cell] !== solution[cell]);
}

/** The `mark` to put in one `cell` of an unsolved board, and the `notice` that says why. */
export function findHint(puzzle, marks) {
  const [wrong] = wrongCells(puzzle, marks);
  if (wrong !== undefined) return takeBack(puzzle, marks, wrong);
  // Dots are only notes: a player who has closed off a clue knows that its cells are open.
  const implied = new Set([...findDoneClues(puzzle, marks).values()].flat());
  const isKnown = (cell) => marks[cell] !== UNDECIDED || implied.has(cell);
  const step = simplestStep(puzzle.steps, isKnown);
  if (!step) return reveal(puzzle, isKnown);
  return { ...step.settles.find(({ cell }) => !isKnown(cell)), notice: stepNotice(step, marks) };
}

/** A step in words, with the cells to light up. */
export function stepNotice({ technique, settles, support, reason, chain }, marks) {
  const implied = support.map((cell) => ({ cell, mark: OPEN }));
  const supposed = chain.flatMap((link, index) => link.map((m) => ({ ...m, order: index + 1 })));
  const name = technique.name.includes("what-if")
    ? technique.name.replace("-what", " what")
    : technique.name.replaceAll("-", " ");
  return {
    tone: "hint",
    title: `${capitalised(name)} · ${technique.tier}`,
    text: reason,
    target: settles.map(({ cell }) => cell),
    support,
    ghosts: [...implied, ...supposed].filter(({ cell }) => marks[cell] === UNDECIDED),
  };
}

/**
 * The first unfinished step rests only on earlier ones, which are all on the board. A later one
 * will do if its support is the whole of its argument and is on the board too.
 */
function simplestStep(steps, isKnown) {
  const [first, ...later] = steps.filter((step) => !step.settles.every((m) => isKnown(m.cell)));
  return later
    .filter((step) => step.technique.standsAlone && step.support.every(isKnown))
    .reduce((best, step) => (step.technique.rank < best.technique.rank ? step : best), first);
}

function takeBack({ grid }, marks, cell) {
  const noun = marks[cell] === WALL ? "wall" : "dot";
  const text = `The ${noun} at ${grid.name(cell)} is not in the solution, so it is taken back.`;
  return { cell, mark: UNDECIDED, notice: hintNotice("A wrong mark", text, cell) };
}

function reveal({ grid, solution }, isKnown) {
  const walls = grid.cells.filter((cell) => solution[cell] === WALL && !isKnown(cell));
  const cell = walls.find((wall) => grid.neighbours(wall).some(isKnown)) ?? walls[0];
  const text = `No step is known here, so this is from the solution: ${grid.name(cell)} is wall.`;
  return { cell, mark: WALL, notice: hintNotice("A cell revealed", text, cell) };
}

function hintNotice(title, text, cell) {
  return { tone: "hint", title, text, target: [cell] };
}
