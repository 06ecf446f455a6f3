// All that the board does differently for each kind of puzzle.

import { findMistakes as findMistakesIn } from "../engine/mistakes.ts";
import { catalogueInUse } from "../shared/catalogue.ts";
import { caveLeftovers, doneIslands, doneSights, nurikabeLeftovers } from "./mistakes.js";

export const KINDS = {
  nurikabe: {
    leftovers: nurikabeLeftovers,
    doneClues: doneIslands,
    example: ["##2.", "2###", ".#.2", "####"],
    largestClue: (rows, cols) => rows * cols,
    hints: Infinity,
    rightClickTool: "dot",
    dragsOverAnyMark: false,
    keyCChecks: true,
  },
  cave: {
    leftovers: caveLeftovers,
    doneClues: doneSights,
    example: ["2#2#", "...5", "#3#.", "2.##"],
    largestClue: (rows, cols) => rows + cols - 1,
    hints: 3,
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
