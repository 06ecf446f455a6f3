// What the panel beside the board says. A notice has a `tone`, a `title` and a `text`. It may have
// an `action` to offer, and cells to light up: `wrong`, `target`, `support` and `ghosts`.

import { plural } from "./dom.js";
import { wrongCells } from "./hints.js";
import { KINDS } from "./kinds.js";

const MOST_NAMED = 6;

/** For when there is nothing special to say. */
export function standingNotice({ kind }, mistakes) {
  if (!mistakes.length) return { tone: "plain", title: "How to play", text: KINDS[kind].rules };
  const title = mistakes.length > 1 ? `${mistakes.length} mistakes show` : "A mistake shows";
  const text = mistakes.slice(0, 2).map((mistake) => mistake.message).join(" ");
  return { tone: "bad", title, text };
}

export function checkNotice({ puzzle, marks }) {
  const wrong = wrongCells(puzzle, marks);
  if (!wrong.length) return { tone: "good", title: "So far, so good", text: "No mark is wrong." };
  const names = wrong.slice(0, MOST_NAMED).map((cell) => puzzle.grid.name(cell));
  const more = wrong.length > MOST_NAMED ? ` and ${wrong.length - MOST_NAMED} more` : "";
  const text = `Crossed out until your next move: ${names.join(", ")}${more}.`;
  return { tone: "bad", title: plural(wrong.length, "wrong mark"), text, wrong };
}

export function solvedNotice({ clock, hintsUsed }, action) {
  const help = hintsUsed ? plural(hintsUsed, "hint") : "no hints";
  return { tone: "good", title: "Solved!", text: `In ${clock}, with ${help}.`, action };
}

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
