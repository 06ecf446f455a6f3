// Light or dark, on a page of its own and in a notebook.

import { say } from "./catalogue.ts";
import { iconButton } from "./icons.js";

/** A page follows the system until its user chooses the other theme. */
export function themeButton(app, store) {
  const system = matchMedia("(prefers-color-scheme: dark)");
  const isDark = () => Boolean(store.read("theme").dark ?? system.matches);
  const apply = () => (app.dataset.theme = isDark() ? "dark" : "light");
  system.addEventListener("change", apply);
  apply();
  return iconButton("theme", say("light-or-dark"), () => {
    store.write("theme", isDark() === system.matches ? { dark: !isDark() } : {});
    apply();
  });
}

/** JupyterLab and VS Code say their theme on the body. Others are taken to follow the system. */
export function followNotebookTheme(app, signal) {
  const apply = () => {
    const { jpThemeLight, vscodeThemeKind } = document.body.dataset;
    const said = jpThemeLight ? jpThemeLight === "true" : vscodeThemeKind?.includes("light");
    const light = said ?? !matchMedia("(prefers-color-scheme: dark)").matches;
    app.dataset.theme = light ? "light" : "dark";
  };
  const observer = new MutationObserver(apply);
  observer.observe(document.body, { attributes: true });
  signal.addEventListener("abort", () => observer.disconnect());
  apply();
}
