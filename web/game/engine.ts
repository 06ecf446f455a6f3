// What the game asks of the engine.

import type { Order } from "../engine/api.d.ts";
import { solve } from "../engine/checking.ts";
import { Core } from "../engine/core.ts";
import { generate } from "../engine/generating.ts";
import { hint } from "../engine/hints.ts";
import { puzzleFrom } from "../engine/input.ts";
import { catalogueInUse } from "../shared/catalogue.ts";
import { unpackPuzzle } from "../shared/puzzle.js";
import type { Packed, Puzzle } from "./types.ts";

const SECONDS_FOR_A_STEP = 10; // after which a hint reveals a cell
const SECONDS_TO_SOLVE = 30;

/** It starts when it is first needed, and works on one thing at a time. */
export class Engine {
  #core: Promise<Core> | undefined;

  /** So that the first request need not wait. A failure shows when that is made. */
  warmUp(): void {
    this.#started().catch(() => {});
  }

  async hint(puzzle: Puzzle, marks: string, signal: AbortSignal) {
    return (await this.#started()).run({ timeout: SECONDS_FOR_A_STEP, signal }, (job) =>
      hint(job, puzzle, marks, [puzzle.solution], catalogueInUse()),
    );
  }

  /** Up to two solutions, and whether it was too `late` to look for more. */
  async solve(packed: Packed, signal: AbortSignal) {
    return (await this.#started()).run({ timeout: SECONDS_TO_SOLVE, signal }, (job) =>
      solve(job, unpackPuzzle(packed)),
    );
  }

  async generate(order: Order): Promise<Packed> {
    const record = await (await this.#started()).run({}, (job) => generate(job, order));
    const { kind, grid, clues } = puzzleFrom(record);
    const solution = record.solution.join("");
    return { kind, rows: grid.rows, cols: grid.cols, clues: [...clues], solution };
  }

  close(): void {
    this.#core?.then((core) => core.close()).catch(() => {});
  }

  #started(): Promise<Core> {
    this.#core ??= Core.start();
    return this.#core;
  }
}
