// The editor: it turns what the setter does into edits, and shows what Python says of the result.

import { Board } from "../shared/board.js";
import { element, setAttributes } from "../shared/dom.js";
import { listenToPointers } from "../shared/pointer.js";
import { unpackPuzzle } from "../shared/puzzle.js";
import { Store } from "../shared/storage.js";
import { Viewport } from "../shared/viewport.js";
import type { Channel, Count, Facts, Report, Suggestions } from "./channel.ts";
import { Controls } from "./controls.ts";
import {
  boardKey,
  type Content,
  type Draft,
  largestClue,
  opposite,
  withClue,
  withClueMoved,
  withLockToggled,
  withoutClue,
} from "./draft.ts";
import { Drag } from "./drag.ts";
import { listenToKeys } from "./keys.ts";
import { OpenDraft } from "./open_draft.ts";
import { drawWallShares } from "./wall_shares.ts";
import { clueName, sentence } from "./wording.ts";

const WORKING: Report = { state: "working", title: "Working…", text: "" };

/** Words that stand above the report. */
export interface Note {
  text: string;
  action?: { label: string; run: () => void };
}

export class Editor {
  readonly storage = new Store();
  readonly board = new Board();
  readonly viewport: Viewport;
  readonly controls: Controls;
  readonly current: OpenDraft;
  readonly layout: HTMLElement;
  readonly node: HTMLElement;
  puzzle: ReturnType<typeof unpackPuzzle>;
  cursor = 0;
  report = WORKING;
  suggestions: Suggestions | null = null;
  count: Count | null = null;
  /** It stays until the next edit. */
  note: Note | null = null;
  /** It stays until the setter dismisses it. */
  news: string | null = null;
  /** The number at the cursor, while another digit would add to it. */
  typing: number | null = null;
  #typedRevision: string | null = null;
  #shown: Draft | null = null;
  #drag = new Drag(this);

