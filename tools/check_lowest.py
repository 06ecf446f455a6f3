"""Run the README's examples on the lowest version of each library that pyproject.toml allows."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
import tomllib
import venv
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
FOLDER = ROOT / "build" / "lowest"
# These reach the libraries that the README's own commands do not.
FURTHER = """
nurikave convert set.jsonl --title "שלום" --out set.pdf
nurikave convert set.jsonl --out set.png
nurikave bench set.jsonl --method sat:wall=propagator --method cpsat-tree --out rows.jsonl
nurikave report rows.jsonl --out rows.html --assets paper
python -c "import distributed, openpyxl, nurikave as nk; nk.play(nk.bank(count=1)[0])"
"""


def main() -> None:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    extras = project["optional-dependencies"]
    names = re.findall(r"\w+", extras["all"][0])[1:]
    wanted = project["dependencies"] + [each for name in names for each in extras[name]]
    venv.create(FOLDER, with_pip=True)
    python = FOLDER / "bin" / "python"
    pins = [requirement.replace(">=", "==") for requirement in wanted]
    run(python, "-m", "pip", "install", "-qq", "--no-compile", *pins)

    readme = (ROOT / "README.md").read_text("utf-8")
    shell = "".join(re.findall(r"```sh\n(.*?)```", readme, re.DOTALL))
    commands = "\n".join(re.findall(r"^nurikave .*", shell, re.MULTILINE)) + FURTHER
    with tempfile.TemporaryDirectory() as folder:
        package = shutil.copytree(ROOT / "nurikave", Path(folder, "nurikave"))
        for stub in package.glob("*.pyi"):  # the core as it is already built
            shutil.copy(find_spec(f"nurikave.{stub.stem}").origin, package)
        os.environ["PATH"] = os.pathsep.join([str(python.parent), os.environ["PATH"]])
        os.chdir(folder)
        run("bash", "-ec", 'nurikave() { python -m nurikave "$@"; }\n' + commands)
        run(python, "-c", "\n".join(re.findall(r"```python\n(.*?)```", readme, re.DOTALL)))
    print(f"The README's examples run on {', '.join(pins)}.")


def run(*command: object) -> None:
    if status := subprocess.run(list(map(str, command)), stdout=subprocess.DEVNULL).returncode:
        sys.exit(status)


if __name__ == "__main__":
    main()
