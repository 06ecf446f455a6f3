// shared/dom.js
function element(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  setAttributes(node, attributes);
  node.append(...children.filter(Boolean));
  return node;
}
function setAttributes(node, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    const text = value === true ? "" : String(value);
    if (value === false || value == null) node.removeAttribute(name);
    else if (node.getAttribute(name) !== text) node.setAttribute(name, text);
  }
}
function button(attributes, onClick, ...children) {
  const node = element("button", { type: "button", ...attributes }, ...children);
  node.addEventListener("click", () => ignoresClicks(node) || onClick());
  return node;
}
function setDisabled(node, disabled) {
  setAttributes(node, { "aria-disabled": disabled && "true" });
}
function ignoresClicks(node) {
  return node.matches("[aria-disabled]:not([data-explains])");
}

// shared/grid.js
var WALL = "#";
var OPEN = ".";
var UNDECIDED = "?";
var DIRECTIONS = [[-1, 0], [0, -1], [0, 1], [1, 0]];
var Grid = class {
  constructor(rows, cols) {
    this.rows = rows;
    this.cols = cols;
    this.cells = Array.from({ length: rows * cols }, (_, cell) => cell);
  }
  /** Null if that is off the board. */
  at(row, col) {
    const inside = row >= 0 && row < this.rows && col >= 0 && col < this.cols;
    return inside ? row * this.cols + col : null;
  }
  place(cell) {
    return [Math.floor(cell / this.cols), cell % this.cols];
  }
  name(cell) {
    const [row, col] = this.place(cell);
    return `R${row + 1}C${col + 1}`;
  }
  beside(cell, down, right) {
    const [row, col] = this.place(cell);
    return this.at(row + down, col + right);
  }
  neighbours(cell) {
    return DIRECTIONS.map((way) => this.beside(cell, ...way)).filter((other) => other !== null);
  }
  /** The neighbours of these cells that are not among them, in reading order. */
  around(cells) {
    return this.spread(cells, () => true, 1).slice(cells.length).sort((a, b) => a - b);
  }
  /** These cells, and then all that so many steps through free cells reach, the nearest first. */
  spread(cells, isFree, steps = Infinity) {
    const distances = new Map(cells.map((cell) => [cell, 0]));
    for (const [cell, distance] of distances) {
      for (const other of distance < steps ? this.neighbours(cell) : []) {
        if (!distances.has(other) && isFree(other)) distances.set(other, distance + 1);
      }
    }
    return [...distances.keys()];
  }
  /** The groups of cells that hold one of `symbols` and are connected by sides. */
  regions(marks, symbols) {
    const left = new Set(this.cells.filter((cell) => symbols.includes(marks[cell])));
    const found = [];
    for (const first2 of left) found.push(this.spread([first2], (cell) => left.delete(cell)));
    return found;
  }
  blocks() {
    const corners = this.cells.filter((cell) => this.beside(cell, 1, 1) !== null);
    return corners.map((cell) => [cell, cell + 1, cell + this.cols, cell + this.cols + 1]);
  }
  /** For each direction, the cells from this one to the edge. */
  rays(cell) {
    return DIRECTIONS.map((way) => {
      const ray = [];
      for (let next = cell; (next = this.beside(next, ...way)) !== null; ) ray.push(next);
      return ray;
    });
  }
  /** The cell and those in line with it, up to the first that holds none of `symbols`. */
  seenFrom(cell, marks, symbols) {
    const end = (ray) => [...ray, null].findIndex((c) => c === null || !symbols.includes(marks[c]));
    return [cell, ...this.rays(cell).flatMap((ray) => ray.slice(0, end(ray)))];
  }
  /** The cells on the straight line between two, without the first. */
  line(from, to) {
    const [[row, col], [lastRow, lastCol]] = [this.place(from), this.place(to)];
    const length = Math.max(Math.abs(lastRow - row), Math.abs(lastCol - col));
    return Array.from({ length }, (_, index) => {
      const along = (start, end) => Math.round(start + (end - start) * (index + 1) / length);
      return this.at(along(row, lastRow), along(col, lastCol));
    });
  }
};
function marksOf({ wall = [], open = [], undecided = [] }) {
  const each = (cells, mark) => cells.map((cell) => ({ cell, mark }));
  return [...each(wall, WALL), ...each(open, OPEN), ...each(undecided, UNDECIDED)];
}
function withMarks(marks, change) {
  const cells = [...marks];
  for (const { cell, mark } of marksOf(change)) cells[cell] = mark;
  return cells.join("");
}

