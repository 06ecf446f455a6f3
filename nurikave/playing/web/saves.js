// The games of a page, each saved under its clues so that several pages and tabs can share a store.

import { Game } from "./game.js";
import { puzzleKey, unpackPuzzle } from "./puzzle.js";

export class Saves {
  constructor(store) {
    this.store = store;
  }

  resume(packed, symmetry = 0) {
    const puzzle = unpackPuzzle(packed, symmetry);
    return new Game(puzzle, this.store.read(`game/${puzzle.key}/${puzzle.symmetry}`));
  }

  keep(game) {
    const { key, symmetry } = game.puzzle;
    this.store.write(`game/${key}/${symmetry}`, game.toSave());
    if (game.solved) this.store.write(`solved/${key}`, { solved: true });
  }

  wasSolved(packed) {
    return this.store.read(`solved/${puzzleKey(packed)}`).solved === true;
  }
}
