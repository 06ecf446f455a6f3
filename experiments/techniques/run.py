"""What is each technique worth: how many puzzles rise a tier without it?"""

import argparse

import nurikave as nk
from experiments.corpus import save, table
from nurikave.deduction.techniques import TECHNIQUES

TIERS = "easy", "medium"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sample", type=int, default=200, help="puzzles of each kind and tier")
    count = parser.parse_args().sample
    answers, rows = [], []
    for kind in "nurikabe", "cave":
        for tier in TIERS:
            puzzles = puzzles_of(kind, tier, count)
            used = [nk.grade(puzzle).techniques for puzzle in puzzles]
            own = [each.name for each in TECHNIQUES if (each.kind, each.tier) == (kind, tier)]
            needed = {name: share_lost(puzzles, name) for name in own}
            ranked = sorted(own, key=needed.get, reverse=True)
            answers.append(
                f"- Of {tier} {kind.capitalize()}, {needed[ranked[0]]:.0%} need `{ranked[0]}`."
            )
            for name in ranked:
                use = sum(name in techniques for techniques in used) / count
                rows.append([kind, tier, f"`{name}`", f"{use:.0%}", f"{needed[name]:.0%}"])
    header = ["Kind", "Tier", "Technique", "Puzzles that use it", "Puzzles that need it"]
    save(__file__, "\n".join(answers), table(header, rows))


def puzzles_of(kind, tier, count):
    if kind == "nurikabe":
        return nk.bank(difficulty=tier, count=count, seed=1)
    return list(nk.generate_many(kind, count, rows=8, difficulty=tier, seed=1, jobs=1))


def share_lost(puzzles, technique):
    grades = (nk.grade(puzzle, max_tier=puzzle.tier, without=[technique]) for puzzle in puzzles)
    return sum(grade.outcome != "solved" for grade in grades) / len(puzzles)


if __name__ == "__main__":
    main()
