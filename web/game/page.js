// Where the stand-alone page starts.

import { FullGame } from "./full_game.js";
import { OwnPuzzles } from "./own_puzzles.js";
import { element } from "../shared/dom.js";
import { listenToKeys } from "./keys.js";
import { Store } from "../shared/storage.js";
import { themeButton } from "../shared/theme.js";
import { Controller } from "./controller.js";

async function startPage() {
  const data = document.getElementById("puzzles").textContent;
  const { groups, puzzles, title } = await inflate(data);
  const store = new Store();
  const controller = new Controller();
  controller.header.querySelector(".spacer").after(themeButton(controller.node, store));
  const ownTitle = title && element("h1", { class: "own", dir: "auto", title }, title);
  if (ownTitle) controller.showTitleOnTap(ownTitle);
  controller.header.prepend(ownTitle || element("h1", {}, "nurikave"));
  document.querySelector("main").replaceChildren(controller.node);
  controller.away = document.hidden;
  controller.host = groups
    ? new FullGame(controller, store, groups)
    : new OwnPuzzles(controller, store, puzzles);
  controller.host.begin();
  controller.focus();
  listenToKeys(controller, document.documentElement);
  const catchUp = () => {
    const { game, host } = controller;
    const before = game.marks;
    host.saves.catchUp(game);
    host.refresh();
    controller.refresh(game.marks !== before);
  };
  window.addEventListener("storage", catchUp);
  document.addEventListener("visibilitychange", () => {
    catchUp(); // a tab that was frozen has heard nothing
    controller.setAway(document.hidden);
    if (document.hidden) controller.leave(); // also the last that a closing page hears
  });
}

async function inflate(base64) {
  const bytes = Uint8Array.from(atob(base64), (char) => char.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Response(stream).json();
}

startPage().catch((error) => {
  document.querySelector("main").textContent = `This browser cannot run the page: ${error}`;
  throw error;
});
