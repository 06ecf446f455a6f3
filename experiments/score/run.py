"""Fit the score to setters' ratings, cross-validated by setter."""

import argparse
from collections import Counter
from pathlib import Path

import numpy as np
from scipy.stats import spearmanr

import nurikave as nk
from experiments.corpus import load
from nurikave.deduction.grading import GRADER
from nurikave.deduction.score import Features, score
from nurikave.deduction.score import features as score_features
from nurikave.deduction.trace import Trace
from nurikave.runtime.deadline import Deadline

RESAMPLES = 2000


def left_by(solve):
    return "".join(solve.marks).count("?")


def features_of(solve):
    cells = sum(map(len, solve.marks))
    return score_features(solve.entries, 0 if solve.contradiction else left_by(solve), cells)


def fit(features, ratings):
    """The base, then a weight a feature, by least squares."""
    return np.linalg.lstsq(np.insert(features, 0, 1, axis=1), ratings)[0]


def shipped():
    """The same as the core has them."""
    base = score(Features(0, 0, 0))
    return [base, *(score(Features(*unit)) - base for unit in np.eye(3).tolist())]


def held_out(features, ratings, setters):
    """Each puzzle's score under a fit that saw nothing by its setter."""
    scores = np.zeros(len(ratings))
    for setter in set(setters):
        own = setters == setter
        base, *weights = fit(features[~own], ratings[~own])
        scores[own] = base + features[own] @ weights
    return scores


def interval(scores, ratings, setters):
    """The middle 90% of Spearman's coefficient when setters are drawn with replacement."""
    groups = [np.flatnonzero(setters == setter) for setter in sorted(set(setters))]
    draws = np.random.default_rng(0).integers(len(groups), size=(RESAMPLES, len(groups)))
    samples = (np.concatenate([groups[index] for index in draw]) for draw in draws)
    return np.nanpercentile([spearmanr(scores[s], ratings[s])[0] for s in samples], [5, 95])


def group(puzzle):
    if puzzle.kind == "cave":
        return "Cave"
    return "10×10 Nurikabe" if (puzzle.rows, puzzle.cols) == (10, 10) else "other Nurikabe"


def fit_lines(groups):
    solved = [*groups["10×10 Nurikabe"], *groups.get("other Nurikabe", [])]
    features = np.array([features_of(solve) for _, solve in solved])
    ratings = np.array([puzzle.rating for puzzle, _ in solved])
    setters = np.array([puzzle.setter for puzzle, _ in solved])
    scores, is_usual = (
        held_out(features, ratings, setters),
        np.array([group(p) == "10×10 Nurikabe" for p, _ in solved]),
    )
    yield "Each puzzle under a fit that leaves out its setter:\n"
    yield (
        "| Nurikabe | Count | Setters | Spearman | 90% interval | Mean error |\n"
        + "| --- " * 6
        + "|"
    )
    for name, own in ("10×10", is_usual), ("Other sizes", ~is_usual), ("All", is_usual | True):
        low, high = interval(scores[own], ratings[own], setters[own])
        rank, error = spearmanr(scores[own], ratings[own])[0], np.abs(scores - ratings)[own].mean()
        counts = f"{own.sum()} | {len(set(setters[own]))}"
        yield f"| {name} | {counts} | **{rank:.3f}** | {low:.2f} to {high:.2f} | {error:.2f} |"
    names = Features._fields
    yield f"\n| | base | {' | '.join(names)} |\n" + "| --- " * (len(names) + 2) + "|"
    for name, values in ("Fitted", fit(features, ratings)), ("Shipped", shipped()):
        yield f"| {name} | {' | '.join(f'{value:.2f}' for value in values)} |"


def fineness_lines():
    made = nk.generate_many("nurikabe", 500, rows=5, difficulty="easy", seed=1)
    counts = Counter(puzzle.score for puzzle in made)
    yield (
        f"\n500 generated easy 5×5 Nurikabe take {len(counts)} scores from {min(counts)} to "
        f"{max(counts)}, and at most {max(counts.values())} share one."
    )


def group_lines(groups):
    yield "\nWith the shipped weights:\n"
    yield "| Puzzles | Count | Finished | Spearman | Median score at each rating (count) |"
    yield "| --- | --- | --- | --- | --- |"
    for name, solved in sorted(groups.items()):
        scores = np.array([score(features_of(solve)) for _, solve in solved])
        ratings = np.array([puzzle.rating for puzzle, _ in solved])
        finished = sum(not (solve.contradiction or left_by(solve)) for _, solve in solved)
        medians = ", ".join(
            f"{rating}: {np.median(scores[ratings == rating]):.1f} ({sum(ratings == rating)})"
            for rating in sorted(set(ratings))
        )
        rank = spearmanr(scores, ratings)[0]
        yield f"| {name} | {len(solved)} | {finished} | {rank:.2f} | {medians} |"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=Path(__file__).with_name("results.md"))
    args = parser.parse_args()
    groups = {}
    for puzzle in load("rated"):
        groups.setdefault(group(puzzle), []).append((puzzle, Trace(puzzle, Deadline(600))))
    lines = [*fit_lines(groups), *group_lines(groups), *fineness_lines()]
    text = "\n".join([f"# Results, grader {GRADER}\n", *lines, ""])
    args.out.write_text(text, encoding="utf-8")
    print(text)


if __name__ == "__main__":
    main()
