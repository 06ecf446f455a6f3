"""Does the JavaScript library give what Python gives, and how much slower is it?"""

import argparse
import json
import random
import subprocess
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import nurikave as nk
from experiments.corpus import load, save, table
from nurikave.deduction.trace import Trace
from nurikave.puzzle import TIERS
from nurikave.runtime.deadline import Deadline

LIBRARY = Path(__file__).parents[2] / "web/dist/nurikave.js"
CALLER = f"""
import {{ readFileSync }} from "node:fs";
import {{ load }} from {json.dumps(LIBRARY.as_uri())};
const nk = await load();
for (const [name, ...given] of JSON.parse(readFileSync(0, "utf8"))) {{
  const before = process.cpuUsage();
  const result = await nk[name](...given).catch((error) => ({{ error: String(error) }}));
  const {{ user, system }} = process.cpuUsage(before);
  console.log(JSON.stringify([result, (user + system) / 1e6]));
}}
"""
OF_THE_RUN = {"seconds", "cpu_seconds", "method", "statistics"}  # Python checks with `auto`

Call = tuple[Any, ...]  # the name of a method, and its arguments


def in_library(calls: Sequence[Call]) -> list[tuple[Any, float]]:
    """Each call's result, and its CPU seconds."""
    command = "node", "--input-type=module", "--eval", CALLER
    text = subprocess.check_output(command, input=json.dumps(calls), encoding="utf-8")
    return [tuple(json.loads(line)) for line in text.rstrip("\n").split("\n")]


def in_python(name: str, *given: Any) -> Any:
    if name == "generate":
        return nk.generate(**given[0]).to_json()
    record, *rest = given
    options = rest.pop() if rest and isinstance(rest[-1], dict) else {}
    result = getattr(nk, name)(nk.parse(record), *rest, **options)
    return [each.to_json() for each in result] if name == "mistakes" else result.to_json()


def comparable(result: Any) -> Any:
    if isinstance(result, dict):
        result = {name: value for name, value in result.items() if name not in OF_THE_RUN}
    return json.loads(json.dumps(result))


def orders(count: int, expert_side: int = 7) -> Iterator[Call]:
    """Every level and tier in turn, with seeds that are numbers and texts by turns."""
    sizes = (5, 5), (7, 9), (10, 10), (12, 12), (8, 8), (10, 18)
    for index in range(count):
        turn, place = divmod(index, 16)
        seed = index if turn % 2 else f"seed {index}"
        if place < 8:
            yield "generate", {"kind": "cave", "level": place + 1, "seed": seed}
            continue
        kind, tier = "cave" if place % 2 else "nurikabe", TIERS[place // 2 - 4]
        rows, cols = (expert_side,) * 2 if tier == "expert" else sizes[turn % len(sizes)]
        order = {"kind": kind, "rows": rows, "cols": cols, "difficulty": tier, "seed": seed}
        yield "generate", order


def positions(puzzle: nk.Puzzle, solution: Sequence[str]) -> list[list[str]]:
    """Some right marks; those with all that is easy, or also medium, added; and one wrong too."""
    rng = random.Random(puzzle.id)
    share = rng.choice([0, 0.05, 0.2, 0.5])
    marks = [
        "".join(
            mark if (row, col) in puzzle.clues or rng.random() < share else "?"
            for col, mark in enumerate(line)
        )
        for row, line in enumerate(solution)
    ]
    closed = Trace(puzzle, Deadline(60), rng.choice(TIERS[:2]), start=tuple(marks)).marks
    row, col = rng.randrange(puzzle.rows), rng.randrange(puzzle.cols)
    wrong = list(marks)
    wrong[row] = marks[row][:col] + "#."[solution[row][col] == "#"] + marks[row][col + 1 :]
    return [marks, list(closed), wrong]


def questions(puzzle: nk.Puzzle) -> Iterator[Call]:
    record = {"id": puzzle.id, "kind": puzzle.kind, "grid": puzzle.grid}
    yield "check", record
    yield "grade", record
    for marks in positions(puzzle, nk.check(puzzle).solutions[0]):
        yield "hint", record, marks


def row_for(name: str, calls: list[Call]) -> list[object]:
    same, native, compiled = 0, 0.0, 0.0
    for call, (theirs, seconds) in zip(calls, in_library(calls), strict=True):
        started = time.process_time()
        ours = in_python(*call)
        native, compiled = native + time.process_time() - started, compiled + seconds
        if comparable(ours) == comparable(theirs):
            same += 1
        else:
            print(f"They differ on {json.dumps(call)[:200]}", flush=True)
    return [name, f"{len(calls):,}", f"{same:,}", f"{native:.1f}", f"{compiled / native:.1f}"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=1008, help="puzzles to make (default: 1008)")
    parser.add_argument("--every", type=int, default=1, help="take every Nth published puzzle")
    args = parser.parse_args()
    published = [*load("janko-nurikabe"), *load("janko-cave")][:: args.every]
    calls = [*orders(args.seeds), *(call for puzzle in published for call in questions(puzzle))]
    names = "generate", "check", "grade", "hint"
    rows = [row_for(f"`{name}`", [call for call in calls if call[0] == name]) for name in names]
    header = ["Call", "Calls", "The same", "Python, CPU seconds", "The library, times that"]
    save(__file__, table(header, rows))


if __name__ == "__main__":
    main()
