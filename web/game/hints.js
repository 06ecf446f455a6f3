// Choosing a hint. An easy step is found on the board itself, and any other among the engine's.

import { OPEN, UNDECIDED, WALL, marksOf, withMarks } from "../shared/grid.js";
import { KINDS, findDoneClues, findMistakes } from "./kinds.js";
import { capitalised, settling } from "../shared/wording.js";

const LONGEST_TOLD = 6; // a longer chain is left to the numbers on the board

export function wrongCells({ grid, solution }, marks) {
  return grid.cells.filter((cell) => marks[cell] !== UNDECIDED && marks[cell] !== solution[cell]);
}

/** The `marks` that a hint leaves on an unsolved board, and the `notice` that says why. */
export function findHint(puzzle, marks) {
  const [wrong] = wrongCells(puzzle, marks);
  if (wrong !== undefined) return takeBack(puzzle, marks, wrong);
  // Dots are only notes: a player who has closed off a clue knows that its cells are open.
  const known = withMarks(marks, { open: [...findDoneClues(puzzle, marks).values()].flat() });
  const step = easyStep(puzzle, known) ?? enginesStep(puzzle, known);
  if (!step) return reveal(puzzle, marks, known);
  const after = withMarks(marks, step);
  return { marks: after, notice: stepNotice(step, after) };
}

/**
 * A step in words, with the cells to light up.
 * @param {import("./step_slider.ts").Step} step
 * @param {string} marks
 */
export function stepNotice({ technique, tier, wall, open, support, reason, chain = [] }, marks) {
  const implied = marksOf({ open: support });
  const supposed = chain.flatMap((link, at) => marksOf(link).map((m) => ({ ...m, order: at + 1 })));
  const name = technique.includes("what-if")
    ? technique.replace("-what", " what")
    : technique.replaceAll("-", " ");
  return {
    tone: "hint",
    title: `${capitalised(name)} · ${tier}`,
    text: reason,
    target: [...wall, ...open],
    support,
    tentative: [...implied, ...supposed].filter(({ cell }) => marks[cell] === UNDECIDED),
  };
}

/** Of the simplest technique's steps, the one that the engine would come to first. */
export function easyStep(puzzle, marks) {
  const turns = new Map(puzzle.steps.flatMap((s, turn) => marksOf(s).map((m) => [m.cell, turn])));
  const turnOf = (step) => Math.min(...marksOf(step).map((m) => turns.get(m.cell) ?? turns.size));
  for (const [technique, find] of Object.entries(KINDS[puzzle.kind].techniques)) {
    const [step] = [...find({ ...puzzle, marks })].sort((a, b) => turnOf(a) - turnOf(b));
    if (step) return { technique, tier: "easy", wall: [], open: [], ...step };
  }
  return null;
}

/**
 * A step may be taken out of turn once its support is on the board. One that takes its cases at
 * once has no such support, and waits until it is the first that is left.
 */
function enginesStep(puzzle, marks) {
  const isKnown = (cell) => marks[cell] !== UNDECIDED;
  const left = puzzle.steps.filter((step) => marksOf(undecidedIn(step, marks)).length);
  const isReady = (step) =>
    step.tier !== "easy" &&
    (step === left[0] || (step.tier !== "expert" && step.support.every(isKnown)));
  const [simplest] = left
    .filter(isReady)
    .map((step) => (step.chain.length ? whatIfOn(puzzle, marks, step) : step))
    .sort((a, b) => a.rank - b.rank || a.chain.length - b.chain.length);
  return simplest && { ...simplest, ...undecidedIn(simplest, marks) };
}

/** The player may have marked more than the engine had, so the chain is followed anew. */
function whatIfOn(puzzle, marks, step) {
  const supposed = withMarks(marks, { wall: step.open, open: step.wall });
  const nextOfEngine = (board) =>
    step.chain.find((link) => !marksOf(link).length || withMarks(board, link) !== board);
  const engines = follow(puzzle, supposed, nextOfEngine);
  // Where that runs into a mark, its reason is no longer to be seen, and easy steps may show one.
  const easy = engines.isClash && follow(puzzle, supposed, (board) => easyStep(puzzle, board));
  const { chain, message, cells, isClash } = easy || engines;
  const used = new Set([...chain.flatMap((link) => link.support), ...cells]);
  return {
    ...step,
    rank: isClash ? Number.MAX_SAFE_INTEGER : step.rank,
    chain,
    support: [...used].filter((cell) => marks[cell] !== UNDECIDED),
    reason: whatIfReason(puzzle, step, chain, message),
  };
}

/** The `chain` of links up to what breaks, with its `message` and `cells`. Null if they run out. */
function follow(puzzle, board, nextLink) {
  const chain = [];
  for (let link; ; board = withMarks(board, link)) {
    const [mistake] = findMistakes(puzzle, board);
    if (mistake) return { chain, ...mistake };
    if (!(link = nextLink(board))) return null;
    if (link.technique === "contradiction") {
      return { chain, message: link.reason, cells: link.support };
    }
    const clash = marksOf(link).find(({ cell, mark }) => ![mark, UNDECIDED].includes(board[cell]));
    if (clash) return { chain, isClash: true, ...clashOf(puzzle, clash) };
    chain.push({ ...link, ...undecidedIn(link, board) });
  }
}

function clashOf({ grid }, { cell, mark }) {
  const [forced, marked] = mark === WALL ? ["wall", "open"] : ["open", "wall"];
  const message = `${grid.name(cell)} would have to be ${forced}, and it is ${marked}.`;
  return { message, cells: [cell] };
}

function whatIfReason(puzzle, { wall, open }, chain, breaks) {
  const forced = chain.map((link) => settling(puzzle, link.wall, link.open)).join("; ");
  let then = chain.length ? `Then ${forced}. But then` : "Then";
  if (chain.length > LONGEST_TOLD) then = `Then ${chain.length} forced steps later,`;
  const ending = breaks.replace(/^[A-Z](?!\d)/, (letter) => letter.toLowerCase());
  const [supposed, found] = [settling(puzzle, open, wall), settling(puzzle, wall, open)];
  return `Suppose ${supposed}. ${then} ${ending} So ${found}.`;
}

function undecidedIn({ wall, open }, marks) {
  const left = (cells) => cells.filter((cell) => marks[cell] === UNDECIDED);
  return { wall: left(wall), open: left(open) };
}

function takeBack({ grid }, marks, cell) {
  const noun = marks[cell] === WALL ? "wall" : "dot";
  const text = `The ${noun} at ${grid.name(cell)} is not in the solution, so it is taken back.`;
  const notice = { tone: "hint", title: "A wrong mark", text, target: [cell] };
  return { marks: withMarks(marks, { undecided: [cell] }), notice };
}

function reveal({ grid, solution }, marks, known) {
  const isKnown = (cell) => known[cell] !== UNDECIDED;
  const walls = grid.cells.filter((cell) => solution[cell] !== OPEN && !isKnown(cell));
  const cell = walls.find((wall) => grid.neighbours(wall).some(isKnown)) ?? walls[0];
  const text = `No step is known here, so this is from the solution: ${grid.name(cell)} is wall.`;
  const notice = { tone: "hint", title: "A cell revealed", text, target: [cell] };
  return { marks: withMarks(marks, { wall: [cell] }), notice };
}
