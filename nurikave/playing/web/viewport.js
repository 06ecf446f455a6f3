// The window on the board: it fits the board to the space, and zooms and pans where that is small.

import { element } from "./dom.js";

const MARGIN = 26; // pixels that the rulers and the frame take
const LARGEST_CELL = 92;
const COMFORTABLE_CELL = 34;
const ZOOM_STEP = 1.4;

export class Viewport {
  #fitted = LARGEST_CELL;
  #zoom = 1;

  constructor(board, onZoom) {
    this.board = board;
    this.onZoom = onZoom;
    this.node = element("div", { class: "viewport", tabindex: -1 }, board.sheet);
    new ResizeObserver(() => this.#fit()).observe(this.node, { box: "border-box" });
  }

  get canZoomIn() {
    return this.#zoom < this.#mostZoom;
  }

  get zoomed() {
    return this.#zoom > 1;
  }

  get needsZoom() {
    return this.#fitted < COMFORTABLE_CELL || this.zoomed;
  }

  reset() {
    this.#zoom = 1;
    this.#fit();
  }

  zoomIn() {
    this.zoomBy(ZOOM_STEP);
  }

  zoomOut() {
    this.zoomBy(1 / ZOOM_STEP);
  }

  /** The spot of the board that was under the point `from` ends under the point `to`. */
  zoomBy(factor, from = centreOf(this.node), to = from) {
    const before = this.board.node.getBoundingClientRect();
    const wanted = this.#zoom * factor;
    this.#zoom = wanted < 1.001 ? 1 : Math.min(wanted, this.#mostZoom);
    this.#resize();
    const after = this.board.node.getBoundingClientRect();
    this.node.scrollBy(
      after.left + ((from.x - before.left) * after.width) / before.width - to.x,
      after.top + ((from.y - before.top) * after.height) / before.height - to.y,
    );
  }

  reveal(cell) {
    if (!this.zoomed) return;
    const box = this.board.cells[cell].getBoundingClientRect();
    const view = this.node.getBoundingClientRect();
    const beyond = (low, high) =>
      Math.min(0, box[low] - box.width - view[low]) +
      Math.max(0, box[high] + box.width - view[high]);
    this.node.scrollBy(beyond("left", "right"), beyond("top", "bottom"));
  }

  get #mostZoom() {
    return LARGEST_CELL / this.#fitted;
  }

  #fit() {
    const { offsetWidth: width, offsetHeight: height } = this.node;
    const grid = this.board.puzzle?.grid;
    if (!grid || !width) return;
    const room = Math.min((width - MARGIN) / grid.cols, (height - MARGIN) / grid.rows);
    this.#fitted = Math.max(1, Math.min(LARGEST_CELL, Math.floor(room)));
    this.#zoom = Math.min(this.#zoom, this.#mostZoom);
    this.#resize();
  }

  #resize() {
    const side = Math.round(this.#fitted * this.#zoom); // whole pixels keep the lines sharp
    this.node.style.setProperty("--cell", `${side}px`);
    this.node.toggleAttribute("data-zoomed", this.zoomed);
    this.node.toggleAttribute("data-tiny", side < 15);
    this.onZoom();
  }
}

function centreOf(node) {
  const { left, top, width, height } = node.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2 };
}
