// The controller: it turns what the player does into moves, and shows the result.
//
// Its host, the page or the notebook, gives it games and supplies:
//   caption(puzzle)  the `name` and `detail` to show
//   changed(game)    called after each change, to save it
//   nextLabel, next()  the button for another puzzle, if there is one
//   afterSolving()   the `actions` to offer once the puzzle is solved, and any `text`
//   store            where it saves, if it does

import { Board } from "../shared/board.js";
import { say } from "../shared/catalogue.ts";
import { Controls } from "./controls.js";
import { dialog } from "../shared/dialog.js";
import { element, setAttributes } from "../shared/dom.js";
import { withMark } from "../shared/grid.js";
import { helpDialog } from "./help.js";
import { findHint } from "./hints.ts";
import { iconButton } from "../shared/icons.js";
import { KINDS, findDoneClues, findMistakes } from "./kinds.js";
import {
  checkNotice, leftoverNotice, mistakeNotice, noHintsNotice, pausedNotice, rulesNotice,
  solvedNotice, unsavedNotice, zoomedNotice,
} from "./notices.js";
import { listenToPointers } from "../shared/pointer.js";
import { Stroke, TAPS } from "./strokes.js";
import { Viewport } from "../shared/viewport.js";
import { Waiting } from "./waiting.ts";

const TICK = 250; // milliseconds between looks at the clock

export class Controller {
  tool = "cycle";
  cursor = 0;
  away = false; // the player cannot see the board, so the clock stands
  #waiting = new Waiting(() => this.#drawWaiting());
  #hintsWanted = 0; // more presses than the engine has answered
  #stroke = null;
  #notice = null; // stands until the next move
  #preview = null; // marks to show in place of the player's
  #dialog = null; // it covers the board, so the clock stands
  #wasZoomed = false;
  #wasSaved = true;
  #lastSaid = ""; // a screen reader need not hear of the same mistake at every move

