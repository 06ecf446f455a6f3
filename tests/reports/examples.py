def row(id, method, seconds, verdict="unique", **fields):
    """A row with no more than the fields that every writer must give."""
    names = {"format": 1, "id": id, "kind": "nurikabe", "method": method, "solver": None}
    times = {"repeat": 0, "timeout": 10, "seconds": seconds, "cpu_seconds": seconds}
    return {**names, **times, "verdict": verdict, **fields}
