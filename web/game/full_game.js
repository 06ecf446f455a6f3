// The host of the full game: groups of Nurikabe by tier and size, and Cave's levels in order.

import { GroupPicker } from "./group_picker.js";
import { iconButton } from "../shared/icons.js";
import { KINDS } from "./kinds.js";
import { SYMMETRIES, puzzleKey } from "../shared/puzzle.js";
import { Saves } from "./saves.js";
import { unfinishedDialog } from "./unfinished.js";
import { capitalised } from "../shared/wording.js";

export class FullGame {
  nextLabel = "New Puzzle";

  constructor(controller, store, groups) {
    Object.assign(this, { controller, store, groups, saves: new Saves(store) });
    this.picker = new GroupPicker(this);
    controller.header.firstChild.after(this.picker.tabs);
    controller.picker.append(this.picker.node);
    const list = iconButton("list", "Unfinished games", () => this.#listUnfinished());
    controller.header.querySelector(".spacer").after(list);
  }

  begin() {
    const kinds = Object.keys(KINDS);
    this.openKind(kinds.find((kind) => kind === this.store.readPlace("place").kind) ?? kinds[0]);
  }

  /** Back to the group of this kind that was open last. */
  openKind(kind) {
    const usable = this.groups.filter((group) => group.kind === kind && this.isUnlocked(group));
    this.open(usable.find((group) => group.id === this.store.readPlace("place")[kind]) ?? usable[0]);
  }

  /** Back to the puzzle that was chosen last from this group. */
  open(group) {
    if (!this.isUnlocked(group)) return this.controller.tell(lockedNotice(group));
    this.controller.leave();
    const { key, symmetry } = this.store.readPlace(`deal/${group.id}`);
    const packed = this.#playable(group).find((puzzle) => puzzleKey(puzzle) === key);
    const isKept = packed && Number.isInteger(symmetry) && symmetry >= 0 && symmetry < SYMMETRIES;
    const game = isKept && this.saves.resume(packed, symmetry);
    this.#start(group, game || this.#choosePuzzle(group));
  }

  next() {
    const { group, controller, saves } = this;
    controller.leave();
    const [left] = saves.unfinished(this.#playable(group));
    const chosen = this.#choosePuzzle(group);
    const actions = [{ label: "Go back", run: () => this.#resume(group, left.puzzle) }];
    const title = chosen.begun ? "Back to an unfinished puzzle" : "A new puzzle";
    const text = "Your unfinished games wait in the list at the top.";
    const isAway = left && !controller.game.solved && left.puzzle.key !== chosen.puzzle.key;
    this.#start(group, chosen, isAway ? { tone: "plain", title, text, actions } : null);
  }

  afterSolving() {
    const { group, groups, saves } = this;
    const following = this.#levelFrom(group, 1);
    if (following) {
      const label = `Play level ${following.level}`;
      return { actions: [{ label, run: () => this.open(following) }] };
    }
    const isDone = group.level || group.puzzles.every((packed) => saves.wasSolved(packed));
    const all = group.level ? groups.filter(({ level }) => level) : group.puzzles;
    const text = isDone && `That is all ${all.length} ${group.level ? "levels" : "of this size"}.`;
    return { text, actions: [{ label: "Play another", run: () => this.next() }] };
  }

  changed(game) {
    this.saves.keep(game);
    if (game.solved) this.store.write(`cleared/${this.group.id}`, { cleared: true });
    this.picker.draw();
  }

  refresh() {
    this.picker.draw();
  }

  caption() {
    const { level, tier, side, puzzles } = this.group;
    if (level) return { name: groupName(this.group), detail: `${side}×${side} · ${tier}` };
    const solved = puzzles.filter((packed) => this.saves.wasSolved(packed)).length;
    return { name: groupName(this.group), detail: `${solved} of ${puzzles.length} solved` };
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

  /**
   * A group's puzzles, and for a level the saved boards that this page does not deal. Each belongs
   * to the level that dealt it last, or else to the first of its size.
   */
  #playable(group) {
    if (!group.level || !this.isUnlocked(group)) return group.puzzles;
    const levels = this.groups.filter(({ kind }) => kind === group.kind);
    const dealt = new Set(levels.flatMap(({ puzzles }) => puzzles.map(puzzleKey)));
    const isOwn = (packed) => {
      const key = puzzleKey(packed);
      const sized = levels.filter(({ side }) => side === packed.rows && side === packed.cols);
      const level = sized.find(({ id }) => this.store.read(`deal/${id}`).key === key) ?? sized[0];
      return level === group && packed.kind === group.kind && !dealt.has(key);
    };
    return [...group.puzzles, ...this.saves.boards().filter(isOwn)];
  }

  /** A puzzle other than the one being played, and unsolved while there are such. */
  #choosePuzzle({ puzzles }) {
    const current = this.controller.game?.puzzle.key;
    const others = puzzles.filter((packed) => puzzleKey(packed) !== current);
    const unsolved = others.filter((packed) => !this.saves.wasSolved(packed));
    const candidates = [unsolved, others, puzzles].find((choice) => choice.length);
    const below = (limit) => Math.floor(Math.random() * limit);
    const packed = candidates[below(candidates.length)];
    const game = this.saves.unfinished([packed])[0] ?? this.saves.resume(packed, below(SYMMETRIES));
    if (game.solved) game.beginAgain();
    return game;
  }

  #listUnfinished() {
    this.controller.leave();
    const all = this.groups.flatMap((group) => this.#playable(group).map((p) => ({ group, p })));
    const groupOf = new Map(all.map(({ group, p }) => [puzzleKey(p), group]));
    const entries = this.saves.unfinished(all.map(({ p }) => p)).map((game) => {
      const group = groupOf.get(game.puzzle.key);
      const name = `${capitalised(group.kind)}, ${groupName(group).toLowerCase()}`;
      const resume = () => this.#resume(group, game.puzzle);
      return { name, game, resume, discard: () => this.#discard(game) };
    });
    const marked = entries.filter(({ game }) => game.marks !== game.puzzle.blank);
    this.controller.showDialog(unfinishedDialog(marked));
  }

  #discard(game) {
    const { game: current } = this.controller;
    this.saves.discard(game);
    if (current.puzzle.key !== game.puzzle.key || current.puzzle.symmetry !== game.puzzle.symmetry) return;
    current.beginAgain();
    this.controller.start(current);
  }

  #resume(group, { key, symmetry }) {
    this.controller.leave();
    const packed = this.#playable(group).find((puzzle) => puzzleKey(puzzle) === key);
    this.#start(group, this.saves.resume(packed, symmetry));
  }

  #start(group, game, notice = null) {
    const { store, controller } = this;
    const { key, symmetry } = game.puzzle;
    if (controller.game && group === this.group) this.saves.dropIfUntouched(controller.game);
    this.group = group;
    store.writePlace("place", { ...store.readPlace("place"), kind: group.kind, [group.kind]: group.id });
    store.writePlace(`deal/${group.id}`, { key, symmetry });
    controller.start(game, notice);
  }
}

function groupName({ level, tier, side }) {
  return level ? `Level ${level}` : `${capitalised(tier)} ${side}×${side}`;
}

function lockedNotice({ level }) {
  const text = `Solve level ${level - 1} to open it.`;
  return { tone: "plain", title: `Level ${level} is locked`, text, isAside: true };
}
