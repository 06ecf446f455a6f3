// The editor's keyboard.

import { ARROWS, belongsToControl, hasModifier, historyAction, keyOf } from "../game/keys.js";
import type { Editor } from "./editor.ts";

type Action = (editor: Editor) => void;

const KEYS: [string[], Action][] = [
  [["?", "q"], (editor) => editor.typeUnknown()],
  [["backspace", "delete", " "], (editor) => editor.erase()],
  [["enter", "escape"], (editor) => editor.endNumber()],
  [["l"], (editor) => editor.toggleLock()],
  [["+", "="], (editor) => editor.viewport.zoomIn()],
  [["-"], (editor) => editor.viewport.zoomOut()],
];

export function listenToKeys(editor: Editor): void {
  editor.layout.addEventListener("keydown", (event) => {
    const action = belongsToControl(event) ? null : actionFor(event);
    if (!action) return;
    event.preventDefault();
    event.stopPropagation();
    action(editor);
  });
}

/** A notebook must leave these alone. */
export function isEditorKey(event: KeyboardEvent): boolean {
  return !hasModifier(event) || Boolean(actionFor(event)) || keyOf(event) === "v";
}

function actionFor(event: KeyboardEvent): Action | null {
  const key = keyOf(event);
  if (hasModifier(event)) return historyAction(event);
  if (key in ARROWS) {
    const [down, right] = ARROWS[key as keyof typeof ARROWS];
    return (editor) => editor.moveCursor(down, right, event.shiftKey);
  }
  if (/^\d$/.test(key)) return (editor) => editor.typeDigit(Number(key));
  return KEYS.find(([keys]) => keys.includes(key))?.[1] ?? null;
}
