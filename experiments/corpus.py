"""What the experiments share: the published puzzles, the baseline solver and the machine."""

import os
import platform
import sys
import time
from pathlib import Path

import nurikave as nk


def load(name: str) -> list[nk.Puzzle]:
    """The puzzles of one file, such as 'janko-cave', in the folder that NURIKAVE_CORPUS names."""
    folder = os.environ.get("NURIKAVE_CORPUS")
    if not folder:
        print("Skipped: NURIKAVE_CORPUS does not name a folder of published puzzles.")
        sys.exit(0)
    return list(nk.read(Path(folder) / f"{name}.jsonl"))


def machine() -> str:
    return (
        f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores, "
        f"Python {platform.python_version()}"
    )


def puzzlekit_seconds(puzzle: nk.Puzzle, limit: float, clock=time.perf_counter) -> float:
    """How long puzzlekit takes, on one thread, to find one solution or to give up at `limit`."""
    import puzzlekit

    grid = [["-" if token == "." else token for token in row.split()] for row in puzzle.grid]
    problem = {"num_rows": puzzle.rows, "num_cols": puzzle.cols, "grid": grid}
    options = {"time_limit_sec": limit, "num_workers": 1}
    started = clock()
    puzzlekit.solve(problem, puzzle.kind, solver_options=options)
    return clock() - started


def table(header: list[str], rows: list[list[object]]) -> str:
    """A Markdown table."""
    lines = [header, ["---"] * len(header), *rows]
    return "\n".join(f"| {' | '.join(map(str, line))} |" for line in lines)


def save(script: str, *paragraphs: str) -> None:
    """Print the results, and write them to results.md beside the script."""
    text = "\n\n".join(["# Results", f"Measured on {machine()}.", *paragraphs]) + "\n"
    print(text)
    Path(script).with_name("results.md").write_text(text, encoding="utf-8")
