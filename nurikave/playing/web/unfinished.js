// The full game's list of the games that were begun and not finished.

import { dialog } from "./dialog.js";
import { button, element } from "./dom.js";
import { UNDECIDED } from "./grid.js";
import { plural } from "./wording.js";

/** Each entry has a `name`, its `game`, and a function to `resume` it. */
export function unfinishedDialog(entries) {
  const item = ({ name, game, resume }) => {
    const marked = [...game.marks].filter((mark) => mark !== UNDECIDED).length;
    const progress = `${plural(marked - game.puzzle.clues.size, "cell")} marked · ${game.clock}`;
    const choose = () => {
      node.close();
      resume();
    };
    return button({}, choose, element("b", {}, name), element("span", {}, progress));
  };
  const list = entries.length
    ? element("div", { class: "games" }, ...entries.map(item))
    : element("p", {}, "There are none. A game that you leave half done waits here.");
  const node = dialog("Unfinished games", list);
  return node;
}
