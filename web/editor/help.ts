// The editor's help.

import { definitions, rulesOfKinds, sampleCell } from "../game/help.js";
import { showDialog } from "./dialogs.ts";
import type { Editor } from "./editor.ts";
import { TIERS } from "./wording.ts";

const CLUES = [
  ["Type", "Choose a cell, then a number or ?"],
  [
    "Two digits",
    "While a caret shows, a digit adds to the number. Enter or a tap on a cell ends it",
  ],
  ["Move", "Drag a clue, or hold Shift with the arrows"],
  ["Zoomed in", "One finger pans. Rest it on a clue to drag that"],
  ["Delete", "Backspace, Space or a right-click"],
  ["Lock", "L. Finish, symmetry and resizing never remove a locked clue"],
  ["Undo, redo", "Ctrl+Z, Ctrl+Y"],
  ["Paste", "Ctrl+V takes any link or grid"],
  [
    "Keypad",
    "Under a digit: how many cells the draft forces with it there. " +
      "→12 if it does not fit but 12 does, and × if no number that starts with it fits",
  ],
];
const LEGEND: [object, string][] = [
  [{ "data-mark": "wall" }, "Forced to be wall."],
  [{ "data-mark": "dot" }, "Forced to be open."],
  [{ "data-ambiguous": true }, "Differs between solutions."],
  [
    { "data-ambiguous": true, "data-share": "60%", style: "--share: 60%" },
    "Wall in this share of the solutions.",
  ],
  [{ "data-mistake": true }, "One of the clues in conflict."],
  [{ "data-locked": true }, "A locked clue."],
  ...TIERS.slice(1).map((tier): [object, string] => [
    { "data-tier": tier },
    `Decided by a step of the ${tier} tier.`,
  ]),
];

export function showHelp(editor: Editor): void {
  const marks = LEGEND.map(([state, text]) => [sampleCell(state), text]);
  const rules = rulesOfKinds();
  const draft = ["A draft", "Until a Nurikabe has a solution, an island may have no clue yet."];
  showDialog(
    editor,
    "How to set",
    ...definitions("Clues", CLUES),
    ...definitions("Marks", marks, "legend"),
    ...definitions("Rules", [...rules, draft]),
  );
}
