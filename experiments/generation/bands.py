"""Print score bands for the Cave levels, to copy into their table after the score has changed."""

import argparse
from math import inf

import nurikave as nk
from nurikave.generation.cave import LEVELS, make_draft
from nurikave.generation.seeded_random import SeededRandom
from nurikave.generation.settings import checked_settings
from nurikave.runtime.deadline import Deadline

# The part of its natural scores that each level keeps, in percentiles. Wide parts are quick to hit.
KEPT = {
    1: (0, 100),
    2: (0, 30),
    3: (8, 35),
    4: (35, 62),
    5: (25, 100),
    6: (0, 85),
    7: (5, 95),
    8: (0, 100),
}


def natural_scores(number, sample):
    """The sorted scores of drafts with the level's size, tier and what-ifs, and their share."""
    settings = checked_settings("cave", level=number)
    rng, grades = SeededRandom(number), []
    while len(grades) < sample:
        draft, fits = make_draft(settings, rng, 1, Deadline(3600))
        if fits:
            grades.append(nk.grade(nk.Puzzle("cave", settings.rows, settings.cols, draft.clues)))
    least, most = LEVELS[number].what_ifs
    scores = sorted(result.score for result in grades if least <= result.what_ifs <= most)
    return scores, len(scores) / sample


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sample", type=int, default=150, help="drafts a level")
    sample = parser.parse_args().sample
    for number, (low, high) in KEPT.items():
        scores, share = natural_scores(number, sample)
        kept = scores[len(scores) * low // 100 : len(scores) * high // 100]
        band = kept[0] if low else 0, kept[-1] if high < 100 else inf
        print(
            f"{number}: band {band}, scores {kept[0]} to {kept[-1]}, "
            f"median {kept[len(kept) // 2]}, {share * (high - low):.0f}% of drafts"
        )


if __name__ == "__main__":
    main()
