// Geometry. A cell is its index in reading order, and marks are one string with a symbol a cell.

export const WALL = "#";
export const OPEN = ".";
export const UNDECIDED = "?";

const DIRECTIONS = [[-1, 0], [0, -1], [0, 1], [1, 0]];

export class Grid {
  constructor(rows, cols) {
    this.rows = rows;
    this.cols = cols;
    this.cells = Array.from({ length: rows * cols }, (_, cell) => cell);
  }

  /** Null if that is off the board. */
  at(row, col) {
    const inside = row >= 0 && row < this.rows && col >= 0 && col < this.cols;
    return inside ? row * this.cols + col : null;
  }

  place(cell) {
    return [Math.floor(cell / this.cols), cell % this.cols];
  }

  name(cell) {
    const [row, col] = this.place(cell);
    return `R${row + 1}C${col + 1}`;
  }

  beside(cell, down, right) {
    const [row, col] = this.place(cell);
    return this.at(row + down, col + right);
  }

  neighbours(cell) {
    return DIRECTIONS.map((way) => this.beside(cell, ...way)).filter((other) => other !== null);
  }

  /** This cell, and then all that it reaches through free cells, the nearest first. */
  spread(first, isFree) {
    const reached = new Set([first]);
    for (const cell of reached) {
      for (const other of this.neighbours(cell)) {
        if (!reached.has(other) && isFree(other)) reached.add(other);
      }
    }
    return [...reached];
  }

  /** The groups of cells that hold one of `symbols` and are connected by sides. */
  regions(marks, symbols) {
    const left = new Set(this.cells.filter((cell) => symbols.includes(marks[cell])));
    const found = [];
    for (const first of left) found.push(this.spread(first, (cell) => left.delete(cell)));
    return found;
  }

  blocks() {
    const corners = this.cells.filter((cell) => this.beside(cell, 1, 1) !== null);
    return corners.map((cell) => [cell, cell + 1, cell + this.cols, cell + this.cols + 1]);
  }

  /** For each direction, the cells from this one to the edge. */
  rays(cell) {
    return DIRECTIONS.map((way) => {
      const ray = [];
      for (let next = cell; (next = this.beside(next, ...way)) !== null; ) ray.push(next);
      return ray;
    });
  }

  /** The cell and those in line with it, up to the first that holds none of `symbols`. */
  seenFrom(cell, marks, symbols) {
    const end = (ray) => [...ray, null].findIndex((c) => c === null || !symbols.includes(marks[c]));
    return [cell, ...this.rays(cell).flatMap((ray) => ray.slice(0, end(ray)))];
  }

  /** The cells on the straight line between two, without the first. */
  line(from, to) {
    const [[row, col], [lastRow, lastCol]] = [this.place(from), this.place(to)];
    const length = Math.max(Math.abs(lastRow - row), Math.abs(lastCol - col));
    return Array.from({ length }, (_, index) => {
      const along = (start, end) => Math.round(start + ((end - start) * (index + 1)) / length);
      return this.at(along(row, lastRow), along(col, lastCol));
    });
  }
}

export function withMark(marks, cell, mark) {
  return marks.slice(0, cell) + mark + marks.slice(cell + 1);
}

/**
 * Each `cell` of a change, such as a step, with its `mark`.
 * @param {{wall?: number[], open?: number[], undecided?: number[]}} change
 */
export function marksOf({ wall = [], open = [], undecided = [] }) {
  const each = (cells, mark) => cells.map((cell) => ({ cell, mark }));
  return [...each(wall, WALL), ...each(open, OPEN), ...each(undecided, UNDECIDED)];
}

export function withMarks(marks, change) {
  const cells = [...marks];
  for (const { cell, mark } of marksOf(change)) cells[cell] = mark;
  return cells.join("");
}

/** @returns {number[]} */
export function wrongCells(marks, solution) {
  const isWrong = (cell) => marks[cell] !== UNDECIDED && marks[cell] !== solution[cell];
  return Array.from(marks, (_, cell) => cell).filter(isWrong);
}
