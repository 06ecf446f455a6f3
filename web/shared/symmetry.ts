// The eight ways to turn and mirror a board, numbered as in nurikave/symmetry.py.

import { Grid } from "./grid.js";

export const SYMMETRIES = 8;

/** Turned clockwise by 0 to 3 quarters; 4 to 7 mirror it first. */
export class Turn {
  readonly grid: Grid; // once it is turned
  readonly #original: Grid;
  readonly #symmetry: number;

  constructor(original: Grid, symmetry: number) {
    this.#original = original;
    this.#symmetry = symmetry;
    this.grid = symmetry % 2 ? new Grid(original.cols, original.rows) : original;
  }

  get back(): Turn {
    return new Turn(this.grid, inverse(this.#symmetry));
  }

  cell(cell: number): number {
    let [row, col] = this.#original.place(cell);
    let { rows, cols } = this.#original;
    if (this.#symmetry >= 4) col = cols - 1 - col;
    for (let quarter = 0; quarter < this.#symmetry % 4; quarter++) {
      [row, col, rows, cols] = [col, rows - 1 - row, cols, rows];
    }
    return row * cols + col;
  }

  marks(marks: string): string {
    const turned: string[] = [];
    for (const [cell, mark] of [...marks].entries()) turned[this.cell(cell)] = mark;
    return turned.join("");
  }

  /** In reading order. */
  clues<Clue>(clues: Iterable<[number, Clue]>): [number, Clue][] {
    const turned = Array.from(clues, ([cell, clue]): [number, Clue] => [this.cell(cell), clue]);
    return turned.sort(([a], [b]) => a - b);
  }
}

export function inverse(symmetry: number): number {
  return symmetry >= 4 ? symmetry : (4 - symmetry) % 4; // a mirroring undoes itself
}
