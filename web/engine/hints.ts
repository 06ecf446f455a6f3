// The next move on a partly filled board. This follows nurikave/explaining/hints.py.

import type { Catalogue } from "../shared/catalogue.ts";
import { UNDECIDED, WALL, withMark, wrongCells } from "../shared/grid.js";
import type { Hint, Mistake } from "./api.d.ts";
import { solve } from "./checking.ts";
import type { Job } from "./core.ts";
import { InputError, OutOfTimeError } from "./errors.ts";
import type { Puzzle } from "./input.ts";
import { findMistakes } from "./mistakes.ts";
import { hintReason } from "./sentences.ts";
import { indexOf, placeOf, StepBuilder } from "./steps.ts";

const ACTIONS = ["done", "undo", "deduce", "reveal"] as const; // in the core's order

/** `solutions` are the only one, or two of several. */
export async function hint(
  job: Job,
  puzzle: Puzzle,
  marks: string,
  solutions: string[],
  catalogue: Catalogue,
): Promise<Omit<Hint, "id" | "kind">> {
  const unique = solutions.length === 1;
  const distance = (solution: string) => wrongCells(marks, solution).length;
  let [solution] = solutions.toSorted((a, b) => distance(a) - distance(b));
  if (!unique && distance(solution)) solution = (await fitting(job, puzzle, marks))[0] ?? solution;
  const wrong = wrongCells(marks, solution);
  const mistakes = mistakesOn(puzzle, marks, catalogue);
  const showing = new Set(mistakes.flatMap(({ cells }) => cells.map((c) => indexOf(puzzle, c))));
  const suspects = await suspectsAmong(job, puzzle, marks, wrong, showing, unique);
  const found = await job.ask("hint", puzzle, marks, solution, suspects);

  const builder = new StepBuilder(puzzle, job.techniques(puzzle.kind), catalogue);
  const step = found.step && builder.step(found.step, marks);
  const action = ACTIONS[found.action];
  const cell = found.place === null ? null : placeOf(puzzle, found.place);
  const value = found.place === null ? null : solution[found.place] === WALL ? "wall" : "open";
  const reason = hintReason(catalogue, { action, cell, value, step, unique, isLate: found.late });
  return { action, cell, value, reason, mistakes, unique, step };
}

export async function solutionsOf(job: Job, puzzle: Puzzle): Promise<string[]> {
  const solutions = await fitting(job, puzzle, "", 2);
  if (!solutions.length) throw new InputError("the puzzle has no solution, so no move is right");
  return solutions;
}

export function mistakesOn(puzzle: Puzzle, marks: string, catalogue: Catalogue): Mistake[] {
  return findMistakes(puzzle, marks, catalogue).map((mistake) => ({
    ...mistake,
    cells: mistake.cells.map((cell) => placeOf(puzzle, cell)),
  }));
}

/** Those in a mistake that shows. With several solutions, a mark that none has goes first. */
async function suspectsAmong(
  job: Job,
  puzzle: Puzzle,
  marks: string,
  wrong: number[],
  showing: Set<number>,
  unique: boolean,
): Promise<number[]> {
  const suspects = wrong.filter((cell) => showing.has(cell));
  for (const cell of unique ? [] : new Set([...suspects, ...wrong])) {
    const alone = withMark(UNDECIDED.repeat(marks.length), cell, marks[cell]);
    if (!(await fitting(job, puzzle, alone)).length) return [cell];
  }
  return suspects;
}

async function fitting(job: Job, puzzle: Puzzle, marks: string, most = 1): Promise<string[]> {
  const { late, solutions } = await solve(job, puzzle, most, marks);
  if (late) throw new OutOfTimeError(`the marks could not be checked: ${job.lateness}`);
  return solutions;
}
