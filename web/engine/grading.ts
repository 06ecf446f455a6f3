// A puzzle's grade. This follows nurikave/deduction/grading.py.

import type { Catalogue } from "../shared/catalogue.ts";
import { UNDECIDED } from "../shared/grid.js";
import { Turn } from "../shared/symmetry.ts";
import type { Grade, GradeOptions } from "./api.d.ts";
import type { Job } from "./core.ts";
import { InputError } from "./errors.ts";
import { KIND_NAMES, oneOf, type Puzzle, rowsOf, shown, TIERS } from "./input.ts";
import { findMistakes } from "./mistakes.ts";
import { factsFrom, WHAT_IFS } from "./steps.ts";

export async function grade(
  job: Job,
  puzzle: Puzzle,
  options: GradeOptions,
  catalogue: Catalogue,
): Promise<Omit<Grade, "id" | "kind">> {
  const maxTier = TIERS.indexOf(oneOf("the highest tier", TIERS, options.max_tier ?? "expert"));
  const found = await job.ask("grade", puzzle, maxTier, techniquesFrom(job, options.without ?? []));
  const { back } = new Turn(puzzle.grid, found.turn);
  const marks = back.marks(found.marks);
  const left = marks.split(UNDECIDED).length - 1;

  const ending = (): [Grade["outcome"], string] => {
    if (found.late) {
      const limit = { cause: "time", error: job.lateness };
      return ["timeout", catalogue.say("grade-timeout", { limit })];
    }
    if (found.breaks) {
      const breaks = factsFrom(puzzle, found.breaks, (cell) => back.cell(cell));
      return ["contradiction", catalogue.say("grade-contradiction", { breaks })];
    }
    if (left) return ["stuck", catalogue.say("grade-stuck", { left })];
    const [broken] = findMistakes(puzzle, marks, catalogue);
    if (broken)
      return ["contradiction", catalogue.say("grade-broken", { message: broken.message })];
    return ["solved", catalogue.say("grade-solved")];
  };
  const [outcome, reason] = ending();
  const used = [...job.techniques(puzzle.kind)].filter(([name]) => name in found.techniques);
  const tier = TIERS[Math.max(0, ...used.map(([, each]) => TIERS.indexOf(each)))];
  return {
    outcome,
    tier: outcome === "solved" ? tier : null,
    score: found.score,
    what_ifs: WHAT_IFS.reduce((sum, name) => sum + (found.techniques[name] ?? 0), 0),
    longest_chain: found.longest_chain,
    techniques: Object.fromEntries(used.map(([name]) => [name, found.techniques[name]])),
    marks: rowsOf(puzzle.grid, marks),
    reason,
    grader: job.tables.grader,
    seconds: job.elapsed,
  };
}

function techniquesFrom(job: Job, given: unknown): string[] {
  if (!Array.isArray(given)) {
    throw new InputError(`the techniques to leave out are an array of names, not ${shown(given)}`);
  }
  const names = new Set(KIND_NAMES.flatMap((kind) => [...job.techniques(kind).keys()]));
  return given.map((name) => oneOf("a technique", [...names], name));
}