// shared/wording.js
function capitalised(text) {
  return text[0].toUpperCase() + text.slice(1);
}

// shared/board.js
var MARK_NAMES = { [WALL]: "wall", [OPEN]: "dot", [UNDECIDED]: "empty" };
var LIGHTS = [
  "wrong",
  "target",
  "support",
  "supposed",
  "reached",
  "shape",
  "ambiguous",
  "locked"
];
var CORNERS = [[-1, -1], [-1, 1], [1, 1], [1, -1]];
var Board = class {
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
    const { kind, grid, clues } = this.puzzle = puzzle;
    this.node.setAttribute("aria-label", `${capitalised(kind)}, ${grid.rows} by ${grid.cols}`);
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
        light: target.has(cell) && "target" || support.has(cell) && "support",
        supposed: supposed.has(cell),
        reached: reached.has(cell),
        shape: shape.has(cell),
        ambiguous: ambiguous.has(cell),
        locked: locked.has(cell),
        tier: tiers.get(cell),
        tentative: MARK_NAMES[tentative.get(cell)?.mark],
        order: tentative.get(cell)?.order,
        cursor: cell === cursor,
        round: marks[cell] === WALL && outerCorners(this.puzzle.grid, marks, cell)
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
    const label = `${this.puzzle.grid.name(cell)}, ${inWords(state, node.textContent)}`;
    setAttributes(node, { ...Object.fromEntries(data), "aria-label": label });
  }
};
function cellNode(grid, cell) {
  const [row, col] = grid.place(cell);
  const style = `--wave: ${(row + col) / (grid.rows + grid.cols)}`;
  return element("div", { class: "cell", role: "gridcell", id: grid.name(cell), style });
}
function inWords({ mark, done, mistake, wrong, light, supposed, ambiguous, locked, tier }, clue) {
  const words = [
    clue ? `clue ${clue === "?" ? "unknown" : clue}` : mark,
    done && "done",
    mistake && "breaks a rule",
    wrong && "wrong",
    supposed && "supposed",
    ambiguous && "ambiguous",
    locked && "locked",
    tier && `${tier} step`,
    { target: "hinted", support: "supports the hint" }[light]
  ];
  return words.filter(Boolean).join(", ");
}
function outerCorners(grid, marks, cell) {
  const isClear = (other) => other !== null && marks[other] !== WALL;
  const sticksOut = ([down, right]) => isClear(grid.beside(cell, down, 0)) && isClear(grid.beside(cell, 0, right));
  return CORNERS.flatMap((corner, index) => sticksOut(corner) ? [index] : []).join(" ");
}

// shared/icons.js
var ICON_PATHS = {
  undo: "M9 5 4 10l5 5M4 10h10.5a5 5 0 0 1 0 10H11",
  redo: "m15 5 5 5-5 5M20 10H9.5a5 5 0 0 0 0 10H13",
  check: "m4.5 12.5 5 5 10-11",
  hint: "M9 17c0-3-3-3.5-3-8a6 6 0 0 1 12 0c0 4.5-3 5-3 8zM10 21h4",
  restart: "M4.5 13a7.75 7.75 0 1 0 1.5-5.5L4 10M4 5v5h5",
  next: "M4 12h15M13 6l6 6-6 6",
  pause: "M9 6v12M15 6v12",
  resume: "M8 5.5v13L18.5 12z",
  plus: "M12 6v12M6 12h12",
  minus: "M6 12h12",
  left: "m14.5 6-6 6 6 6",
  right: "m9.5 6 6 6-6 6",
  lock: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
  theme: "M20 14.5A8.5 8.5 0 1 1 9.5 4 7 7 0 0 0 20 14.5z",
  expand: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  help: "M8.5 8.5a3.5 3.5 0 1 1 5.5 3c-1.3.8-2 1.5-2 3M12 19v.1",
  list: "M9 7h11M9 12h11M9 17h11M4.5 7v.1M4.5 12v.1M4.5 17v.1",
  erase: "M9 5h11v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5",
  paste: "M9 5H6v16h12V5h-3M9 3h6v4H9z",
  delete: "M4 7h16M9.5 7V4h5v3M6.5 7l1 13h9l1-13M10.5 11v5M13.5 11v5",
  board: "M4 4h16v16H4zM4 9.3h16M4 14.7h16M9.3 4v16M14.7 4v16",
  finish: "M4 20 15 9M18 3v5M15.5 5.5h5M10 4v3M8.5 5.5h3M19 13v3M17.5 14.5h3",
  export: "M12 15V4M8 8l4-4 4 4M5 13v7h14v-7",
  close: "m6 6 12 12M18 6 6 18"
};
function icon(name) {
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  const path = svg.appendChild(document.createElementNS(svg.namespaceURI, "path"));
  svg.setAttribute("viewBox", "0 0 24 24");
  path.setAttribute("d", ICON_PATHS[name]);
  return element("span", { class: "icon", "aria-hidden": "true" }, svg);
}
function iconButton(name, label, onClick) {
  return button({ class: "round", "aria-label": label, title: label }, onClick, icon(name));
}

