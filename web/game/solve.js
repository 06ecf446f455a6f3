// The solution of a small board that came with none: one that only a saved game remembers.

import { OPEN, UNDECIDED, WALL, withMarks } from "../shared/grid.js";
import { KINDS, findMistakes } from "./kinds.js";

/** Null if there is none. A game that was won already holds it in its `marks`. */
export function solutionOf(puzzle, marks) {
  const won = marks.replaceAll(UNDECIDED, OPEN);
  return isBroken(puzzle, won) ? search(puzzle, followed(puzzle, puzzle.blank)) : won;
}

/** Takes each value that is forced, and otherwise tries both of the cell that decides the most. */
function search(puzzle, marks) {
  if (!marks?.includes(UNDECIDED)) return marks;
  let best = { left: Infinity };
  for (const cell of puzzle.grid.cells) {
    if (marks[cell] !== UNDECIDED) continue;
    const put = (mark) => marks.slice(0, cell) + mark + marks.slice(cell + 1);
    const cases = [WALL, OPEN].map((mark) => followed(puzzle, put(mark)));
    if (cases.includes(null)) {
      marks = cases[0] ?? cases[1];
      if (!marks) return null;
      best = { left: -1 };
    } else {
      const left = cases.join("").split(UNDECIDED).length;
      if (left < best.left) best = { left, cases };
    }
  }
  if (!best.cases) return search(puzzle, marks);
  return search(puzzle, best.cases[0]) ?? search(puzzle, best.cases[1]);
}

/** The marks after all easy steps, or null if they break a rule. */
function followed(puzzle, marks) {
  for (let before; marks !== before; ) {
    before = marks;
    if (isBroken(puzzle, marks)) return null;
    for (const find of Object.values(KINDS[puzzle.kind].techniques)) {
      for (const step of find({ ...puzzle, marks })) marks = withMarks(marks, step);
    }
  }
  return marks;
}

function isBroken(puzzle, marks) {
  return findMistakes(puzzle, marks).length > 0;
}
