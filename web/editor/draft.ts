// A draft is plain data, as editing/drafts.py packs it. Each edit gives new content.

import { KINDS } from "../game/kinds.js";
import { Grid } from "../shared/grid.js";
import { capitalised } from "./wording.ts";

export type Kind = keyof typeof KINDS;
/** Null is a `?`. */
export type Clue = number | null;

export interface Content {
  kind: Kind;
  rows: number;
  cols: number;
  clues: [cell: number, clue: Clue][];
  locked: number[];
  symmetric: boolean;
  title: string;
  author: string;
}

/** editing/store.py says what these are. One that is not stored has no revision. */
export interface Draft extends Content {
  id: string;
  revision: string | null;
  changed: number;
  previous?: string | null;
  deleted?: boolean;
  copy?: number;
  lastCopy?: number;
}

export const KIND_NAMES = Object.keys(KINDS) as Kind[];

export function newId(): string {
  return crypto.getRandomValues(new BigUint64Array(1))[0].toString(16);
}

export function newDraft(content: Content): Draft {
  return { ...contentOf(content), id: newId(), revision: null, changed: 0 };
}

export function blank(kind: Kind, rows: number, cols: number): Content {
  return { kind, rows, cols, clues: [], locked: [], symmetric: false, title: "", author: "" };
}

export function contentOf(draft: Content): Content {
  const { kind, rows, cols, clues, locked, symmetric, title, author } = draft;
  return { kind, rows, cols, clues, locked, symmetric, title, author };
}

/** What an answer about it depends on. */
export function boardKey({ kind, rows, cols, clues }: Content): string {
  return JSON.stringify([kind, rows, cols, clues]);
}

export function isSameContent(one: Content, other: Content): boolean {
  return JSON.stringify(contentOf(one)) === JSON.stringify(contentOf(other));
}

export function sizeOf({ kind, rows, cols }: Content): string {
  return `${capitalised(kind)} ${rows}×${cols}`;
}

export function nameOf(draft: Draft): string {
  return (draft.title || sizeOf(draft)) + (draft.copy ? ` (copy ${draft.copy})` : "");
}

export function largestClue({ kind, rows, cols }: Content): number {
  return KINDS[kind].largestClue(rows, cols);
}

export function opposite({ rows, cols }: Content, cell: number): number {
  return rows * cols - 1 - cell;
}

/** With symmetry, an empty cell opposite gets a `?`. */
export function withClue(draft: Content, cell: number, clue: Clue): Content {
  const partners = groupOf(draft, cell).map((each): [number, Clue] => [each, null]);
  return withClues(draft, [...partners, ...draft.clues, [cell, clue]]);
}

/** With symmetry, the clue opposite goes too, unless it is locked. */
export function withoutClue(draft: Content, cell: number): Content {
  if (!new Map(draft.clues).has(cell)) return draft;
  const gone = groupOf(draft, cell).filter((each) => each === cell || !draft.locked.includes(each));
  return remapped(draft, (each) => (gone.includes(each) ? null : each));
}

/** A clue that is in the way takes the place that comes free. Locks go along. */
export function withClueMoved(draft: Content, from: number, to: number): Content {
  const [starts, ends] = [groupOf(draft, from), groupOf(draft, to)];
  if (starts.length !== ends.length) return draft; // the middle cell has no partner
  const swaps = new Map<number, number>();
  for (const [n, start] of starts.entries()) swaps.set(ends[n], start).set(start, ends[n]);
  return remapped(draft, (cell) => swaps.get(cell) ?? cell);
}

export function withLockToggled(draft: Content, cell: number): Content {
  const others = draft.locked.filter((each) => each !== cell);
  const locked = others.length < draft.locked.length ? others : [...others, cell];
  return withClues({ ...draft, locked }, draft.clues);
}

/** Also gives the cells whose clues fell off. */
export function resized(draft: Content, rows: number, cols: number): [Content, number[]] {
  const [before, after] = [new Grid(draft.rows, draft.cols), new Grid(rows, cols)];
  const cells = draft.clues.map(([cell]) => cell);
  const places = draft.symmetric
    ? symmetricPlaces(draft, before, after)
    : new Map(cells.map((cell) => [cell, shifted(cell, before, after, 0, 0)]));
  const placeOf = (cell: number) => places.get(cell) ?? null;
  let content = { ...remapped(draft, placeOf), rows, cols };
  const middle = (draft.rows * draft.cols - 1) / 2;
  const offMiddle = draft.symmetric ? placeOf(middle) : null;
  if (offMiddle !== null)
    // it may now need a partner
    content = withClue(content, offMiddle, new Map(draft.clues).get(middle) ?? null);
  return [content, cells.filter((cell) => placeOf(cell) === null)];
}

export function withClues(draft: Content, entries: Content["clues"]): Content {
  const clues = new Map(entries);
  return {
    ...draft,
    clues: [...clues].sort(([a], [b]) => a - b),
    locked: draft.locked.filter((cell) => clues.has(cell)).sort((a, b) => a - b),
  };
}

/** The first half of the board stays centred, and each clue of the second stays opposite. */
function symmetricPlaces(draft: Content, before: Grid, after: Grid): Map<number, number> {
  const down = Math.trunc((after.rows - before.rows) / 2);
  const right = Math.trunc((after.cols - before.cols) / 2);
  const [clues, places, taken] = [new Map(draft.clues), new Map(), new Set()];
  for (const cell of before.cells.filter((each) => each <= opposite(draft, each))) {
    const pair = groupOf(draft, cell);
    const place = shifted(cell, before, after, down, right);
    if (place === null || !pair.some((each) => clues.has(each))) continue;
    const targets = [place, after.cells.length - 1 - place];
    if (taken.has(place)) continue;
    taken.add(targets[0]).add(targets[1]);
    // The middle cell has room for one of the two, and a number is worth more than a `?`.
    if (targets[0] === targets[1]) places.set(pair.find((each) => clues.get(each)) ?? cell, place);
    else for (const [n, each] of pair.entries()) places.set(each, targets[n]);
  }
  return places;
}

function shifted(cell: number, before: Grid, after: Grid, down: number, right: number) {
  const [row, col] = before.place(cell);
  return after.at(row + down, col + right) as number | null;
}

function remapped(draft: Content, placeOf: (cell: number) => number | null): Content {
  const clues = draft.clues.flatMap(([cell, clue]): Content["clues"] => {
    const place = placeOf(cell);
    return place === null ? [] : [[place, clue]];
  });
  const locked = draft.locked.flatMap((cell) => placeOf(cell) ?? []);
  return withClues({ ...draft, locked }, clues);
}

function groupOf(draft: Content, cell: number): number[] {
  return draft.symmetric ? [...new Set([cell, opposite(draft, cell)])] : [cell];
}
