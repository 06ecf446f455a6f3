"""Can a random forest tell generated puzzles from published ones by their clues?"""

import argparse
from collections import Counter
from itertools import product

import numpy as np
import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import StratifiedKFold, cross_val_predict

import nurikave as nk
from experiments.corpus import load, save, table
from nurikave.kinds import KINDS

SIDE = 10
LARGE = 250  # cells
TIERS = "easy", "medium", "hard"


def area(puzzle):
    return puzzle.rows * puzzle.cols


def features(puzzle):
    cells, numbers = np.array(list(puzzle.clues)), np.array(list(puzzle.clues.values()))
    rows, cols = np.abs(cells[:, None] - cells[None]).transpose(2, 0, 1)
    steps = np.where(rows + cols, rows + cols, puzzle.rows + puzzle.cols)
    sides = ((cells == 0) | (cells == (puzzle.rows - 1, puzzle.cols - 1))).sum(axis=1)
    return {
        "clues a cell": len(cells) / area(puzzle),
        "sum a cell": numbers.sum() / area(puzzle),
        "mean": numbers.mean(),
        "deviation": numbers.std(),
        "largest": numbers.max(),
        "different numbers": len(set(numbers)),
        **{f"share of {n}s": (numbers == n).mean() for n in (1, 2, 3, 4)},
        "on an edge": (sides > 0).mean(),
        "in a corner": (sides == 2).mean(),
        "beside a clue": (steps == 1).any(axis=1).mean(),
        "diagonal to a clue": ((rows == 1) & (cols == 1)).any(axis=1).mean(),
        "two from a clue in line": ((steps == 2) & (rows != 1)).any(axis=1).mean(),
        "steps to the nearest": steps.min(axis=1).mean(),
    }


def frame(puzzles):
    return pd.DataFrame(map(features, puzzles))


def published(kind, is_large=False):
    """A symmetric pattern gives a setter away, and generators make one only when asked."""
    return [
        puzzle
        for puzzle in load(f"janko-{kind}")
        if (area(puzzle) > LARGE if is_large else puzzle.rows == puzzle.cols == SIDE)
        and None not in puzzle.clues.values()
        and not any(set(nk.transform(puzzle, n).clues) == set(puzzle.clues) for n in range(1, 8))
    ]


def generated_like(puzzles, tier, batch):
    """As many of each size."""
    for (kind, rows, cols), count in Counter((p.kind, p.rows, p.cols) for p in puzzles).items():
        order = {"rows": rows, "cols": cols, "difficulty": tier, "seed": f"looks {batch}"}
        yield from nk.generate_many(kind, count, jobs=1, **order)


def area_under_curve(theirs, ours, seed=0):
    both, is_ours = pd.concat([theirs, ours]), [False] * len(theirs) + [True] * len(ours)
    forest = RandomForestClassifier(300, min_samples_leaf=2, random_state=seed)
    folds = StratifiedKFold(5, shuffle=True, random_state=seed)
    votes = cross_val_predict(forest, both, is_ours, cv=folds, method="predict_proba")
    return roc_auc_score(is_ours, votes[:, 1])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--batches", type=int, default=1, help="of 10×10, each with its own seed")
    batches = parser.parse_args().batches
    areas, means = [], {}
    for kind, tier, is_large in [*product(KINDS, TIERS, [False]), ("nurikabe", "medium", True)]:
        puzzles, size = published(kind, is_large), "large" if is_large else "10×10"
        theirs = frame(puzzles)
        ours = [frame(generated_like(puzzles, tier, n)) for n in range(1 if is_large else batches)]
        found = [area_under_curve(theirs, each, n) for n, each in enumerate(ours)]
        spread = f"{min(found):.2f} to {max(found):.2f}" if len(found) > 1 else ""
        areas.append([f"{size} {kind}", tier, len(theirs), f"{np.mean(found):.2f}", spread])
        if tier == "medium":
            means |= {f"published {size} {kind}": theirs, f"medium {size} {kind}": pd.concat(ours)}
    lines = [
        [name, *(f"{each[name].mean():.2f} ± {each[name].std():.2f}" for each in means.values())]
        for name in theirs
    ]
    save(
        __file__,
        table(["Kind", "Tier", "Puzzles a side", "Area under the curve", "Over batches"], areas),
        table(["Mean ± deviation", *means], lines),
    )


if __name__ == "__main__":
    main()
