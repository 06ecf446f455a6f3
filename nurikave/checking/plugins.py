"""Running a user's file, which registers methods."""

import sys
from contextlib import redirect_stdout
from importlib.machinery import SourceFileLoader
from importlib.util import find_spec, module_from_spec, spec_from_loader
from pathlib import Path

import cloudpickle

from nurikave.errors import InputError, NurikaveError
from nurikave.runtime.worker import describe


def load_plugin(name: str) -> None:
    path = Path(name).resolve()
    if not path.is_file():
        raise InputError(f"the plugin {name} is not a file")
    sys.path.append(str(path.parent))  # for the files beside it; last, so that it hides nothing
    loader = SourceFileLoader(_module_name(path), str(path))
    spec = spec_from_loader(loader.name, loader)
    assert spec is not None
    module = sys.modules[loader.name] = module_from_spec(spec)
    try:
        with redirect_stdout(sys.stderr):  # standard output is for results
            exec(compile(path.read_bytes(), path, "exec"), vars(module))
    except Exception as error:
        cause = error if isinstance(error, NurikaveError) else describe(error)
        raise InputError(f"the plugin {name} failed: {cause}") from error
    cloudpickle.register_pickle_by_value(module)  # so that it reaches machines without the file


def _module_name(path: Path) -> str:
    """Its own name if that is free, since a cached function can only be pickled by name."""
    name = path.stem.replace(".", "_")
    found = None if name in sys.modules else find_spec(name)
    return name if found and found.origin == str(path) else f"{name}_{len(sys.modules)}"