// shared/puzzle.js
var CELL_NAME = /R(\d+)C(\d+)/g;
var BLOCK_NAMES = /(2×2 blocks? at R\d+C\d+(?:(?:, | and )R\d+C\d+)*)/;
function unpackPuzzle(packed, symmetry = 0) {
  const turn = new Symmetry(new Grid(packed.rows, packed.cols), symmetry);
  const { grid } = turn;
  const clues = new Map(packed.clues.map(([cell, clue]) => [turn.cell(cell), clue]));
  const solution = [];
  [...packed.solution ?? []].forEach((mark, cell) => solution[turn.cell(cell)] = mark);
  return {
    name: packed.name,
    kind: packed.kind,
    tier: packed.tier,
    key: puzzleKey(packed),
    symmetry,
    grid,
    clues,
    // a number, or null for "?"
    blank: grid.cells.map((cell) => clues.has(cell) ? OPEN : UNDECIDED).join(""),
    solution: solution.join(""),
    steps: (packed.steps ?? []).map((step) => unpackStep(step, turn))
  };
}
function puzzleKey({ kind, rows, cols, clues }) {
  return `${kind}/${rows}x${cols}/${clues.join(";")}`;
}
function unpackStep(packed, turn) {
  const [[technique, tier, rank], wall, open, support, reason, chain, cases = []] = packed;
  return {
    technique,
    tier,
    rank,
    wall: turn.cellsOf(wall),
    open: turn.cellsOf(open),
    support: turn.cellsOf(support),
    reason: turn.text(reason),
    chain: chain.map((link) => unpackStep(link, turn)),
    cases: cases.map((each) => unpackCase(each, turn))
  };
}
function unpackCase([cells, value, reason, chain], turn) {
  const links = chain.map((link) => unpackStep(link, turn));
  return { cell: turn.cellsOf(cells)[0], value, reason: turn.text(reason), chain: links };
}
var Symmetry = class {
  constructor(original, symmetry) {
    this.original = original;
    this.symmetry = symmetry;
    this.grid = symmetry % 2 ? new Grid(original.cols, original.rows) : original;
  }
  cell(cell) {
    let [row, col] = this.original.place(cell);
    let { rows, cols } = this.original;
    if (this.symmetry >= 4) col = cols - 1 - col;
    for (let quarter = 0; quarter < this.symmetry % 4; quarter++) {
      [row, col, rows, cols] = [col, rows - 1 - row, cols, rows];
    }
    return this.grid.at(row, col);
  }
  /** A set of cells is packed as the gaps between them. */
  cellsOf(gaps) {
    let cell = 0;
    return gaps.map((gap) => this.cell(cell += gap)).sort((a, b) => a - b);
  }
  /** A 2×2 block is named by its top left cell, which a turn makes another of its four. */
  text(reason) {
    const { cols } = this.original;
    const rename = (part, offsets) => part.replace(CELL_NAME, (_, row, col) => {
      const cell = this.original.at(row - 1, col - 1);
      return this.grid.name(Math.min(...offsets.map((offset) => this.cell(cell + offset))));
    });
    return reason.split(BLOCK_NAMES).map((part, index) => rename(part, index % 2 ? [0, 1, cols, cols + 1] : [0])).join("");
  }
};

