// Where the editor starts in a notebook. Its model holds the draft, for Python to read and set.

import { Channel } from "./channel.js";
import { Editor } from "./editor.js";
import { isEditorKey } from "./keys.js";
import { notebookFrame } from "../shared/notebook_frame.js";

function render({ model, el }) {
  const reaches = (send) => {
    try {
      send();
      return true;
    } catch {
      return false;
    }
  };
  const lost = "this editor has lost its kernel. Run its cell again, and choose from Drafts";
  const channel = new Channel((request) => reaches(() => model.send(request)), lost);
  const editor = new Editor(channel, model.get("_facts"));
  const sent = new WeakSet();
  const keep = (draft) => {
    sent.add(draft);
    model.set("_draft", draft);
    reaches(() => model.save_changes());
  };
  const follow = () => {
    const draft = model.get("_draft");
    if (sent.has(draft)) return;
    if (draft.id === editor.draft.id) editor.adopt(draft);
    else editor.open(draft);
    editor.save();
  };
  const hear = (reply) => channel.hear(reply);
  const closing = new AbortController();
  editor.host = { keep, kept: () => [] };
  model.on("msg:custom", hear);
  model.on("change:_draft", follow);
  el.append(notebookFrame(editor.node, model.get("_style"), isEditorKey, closing.signal));
  document.addEventListener("paste", editor.onPaste, { capture: true, signal: closing.signal });
  editor.open(model.get("_draft"));
  return () => {
    model.off("msg:custom", hear);
    model.off("change:_draft", follow);
    closing.abort();
  };
}

export default { render };
