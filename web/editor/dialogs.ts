// What the editor's dialogs share. One may stay open while the draft changes under it.

import { dialog } from "../shared/dialog.js";
import { element } from "../shared/dom.js";
import type { Editor } from "./editor.ts";

export function showDialog(editor: Editor, title: string, ...parts: Node[]): HTMLDialogElement {
  const node: HTMLDialogElement = dialog(title, ...parts);
  node.addEventListener("close", () => {
    node.remove();
    editor.focus();
  });
  editor.node.append(node);
  node.showModal();
  return node;
}

export function form(label: string, parts: Node[], submit: () => void): HTMLFormElement {
  const node = element("form", {}, ...parts, element("button", { class: "primary" }, label));
  node.addEventListener("submit", (event: Event) => {
    event.preventDefault();
    submit();
  });
  return node;
}
