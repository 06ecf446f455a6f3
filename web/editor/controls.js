// Everything around the editor's board: its caption, keypad, buttons and report.

import { button, element, setAttributes, setDisabled, setPressed } from "../shared/dom.js";
import { icon, iconButton } from "../shared/icons.js";
import { capitalised, plural } from "../shared/wording.js";

export const TIERS = ["easy", "medium", "hard", "expert"];
const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 0];

export class EditorControls {
  constructor(editor) {
    this.editor = editor;
  }

  parts(stage) {
    const { tasks } = this.editor;
    this.header = element(
      "header",
      {},
      element("span", { class: "spacer" }),
      iconButton("list", "Drafts", () => tasks.showDrafts()),
      iconButton("paste", "Paste a puzzle", () => tasks.showPaste()),
      iconButton("board", "Size, kind and title", () => tasks.showSettings()),
      iconButton("help", "Help", () => tasks.showHelp()),
    );
    this.words = element("div", { role: "status" });
    this.notice = element("div", { class: "notice" }, this.words);
    return [this.header, this.#bar(), stage, this.notice, this.#keypad(), this.#actions()];
  }

  draw() {
    const { draft, puzzle, cursor, past, future, report, saveError } = this.editor;
    const size = `${capitalised(draft.kind)} ${draft.rows}×${draft.cols}`;
    const facts = [
      saveError && "Not saved",
      draft.title && size,
      plural(draft.clues.length, "clue"),
    ];
    this.name.textContent = this.name.title = draft.title || size;
    this.detail.textContent = [...facts, symmetryOf(draft)].filter(Boolean).join(" · ");
    setDisabled(this.actions.undo, !past.length);
    setDisabled(this.actions.redo, !future.length);
    setDisabled(this.actions.lock, !puzzle.clues.has(cursor));
    setPressed(this.actions.lock, draft.locked.includes(cursor));
    setDisabled(this.actions.play, report.state !== "unique");
    this.#drawSuggestions();
    this.#drawReport();
    this.drawZoom();
  }

  drawZoom() {
    const { viewport } = this.editor;
    this.zoomIn.hidden = this.zoomOut.hidden = !viewport.needsZoom;
    setDisabled(this.zoomIn, !viewport.canZoomIn);
    setDisabled(this.zoomOut, !viewport.zoomed);
  }

  #bar() {
    this.name = element("h2", { dir: "auto" });
    this.detail = element("p");
    this.zoomOut = iconButton("minus", "Zoom out", () => this.editor.viewport.zoomOut());
    this.zoomIn = iconButton("plus", "Zoom in", () => this.editor.viewport.zoomIn());
    const caption = element("div", { class: "caption" }, this.name, this.detail);
    return element("div", { class: "bar" }, caption, this.zoomOut, this.zoomIn);
  }

  #keypad() {
    const { editor } = this;
    const key = (label, face, press) =>
      this.#button({ "aria-label": label }, press, element("b", {}, face), element("small"));
    this.digits = DIGITS.map((digit) => key(digit, String(digit), () => editor.typeDigit(digit)));
    const unknown = key("Unknown number", "?", () => editor.typeUnknown());
    const erase = key("Erase", icon("erase"), () => editor.erase());
    const group = { class: "tools keypad", role: "group", "aria-label": "Clue" };
    return element("div", group, ...this.digits, unknown, erase);
  }

  #actions() {
    const { editor } = this;
    const presses = {
      undo: () => editor.undo(),
      redo: () => editor.redo(),
      lock: () => editor.toggleLock(),
      finish: () => editor.tasks.showFinish(),
      play: () => editor.tasks.play(),
      export: () => editor.tasks.showExport(),
    };
    const action = ([name, press]) => {
      const label = element("span", {}, capitalised(name));
      return [
        name,
        this.#button(
          { "data-explains": name === "play" },
          press,
          icon(name === "play" ? "resume" : name),
          label,
        ),
      ];
    };
    this.actions = Object.fromEntries(Object.entries(presses).map(action));
    return element("div", { class: "actions" }, ...Object.values(this.actions));
  }

  /** After a click, the keys should go on typing. */
  #button(attributes, press, ...children) {
    const node = button(attributes, press, ...children);
    node.addEventListener("click", ({ detail }) => detail && this.editor.focus());
    return node;
  }

  /** Under each digit, how many cells would be forced with it at the cursor. */
  #drawSuggestions() {
    const { counts = {}, complete = false } = this.editor.suggestions ?? {};
    DIGITS.slice(0, -1).forEach((digit, index) => {
      const [node, count] = [this.digits[index], counts[digit]];
      const isOut = complete && count === undefined;
      const forces =
        count &&
        `With ${digit} here, the draft forces ${complete ? "" : "at least "}${count} cells`;
      node.lastChild.textContent = isOut ? "×" : count ? `${count}${complete ? "" : "+"}` : "";
      setAttributes(node, { "data-out": isOut, title: isOut ? `No ${digit} fits here` : forces });
    });
  }

  #drawReport() {
    const { report, aside, saveError, draft } = this.editor;
    const isBlank = !draft.clues.length && report.state !== "failed" && report.state !== "unique";
    const { title, text, error, state, techniques, tiers } = isBlank ? BLANK_REPORT : report;
    const asides = [aside, saveError && saveError !== error && sentence(`not saved: ${saveError}`)];
    const parts = [
      ...asides.filter(Boolean).map((words) => element("p", { class: "aside" }, words)),
      element("h3", {}, title),
      element("p", {}, error ? sentence(error) : text),
      report.is_final === false && element("p", {}, "Still working…"),
      tiers && tierLegend(tiers),
      techniques && techniqueList(techniques),
    ].filter(Boolean);
    const said = parts.map((part) => part.textContent).join("");
    if (said !== this.words.textContent) this.words.replaceChildren(...parts);
    this.notice.dataset.tone =
      { unique: "good", impossible: "bad", failed: "bad" }[state] ?? "calm";
  }
}

const BLANK_REPORT = { title: "No clue yet", text: "Choose a cell, and type a number." };

function symmetryOf({ symmetric, rows, cols, clues }) {
  const cells = new Set(clues.map(([cell]) => cell));
  const lone = [...cells].filter((cell) => !cells.has(rows * cols - 1 - cell)).length;
  return symmetric && (lone ? `${lone} with no partner` : "symmetric");
}

export function sentence(words) {
  return capitalised(words).replace(/(?<![.…])$/, ".");
}

function tierLegend(tiers) {
  const entry = (tier) => {
    const sample = element("span", { class: "cell", "data-tier": tier });
    return element("li", {}, sample, `${tiers[tier].length} ${tier}`);
  };
  const used = TIERS.filter((tier) => tier in tiers);
  const label = element("li", {}, "Cells by tier:");
  return used.length ? element("ul", { class: "tiers" }, label, ...used.map(entry)) : null;
}

function techniqueList(techniques) {
  const entries = Object.entries(techniques).reverse(); // the hardest first
  const entry = ([name, steps]) => element("li", {}, `${name} ×${steps}`);
  return element("ul", { class: "techniques", "aria-label": "Techniques" }, ...entries.map(entry));
}
