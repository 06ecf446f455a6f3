// The games of a page, each saved under its clues so that several pages and tabs can share a store.

import { Game } from "./game.js";
import { solutionOf } from "./solve.js";
import { SYMMETRIES, puzzleKey, unpackPuzzle } from "../shared/puzzle.js";

const SAVED_BOARD = /^game\/(\w+)\/(\d+)x(\d+)\/(\d+,\d*(?:;\d+,\d*)*)\/\d$/;

export class Saves {
  #solutions = new Map(); // of the boards that came with none
  #seen = new WeakMap(); // each game's entry, as this tab last read or wrote it

  constructor(store) {
    this.store = store;
  }

  /** Null for a board with no solution, which only a damaged store can name. */
  resume(packed, symmetry = 0) {
    const puzzle = unpackPuzzle(packed, symmetry);
    const saved = this.store.read(entryOf(puzzle));
    const game = new Game(puzzle, saved);
    if (!puzzle.solution) {
      const [solutions, name] = [this.#solutions, entryOf(puzzle)];
      if (!solutions.has(name)) solutions.set(name, solutionOf(puzzle, game.marks));
      puzzle.solution = solutions.get(name);
      if (!puzzle.solution) return null;
    }
    this.#seen.set(game, saved);
    this.catchUp(game); // for its best time
    return game;
  }

  /** Take in what another tab has saved meanwhile. */
  catchUp(game) {
    const [saved, seen] = [this.store.read(entryOf(game.puzzle)), this.#seen.get(game)];
    game.noteSolve(this.store.read(`solved/${game.puzzle.key}`).seconds);
    if (!saved.marks || JSON.stringify(saved) === JSON.stringify(seen)) return;
    game.merge(saved, seen);
    this.#seen.set(game, saved);
  }

  keep(game) {
    const name = entryOf(game.puzzle);
    this.catchUp(game);
    this.store.write(name, { ...game.toSave(), played: Date.now() }, { past: [] });
    this.#seen.set(game, this.store.read(name));
    if (!game.solved) return;
    game.noteOwnSolve();
    this.store.write(`solved/${game.puzzle.key}`, { solved: true, seconds: game.best });
  }

  /** A board that was only looked at need not fill the store. */
  dropIfUntouched(game) {
    this.catchUp(game);
    if (!game.begun) this.store.remove(entryOf(game.puzzle));
  }

  discard(game) {
    this.store.remove(entryOf(game.puzzle));
  }

  /** The board of each saved game, from the clues in its name. */
  boards() {
    const found = this.store.names().flatMap((name) => {
      const [, kind, rows, cols, list] = SAVED_BOARD.exec(name) ?? [];
      const clues = list?.split(";").map((clue) => clue.split(",").map((n) => (n ? +n : null)));
      const fits = clues?.every(([cell]) => cell < rows * cols);
      return fits ? [{ kind, rows: +rows, cols: +cols, clues }] : [];
    });
    return [...new Map(found.map((packed) => [puzzleKey(packed), packed])).values()];
  }

  wasSolved(packed) {
    return this.store.read(`solved/${puzzleKey(packed)}`).solved === true;
  }

  /** Those of these puzzles that were begun and not finished, the last played first. */
  unfinished(puzzles) {
    const names = new Set(this.store.names());
    const games = puzzles.flatMap((packed) => {
      const key = puzzleKey(packed);
      return Array.from({ length: SYMMETRIES }, (_, symmetry) => symmetry)
        .filter((symmetry) => names.has(entryOf({ key, symmetry })))
        .map((symmetry) => this.resume(packed, symmetry));
    });
    return games.filter((game) => game?.begun && !game.solved).sort((a, b) => b.played - a.played);
  }
}

function entryOf({ key, symmetry }) {
  return `game/${key}/${symmetry}`;
}
