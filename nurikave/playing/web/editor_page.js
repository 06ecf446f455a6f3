// Where the editor's page starts. It keeps its own copy of each draft, for other tabs to follow
// and for the time that the server is away.

import { Channel } from "./channel.js";
import { element } from "./dom.js";
import { isSameDraft } from "./draft.js";
import { Editor } from "./editor.js";
import { Store } from "./storage.js";
import { themeButton } from "./theme.js";

const RECONNECT = 1000; // milliseconds

function startEditor() {
  const { draft: given, resumes, ...facts } = JSON.parse(document.getElementById("data").textContent);
  const store = new Store();
  let socket = null;
  const send = (request) => socket?.readyState === WebSocket.OPEN && socket.send(JSON.stringify(request));
  const editor = new Editor(new Channel(send), facts);
  const kept = () => store.names().filter((name) => name.startsWith("draft/")).map((name) => store.read(name)).filter(({ id }) => id);
  const keep = (draft) => {
    history.replaceState(null, "", `#${draft.id}`);
    if (draft.changed) store.write(`draft/${draft.id}`, draft);
  };
  editor.host = { kept, keep };
  const { header } = editor.controls;
  header.prepend(element("h1", {}, "nurikave"));
  header.lastChild.before(themeButton(editor.node, store));

  const begin = (drafts) => {
    const byId = (id) => drafts.find((draft) => draft.id === id);
    const draft = byId(location.hash.slice(1)) ?? byId(given.id) ?? (resumes && drafts[0]) ?? given;
    const shown = draft || given;
    const isResumed = shown.id === given.id && given.clues.length && !isSameDraft(shown, given);
    document.querySelector("main").replaceChildren(editor.node);
    editor.open(shown, isResumed ? given : null);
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
    socket.onmessage = ({ data }) => editor.channel.hear(JSON.parse(data));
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
