"""Do the whole bank and new Cave boards of every level pass a cross-check?"""

import argparse
import sys
from collections import Counter
from pathlib import Path

import nurikave as nk
from experiments.corpus import machine, table


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--boards", type=int, default=50, help="of each Cave level")
    parser.add_argument("--jobs", type=int)
    args = parser.parse_args()
    sets = {"The bank": nk.bank()}
    for level in range(1, 9):
        boards = nk.generate_many("cave", args.boards, level=level, seed=1, jobs=args.jobs)
        sets[f"Cave level {level}"] = list(boards)
    rows = nk.crosscheck([p for puzzles in sets.values() for p in puzzles], jobs=args.jobs)
    rows["set"] = [name for name, puzzles in sets.items() for _ in puzzles]
    judges = list(rows.verdicts[0])
    lines = [
        [name, len(part), part.ok.eq(True).sum(), *(proofs(part, judge) for judge in judges)]
        for name, part in rows.groupby("set", sort=False)
    ]
    header = ["Set", "Puzzles", "Passed", *(f"Proved by `{judge}`" for judge in judges)]
    silent = Counter((r["method"], r["reason"]) for runs in rows.runs for r in runs if r["reason"])
    notes = "".join(
        f"\n- `{who}` had no opinion on {n}: {why}." for (who, why), n in silent.items()
    )
    text = f"# Results\n\nMeasured on {machine()}.\n\n{table(header, lines)}\n{notes}\n"
    print(text)
    Path(__file__).with_name("clean.md").write_text(text, encoding="utf-8")
    if len(failures := rows[rows.ok.ne(True)]):
        sys.exit(failures[["id", "problems", "reason"]].to_string())


def proofs(rows, judge):
    return sum(verdicts[judge] == "unique" for verdicts in rows.verdicts)


if __name__ == "__main__":
    main()
