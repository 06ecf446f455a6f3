"""A real JupyterLab, on loopback."""

import json
import os
import secrets
import subprocess
import sys
import time
from contextlib import contextmanager

import nbformat
import pytest

from tests.playing.browser.player import PATIENCE

WINDOW = {"width": 1300, "height": 1300}
KERNEL = "window.jupyterapp?.shell.currentWidget?.sessionContext?.kernelDisplayStatus"
QUIET_LAB = [
    "--ip=127.0.0.1",
    "--port=0",
    "--no-browser",
    "--allow-root",
    "--LabApp.expose_app_in_browser=True",
    "--LabApp.news_url=None",
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    "--LabApp.extension_manager=readonly",
    "--ServerApp.jpserver_extensions=jupyter_lsp=False",
]


@contextmanager
def running_lab(cells, tmp_path):
    """Gives the address of a notebook with these cells."""
    notebook = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, cells)))
    notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3"}
    nbformat.write(notebook, tmp_path / "play.ipynb")
    homes = ["JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR"]
    token = secrets.token_hex()
    environment = os.environ | dict.fromkeys(homes, str(tmp_path / "home"))
    command = [sys.executable, "-m", "jupyterlab", *QUIET_LAB]
    with subprocess.Popen(command, cwd=tmp_path, env=environment | {"JUPYTER_TOKEN": token}) as lab:
        try:
            port = port_of(lab, tmp_path / "home")
            yield f"http://127.0.0.1:{port}/lab/tree/play.ipynb?token={token}"
        finally:
            lab.terminate()


def port_of(lab, home):
    give_up = time.monotonic() + PATIENCE / 1000
    while lab.poll() is None and time.monotonic() < give_up:
        for record in home.glob("jpserver-*.json"):
            if (text := record.read_text()).endswith("}"):
                return json.loads(text)["port"]
        time.sleep(0.1)
    pytest.fail("JupyterLab did not start")


def run_cell(page, index):
    page.evaluate(
        """async index => {
            jupyterapp.shell.currentWidget.content.activeCellIndex = index;
            await jupyterapp.commands.execute("notebook:run-cell");
        }""",
        index,
    )


def open_notebook(page, url):
    page.goto(url)
    page.wait_for_function(f"{KERNEL} === 'idle'")
