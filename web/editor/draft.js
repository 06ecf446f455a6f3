// A draft is plain data, as editing/drafts.py packs it. Each edit gives a new one.

import { Grid } from "../shared/grid.js";

export const DRAFT_FORMAT = 1;

export function newDraft({ kind, rows, cols }) {
  const id = crypto.getRandomValues(new BigUint64Array(1))[0].toString(16);
  const blank = { clues: [], locked: [], symmetric: false, title: "", author: "" };
  return { format: DRAFT_FORMAT, id, changed: 0, kind, rows, cols, ...blank };
}

/** What an answer about it depends on. */
export function boardKey({ kind, rows, cols, clues }) {
  return JSON.stringify([kind, rows, cols, clues]);
}

export function isSameDraft(one, other) {
  const rest = ({ locked, symmetric, title, author }) =>
    JSON.stringify([locked, symmetric, title, author]);
  return boardKey(one) === boardKey(other) && rest(one) === rest(other);
}

/** With symmetry, an empty cell opposite gets a `?`. A clue is a number, or null for that. */
export function withClue(draft, cell, clue) {
  const partners = groupOf(draft, cell).map((each) => [each, null]);
  return withClues(draft, [...partners, ...draft.clues, [cell, clue]]);
}

export function withoutClue(draft, cell) {
  const gone = groupOf(draft, cell);
  return withClues(draft, draft.clues.filter(([each]) => !gone.includes(each)));
}

/** A clue that is in the way takes the place that comes free. Locks go along. */
export function withClueMoved(draft, from, to) {
  const [starts, ends] = [groupOf(draft, from), groupOf(draft, to)];
  if (starts.length !== ends.length) return draft; // the middle cell has no partner
  const swaps = new Map(starts.flatMap((start, n) => [[ends[n], start], [start, ends[n]]]));
  return remapped(draft, (cell) => swaps.get(cell) ?? cell);
}

export function withLockToggled(draft, cell) {
  const others = draft.locked.filter((each) => each !== cell);
  const locked = others.length < draft.locked.length ? others : [...others, cell];
  return withClues({ ...draft, locked }, draft.clues);
}

/** It grows and shrinks at the bottom and on the right. */
export function resized(draft, rows, cols) {
  const [before, after] = [new Grid(draft.rows, draft.cols), new Grid(rows, cols)];
  return { ...remapped(draft, (cell) => after.at(...before.place(cell))), rows, cols };
}

export function withClues(draft, entries) {
  const clues = new Map(entries);
  const inOrder = (cells) => [...cells].sort((a, b) => a - b);
  return {
    ...draft,
    clues: inOrder(clues.keys()).map((cell) => [cell, clues.get(cell)]),
    locked: inOrder(draft.locked.filter((cell) => clues.has(cell))),
  };
}

function remapped(draft, place) {
  const clues = draft.clues.map(([cell, clue]) => [place(cell), clue]);
  const locked = draft.locked.map(place);
  return withClues({ ...draft, locked }, clues.filter(([cell]) => cell !== null));
}

function groupOf({ rows, cols, symmetric }, cell) {
  return symmetric ? [...new Set([cell, rows * cols - 1 - cell])] : [cell];
}
