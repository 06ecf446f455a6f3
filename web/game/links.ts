// A link names a board by its clues, as puzz.link does, so it outlives any change of the generator.

import { gridFrom, kindFrom } from "../engine/input.ts";
import { say } from "../shared/catalogue.ts";
import { dialog } from "../shared/dialog.js";
import { button, element } from "../shared/dom.js";
import type { Packed, Puzzle } from "./types.ts";

// A clue's prefix, how many hex digits follow it, and what is added to them.
const NUMBERS: [sign: string, digits: number, offset: number][] = [
  ["", 1, 0],
  ["-", 2, 0],
  ["+", 3, 0],
  ["=", 3, 4096],
  ["@", 3, 8192],
  ["*", 4, 12240],
];
const SKIPS = "ghijklmnopqrstuvwxyz";
const TOKEN = /-[0-9a-f]{2}|[+=@][0-9a-f]{3}|\*[0-9a-f]{4}|./g;
const NAME = /^#\??(\w+)\/(\d+)\/(\d+)\/([^/&]*)/;

/** Whether the page's address tries to name a board. Any other fragment is not the game's. */
export function hasLink(): boolean {
  return /^#(\?|\w+\/)/.test(location.hash);
}

/** Whether the page wrote its address itself, before a reload. */
export function isOwnLink(): boolean {
  return history.state?.isOwn === true;
}

/** Null if the link is damaged or cut short. */
export function linkedBoard(): Packed | null {
  try {
    const [, kind, cols, rows, body] = NAME.exec(decodeURIComponent(location.hash)) ?? [];
    const grid = gridFrom(Number(rows), Number(cols));
    const cells = (body.toLowerCase().match(TOKEN) ?? []).flatMap(cellsOf);
    const clues = [...cells.entries()].filter(([, clue]) => clue !== undefined) as Packed["clues"];
    if (cells.length !== grid.cells.length || clues.some(([, n]) => n !== null && !n)) return null;
    return { kind: kindFrom(kind), rows: grid.rows, cols: grid.cols, clues };
  } catch {
    return null;
  }
}

/** Has the address name this board, without a new entry in the history. */
export function showInAddress(puzzle: Puzzle): void {
  try {
    history.replaceState({ isOwn: true }, "", addressOf(puzzle));
  } catch {
    // A sandboxed frame may not, and Safari allows only so many a minute.
  }
}

export function linkDialog(puzzle: Puzzle): HTMLElement {
  // A file's path is of no use to a friend, and may hold a name.
  const own =
    location.protocol === "file:"
      ? copyable(say("link-to-file"), `#?${nameOf(puzzle)}`)
      : copyable(say("link-to-page"), addressOf(puzzle));
  return dialog(
    say("link-title"),
    ...own,
    ...copyable(say("link-to-puzzlink"), `https://puzz.link/p?${nameOf(puzzle)}`),
  );
}

function copyable(label: string, link: string): HTMLElement[] {
  const field = element("input", { readonly: true, value: link, "aria-label": label });
  const copy = async () => {
    field.select(); // where the page may not use the clipboard, the player can
    await navigator.clipboard?.writeText(link).then(
      () => node.replaceChildren(say("link-copied")),
      () => {},
    );
  };
  const node = button({ class: "primary" }, copy, say("link-copy"));
  return [element("p", {}, label), element("div", { class: "copyable" }, field, node)];
}

function addressOf(puzzle: Puzzle): string {
  return `${location.href.split("#")[0]}#?${nameOf(puzzle)}`;
}

function nameOf({ kind, grid, clues }: Puzzle): string {
  const cells = grid.cells.map((cell) => (clues.has(cell) ? clueText(clues.get(cell)) : " "));
  const body = cells.join("").replace(/ {1,20}/g, (gap) => SKIPS[gap.length - 1]);
  const end = body.endsWith(".") ? "/" : ""; // or a chat would take it for a full stop
  return `${kind}/${grid.cols}/${grid.rows}/${body}${end}`;
}

function clueText(clue: number | null | undefined): string {
  const [sign, digits, offset] =
    NUMBERS.find(([, n, least]) => (clue ?? 0) - least < 16 ** n) ?? [];
  return clue ? sign + (clue - Number(offset)).toString(16).padStart(Number(digits), "0") : ".";
}

/** An empty cell is undefined, a ? is null, and what is no token is NaN. */
function cellsOf(token: string): (number | null | undefined)[] {
  if (SKIPS.includes(token)) return Array(SKIPS.indexOf(token) + 1).fill(undefined);
  if (token === ".") return [null];
  const sign = token.length > 1 ? token[0] : "";
  const [, , offset] = NUMBERS.find(([each]) => each === sign) ?? NUMBERS[0];
  return [Number.parseInt(token.slice(sign.length), 16) + offset];
}
