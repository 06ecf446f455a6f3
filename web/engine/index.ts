// The library's one way in. api.d.ts says what each name does.

import { catalogueOf, DEFAULT_LANGUAGE, LANGUAGES } from "../shared/catalogue.ts";
import { UNDECIDED } from "../shared/grid.js";
import type { Nurikave, Wording } from "./api.d.ts";
import { check } from "./checking.ts";
import { Core } from "./core.ts";
import { generate } from "./generating.ts";
import { grade } from "./grading.ts";
import { hint, mistakesOn, solutionsOf } from "./hints.ts";
import { marksFrom, oneOf, optionsFrom, puzzleFrom, rowsOf } from "./input.ts";

export { InputError, NurikaveError, OutOfTimeError } from "./errors.ts";

const LIMITS = ["timeout", "signal"] as const;

export async function load(): Promise<Nurikave> {
  const core = await Core.start();
  let last = { key: "", solutions: [""] }; // a player asks about one puzzle again and again
  return {
    async generate(given) {
      const names = ["kind", "rows", "cols", "difficulty", "level", "seed", ...LIMITS] as const;
      const order = optionsFrom(given, names);
      return core.run(order, (job) => generate(job, order));
    },

    async check(record, given = {}) {
      const { id, ...puzzle } = puzzleFrom(record);
      const verdict = await core.run(optionsFrom(given, LIMITS), (job) => check(job, puzzle));
      return { id, kind: puzzle.kind, ...verdict };
    },

    async grade(record, given = {}) {
      const { id, ...puzzle } = puzzleFrom(record);
      const options = optionsFrom(given, ["max_tier", "without", "language", ...LIMITS]);
      const catalogue = catalogueFor(options);
      const found = await core.run(options, (job) => grade(job, puzzle, options, catalogue));
      return { id, kind: puzzle.kind, ...found };
    },

    async hint(record, rows, given = {}) {
      const { id, ...puzzle } = puzzleFrom(record);
      const { kind, grid, clues } = puzzle;
      const blank = rowsOf(grid, UNDECIDED.repeat(grid.cells.length));
      const marks = marksFrom(puzzle, rows ?? record.marks ?? blank);
      const options = optionsFrom(given, ["language", ...LIMITS]);
      const catalogue = catalogueFor(options);
      const key = JSON.stringify([kind, grid.rows, grid.cols, ...clues]);
      return core.run(options, async (job) => {
        if (last.key !== key) last = { key, solutions: await solutionsOf(job, puzzle) };
        return { id, kind, ...(await hint(job, puzzle, marks, last.solutions, catalogue)) };
      });
    },

    async mistakes(record, rows, given = {}) {
      const puzzle = puzzleFrom(record);
      const catalogue = catalogueFor(optionsFrom(given, ["language"]));
      return mistakesOn(puzzle, marksFrom(puzzle, rows), catalogue);
    },

    close: () => core.close(),
  };
}

/** Such as "ja", or a browser's "ja-JP". */
function catalogueFor({ language }: Wording) {
  const name = typeof language === "string" ? language.split("-")[0] : language;
  return catalogueOf(oneOf("the language", LANGUAGES, name ?? DEFAULT_LANGUAGE));
}
