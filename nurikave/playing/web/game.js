// One player's progress on one puzzle.

import { Clock } from "./clock.js";
import { OPEN, WALL } from "./grid.js";
import { KINDS } from "./kinds.js";

const SAVED_HISTORY = 8000; // cells, over all the positions that a saved game can go back to

export class Game {
  /** Whatever in `saved` is damaged or does not fit the puzzle is left out. */
  constructor(puzzle, saved = {}) {
    const fits = (marks) => marksFit(puzzle, marks);
    const amount = (value) => (Number.isFinite(value) && value > 0 ? value : 0);
    this.puzzle = puzzle;
    this.marks = fits(saved.marks) ? saved.marks : puzzle.blank;
    this.past = Array.isArray(saved.past) ? saved.past.filter(fits) : [];
    this.future = [];
    this.hintsUsed = Math.floor(amount(saved.hintsUsed));
    this.clock = new Clock(amount(saved.seconds));
    this.paused = saved.paused === true && !this.solved;
  }

  /** Dots are only notes, so the walls alone decide. */
  get solved() {
    const { grid, solution } = this.puzzle;
    return grid.cells.every((cell) => (this.marks[cell] === WALL) === (solution[cell] === WALL));
  }

  get hintsLeft() {
    return Math.max(0, KINDS[this.puzzle.kind].hints - this.hintsUsed);
  }

  play(marks) {
    if (marks === this.marks) return;
    this.past.push(this.marks);
    this.future = [];
    this.marks = marks;
  }

  undo() {
    this.#travel(this.past, this.future);
  }

  redo() {
    this.#travel(this.future, this.past);
  }

  toSave() {
    const { marks, hintsUsed, paused } = this;
    const past = this.solved ? [] : this.past.slice(-Math.ceil(SAVED_HISTORY / marks.length));
    return { marks, past, hintsUsed, paused, seconds: this.clock.seconds };
  }

  #travel(from, to) {
    if (!from.length) return;
    to.push(this.marks);
    this.marks = from.pop();
  }
}

function marksFit({ blank, clues }, marks) {
  if (typeof marks !== "string" || marks.length !== blank.length) return false;
  return /^[#.?]*$/.test(marks) && [...clues.keys()].every((cell) => marks[cell] === OPEN);
}
