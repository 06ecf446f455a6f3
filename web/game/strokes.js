// What a click or a drag does to the marks.

import { OPEN, UNDECIDED, WALL, withMark } from "../shared/grid.js";
import { KINDS } from "./kinds.js";

/** What a tap makes of each mark. */
export const TAPS = {
  cycle: { [UNDECIDED]: WALL, [WALL]: OPEN, [OPEN]: UNDECIDED },
  backwards: { [UNDECIDED]: OPEN, [OPEN]: WALL, [WALL]: UNDECIDED },
  wall: { [UNDECIDED]: WALL, [OPEN]: WALL, [WALL]: UNDECIDED },
  dot: { [UNDECIDED]: OPEN, [WALL]: OPEN, [OPEN]: UNDECIDED },
};

const ANY_MARK = WALL + OPEN + UNDECIDED;

/** A press, and the drag that may follow. `marks` is the board as it would leave it. */
export class Stroke {
  constructor(puzzle, marks, first, tool) {
    this.puzzle = puzzle;
    this.before = marks;
    this.first = this.last = first;
    this.brush = chooseBrush(puzzle, marks, first, tool);
    this.marks = marks;
    this.#set(first, TAPS[tool][marks[first]]);
  }

  dragTo(target) {
    if (target === this.last) return;
    const { mark, over } = this.brush;
    this.#set(this.first, mark);
    for (const cell of this.puzzle.grid.line(this.last, target)) {
      if (over.includes(this.before[cell])) this.#set(cell, mark);
    }
    this.last = target;
  }

  #set(cell, mark) {
    if (!this.puzzle.clues.has(cell)) this.marks = withMark(this.marks, cell, mark);
  }
}

/** The `mark` that a drag paints, and the marks that it paints `over`. */
function chooseBrush({ kind, clues }, marks, first, tool) {
  const start = marks[first];
  const tapped = TAPS[tool][start];
  if (clues.has(first)) return { mark: OPEN, over: UNDECIDED };
  if (KINDS[kind].dragsOverAnyMark) return { mark: tapped, over: ANY_MARK };
  if (tool === "cycle" && start === WALL) return { mark: UNDECIDED, over: ANY_MARK };
  if (tool === "cycle" && start === OPEN) return { mark: OPEN, over: UNDECIDED };
  return { mark: tapped, over: tapped === UNDECIDED ? start : UNDECIDED };
}
