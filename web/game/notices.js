// What the panel beside the board says. A notice has a `tone`, a `title` and a `text`. It may have
// `actions` to offer, and cells to light up, such as `wrong`, `target`, `support` and `tentative`.
// One that `isAside` is not about the board, and so shows even if that is paused or solved.

import { wrongCells } from "../shared/grid.js";
import { KINDS } from "./kinds.js";
import { plural } from "../shared/wording.js";

const MOST_NAMED = 6;

export function mistakeNotice(mistakes) {
  if (!mistakes.length) return null;
  const title = mistakes.length > 1 ? `${mistakes.length} mistakes show` : "A mistake shows";
  return { tone: "bad", title, text: firstMessages(mistakes) };
}

export function leftoverNotice(puzzle, marks) {
  const left = KINDS[puzzle.kind].leftovers(puzzle, marks);
  if (!left.length) return null;
  const support = left.slice(0, 2).map(({ cell }) => cell);
  const title = "If the empty cells stay open";
  return { tone: "plain", title, text: firstMessages(left), support };
}

export function rulesNotice({ kind, clues }) {
  const unknown = [...clues.values()].includes(null) ? " A ? stands for any number." : "";
  return { tone: "plain", title: "How to play", text: KINDS[kind].rules + unknown };
}

function firstMessages(mistakes) {
  return mistakes.slice(0, 2).map(({ message }) => message).join(" ");
}

export function checkNotice({ puzzle, marks }) {
  const wrong = wrongCells(marks, puzzle.solution);
  if (!wrong.length) {
    const { title, text, support } = leftoverNotice(puzzle, marks) ?? {};
    const left = text ? ` ${title}: ${text}` : "";
    return { tone: "good", title: "So far, so good", text: `No mark is wrong.${left}`, support };
  }
  const names = wrong.slice(0, MOST_NAMED).map((cell) => puzzle.grid.name(cell));
  const more = wrong.length > MOST_NAMED ? ` and ${wrong.length - MOST_NAMED} more` : "";
  const text = `Crossed out until your next move: ${names.join(", ")}${more}.`;
  return { tone: "bad", title: plural(wrong.length, "wrong mark"), text, wrong };
}

/**
 * If a hint made the last move, its reason stays. `afterSolving` has a `text` and `actions`, and
 * `isUntimed` if the clock and the count of hints have not seen the whole solve.
 */
export function solvedNotice({ clock, hintsUsed }, afterSolving, lastNotice) {
  const help = hintsUsed ? plural(hintsUsed, "hint") : "no hints";
  const { text: reason, target, support } = lastNotice?.tone === "hint" ? lastNotice : {};
  const tally = `${reason ? "Done in" : "In"} ${clock}, with ${help}.`;
  const time = afterSolving.isUntimed ? "Every wall is in its place." : tally;
  const text = [reason, time, afterSolving.text].filter(Boolean).join(" ");
  return { tone: "good", title: "Solved!", text, target, support, actions: afterSolving.actions };
}

export const UNSAVED_NOTICE = {
  tone: "bad",
  title: "Progress will not be kept",
  text: "This browser's storage is full or turned off, so a reload loses the moves from here on.",
};

export const ZOOMED_NOTICE = {
  tone: "plain",
  title: "Zoomed in",
  text: "To pan the board, drag with two fingers or use the wheel. One finger marks cells.",
};

export const PAUSED_NOTICE = {
  tone: "plain",
  title: "Paused",
  text: "The clock stands, and the board is hidden.",
};

export const NO_HINTS_NOTICE = {
  tone: "plain",
  title: "No hints left",
  text: "Cave allows three hints a board.",
};
