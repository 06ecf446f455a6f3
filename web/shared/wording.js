// Numbers, lists and cells within a sentence.

const MOST_LISTED = 8;

export function plural(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

export function capitalised(text) {
  return text[0].toUpperCase() + text.slice(1);
}

/** Such as "a, b and c". A long list ends in how many more there are. */
export function listing(items) {
  const more = `${items.length - MOST_LISTED + 1} more`;
  const shown = items.length > MOST_LISTED ? [...items.slice(0, MOST_LISTED - 1), more] : items;
  return [shown.slice(0, -1).join(", "), shown.at(-1)].filter(Boolean).join(" and ");
}

export function cellNames({ grid }, cells) {
  return listing(cells.toSorted((a, b) => a - b).map((cell) => grid.name(cell)));
}

export function clueName({ grid, clues }, cell) {
  return `the ${clues.get(cell) ?? "?"} at ${grid.name(cell)}`;
}

/** Such as "R1C1 is wall and R2C2 and R2C3 are open". */
export function settling(puzzle, wall, open = []) {
  return Object.entries({ wall, open })
    .filter(([, cells]) => cells.length)
    .map(([is, cells]) => `${cellNames(puzzle, cells)} ${cells.length > 1 ? "are" : "is"} ${is}`)
    .join(" and ");
}
