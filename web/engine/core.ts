// The requests that core/bindings/wasm/engine.cpp answers. A cell is its index in reading order.

import type { Kind, Limits, Tier } from "./api.d.ts";
import { InputError, NurikaveError } from "./errors.ts";
import { KIND_NAMES, type Puzzle, shown, TIERS } from "./input.ts";
import { Thread } from "./thread.ts";

const DEFAULT_TIMEOUT = 60;
const LARGEST_NUMBER = 2 ** 31 - 1;

export type RawFacts = { [name: string]: RawFact };
export type RawFact = null | number | string | number[] | number[][] | RawFacts | RawFacts[];

export interface RawStep {
  technique: string;
  wall: number[];
  open: number[];
  facts: RawFacts;
  support: number[];
  chain: RawStep[];
  cases: RawStep[];
}

/** A tier is its index in TIERS. */
interface Tables {
  techniques: Record<string, number>[]; // for each kind, simplest first
  levels: { side: number; tier: number }[];
  generator: number;
  grader: number;
}

interface Answers {
  tables: Tables;
  seed_of: { seed: number };
  solve: { late: boolean; solutions: string[]; variables: number; conflicts: number };
  grade: {
    late: boolean;
    turn: number;
    techniques: Record<string, number>;
    score: number;
    longest_chain: number;
    marks: string;
    breaks: RawFacts | null;
  };
  hint: { late: boolean; action: number; place: number | null; step: RawStep | null };
  generate: {
    late: boolean;
    clues?: [row: number, col: number, clue: number][];
    solution: string;
    tier: number;
    score: number;
    what_ifs: number;
  };
}

type Argument = number | string | Puzzle | readonly Argument[];

export class Core {
  readonly #thread: Thread;
  readonly #tables: Tables;
  readonly #closing = new AbortController();
  #queue: Promise<unknown> = Promise.resolve();

  private constructor(thread: Thread, tables: Tables) {
    this.#thread = thread;
    this.#tables = tables;
  }

  static async start(): Promise<Core> {
    const thread = await Thread.start();
    const request = { command: "tables", numbers: new Int32Array(), seconds: 0 };
    return new Core(thread, (await thread.ask(request, new AbortController().signal)) as Tables);
  }

  /** Does the work once all earlier work has ended, and only then starts its clock. */
  async run<T>({ timeout, signal }: Limits, work: (job: Job) => Promise<T>): Promise<T> {
    const seconds = timeout ?? DEFAULT_TIMEOUT;
    if (typeof seconds !== "number" || !(seconds > 0)) {
      throw new InputError(`the time-out is a number of seconds above 0, not ${shown(seconds)}`);
    }
    if (signal != null && !(signal instanceof AbortSignal)) {
      throw new InputError(`the signal is an AbortSignal, not ${shown(signal)}`);
    }
    const stopping = AbortSignal.any([this.#closing.signal, ...(signal ? [signal] : [])]);
    stopping.throwIfAborted();
    const done = this.#queue.then(() =>
      work(new Job(this.#thread, this.#tables, seconds, stopping)),
    );
    this.#queue = done.catch(() => {});
    return new Promise((resolve, reject) => {
      const abort = () => reject(stopping.reason); // also while it waits for its turn
      stopping.addEventListener("abort", abort);
      done.then(resolve, reject).finally(() => stopping.removeEventListener("abort", abort));
    });
  }

  close(): void {
    this.#closing.abort(new NurikaveError("this engine is closed"));
    this.#thread.stop(this.#closing.signal.reason);
  }
}

/** One call's use of the core, within one time-out. */
export class Job {
  readonly tables: Tables;
  readonly timeout: number;
  readonly #thread: Thread;
  readonly #signal: AbortSignal;
  readonly #start = performance.now();

  constructor(thread: Thread, tables: Tables, timeout: number, signal: AbortSignal) {
    this.#thread = thread;
    this.tables = tables;
    this.timeout = timeout;
    this.#signal = signal;
  }

  get elapsed(): number {
    return (performance.now() - this.#start) / 1000;
  }

  get lateness(): string {
    return `time ran out after ${this.timeout} s`;
  }

  ask<C extends keyof Answers>(command: C, ...parts: Argument[]): Promise<Answers[C]> {
    const numbers = Int32Array.from(parts.flatMap(numbersOf));
    const seconds = Math.max(0, this.timeout - this.elapsed);
    return this.#thread.ask({ command, numbers, seconds }, this.#signal) as Promise<Answers[C]>;
  }

  /** The tier of each technique of a kind, simplest first. */
  techniques(kind: Kind): Map<string, Tier> {
    const entries = Object.entries(this.tables.techniques[KIND_NAMES.indexOf(kind)]);
    return new Map(entries.map(([name, tier]) => [name, TIERS[tier]]));
  }
}

function numbersOf(part: Argument): number[] {
  if (typeof part === "number") return [part];
  if (typeof part === "string") return numbersOf([...new TextEncoder().encode(part)]);
  if (!("grid" in part)) return [part.length, ...part.flatMap(numbersOf)];
  const { kind, grid, clues } = part;
  const inOrder = [...clues].sort(([a], [b]) => a - b);
  const triples = inOrder.flatMap(([cell, clue]) => [
    ...grid.place(cell),
    Math.min(clue ?? 0, LARGEST_NUMBER),
  ]);
  return [KIND_NAMES.indexOf(kind), grid.rows, grid.cols, clues.size, ...triples];
}
