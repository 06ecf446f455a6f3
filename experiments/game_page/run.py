"""How large is the full game's page, and how long does it take to write?"""

import argparse
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from experiments.corpus import save, table


def children_cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def measure(seed: int, page: Path) -> list[object]:
    command = [sys.executable, "-m", "nurikave", "play", "--seed", str(seed), "--out", page]
    started, cpu_started = time.perf_counter(), children_cpu_seconds()
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    seconds, cpu_seconds = time.perf_counter() - started, children_cpu_seconds() - cpu_started
    return [seed, f"{page.stat().st_size / 1e6:.2f}", f"{seconds:.1f}", f"{cpu_seconds:.1f}"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=3, help="pages to write (default: 3)")
    seeds = range(1, parser.parse_args().seeds + 1)
    with tempfile.TemporaryDirectory() as folder:
        rows = [measure(seed, Path(folder, "game.html")) for seed in seeds]
    save(__file__, table(["Seed", "MB", "Seconds", "CPU seconds"], rows))


if __name__ == "__main__":
    main()
