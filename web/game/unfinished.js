// The full game's list of the games that were begun and not finished.

import { dialog } from "../shared/dialog.js";
import { button, element } from "../shared/dom.js";
import { UNDECIDED } from "../shared/grid.js";
import { plural } from "../shared/wording.js";

const SHORT_DATE = { dateStyle: "medium", timeStyle: "short" };

/** Each entry has a `name`, its `game`, and a function to `resume` it. */
export function unfinishedDialog(entries) {
  const item = ({ name, game, resume }) => {
    const marked = [...game.marks].filter((mark) => mark !== UNDECIDED).length;
    const progress = `${plural(marked - game.puzzle.clues.size, "cell")} marked in ${game.clock}`;
    const when = game.played && new Date(game.played).toLocaleString(undefined, SHORT_DATE);
    const choose = () => {
      node.close();
      resume();
    };
    const detail = [progress, when].filter(Boolean).join(" · ");
    return button({}, choose, element("b", {}, name), element("span", {}, detail));
  };
  const list = entries.length
    ? element("div", { class: "games" }, ...entries.map(item))
    : element("p", {}, "There are none. A game that you leave half done waits here.");
  const node = dialog("Unfinished games", list);
  return node;
}
