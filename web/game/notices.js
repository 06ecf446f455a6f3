// What the panel beside the board says. A notice has a `tone`, a `title` and a `text`. It may have
// `actions` to offer, and cells to light up, such as `wrong`, `target`, `support` and `tentative`.
// One that `isAside` is not about the board, and so shows even if that is paused or solved.

import { paragraph, say } from "../shared/catalogue.ts";
import { wrongCells } from "../shared/grid.js";
import { KINDS } from "./kinds.js";

const MOST_NAMED = 6;

export function mistakeNotice(mistakes) {
  if (!mistakes.length) return null;
  const title = say("mistakes-title", { count: mistakes.length });
  return { tone: "bad", title, text: firstMessages(mistakes) };
}

export function leftoverNotice(puzzle, marks) {
  const left = KINDS[puzzle.kind].leftovers(puzzle, marks);
  if (!left.length) return null;
  const support = left.slice(0, 2).map(({ cell }) => cell);
  return { tone: "plain", title: say("leftovers-title"), text: firstMessages(left), support };
}

export function rulesNotice({ kind, clues }) {
  const unknown = [...clues.values()].includes(null) && say("unknown-clue-rule");
  const text = paragraph(say("short-rules", { kind }), unknown);
  return { tone: "plain", title: say("how-to-play"), text };
}

function firstMessages(mistakes) {
  return paragraph(...mistakes.slice(0, 2).map(({ message }) => message));
}

export function checkNotice({ puzzle, marks }) {
  const wrong = wrongCells(marks, puzzle.solution);
  if (!wrong.length) {
    const { text: leftovers, support } = leftoverNotice(puzzle, marks) ?? {};
    const text = paragraph(say("all-right"), leftovers && say("leftovers", { leftovers }));
    return { tone: "good", title: say("all-right-title"), text, support };
  }
  const cells = wrong.slice(0, MOST_NAMED).map((cell) => puzzle.grid.place(cell));
  const text = say("crossed-out", { cells, more: wrong.length - cells.length });
  return { tone: "bad", title: say("crossed-out-title", { count: wrong.length }), text, wrong };
}

/**
 * If a hint made the last move, its reason stays. `afterSolving` has a `text` and `actions`, and
 * `isUntimed` if the clock and the count of hints have not seen the whole solve.
 */
export function solvedNotice({ clock, hintsUsed }, afterSolving, lastNotice) {
  const { text: reason, target, support } = lastNotice?.tone === "hint" ? lastNotice : {};
  const tally = { time: String(clock), hints: hintsUsed, after_reason: Boolean(reason) };
  const time = afterSolving.isUntimed ? say("solved-untimed") : say("solved-in", tally);
  const text = paragraph(reason, time, afterSolving.text);
  const title = say("solved-title");
  return { tone: "good", title, text, target, support, actions: afterSolving.actions };
}

export function unsavedNotice() {
  return { tone: "bad", title: say("unsaved-title"), text: say("unsaved") };
}

export function zoomedNotice() {
  return { tone: "plain", title: say("zoomed-title"), text: say("zoomed") };
}

export function pausedNotice() {
  return { tone: "plain", title: say("paused-title"), text: say("paused") };
}

export function noHintsNotice() {
  return { tone: "plain", title: say("no-hints-title"), text: say("no-hints") };
}

/** From the message `id`, under its `id-title`. */
export function asideNotice(id, facts = {}) {
  return { tone: "plain", title: say(`${id}-title`, facts), text: say(id, facts), isAside: true };
}
