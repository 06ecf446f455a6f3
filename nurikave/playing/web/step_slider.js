// The notebook's slider, which steps through the explanation.

import { element, setDisabled } from "./dom.js";
import { withMark } from "./grid.js";
import { stepNotice } from "./hints.js";
import { iconButton } from "./icons.js";

export class StepSlider {
  /** `choose` is called with the step that the player asks for. Step 0 is the player's board. */
  constructor(controller, puzzle, choose) {
    Object.assign(this, { controller, puzzle });
    const range = { type: "range", min: 0, max: puzzle.steps.length, value: 0 };
    this.slider = element("input", { ...range, "aria-label": "Step of the explanation" });
    this.slider.addEventListener("input", () => choose(this.slider.valueAsNumber));
    this.back = iconButton("left", "Previous step", () => choose(this.slider.valueAsNumber - 1));
    this.forth = iconButton("right", "Next step", () => choose(this.slider.valueAsNumber + 1));
    this.label = element("p", { class: "step-label" });
    const stepper = element("div", { class: "stepper" }, this.back, this.slider, this.forth);
    if (puzzle.steps.length) controller.picker.append(this.label, stepper);
  }

  show(number) {
    const { controller, puzzle } = this;
    const { steps } = puzzle;
    this.slider.value = number;
    this.label.textContent = number
      ? `Step ${number} of ${steps.length}`
      : "Slide to see it solved, step by step";
    setDisabled(this.back, number === 0);
    setDisabled(this.forth, number === steps.length);
    if (number === 0) return controller.exhibit(null);
    const marks = steps
      .slice(0, number)
      .flatMap((step) => step.settles)
      .reduce((sofar, { cell, mark }) => withMark(sofar, cell, mark), puzzle.blank);
    const action = { label: "Play from here", run: () => controller.play(marks) };
    controller.exhibit(marks, { ...stepNotice(steps[number - 1], marks), action });
  }
}
