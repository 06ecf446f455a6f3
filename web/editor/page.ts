// Where the editor's page starts: its socket, and the choice of the draft to open.

import { element } from "../shared/dom.js";
import { themeButton } from "../shared/theme.js";
import { Channel, type Facts } from "./channel.ts";
import { type Draft, isSameContent } from "./draft.ts";
import { Editor } from "./editor.ts";
import { pasteFromClipboard } from "./tasks.ts";

const RECONNECT = 1000; // milliseconds
const REFRESH = 500; // milliseconds between looks at what other editors have stored
const SERVER_LOST =
  "the editor's server does not answer. Run 'nurikave edit', and open the address that it prints";

/** editing/server.py writes this. With `resumes`, the last draft is wanted if there is one. */
const opening: Facts & { draft: Draft; resumes: boolean } = JSON.parse(
  document.getElementById("data")?.textContent ?? "",
);
const tokenKey = `editor-token/${opening.store}`;
const channel = new Channel(send, SERVER_LOST);
const editor = new Editor(opening.draft, channel, opening, ({ id }) => {
  if (location.hash !== `#${id}`) history.replaceState(null, "", `#${id}`);
});
let socket: WebSocket | null = null;
let started: Promise<void> | null = null;

function send(request: object): boolean {
  if (socket?.readyState !== WebSocket.OPEN) return false;
  socket.send(JSON.stringify(request));
  return true;
}

function connect(): void {
  const search = `?${new URLSearchParams({ token: editor.storage.read(tokenKey).token })}`;
  socket = new WebSocket(`ws://${location.host}/socket${search}`);
  socket.onmessage = ({ data }) => channel.hear(JSON.parse(data));
  socket.onopen = () => {
    history.replaceState(null, "", search + location.hash);
    started?.then(() => editor.analyse());
    started ??= start();
  };
  socket.onclose = () => {
    channel.lose();
    started ??= start();
    setTimeout(connect, RECONNECT);
  };
}

async function start(): Promise<void> {
  const news = await editor.current.recover();
  const { draft: given, resumes } = opening;
  const drafts = (await channel.request("drafts")).answer?.drafts ?? [];
  const byId = (id: string) => drafts.find((draft) => draft.id === id);
  const last = resumes ? drafts.find(({ deleted }) => !deleted) : byId(given.id);
  const shown = byId(location.hash.slice(1)) ?? last ?? given;
  await editor.current.open(shown);
  editor.setNews(news);
  if (shown.id === given.id && given.clues.length && !isSameContent(shown, given)) {
    const action = { label: "Back to the input", run: () => editor.edit(given) };
    editor.tell("These are your changes to the input.", action);
  }
  document.querySelector("main")?.replaceChildren(editor.node);
  editor.focus();
  setInterval(() => editor.current.refresh(), REFRESH);
}

// A server that is started again has a new token, which its page hands to older tabs of its store.
editor.storage.write(tokenKey, { token: new URLSearchParams(location.search).get("token") });
editor.controls.header.prepend(element("h1", {}, "nurikave"));
editor.controls.header.lastChild?.before(themeButton(editor.node, editor.storage));
document.addEventListener("paste", (event) => pasteFromClipboard(editor, event));
document.addEventListener("keydown", ({ target }) => target === document.body && editor.focus());
window.addEventListener("beforeunload", (event) => {
  if (!editor.current.outbox.isEmpty && !editor.storage.lasting) event.preventDefault();
});
connect();
