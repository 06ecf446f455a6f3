// Where the explanation page starts. Each step holds only its own change, and one board shows it.

import { Board } from "../shared/board.js";
import { say, useLanguage } from "../shared/catalogue.ts";
import { element, setAttributes, setDisabled } from "../shared/dom.js";
import { marksOf, withMarks } from "../shared/grid.js";
import { iconButton } from "../shared/icons.js";
import { unpackPuzzle } from "../shared/puzzle.js";

class Explanation {
  constructor(section) {
    this.puzzle = unpackPuzzle(JSON.parse(section.dataset.puzzle));
    this.board = new Board();
    this.board.build(this.puzzle);
    this.steps = [...section.querySelectorAll("li")];
    this.words = element("p", { role: "status" });
    this.stepper = new Stepper(say("previous-step"), say("next-step"), (by) => this.#move(by));
    this.shaper = new Stepper(say("previous-shape"), say("next-shape"), (by) =>
      this.show(this.step, this.shape + by),
    );
    const frame = element("div", { class: "window" }, this.board.sheet);
    const steppers = element("div", { class: "steppers" }, this.stepper.node, this.shaper.node);
    this.view = section.querySelector(".view");
    this.view.append(frame, steppers, this.words);
    section.addEventListener("click", ({ target }) => {
      if (target.closest("li > .told")) this.#goTo(target.closest("li"));
    });
    section.addEventListener("keydown", (event) => this.onKey(event));
    this.show(this.steps[0]);
  }

  /** Shape 0 is none of them. */
  show(step, shape = 0) {
    setAttributes(this.step ?? step, { "aria-current": false });
    setAttributes(step, { "aria-current": "step" });
    Object.assign(this, { step, shape });
    const { support, shapes = [], reached = [], split = [], ...rest } = changeOf(step);
    const change = rest.case ?? rest;
    const target = [...marksOf(change).map(({ cell }) => cell), ...split];
    const suppositions = [...stepsAround(step).map(suppositionOf), rest.case ?? {}];
    const supposed = suppositions.flatMap(marksOf);
    const notice = { target, support, reached, shape: shapes[shape - 1] };
    notice.supposed = supposed.map(({ cell }) => cell);
    const marks = withMarks(this.#marksBefore(step), change);
    this.board.draw({ marks, mistakes: [], done: new Map(), notice, cursor: 0 });
    this.words.textContent = step.querySelector(".reason").textContent;
    const shown = this.#shown();
    const name = step.querySelector("b").textContent;
    this.stepper.draw(name, step !== shown[0], step !== shown.at(-1));
    this.shaper.node.hidden = !shapes.length;
    const label = say("page-shape", { number: shape, count: shapes.length });
    this.shaper.draw(label, shape > 0, shape < shapes.length);
    this.#reveal(target[0] ?? support[0]);
  }

  onKey(event) {
    const by = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[event.key];
    if (!by || event.altKey) return;
    event.preventDefault();
    this.#move(by);
  }

  #move(by) {
    const shown = this.#shown();
    const from = [this.step, ...stepsAround(this.step)].find((step) => shown.includes(step));
    const at = shown.indexOf(from);
    if (shown[at + by]) this.#goTo(shown[at + by]);
  }

  #goTo(step) {
    this.show(step);
    for (const node of [this.view, step.firstElementChild]) {
      node.scrollIntoView({ block: "nearest" });
    }
  }

  #shown() {
    return this.steps.filter((step) => !step.closest("details:not([open])"));
  }

  #marksBefore(step) {
    const marks = [...this.puzzle.blank];
    const make = (change) => marksOf(change).forEach(({ cell, mark }) => (marks[cell] = mark));
    for (const each of [step, ...stepsAround(step)]) {
      for (let other = each; (other = other.previousElementSibling); ) make(changeOf(other));
      if (each !== step) make(suppositionOf(each));
    }
    return marks.join("");
  }

  #reveal(cell) {
    const frame = this.board.sheet.parentNode;
    const [box, view] = [this.board.cells[cell ?? 0], frame].map((n) => n.getBoundingClientRect());
    frame.scrollBy(box.x - view.x - view.width / 2, box.y - view.y - view.height / 2);
  }
}

class Stepper {
  constructor(backLabel, forwardLabel, move) {
    this.back = iconButton("left", backLabel, () => move(-1));
    this.forward = iconButton("right", forwardLabel, () => move(1));
    this.label = element("span");
    this.node = element("div", { class: "stepper" }, this.back, this.label, this.forward);
  }

  draw(label, hasEarlier, hasLater) {
    this.label.textContent = label;
    setDisabled(this.back, !hasEarlier);
    setDisabled(this.forward, !hasLater);
  }
}

function changeOf(step) {
  return { wall: [], open: [], support: [], ...JSON.parse(step.dataset.step) };
}

/** What holds within a case, or within a what-if, which supposes the opposite of what it settles. */
function suppositionOf(step) {
  const { wall, open, case: supposed } = changeOf(step);
  return supposed ?? { wall: open, open: wall };
}

function stepsAround(step) {
  const outer = step.parentNode.closest("li");
  return outer ? [outer, ...stepsAround(outer)] : [];
}

useLanguage(document.documentElement.lang);
const sections = [...document.querySelectorAll("[data-puzzle]")];
const [first] = sections.map((each) => new Explanation(each));
document.addEventListener("keydown", (event) => {
  if (event.target === document.body && /Left|Right/.test(event.key)) first?.onKey(event);
});
