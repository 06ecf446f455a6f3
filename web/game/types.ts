// The shapes that the game's TypeScript shares with its JavaScript.

import type { Kind, Tier } from "../engine/api.d.ts";
import type { Puzzle as Clued } from "../engine/input.ts";

/** A board as Python packs it. A cell is its index in reading order. */
export interface Packed {
  kind: Kind;
  rows: number;
  cols: number;
  clues: [cell: number, clue: number | null][];
  solution?: string;
}

/** What `unpackPuzzle` makes of it. */
export interface Puzzle extends Clued {
  key: string;
  symmetry: number;
  blank: string;
  solution: string;
}

/** A tier and size of Nurikabe, a level of Cave, or a kind's daily or linked boards. */
export interface Group {
  id: string;
  kind: Kind;
  source?: "daily" | "linked";
  level?: number;
  tier?: Tier;
  side?: number;
  puzzles: Packed[]; // from the bank
}

/** Where a board was dealt: a group's id, and the date of a puzzle of the day. */
export interface Origin {
  group: string;
  day?: string;
  isGuess?: boolean; // an earlier release saved it, and several levels have its size
}

export interface Deal {
  packed: Packed;
  symmetry: number;
  origin?: Origin;
}
