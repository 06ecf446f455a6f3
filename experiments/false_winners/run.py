"""How often does a report name a winner among equal methods, and how often a real one?"""

import re
from functools import partial
from itertools import product

import numpy as np

import nurikave as nk
from experiments.corpus import save, table

CLAIM = re.compile(r" leads: | is best|helps most|hurts most|Ahead of it|Behind it")
STUDIES = 200
TIMEOUT = 10


def simulated(
    seed,
    methods=2,
    puzzles=30,
    kinds=1,
    repeats=1,
    typical=1.0,
    speed_up=1.0,
    tied=0,
    short=TIMEOUT,
):
    """Each puzzle suits each method by chance, which its repeats then share."""
    rng = np.random.default_rng(seed)
    ways = ["lazy", "flow", "tree", "layers", "elimination"][:methods]
    options = {each.name: dict(each.options or {}) for each in nk.methods()}["sat"]
    for kind, id in product(["nurikabe", "cave"][:kinds], range(puzzles)):
        hardness = typical * rng.lognormal(0, 1.5)
        for way in ways:
            suited = hardness * rng.lognormal(0, 0.5) / (speed_up if way == "lazy" else 1)
            for repeat in range(repeats):
                seconds = suited * rng.lognormal(0, 0.1)
                seconds = 0.01 if id < tied else seconds
                timeout = short if way == "flow" else TIMEOUT
                yield {
                    "id": f"{kind}{id}",
                    "kind": kind,
                    "repeat": repeat,
                    "timeout": timeout,
                    "method": f"sat:wall={way}",
                    "backend": "sat",
                    "options": options | {"wall": way},
                    "seconds": min(seconds, timeout),
                    "verdict": "unique" if seconds < timeout else "unknown",
                }


def names_a_winner(rows):
    report = nk.report(list(rows))
    is_alone = any(len(leaders) == 1 for leaders in report.leaders.values())
    return is_alone or any(map(CLAIM.search, report.findings))


def main():
    designs = {
        "2 methods, 30 puzzles": {},
        "2 methods, 14 puzzles, 5 repeats": {"puzzles": 14, "repeats": 5},
        "2 methods, 60 puzzles, a third of the runs timed out": {"puzzles": 60, "typical": 5},
        "5 methods, 30 puzzles of each kind": {"methods": 5, "kinds": 2},
        "2 methods, 90 puzzles, 60 of them ties": {"puzzles": 90, "tied": 60},
        "2 methods, 60 puzzles, time-outs of 10 s and 1 s": {"puzzles": 60, "short": 1},
    }
    lines = []
    for name, design in designs.items():
        shares = []
        for speed_up in 1, 2:
            study = partial(simulated, speed_up=speed_up, **design)
            count = STUDIES if speed_up == 1 else STUDIES // 4
            shares.append(np.mean([names_a_winner(study(seed)) for seed in range(count)]))
        lines.append([name, *(f"{share:.1%}" for share in shares)])
    save(__file__, table(["Study", "All equal", "One twice as fast"], lines))


if __name__ == "__main__":
    main()
