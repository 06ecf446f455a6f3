// Everything around the board that belongs to one game: its name, clock, buttons and notice.

import { Clock } from "./clock.js";
import { button, element, setDisabled, setPressed } from "../shared/dom.js";
import { icon, iconButton } from "../shared/icons.js";
import { say } from "../shared/catalogue.ts";

const LONGEST_BESIDE_CLOCK = 14; // characters; a longer name gets lines of its own
const TOOLS = ["cycle", "wall", "dot"];

export class Controls {
  constructor(controller) {
    this.controller = controller;
    this.words = element("div", { tabindex: -1 });
    this.notice = element("div", { class: "notice", "data-more": say("more") }, this.words);
    this.words.addEventListener("scroll", () => this.#drawClipping());
    new ResizeObserver(() => this.#drawClipping()).observe(this.words);
    const resume = () => controller.togglePause();
    this.cover = button({ class: "cover" }, resume, icon("resume"), say("resume"));
    this.parts = [this.#bar(), this.#tools(), this.#actions(), this.notice];
  }

  draw(notice) {
    const { game, puzzle, host, tool, locked, unsaved, viewport } = this.controller;
    const { name, detail } = host.caption(puzzle);
    this.name.textContent = this.name.title = name;
    this.name.toggleAttribute("data-long", name.length > LONGEST_BESIDE_CLOCK);
    const best = game.best !== null && say("best-time", { time: String(new Clock(game.best)) });
    const facts = [unsaved && say("not-saved"), viewport.zoomed && say("pan-tip"), best, detail];
    this.detail.textContent = facts.filter(Boolean).join(" · ");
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
    const time = String(this.controller.game.clock);
    if (this.clock.textContent !== time) this.clock.textContent = time;
  }

  drawZoom() {
    const { viewport } = this.controller;
    this.zoomIn.hidden = this.zoomOut.hidden = !viewport.needsZoom;
    setDisabled(this.zoomIn, !viewport.canZoomIn);
    setDisabled(this.zoomOut, !viewport.zoomed);
  }

  #bar() {
    const { controller } = this;
    this.name = element("h2", { dir: "auto" });
    this.detail = element("p");
    this.clock = element("span", { class: "clock", role: "timer" });
    this.pause = iconButton("pause", say("pause"), () => controller.togglePause());
    this.zoomOut = iconButton("minus", say("zoom-out"), () => controller.viewport.zoomOut());
    this.zoomIn = iconButton("plus", say("zoom-in"), () => controller.viewport.zoomIn());
    const caption = element("div", { class: "caption" }, this.name, this.detail);
    const parts = [caption, this.zoomOut, this.zoomIn, this.clock, this.pause];
    return element("div", { class: "bar" }, ...parts);
  }

  #tools() {
    this.tools = TOOLS.map((tool) => {
      const swatch = element("span", { class: `swatch ${tool}` });
      return button({}, () => this.controller.chooseTool(tool), swatch, say("tool", { tool }));
    });
    const group = { class: "tools segments", role: "group", "aria-label": say("tools") };
    return element("div", group, ...this.tools);
  }

  #actions() {
    const fixedLabels = { undo: say("undo"), redo: say("redo"), check: say("check") };
    const action = (name) => {
      const label = element("span", {}, fixedLabels[name]);
      const attributes = { class: name, "data-explains": name === "hint" };
      return [name, button(attributes, () => this.controller[name](), icon(name), label)];
    };
    const names = ["undo", "redo", "check", "hint", "restart", "next"];
    this.actions = Object.fromEntries(names.map(action));
    return element("div", { class: "actions" }, ...Object.values(this.actions));
  }

  #drawActions({ puzzle, past, future, hintsLeft }, locked) {
    const { undo, redo, check, hint, restart, next } = this.actions;
    const { nextLabel } = this.controller.host;
    setDisabled(undo, locked || !past.length);
    setDisabled(redo, locked || !future.length);
    setDisabled(check, locked);
    setDisabled(hint, locked || !hintsLeft);
    const left = hintsLeft === Infinity ? null : hintsLeft;
    hint.lastChild.textContent = say("hint-action", { left });
    restart.lastChild.textContent = say("restart-action", { kind: puzzle.kind });
    next.lastChild.textContent = nextLabel ?? "";
    next.hidden = !nextLabel;
  }

  #drawNotice({ tone, title, text, actions = [] }) {
    const offer = ({ label, run, takesFocus }) => {
      const accept = () => {
        run(); // after which the button is gone
        const heir = this.notice.querySelector("[data-takes-focus]");
        if (heir) heir.focus({ preventScroll: true });
        else this.controller.focus();
      };
      return button({ class: "primary", "data-takes-focus": takesFocus }, accept, label);
    };
    if (this.words.textContent !== title + text) {
      this.words.replaceChildren(element("h3", {}, title), element("p", {}, text));
      this.words.scrollTop = 0;
    }
    this.notice.dataset.tone = tone;
    this.words.nextSibling?.remove();
    const offers = element("span", { class: "offers" }, ...actions.map(offer));
    if (actions.length) this.words.after(offers);
    this.#drawClipping();
  }

  #drawClipping() {
    const { scrollTop, clientHeight, scrollHeight } = this.words;
    this.notice.toggleAttribute("data-clipped", scrollHeight - scrollTop - clientHeight > 8);
  }
}
