// A puzzle as web_assets.py and board_data.py pack it, in one of the eight symmetries.

import { Grid, OPEN, UNDECIDED } from "./grid.js";
import { Turn } from "./symmetry.ts";

const KEY = /^(\w+)\/(\d{1,3})x(\d{1,3})\/((?:\d+,\d*(?:;\d+,\d*)*)?)$/;

export function unpackPuzzle(packed, symmetry = 0) {
  const turn = new Turn(new Grid(packed.rows, packed.cols), symmetry);
  const { grid } = turn;
  const clues = new Map(turn.clues(packed.clues));
  return {
    name: packed.name,
    kind: packed.kind,
    tier: packed.tier,
    key: puzzleKey(packed),
    symmetry,
    grid,
    clues, // a number, or null for "?"
    blank: grid.cells.map((cell) => (clues.has(cell) ? OPEN : UNDECIDED)).join(""),
    solution: turn.marks(packed.solution ?? ""),
  };
}

/** Only the kind, the size and the clues. */
export function turnPacked({ kind, rows, cols, clues }, symmetry) {
  const turn = new Turn(new Grid(rows, cols), symmetry);
  return { kind, rows: turn.grid.rows, cols: turn.grid.cols, clues: turn.clues(clues) };
}

/** The same for the same clues, whatever page offers them and under whatever name. */
export function puzzleKey({ kind, rows, cols, clues }) {
  return `${kind}/${rows}x${cols}/${clues.join(";")}`;
}

/** Null if the key is damaged. */
export function packedFromKey(key) {
  const [, kind, rows, cols, list] = KEY.exec(key) ?? [];
  const clues = list?.match(/[^;]+/g)?.map((clue) => clue.split(",").map((n) => (n ? +n : null)));
  const fits = kind && (clues ?? []).every(([cell]) => cell < rows * cols);
  return fits ? { kind, rows: +rows, cols: +cols, clues: clues ?? [] } : null;
}
