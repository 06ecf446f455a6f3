// The notebook's slider, which steps through the explanation. A what-if and each case of a proof
// open on demand, at any depth.

import { element, setDisabled } from "../shared/dom.js";
import { withMarks } from "../shared/grid.js";
import { iconButton } from "../shared/icons.js";
import type { Controller } from "./controller.js";
import { type BoardStep, stepNotice } from "./hints.ts";

interface Supposition {
  cell: number;
  value: "wall" | "open";
}

interface Case extends Supposition {
  reason: string;
  chain: Step[];
}

interface Step extends BoardStep {
  chain: Step[];
  cases: Case[];
}

interface Puzzle {
  blank: string;
  steps: Step[];
  grid: { name(cell: number): string };
}

interface Action {
  label: string;
  run(): void;
  takesFocus?: boolean;
}

/** A chain that is being followed. */
interface Level {
  links: Step[];
  before: string; // the marks, with all that is supposed
  suppositions: Supposition[]; // the outermost first
  leave(isDone: boolean): void;
}

interface Requests {
  choose(step: number): void;
  playFrom(marks: string): void;
}

/** The button that a press of Enter goes on with: one of two moves, or a case by its number. */
type Next = "back" | "onward" | number;

export class StepSlider {
  #number = 0;
  readonly #controller: Controller;
  readonly #puzzle: Puzzle;
  readonly #requests: Requests;
  readonly #slider: HTMLInputElement;
  readonly #back: HTMLElement;
  readonly #forth: HTMLElement;
  readonly #label: HTMLElement = element("p", { class: "step-label" });

  constructor(controller: Controller, puzzle: Puzzle, requests: Requests) {
    this.#controller = controller;
    this.#puzzle = puzzle;
    this.#requests = requests;
    const range = { type: "range", min: 0, max: puzzle.steps.length, value: 0 };
    this.#slider = element("input", { ...range, "aria-label": "Step of the explanation" });
    this.#slider.addEventListener("input", () => requests.choose(this.#slider.valueAsNumber));
    this.#back = iconButton("left", "Previous step", () => requests.choose(this.#number - 1));
    this.#forth = iconButton("right", "Next step", () => requests.choose(this.#number + 1));
    const stepper = element("div", { class: "stepper" }, this.#back, this.#slider, this.#forth);
    if (puzzle.steps.length) controller.picker.append(this.#label, stepper);
  }

  /** Step 0 is the player's board. */
  show(number: number): void {
    const { steps, blank } = this.#puzzle;
    this.#slider.valueAsNumber = this.#number = number;
    this.#label.textContent = number
      ? `Step ${number} of ${steps.length}`
      : "Slide to see it solved, step by step";
    setDisabled(this.#back, number === 0);
    setDisabled(this.#forth, number === steps.length);
    if (number === 0) return this.#controller.preview(null);
    const step = steps[number - 1];
    const before = marksAfter(blank, steps.slice(0, number - 1));
    const marks = marksAfter(before, [step]);
    const actions: Action[] = [
      { label: "Play from here", run: () => this.#requests.playFrom(marks) },
    ];
    if (step.chain.length) {
      const run = () => this.#enter(caseOf(step), before, [], () => this.show(number));
      actions.unshift({ label: "Follow it", run, takesFocus: true });
    }
    this.#controller.preview(marks, { ...stepNotice(step, marks), actions });
  }

  #enter(entered: Case, marks: string, outer: Supposition[], leave: Level["leave"]): void {
    const before = withMarks(marks, { [entered.value]: [entered.cell] });
    this.#showLink({ links: entered.chain, before, suppositions: [...outer, entered], leave }, 0);
  }

  #showLink(level: Level, at: number, next?: Next): void {
    const { links, suppositions } = level;
    if (at < 0 || at >= links.length) return level.leave(at > 0);
    const link = links[at];
    const before = marksAfter(level.before, links.slice(0, at));
    const marks = marksAfter(before, [link]);
    const chosen = next ?? (link.cases.length ? 0 : "onward");
    const action = (label: string, name: Next, run: () => void): Action => {
      return { label, run, takesFocus: name === chosen };
    };
    const inner = link.chain.length ? [caseOf(link)] : link.cases;
    const follow = (each: Case, index: number) => {
      const then = index + 1 < inner.length ? index + 1 : "onward";
      const leave = (isDone: boolean) => this.#showLink(level, at, isDone ? then : "back");
      const label = link.chain.length ? "Follow it" : `If ${each.value}`;
      return action(label, index, () => this.#enter(each, before, suppositions, leave));
    };
    const actions = [
      action("Back", "back", () => this.#showLink(level, at - 1, "back")),
      ...inner.map(follow),
      action(at + 1 < links.length ? "Then" : "Done", "onward", () =>
        this.#showLink(level, at + 1),
      ),
    ];
    const notice = stepNotice(link, marks);
    if (link.cases.length) {
      notice.target = [link.cases[0].cell];
      notice.text = [link, ...link.cases].map(({ reason }) => reason).join(" ");
    }
    const said = suppositions.map(
      ({ cell, value }) => `${this.#puzzle.grid.name(cell)} is ${value}`,
    );
    const place = `${at + 1} of ${links.length}`;
    this.#label.textContent = `Step ${this.#number}, supposing ${said.join(", then ")}: ${place}`;
    this.#controller.preview(marks, {
      ...notice,
      supposed: suppositions.map(({ cell }) => cell),
      actions,
    });
  }
}

/** A what-if supposes the opposite of what it settles. */
function caseOf({ wall, open, reason, chain }: Step): Case {
  return { cell: wall[0] ?? open[0], value: wall.length ? "open" : "wall", reason, chain };
}

function marksAfter(marks: string, steps: Step[]): string {
  return steps.reduce((board, step) => withMarks(board, step), marks);
}
