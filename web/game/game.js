// One player's progress on one puzzle.

import { Clock } from "./clock.js";
import { OPEN, UNDECIDED, WALL } from "../shared/grid.js";
import { KINDS } from "./kinds.js";

const SAVED_HISTORY = 8000; // cells, over all the positions that a saved game can go back to

export class Game {
  best = null; // the seconds of the quickest solve of this puzzle without hints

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
    this.played = amount(saved.played); // when it was saved, if it was
    this.paused = saved.paused === true && !this.solved;
  }

  /** Dots are only notes, so the walls alone decide, unless there are none to place. */
  get solved() {
    return this.hasRightWalls && (this.marks.includes(WALL) || !this.marks.includes(UNDECIDED));
  }

  get hasRightWalls() {
    const { grid, solution } = this.puzzle;
    return grid.cells.every((cell) => (this.marks[cell] === WALL) === (solution[cell] === WALL));
  }

  get begun() {
    return this.marks !== this.puzzle.blank || this.past.length > 0 || this.hintsUsed > 0;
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

  noteOwnSolve() {
    if (this.solved && !this.hintsUsed) this.noteSolve(this.clock.seconds);
  }

  noteSolve(seconds) {
    if (!Number.isFinite(seconds) || seconds < 0) return;
    this.best = Math.min(this.best ?? seconds, seconds);
  }

  /** From the start, with the clock and the hints too. The best time stays. */
  beginAgain() {
    this.noteOwnSolve();
    this.#copyFrom(new Game(this.puzzle));
  }

  /** Take in another tab's save, which has followed the one that was `seen` here. */
  merge(saved, seen) {
    const [theirs, before] = [saved, seen].map((each) => new Game(this.puzzle, each));
    const hasMoved = (game) => game.marks !== before.marks || game.hintsUsed !== before.hintsUsed;
    const seconds = Math.max(this.clock.seconds, theirs.clock.seconds);
    if (!hasMoved(theirs)) {
      if (this.solved || before.solved) return;
      if (!this.paused) this.clock = new Clock(seconds);
      if (theirs.paused !== before.paused) this.paused = theirs.paused;
    } else if (!hasMoved(this)) {
      this.#copyFrom(theirs);
    } else {
      this.past = [...theirs.past, theirs.marks]; // so their board is one undo away
      this.hintsUsed += Math.max(0, theirs.hintsUsed - before.hintsUsed);
      this.clock = new Clock(seconds);
    }
  }

  toSave() {
    const { marks, hintsUsed, paused } = this;
    const past = this.solved ? [] : this.past.slice(-Math.ceil(SAVED_HISTORY / marks.length));
    return { marks, past, hintsUsed, paused, seconds: this.clock.seconds };
  }

  #copyFrom(other) {
    Object.assign(this, other, { best: this.best });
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
