"""What made a measurement: the machine, the libraries and the method's own code."""

import inspect
import os
import platform
from contextlib import suppress
from functools import cache
from hashlib import blake2b
from importlib.metadata import version
from pathlib import Path

import nurikave
from nurikave.solving.methods import Method, users_functions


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


def method_version(method: Method) -> str:
    """The release for a built-in method. With a user's code, also a digest of the file or notebook
    cell that defines it, so that rows from before an edit are not taken for current."""
    if not (functions := users_functions(method)):
        return nurikave.__version__
    code = repr([method.backend, *map(_source_text, functions)])
    return f"{nurikave.__version__}+{blake2b(code.encode(), digest_size=4).hexdigest()}"


def _source_text(function: object) -> str:
    code = getattr(getattr(function, "func", function), "__code__", None)  # func: of a partial
    if not inspect.iscode(code):
        return type(function).__qualname__
    try:
        return code.co_name + "".join(inspect.findsource(code)[0])
    except OSError:
        return repr((code.co_name, code.co_code, code.co_names))


def _processor() -> str:
    with suppress(OSError):
        for line in Path("/proc/cpuinfo").read_text().splitlines():
            if line.startswith("model name"):
                return line.partition(":")[2].strip()
    return platform.processor() or platform.machine()