  /** The page or the notebook hears of each draft that is shown through `onShow`. */
  constructor(
    given: Draft,
    readonly channel: Channel,
    readonly facts: Facts,
    private readonly onShow: (draft: Draft) => void,
  ) {
    this.current = new OpenDraft(given, channel, this.storage, facts, {
      show: () => this.#show(),
      announce: (text, isLasting) => (isLasting ? this.setNews(text) : this.tell(text)),
    });
    this.puzzle = unpackPuzzle(given);
    this.viewport = new Viewport(this.board, () => this.controls.drawZoom());
    this.controls = new Controls(this);
    this.layout = element("div", { class: "layout" }, ...this.controls.parts);
    this.node = element("div", { class: "app editor" }, this.layout);
    this.board.node.toggleAttribute("data-keyboard", true);
    listenToPointers(this.#drag);
    listenToKeys(this);
  }

  get draft(): Draft {
    return this.current.draft;
  }

  edit(content: Content, note: string | null = null): void {
    this.typing = null;
    this.current.edit(content);
    this.tell(note);
  }

  undo(): void {
    this.endNumber();
    this.current.undo();
  }

  redo(): void {
    this.endNumber();
    this.current.redo();
  }

  /** The number that this digit would give. */
  numberWith(digit: number): number {
    const longer = (this.typing ?? 0) * 10 + digit;
    return longer <= largestClue(this.draft) ? longer : digit;
  }

  typeDigit(digit: number): void {
    const [number, largest] = [this.numberWith(digit), largestClue(this.draft)];
    const tooLarge = `${this.typing}${digit} is too large: no clue on this board is over ${largest}.`;
    const isCutShort = this.typing !== null && number === digit;
    if (number) this.#type(number, number !== digit);
    if (isCutShort) this.tell(`${tooLarge} The cell has ${this.puzzle.clues.get(this.cursor)}.`);
  }

  /** The next digit starts a new number. */
  endNumber(): void {
    this.typing = null;
    this.draw();
  }

  typeUnknown(): void {
    this.edit(withClue(this.draft, this.cursor, null));
  }

  erase(): void {
    const { draft, cursor, puzzle } = this;
    const partner = opposite(draft, cursor);
    const isParted = draft.symmetric && partner !== cursor && puzzle.clues.has(cursor);
    const stays = isParted && draft.locked.includes(partner);
    const note = stays ? sentence(`${clueName(puzzle, partner)} is locked, so it stays`) : null;
    this.edit(withoutClue(draft, cursor), note);
  }

  toggleLock(): void {
    this.edit(withLockToggled(this.draft, this.cursor));
  }

  moveCursor(down: number, right: number, takesClue: boolean): void {
    const [from, to] = [this.cursor, this.puzzle.grid.beside(this.cursor, down, right)];
    if (to === null) return;
    if (takesClue && this.puzzle.clues.has(from)) this.moveClue(from, to);
    else this.placeCursor(to);
  }

  moveClue(from: number, to: number): void {
    this.placeCursor(to);
    this.edit(withClueMoved(this.draft, from, to));
  }

  placeCursor(cell: number): void {
    [this.cursor, this.typing] = [cell, null];
    this.viewport.reveal(cell);
    this.#suggest();
    this.draw();
  }

  async setDeleted(id: string, deleted: boolean): Promise<void> {
    const { error } = await this.channel.request("delete", { id, deleted });
    if (error) this.tell(sentence(error));
    await this.current.refresh();
  }

  tell(text: string | null, action?: Note["action"]): void {
    this.note = text ? { text, action } : null;
    this.draw();
  }

  setNews(text: string | null): void {
    this.news = text;
    this.draw();
  }

  focus(): void {
    this.board.node.focus({ preventScroll: true });
  }

  analyse(): void {
    [this.report, this.suggestions, this.count] = [WORKING, null, null];
    this.channel.cancel("suggest");
    this.channel.cancel("count");
    this.channel.ask("analyse", { draft: this.draft }, ({ answer, error = "" }) => {
      const isFirst = this.report === WORKING;
      this.report = answer ?? {
        state: "failed",
        title: "No answer",
        text: sentence(error),
        is_final: true,
      };
      if (answer && isFirst) this.#suggest();
      this.#countSolutions();
      this.draw();
    });
    this.draw();
  }

  draw(): void {
    const { puzzle, report, cursor } = this;
    const { marks, conflict = [], ambiguous, tiers } = report;
    const notice = { target: this.#drag.targets, ambiguous, tiers, locked: this.draft.locked };
    const mistakes = [{ cells: conflict }];
    setAttributes(this.node, {
      "data-kind": puzzle.kind,
      "data-report": report.state,
      "data-settled": Boolean(report.is_final),
      "data-typing": this.typing !== null,
      "data-saved": this.current.outbox.isEmpty,
    });
    this.board.draw({ marks: marks || puzzle.blank, mistakes, done: new Set(), notice, cursor });
    drawWallShares(this.board.cells, this.count?.percents);
    this.controls.draw();
  }

  /** The digits of one number are one step of undo, unless another editor came between them. */
  #type(number: number, goesOn: boolean): void {
    const { revision } = this.draft;
    const step = goesOn && revision === this.#typedRevision ? "amend" : "edit";
    this.current.edit(withClue(this.draft, this.cursor, number), step);
    this.#typedRevision = this.draft.revision === revision ? null : this.draft.revision;
    this.typing = number * 10 <= largestClue(this.draft) ? number : null;
    this.tell(null);
  }

  #show(): void {
    const [before, { draft }] = [this.#shown, this];
    if (before === draft) return this.draw();
    this.#shown = draft;
    this.onShow(draft);
    if (before?.id !== draft.id) [this.note, this.news, this.typing] = [null, null, null];
    if (before && boardKey(before) === boardKey(draft)) return this.draw();
    this.note = null;
    this.puzzle = unpackPuzzle(draft);
    if (before?.rows === draft.rows && before.cols === draft.cols) {
      this.board.relabel(this.puzzle);
    } else {
      this.cursor = 0;
      this.board.build(this.puzzle);
      this.viewport.reset();
      this.#drag.cancelStroke();
    }
    if (this.puzzle.clues.get(this.cursor) !== this.typing) this.typing = null;
    this.analyse();
  }

  /** Only once there is a report, which matters more. */
  #suggest(): void {
    this.suggestions = null;
    if (this.report === WORKING) return;
    this.channel.cancel("count");
    this.channel.ask("suggest", { draft: this.draft, cell: this.cursor }, ({ answer = null }) => {
      this.suggestions = answer;
      this.#countSolutions();
      this.controls.draw();
    });
  }

  /** Only while no other answer is awaited, so that it delays none. */
  #countSolutions(): void {
    const { report, suggestions, draft } = this;
    const isWanted = report.state === "multiple" && draft.clues.length > 0 && !this.count;
    if (!isWanted || !report.is_final || !suggestions?.is_final) return;
    this.channel.ask("count", { draft }, ({ answer = {} }) => {
      this.count = answer;
      this.draw();
    });
  }
}
