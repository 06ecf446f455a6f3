// The full game's list of the games that were begun and not finished.

import { catalogueInUse, say } from "../shared/catalogue.ts";
import { dialog } from "../shared/dialog.js";
import { button, element } from "../shared/dom.js";
import { UNDECIDED } from "../shared/grid.js";

const SHORT_DATE = { dateStyle: "medium", timeStyle: "short" };

/** Each entry has a `name`, its `game`, and functions to `resume` and to `discard` it. */
export function unfinishedDialog(entries) {
  const doomed = new Set(); // nothing goes until the list is closed, so a slip can be taken back
  const item = ({ name, game, resume, discard }) => {
    const marked = [...game.marks].filter((mark) => mark !== UNDECIDED).length;
    const count = marked - game.puzzle.clues.size;
    const progress = say("progress", { count, time: String(game.clock) });
    const when = game.played && shortDate(game.played);
    const choose = () => {
      doomed.delete(discard);
      node.close();
      resume();
    };
    const detail = [progress, when].filter(Boolean).join(" · ");
    const toggle = button({ class: "discard" }, () => {
      if (!doomed.delete(discard)) doomed.add(discard);
      toggle.textContent = doomed.has(discard) ? say("keep") : say("discard");
      row.toggleAttribute("data-discarded", doomed.has(discard));
    }, say("discard"));
    const open = button({}, choose, element("b", {}, name), element("span", {}, detail));
    const row = element("div", { class: "game" }, open, toggle);
    return row;
  };
  const list = entries.length
    ? element("div", { class: "games" }, ...entries.map(item))
    : element("p", {}, say("none-unfinished"));
  const node = dialog(say("unfinished-games"), list);
  node.addEventListener("close", () => {
    for (const discard of doomed) discard();
  });
  return node;
}

/** In the browser's own style, if that is of the page's language. */
function shortDate(time) {
  const { language } = catalogueInUse();
  const locale = navigator.languages.find((tag) => tag.split("-")[0] === language) ?? language;
  return new Date(time).toLocaleString(locale, SHORT_DATE);
}
