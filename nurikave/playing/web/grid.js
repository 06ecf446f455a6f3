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

  /** The groups of cells that hold one of `symbols` and are connected by sides. */
  regions(marks, symbols) {
    const left = new Set(this.cells.filter((cell) => symbols.includes(marks[cell])));
    const found = [];
    for (const first of left) {
      left.delete(first);
      const region = [first];
      for (const cell of region) {
        region.push(...this.neighbours(cell).filter((other) => left.delete(other)));
      }
      found.push(region);
    }
    return found;
  }

  /** The cell and those in line with it, up to the first that holds none of `symbols`. */
  seenFrom(cell, marks, symbols) {
    const seen = [cell];
    for (const way of DIRECTIONS) {
      let next = this.beside(cell, ...way);
      while (next !== null && symbols.includes(marks[next])) {
        seen.push(next);
        next = this.beside(next, ...way);
      }
    }
    return seen;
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
