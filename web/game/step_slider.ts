// The notebook's slider, which steps through the explanation. A what-if and each case of a proof
// open on demand, at any depth.

import { caseReason, reasonOf } from "../engine/sentences.ts";
import { placeOf } from "../engine/steps.ts";
import { catalogueInUse, type Facts, paragraph, say } from "../shared/catalogue.ts";
import { element, setDisabled } from "../shared/dom.js";
import { withMarks } from "../shared/grid.js";
import { iconButton } from "../shared/icons.js";
import type { Controller } from "./controller.js";
import { type BoardStep, stepNotice } from "./hints.ts";
import type { Puzzle as PlainPuzzle } from "./types.ts";

interface Supposition {
  cell: number;
  value: "wall" | "open";
}

interface Case extends Supposition {
  chain: Step[];
}

/** It is put into words here, where the language is known. */
interface Step extends Omit<BoardStep, "reason" | "chain"> {
  facts: Facts;
  chain: Step[];
  cases: Case[];
}

interface Puzzle extends PlainPuzzle {
  steps: Step[];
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
    this.#slider = element("input", { ...range, "aria-label": say("slider") });
    this.#slider.addEventListener("input", () => requests.choose(this.#slider.valueAsNumber));
    this.#back = iconButton("left", say("previous-step"), () => requests.choose(this.#number - 1));
    this.#forth = iconButton("right", say("next-step"), () => requests.choose(this.#number + 1));
    const stepper = element("div", { class: "stepper" }, this.#back, this.#slider, this.#forth);
    if (puzzle.steps.length) controller.picker.append(this.#label, stepper);
  }

  /** Step 0 is the player's board. */
  show(number: number): void {
    const { steps, blank } = this.#puzzle;
    this.#slider.valueAsNumber = this.#number = number;
    this.#label.textContent = say("slider-step", { number, count: steps.length });
    setDisabled(this.#back, number === 0);
    setDisabled(this.#forth, number === steps.length);
    if (number === 0) return this.#controller.preview(null);
    const step = steps[number - 1];
    const before = marksAfter(blank, steps.slice(0, number - 1));
    const marks = marksAfter(before, [step]);
    const actions: Action[] = [
      { label: say("play-from-here"), run: () => this.#requests.playFrom(marks) },
    ];
    if (step.chain.length) {
      const run = () => this.#enter(caseOf(step), before, [], () => this.show(number));
      actions.unshift({ label: say("follow-it"), run, takesFocus: true });
    }
    this.#controller.preview(marks, { ...this.#noticeOf(step, marks), actions });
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
      const label = link.chain.length
        ? say("follow-it")
        : say("follow-case", { value: each.value });
      return action(label, index, () => this.#enter(each, before, suppositions, leave));
    };
    const actions = [
      action(say("link-back"), "back", () => this.#showLink(level, at - 1, "back")),
      ...inner.map(follow),
      action(at + 1 < links.length ? say("link-next") : say("links-done"), "onward", () =>
        this.#showLink(level, at + 1),
      ),
    ];
    const notice = this.#noticeOf(link, marks);
    if (link.cases.length) {
      notice.target = [link.cases[0].cell];
      notice.text = paragraph(notice.text, ...link.cases.map((each) => this.#reasonOfCase(each)));
    }
    const supposed = suppositions.map(({ cell, value }) => {
      return { cell: placeOf(this.#puzzle, cell), value };
    });
    const place = { number: this.#number, link: at + 1, count: links.length };
    this.#label.textContent = say("slider-link", { ...place, supposed });
    this.#controller.preview(marks, {
      ...notice,
      supposed: suppositions.map(({ cell }) => cell),
      actions,
    });
  }

  #noticeOf(step: Step, marks: string) {
    const reason = reasonOf(catalogueInUse(), this.#placed(step));
    return stepNotice({ ...step, reason }, marks);
  }

  #reasonOfCase({ cell, value, chain }: Case): string {
    const links = chain.map((link) => this.#placed(link));
    return caseReason(catalogueInUse(), { cell: placeOf(this.#puzzle, cell), value, chain: links });
  }

  #placed(step: Step) {
    const place = (cell: number) => placeOf(this.#puzzle, cell);
    return { ...step, wall: step.wall.map(place), open: step.open.map(place) };
  }
}

/** A what-if supposes the opposite of what it settles. */
function caseOf({ wall, open, chain }: Step): Case {
  return { cell: wall[0] ?? open[0], value: wall.length ? "open" : "wall", chain };
}

function marksAfter(marks: string, steps: Step[]): string {
  return steps.reduce((board, step) => withMarks(board, step), marks);
}
