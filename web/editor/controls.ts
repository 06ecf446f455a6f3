// Everything around the editor's board: its caption, keypad, buttons and report.

import { button, element, setAttributes, setDisabled, setPressed } from "../shared/dom.js";
import { icon, iconButton } from "../shared/icons.js";
import type { Report, Suggestions } from "./channel.ts";
import { type Content, nameOf, opposite, sizeOf } from "./draft.ts";
import { showDrafts } from "./drafts_dialog.ts";
import type { Editor, Note } from "./editor.ts";
import { showHelp } from "./help.ts";
import { playTest, showExport, showFinish, showPaste, showSettings } from "./tasks.ts";
import { capitalised, plural, sentence, TIERS } from "./wording.ts";

const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 0];
const BLANK_REPORT: Report = {
  state: "draft",
  title: "No clue yet",
  text: "Choose a cell, and type a number.",
};
const LONGER_HINT: KeyHint = {
  title: "To start a new number, press Enter or choose the cell again",
};

interface KeyHint {
  small?: string;
  title?: string;
  isOut?: boolean;
}

export class Controls {
  readonly header: HTMLElement;
  readonly parts: HTMLElement[];
  #name: HTMLElement = element("h2", { dir: "auto" });
  #detail: HTMLElement = element("p");
  #words: HTMLElement = element("div", { role: "status" });
  #notice: HTMLElement = element("div", { class: "notice" }, this.#words);
  #zoomOut: HTMLElement = iconButton("minus", "Zoom out", () => this.editor.viewport.zoomOut());
  #zoomIn: HTMLElement = iconButton("plus", "Zoom in", () => this.editor.viewport.zoomIn());
  #digits: HTMLElement[];
  #actions: Record<string, HTMLElement>;

