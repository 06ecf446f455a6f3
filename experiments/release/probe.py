"""One measurement, printed as JSON. It uses public names only, so that any release can run it."""

import json
import sys
import time

import psutil

import nurikave as nk


def cpu_seconds():
    """Of this process and its living workers."""
    workers = (worker.cpu_times() for worker in psutil.Process().children())
    return time.process_time() + sum(times.user + times.system for times in workers)


def check(records, timeout):
    results = (nk.check(nk.parse(record), timeout=timeout) for record in records)
    return [(result.seconds, result.verdict, result.solutions) for result in results]


def generate(kind, settings, seeds):
    nk.generate(kind, rows=5, seed=0)  # imports
    started = cpu_seconds()
    ids = [nk.generate(kind, seed=seed, timeout=600, **settings).id for seed in seeds]
    return cpu_seconds() - started, ids


def memory(function, record):
    """The peak resident bytes of this process and its workers."""
    getattr(nk, function)(nk.parse(record))
    peaks = []  # from /proc, as getrusage would count the parent that this was forked from
    for process in psutil.Process(), *psutil.Process().children():
        with open(f"/proc/{process.pid}/status") as status:
            peaks += [int(line.split()[1]) for line in status if line.startswith("VmHWM")]
    return sum(peaks) << 10


if __name__ == "__main__":
    name, *arguments = json.load(sys.stdin)
    print(json.dumps(globals()[name](*arguments)))
