// Where the stand-alone page starts.

import { Campaign } from "./campaign.js";
import { Collection } from "./collection.js";
import { element } from "./dom.js";
import { iconButton } from "./icons.js";
import { listenToKeys } from "./keys.js";
import { Store } from "./storage.js";
import { Table } from "./table.js";

const UNSAVED_NOTICE = {
  tone: "plain",
  title: "Progress will not be kept",
  text: "This browser does not let the page save, so a reload starts afresh.",
};

async function startPage() {
  const { shelves, puzzles } = await inflate(document.getElementById("puzzles").textContent);
  const store = new Store();
  const table = new Table();
  table.header.querySelector(".spacer").after(themeButton(table.node, store));
  table.header.prepend(element("h1", {}, "nurikave"));
  document.querySelector("main").replaceChildren(table.node);
  table.away = document.hidden;
  table.host = shelves
    ? new Campaign(table, store, shelves)
    : new Collection(table, store, puzzles);
  table.host.begin();
  if (!store.lasting) table.tell(UNSAVED_NOTICE);
  table.focus();
  listenToKeys(table, document.documentElement);
  document.addEventListener("visibilitychange", () => {
    table.setAway(document.hidden);
    if (document.hidden) table.leave(); // also the last that a closing page hears
  });
}

async function inflate(base64) {
  const bytes = Uint8Array.from(atob(base64), (char) => char.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Response(stream).json();
}

/** The page follows the system until the player chooses the other theme. */
function themeButton(app, store) {
  const system = matchMedia("(prefers-color-scheme: dark)");
  const isDark = () => Boolean(store.read("theme").dark ?? system.matches);
  const apply = () => (app.dataset.theme = isDark() ? "dark" : "light");
  system.addEventListener("change", apply);
  apply();
  return iconButton("theme", "Light or dark", () => {
    store.write("theme", isDark() === system.matches ? { dark: !isDark() } : {});
    apply();
  });
}

startPage().catch((error) => {
  document.querySelector("main").textContent = `This browser cannot run the page: ${error}`;
  throw error;
});
