// The core's steps and facts as JSON has them. This follows nurikave/deduction/steps.py.

import type { Catalogue, Fact, Facts } from "../shared/catalogue.ts";
import { UNDECIDED, withMarks } from "../shared/grid.js";
import type { Case, Cell, Step, Tier } from "./api.d.ts";
import type { RawFact, RawFacts, RawStep } from "./core.ts";
import type { Puzzle } from "./input.ts";
import { caseReason, factsOfChain, reasonOf } from "./sentences.ts";

export const WHAT_IFS = ["what-if", "nested-what-if"];
const CUT_OFF = ["split-wall", "sealed-wall", "split-cave"];

type Told = Step & { facts: Facts };

/** `cellAt` gives the puzzle's cell for each of the core's, which may have seen it turned. */
export function factsFrom(puzzle: Puzzle, raw: RawFacts, cellAt = (cell: number) => cell): Facts {
  const inOrder = (places: number[]) => places.map(cellAt).sort((a, b) => a - b);
  const cells = (sorted: number[]) => sorted.map((cell) => placeOf(puzzle, cell));
  const clue = (cell: number) => ({ cell: placeOf(puzzle, cell), number: puzzle.clues.get(cell) });
  const fact = (name: string, value: RawFact): Fact => {
    if (name === "clue" && value !== null) return clue(cellAt(value as number));
    if (name === "clues") return inOrder(value as number[]).map(clue);
    if (value === null || typeof value !== "object") return value;
    if (!Array.isArray(value)) return factsFrom(puzzle, value, cellAt);
    if (typeof value[0] === "number") return cells(inOrder(value as number[]));
    if (Array.isArray(value[0])) return (value as number[][]).map(inOrder).sort(byCells).map(cells);
    return value.map((each) => factsFrom(puzzle, each as RawFacts, cellAt));
  };
  return Object.fromEntries(Object.entries(raw).map(([name, value]) => [name, fact(name, value)]));
}

export class StepBuilder {
  readonly #puzzle: Puzzle;
  readonly #tiers: Map<string, Tier>;
  readonly #catalogue: Catalogue;

  constructor(puzzle: Puzzle, tiers: Map<string, Tier>, catalogue: Catalogue) {
    this.#puzzle = puzzle;
    this.#tiers = tiers;
    this.#catalogue = catalogue;
  }

  /** `marks` are those before it. */
  step(raw: RawStep, marks: string): Told {
    const [wall, open] = [this.#cells(raw.wall), this.#cells(raw.open)];
    const own = { technique: raw.technique, tier: this.#tierOf(raw), wall, open };
    if (!WHAT_IFS.includes(raw.technique)) return this.#told({ ...own, ...this.#grounds(raw) });
    const chain = this.#chain(raw, marks);
    const support = this.#usedBy(chain, marks);
    return this.#told({ ...own, support, facts: factsOfChain(chain) }, chain);
  }

  /** The facts and the support that come with a what-if are those of its contradiction. */
  #chain(whatIf: RawStep, before: string): Told[] {
    let marks = withMarks(before, { wall: whatIf.open, open: whatIf.wall });
    const links = whatIf.chain.map((raw) => {
      const link = this.step(raw, marks);
      marks = withMarks(marks, raw);
      return link;
    });
    const cases = whatIf.cases.map((raw) => this.#case(raw, marks));
    const own = { technique: "contradiction", tier: this.#tierOf(whatIf), wall: [], open: [] };
    const end = this.#told({ ...own, ...this.#grounds(whatIf) });
    if (!cases.length) return [...links, end];
    const within = cases.flatMap(({ chain }) => chain);
    return [...links, { ...end, support: this.#usedBy(within, marks), cases }];
  }

  /** The core tells a case as the what-if that rules it out. */
  #case(whatIf: RawStep, marks: string): Case {
    const [cell] = this.#cells([...whatIf.wall, ...whatIf.open]);
    const [value, chain] = [
      whatIf.open.length ? "wall" : "open",
      this.#chain(whatIf, marks),
    ] as const;
    return { cell, value, reason: caseReason(this.#catalogue, { cell, value, chain }), chain };
  }

  /** A piece that is cut off goes by its first cell, so the step rests on that one too. */
  #grounds({ facts, support }: RawStep): Pick<Told, "support" | "facts"> {
    const piece = (CUT_OFF.includes(facts.fault as string) ? facts.cells : facts.behind) ?? [];
    const named = (piece as number[]).toSorted((a, b) => a - b).slice(0, 1);
    return { support: this.#cells([...support, ...named]), facts: factsFrom(this.#puzzle, facts) };
  }

  #told(step: Omit<Step, "reason" | "chain"> & { facts: Facts }, chain: Step[] = []): Told {
    return { ...step, reason: reasonOf(this.#catalogue, step), chain };
  }

  #usedBy(links: Step[], marks: string): Cell[] {
    const used = links.flatMap(({ support }) => support.map((c) => indexOf(this.#puzzle, c)));
    return this.#cells(used.filter((cell) => marks[cell] !== UNDECIDED));
  }

  #tierOf({ technique }: RawStep): Tier {
    return this.#tiers.get(technique) as Tier;
  }

  #cells(places: number[]): Cell[] {
    return [...new Set(places)].sort((a, b) => a - b).map((cell) => placeOf(this.#puzzle, cell));
  }
}

export function placeOf({ grid }: Puzzle, cell: number): Cell {
  return grid.place(cell) as Cell;
}

export function indexOf({ grid }: Puzzle, [row, col]: Cell): number {
  return row * grid.cols + col;
}

function byCells(a: number[], b: number[]): number {
  const at = a.findIndex((cell, index) => cell !== b[index]);
  return at < 0 || at === b.length ? a.length - b.length : a[at] - b[at];
}
