// The host of the full game: groups of Nurikabe by tier and size, and Cave's levels in order.

import { capitalised } from "./dom.js";
import { Game } from "./game.js";
import { KINDS } from "./kinds.js";
import { SYMMETRIES, puzzleKey, unpackPuzzle } from "./puzzle.js";
import { Saves } from "./saves.js";
import { GroupPicker } from "./group_picker.js";

export class FullGame {
  nextLabel = "New Puzzle";

  constructor(controller, store, groups) {
    Object.assign(this, { controller, store, groups, saves: new Saves(store) });
    this.picker = new GroupPicker(this);
    controller.header.firstChild.after(this.picker.tabs);
    controller.picker.append(this.picker.node);
  }

  begin() {
    const kinds = Object.keys(KINDS);
    this.openKind(kinds.find((kind) => kind === this.store.read("place").kind) ?? kinds[0]);
  }

  /** Back to the group of this kind that was open last. */
  openKind(kind) {
    const usable = this.groups.filter((group) => group.kind === kind && this.isUnlocked(group));
    this.open(usable.find((group) => group.id === this.store.read("place")[kind]) ?? usable[0]);
  }

  /** Back to the puzzle that was dealt last from this group. */
  open(group) {
    const { key, symmetry } = this.store.read(`deal/${group.id}`);
    const packed = group.puzzles.find((puzzle) => puzzleKey(puzzle) === key);
    const isDealt = packed && Number.isInteger(symmetry) && symmetry >= 0 && symmetry < SYMMETRIES;
    this.#start(group, isDealt ? this.saves.resume(packed, symmetry) : this.#deal(group));
  }

  next() {
    const { group, controller } = this;
    const left = controller.game;
    const action = { label: "Go back", run: () => this.#start(group, left) };
    const notice = { tone: "plain", title: "A new puzzle", text: "The last one was unfinished." };
    const unfinished = !left.solved && left.marks !== left.puzzle.blank;
    this.#start(group, this.#deal(group), unfinished ? { ...notice, action } : null);
  }

  onward() {
    const following = this.#levelFrom(this.group, 1);
    if (!following) return { label: "Play another", run: () => this.next() };
    return { label: `Play level ${following.level}`, run: () => this.open(following) };
  }

  changed(game) {
    this.saves.keep(game);
    if (game.solved) this.store.write(`cleared/${this.group.id}`, { cleared: true });
    this.picker.draw();
  }

  caption() {
    const { level, tier, side, puzzles } = this.group;
    const size = `${side}×${side}`;
    if (level) return { name: `Level ${level}`, detail: `${size} · ${tier}` };
    const solved = puzzles.filter((packed) => this.saves.wasSolved(packed)).length;
    const detail = `${solved} of ${puzzles.length} solved`;
    return { name: `${capitalised(tier)} ${size}`, detail };
  }

  isCleared(group) {
    return this.store.read(`cleared/${group.id}`).cleared === true;
  }

  isUnlocked(group) {
    const before = this.#levelFrom(group, -1);
    return !before || this.isCleared(before);
  }

  /** Only Cave's groups have levels. */
  #levelFrom({ level }, offset) {
    return level && this.groups.find((group) => group.level === level + offset);
  }

  /** A puzzle other than the one being played, and unsolved while there are such. */
  #deal({ puzzles }) {
    const current = this.controller.game?.puzzle.key;
    const others = puzzles.filter((packed) => puzzleKey(packed) !== current);
    const unsolved = others.filter((packed) => !this.saves.wasSolved(packed));
    const pool = [unsolved, others, puzzles].find((choice) => choice.length);
    const below = (limit) => Math.floor(Math.random() * limit);
    return new Game(unpackPuzzle(pool[below(pool.length)], below(SYMMETRIES)));
  }

  #start(group, game, notice = null) {
    const { store, controller } = this;
    const { key, symmetry } = game.puzzle;
    controller.leave();
    this.group = group;
    store.write("place", { ...store.read("place"), kind: group.kind, [group.kind]: group.id });
    store.write(`deal/${group.id}`, { key, symmetry });
    controller.start(game, notice);
  }
}
