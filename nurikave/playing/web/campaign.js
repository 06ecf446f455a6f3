// The host of the full game: shelves of Nurikabe by tier and size, and Cave's levels in order.

import { capitalised } from "./dom.js";
import { Game } from "./game.js";
import { SYMMETRIES, puzzleKey, unpackPuzzle } from "./puzzle.js";
import { Saves } from "./saves.js";
import { ShelfPicker } from "./shelves.js";

export class Campaign {
  nextLabel = "New Puzzle";

  constructor(table, store, shelves) {
    Object.assign(this, { table, store, shelves, saves: new Saves(store) });
    this.picker = new ShelfPicker(this);
    table.header.firstChild.after(this.picker.tabs);
    table.picker.append(this.picker.node);
  }

  begin() {
    this.openKind(this.store.read("place").kind === "cave" ? "cave" : "nurikabe");
  }

  /** Back to the shelf of this kind that was open last. */
  openKind(kind) {
    const usable = this.shelves.filter((shelf) => shelf.kind === kind && this.isUnlocked(shelf));
    this.open(usable.find((shelf) => shelf.id === this.store.read("place")[kind]) ?? usable[0]);
  }

  /** Back to the puzzle that was dealt last from this shelf. */
  open(shelf) {
    const { key, symmetry } = this.store.read(`deal/${shelf.id}`);
    const packed = shelf.puzzles.find((puzzle) => puzzleKey(puzzle) === key);
    const isDealt = packed && Number.isInteger(symmetry) && symmetry >= 0 && symmetry < SYMMETRIES;
    this.#start(shelf, isDealt ? this.saves.resume(packed, symmetry) : this.#deal(shelf));
  }

  next() {
    const { shelf, table } = this;
    const left = table.game;
    const action = { label: "Go back", run: () => this.#start(shelf, left) };
    const notice = { tone: "plain", title: "A new puzzle", text: "The last one was unfinished." };
    const unfinished = !left.solved && left.marks !== left.puzzle.blank;
    this.#start(shelf, this.#deal(shelf), unfinished ? { ...notice, action } : null);
  }

  onward() {
    const following = this.#levelFrom(this.shelf, 1);
    if (!following) return { label: "Play another", run: () => this.next() };
    return { label: `Play level ${following.level}`, run: () => this.open(following) };
  }

  changed(game) {
    this.saves.keep(game);
    if (game.solved) this.store.write(`cleared/${this.shelf.id}`, { cleared: true });
    this.picker.draw();
  }

  caption() {
    const { level, tier, side, puzzles } = this.shelf;
    const size = `${side}×${side}`;
    if (level) return { name: `Level ${level}`, detail: `${size} · ${tier}` };
    const solved = puzzles.filter((packed) => this.saves.wasSolved(packed)).length;
    const detail = `${solved} of ${puzzles.length} solved`;
    return { name: `${capitalised(tier)} ${size}`, detail };
  }

  isCleared(shelf) {
    return this.store.read(`cleared/${shelf.id}`).cleared === true;
  }

  isUnlocked(shelf) {
    const before = this.#levelFrom(shelf, -1);
    return !before || this.isCleared(before);
  }

  /** Only Cave's shelves have levels. */
  #levelFrom({ level }, offset) {
    return level && this.shelves.find((shelf) => shelf.level === level + offset);
  }

  /** A puzzle other than the one on the table, and unsolved while there are such. */
  #deal({ puzzles }) {
    const others = puzzles.filter((packed) => puzzleKey(packed) !== this.table.game?.puzzle.key);
    const unsolved = others.filter((packed) => !this.saves.wasSolved(packed));
    const pool = [unsolved, others, puzzles].find((choice) => choice.length);
    const below = (limit) => Math.floor(Math.random() * limit);
    return new Game(unpackPuzzle(pool[below(pool.length)], below(SYMMETRIES)));
  }

  #start(shelf, game, notice = null) {
    const { store, table } = this;
    const { key, symmetry } = game.puzzle;
    table.leave();
    this.shelf = shelf;
    store.write("place", { ...store.read("place"), kind: shelf.kind, [shelf.kind]: shelf.id });
    store.write(`deal/${shelf.id}`, { key, symmetry });
    table.start(game, notice);
  }
}
