// The keyboard.

import { OPEN, UNDECIDED, WALL } from "./grid.js";

const ARROWS = { arrowup: [-1, 0], arrowdown: [1, 0], arrowleft: [0, -1], arrowright: [0, 1] };

const KEYS = [
  [[" ", "enter"], (table) => table.cycleAtCursor()],
  [["s", "w", "1"], (table) => table.markAtCursor(WALL)],
  [["d", "2"], (table) => table.markAtCursor(OPEN)],
  [["backspace", "delete"], (table) => table.markAtCursor(UNDECIDED)],
  [["c"], (table) => (table.puzzle.kind === "cave" ? table.markAtCursor(OPEN) : table.check())],
  [["h"], (table) => table.hint()],
  [["p"], (table) => table.togglePause()],
  [["n"], (table) => table.next()],
  [["f"], (table) => table.toggleFullScreen()],
  [["+", "="], (table) => table.viewport.zoomIn()],
  [["-"], (table) => table.viewport.zoomOut()],
  [["?"], (table) => table.help.showModal()],
];

export function listenToKeys(table, target) {
  target.addEventListener("keydown", (event) => {
    const action = belongsToControl(event) ? null : actionFor(event);
    if (!action) return;
    event.preventDefault();
    event.stopPropagation();
    table.endStroke();
    action(table);
  });
  table.board.node.addEventListener("keyup", ({ key }) => {
    if (key === "Tab") table.moveCursor(0, 0); // shows the cursor to one who has just tabbed in
  });
}

function actionFor({ key: typed = "", shiftKey, ctrlKey, metaKey, altKey, repeat }) {
  const key = typed.toLowerCase();
  if (altKey) return null;
  if (ctrlKey || metaKey) {
    if (key === "y" || (key === "z" && shiftKey)) return (table) => table.redo();
    return key === "z" ? (table) => table.undo() : null;
  }
  if (key in ARROWS) return (table) => table.moveCursor(...ARROWS[key], shiftKey);
  const action = KEYS.find(([keys]) => keys.includes(key))?.[1];
  return action && repeat ? () => {} : action; // a held H must not use up the hints
}

function belongsToControl({ target, key }) {
  if (target.closest("dialog, input, select")) return true;
  return target.closest("button") && [" ", "Enter"].includes(key);
}
