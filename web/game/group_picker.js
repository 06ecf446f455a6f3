// The full game's buttons for choosing a kind, and a group of that kind.

import { button, element, setAttributes, setDisabled, setPressed } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { say } from "../shared/catalogue.ts";
import { KINDS } from "./kinds.js";

export class GroupPicker {
  constructor(fullGame) {
    const tab = (kind) => [kind, button({}, () => fullGame.openKind(kind), say("kind", { kind }))];
    const entry = (group) => {
      return [group, button({ class: group.source, "data-explains": true }, () => fullGame.open(group))];
    };
    const row = (style, label, buttons) =>
      element("div", { class: style, role: "group", "aria-label": label }, ...buttons.values());
    this.fullGame = fullGame;
    this.kinds = new Map(Object.keys(KINDS).map(tab));
    this.buttons = new Map(fullGame.groups.filter(({ source }) => source !== "linked").map(entry));
    this.tabs = row("tabs segments", say("kinds"), this.kinds);
    this.node = row("groups", say("levels"), this.buttons);
  }

  draw() {
    const current = this.fullGame.group;
    for (const [kind, tab] of this.kinds) setPressed(tab, kind === current.kind);
    for (const [group, node] of this.buttons) {
      const { label, parts } = this.#labelOf(group);
      if (node.getAttribute("aria-label") !== label) node.replaceChildren(...parts);
      const hidden = group.kind !== current.kind;
      setAttributes(node, { hidden, title: label, "aria-label": label });
      setPressed(node, group === current);
      setDisabled(node, !this.fullGame.isUnlocked(group));
    }
  }

  #labelOf(group) {
    if (!group.source) return group.level ? this.#levelLabel(group) : tierLabel(group);
    const solved = this.fullGame.isCleared(group);
    const below = element("small", {}, icon(solved ? "check" : "calendar"));
    return { label: say("daily-label", { solved }), parts: [element("b", {}, say("today")), below] };
  }

  #levelLabel(group) {
    const { level, side } = group;
    const face = (state, below) => ({
      label: say("level-label", { level, state, before: level - 1 }),
      parts: [element("b", {}, String(level)), element("small", {}, below)],
    });
    if (this.fullGame.isCleared(group)) return face("solved", icon("check"));
    if (this.fullGame.isUnlocked(group)) return face("open", `${side}×${side}`);
    return face("locked", icon("lock"));
  }
}

function tierLabel({ tier, side }) {
  const [name, size] = [say("tier-name", { tier }), `${side}×${side}`];
  const parts = [element("b", {}, name), element("small", {}, size)];
  return { label: say("tier-and-size", { tier, side }), parts };
}
