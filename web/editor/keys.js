// The editor's keyboard, and pasting.

import { ARROWS, belongsToControl, hasModifier, historyAction, keyOf } from "../game/keys.js";

const EDITOR_KEYS = [
  [["?", "q"], (editor) => editor.typeUnknown()],
  [["backspace", "delete", " "], (editor) => editor.erase()],
  [["l"], (editor) => editor.toggleLock()],
  [["+", "="], (editor) => editor.viewport.zoomIn()],
  [["-"], (editor) => editor.viewport.zoomOut()],
];

export function listenToEditorKeys(editor) {
  editor.layout.addEventListener("keydown", (event) => {
    const action = belongsToControl(event) ? null : editorActionFor(event);
    if (!action) return;
    event.preventDefault();
    event.stopPropagation();
    action(editor);
  });
  // A browser sends this to the selection, which may be anywhere, and not to the focus.
  editor.onPaste = (event) => {
    if (!editor.layout.matches(":focus-within")) return;
    event.preventDefault();
    editor.tasks.paste(event.clipboardData.getData("text"));
  };
}

export function isEditorKey(event) {
  return !hasModifier(event) || Boolean(editorActionFor(event)) || keyOf(event) === "v";
}

function editorActionFor(event) {
  const key = keyOf(event);
  if (hasModifier(event)) return historyAction(event);
  if (key in ARROWS) return (editor) => editor.moveCursor(...ARROWS[key], event.shiftKey);
  if (/^\d$/.test(key)) return (editor) => editor.typeDigit(Number(key));
  return EDITOR_KEYS.find(([keys]) => keys.includes(key))?.[1];
}
