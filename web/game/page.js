// Where the stand-alone page starts.

import { say, useLanguage } from "../shared/catalogue.ts";
import { FullGame } from "./full_game.ts";
import { iconButton } from "../shared/icons.js";
import { inflate } from "../shared/inflate.ts";
import { hasLink, linkDialog } from "./links.ts";
import { OwnPuzzles } from "./own_puzzles.js";
import { element } from "../shared/dom.js";
import { listenToKeys } from "./keys.js";
import { Store } from "../shared/storage.js";
import { themeButton } from "../shared/theme.js";
import { Engine } from "./engine.ts";
import { Controller } from "./controller.js";

async function startPage() {
  const data = document.getElementById("puzzles").textContent;
  const { groups, seed, puzzles, title, language } = await inflate(data).json();
  document.documentElement.lang = useLanguage(language);
  const count = puzzles?.length;
  if (groups) document.title = say("game-title");
  else if (!title && count > 1) document.title = say("puzzle-count", { count });
  const store = new Store();
  const controller = new Controller(new Engine());
  controller.header.querySelector(".spacer").after(themeButton(controller.node, store));
  const ownTitle = title && element("h1", { class: "own", dir: "auto", title }, title);
  if (ownTitle) controller.showTitleOnTap(ownTitle);
  controller.header.prepend(ownTitle || element("h1", {}, "nurikave"));
  const showLink = () => controller.showDialog(linkDialog(controller.puzzle));
  controller.controls.clock.before(iconButton("link", say("link-title"), showLink));
  controller.node.style.visibility = "hidden"; // until there is a board
  document.querySelector("main").replaceChildren(controller.node);
  controller.away = document.hidden;
  controller.host = groups
    ? new FullGame(controller, store, groups, seed)
    : new OwnPuzzles(controller, store, puzzles);
  const waiting = element("p", { class: "opening" }, say("waiting-title", { what: "board" }));
  controller.node.append(waiting);
  await controller.host.begin();
  waiting.remove();
  controller.node.style.visibility = "";
  controller.engine.warmUp();
  controller.focus();
  listenToKeys(controller, document.documentElement);
  const catchUp = () => {
    const { game, host } = controller;
    const before = game.marks;
    host.saves.catchUp(game);
    host.refresh();
    controller.refresh(game.marks !== before);
  };
  window.addEventListener("hashchange", () => {
    if (!hasLink()) return;
    document.querySelector("dialog")?.close();
    controller.host.followLink();
  });
  window.addEventListener("storage", catchUp);
  document.addEventListener("visibilitychange", () => {
    catchUp(); // a tab that was frozen has heard nothing
    controller.setAway(document.hidden);
    if (document.hidden) controller.leave(); // also the last that a closing page hears
  });
}

useLanguage(); // for a failure before the page's own language is known
startPage().catch((error) => {
  document.querySelector("main").textContent = say("cannot-run", { error: String(error) });
  throw error;
});
