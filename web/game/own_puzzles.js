// The host of a page that offers a setter's own puzzles, in their order.

import { element } from "../shared/dom.js";
import { iconButton } from "../shared/icons.js";
import { hasLink, isOwnLink, linkedBoard, showInAddress } from "./links.ts";
import { say } from "../shared/catalogue.ts";
import { puzzleKey } from "../shared/puzzle.js";
import { asideNotice } from "./notices.js";
import { Saves } from "./saves.ts";

export function ownCaption({ name, kind, grid, tier }) {
  const { rows, cols } = grid;
  const facts = [say("kind-and-size", { kind, rows, cols }), tier && say("tier", { tier })];
  return { name, detail: facts.filter(Boolean).join(" · ") };
}

export class OwnPuzzles {
  caption = ownCaption;

  constructor(controller, store, puzzles) {
    Object.assign(this, { controller, store, puzzles, saves: new Saves(store) });
    this.entry = `place/${puzzles.length}/${puzzleKey(puzzles[0])}`;
    this.nextLabel = puzzles.length > 1 ? say("next") : null;
    this.menu = element("select", { "aria-label": say("puzzle-menu") });
    this.menu.append(...puzzles.map((_, index) => element("option", {}, this.#label(index))));
    this.#listenToMenu();
    const back = iconButton("left", say("previous-puzzle"), () => this.#open(this.index - 1));
    const forward = iconButton("right", say("next-puzzle"), () => this.next());
    const stepper = element("div", { class: "stepper" }, back, this.menu, forward);
    if (this.nextLabel) controller.picker.append(stepper);
  }

  begin() {
    const { index } = this.store.readPlace(this.entry);
    const last = Number.isInteger(index) && index >= 0 ? index : 0;
    if (hasLink()) this.followLink(last);
    else this.#open(last);
  }

  /** A link opens only one of the page's own puzzles. */
  followLink(last = this.index) {
    const { puzzles } = this;
    const linked = linkedBoard();
    const isLinked = (packed) => packed && linked && puzzleKey(packed) === puzzleKey(linked);
    const index = isLinked(puzzles[last]) ? last : puzzles.findIndex(isLinked);
    const isLost = index < 0 && !isOwnLink(); // else the page has been written anew
    this.#open(index < 0 ? last : index);
    if (isLost) this.controller.tell(asideNotice(linked ? "link-elsewhere" : "link-damaged"));
  }

  changed(game) {
    this.saves.keep(game);
    this.refresh();
  }

  refresh() {
    [...this.menu.options].forEach((option, index) => {
      if (option.textContent !== this.#label(index)) option.textContent = this.#label(index);
    });
  }

  next() {
    this.#open(this.index + 1);
  }

  afterSolving() {
    const { puzzles, saves, index } = this;
    const after = puzzles.map((_, step) => (index + 1 + step) % puzzles.length);
    const next = after.find((other) => !saves.wasSolved(puzzles[other]));
    const actions = [{ label: say("next-puzzle"), run: () => this.#open(next) }];
    if (next !== undefined) return { actions };
    if (puzzles.length === 1) return {};
    return { text: say("set-solved", { count: puzzles.length }) };
  }

  /** The board gets the keys back, unless the player is going through the menu with them. */
  #listenToMenu() {
    let isTyping = false;
    this.menu.addEventListener("keydown", ({ key }) => (isTyping = key.startsWith("Arrow")));
    this.menu.addEventListener("keyup", () => (isTyping = false));
    this.menu.addEventListener("change", () => {
      this.#open(this.menu.selectedIndex);
      if (!isTyping) this.controller.focus();
    });
  }

  #open(index) {
    const { length } = this.puzzles;
    this.controller.leave();
    this.menu.selectedIndex = this.index = (index + length) % length;
    this.store.writePlace(this.entry, { index: this.index });
    this.controller.start(this.saves.resume(this.puzzles[this.index]));
    showInAddress(this.controller.puzzle);
  }

  #label(index) {
    const packed = this.puzzles[index];
    return `${index + 1}. ${packed.name}${this.saves.wasSolved(packed) ? " ✓" : ""}`;
  }
}
