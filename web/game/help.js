// The dialog that explains the rules, the marks and the controls.

import { dialog } from "../shared/dialog.js";
import { element } from "../shared/dom.js";
import { KINDS } from "./kinds.js";
import { capitalised } from "../shared/wording.js";

const LEGEND = [
  [{ "data-mark": "wall" }, "Wall. The puzzle is solved when the walls are right. If it needs none, press Check."],
  [{ "data-mark": "dot" }, "A dot is your note that a cell is open."],
  [{ "data-mark": "clue", "data-done": true }, "A clue that is done."],
  [{ "data-mistake": true }, "These cells break a rule."],
  [{ "data-mark": "wall", "data-wrong": true }, "Check found this mark wrong."],
  [{ "data-light": "target" }, "What a hint settles."],
  [{ "data-light": "support" }, "What a hint rests on."],
  [
    { "data-tentative": "wall", "data-order": 1 },
    "In a what-if, the first step would make this wall,",
  ],
  [{ "data-tentative": "dot", "data-order": 2 }, "and the second would make this open."],
  [{ "data-tentative": "dot" }, "A hint takes this as open, since a done clue needs it."],
];

const GESTURES = [
  ["Click or tap", "Empty, wall, dot in turn; or what the Wall and Dot buttons choose"],
  ["Right-click", "Nurikabe: a dot on or off. Cave: the cycle backwards"],
  ["Nurikabe drag", "From an empty cell walls, from a wall erases, from a clue or a dot dots"],
  ["Cave drag", "Paints what the first cell became"],
  ["Two fingers", "Zoom and pan"],
];

const SHORTCUTS = [
  ["Arrows", "Move the cursor; with Shift, copy the cell left behind"],
  ["Space, Enter", "Empty, wall, dot in turn"],
  ["S, W, 1", "Wall"],
  ["D, 2", "Dot"],
  ["Backspace", "Clear"],
  ["Ctrl+Z, Ctrl+Y", "Undo, redo"],
  ["C", "Nurikabe: check. Cave: dot"],
  ["H, P, N, F", "Hint, pause, new puzzle, full screen"],
  ["+, −", "Zoom"],
];

export function helpDialog() {
  return dialog(
    "How to play",
    ...definitions("Rules", [
      ...Object.entries(KINDS).map(([kind, { rules }]) => [capitalised(kind), rules]),
      ["R2C5", "Row 2, column 5. A ? is a clue whose number is not given."],
    ]),
    element("h3", {}, "Solved examples"),
    element("div", { class: "examples" }, ...Object.keys(KINDS).map(solvedExample)),
    ...definitions("Marks", LEGEND.map(([state, text]) => [sampleCell(state), text]), "legend"),
    ...definitions("Mouse and touch", GESTURES),
    ...definitions("Keys", SHORTCUTS),
  );
}

function solvedExample(kind) {
  const { example } = KINDS[kind];
  const cell = (symbol) => {
    const state = { class: "cell", "data-mark": symbol === "#" && "wall" };
    return element("div", state, symbol.replace(/\D/, ""));
  };
  const rows = example.map((row) => element("div", {}, ...[...row].map(cell)));
  const label = `A solved ${capitalised(kind)}, with # for wall: ${example.join(", ")}`;
  const board = element("div", { class: "board", role: "img", "aria-label": label }, ...rows);
  return element("figure", {}, board, element("figcaption", {}, capitalised(kind)));
}

export function sampleCell(state) {
  const clue = state["data-mark"] === "clue" && "3";
  return element("div", { class: "cell", "aria-hidden": "true", ...state }, clue);
}

export function definitions(heading, entries, style) {
  const items = entries.flatMap(([term, text]) => [
    element("dt", {}, term),
    element("dd", {}, text),
  ]);
  return [element("h3", {}, heading), element("dl", { class: style }, ...items)];
}
