"""Draw generated 10×10 puzzles above published ones, to compare by eye."""

import argparse
import random
from pathlib import Path

import nurikave as nk
from experiments.corpus import load
from nurikave.drawing.svg import Panel, draw_panels
from nurikave.puzzle import TIERS

PER_ROW = 6


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kind", choices=["nurikabe", "cave"])
    parser.add_argument("out", type=Path, help="an HTML file; keep it out of the project")
    args = parser.parse_args()
    published = [
        puzzle for puzzle in load(f"janko-{args.kind}") if puzzle.rows == puzzle.cols == 10
    ]
    rows = {
        tier: nk.generate_many(args.kind, PER_ROW, difficulty=tier, seed=1, jobs=1)
        for tier in TIERS[:3]
    }
    rows["published"] = random.Random(1).sample(published, PER_ROW)
    pictures = (
        draw_panels([Panel(puzzle, puzzle.solution) for puzzle in puzzles], name)
        for name, puzzles in rows.items()
    )
    args.out.write_text("<br>".join(pictures), encoding="utf-8")


if __name__ == "__main__":
    main()
