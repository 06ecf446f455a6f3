// Reading what a caller gives. The core trusts what passes here.

import { Grid, OPEN, UNDECIDED } from "../shared/grid.js";
import type { Kind, PuzzleRecord, Tier } from "./api.d.ts";
import { InputError } from "./errors.ts";

export const KIND_NAMES: Kind[] = ["nurikabe", "cave"]; // in the core's order
export const TIERS: Tier[] = ["easy", "medium", "hard", "expert"];
export const RECORD_FORMAT = 1;
export const MAX_SIDE = 128;

const OTHER_NAMES = new Map([
  ["corral", "cave"],
  ["bag", "cave"],
]);

const VARIANT_FIELDS = ["variant", "variants", "variation"];
const NO_VARIANT =
  /^(no|none|false|default|classic|standard|normal|plain|regular|vanilla|original)? ?(nurikabe|cave)?$/i;
const SIZE_FIELDS = [
  ["rows", "cols"],
  ["rows", "columns"],
  ["height", "width"],
];

export interface Puzzle {
  kind: Kind;
  grid: Grid;
  clues: Map<number, number | null>; // null is a ?
}

/** A value, as an error quotes it. */
export function shown(value: unknown): string {
  if (Array.isArray(value)) return "an array";
  if (typeof value === "object" && value) return `an object (${value.constructor?.name})`;
  const text = typeof value === "string" ? JSON.stringify(value) : String(value);
  return text.length > 40 ? `${text.slice(0, 40)}…` : text;
}

export function oneOf<Name extends string>(
  what: string,
  names: readonly Name[],
  given: unknown,
): Name {
  const name = names.find(
    (each) => typeof given === "string" && each === given.trim().toLowerCase(),
  );
  if (name) return name;
  const listed = `${names.slice(0, -1).join(", ")} or ${names.at(-1)}`;
  throw new InputError(`${what} is ${listed}, not ${shown(given)}`);
}

export function kindFrom(given: unknown): Kind {
  const other = typeof given === "string" && OTHER_NAMES.get(given.trim().toLowerCase());
  return oneOf("the kind", KIND_NAMES, other || given);
}

/** An option that is misspelt, or that only Python has, must not pass for one that was met. */
export function optionsFrom<T extends object>(given: T, names: readonly (keyof T & string)[]): T {
  if (typeof given !== "object" || !given || Array.isArray(given)) {
    throw new InputError(`the options are an object, not ${shown(given)}`);
  }
  const stray = Object.keys(given).find((name) => !names.some((known) => known === name));
  if (stray === undefined) return { ...given }; // the caller may change it while the work waits
  throw new InputError(`there is no option ${shown(stray)}: use ${names.join(", ")}`);
}

export function gridFrom(rows: unknown, cols: unknown): Grid {
  const isSide = (side: unknown) => isWhole(side) && side >= 1 && side <= MAX_SIDE;
  if (isSide(rows) && isSide(cols)) return new Grid(rows, cols);
  const size = `${shown(rows)}×${shown(cols)}`;
  throw new InputError(`each side of a board is a number from 1 to ${MAX_SIDE}, not ${size}`);
}

export function isWhole(value: unknown): value is number {
  return Number.isInteger(value);
}

export function puzzleFrom(record: PuzzleRecord): Puzzle & { id: string } {
  if (!Array.isArray(record?.grid)) {
    const given = record?.grid === undefined ? shown(record) : `a grid of ${shown(record.grid)}`;
    throw new InputError(`a puzzle is a record with a kind, and a grid of rows, not ${given}`);
  }
  if ((record.format ?? RECORD_FORMAT) !== RECORD_FORMAT) {
    const format = shown(record.format);
    throw new InputError(`this version reads records of format ${RECORD_FORMAT}, not ${format}`);
  }
  const rows = Array.from(record.grid, tokensOf);
  const grid = gridFrom(rows.length, rows[0]?.length ?? 0);
  requireWidths("grid", rows, grid.cols);
  requireOneReading(record, grid, rows);
  const clues: Puzzle["clues"] = new Map();
  rows.flat().forEach((token, cell) => {
    if (token === "?") clues.set(cell, null);
    else if (/^0*[1-9]\d{0,14}$/.test(token)) clues.set(cell, Number(token));
    else if (token !== ".") {
      const rule = "use ., ? or a number from 1 of up to 15 digits, with a space between cells";
      throw new InputError(`${grid.name(cell)} holds ${shown(token)}: ${rule}`);
    }
  });
  return { id: String(record.id ?? "puzzle"), kind: kindFrom(record.kind), grid, clues };
}

/** No verdict may be given on another puzzle than the one that was meant. */
function requireOneReading(record: PuzzleRecord, grid: Grid, tokens: string[][]): void {
  const fields = new Map(
    Object.entries(record).map(([name, value]) => [name.toLowerCase(), value]),
  );
  const variant = VARIANT_FIELDS.map((name) => fields.get(name)).find(Boolean);
  if (variant && !NO_VARIANT.test(String(variant).trim())) {
    throw new InputError(`the record is of the variant ${shown(`${variant}`)}, with other rules`);
  }
  if (record.format) return; // nurikave wrote it, so its grid is as it stands
  const isRun = (row: unknown, at: number) => typeof row === "string" && tokens[at][0].length > 1;
  if (grid.cols === 1 && record.grid.some(isRun)) {
    throw new InputError("put a space between cells, or for one column give each row as an array");
  }
  for (const size of SIZE_FIELDS.map((names) => names.map((name) => fields.get(name)))) {
    const fits = [size, size.toReversed()].some(([a, b]) => a === grid.rows && b === grid.cols);
    if (fits || !size.every(isWhole)) continue;
    const own = `${grid.rows}×${grid.cols}`;
    throw new InputError(`the grid is ${own}, but the record says ${size.join("×")}`);
  }
}

function tokensOf(row: unknown, index: number): string[] {
  if (typeof row === "string") return row.trim().split(/\s+/).filter(Boolean);
  if (!Array.isArray(row)) {
    throw new InputError(`row ${index + 1} of the grid is ${shown(row)}, not a string or an array`);
  }
  return Array.from(row, (cell) => (!cell || cell === "0" ? "." : String(cell)));
}

/** As one string, with no clue left undecided. */
export function marksFrom({ grid, clues }: Puzzle, given: unknown): string {
  const rows = typeof given === "string" ? given.trim().split(/\s+/) : given;
  if (!Array.isArray(rows) || !Array.from(rows).every((row) => typeof row === "string")) {
    throw new InputError("marks are one string a row: # for wall, . for open and ? for undecided");
  }
  if (rows.length !== grid.rows) {
    throw new InputError(
      `the marks have ${counted(rows.length, "row")}, and the puzzle has ${grid.rows}`,
    );
  }
  const stray = /[^#.?]/u.exec(rows.join(""));
  if (stray) throw new InputError(`the marks hold ${shown(stray[0])}: use only #, . and ?`);
  requireWidths("marks", rows, grid.cols);
  return rows.join("").replace(/\?/g, (_, cell) => (clues.has(cell) ? OPEN : UNDECIDED));
}

function requireWidths(what: string, rows: { length: number }[], cols: number): void {
  const at = rows.findIndex((row) => row.length !== cols);
  if (at < 0) return;
  throw new InputError(
    `row ${at + 1} of the ${what} has ${counted(rows[at].length, "cell")}, not ${cols}`,
  );
}

function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

export function rowsOf({ cols }: Grid, marks: string): string[] {
  return marks.match(new RegExp(`.{${cols}}`, "g")) ?? [];
}
