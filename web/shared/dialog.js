// A panel over the page, with a title and a button to close it.

import { say } from "./catalogue.ts";
import { element } from "./dom.js";
import { iconButton } from "./icons.js";

export function dialog(title, ...parts) {
  const close = iconButton("close", say("close"), () => node.close());
  const head = element("div", { class: "dialog-head" }, element("h2", {}, title), close);
  const node = element("dialog", { "aria-label": title }, head, ...parts);
  return node;
}
