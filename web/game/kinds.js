// All that the board does differently for each kind of puzzle.

import { findMistakes as findMistakesIn } from "../engine/mistakes.ts";
import { catalogueInUse } from "../shared/catalogue.ts";
import { caveLeftovers, doneIslands, doneSights, nurikabeLeftovers } from "./mistakes.js";

export const KINDS = {
  nurikabe: {
    rules:
      "Wall each number into an island of that many cells. " +
      "Every island holds one number, and islands touch only at corners. " +
      "All wall joins up, and no 2×2 block is all wall.",
    leftovers: nurikabeLeftovers,
    doneClues: doneIslands,
    example: ["##2.", "2###", ".#.2", "####"],
    largestClue: (rows, cols) => rows * cols,
    hints: Infinity,
    restartLabel: "Restart",
    rightClickTool: "dot",
    dragsOverAnyMark: false,
    keyCChecks: true,
  },
  cave: {
    rules:
      "Leave one connected cave, with all wall joined to the edge. " +
      "A number counts the cells it sees in four directions, and itself.",
    leftovers: caveLeftovers,
    doneClues: doneSights,
    example: ["2#2#", "...5", "#3#.", "2.##"],
    largestClue: (rows, cols) => rows + cols - 1,
    hints: 3,
    restartLabel: "Replay",
    rightClickTool: "backwards",
    dragsOverAnyMark: true,
    keyCChecks: false, // it dots
  },
};

/** Each has a `rule`, its `cells` and a `message`. */
export function findMistakes(puzzle, marks) {
  return findMistakesIn(puzzle, marks, catalogueInUse());
}

/** The clues that the walls close off at the right size, each with the cells that it counts. */
export function findDoneClues(puzzle, marks) {
  return new Map(KINDS[puzzle.kind].doneClues(puzzle, marks));
}
