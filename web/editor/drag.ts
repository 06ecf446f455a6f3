// What one pointer does on the editor's board: it chooses a cell, or drags a clue. On a zoomed
// board a finger pans, and drags a clue only once it has rested on it.

import type { Editor } from "./editor.ts";

const HOLD = 450; // milliseconds

export class Drag {
  #clue: { from: number; to: number; isHeld: boolean } | null = null;
  #finger: { cell: number | null; x: number; y: number } | null = null; // no cell once it pans
  #timer = 0;

  constructor(private readonly editor: Editor) {}

  get board() {
    return this.editor.board;
  }

  get viewport() {
    return this.editor.viewport;
  }

  /** The cell to light, as the one where the clue would land. */
  get targets(): number[] {
    const clue = this.#clue;
    return clue && (clue.isHeld || clue.to !== clue.from) ? [clue.to] : [];
  }

  startStroke(cell: number, isRightClick: boolean, event: PointerEvent): void {
    const { editor } = this;
    editor.focus();
    if (event.pointerType === "touch" && this.viewport.zoomed) {
      this.#finger = { cell, x: event.clientX, y: event.clientY };
      if (editor.puzzle.clues.has(cell))
        this.#timer = window.setTimeout(() => this.#hold(cell), HOLD);
      return;
    }
    editor.placeCursor(cell);
    if (isRightClick) editor.erase();
    else if (editor.puzzle.clues.has(cell)) this.#clue = { from: cell, to: cell, isHeld: false };
  }

  dragStroke(cell: number | null, { clientX: x, clientY: y }: PointerEvent): void {
    clearTimeout(this.#timer);
    if (this.#finger) {
      const isOnClue = this.editor.puzzle.clues.has(this.#finger.cell ?? -1);
      if (isOnClue) this.editor.tell("To move a clue, rest your finger on it first.");
      this.viewport.node.scrollBy(this.#finger.x - x, this.#finger.y - y);
      this.#finger = { cell: null, x, y };
    } else if (this.#clue && cell !== null) {
      this.#clue.to = cell;
      this.editor.draw();
    }
  }

  endStroke(): void {
    const [clue, tapped] = [this.#clue, this.#finger?.cell ?? null];
    this.cancelStroke();
    if (tapped !== null) this.editor.placeCursor(tapped);
    else if (clue && clue.to !== clue.from) this.editor.moveClue(clue.from, clue.to);
    else if (clue?.isHeld) this.editor.placeCursor(clue.from);
  }

  cancelStroke(): void {
    const wasLit = this.targets.length;
    clearTimeout(this.#timer);
    [this.#clue, this.#finger] = [null, null];
    if (wasLit) this.editor.draw();
  }

  #hold(cell: number): void {
    [this.#clue, this.#finger] = [{ from: cell, to: cell, isHeld: true }, null];
    this.editor.draw();
  }
}
