// What the editor does besides typing: its settings, pasting, finishing, export and play-tests.

import { Controller } from "../game/controller.js";
import { Game } from "../game/game.js";
import { listenToKeys } from "../game/keys.js";
import { ownCaption } from "../game/own_puzzles.js";
import { button, element } from "../shared/dom.js";
import { unpackPuzzle } from "../shared/puzzle.js";
import type { Report } from "./channel.ts";
import { form, showDialog } from "./dialogs.ts";
import {
  type Content,
  contentOf,
  isSameContent,
  KIND_NAMES,
  type Kind,
  newDraft,
  resized,
  withClues,
} from "./draft.ts";
import type { Editor } from "./editor.ts";
import { capitalised, clueName, listing, plural, sentence, TIERS } from "./wording.ts";

const FORMAT_NAMES: Record<string, string | undefined> = {
  jsonl: "Record",
  text: "Text",
  csv: "CSV",
  url: "puzz.link",
  pzprv3: "pzprv3",
  penpa: "Penpa link",
  svg: "SVG",
  png: "PNG",
  pdf: "PDF",
};
const BINARY_FORMATS = ["png", "pdf"];
const LONGEST_PASTE = 150_000; // characters, which escaped still fit the server's limit

/** Only the fields that the setter changes are applied, to the draft as it is by then. */
export function showSettings(editor: Editor): void {
  const { draft: first, facts } = editor;
  const side = { type: "number", min: 1, max: facts.largestSide, required: true };
  const words = { type: "text", maxlength: facts.longestText };
  const option = (kind: Kind) =>
    element("option", { value: kind, selected: kind === first.kind }, capitalised(kind));
  const fields: Record<string, HTMLInputElement> = {
    Kind: element("select", {}, ...KIND_NAMES.map(option)),
    Rows: element("input", { ...side, value: first.rows }),
    Columns: element("input", { ...side, value: first.cols }),
    Title: element("input", { ...words, value: first.title }),
    Author: element("input", { ...words, value: first.author }),
    "Rotational symmetry": element("input", { type: "checkbox", checked: first.symmetric }),
  };
  const entered = () => ({
    kind: fields.Kind.value,
    rows: Number(fields.Rows.value),
    cols: Number(fields.Columns.value),
    title: fields.Title.value,
    author: fields.Author.value,
    symmetric: fields["Rotational symmetry"].checked,
  });
  const untouched = new Map(Object.entries(entered()));
  const fault = element("p", { class: "fault", role: "alert" });
  const apply = () => {
    const { draft, puzzle } = editor;
    const changes = Object.entries(entered()).filter(([key, now]) => now !== untouched.get(key));
    const { rows, cols, ...wanted }: Content = { ...draft, ...Object.fromEntries(changes) };
    const [after, lost] = resized({ ...draft, ...wanted }, rows, cols);
    const locked = lost.filter((cell) => draft.locked.includes(cell));
    if (locked.length) {
      const names = listing(locked.map((cell) => clueName(puzzle, cell)));
      fault.textContent = `A locked clue would fall off: ${names}. Unlock or move it first.`;
      return;
    }
    editor.edit(
      after,
      lost.length ? `${plural(lost.length, "clue")} fell off. Undo goes back.` : null,
    );
    node.close();
  };
  const labels = Object.entries(fields).map(([name, field]) => element("label", {}, name, field));
  const node = showDialog(editor, "The board", form("Apply", [...labels, fault], apply));
}

export function showPaste(editor: Editor): void {
  const text = element("textarea", { rows: 8, required: true, "aria-label": "A link or a grid" });
  const about = element("p", {}, "A link, a grid or a record. It becomes a draft of its own.");
  const fault = element("p", { class: "fault", role: "alert" });
  const read = () =>
    paste(editor, text.value, (words) => (words ? fault.replaceChildren(words) : node.close()));
  const node = showDialog(editor, "Paste a puzzle", form("Read it", [about, text, fault], read));
  text.focus();
}

/** A browser sends this event to the selection, which may be anywhere, and not to the focus. */
export function pasteFromClipboard(editor: Editor, event: ClipboardEvent): void {
  if (!editor.layout.matches(":focus-within")) return;
  event.preventDefault();
  paste(editor, event.clipboardData?.getData("text") ?? "", (fault) => fault && editor.tell(fault));
}

function paste(editor: Editor, text: string, onDone: (fault: string | null) => void): void {
  if (text.length > LONGEST_PASTE) return onDone("That is too long to be one puzzle.");
  editor.channel.ask("paste", { text, kind: editor.draft.kind }, ({ answer, error }) => {
    if (!answer) return onDone(sentence(`it cannot be read: ${error}`));
    const { draft, current } = editor;
    if (draft.clues.length || draft.deleted || (draft.title && answer.title)) {
      current.keep();
      current.open({ ...newDraft(answer), previous: draft.id });
      current.keep();
      editor.tell("Pasted as a new draft. Undo goes back to the one before.");
    } else {
      const texts = { title: answer.title || draft.title, author: answer.author || draft.author };
      editor.edit({ ...answer, ...texts, symmetric: draft.symmetric });
    }
    onDone(null);
  });
}

