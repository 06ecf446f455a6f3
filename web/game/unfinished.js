// The full game's list of the games that were begun and not finished.

import { dialog } from "../shared/dialog.js";
import { button, element } from "../shared/dom.js";
import { UNDECIDED } from "../shared/grid.js";
import { plural } from "../shared/wording.js";

const SHORT_DATE = { dateStyle: "medium", timeStyle: "short" };

/** Each entry has a `name`, its `game`, and functions to `resume` and to `discard` it. */
export function unfinishedDialog(entries) {
  const doomed = new Set(); // nothing goes until the list is closed, so a slip can be taken back
  const item = ({ name, game, resume, discard }) => {
    const marked = [...game.marks].filter((mark) => mark !== UNDECIDED).length;
    const progress = `${plural(marked - game.puzzle.clues.size, "cell")} marked in ${game.clock}`;
    const when = game.played && new Date(game.played).toLocaleString(undefined, SHORT_DATE);
    const choose = () => {
      doomed.delete(discard);
      node.close();
      resume();
    };
    const detail = [progress, when].filter(Boolean).join(" · ");
    const toggle = button({ class: "discard" }, () => {
      if (!doomed.delete(discard)) doomed.add(discard);
      toggle.textContent = doomed.has(discard) ? "Keep" : "Discard";
      row.toggleAttribute("data-discarded", doomed.has(discard));
    }, "Discard");
    const open = button({}, choose, element("b", {}, name), element("span", {}, detail));
    const row = element("div", { class: "game" }, open, toggle);
    return row;
  };
  const list = entries.length
    ? element("div", { class: "games" }, ...entries.map(item))
    : element("p", {}, "There are none. A game that you leave half done waits here.");
  const node = dialog("Unfinished games", list);
  node.addEventListener("close", () => {
    for (const discard of doomed) discard();
  });
  return node;
}
