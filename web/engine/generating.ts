// A plain order, made as nurikave/generation/ makes it: the same seed gives the same record.

/*! With @noble/hashes, copyright 2022 Paul Miller, under https://opensource.org/license/mit */
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import type { Generated, Kind, Order } from "./api.d.ts";
import { solve } from "./checking.ts";
import type { Job } from "./core.ts";
import { InputError, NurikaveError, OutOfTimeError } from "./errors.ts";
import { gridFrom, isWhole, kindFrom, oneOf, type Puzzle, rowsOf, shown, TIERS } from "./input.ts";

export const DEFAULT_SIDE = 10;
const FRESH_SEEDS = 1e9;
const WITH_LEVELS: Kind[] = ["cave"];

export async function generate(job: Job, order: Order): Promise<Generated> {
  const kind = kindFrom(order.kind);
  const settings = settingsFrom(job, kind, order);
  const { difficulty, level } = settings;
  const blank: Puzzle = { kind, grid: gridFrom(settings.rows, settings.cols), clues: new Map() };
  const seed = await seedFrom(job, order.seed);
  const size = `${settings.rows}×${settings.cols}`;
  const none = `no ${difficulty} ${size} ${kind} was found`;
  const outOfTime = () =>
    new OutOfTimeError(`${none} in ${job.timeout} s with seed ${seed}: allow a longer time-out`);

  const draft = await job.ask("generate", blank, TIERS.indexOf(difficulty), level ?? 0, `${seed}`);
  if (draft.late) throw outOfTime();
  if (!draft.clues) {
    throw new InputError(`${none}, and there may be none: try a larger board or a lower tier`);
  }
  const clues = new Map(draft.clues.map(([row, col, clue]) => [row * settings.cols + col, clue]));
  const puzzle = { ...blank, clues };
  const grid = gridRows(puzzle);
  const { late, solutions } = await solve(job, puzzle);
  if (late) throw outOfTime();
  if (solutions.join() !== draft.solution) {
    throw new NurikaveError(
      `a bug showed: deduction and lcg differ on the ${kind} of seed ${seed}`,
    );
  }
  return {
    format: 1,
    id: `${kind}-${settings.rows}x${settings.cols}-${digest(grid)}`,
    kind,
    grid,
    ...(level && { level }),
    solution: rowsOf(puzzle.grid, draft.solution),
    tier: TIERS[draft.tier],
    score: draft.score,
    what_ifs: draft.what_ifs,
    seed: Number.isSafeInteger(Number(seed)) ? Number(seed) : `${seed}`,
    settings,
    generator: job.tables.generator,
    grader: job.tables.grader,
  };
}

function settingsFrom({ tables }: Job, kind: Kind, order: Order): Generated["settings"] {
  const { rows, cols, level } = order;
  const asked = order.difficulty == null ? null : oneOf("the difficulty", TIERS, order.difficulty);
  if (level == null) {
    const side = rows ?? cols ?? DEFAULT_SIDE;
    return { rows: side, cols: cols ?? side, difficulty: asked ?? "medium" };
  }
  if (!WITH_LEVELS.includes(kind))
    throw new InputError(`a ${kind} has no levels: give a size and a difficulty`);
  if (!isWhole(level) || !tables.levels[level - 1]) {
    throw new InputError(
      `a level is a number from 1 to ${tables.levels.length}, not ${shown(level)}`,
    );
  }
  const { side, tier } = tables.levels[level - 1];
  if (
    (rows ?? side) !== side ||
    (cols ?? side) !== side ||
    (asked ?? TIERS[tier]) !== TIERS[tier]
  ) {
    const own = `level ${level} is ${side}×${side} and ${TIERS[tier]}`;
    throw new InputError(`${own}: leave out the level, or the size and the difficulty`);
  }
  return { rows: side, cols: side, difficulty: TIERS[tier], level };
}

/** The seed that was given, the number that a text stands for, or a fresh one. */
async function seedFrom(job: Job, given: unknown): Promise<bigint> {
  if (given == null) return BigInt(Math.floor(Math.random() * FRESH_SEEDS));
  if (typeof given === "bigint" || Number.isSafeInteger(given)) return BigInt(given as number);
  const text = typeof given === "string" ? given.normalize("NFC").trim() : "";
  if (!text) {
    const example = 'some text, such as "2031-02-03"';
    throw new InputError(`a seed is a safe whole number or ${example}, not ${shown(given)}`);
  }
  // Python reads all of these as a number, in the digits of any script.
  if (!/^[+-]?\p{Nd}+(_\p{Nd}+)*$/u.test(text))
    return BigInt((await job.ask("seed_of", text)).seed);
  return BigInt(text.replaceAll("_", "").replace(/\p{Nd}/gu, digitValue));
}

/** Unicode keeps each script's digits in a row, from 0 to 9. */
function digitValue(digit: string): string {
  const code = digit.codePointAt(0) as number;
  let zero = code;
  while (/\p{Nd}/u.test(String.fromCodePoint(zero - 1))) zero--;
  return String((code - zero) % 10);
}

function gridRows({ grid, clues }: Puzzle): string[] {
  const token = (cell: number) => clues.get(cell) ?? ".";
  const row = (index: number) => grid.cells.slice(index * grid.cols, (index + 1) * grid.cols);
  return Array.from({ length: grid.rows }, (_, index) => row(index).map(token).join(" "));
}

/** Of the rows as Python prints their tuple. */
function digest(rows: string[]): string {
  const tuple = `('${rows.join("', '")}'${rows.length > 1 ? "" : ","})`;
  return bytesToHex(sha256(utf8ToBytes(tuple))).slice(0, 16);
}
