// Words that several parts of the editor use. It is in English only, and outside the catalogue.

import type { Board } from "../engine/mistakes.ts";
import { catalogueOf } from "../shared/catalogue.ts";

export const TIERS = ["easy", "medium", "hard", "expert"];

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

export function capitalised(text: string): string {
  return text[0].toUpperCase() + text.slice(1);
}

export function listing(items: string[]): string {
  return catalogueOf().listing(items);
}

export function clueName({ grid, clues }: Omit<Board, "kind">, cell: number): string {
  return `the ${clues.get(cell) ?? "?"} at ${grid.name(cell)}`;
}

/** Python's errors have no capital and no full stop. */
export function sentence(words: string): string {
  return capitalised(words) + (/[.…]$/.test(words) ? "" : ".");
}
