// The dialog that explains the rules, the marks and the controls.

import { say } from "../shared/catalogue.ts";
import { dialog } from "../shared/dialog.js";
import { element } from "../shared/dom.js";
import { KINDS } from "./kinds.js";

const LEGEND = [
  [{ "data-mark": "wall" }, "help-wall"],
  [{ "data-mark": "dot" }, "help-dot"],
  [{ "data-mark": "clue", "data-done": true }, "help-done"],
  [{ "data-mistake": true }, "help-mistake"],
  [{ "data-mark": "wall", "data-wrong": true }, "help-wrong"],
  [{ "data-light": "target" }, "help-target"],
  [{ "data-light": "support" }, "help-support"],
  [{ "data-tentative": "wall", "data-order": 1 }, "help-first-link"],
  [{ "data-tentative": "dot", "data-order": 2 }, "help-second-link"],
  [{ "data-tentative": "dot" }, "help-implied"],
];

const GESTURES = [
  ["help-tap", "help-tap-does"],
  ["help-right-click", "help-right-click-does"],
  ["help-nurikabe-drag", "help-nurikabe-drag-does"],
  ["help-cave-drag", "help-cave-drag-does"],
  ["help-two-fingers", "help-two-fingers-do"],
];

function shortcuts() {
  return [
    [say("help-arrows"), say("help-arrows-do")],
    ["Space, Enter", say("help-cycle")],
    ["S, W, 1", say("tool", { tool: "wall" })],
    ["D, 2", say("tool", { tool: "dot" })],
    ["Backspace", say("help-clear")],
    ["Ctrl+Z, Ctrl+Y", say("help-undo")],
    ["C", say("help-key-c")],
    ["H, P, N, F", say("help-other-keys")],
    ["+, −", say("help-zoom")],
  ];
}

export function helpDialog() {
  const legend = LEGEND.map(([state, id]) => [sampleCell(state), say(id)]);
  return dialog(
    say("how-to-play"),
    ...definitions(say("help-rules"), [...rulesOfKinds(), ["R2C5", say("help-cell-name")]]),
    element("h3", {}, say("help-examples")),
    element("div", { class: "examples" }, ...Object.keys(KINDS).map(solvedExample)),
    ...definitions(say("help-marks"), legend, "legend"),
    ...definitions(say("help-gestures"), GESTURES.map((ids) => ids.map((id) => say(id)))),
    ...definitions(say("help-keys"), shortcuts()),
  );
}

export function rulesOfKinds() {
  return Object.keys(KINDS).map((kind) => [say("kind", { kind }), say("short-rules", { kind })]);
}

function solvedExample(kind) {
  const { example } = KINDS[kind];
  const cell = (symbol) => {
    const state = { class: "cell", "data-mark": symbol === "#" && "wall" };
    return element("div", state, symbol.replace(/\D/, ""));
  };
  const rows = example.map((row) => element("div", {}, ...[...row].map(cell)));
  const label = say("help-example", { kind, rows: example });
  const board = element("div", { class: "board", role: "img", "aria-label": label }, ...rows);
  return element("figure", {}, board, element("figcaption", {}, say("kind", { kind })));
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
