// Where the editor's page starts. It keeps its own copy of each draft, for other tabs to follow
// and for the time that the server is away.

import { Channel } from "./channel.js";
import { element } from "../shared/dom.js";
import { isSameDraft } from "./draft.js";
import { Editor } from "./editor.js";
import { Store } from "../shared/storage.js";
import { themeButton } from "../shared/theme.js";

const RECONNECT = 1000; // milliseconds
const STEPS_KEPT = 20; // of undo, over a reload
const SERVER_LOST =
  "the editor's server does not answer. Run 'nurikave edit', and open the address that it prints";

function startEditor() {
  const {
    draft: given,
    resumes,
    ...facts
  } = JSON.parse(document.getElementById("data").textContent);
  const store = new Store();
  let socket = null;
  const send = (request) =>
    socket?.readyState === WebSocket.OPEN && socket.send(JSON.stringify(request));
  const editor = new Editor(new Channel(send, SERVER_LOST), facts);
  const kept = () =>
    store
      .names()
      .filter((name) => name.startsWith("draft/"))
      .map((name) => store.read(name))
      .filter(({ id }) => id);
  const keep = (draft) => {
    history.replaceState(null, "", `#${draft.id}`);
    if (!draft.changed) return;
    store.write(`draft/${draft.id}`, draft);
    store.write("undo", { id: draft.id, past: editor.past.slice(-STEPS_KEPT) }, { past: [] });
  };
  editor.host = { kept, keep };
  const { header } = editor.controls;
  header.prepend(element("h1", {}, "nurikave"));
  header.lastChild.before(themeButton(editor.node, store));

  const begin = (drafts) => {
    const byId = (id) => drafts.find((draft) => draft.id === id);
    const last = resumes ? drafts[0] : byId(given.id);
    const shown = byId(location.hash.slice(1)) ?? last ?? given;
    const undo = store.read("undo");
    const past = undo.id === shown.id ? undo.past : [];
    const isResumed = shown.id === given.id && given.clues.length && !isSameDraft(shown, given);
    document.querySelector("main").replaceChildren(editor.node);
    editor.open(shown, isResumed ? [given, ...past] : past);
    if (isResumed) editor.tell("These are your changes to the input. Undo goes back to it.");
    keep(shown);
    editor.focus();
  };
  const catchUp = (drafts) => {
    if (!editor.draft) begin(drafts);
    drafts.forEach((draft) => editor.adopt(draft));
    kept().forEach((draft) => editor.save(draft));
  };

  // A server that is started again has a new token, which its page hands to older tabs.
  store.write("editor-token", { token: new URLSearchParams(location.search).get("token") });
  const connect = () => {
    const search = `?${new URLSearchParams({ token: store.read("editor-token").token })}`;
    socket = new WebSocket(`ws://${location.host}/socket${search}`);
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      if (message.topic !== "saved") editor.channel.hear(message);
      else if (editor.draft) editor.adopt(message.draft);
    };
    socket.onopen = () => {
      history.replaceState(null, "", search + location.hash);
      if (editor.draft) editor.analyse();
      editor.tasks.allDrafts(catchUp);
    };
    socket.onclose = () => {
      if (!editor.draft) begin(kept().sort((a, b) => b.changed - a.changed));
      editor.channel.lose();
      setTimeout(connect, RECONNECT);
    };
  };
  connect();
  const follow = () => editor.draft && kept().forEach((draft) => editor.adopt(draft));
  window.addEventListener("storage", follow);
  document.addEventListener("visibilitychange", follow);
  document.addEventListener("paste", editor.onPaste);
  document.addEventListener("keydown", ({ target }) => target === document.body && editor.focus());
}

startEditor();
