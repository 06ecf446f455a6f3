// Words that several parts of the editor use.

import { capitalised } from "../shared/wording.js";

export const TIERS = ["easy", "medium", "hard", "expert"];

/** Python's errors have no capital and no full stop. */
export function sentence(words: string): string {
  return capitalised(words) + (/[.…]$/.test(words) ? "" : ".");
}