export function showFinish(editor: Editor): void {
  const { clues, locked } = editor.draft;
  const about =
    "New clues are added, and each ? gets a number. If that is not enough, clues change too" +
    (locked.length ? `, but never a locked one (${locked.length} of ${clues.length}).` : ".");
  const status: HTMLElement = element("p", { role: "status" });
  const offer: HTMLElement = element("div", { class: "row" });
  const say = (words: string, ...buttons: Node[]) => {
    status.textContent = words;
    offer.replaceChildren(...buttons);
  };
  const finish = (tier: string, attempt: number) => {
    const draft = contentOf(editor.draft);
    const again = (label: string, next: number) =>
      button({ class: "primary" }, () => finish(tier, next), label);
    say(`Looking for a puzzle of the ${tier} tier…`);
    editor.channel.ask("finish", { draft, tier, attempt }, ({ answer, error }) => {
      if (!answer) return say(sentence(error));
      if ("ranOutAfter" in answer) {
        const words = `Time ran out after ${answer.ranOutAfter} s, with no ${tier} puzzle found yet.`;
        return say(words, again(`Look for ${2 * answer.ranOutAfter} s more`, attempt + 1));
      }
      if (!isSameContent(draft, editor.draft))
        return say("Another tab or notebook changed the draft.", again("Look again", attempt));
      node.close();
      editor.edit(withClues(draft, answer.clues), changesInWords(draft.clues, answer.clues));
    });
  };
  const choice = (tier: string) =>
    button({ class: "primary" }, () => finish(tier, 0), capitalised(tier));
  const choices = element("div", { class: "row" }, ...TIERS.map(choice));
  const node = showDialog(editor, "Finish it", element("p", {}, about), choices, status, offer);
  node.addEventListener("close", () => editor.channel.cancel("finish"));
}

function changesInWords(old: Content["clues"], found: Content["clues"]): string {
  const [before, after] = [new Map(old), new Map(found)];
  const added = found.filter(([cell]) => !before.has(cell));
  const changed = old.filter(
    ([cell, clue]) => !after.has(cell) || (clue && after.get(cell) !== clue),
  );
  return `Clues added: ${added.length}. Changed or removed: ${changed.length}.`;
}

export function showExport(editor: Editor): void {
  type Use = (bytes: Uint8Array<ArrayBuffer>, name: string, to: string) => string | Promise<string>;
  const status: HTMLElement = element("p", { role: "status" });
  const warning: HTMLElement = element("p", { class: "fault", role: "alert" });
  const shown = element("textarea", { rows: 3, readonly: true, "aria-label": "The text" });
  const fetchAs = (to: string, use: Use) => {
    [status.textContent, shown.hidden] = ["Working…", true];
    editor.channel.ask("write", { draft: editor.draft, to }, async ({ answer, error }) => {
      warning.textContent = warningFor(editor.report);
      const bytes = Uint8Array.from(atob(answer?.base64 ?? ""), (char) => char.charCodeAt(0));
      status.textContent = answer ? await use(bytes, answer.name, to) : sentence(error);
      (shown.hidden ? status : shown).scrollIntoView({ block: "nearest" });
    });
  };
  const copy: Use = async (bytes, _name, to) => {
    [shown.value, shown.hidden] = [new TextDecoder().decode(bytes).trimEnd(), false];
    try {
      await navigator.clipboard.writeText(shown.value);
      return `Copied as ${FORMAT_NAMES[to] ?? to}.`;
    } catch {
      shown.select();
      return "The browser did not let the page copy it. Copy it from here.";
    }
  };
  const row = (to: string) => {
    const name = FORMAT_NAMES[to] ?? to;
    const offer = (verb: string, use: Use) =>
      button({ "aria-label": `${verb} ${name}` }, () => fetchAs(to, use), verb);
    const copying = BINARY_FORMATS.includes(to) ? element("span") : offer("Copy", copy);
    return element("div", {}, element("b", {}, name), copying, offer("Save", download));
  };
  const formats = element("div", { class: "formats" }, ...editor.facts.formats.map(row));
  [warning.textContent, shown.hidden] = [warningFor(editor.report), true];
  showDialog(editor, "Export", formats, warning, status, shown);
}

function warningFor({ state }: Report): string {
  if (state === "unique") return "";
  const flaws: Partial<Record<Report["state"], string>> = {
    multiple: "has several solutions",
    impossible: "has no solution",
  };
  return `Before you share it: this draft ${flaws[state] ?? "is not proved unique"}.`;
}

function download(bytes: Uint8Array<ArrayBuffer>, name: string): string {
  const href = URL.createObjectURL(new Blob([bytes]));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return `Handed to the browser as ${name}.`;
}

export function playTest(editor: Editor): void {
  if (editor.report.state !== "unique") return editor.tell("Only a unique puzzle can be played.");
  const { draft } = editor;
  editor.channel.ask("play", { draft }, ({ answer, error }) => {
    if (!isSameContent(editor.draft, draft) || editor.layout.hidden) return;
    if (answer) startGame(editor, new Game(unpackPuzzle(answer), {}));
    else editor.tell(sentence(error));
  });
}

function startGame(editor: Editor, game: Game): void {
  // Python is at hand, so the editor need not carry the engine.
  const { draft, channel } = editor;
  const hint = (_puzzle: unknown, marks: string) =>
    new Promise((resolve, reject) => {
      channel.ask("hint", { draft, marks }, ({ answer, error }) =>
        answer ? resolve(answer) : reject(new Error(error)),
      );
    });
  const controller = new Controller({ hint });
  const back = () => {
    clearInterval(controller.ticker);
    channel.cancel("hint");
    controller.node.remove();
    editor.layout.hidden = false;
    editor.focus();
  };
  const afterSolving = () => ({ actions: [{ label: "Back to editing", run: back }] });
  const host = { caption: ownCaption, nextLabel: null, changed() {}, afterSolving };
  Object.assign(controller, { host });
  controller.header.prepend(button({ class: "primary" }, back, "Back to editing"));
  controller.node.dataset.theme = editor.node.dataset.theme;
  editor.layout.hidden = true;
  editor.node.append(controller.node);
  controller.start(game);
  listenToKeys(controller, controller.node);
  controller.focus();
}
