// Solutions and verdicts. The referee sees every solution that the core gives.

import { UNDECIDED } from "../shared/grid.js";
import type { Verdict } from "./api.d.ts";
import type { Job } from "./core.ts";
import { NurikaveError } from "./errors.ts";
import { type Puzzle, rowsOf } from "./input.ts";
import { brokenRules } from "./mistakes.ts";

const VERDICTS = ["none", "unique", "multiple"] as const;

/** Up to `most` that fit the marks. Unless it is `late`, fewer means that there are no more. */
export async function solve(job: Job, puzzle: Puzzle, most = 2, marks = "") {
  const answer = await job.ask("solve", puzzle, marks, most);
  for (const solution of answer.solutions) requireSolution(puzzle, solution);
  return answer;
}

export async function check(job: Job, puzzle: Puzzle): Promise<Omit<Verdict, "id" | "kind">> {
  const { late, solutions, variables, conflicts } = await solve(job, puzzle);
  return {
    verdict: late ? "unknown" : VERDICTS[solutions.length],
    solutions: solutions.map((solution) => rowsOf(puzzle.grid, solution)),
    ...(late && { reason: job.lateness }),
    method: "lcg",
    solver: null,
    seconds: job.elapsed,
    statistics: { variables, conflicts },
  };
}

function requireSolution(puzzle: Puzzle, solution: string): void {
  const fault = solution.includes(UNDECIDED) ? "undecided" : brokenRules(puzzle, solution)[0]?.rule;
  if (fault) throw new NurikaveError(`a bug showed: the core gave a false solution (${fault})`);
}
