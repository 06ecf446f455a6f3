// The list of drafts: opening, deleting and restoring them.

import { button, element } from "../shared/dom.js";
import { iconButton } from "../shared/icons.js";
import { showDialog } from "./dialogs.ts";
import { blank, boardKey, type Draft, KIND_NAMES, nameOf, newDraft, sizeOf } from "./draft.ts";
import type { Editor } from "./editor.ts";
import { forgetFormat1Copy, format1Copies } from "./format_1.ts";
import { capitalised, plural, sentence } from "./wording.ts";

const PICTURE_SIDE = 192; // pixels, shown at a third of that

export function showDrafts(editor: Editor): void {
  new DraftsDialog(editor).load();
}

class DraftsDialog {
  #node: HTMLDialogElement;
  #list: HTMLElement = element("div");
  #verdicts = new Map<string, string>(); // by board
  #justDeleted = new Set<string>(); // these stay in their place, so that a slip is easy to mend

  constructor(private readonly editor: Editor) {
    const { rows, cols } = editor.draft;
    const fresh = KIND_NAMES.map((kind) => {
      const open = () => this.#open(newDraft(blank(kind, rows, cols)));
      return button({ class: "primary" }, open, `New ${capitalised(kind)}`);
    });
    const row = element("div", { class: "row" }, ...fresh);
    this.#node = showDialog(editor, "Drafts", row, this.#list);
    this.#node.addEventListener("close", () => editor.channel.cancel("verdict"));
  }

  async load(): Promise<void> {
    const { answer, error } = await this.editor.channel.request("drafts");
    if (!answer)
      return this.#list.replaceChildren(element("p", { class: "fault" }, sentence(error)));
    const isListed = (draft: Draft) => !draft.deleted || this.#justDeleted.has(draft.id);
    const listed = answer.drafts.filter(isListed);
    const deleted = answer.drafts.filter((draft) => !isListed(draft));
    const copies = format1Copies(this.editor.storage);
    const entries = listed.map((draft) => this.#entry(draft));
    this.#list.replaceChildren(
      element("ul", { class: "drafts" }, ...entries),
      ...this.#section("Deleted", deleted),
      ...this.#section("Only in this browser", copies),
    );
    this.#fillVerdicts([...listed, ...deleted, ...copies]);
  }

  #section(title: string, drafts: Draft[]): HTMLElement[] {
    if (!drafts.length) return [];
    const list = element("ul", { class: "drafts" }, ...drafts.map((draft) => this.#entry(draft)));
    return [element("details", {}, element("summary", {}, `${title} (${drafts.length})`), list)];
  }

  #entry(draft: Draft): HTMLElement {
    const { id, title, clues, deleted = false, revision } = draft;
    const isOpen = id === this.editor.draft.id;
    const when = new Date(draft.changed).toLocaleString([], {
      dateStyle: "medium",
      timeStyle: "short",
    });
    const facts = [title && sizeOf(draft), plural(clues.length, "clue")].filter(Boolean);
    const words = element(
      "span",
      {},
      element("b", { dir: "auto" }, nameOf(draft), isOpen && element("em", {}, "open")),
      element("small", { "data-verdict": id }),
      element("small", {}, facts.join(" · ")),
      element("small", {}, when),
    );
    const opener = button(
      { "aria-current": isOpen && "true" },
      () => this.#open(draft),
      picture(draft),
      words,
    );
    const toggle = async () => {
      this.#justDeleted.add(id);
      await this.editor.setDeleted(id, !deleted);
      await this.load();
      this.#list.querySelector<HTMLElement>(`[data-id="${id}"] > :last-child`)?.focus();
    };
    const other = deleted ? button({}, toggle, "Restore") : iconButton("delete", "Delete", toggle);
    return element("li", { "data-id": id, "data-deleted": deleted }, opener, revision && other);
  }

  #open(draft: Draft): void {
    const { current, storage } = this.editor;
    this.#node.close();
    if (draft.id === current.draft.id) return;
    current.open(draft);
    if (format1Copies(storage).some(({ id }) => id === draft.id) && !draft.revision) {
      current.keep();
      forgetFormat1Copy(storage, draft.id);
    }
  }

  /** One at a time, from the top. */
  async #fillVerdicts(drafts: Draft[]): Promise<void> {
    const write = (draft: Draft) => {
      const node = this.#list.querySelector(`[data-verdict="${draft.id}"]`);
      const verdict = draft.clues.length ? this.#verdicts.get(boardKey(draft)) : "No clue yet";
      if (node) node.textContent = verdict ?? "Working…";
    };
    drafts.forEach(write);
    for (const draft of drafts) {
      if (!this.#node.open) return;
      if (draft.clues.length && !this.#verdicts.has(boardKey(draft)))
        this.#verdicts.set(boardKey(draft), await this.#verdictOf(draft));
      write(draft);
    }
  }

  #verdictOf(draft: Draft): Promise<string> {
    return new Promise((resolve) =>
      this.editor.channel.ask("verdict", { draft }, ({ answer }) =>
        resolve(answer?.verdict ?? "No answer"),
      ),
    );
  }
}

/** Its clues as numbers, or as dots where those would be too small to read. */
function picture({ rows, cols, clues }: Draft): HTMLCanvasElement {
  const side = Math.floor(PICTURE_SIDE / Math.max(rows, cols));
  const [width, height] = [cols * side, rows * side];
  const canvas: HTMLCanvasElement = element("canvas", { width, height, "aria-hidden": "true" });
  const pen = canvas.getContext("2d");
  if (!pen) return canvas;
  pen.fillStyle = "#d5d4d0";
  for (let row = 1; row < rows; row++) pen.fillRect(0, row * side - 1, width, side > 8 ? 2 : 0);
  for (let col = 1; col < cols; col++) pen.fillRect(col * side - 1, 0, side > 8 ? 2 : 0, height);
  pen.fillStyle = "#1d2433";
  pen.font = `bold ${side}px system-ui, sans-serif`;
  pen.textAlign = "center";
  for (const [cell, clue] of clues) {
    const [x, y] = [(cell % cols) * side, Math.floor(cell / cols) * side];
    if (side < 18) pen.fillRect(x, y, side, side);
    else pen.fillText(String(clue ?? "?"), x + side / 2, y + side * 0.85, side);
  }
  return canvas;
}
