// The keyboard.

import { OPEN, UNDECIDED, WALL } from "../shared/grid.js";
import { KINDS } from "./kinds.js";

export const ARROWS = {
  arrowup: [-1, 0], arrowdown: [1, 0], arrowleft: [0, -1], arrowright: [0, 1],
};

const KEYS = [
  [[" ", "enter"], (controller) => controller.cycleAtCursor()],
  [["s", "w", "1"], (controller) => controller.markAtCursor(WALL)],
  [["d", "2"], (controller) => controller.markAtCursor(OPEN)],
  [["backspace", "delete"], (controller) => controller.markAtCursor(UNDECIDED)],
  [["c"], checkOrDot],
  [["h"], (controller) => controller.hint()],
  [["p"], (controller) => controller.togglePause()],
  [["n"], (controller) => controller.next()],
  [["f"], (controller) => controller.toggleFullScreen()],
  [["+", "="], (controller) => controller.viewport.zoomIn()],
  [["-"], (controller) => controller.viewport.zoomOut()],
  [["?"], (controller) => controller.showHelp()],
];

export function listenToKeys(controller, target) {
  target.addEventListener("keydown", (event) => {
    const action = belongsToControl(event) ? null : actionFor(event);
    if (!action) return;
    event.preventDefault();
    event.stopPropagation();
    controller.endStroke();
    action(controller);
  });
  controller.board.node.addEventListener("keyup", ({ key }) => {
    if (key === "Tab") controller.moveCursor(0, 0); // shows the cursor after tabbing in
  });
}

/** A notebook must leave these alone: the board's own, and letters, which are its shortcuts. */
export function isBoardKey(event) {
  return !hasModifier(event) || Boolean(actionFor(event));
}

export function hasModifier({ key, shiftKey, ctrlKey, metaKey, altKey }) {
  return ctrlKey || metaKey || altKey || (shiftKey && key === "Enter");
}

/** A layout with no Latin letters goes by the place of the key. */
export function keyOf({ key = "", code = "" }) {
  const isOtherLetter = /^\P{ASCII}$/u.test(key) && /^Key[A-Z]$/.test(code);
  return (isOtherLetter ? code.at(-1) : key).toLowerCase();
}

export function historyAction(event) {
  const key = (event.ctrlKey || event.metaKey) && !event.altKey && keyOf(event);
  if (key === "y" || (key === "z" && event.shiftKey)) return (app) => app.redo();
  return key === "z" ? (app) => app.undo() : null;
}

function actionFor(event) {
  const { shiftKey, repeat } = event;
  const key = keyOf(event);
  if (hasModifier(event)) return historyAction(event);
  if (key in ARROWS) return (controller) => controller.moveCursor(...ARROWS[key], shiftKey);
  const action = KEYS.find(([keys]) => keys.includes(key))?.[1];
  return action && repeat ? () => {} : action; // a held H must not use up the hints
}

export function belongsToControl({ target, key = "" }) {
  if (target.closest("dialog")) return true;
  if (target.closest("input, select")) return key === " " || key.length > 1;
  return target.closest("button") && [" ", "Enter"].includes(key);
}

function checkOrDot(controller) {
  if (KINDS[controller.puzzle.kind].keyCChecks) controller.check();
  else controller.markAtCursor(OPEN);
}
