// Line drawings on a 24 by 24 grid.

import { button, element } from "./dom.js";

const ICON_PATHS = {
  undo: "M9 5 4 10l5 5M4 10h10.5a5 5 0 0 1 0 10H11",
  redo: "m15 5 5 5-5 5M20 10H9.5a5 5 0 0 0 0 10H13",
  check: "m4.5 12.5 5 5 10-11",
  hint: "M9 17c0-3-3-3.5-3-8a6 6 0 0 1 12 0c0 4.5-3 5-3 8zM10 21h4",
  restart: "M4.5 13a7.75 7.75 0 1 0 1.5-5.5L4 10M4 5v5h5",
  next: "M4 12h15M13 6l6 6-6 6",
  pause: "M9 6v12M15 6v12",
  resume: "M8 5.5v13L18.5 12z",
  plus: "M12 6v12M6 12h12",
  minus: "M6 12h12",
  left: "m14.5 6-6 6 6 6",
  right: "m9.5 6 6 6-6 6",
  lock: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
  theme: "M20 14.5A8.5 8.5 0 1 1 9.5 4 7 7 0 0 0 20 14.5z",
  expand: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  help: "M8.5 8.5a3.5 3.5 0 1 1 5.5 3c-1.3.8-2 1.5-2 3M12 19v.1",
  list: "M9 7h11M9 12h11M9 17h11M4.5 7v.1M4.5 12v.1M4.5 17v.1",
  erase: "M9 5h11v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5",
  paste: "M9 5H6v16h12V5h-3M9 3h6v4H9z",
  delete: "M4 7h16M9.5 7V4h5v3M6.5 7l1 13h9l1-13M10.5 11v5M13.5 11v5",
  board: "M4 4h16v16H4zM4 9.3h16M4 14.7h16M9.3 4v16M14.7 4v16",
  finish: "M4 20 15 9M18 3v5M15.5 5.5h5M10 4v3M8.5 5.5h3M19 13v3M17.5 14.5h3",
  export: "M12 15V4M8 8l4-4 4 4M5 13v7h14v-7",
  link: "M10 14a4 4 0 0 0 5.7 0l3.5-3.5a4 4 0 0 0-5.7-5.7l-1 1M14 10a4 4 0 0 0-5.7 0l-3.5 3.5a4 4 0 0 0 5.7 5.7l1-1",
  calendar: "M4 6h16v14H4zM4 11h16M8.5 3v5M15.5 3v5",
  close: "m6 6 12 12M18 6 6 18",
};

export function icon(name) {
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  const path = svg.appendChild(document.createElementNS(svg.namespaceURI, "path"));
  svg.setAttribute("viewBox", "0 0 24 24");
  path.setAttribute("d", ICON_PATHS[name]);
  return element("span", { class: "icon", "aria-hidden": "true" }, svg);
}

export function iconButton(name, label, onClick) {
  return button({ class: "round", "aria-label": label, title: label }, onClick, icon(name));
}
