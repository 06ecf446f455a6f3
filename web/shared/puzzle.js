// A puzzle as board_data.py packs it, in one of the eight symmetries.

import { Grid, OPEN, UNDECIDED } from "./grid.js";

export const SYMMETRIES = 8;

const CELL_NAME = /R(\d+)C(\d+)/g;
const BLOCK_NAMES = /(2×2 blocks? at R\d+C\d+(?:(?:, | and )R\d+C\d+)*)/;

/** Turned clockwise by 0 to 3 quarters; 4 to 7 mirror it first. */
export function unpackPuzzle(packed, symmetry = 0) {
  const turn = new Symmetry(new Grid(packed.rows, packed.cols), symmetry);
  const { grid } = turn;
  const clues = new Map(packed.clues.map(([cell, clue]) => [turn.cell(cell), clue]));
  const solution = [];
  [...(packed.solution ?? [])].forEach((mark, cell) => (solution[turn.cell(cell)] = mark));
  return {
    name: packed.name,
    kind: packed.kind,
    tier: packed.tier,
    key: puzzleKey(packed),
    symmetry,
    grid,
    clues, // a number, or null for "?"
    blank: grid.cells.map((cell) => (clues.has(cell) ? OPEN : UNDECIDED)).join(""),
    solution: solution.join(""),
    steps: (packed.steps ?? []).map((step) => unpackStep(step, turn)),
  };
}

/** The same for the same clues, whatever page offers them and under whatever name. */
export function puzzleKey({ kind, rows, cols, clues }) {
  return `${kind}/${rows}x${cols}/${clues.join(";")}`;
}

function unpackStep(packed, turn) {
  const [[technique, tier, rank], wall, open, support, reason, chain, cases = []] = packed;
  return {
    technique,
    tier,
    rank,
    wall: turn.cellsOf(wall),
    open: turn.cellsOf(open),
    support: turn.cellsOf(support),
    reason: turn.text(reason),
    chain: chain.map((link) => unpackStep(link, turn)),
    cases: cases.map((each) => unpackCase(each, turn)),
  };
}

function unpackCase([cells, value, reason, chain], turn) {
  const links = chain.map((link) => unpackStep(link, turn));
  return { cell: turn.cellsOf(cells)[0], value, reason: turn.text(reason), chain: links };
}

class Symmetry {
  constructor(original, symmetry) {
    this.original = original;
    this.symmetry = symmetry;
    this.grid = symmetry % 2 ? new Grid(original.cols, original.rows) : original;
  }

  cell(cell) {
    let [row, col] = this.original.place(cell);
    let { rows, cols } = this.original;
    if (this.symmetry >= 4) col = cols - 1 - col;
    for (let quarter = 0; quarter < this.symmetry % 4; quarter++) {
      [row, col, rows, cols] = [col, rows - 1 - row, cols, rows];
    }
    return this.grid.at(row, col);
  }

  /** A set of cells is packed as the gaps between them. */
  cellsOf(gaps) {
    let cell = 0;
    return gaps.map((gap) => this.cell((cell += gap))).sort((a, b) => a - b);
  }

  /** A 2×2 block is named by its top left cell, which a turn makes another of its four. */
  text(reason) {
    const { cols } = this.original;
    const rename = (part, offsets) =>
      part.replace(CELL_NAME, (_, row, col) => {
        const cell = this.original.at(row - 1, col - 1);
        return this.grid.name(Math.min(...offsets.map((offset) => this.cell(cell + offset))));
      });
    return reason
      .split(BLOCK_NAMES)
      .map((part, index) => rename(part, index % 2 ? [0, 1, cols, cols + 1] : [0]))
      .join("");
  }
}
