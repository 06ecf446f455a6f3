// A hint as the game gives it: the engine's step on the player's own marks, made and lit up.

import type { Cell, Step } from "../engine/api.d.ts";
import { stepTitle } from "../engine/sentences.ts";
import { indexOf, placeOf } from "../engine/steps.ts";
import { catalogueInUse, say } from "../shared/catalogue.ts";
import { marksOf, UNDECIDED, WALL, withMark, withMarks, wrongCells } from "../shared/grid.js";
import type { Engine } from "./engine.ts";
import { findDoneClues } from "./kinds.js";
import type { Puzzle } from "./types.ts";

/** A step whose cells are indices, as the board's are. */
export interface BoardStep {
  technique: string;
  tier: string;
  wall: number[];
  open: number[];
  support: number[];
  reason: string;
  chain: { wall: number[]; open: number[] }[];
}

/** The `marks` that a hint leaves on an unsolved board, and the `notice` that says why. */
export async function findHint(engine: Engine, puzzle: Puzzle, marks: string, signal: AbortSignal) {
  const { action, cell, step, reason } = await engine.hint(puzzle, known(puzzle, marks), signal);
  if (step) {
    const made = onBoard(puzzle, step);
    const after = withMarks(marks, made);
    return { marks: after, notice: stepNotice(made, after) };
  }
  const index = indexOf(puzzle, cell as Cell);
  const lit = { tone: "hint", target: [index] };
  if (action === "reveal") {
    const notice = { ...lit, title: say("revealed-title"), text: reason };
    return { marks: withMark(marks, index, puzzle.solution[index]), notice };
  }
  const text = say("taken-back", { cell: placeOf(puzzle, index), wall: marks[index] === WALL });
  const notice = { ...lit, title: say("taken-back-title"), text };
  return { marks: withMark(marks, index, UNDECIDED), notice };
}

/** A step in words, with the cells to light up. */
export function stepNotice(step: BoardStep, marks: string) {
  const { wall, open, support, reason, chain } = step;
  const implied = marksOf({ open: support });
  const supposed = chain.flatMap((link, at) => marksOf(link).map((m) => ({ ...m, order: at + 1 })));
  return {
    tone: "hint",
    title: stepTitle(catalogueInUse(), step),
    text: reason,
    target: [...wall, ...open],
    support,
    tentative: [...implied, ...supposed].filter(({ cell }) => marks[cell] === UNDECIDED),
  };
}

/** Dots are only notes: a player who has rightly closed off a clue knows that its cells are open. */
function known(puzzle: Puzzle, marks: string): string {
  if (wrongCells(marks, puzzle.solution).length) return marks;
  const filled = withMarks(marks, { open: [...findDoneClues(puzzle, marks).values()].flat() });
  return filled.includes(UNDECIDED) ? filled : marks; // a puzzle with no wall still needs its dots
}

function onBoard(puzzle: Puzzle, step: Step): BoardStep {
  const [wall, open, support] = [step.wall, step.open, step.support].map((cells) =>
    cells.map((cell) => indexOf(puzzle, cell)),
  );
  return { ...step, wall, open, support, chain: step.chain.map((link) => onBoard(puzzle, link)) };
}
