// What the editor does besides typing: its dialogs, and the requests behind them.

import { Controller } from "../game/controller.js";
import { dialog } from "../shared/dialog.js";
import { button, element } from "../shared/dom.js";
import { newDraft, resized, withClues } from "./draft.js";
import { TIERS, sentence } from "./controls.js";
import { Game } from "../game/game.js";
import { definitions, sampleCell } from "../game/help.js";
import { listenToKeys } from "../game/keys.js";
import { KINDS } from "../game/kinds.js";
import { ownCaption } from "../game/own_puzzles.js";
import { unpackPuzzle } from "../shared/puzzle.js";
import { capitalised, plural } from "../shared/wording.js";

const FORMAT_NAMES = {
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

const EDITOR_HELP = {
  Clues: [
    ["Type", "Choose a cell, then a number or ?. A second digit soon after adds to the first"],
    ["Move", "Drag a clue, or hold Shift with the arrows"],
    ["Delete", "Backspace, Space or a right-click"],
    ["Lock", "L. Finish never changes a locked clue"],
    ["Undo, redo", "Ctrl+Z, Ctrl+Y"],
    ["Paste", "Ctrl+V takes any link or grid"],
    [
      "Keypad",
      "Under a digit: how many cells the draft forces with it there, or × if it does not fit",
    ],
  ],
};
const EDITOR_LEGEND = [
  [{ "data-mark": "wall" }, "Forced to be wall."],
  [{ "data-mark": "dot" }, "Forced to be open."],
  [{ "data-ambiguous": true }, "Differs between solutions."],
  [{ "data-mistake": true }, "One of the clues in conflict."],
  [{ "data-locked": true }, "A locked clue."],
  ...TIERS.slice(1).map((tier) => [
    { "data-tier": tier },
    `Decided by a step of the ${tier} tier.`,
  ]),
];

export class EditorTasks {
  #finishing = null;

  constructor(editor) {
    this.editor = editor;
  }

  showHelp() {
    const marks = EDITOR_LEGEND.map(([state, text]) => [sampleCell(state), text]);
    const rules = Object.entries(KINDS).map(([kind, { rules }]) => [capitalised(kind), rules]);
    const draft = ["A draft", "Until a Nurikabe has a solution, an island may have no clue yet."];
    this.#show(
      "How to set",
      ...definitions("Clues", EDITOR_HELP.Clues),
      ...definitions("Marks", marks, "legend"),
      ...definitions("Rules", [...rules, draft]),
    );
  }

  showSettings() {
    const { draft, facts } = this.editor;
    const side = { type: "number", min: 1, max: facts.largestSide, required: true };
    const words = { type: "text", maxlength: facts.longestText };
    const option = (kind) =>
      element("option", { value: kind, selected: kind === draft.kind }, capitalised(kind));
    const fields = {
      Kind: element("select", {}, ...Object.keys(KINDS).map(option)),
      Rows: element("input", { ...side, value: draft.rows }),
      Columns: element("input", { ...side, value: draft.cols }),
      Title: element("input", { ...words, value: draft.title }),
      Author: element("input", { ...words, value: draft.author }),
      "Rotational symmetry": element("input", { type: "checkbox", checked: draft.symmetric }),
    };
    const labels = Object.entries(fields).map(([name, field]) => element("label", {}, name, field));
    const node = this.#show(
      "The board",
      form("Apply", labels, () => {
        const [kind, rows, cols, title, author] = Object.values(fields).map(({ value }) => value);
        const symmetric = fields["Rotational symmetry"].checked;
        const before = this.editor.draft;
        const after = resized(
          { ...before, kind, title, author, symmetric },
          Number(rows),
          Number(cols),
        );
        const lost = before.clues.length - after.clues.length;
        this.editor.edit(after, lost ? `${plural(lost, "clue")} fell off. Undo goes back.` : null);
        node.close();
      }),
    );
  }

  showPaste() {
    const text = element("textarea", { rows: 8, required: true, "aria-label": "A link or a grid" });
    const about = element("p", {}, "A link, a grid or a record. It becomes a draft of its own.");
    const fault = element("p", { class: "fault", role: "alert" });
    const read = () =>
      this.paste(
        text.value,
        (words) => (fault.textContent = words),
        () => node.close(),
      );
    const node = this.#show("Paste a puzzle", form("Read it", [about, text, fault], read));
    text.focus();
  }

  paste(text, complain = (words) => this.editor.tell(words), onRead = () => {}) {
    const { editor } = this;
    if (text.length > LONGEST_PASTE) return complain("That is too long to be one puzzle.");
    editor.channel.ask("read", { text, kind: editor.draft.kind }, ({ answer, error }) => {
      if (error) return complain(sentence(`it cannot be read: ${error}`));
      const { draft } = editor;
      if (draft.clues.length) {
        editor.open(newDraft(draft));
        editor.edit(answer, "Pasted as a new draft. The one before is among the Drafts.");
      } else {
        const texts = { title: answer.title || draft.title, author: answer.author || draft.author };
        editor.edit({ ...answer, ...texts, symmetric: draft.symmetric });
      }
      onRead();
    });
  }

  showDrafts() {
    const { editor } = this;
    const list = element("div", { class: "games" });
    const open = (draft) => {
      node.close();
      editor.open(draft);
      editor.host.keep(draft);
    };
    const entry = (draft) => {
      const size = `${capitalised(draft.kind)} ${draft.rows}×${draft.cols}`;
      const when = new Date(draft.changed).toLocaleString();
      const detail = [draft.title && size, plural(draft.clues.length, "clue"), when].filter(
        Boolean,
      );
      const name = element("b", {}, draft.title || size);
      return button({}, () => open(draft), name, element("small", {}, detail.join(" · ")));
    };
    const fresh = (kind) =>
      button(
        { class: "primary" },
        () => open(newDraft({ ...editor.draft, kind })),
        `New ${capitalised(kind)}`,
      );
    const node = this.#show(
      "Drafts",
      element("div", { class: "row" }, ...Object.keys(KINDS).map(fresh)),
      list,
    );
    this.allDrafts((drafts) =>
      list.replaceChildren(...drafts.filter(({ clues }) => clues.length).map(entry)),
    );
  }

  /** The latest state of each, here or in Python's store. The last changed comes first. */
  allDrafts(take) {
    this.editor.channel.ask("drafts", {}, ({ answer }) => {
      const all = [...(answer?.drafts ?? []), ...this.editor.host.kept()];
      all.sort((a, b) => a.changed - b.changed);
      take(
        [...new Map(all.map((draft) => [draft.id, draft])).values()].sort(
          (a, b) => b.changed - a.changed,
        ),
      );
    });
  }

  showFinish() {
    const { editor } = this;
    const { clues, locked } = editor.draft;
    const about =
      "New clues are added, and each ? gets a number. If that is not enough, clues change too, " +
      `but never a locked one (${locked.length} of ${clues.length}).`;
    const status = element("p", { role: "status" });
    const finish = (tier) => {
      status.textContent = `Looking for a puzzle of the ${tier} tier…`;
      this.#finishing = node;
      editor.channel.ask("finish", { draft: editor.draft, tier }, ({ answer, error }) => {
        if (error) return void (status.textContent = sentence(error));
        const [before, after] = [new Map(editor.draft.clues), new Map(answer.clues)];
        const added = [...after.keys()].filter((cell) => !before.has(cell)).length;
        const changed = [...before].filter(
          ([cell, clue]) => !after.has(cell) || (clue && after.get(cell) !== clue),
        ).length;
        node.close();
        editor.edit(
          withClues(editor.draft, answer.clues),
          `Clues added: ${added}. Changed or removed: ${changed}.`,
        );
      });
    };
    const choice = (tier) => button({ class: "primary" }, () => finish(tier), capitalised(tier));
    const node = this.#show(
      "Finish it",
      element("p", {}, about),
      element("div", { class: "row" }, ...TIERS.map(choice)),
      status,
    );
    node.addEventListener("close", () => this.cancelFinish());
  }

  /** Its result would be for a board that is gone. */
  cancelFinish() {
    this.editor.channel.cancel("finish");
    this.#finishing?.close();
    this.#finishing = null;
  }

  showExport() {
    const { editor } = this;
    const status = element("p", { role: "status" });
    const shown = element("textarea", {
      rows: 3,
      readonly: true,
      hidden: true,
      "aria-label": "The text",
    });
    const fetchAs = (to, use) => {
      [status.textContent, shown.hidden] = ["Working…", true];
      editor.channel.ask("write", { draft: editor.draft, to }, async ({ answer, error }) => {
        const bytes = Uint8Array.from(atob(answer?.base64 ?? ""), (char) => char.charCodeAt(0));
        status.textContent = error ? sentence(error) : await use(bytes, answer.name, to);
      });
    };
    const copy = async (bytes, name, to) => {
      [shown.value, shown.hidden] = [new TextDecoder().decode(bytes).trimEnd(), false];
      try {
        await navigator.clipboard.writeText(shown.value);
        return `Copied as ${FORMAT_NAMES[to] ?? to}.`;
      } catch {
        shown.select();
        return "The browser did not let the page copy it. Copy it from here.";
      }
    };
    const row = (to) => {
      const name = FORMAT_NAMES[to] ?? to;
      const offer = (verb, use) =>
        button({ "aria-label": `${verb} ${name}` }, () => fetchAs(to, use), verb);
      const copying = BINARY_FORMATS.includes(to) ? element("span") : offer("Copy", copy);
      return element("div", {}, element("b", {}, name), copying, offer("Save", download));
    };
    this.#show(
      "Export",
      element("div", { class: "formats" }, ...editor.facts.formats.map(row)),
      status,
      shown,
    );
  }

  play() {
    const { editor } = this;
    if (editor.report.state !== "unique") return editor.tell("Only a unique puzzle can be played.");
    const { draft } = editor;
    editor.channel.ask("play", { draft }, ({ answer, error }) => {
      if (editor.draft !== draft || editor.layout.hidden) return;
      if (error) editor.tell(sentence(error));
      else this.#playTest(unpackPuzzle(answer));
    });
  }

  #playTest(puzzle) {
    const { editor } = this;
    const controller = new Controller();
    const back = () => {
      clearInterval(controller.ticker);
      controller.node.remove();
      editor.layout.hidden = false;
      editor.focus();
    };
    const onward = () => ({ actions: [{ label: "Back to editing", run: back }] });
    controller.host = { caption: ownCaption, nextLabel: null, changed() {}, onward };
    controller.header.prepend(button({ class: "primary" }, back, "Back to editing"));
    controller.node.dataset.theme = editor.node.dataset.theme;
    editor.layout.hidden = true;
    editor.node.append(controller.node);
    controller.start(new Game(puzzle, {}));
    listenToKeys(controller, controller.node);
    controller.focus();
  }

  #show(title, ...parts) {
    const node = dialog(title, ...parts);
    node.addEventListener("close", () => {
      node.remove();
      this.editor.focus();
    });
    this.editor.node.append(node);
    node.showModal();
    return node;
  }
}

const LONGEST_PASTE = 150_000; // characters, which escaped still fit the server's limit

function form(label, parts, submit) {
  const node = element("form", {}, ...parts, element("button", { class: "primary" }, label));
  node.addEventListener("submit", (event) => {
    event.preventDefault();
    submit();
  });
  return node;
}

function download(bytes, name) {
  const href = URL.createObjectURL(new Blob([bytes]));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return `Handed to the browser as ${name}.`;
}
