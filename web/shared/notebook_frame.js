// An app's place in a notebook, which keeps the notebook's styles and shortcuts out.

import { element } from "./dom.js";
import { followNotebookTheme } from "./theme.js";

export function notebookFrame(app, style, isOwnKey, signal) {
  const frame = element("div");
  frame.attachShadow({ mode: "open" }).append(element("style", {}, style), app);
  // JupyterLab looks at this attribute after the window has heard the key.
  const claimKey = (key) => frame.toggleAttribute("data-lm-suppress-shortcuts", isOwnKey(key));
  window.addEventListener("keydown", claimKey, { capture: true, signal });
  followNotebookTheme(app, signal);
  return frame;
}
