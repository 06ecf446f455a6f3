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

  zoomBy(factor, point = centreOf(this.node)) {
    this.anchorAt(point)(factor, point);
  }

  /**
   * Notes the spot of the board under a point. Gives a function that zooms by a factor
   * since then, and brings that spot under another point, so that nothing is lost at an edge.
   */
  anchorAt(point) {
    const [zoom, before] = [this.#zoom, this.board.node.getBoundingClientRect()];
    return (factor, to) => {
      this.#zoom = zoom * factor < 1.001 ? 1 : Math.min(zoom * factor, this.#mostZoom);
      this.#resize();
      const after = this.board.node.getBoundingClientRect();
      this.node.scrollBy(
        after.left + ((point.x - before.left) * after.width) / before.width - to.x,
        after.top + ((point.y - before.top) * after.height) / before.height - to.y,
      );
    };
  }

  /** Whether a point is in view. A zoomed board goes on past the edge. */
  shows(x, y) {
    const { left, top } = this.node.getBoundingClientRect();
    const { clientWidth: width, clientHeight: height } = this.node;
    return x >= left && x < left + width && y >= top && y < top + height;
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
