// The games of a page, each saved under its clues so that several pages and tabs can share a store.

import { brokenRules } from "../engine/mistakes.ts";
import { OPEN, UNDECIDED } from "../shared/grid.js";
import { packedFromKey, puzzleKey, unpackPuzzle } from "../shared/puzzle.js";
import type { Store } from "../shared/storage.js";
import { Game } from "./game.js";
import { KINDS } from "./kinds.js";
import type { Deal, Origin, Packed } from "./types.ts";

const GAME = /^game\/(.+)\/([0-7])$/;

export class Saves {
  readonly #store: Store;
  readonly #seen = new WeakMap<Game, object>(); // each game's entry, as this tab last read or wrote it

  constructor(store: Store) {
    this.#store = store;
  }

  resume(packed: Packed, symmetry = 0): Game {
    const puzzle = unpackPuzzle(packed, symmetry);
    const saved = this.#store.read(entryOf(puzzle));
    const game = new Game(puzzle, saved);
    this.#seen.set(game, saved);
    this.catchUp(game); // for its best time
    return game;
  }

  /** Take in what another tab has saved meanwhile. */
  catchUp(game: Game): void {
    const [saved, seen] = [this.#store.read(entryOf(game.puzzle)), this.#seen.get(game)];
    game.noteSolve(this.#store.read(`solved/${game.puzzle.key}`).seconds);
    if (!saved.marks || JSON.stringify(saved) === JSON.stringify(seen)) return;
    game.merge(saved, seen);
    this.#seen.set(game, saved);
  }

  /** With no origin, as on a setter's page, any that the entry has stays. */
  keep(game: Game, origin?: Origin): void {
    const name = entryOf(game.puzzle);
    this.catchUp(game);
    const where = origin ?? this.#store.read(name).origin ?? { group: "none" };
    const fields = { ...game.toSave(), solved: game.solved, origin: where, played: Date.now() };
    this.#store.write(name, fields, { past: [] });
    this.#seen.set(game, this.#store.read(name));
    if (!game.solved) return;
    game.noteOwnSolve();
    this.#store.write(`solved/${game.puzzle.key}`, { solved: true, seconds: game.best });
  }

  /** A board that was only looked at need not fill the store. */
  dropIfUntouched(game: Game): void {
    this.catchUp(game);
    if (!game.begun) this.discard(game);
  }

  discard(game: Game): void {
    this.#store.remove(entryOf(game.puzzle));
  }

  /** Null if this board has no saved game, turned this way. */
  find(packed: Packed, symmetry: number): Deal | null {
    const { marks, origin } = this.#store.read(entryOf({ key: puzzleKey(packed), symmetry }));
    return marks ? { packed, symmetry, origin } : null;
  }

  wasSolved(packed: Packed): boolean {
    return this.#store.read(`solved/${puzzleKey(packed)}`).solved === true;
  }

  /** The last played first. A board comes from the clues in its entry's name, with no solution. */
  unfinished(): (Deal & { game: Game })[] {
    const begun = [...new Set<string>(this.#store.names())].flatMap((name) => {
      const [, key, symmetry] = GAME.exec(name) ?? [];
      const { solved, origin } = key ? this.#store.read(name) : { solved: true, origin: null };
      const packed = solved ? null : (packedFromKey(key) as Packed | null);
      if (!packed || !Object.hasOwn(KINDS, packed.kind)) return [];
      const game = this.resume(packed, Number(symmetry));
      const isWon = solved === undefined && keepsTheRules(game); // earlier saves do not say
      return game.begun && !isWon ? [{ packed, symmetry: Number(symmetry), origin, game }] : [];
    });
    return begun.sort((a, b) => b.game.played - a.game.played);
  }
}

function keepsTheRules({ puzzle, marks }: Game): boolean {
  return brokenRules(puzzle, marks.replaceAll(UNDECIDED, OPEN)).length === 0;
}

function entryOf({ key, symmetry }: { key: string; symmetry: number }): string {
  return `game/${key}/${symmetry}`;
}
