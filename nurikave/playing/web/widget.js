// Where the notebook widget starts. Its model holds `marks` and `step` for Python to read and set.

import { ownCaption } from "./own_puzzles.js";
import { element } from "./dom.js";
import { Game } from "./game.js";
import { isBoardKey, listenToKeys } from "./keys.js";
import { StepSlider } from "./step_slider.js";
import { unpackPuzzle } from "./puzzle.js";
import { Controller } from "./controller.js";

class Notebook {
  caption = ownCaption;
  nextLabel = null;
  #following = false; // a change that comes from the model is not sent back to it

  constructor(controller, model) {
    Object.assign(this, { controller, model, puzzle: unpackPuzzle(model.get("_packed")) });
    this.slider = new StepSlider(controller, this.puzzle, (step) => this.#send({ step }));
  }

  begin() {
    this.#follow(() => this.controller.start(new Game(this.puzzle, { marks: this.#marks })));
  }

  changed({ marks }) {
    const rows = marks.match(new RegExp(`.{${this.puzzle.grid.cols}}`, "g"));
    if (!this.#following) this.#send({ marks: rows, step: 0 });
  }

  onward() {
    return {};
  }

  showMarks() {
    const { controller } = this;
    if (this.#marks !== controller.game.marks) this.#follow(() => controller.play(this.#marks));
  }

  showStep() {
    this.slider.show(this.model.get("step"));
  }

  get #marks() {
    return this.model.get("marks").join("");
  }

  #follow(update) {
    this.#following = true;
    update();
    this.#following = false;
    this.showStep();
  }

  #send(values) {
    for (const [name, value] of Object.entries(values)) this.model.set(name, value);
    this.model.save_changes();
  }
}

function render({ model, el }) {
  const controller = new Controller();
  const host = (controller.host = new Notebook(controller, model));
  const frame = element("div"); // its shadow root keeps the notebook's styles out
  const style = element("style", {}, model.get("_style"));
  frame.attachShadow({ mode: "open" }).append(style, controller.node);
  el.append(frame);
  controller.away = true; // the clock waits for the player to come
  host.begin();
  listenToKeys(controller, controller.node);
  const watchers = { marks: () => host.showMarks(), step: () => host.showStep() };
  for (const name in watchers) model.on(`change:${name}`, watchers[name]);

  const closing = new AbortController();
  // JupyterLab looks at this attribute after the window has heard the key.
  const claimKey = (key) => frame.toggleAttribute("data-lm-suppress-shortcuts", isBoardKey(key));
  window.addEventListener("keydown", claimKey, { capture: true, signal: closing.signal });
  const followTab = () => controller.setAway(document.hidden);
  const arrive = () => {
    followTab();
    document.addEventListener("visibilitychange", followTab, { signal: closing.signal });
  };
  controller.node.addEventListener("focusin", arrive, { once: true });
  const themeWatch = followNotebookTheme(controller.node);
  return () => {
    for (const name in watchers) model.off(`change:${name}`, watchers[name]);
    closing.abort();
    themeWatch.disconnect();
    clearInterval(controller.ticker);
  };
}

/** JupyterLab and VS Code say their theme on the body. Others are taken to follow the system. */
function followNotebookTheme(app) {
  const apply = () => {
    const { jpThemeLight, vscodeThemeKind } = document.body.dataset;
    const said = jpThemeLight ? jpThemeLight === "true" : vscodeThemeKind?.includes("light");
    const light = said ?? !matchMedia("(prefers-color-scheme: dark)").matches;
    app.dataset.theme = light ? "light" : "dark";
  };
  const observer = new MutationObserver(apply);
  observer.observe(document.body, { attributes: true });
  apply();
  return observer;
}

export default { render };
