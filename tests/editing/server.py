"""The editor's command, on a free port of the loopback address."""

import subprocess
import sys
from contextlib import contextmanager


@contextmanager
def running_editor(*arguments, port=0, python=(sys.executable,), **options):
    """Gives the process, with the page's `url`."""
    command = [*python, "-m", "nurikave", "edit", "--no-browser", "--port", str(port)]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([*command, *map(str, arguments)], **pipes, **options) as server:
        try:
            server.url = server.stdout.readline().split()[-1]
            yield server
        finally:
            server.kill()
