// Everything around the board that belongs to one game: its name, clock, buttons and notice.

import { button, capitalised, element, setDisabled, setPressed } from "./dom.js";
import { icon, iconButton } from "./icons.js";

const TOOLS = ["cycle", "wall", "dot"];

export class Controls {
  constructor(table) {
    this.table = table;
    this.notice = element("div", { class: "notice" });
    this.cover = button({ class: "cover" }, () => table.togglePause(), icon("resume"), "Resume");
    this.parts = [this.#bar(), this.#tools(), this.#actions(), this.notice];
  }

  draw(notice) {
    const { game, puzzle, host, tool, locked } = this.table;
    const { name, detail } = host.caption(puzzle);
    this.name.textContent = this.name.title = name;
    this.detail.textContent = detail;
    this.pause.replaceChildren(icon(game.paused ? "resume" : "pause"));
    setPressed(this.pause, game.paused);
    setDisabled(this.pause, game.solved);
    TOOLS.forEach((each, index) => setPressed(this.tools[index], each === tool));
    this.#drawActions(game, locked);
    this.#drawNotice(notice);
    this.drawClock();
    this.drawZoom();
  }

  drawClock() {
    const time = String(this.table.game.clock);
    if (this.clock.textContent !== time) this.clock.textContent = time;
  }

  drawZoom() {
    const { viewport } = this.table;
    this.zoomIn.hidden = this.zoomOut.hidden = !viewport.needsZoom;
    setDisabled(this.zoomIn, !viewport.canZoomIn);
    setDisabled(this.zoomOut, !viewport.zoomed);
  }

  #bar() {
    const { table } = this;
    this.name = element("h2", { dir: "auto" });
    this.detail = element("p");
    this.clock = element("span", { class: "clock", role: "timer" });
    this.pause = iconButton("pause", "Pause", () => table.togglePause());
    this.zoomOut = iconButton("minus", "Zoom out", () => table.viewport.zoomOut());
    this.zoomIn = iconButton("plus", "Zoom in", () => table.viewport.zoomIn());
    const caption = element("div", { class: "caption" }, this.name, this.detail);
    const parts = [caption, this.zoomOut, this.zoomIn, this.clock, this.pause];
    return element("div", { class: "bar" }, ...parts);
  }

  #tools() {
    this.tools = TOOLS.map((tool) => {
      const swatch = element("span", { class: `swatch ${tool}` });
      return button({}, () => this.table.chooseTool(tool), swatch, capitalised(tool));
    });
    const group = { class: "tools segments", role: "group", "aria-label": "What a tap does" };
    return element("div", group, ...this.tools);
  }

  #actions() {
    const action = (name) => {
      const label = element("span", {}, capitalised(name));
      return [name, button({ class: name }, () => this.table[name](), icon(name), label)];
    };
    const names = ["undo", "redo", "check", "hint", "restart", "next"];
    this.actions = Object.fromEntries(names.map(action));
    return element("div", { class: "actions" }, ...Object.values(this.actions));
  }

  #drawActions({ puzzle, past, future, hintsLeft }, locked) {
    const { undo, redo, check, hint, restart, next } = this.actions;
    const { nextLabel } = this.table.host;
    setDisabled(undo, locked || !past.length);
    setDisabled(redo, locked || !future.length);
    setDisabled(check, locked);
    setDisabled(hint, locked || !hintsLeft);
    hint.lastChild.textContent = hintsLeft === Infinity ? "Hint" : `Hint (${hintsLeft})`;
    restart.lastChild.textContent = puzzle.kind === "cave" ? "Replay" : "Restart";
    next.lastChild.textContent = nextLabel ?? "";
    next.hidden = !nextLabel;
  }

  #drawNotice({ tone, title, text, action }) {
    const words = element("div", {}, element("h3", {}, title), element("p", {}, text));
    const accept = () => {
      action.run();
      this.table.focus(); // the button is gone
    };
    const offer = action ? [button({ class: "primary" }, accept, action.label)] : [];
    this.notice.dataset.tone = tone;
    this.notice.replaceChildren(words, ...offer);
  }
}
