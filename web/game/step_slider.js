// The notebook's slider, which steps through the explanation, and into a what-if's own steps.

import { element, setDisabled } from "../shared/dom.js";
import { marksOf, withMarks } from "../shared/grid.js";
import { stepNotice } from "./hints.js";
import { iconButton } from "../shared/icons.js";

export class StepSlider {
  #number = 0;

  /** `choose` is called with the step that the player asks for. Step 0 is the player's board. */
  constructor(controller, puzzle, choose) {
    Object.assign(this, { controller, puzzle });
    const range = { type: "range", min: 0, max: puzzle.steps.length, value: 0 };
    this.slider = element("input", { ...range, "aria-label": "Step of the explanation" });
    this.slider.addEventListener("input", () => choose(this.slider.valueAsNumber));
    this.back = iconButton("left", "Previous step", () => choose(this.#number - 1));
    this.forward = iconButton("right", "Next step", () => choose(this.#number + 1));
    this.label = element("p", { class: "step-label" });
    const stepper = element("div", { class: "stepper" }, this.back, this.slider, this.forward);
    if (puzzle.steps.length) controller.picker.append(this.label, stepper);
  }

  show(number) {
    const { controller, puzzle } = this;
    const { steps } = puzzle;
    this.slider.value = this.#number = number;
    this.label.textContent = number
      ? `Step ${number} of ${steps.length}`
      : "Slide to see it solved, step by step";
    setDisabled(this.back, number === 0);
    setDisabled(this.forward, number === steps.length);
    if (number === 0) return controller.preview(null);
    const step = steps[number - 1];
    const before = steps.slice(0, number - 1).reduce(withMarks, puzzle.blank);
    const marks = withMarks(before, step);
    const actions = [{ label: "Play from here", run: () => controller.play(marks) }];
    const links = [...linksOf(step, before, [])];
    if (links.length) actions.unshift({ label: "Follow it", run: () => this.#showLink(links, 0) });
    controller.preview(marks, { ...stepNotice(step, marks), actions });
  }

  #showLink(links, at) {
    if (!links[at]) return this.show(this.#number);
    const { link, marks, supposed } = links[at];
    const move = (label, by) => ({ label, run: () => this.#showLink(links, at + by) });
    const actions = [move("Back", -1), move(at + 1 < links.length ? "Then" : "Done", 1)];
    this.label.textContent = `Step ${this.#number}, its consequence ${at + 1} of ${links.length}`;
    this.controller.preview(marks, { ...stepNotice(link, marks), supposed, actions });
  }
}

/** Each with the marks after it. The links of an inner what-if come before what it settles. */
function* linksOf(step, before, outer) {
  const supposed = [...outer, ...marksOf(step).map(({ cell }) => cell)];
  let marks = withMarks(before, { wall: step.open, open: step.wall });
  for (const link of step.chain) {
    yield* linksOf(link, marks, supposed);
    marks = withMarks(marks, link);
    yield { link, marks, supposed };
  }
}