  /** Of the `engine`, it needs only `hint`. */
  constructor(engine) {
    this.engine = engine;
    this.board = new Board();
    this.controls = new Controls(this);
    this.viewport = new Viewport(this.board, () => this.#drawZoom());
    const spacer = element("span", { class: "spacer" });
    this.header = element("header", {}, spacer, ...this.#headerButtons());
    this.picker = element("div", { class: "picker" });
    this.liveRegion = element("div", { class: "unseen", role: "status" });
    const stage = element("div", { class: "stage" }, this.viewport.node, this.controls.cover);
    const parts = [this.header, this.picker, stage, ...this.controls.parts];
    const layout = element("div", { class: "layout" }, ...parts);
    this.node = element("div", { class: "app" }, layout, this.liveRegion);
    listenToPointers(this);
    this.showTitleOnTap(this.controls.name);
    // After a click on a button, Space should go on playing and not press it again.
    this.node.addEventListener("click", ({ detail, target }) => {
      if (detail && !this.#dialog && !target.closest("input, select")) this.focus();
    });
    this.ticker = setInterval(() => this.game && this.controls.drawClock(), TICK);
  }

  get puzzle() {
    return this.game.puzzle;
  }

  get unsaved() {
    return this.host.store?.lasting === false;
  }

  get locked() {
    return this.game.paused || this.game.solved || this.#preview !== null;
  }

  /** Have the host save the game with its time, before the player turns to something else. */
  leave() {
    if (this.game) this.host.changed(this.game);
  }

  /** @param {object | null} notice */
  start(game, notice = null) {
    this.game?.clock.setRunning(false);
    this.#waiting.giveUp();
    this.game = game;
    this.cursor = 0;
    this.board.build(game.puzzle);
    this.#changed(notice);
    this.viewport.reset();
  }

  /** Another tab has saved something. */
  refresh(hasMoved) {
    if (hasMoved) this.#stroke = this.#notice = null;
    if (hasMoved && this.#waiting.what === "hint") this.#waiting.giveUp();
    this.#draw();
  }

  /** The game goes on while the engine works on a "hint" or a "board". A move gives the work up. */
  waitFor(what, work, done, failed = (notice) => this.tell(notice)) {
    return this.#waiting.start(what, work, done, ({ message }) => {
      const [title, text] = [say("engine-failed-title", { what }), say("engine-failed", { message })];
      failed({ tone: "bad", title, text, isAside: true });
    });
  }

  showDialog(dialog) {
    this.node.append((this.#dialog = dialog));
    dialog.addEventListener("close", () => {
      dialog.remove();
      this.#dialog = null;
      this.#runClock();
      this.focus();
    });
    dialog.showModal();
    this.#runClock();
  }

  showHelp() {
    this.showDialog(helpDialog());
  }

  /** A long title is cut to fit, so a tap on it shows all of it. */
  showTitleOnTap(heading) {
    heading.addEventListener("click", () => {
      const { scrollWidth, clientWidth, scrollHeight, clientHeight, textContent } = heading;
      if (scrollWidth <= clientWidth && scrollHeight <= clientHeight + 2) return;
      const whole = element("p", { class: "whole-title", dir: "auto" }, textContent);
      this.showDialog(dialog(say("whole-title"), whole));
    });
  }

  play(marks, notice = null) {
    this.game.paused = false;
    this.game.play(marks);
    this.#changed(notice);
  }

  /**
   * Show other marks and leave the player's alone. Null goes back to them.
   * @param {string | null} marks
   * @param {object | null} notice
   */
  preview(marks, notice = null) {
    this.#waiting.giveUp();
    [this.#preview, this.#notice] = [marks, notice];
    this.#draw();
  }

  tell(notice) {
    this.#notice = notice;
    this.#lastSaid = "";
    if (this.game) this.#draw();
  }

  setAway(away) {
    this.away = away;
    this.#runClock();
  }

  focus() {
    this.board.node.focus({ preventScroll: true });
  }

  chooseTool(tool) {
    this.tool = tool;
    this.#draw();
  }

  startStroke(cell, rightClick) {
    if (this.locked) return;
    this.#waiting.giveUp();
    const tool = rightClick ? KINDS[this.puzzle.kind].rightClickTool : this.tool;
    this.#stroke = new Stroke(this.puzzle, this.game.marks, cell, tool);
    this.#placeCursor(cell, false);
    this.#draw();
  }

  dragStroke(cell) {
    if (!this.#stroke || cell === null || cell === this.#stroke.last) return;
    this.#stroke.dragTo(cell);
    this.#draw();
  }

  endStroke() {
    if (this.#stroke) this.#playersMove(this.#stroke.marks);
  }

  cancelStroke() {
    this.#stroke = null;
    this.#draw();
  }

  moveCursor(down, right, copy) {
    const from = this.cursor;
    this.#placeCursor(this.puzzle.grid.beside(from, down, right) ?? from, true);
    if (copy) this.markAtCursor(this.game.marks[from]);
    this.#draw();
    this.focus();
  }

  cycleAtCursor() {
    if (this.game.paused) this.togglePause();
    else this.markAtCursor(TAPS.cycle[this.game.marks[this.cursor]]);
  }

  markAtCursor(mark) {
    this.#placeCursor(this.cursor, true);
    if (this.locked || this.puzzle.clues.has(this.cursor)) return;
    this.#playersMove(withMark(this.game.marks, this.cursor, mark));
  }

  undo() {
    if (this.locked) return;
    this.game.undo();
    this.#changed();
  }

  redo() {
    if (this.locked) return;
    this.game.redo();
    this.#changed();
  }

  check() {
    if (this.locked) return;
    if (this.game.hasRightWalls) this.play(this.puzzle.solution); // a puzzle with no wall
    else this.tell(checkNotice(this.game));
  }

  /** Quick presses each count. One made out of impatience would only use up a hint. */
  hint() {
    if (this.#waiting.what === "hint") this.#hintsWanted += this.#waiting.isLong ? 0 : 1;
    else this.#giveHints(1);
  }

  /** Clearing an unsolved board is a move like any other: it can be undone, and wins no hints. */
  restart() {
    if (!this.game.solved) return this.play(this.puzzle.blank);
    this.game.beginAgain();
    this.#changed();
  }

  next() {
    if (this.host.nextLabel) this.host.next();
    else this.restart();
  }

  togglePause() {
    if (this.game.solved) return;
    this.game.paused = !this.game.paused;
    this.#changed();
    this.focus();
  }

  toggleFullScreen() {
    if (document.fullscreenElement) document.exitFullscreen();
    else if (document.fullscreenEnabled) this.node.requestFullscreen();
  }

  #giveHints(count) {
    if (!count || this.locked) return;
    if (!this.game.hintsLeft) return this.tell(noHintsNotice());
    this.#hintsWanted = count;
    const find = (signal) => findHint(this.engine, this.puzzle, this.game.marks, signal);
    this.waitFor("hint", find, ({ marks, notice }) => {
      this.game.hintsUsed += 1;
      this.#placeCursor(notice.target[0], true);
      this.play(marks, notice);
      this.#giveHints(this.#hintsWanted - 1);
    });
  }

  #headerButtons() {
    const fullScreen = iconButton("expand", say("full-screen"), () => this.toggleFullScreen());
    fullScreen.hidden = !document.fullscreenEnabled;
    return [fullScreen, iconButton("help", say("help"), () => this.showHelp())];
  }

  #placeCursor(cell, visible) {
    this.cursor = cell;
    this.board.node.toggleAttribute("data-keyboard", visible);
    if (visible) this.viewport.reveal(cell);
  }

  #playersMove(marks) {
    if (marks === this.game.marks) return this.cancelStroke();
    this.liveRegion.textContent = "";
    this.play(marks);
    const said = this.liveRegion.textContent;
    const cell = this.board.describe(this.cursor);
    this.liveRegion.textContent = say("spoken-move", { cell, said });
  }

  #changed(notice = null) {
    this.#stroke = this.#preview = null;
    this.#waiting.giveUp();
    this.#runClock(); // so that a solved game is saved with its last time
    this.host.changed(this.game);
    const hasFailed = this.#wasSaved && this.unsaved;
    this.#wasSaved = !this.unsaved;
    this.#notice = notice ?? (hasFailed ? unsavedNotice() : null);
    this.#draw();
  }

  #draw() {
    const { game, puzzle, cursor } = this;
    const marks = this.#preview ?? this.#stroke?.marks ?? game.marks;
    const solved = game.solved && this.#preview === null;
    this.#runClock();
    // Dots left on a solved board are stale notes, not mistakes.
    const mistakes = solved ? [] : findMistakes(puzzle, marks);
    const done = findDoneClues(puzzle, solved ? puzzle.solution : marks);
    const paused = game.paused && this.#preview === null;
    const state = (paused && "paused") || (solved && "solved") || "playing";
    const news =
      this.#latestNotice(state) ?? mistakeNotice(mistakes) ?? leftoverNotice(puzzle, marks);
    const notice = news ?? this.#idleNotice();
    setAttributes(this.node, { "data-kind": puzzle.kind, "data-state": state });
    this.board.draw({ marks, mistakes, done, notice, cursor });
    this.controls.draw(notice);
    this.#say(news ? `${notice.title} – ${notice.text}` : "");
  }

  #drawWaiting() {
    const wasLong = this.node.hasAttribute("data-waiting");
    const { what, isLong } = this.#waiting;
    setAttributes(this.node, { "data-waiting": isLong });
    setAttributes(this.board.node, { "aria-busy": what && "true" });
    if (this.game && (isLong || wasLong)) this.#draw();
  }

  #drawZoom() {
    const isNews = this.#wasZoomed !== this.viewport.zoomed;
    this.#wasZoomed = this.viewport.zoomed;
    if (isNews) this.#draw();
    else this.controls.drawZoom();
  }

  #latestNotice(state) {
    const { what, isLong } = this.#waiting;
    if (isLong) return { tone: "plain", title: say("waiting-title", { what }), text: say("waiting") };
    const aside = this.#notice?.isAside ? this.#notice : null;
    if (state === "paused") return aside ?? pausedNotice();
    if (state === "playing") return this.#notice;
    return { ...solvedNotice(this.game, this.host.afterSolving(), this.#notice), ...aside };
  }

  /** For when there is no news. */
  #idleNotice() {
    if (this.unsaved) return unsavedNotice();
    return this.viewport.zoomed ? zoomedNotice() : rulesNotice(this.puzzle);
  }

  #runClock() {
    const { clock, paused, solved } = this.game;
    clock.setRunning(!paused && !solved && !this.away && !this.#dialog);
  }

  #say(words) {
    if (words !== this.#lastSaid) this.liveRegion.textContent = this.#lastSaid = words;
  }
}