// explanation/page.js
var Explanation = class {
  constructor(section) {
    this.puzzle = unpackPuzzle(JSON.parse(section.dataset.puzzle));
    this.board = new Board();
    this.board.build(this.puzzle);
    this.steps = [...section.querySelectorAll("li")];
    this.words = element("p", { role: "status" });
    this.stepper = new Stepper("step", (by) => this.#move(by));
    this.shaper = new Stepper("shape", (by) => this.show(this.step, this.shape + by));
    const frame = element("div", { class: "window" }, this.board.sheet);
    const steppers = element("div", { class: "steppers" }, this.stepper.node, this.shaper.node);
    this.view = section.querySelector(".view");
    this.view.append(frame, steppers, this.words);
    section.addEventListener("click", ({ target }) => {
      if (target.closest("li > .told")) this.#goTo(target.closest("li"));
    });
    section.addEventListener("keydown", (event) => this.onKey(event));
    this.show(this.steps[0]);
  }
  /** Shape 0 is none of them. */
  show(step, shape = 0) {
    setAttributes(this.step ?? step, { "aria-current": false });
    setAttributes(step, { "aria-current": "step" });
    Object.assign(this, { step, shape });
    const { support, shapes = [], reached = [], split = [], ...rest } = changeOf(step);
    const change = rest.case ?? rest;
    const target = [...marksOf(change).map(({ cell }) => cell), ...split];
    const suppositions = [...stepsAround(step).map(suppositionOf), rest.case ?? {}];
    const supposed = suppositions.flatMap(marksOf);
    const notice = { target, support, reached, shape: shapes[shape - 1] };
    notice.supposed = supposed.map(({ cell }) => cell);
    const marks = withMarks(this.#marksBefore(step), change);
    this.board.draw({ marks, mistakes: [], done: /* @__PURE__ */ new Map(), notice, cursor: 0 });
    this.words.textContent = step.querySelector(".reason").textContent;
    const shown = this.#shown();
    const name = step.querySelector("b").textContent;
    this.stepper.draw(name, step !== shown[0], step !== shown.at(-1));
    this.shaper.node.hidden = !shapes.length;
    const label = shape ? `Shape ${shape} of ${shapes.length}` : "See the shapes";
    this.shaper.draw(label, shape > 0, shape < shapes.length);
    this.#reveal(target[0] ?? support[0]);
  }
  onKey(event) {
    const by = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[event.key];
    if (!by || event.altKey) return;
    event.preventDefault();
    this.#move(by);
  }
  #move(by) {
    const shown = this.#shown();
    const from = [this.step, ...stepsAround(this.step)].find((step) => shown.includes(step));
    const at = shown.indexOf(from);
    if (shown[at + by]) this.#goTo(shown[at + by]);
  }
  #goTo(step) {
    this.show(step);
    for (const node of [this.view, step.firstElementChild]) {
      node.scrollIntoView({ block: "nearest" });
    }
  }
  #shown() {
    return this.steps.filter((step) => !step.closest("details:not([open])"));
  }
  #marksBefore(step) {
    const marks = [...this.puzzle.blank];
    const make = (change) => marksOf(change).forEach(({ cell, mark }) => marks[cell] = mark);
    for (const each of [step, ...stepsAround(step)]) {
      for (let other = each; other = other.previousElementSibling; ) make(changeOf(other));
      if (each !== step) make(suppositionOf(each));
    }
    return marks.join("");
  }
  #reveal(cell) {
    const frame = this.board.sheet.parentNode;
    const [box, view] = [this.board.cells[cell ?? 0], frame].map((n) => n.getBoundingClientRect());
    frame.scrollBy(box.x - view.x - view.width / 2, box.y - view.y - view.height / 2);
  }
};
var Stepper = class {
  constructor(noun, move) {
    this.back = iconButton("left", `Previous ${noun}`, () => move(-1));
    this.forward = iconButton("right", `Next ${noun}`, () => move(1));
    this.label = element("span");
    this.node = element("div", { class: "stepper" }, this.back, this.label, this.forward);
  }
  draw(label, hasEarlier, hasLater) {
    this.label.textContent = label;
    setDisabled(this.back, !hasEarlier);
    setDisabled(this.forward, !hasLater);
  }
};
function changeOf(step) {
  return { wall: [], open: [], support: [], ...JSON.parse(step.dataset.step) };
}
function suppositionOf(step) {
  const { wall, open, case: supposed } = changeOf(step);
  return supposed ?? { wall: open, open: wall };
}
function stepsAround(step) {
  const outer = step.parentNode.closest("li");
  return outer ? [outer, ...stepsAround(outer)] : [];
}
var sections = [...document.querySelectorAll("[data-puzzle]")];
var [first] = sections.map((each) => new Explanation(each));
document.addEventListener("keydown", (event) => {
  if (event.target === document.body && /Left|Right/.test(event.key)) first?.onKey(event);
});
