"""What made a measurement: the machine and the libraries."""

import os
import platform
from contextlib import suppress
from functools import cache
from importlib.metadata import version
from pathlib import Path

import nurikave


@cache
def environment() -> dict[str, str]:
    """Of the process that asks, so on a cluster of the worker."""
    return {
        "nurikave": nurikave.__version__,
        "python": platform.python_version(),
        "pysat": version("python-sat"),
        "ortools": version("ortools"),
        "machine": f"{platform.system()}, {_processor()}, {os.cpu_count()} cores",
    }


def _processor() -> str:
    with suppress(OSError):
        for line in Path("/proc/cpuinfo").read_text().splitlines():
            if line.startswith("model name"):
                return line.partition(":")[2].strip()
    return platform.processor() or platform.machine()
