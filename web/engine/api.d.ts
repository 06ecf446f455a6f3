// The library's public types. Records and results have the fields of the commands' JSON.

export type Kind = "nurikabe" | "cave";
export type Tier = "easy" | "medium" | "hard" | "expert";
/** Row and column, from 0. */
export type Cell = [row: number, col: number];
/** One string a row: `#` wall, `.` open, `?` undecided. */
export type Marks = readonly string[];

/** A record, as record.schema.json describes it. It may have other fields. */
export interface PuzzleRecord {
  format?: number;
  id?: string | number;
  kind: string;
  /** One string a row, such as `"2 . ?"`. Or a matrix, with 0, null or NaN for an empty cell. */
  grid: readonly (string | readonly (number | string | null)[])[];
  /** The board so far, for `hint`. */
  marks?: Marks;
}

export interface Generated extends PuzzleRecord {
  format: 1;
  id: string;
  kind: Kind;
  grid: string[];
  level?: number;
  solution: string[];
  tier: Tier;
  score: number;
  what_ifs: number;
  /** Its digits, if it is too large for a number. */
  seed: number | string;
  /** With the kind and the seed, these give the puzzle again. */
  settings: { rows: number; cols: number; difficulty: Tier; level?: number };
  generator: number;
  grader: number;
}

export interface Limits {
  /** Seconds for all of the work, from when its turn comes. The default is 60. */
  timeout?: number;
  /** Stops the work at once, and rejects with the signal's reason. */
  signal?: AbortSignal;
}

export interface Wording {
  /** Of the sentences: `en`, which is the default, or `ja`. */
  language?: string;
}

export interface Order extends Limits {
  kind: string;
  /** One of `rows` and `cols` alone makes a square, and the default is 10×10. */
  rows?: number;
  cols?: number;
  /** The default is `medium`. */
  difficulty?: Tier;
  /** Cave only: 1 to 8, which sets size and difficulty. */
  level?: number;
  /** A whole number, or any text, such as a date. Without one, a seed is drawn. */
  seed?: number | bigint | string;
}

export interface GradeOptions extends Limits, Wording {
  max_tier?: Tier;
  /** The names of techniques to leave out. */
  without?: readonly string[];
}

interface Result {
  id: string;
  kind: Kind;
}

export interface Verdict extends Result {
  verdict: "unique" | "multiple" | "none" | "unknown";
  /** At most two. */
  solutions: string[][];
  /** Why the verdict is unknown. */
  reason?: string;
  method: "lcg";
  solver: null;
  seconds: number;
  statistics: { variables: number; conflicts: number };
}

export interface Grade extends Result {
  outcome: "solved" | "stuck" | "contradiction" | "timeout";
  /** Null unless it is solved. */
  tier: Tier | null;
  score: number;
  what_ifs: number;
  longest_chain: number;
  /** How many steps each technique made. */
  techniques: Record<string, number>;
  /** How far it got. */
  marks: string[];
  reason: string;
  grader: number;
  seconds: number;
}

export interface Step {
  technique: string;
  tier: Tier;
  wall: Cell[];
  open: Cell[];
  /** The decided cells that it rests on. */
  support: Cell[];
  /** What its reason is worded from. */
  facts: Record<string, unknown>;
  reason: string;
  /** For a what-if, the steps from the opposite value to a contradiction. */
  chain: Step[];
  /** For a last link that splits, one for each value of a cell. */
  cases?: Case[];
}

export interface Case {
  cell: Cell;
  value: "wall" | "open";
  reason: string;
  chain: Step[];
}

export interface Mistake {
  rule: string;
  cells: Cell[];
  message: string;
}

export interface Hint extends Result {
  action: "undo" | "deduce" | "reveal" | "done";
  cell: Cell | null;
  /** What the cell should be, also where a mark is taken back. */
  value: "wall" | "open" | null;
  reason: string;
  mistakes: Mistake[];
  unique: boolean;
  step: Step | null;
}

/** Its calls run one after another, on a thread of its own. */
export interface Nurikave {
  /** A new puzzle, graded and proved unique. A seed gives the same one as in Python. */
  generate(order: Order): Promise<Generated>;
  /** Whether there is one solution. After a time-out, the verdict is `unknown`. */
  check(puzzle: PuzzleRecord, options?: Limits): Promise<Verdict>;
  /** How hard it is for a person. After a time-out, the score is a lower bound. */
  grade(puzzle: PuzzleRecord, options?: GradeOptions): Promise<Grade>;
  /** Take back a wrong mark, or else settle a cell. No marks are the record's, or a blank board. */
  hint(puzzle: PuzzleRecord, marks?: Marks | null, options?: Limits & Wording): Promise<Hint>;
  /** The rules that the marks already break, found without the solution. */
  mistakes(puzzle: PuzzleRecord, marks: Marks, options?: Wording): Promise<Mistake[]>;
  /** Ends the thread, and rejects the calls that wait. Node exits without it. */
  close(): void;
}

/** Each call starts one more engine, so two can work at once. */
export function load(): Promise<Nurikave>;

export class NurikaveError extends Error {}
/** A puzzle, marks or an option that cannot be used. The message says why. */
export class InputError extends NurikaveError {}
/** `generate` or `hint` met its time-out with nothing to give. */
export class OutOfTimeError extends NurikaveError {}
