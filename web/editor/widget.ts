// Where the editor starts in a notebook. Its model holds the draft that is shown, for Python to
// read. Python sets one by storing it, and then telling the editor to open it.

import { notebookFrame } from "../shared/notebook_frame.js";
import { Channel, type Facts, type Message } from "./channel.ts";
import type { Draft } from "./draft.ts";
import { Editor } from "./editor.ts";
import { isEditorKey } from "./keys.ts";
import { pasteFromClipboard } from "./tasks.ts";

const KERNEL_LOST = "this editor has lost its kernel. Run its cell again, and choose from Drafts";

interface Traits {
  _draft: Draft;
  _facts: Facts;
  _style: string;
}

type Listener = (message: Message & { draft?: Draft }) => void;

/** As much of anywidget's as is used. */
interface Model {
  get<Name extends keyof Traits>(name: Name): Traits[Name];
  set(name: "_draft", draft: Draft): void;
  save_changes(): void;
  send(request: object): void;
  on(event: string, listener: Listener): void;
  off(event: string, listener: Listener): void;
}

function render({ model, el }: { model: Model; el: HTMLElement }): () => void {
  const channel = new Channel((request) => reaches(() => model.send(request)), KERNEL_LOST);
  const given = model.get("_draft");
  const editor = new Editor(given, channel, model.get("_facts"), (draft) => {
    model.set("_draft", draft);
    reaches(() => model.save_changes());
  });
  const hear: Listener = (message) =>
    message.draft ? editor.current.open(message.draft) : channel.hear(message);
  const closing = new AbortController();
  const options = { capture: true, signal: closing.signal };
  model.on("msg:custom", hear);
  el.append(notebookFrame(editor.node, model.get("_style"), isEditorKey, closing.signal));
  document.addEventListener("paste", (event) => pasteFromClipboard(editor, event), options);
  // Asking by the clock would keep the kernel busy, so it asks when the setter comes back.
  const refresh = () => editor.current.refresh();
  editor.node.addEventListener("pointerenter", refresh);
  editor.node.addEventListener("focusin", refresh);
  window.addEventListener("focus", refresh, { signal: closing.signal });
  editor.current.open(given);
  editor.current.recover().then((news) => news && editor.setNews(news));
  return () => {
    model.off("msg:custom", hear);
    closing.abort();
  };
}

function reaches(send: () => void): boolean {
  try {
    send();
    return true;
  } catch {
    return false;
  }
}

export default { render };