  constructor(private readonly editor: Editor) {
    this.header = element(
      "header",
      {},
      element("span", { class: "spacer" }),
      iconButton("list", "Drafts", () => showDrafts(editor)),
      iconButton("paste", "Paste a puzzle", () => showPaste(editor)),
      iconButton("board", "Size, kind and title", () => showSettings(editor)),
      iconButton("help", "Help", () => showHelp(editor)),
    );
    this.#digits = DIGITS.map((digit) => this.#key(digit, "", () => editor.typeDigit(digit)));
    const others = [
      this.#key("Unknown number", "?", () => editor.typeUnknown()),
      this.#key("Erase", icon("erase"), () => editor.erase()),
    ];
    this.#actions = {
      undo: this.#action("undo", () => editor.undo()),
      redo: this.#action("redo", () => editor.redo()),
      lock: this.#action("lock", () => editor.toggleLock()),
      finish: this.#action("finish", () => showFinish(editor)),
      play: this.#action("play", () => playTest(editor), "resume"),
      export: this.#action("export", () => showExport(editor)),
    };
    this.#actions.play.toggleAttribute("data-explains", true);
    const caption = element("div", { class: "caption" }, this.#name, this.#detail);
    const keypad = { class: "tools keypad", role: "group", "aria-label": "Clue" };
    this.parts = [
      this.header,
      element("div", { class: "bar" }, caption, this.#zoomOut, this.#zoomIn),
      element("div", { class: "stage" }, editor.viewport.node),
      this.#notice,
      element("div", keypad, ...this.#digits, ...others),
      element("div", { class: "actions" }, ...Object.values(this.#actions)),
    ];
  }

  draw(): void {
    const { draft, puzzle, cursor, current, report } = this.editor;
    const facts = [
      current.outbox.error && "Not saved",
      draft.title && sizeOf(draft),
      plural(draft.clues.length, "clue"),
      symmetryOf(draft),
    ];
    this.#name.textContent = this.#name.title = nameOf(draft);
    this.#detail.textContent = facts.filter(Boolean).join(" · ");
    setDisabled(this.#actions.undo, !current.canUndo);
    setDisabled(this.#actions.redo, !current.canRedo);
    setDisabled(this.#actions.lock, !puzzle.clues.has(cursor));
    setPressed(this.#actions.lock, draft.locked.includes(cursor));
    setDisabled(this.#actions.play, report.state !== "unique");
    this.#drawKeypad();
    this.#drawReport();
    this.drawZoom();
  }

  drawZoom(): void {
    const { viewport } = this.editor;
    this.#zoomIn.hidden = this.#zoomOut.hidden = !viewport.needsZoom;
    setDisabled(this.#zoomIn, !viewport.canZoomIn);
    setDisabled(this.#zoomOut, !viewport.zoomed);
  }

  #key(label: string | number, face: string | Node, press: () => void): HTMLElement {
    return this.#button({ "aria-label": label }, press, element("b", {}, face), element("small"));
  }

  #action(name: string, press: () => void, picture = name): HTMLElement {
    return this.#button({}, press, icon(picture), element("span", {}, capitalised(name)));
  }

  /** After a click, the keys should go on typing. */
  #button(attributes: object, press: () => void, ...children: (Node | string)[]): HTMLElement {
    const node: HTMLElement = button(attributes, press, ...children);
    node.addEventListener("click", ({ detail }) => detail && this.editor.focus());
    return node;
  }

  /** Each key shows the number that it would give, and under that what is known of it. */
  #drawKeypad(): void {
    DIGITS.forEach((digit, index) => {
      const [node, number] = [this.#digits[index], this.editor.numberWith(digit)];
      const { suggestions } = this.editor;
      const hint = number !== digit ? LONGER_HINT : suggestions && keyHint(digit, suggestions);
      const { small = "", title = null, isOut = false } = hint ?? {};
      node.children[0].textContent = String(number);
      node.children[1].textContent = small;
      setAttributes(node, { "data-out": isOut, "data-longer": number !== digit, title });
    });
  }

  #drawReport(): void {
    const { report, draft, count } = this.editor;
    const isBlank = !draft.clues.length && report.state !== "failed" && report.state !== "unique";
    const { title, text, state, techniques, tiers } = isBlank ? BLANK_REPORT : report;
    const parts = [
      ...this.#notes().map((note) => this.#noteNode(note)),
      element("h3", {}, count?.total ? `${title}: ${count.total}` : title),
      element("p", {}, text),
      count?.total && element("p", {}, "A percentage says how often a cell is wall."),
      !isBlank && report.is_final === false && element("p", {}, "Still working…"),
      tiers && tierLegend(tiers),
      techniques && techniqueList(techniques),
    ].filter(Boolean);
    const said = parts.map((part) => part.textContent).join("");
    if (said !== this.#words.textContent) this.#words.replaceChildren(...parts);
    this.#notice.dataset.tone = TONES[state] ?? "calm";
  }

  #notes(): Note[] {
    const { editor } = this;
    const { note, news, draft, report, current } = editor;
    const unsaved = current.outbox.error;
    const restore = { label: "Restore", run: () => editor.setDeleted(editor.draft.id, false) };
    const notes = [
      draft.deleted && { text: "This draft is deleted.", action: restore },
      news && { text: news, action: { label: "OK", run: () => editor.setNews(null) } },
      note,
      unsaved && sentence(unsaved) !== report.text && { text: sentence(`not saved: ${unsaved}`) },
    ];
    return notes.filter((each): each is Note => Boolean(each));
  }

  #noteNode({ text, action }: Note): HTMLElement {
    const offer = action && this.#button({}, action.run, action.label);
    return element("p", { class: "aside" }, element("span", {}, text), offer);
  }
}

const TONES: Partial<Record<Report["state"], string>> = {
  unique: "good",
  impossible: "bad",
  failed: "bad",
};

function keyHint(digit: number, { counts, complete, longer }: Suggestions): KeyHint {
  const [count, number, none] = [counts[digit], longer[digit], `No ${digit} fits here`];
  if (count) {
    const title = `With ${digit} here, the draft forces ${complete ? "" : "at least "}${count} cells`;
    return { small: `${count}${complete ? "" : "+"}`, title };
  }
  if (!complete || !digit) return {};
  if (number === null) return { small: "×", title: none, isOut: true };
  if (number) return { small: `→${number}`, title: `${none}, but ${number} does` };
  return { small: "…", title: `${none}, but a longer number may` };
}

function symmetryOf(draft: Content): string | false {
  const cells = new Set(draft.clues.map(([cell]) => cell));
  const lone = [...cells].filter((cell) => !cells.has(opposite(draft, cell))).length;
  return draft.symmetric && (lone ? `${lone} with no partner` : "symmetric");
}

function tierLegend(tiers: Record<string, number[]>): HTMLElement | null {
  const entry = (tier: string) => {
    const sample = element("span", { class: "cell", "data-tier": tier });
    return element("li", {}, sample, `${tiers[tier].length} ${tier}`);
  };
  const used = TIERS.filter((tier) => tier in tiers);
  const label = element("li", {}, "Cells by tier:");
  return used.length ? element("ul", { class: "tiers" }, label, ...used.map(entry)) : null;
}

function techniqueList(techniques: Record<string, number>): HTMLElement {
  const hardestFirst = Object.entries(techniques).reverse();
  const entries = hardestFirst.map(([name, steps]) => element("li", {}, `${name} ×${steps}`));
  return element("ul", { class: "techniques", "aria-label": "Techniques" }, ...entries);
}
