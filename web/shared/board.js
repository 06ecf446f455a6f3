// Drawing the board. It is an ARIA grid, and each cell's data attributes say what board.css shows.

import { say } from "./catalogue.ts";
import { element, setAttributes } from "./dom.js";
import { OPEN, UNDECIDED, WALL } from "./grid.js";

const MARK_NAMES = { [WALL]: "wall", [OPEN]: "dot", [UNDECIDED]: "empty" };
const LIGHTS = [
  "wrong", "target", "support", "supposed", "reached", "shape", "ambiguous", "locked",
];
const SPOKEN_STATES = ["done", "mistake", "wrong", "supposed", "ambiguous", "locked"];
const CORNERS = [[-1, -1], [-1, 1], [1, 1], [1, -1]]; // in the order of border-radius

export class Board {
  constructor() {
    this.node = element("div", { class: "board", role: "grid", tabindex: 0 });
    this.across = element("div", { class: "ruler across", "aria-hidden": "true" });
    this.down = element("div", { class: "ruler down", "aria-hidden": "true" });
    this.sheet = element("div", { class: "sheet" }, this.across, this.down, this.node);
  }

  build(puzzle) {
    const { rows, cols, cells } = puzzle.grid;
    const count = (length, make) => Array.from({ length }, (_, index) => make(index));
    const number = (index) => element("span", {}, String(index + 1));
    const row = (index) => this.cells.slice(index * cols, (index + 1) * cols);
    this.cells = cells.map((cell) => cellNode(puzzle.grid, cell));
    this.drawn = [];
    this.relabel(puzzle);
    this.node.replaceChildren(...count(rows, (r) => element("div", { role: "row" }, ...row(r))));
    this.across.replaceChildren(...count(cols, number));
    this.down.replaceChildren(...count(rows, number));
  }

  /** Other clues on a board of the same size. */
  relabel(puzzle) {
    const { kind, grid, clues } = (this.puzzle = puzzle);
    const label = say("board-label", { kind, rows: grid.rows, cols: grid.cols });
    this.node.setAttribute("aria-label", label);
    this.cells.forEach((node, cell) => {
      const clue = clues.has(cell) ? String(clues.get(cell) ?? "?") : "";
      if (node.textContent === clue) return;
      node.textContent = clue;
      node.style.setProperty("--digits", clue.length || 1);
      this.drawn[cell] = null;
    });
  }

  draw({ marks, mistakes, done, notice, cursor }) {
    const broken = new Set(mistakes.flatMap((mistake) => mistake.cells));
    const lit = LIGHTS.map((name) => new Set(notice[name]));
    const [wrong, target, support, supposed, reached, shape, ambiguous, locked] = lit;
    const byTier = Object.entries(notice.tiers ?? {});
    const tiers = new Map(byTier.flatMap(([tier, cells]) => cells.map((cell) => [cell, tier])));
    const tentative = new Map(notice.tentative?.map((each) => [each.cell, each]));
    for (const cell of this.puzzle.grid.cells) {
      this.#drawCell(cell, {
        mark: this.puzzle.clues.has(cell) ? "clue" : MARK_NAMES[marks[cell]],
        done: done.has(cell),
        mistake: broken.has(cell),
        wrong: wrong.has(cell),
        light: (target.has(cell) && "target") || (support.has(cell) && "support"),
        supposed: supposed.has(cell),
        reached: reached.has(cell),
        shape: shape.has(cell),
        ambiguous: ambiguous.has(cell),
        locked: locked.has(cell),
        tier: tiers.get(cell),
        tentative: MARK_NAMES[tentative.get(cell)?.mark],
        order: tentative.get(cell)?.order,
        cursor: cell === cursor,
        round: marks[cell] === WALL && outerCorners(this.puzzle.grid, marks, cell),
      });
    }
    this.node.setAttribute("aria-activedescendant", this.cells[cursor].id);
  }

  describe(cell) {
    return this.cells[cell].getAttribute("aria-label");
  }

  /** The cell under a point of the screen, or null. */
  cellAt(x, y) {
    const { left, top, width, height } = this.cells[0].getBoundingClientRect();
    return this.puzzle.grid.at(Math.floor((y - top) / height), Math.floor((x - left) / width));
  }

  #drawCell(cell, state) {
    const summary = Object.values(state).join();
    if (this.drawn[cell] === summary) return;
    this.drawn[cell] = summary;
    const node = this.cells[cell];
    const data = Object.entries(state).map(([name, value]) => [`data-${name}`, value]);
    const label = inWords(this.puzzle.grid.name(cell), state, node.textContent);
    setAttributes(node, { ...Object.fromEntries(data), "aria-label": label });
  }
}

function cellNode(grid, cell) {
  const [row, col] = grid.place(cell);
  const style = `--wave: ${(row + col) / (grid.rows + grid.cols)}`;
  return element("div", { class: "cell", role: "gridcell", id: grid.name(cell), style });
}

function inWords(name, state, clue) {
  const words = [
    name,
    say("cell-mark", { mark: state.mark, clue: clue === "?" ? null : clue }),
    ...SPOKEN_STATES.map((each) => state[each] && say("cell-state", { state: each })),
    state.tier && say("cell-tier", { tier: state.tier }),
    state.light && say("cell-state", { state: state.light }),
  ];
  return words.filter(Boolean).join(say("list-comma"));
}

/** The corners of a wall cell that stick out, such as "0 3". They are drawn round. */
function outerCorners(grid, marks, cell) {
  const isClear = (other) => other !== null && marks[other] !== WALL;
  const sticksOut = ([down, right]) =>
    isClear(grid.beside(cell, down, 0)) && isClear(grid.beside(cell, 0, right));
  return CORNERS.flatMap((corner, index) => (sticksOut(corner) ? [index] : [])).join(" ");
}
