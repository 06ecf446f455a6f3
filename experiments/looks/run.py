"""Can a random forest tell generated 10×10 from published ones by their clues?"""

import argparse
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
TIERS = "easy", "medium", "hard"


def features(puzzle):
    cells, numbers = np.array(list(puzzle.clues)), np.array(list(puzzle.clues.values()))
    rows, cols = np.abs(cells[:, None] - cells[None]).transpose(2, 0, 1)
    steps = np.where(rows + cols, rows + cols, 2 * SIDE)
    sides = ((cells == 0) | (cells == SIDE - 1)).sum(axis=1)
    return {
        "clues a cell": len(cells) / SIDE**2,
        "sum a cell": numbers.sum() / SIDE**2,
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


def published(kind):
    """A symmetric pattern gives a setter away, and generators make one only when asked."""
    return [
        puzzle
        for puzzle in load(f"janko-{kind}")
        if puzzle.rows == puzzle.cols == SIDE
        and None not in puzzle.clues.values()
        and not any(set(nk.transform(puzzle, n).clues) == set(puzzle.clues) for n in range(1, 8))
    ]


def area_under_curve(theirs, ours, seed=0):
    both, is_ours = pd.concat([theirs, ours]), [False] * len(theirs) + [True] * len(ours)
    forest = RandomForestClassifier(300, min_samples_leaf=2, random_state=seed)
    folds = StratifiedKFold(5, shuffle=True, random_state=seed)
    votes = cross_val_predict(forest, both, is_ours, cv=folds, method="predict_proba")
    return roc_auc_score(is_ours, votes[:, 1])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--batches", type=int, default=5, help="each with its own seed")
    batches = range(parser.parse_args().batches)
    areas, means = [], {}
    for kind, tier in product(KINDS, TIERS):
        theirs = frame(published(kind))
        ours = [
            frame(
                nk.generate_many(kind, len(theirs), difficulty=tier, seed=f"looks {batch}", jobs=1)
            )
            for batch in batches
        ]
        found = [area_under_curve(theirs, ours[batch], batch) for batch in batches]
        spread = f"{min(found):.2f} to {max(found):.2f}"
        areas.append([kind, tier, len(theirs), f"{np.mean(found):.2f}", spread])
        if tier == "medium":
            means |= {f"published {kind}": theirs, f"medium {kind}": pd.concat(ours)}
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
