// Tinting each cell by how often it is wall.

import { setAttributes } from "../shared/dom.js";

/** A cell that is the same in all solutions has its mark already. */
export function drawWallShares(cells: HTMLElement[], percents: number[] = []): void {
  cells.forEach((node, cell) => {
    const percent = percents[cell] ?? 0;
    const share = percent > 0 && percent < 100 ? `${percent}%` : undefined;
    if (node.dataset.share === share) return;
    const title = share && `Wall in ${share} of the solutions`;
    setAttributes(node, { "data-share": share, title });
    node.style.setProperty("--share", share ?? null);
  });
}
