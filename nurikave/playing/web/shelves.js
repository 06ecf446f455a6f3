// The full game's buttons for choosing a kind, and a shelf of that kind.

import { button, capitalised, element, setAttributes, setDisabled, setPressed } from "./dom.js";
import { icon } from "./icons.js";

export class ShelfPicker {
  constructor(campaign) {
    const tab = (kind) => [kind, button({}, () => campaign.openKind(kind), capitalised(kind))];
    const chip = (shelf) => [shelf, button({}, () => campaign.open(shelf))];
    const group = (style, label, buttons) =>
      element("div", { class: style, role: "group", "aria-label": label }, ...buttons.values());
    this.campaign = campaign;
    this.kinds = new Map(["nurikabe", "cave"].map(tab));
    this.chips = new Map(campaign.shelves.map(chip));
    this.tabs = group("tabs segments", "Kind of puzzle", this.kinds);
    this.node = group("shelves", "Level", this.chips);
  }

  draw() {
    const current = this.campaign.shelf;
    for (const [kind, tab] of this.kinds) setPressed(tab, kind === current.kind);
    for (const [shelf, chip] of this.chips) {
      const { label, parts } = shelf.level ? this.#levelFace(shelf) : tierFace(shelf);
      if (chip.getAttribute("aria-label") !== label) chip.replaceChildren(...parts);
      const hidden = shelf.kind !== current.kind;
      setAttributes(chip, { hidden, title: label, "aria-label": label });
      setPressed(chip, shelf === current);
      setDisabled(chip, !this.campaign.isUnlocked(shelf));
    }
  }

  #levelFace(shelf) {
    const { level, side } = shelf;
    const face = (state, below) => ({
      label: `Level ${level}${state}`,
      parts: [element("b", {}, String(level)), element("small", {}, below)],
    });
    if (this.campaign.isCleared(shelf)) return face(", solved", icon("check"));
    if (this.campaign.isUnlocked(shelf)) return face("", `${side}×${side}`);
    return face(`, locked until you solve level ${level - 1}`, icon("lock"));
  }
}

function tierFace({ tier, side }) {
  const [name, size] = [capitalised(tier), `${side}×${side}`];
  return { label: `${name} ${size}`, parts: [element("b", {}, name), element("small", {}, size)] };
}
