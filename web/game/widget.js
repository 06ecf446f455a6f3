// Where the notebook widget starts. Its model holds `marks` and `step` for Python to read and set.

import { ownCaption } from "./own_puzzles.js";
import { useLanguage } from "../shared/catalogue.ts";
import { Game } from "./game.js";
import { isBoardKey, listenToKeys } from "./keys.js";
import { notebookFrame } from "../shared/notebook_frame.js";
import { StepSlider } from "./step_slider.ts";
import { unpackPuzzle } from "../shared/puzzle.js";
import { rowsOf } from "../engine/input.ts";
import { Engine } from "./engine.ts";
import { Controller } from "./controller.js";

class Notebook {
  caption = ownCaption;
  nextLabel = null;
  #following = false; // a change that comes from the model is not sent back to it
  #isUntimed = false; // some marks came from before a reload, from Python or from the explanation

  constructor(controller, model) {
    const packed = model.get("_packed");
    Object.assign(this, { controller, model, puzzle: unpackPuzzle(packed) });
    this.slider = new StepSlider(controller, { ...this.puzzle, steps: packed.steps }, {
      choose: (step) => this.#send({ step }),
      playFrom: (marks) => this.#adopt(marks),
    });
  }

  begin() {
    this.#isUntimed = this.#marks !== this.puzzle.blank;
    this.#follow(() => this.controller.start(new Game(this.puzzle, { marks: this.#marks })));
  }

  changed({ marks, begun }) {
    if (!begun) this.#isUntimed = false;
    if (!this.#following) this.#send({ marks: rowsOf(this.puzzle.grid, marks), step: 0 });
  }

  afterSolving() {
    return { isUntimed: this.#isUntimed };
  }

  showMarks() {
    if (this.#marks !== this.controller.game.marks) this.#follow(() => this.#adopt(this.#marks));
  }

  showStep() {
    this.slider.show(this.model.get("step"));
  }

  get #marks() {
    return this.model.get("marks").join("");
  }

  #adopt(marks) {
    this.#isUntimed = true;
    this.controller.play(marks);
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
  const language = useLanguage(model.get("_language"));
  const controller = new Controller(new Engine());
  controller.node.lang = language;
  const host = (controller.host = new Notebook(controller, model));
  const closing = new AbortController();
  el.append(notebookFrame(controller.node, model.get("_style"), isBoardKey, closing.signal));
  controller.away = true; // the clock waits for the player to come
  host.begin();
  listenToKeys(controller, controller.node);
  const watchers = { marks: () => host.showMarks(), step: () => host.showStep() };
  for (const name in watchers) model.on(`change:${name}`, watchers[name]);

  const followTab = () => controller.setAway(document.hidden);
  const onFirstFocus = () => {
    followTab();
    controller.engine.warmUp();
    document.addEventListener("visibilitychange", followTab, { signal: closing.signal });
  };
  controller.node.addEventListener("focusin", onFirstFocus, { once: true });
  return () => {
    for (const name in watchers) model.off(`change:${name}`, watchers[name]);
    closing.abort();
    clearInterval(controller.ticker);
    controller.engine.close();
  };
}

export default { render };
