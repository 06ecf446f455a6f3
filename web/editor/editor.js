// The editor: it turns what the setter does into edits, and shows what Python says of the result.
//
// Its host, the page or the notebook, supplies `keep(draft)`, and `kept()`, its own copies.

import { Board } from "../shared/board.js";
import { element, setAttributes } from "../shared/dom.js";
import {
  boardKey,
  isSameDraft,
  withClue,
  withClueMoved,
  withLockToggled,
  withoutClue,
} from "./draft.js";
import { EditorControls } from "./controls.js";
import { EditorTasks } from "./tasks.js";
import { listenToEditorKeys } from "./keys.js";
import { KINDS } from "../game/kinds.js";
import { listenToPointers } from "../shared/pointer.js";
import { unpackPuzzle } from "../shared/puzzle.js";
import { Viewport } from "../shared/viewport.js";

const NEXT_DIGIT = 1200; // milliseconds in which a digit adds to the number before it
const WORKING = { state: "working", title: "Working…", text: "" };

export class Editor {
  cursor = 0;
  past = [];
  future = [];
  report = WORKING;
  suggestions = null;
  aside = null; // news that stands above the report until the next edit
  saveError = null;
  #drag = null;
  #typed = null;

  constructor(channel, facts) {
    Object.assign(this, { channel, facts, board: new Board(), tasks: new EditorTasks(this) });
    this.viewport = new Viewport(this.board, () => this.controls?.drawZoom());
    this.controls = new EditorControls(this);
    const stage = element("div", { class: "stage" }, this.viewport.node);
    this.layout = element("div", { class: "layout" }, ...this.controls.parts(stage));
    this.node = element("div", { class: "app editor" }, this.layout);
    this.board.node.toggleAttribute("data-keyboard", true);
    listenToPointers(this);
    listenToEditorKeys(this);
  }

  /** Turn to another draft. `past` holds the states to which undo leads. */
  open(draft, past = []) {
    [this.past, this.future, this.cursor] = [past, [], 0];
    this.#show(draft);
  }

  /** Take in a state from another tab or from Python, unless ours is newer. */
  adopt(draft) {
    if (draft.id !== this.draft.id || draft.changed <= this.draft.changed) return;
    if (!isSameDraft(draft, this.draft))
      [this.past, this.future] = [[...this.past, this.draft], []];
    this.#show(draft);
  }

  edit(draft, aside = null) {
    if (isSameDraft(draft, this.draft)) return aside ? this.tell(aside) : this.draw();
    this.past.push(this.draft);
    this.future = [];
    this.#commit(draft, aside);
  }

  undo() {
    this.#travel(this.past, this.future);
  }

  redo() {
    this.#travel(this.future, this.past);
  }

  typeDigit(digit) {
    const { cursor, draft } = this;
    const goesOn = this.#typed?.cursor === cursor && performance.now() < this.#typed.until;
    const longer = goesOn ? this.#typed.number * 10 + digit : Infinity;
    const { kind, rows, cols } = draft;
    const number = longer <= KINDS[kind].largestClue(rows, cols) ? longer : digit;
    if (!number) return;
    if (number === longer && this.#typed.wasEdit) this.#commit(withClue(draft, cursor, number));
    else this.edit(withClue(draft, cursor, number));
    const wasEdit = this.draft !== draft;
    this.#typed = { cursor, number, wasEdit, until: performance.now() + NEXT_DIGIT };
  }

  typeUnknown() {
    this.edit(withClue(this.draft, this.cursor, null));
  }

  erase() {
    this.edit(withoutClue(this.draft, this.cursor));
  }

  toggleLock() {
    this.edit(withLockToggled(this.draft, this.cursor));
  }

  moveCursor(down, right, takesClue) {
    const [from, to] = [this.cursor, this.puzzle.grid.beside(this.cursor, down, right)];
    if (to === null) return;
    this.#placeCursor(to);
    if (takesClue && this.puzzle.clues.has(from)) this.edit(withClueMoved(this.draft, from, to));
  }

  startStroke(cell, isRightClick) {
    this.#placeCursor(cell);
    this.focus();
    if (isRightClick) this.erase();
    else if (this.puzzle.clues.has(cell)) this.#drag = { from: cell, to: cell };
  }

  dragStroke(cell) {
    if (!this.#drag || cell === null) return;
    this.#drag.to = cell;
    this.draw();
  }

  endStroke() {
    const { from, to } = this.#drag ?? {};
    this.#drag = null;
    if (from === to) return this.draw();
    this.#placeCursor(to);
    this.edit(withClueMoved(this.draft, from, to));
  }

  cancelStroke() {
    this.#drag = null;
    this.draw();
  }

  tell(aside) {
    this.aside = aside;
    this.draw();
  }

  focus() {
    this.board.node.focus({ preventScroll: true });
  }

  save(draft = this.draft) {
    if (!draft.changed) return; // it was only looked at
    this.channel.ask("save", { draft }, ({ error = null }) => {
      this.saveError = error;
      this.draw();
    });
  }

  analyse() {
    [this.report, this.suggestions] = [WORKING, null];
    this.channel.cancel("suggest");
    this.channel.ask("analyse", { draft: this.draft }, ({ answer, error }) => {
      const isFirst = this.report === WORKING;
      this.report = answer ?? { state: "failed", title: "No answer", error, is_final: true };
      if (answer && isFirst) this.#suggest();
      this.draw();
    });
    this.draw();
  }

  draw() {
    const { puzzle, report, cursor } = this;
    const { marks, conflict = [], ambiguous, tiers } = report;
    const target = this.#drag && this.#drag.to !== this.#drag.from ? [this.#drag.to] : [];
    const notice = { target, ambiguous, tiers, locked: this.draft.locked };
    const mistakes = [{ cells: conflict }];
    setAttributes(this.node, { "data-kind": puzzle.kind, "data-report": report.state });
    setAttributes(this.node, { "data-settled": Boolean(report.is_final) });
    this.board.draw({ marks: marks || puzzle.blank, mistakes, done: new Set(), notice, cursor });
    this.controls.draw();
  }

  #travel(from, to) {
    if (!from.length) return;
    to.push(this.draft);
    this.#commit(from.pop());
  }

  #commit(draft, aside = null) {
    const changed = Math.max(Date.now(), this.draft.changed + 1);
    this.#show({ ...draft, id: this.draft.id, changed }, aside);
    this.host.keep(this.draft);
    this.save();
  }

  #show(draft, aside = null) {
    const before = this.draft;
    [this.draft, this.aside, this.#typed, this.#drag] = [draft, aside, null, null];
    this.tasks.cancelFinish();
    if (before && boardKey(before) === boardKey(draft)) return this.draw();
    this.puzzle = unpackPuzzle(draft);
    if (before?.rows === draft.rows && before.cols === draft.cols) {
      this.board.relabel(this.puzzle);
    } else {
      this.cursor = 0;
      this.board.build(this.puzzle);
      this.viewport.reset();
    }
    this.analyse();
  }

  #placeCursor(cell) {
    [this.cursor, this.#typed] = [cell, null];
    this.viewport.reveal(cell);
    this.#suggest();
    this.draw();
  }

  /** Only once there is a report, which matters more. */
  #suggest() {
    this.suggestions = null;
    if (this.report === WORKING) return;
    this.channel.ask("suggest", { draft: this.draft, cell: this.cursor }, ({ answer = null }) => {
      this.suggestions = answer;
      this.controls.draw();
    });
  }
}
